//! Pixels in memory.

use super::fault::Fault;

const MAX_MEGAPIXELS: u64 = 128;

pub(super) fn checked([width, height]: [u32; 2]) -> Result<[u32; 2], Fault> {
    match u64::from(width) * u64::from(height) {
        0 => Err(Fault::broken("it has no pixels")),
        pixels if pixels > MAX_MEGAPIXELS * 1_000_000 => Err(Fault::too_large(format!(
            "it has {width}×{height} pixels, and the limit is {MAX_MEGAPIXELS} million"
        ))),
        _ => Ok([width, height]),
    }
}

pub(super) fn raw(size: [u32; 2], rgba: &[u8]) -> Result<Bitmap, Fault> {
    let needed = checked(size)?.iter().product::<u32>() as usize * 4;
    if rgba.len() != needed {
        return Err(Fault::broken(format!("it needs {needed} bytes, and has {}", rgba.len())));
    }
    Ok(Bitmap::new(size, 4, rgba))
}

/// Premultiplied sRGB, in rows from the top.
pub(super) struct Bitmap {
    pub size: [u32; 2],
    pub pixels: Vec<[u8; 4]>,
    /// How many of the original's pixels lie along a side of each of these.
    pub reduction: f64,
}

impl Bitmap {
    /// From grey or RGB samples, each with or without straight alpha.
    pub(super) fn new(size: [u32; 2], channels: usize, samples: &[u8]) -> Self {
        let premultiplied = |pixel: &[u8]| {
            let ([red, green, blue], alpha) = match *pixel {
                [red, green, blue] => return [red, green, blue, 255],
                [red, green, blue, alpha] => ([red, green, blue], alpha),
                [grey, alpha] => ([grey; 3], alpha),
                _ => ([pixel[0]; 3], 255),
            };
            let faded = |channel| ((u16::from(channel) * u16::from(alpha) + 127) / 255) as u8;
            [faded(red), faded(green), faded(blue), alpha]
        };
        Self {
            size,
            pixels: samples.chunks_exact(channels).map(premultiplied).collect(),
            reduction: 1.0,
        }
    }

    fn from_fn([width, height]: [u32; 2], pixel: impl Fn(u32, u32) -> [u8; 4]) -> Self {
        let mut pixels = Vec::with_capacity(width as usize * height as usize);
        for y in 0..height {
            pixels.extend((0..width).map(|x| pixel(x, y)));
        }
        Self { size: [width, height], pixels, reduction: 1.0 }
    }

    fn at(&self, x: u32, y: u32) -> [u8; 4] {
        self.pixels[y as usize * self.size[0] as usize + x as usize]
    }

    /// Turned and mirrored as an EXIF orientation asks.
    #[cfg(feature = "images")]
    pub(super) fn upright(self, orientation: u32) -> Self {
        if !(2..=8).contains(&orientation) {
            return self;
        }
        let [width, height] = self.size;
        let transposes = orientation >= 5;
        let (from_right, from_bottom) =
            (matches!(orientation, 2 | 3 | 7 | 8), matches!(orientation, 3 | 4 | 6 | 7));
        Self::from_fn(if transposes { [height, width] } else { self.size }, |x, y| {
            let (x, y) = if transposes { (y, x) } else { (x, y) };
            self.at(
                if from_right { width - 1 - x } else { x },
                if from_bottom { height - 1 - y } else { y },
            )
        })
    }

    /// Each four pixels averaged into one, unless only one is left.
    pub(super) fn halved(&self) -> Option<Self> {
        let [last_x, last_y] = self.size.map(|side| side - 1);
        let average = |x: u32, y: u32| {
            let (right, below) = ((2 * x + 1).min(last_x), (2 * y + 1).min(last_y));
            // Sixteen bits a channel let all four channels be summed at once.
            let wide = |x, y| {
                let pixel = u64::from(u32::from_le_bytes(self.at(x, y)));
                (pixel | pixel << 24) & 0x00ff_00ff_00ff_00ff
            };
            let sum =
                wide(2 * x, 2 * y) + wide(right, 2 * y) + wide(2 * x, below) + wide(right, below);
            let [red, _, blue, _, green, _, alpha, _] =
                ((sum + 0x0002_0002_0002_0002) >> 2).to_le_bytes();
            [red, green, blue, alpha]
        };
        (self.pixels.len() > 1).then(|| Self {
            reduction: 2.0 * self.reduction,
            ..Self::from_fn(self.size.map(|side| side.div_ceil(2)), average)
        })
    }
}
