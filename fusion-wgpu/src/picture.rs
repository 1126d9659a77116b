//! Pixels in memory.

use std::path::Path;

use crate::error::Error;

/// A rendered frame: rows of sRGB pixels from the top, four bytes each.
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
}

impl std::fmt::Debug for Picture {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "a picture of {}×{}", self.width, self.height)
    }
}
