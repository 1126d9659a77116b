//! Pieces of a line, as a renderer takes them.

use std::rc::Rc;
use std::sync::atomic::{AtomicU64, Ordering};

use cosmic_text::{CacheKey, CacheKeyFlags, LayoutGlyph, fontdb};
use fusion_animate::Rect;

/// A run is cut after this many pixels, so that a long line is drawn only where it shows.
const MAX_RUN_WIDTH: f32 = 384.0;

/// Neighbouring glyphs of one font and size on one line, placed from the line's start and baseline.
#[derive(Debug)]
pub struct GlyphRun {
    id: u64,
    font: fontdb::ID,
    weight: fontdb::Weight,
    flags: CacheKeyFlags,
    size: f32,
    reach: Rect,
    glyphs: Box<[Glyph]>,
}

#[derive(Debug)]
struct Glyph {
    id: u16,
    x: f32,
    y: f32,
}

/// The left and right edges of the room that some glyphs take.
pub(super) fn extent(glyphs: &[LayoutGlyph]) -> (f64, f64) {
    let left = glyphs.iter().map(|glyph| glyph.x).reduce(f32::min).unwrap_or(0.0);
    let right = glyphs.iter().map(|glyph| glyph.x + glyph.w).fold(left, f32::max);
    (left.into(), right.into())
}

impl GlyphRun {
    /// Whether two neighbours can be drawn as one run.
    pub(super) fn joins(a: &LayoutGlyph, b: &LayoutGlyph) -> bool {
        let key = |glyph: &LayoutGlyph| {
            let stretch = (glyph.x / MAX_RUN_WIDTH) as i32;
            (glyph.font_id, glyph.font_weight, glyph.cache_key_flags, stretch)
        };
        key(a) == key(b)
    }

    pub(super) fn new(glyphs: &[LayoutGlyph]) -> Rc<Self> {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        let (first, size) = (&glyphs[0], glyphs[0].font_size);
        let (left, right) = extent(glyphs);
        let place = |glyph: &LayoutGlyph| Glyph {
            id: glyph.glyph_id,
            x: glyph.x + glyph.x_offset * size,
            y: glyph.y - glyph.y_offset * size,
        };
        let em = f64::from(size);
        Rc::new(Self {
            id: NEXT_ID.fetch_add(1, Ordering::Relaxed),
            font: first.font_id,
            weight: first.font_weight,
            flags: first.cache_key_flags,
            size,
            reach: Rect::new(left, 0.0, right, 0.0).inflate(em, 2.0 * em),
            glyphs: glyphs.iter().map(place).collect(),
        })
    }

    /// Tells it from every other run.
    pub fn id(&self) -> u64 {
        self.id
    }

    /// The font size, in logical pixels.
    pub fn size(&self) -> f64 {
        self.size.into()
    }

    /// A generous guess at where its ink lies, for telling whether it is off screen.
    pub fn reach(&self) -> Rect {
        self.reach
    }

    /// Each glyph's image and whole-pixel position at `scale`.
    pub fn glyphs(&self, scale: f32) -> impl Iterator<Item = (CacheKey, i32, i32)> {
        self.glyphs.iter().map(move |glyph| {
            let position = (glyph.x * scale, (glyph.y * scale).round());
            CacheKey::new(self.font, glyph.id, self.size * scale, position, self.weight, self.flags)
        })
    }
}

impl PartialEq for GlyphRun {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}
