//! Reads a text file that may still be growing.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::PathBuf;

use encoding_rs::{Decoder, UTF_8};

pub(crate) struct TextFile {
    path: PathBuf,
    max_megabytes: u64,
    offset: u64,
    /// Follows a byte order mark, and keeps a letter whose bytes are split between two reads.
    decoder: Decoder,
}

/// What one read of a [`TextFile`] found.
pub(crate) struct Addition {
    pub text: String,
    /// Whether `text` is the file from its start, because it is new or has become shorter.
    pub replaces: bool,
}

impl TextFile {
    pub(crate) fn new(path: PathBuf, max_megabytes: u64) -> Self {
        Self { path, max_megabytes, offset: 0, decoder: UTF_8.new_decoder() }
    }

    /// Reads what has been added since the last read. After an error, the next read starts again.
    pub(crate) fn read(&mut self) -> io::Result<Addition> {
        self.read_from_offset().inspect_err(|_| self.offset = 0)
    }

    fn read_from_offset(&mut self) -> io::Result<Addition> {
        let mut file = File::open(&self.path)?;
        let (length, limit) = (file.metadata()?.len(), self.max_megabytes * 1_000_000);
        if length > limit {
            return Err(io::Error::other(format!("it is larger than {} MB", self.max_megabytes)));
        }
        let replaces = self.offset == 0 || length < self.offset;
        if replaces {
            (self.offset, self.decoder) = (0, UTF_8.new_decoder());
        }
        let mut bytes = Vec::new();
        file.seek(SeekFrom::Start(self.offset))?;
        self.offset += file.take(limit).read_to_end(&mut bytes)? as u64;
        let mut text =
            String::with_capacity(self.decoder.max_utf8_buffer_length(bytes.len()).unwrap_or(0));
        _ = self.decoder.decode_to_string(&bytes, &mut text, false);
        match replaces && text.chars().take(1_000).any(|letter| letter == '\0') {
            true => Err(io::Error::other("it is not text")),
            false => Ok(Addition { text, replaces }),
        }
    }
}
