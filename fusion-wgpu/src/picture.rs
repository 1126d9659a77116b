//! Pixels in memory.

use std::io::Cursor;
use std::path::Path;

use crate::error::Error;

/// Drivers round blending and filtering differently, by up to this much a channel.
const TOLERANCE: u8 = 3;

/// A rendered frame: rows of sRGB pixels from the top, four bytes each.
///
/// ```
/// # use fusion_wgpu::{Offscreen, prelude::*, testing::Harness};
/// let mut ui = Harness::new(8.0, 8.0, || block().background(Color::BLACK));
/// assert_eq!(Offscreen::new()?.render(&mut ui)?.pixel(4, 4), [0, 0, 0, 255]);
/// # Ok::<(), fusion_wgpu::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Picture {
    pub(crate) width: u32,
    pub(crate) height: u32,
    pub(crate) rgba: Vec<u8>,
}

impl Picture {
    /// Its width, in device pixels.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// Its height, in device pixels.
    pub fn height(&self) -> u32 {
        self.height
    }

    /// The red, green, blue and alpha of one pixel.
    ///
    /// # Panics
    /// If it lies outside the picture.
    #[track_caller]
    pub fn pixel(&self, x: u32, y: u32) -> [u8; 4] {
        assert!(x < self.width && y < self.height, "({x}, {y}) lies outside {self:?}");
        self.pixels()[y as usize * self.width as usize + x as usize]
    }

    /// All its pixels, row by row.
    pub fn pixels(&self) -> &[[u8; 4]] {
        self.rgba.as_chunks().0
    }

    /// Writes it to a PNG file.
    ///
    /// # Errors
    /// If the file cannot be written.
    pub fn save_png(&self, path: impl AsRef<Path>) -> Result<(), Error> {
        let save = || {
            let mut bytes = Vec::new();
            let mut encoder = png::Encoder::new(&mut bytes, self.width, self.height);
            encoder.set_color(png::ColorType::Rgba);
            encoder.write_header()?.write_image_data(&self.rgba)?;
            std::fs::write(&path, bytes)
        };
        save().map_err(|cause| Error::Save { path: path.as_ref().into(), cause })
    }

    /// For tests: compares it with a PNG that [`save_png`](Self::save_png) wrote. With the
    /// environment variable `FUSION_UPDATE_PICTURES` set, it writes that file instead.
    ///
    /// # Panics
    /// If they differ by more than drivers do. It is then saved as a temporary file, to be looked at.
    #[track_caller]
    pub fn assert_matches(&self, path: impl AsRef<Path>) {
        let path = path.as_ref();
        if std::env::var_os("FUSION_UPDATE_PICTURES").is_some() {
            return self.save_png(path).unwrap_or_else(|error| panic!("{error}"));
        }
        let problem = match Self::read_png(path) {
            Ok(expected) if self.is_near(&expected) => return,
            Ok(_) => "differs from".into(),
            Err(cause) => format!("cannot be compared ({cause}) with"),
        };
        let actual = std::env::temp_dir().join("fusion-picture").with_extension(format!(
            "{}.{}",
            std::process::id(),
            path.file_name().unwrap_or_default().display()
        ));
        self.save_png(&actual).unwrap_or_else(|error| panic!("{error}"));
        let (actual, path) = (actual.display(), path.display());
        panic!("{actual} {problem} {path}; FUSION_UPDATE_PICTURES=1 accepts it");
    }

    fn read_png(path: &Path) -> Result<Self, png::DecodingError> {
        let mut reader = png::Decoder::new(Cursor::new(std::fs::read(path)?)).read_info()?;
        let mut rgba = vec![0; reader.output_buffer_size().unwrap_or_default()];
        let frame = reader.next_frame(&mut rgba)?;
        Ok(Self { width: frame.width, height: frame.height, rgba })
    }

    fn is_near(&self, other: &Self) -> bool {
        (self.width, self.rgba.len()) == (other.width, other.rgba.len())
            && self.rgba.iter().zip(&other.rgba).all(|(a, b)| a.abs_diff(*b) <= TOLERANCE)
    }
}

impl std::fmt::Debug for Picture {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "a picture of {}×{}", self.width, self.height)
    }
}
