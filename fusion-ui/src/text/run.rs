//! Glyph runs: the pieces of a line that a renderer draws.

use std::rc::Rc;
use std::sync::atomic::{AtomicU64, Ordering};

use cosmic_text::{CacheKey, CacheKeyFlags, ShapeGlyph, fontdb};
use fusion_animate::Rect;

/// The width in pixels after which a glyph run is split, so that only the visible part of a long
/// line is drawn.
const MAX_RUN_WIDTH: f32 = 384.0;

/// Neighbouring glyphs of one font and size on one line, placed from the line's start and baseline.
#[derive(Debug)]
pub struct GlyphRun {
    id: u64,
    font: GlyphRunFont,
    size: f32,
    /// The x coordinates of the run's left and right edges.
    pub(super) extent: (f32, f32),
    glyphs: Box<[Glyph]>,
}

/// The font properties that select a glyph's image, together with the glyph's id and size.
#[derive(Clone, Copy, PartialEq, Debug)]
pub(super) struct GlyphRunFont {
    pub id: fontdb::ID,
    pub weight: fontdb::Weight,
    pub flags: CacheKeyFlags,
}

impl GlyphRunFont {
    pub(super) fn from_shaped_glyph(glyph: &ShapeGlyph) -> Self {
        Self { id: glyph.font_id, weight: glyph.font_weight, flags: glyph.cache_key_flags }
    }
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub(super) struct Glyph {
    id: u16,
    x: f32,
    y: f32,
}

impl Glyph {
    /// Creates a glyph that is offset by `offset` ems from the pen, which is on the baseline.
    pub(super) fn new(id: u16, pen: f32, offset: (f32, f32), size: f32) -> Self {
        Self { id, x: pen + offset.0 * size, y: -offset.1 * size }
    }

    /// Whether no font has the character.
    pub(super) fn is_missing(self) -> bool {
        self.id == 0
    }
}

/// Returns the index of the glyph run that contains `x`, when a line is split every `MAX_RUN_WIDTH`
/// pixels. Glyphs in different stretches cannot share a run.
pub(super) fn run_index(x: f32) -> i32 {
    (x / MAX_RUN_WIDTH) as i32
}

impl GlyphRun {
    pub(super) fn new(
        font: GlyphRunFont,
        size: f32,
        extent: (f32, f32),
        glyphs: Box<[Glyph]>,
    ) -> Rc<Self> {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        Rc::new(Self { id: NEXT_ID.fetch_add(1, Ordering::Relaxed), font, size, extent, glyphs })
    }

    /// Returns the glyph run's unique id.
    pub fn id(&self) -> u64 {
        self.id
    }

    /// The font size, in logical pixels.
    pub fn size(&self) -> f64 {
        self.size.into()
    }

    /// Returns a conservative bounding box of the glyph run, for deciding whether the run is off
    /// screen.
    pub fn bounds(&self) -> Rect {
        let (left, right) = self.extent;
        Rect::new(left.into(), 0.0, right.into(), 0.0).inflate(self.size(), 2.0 * self.size())
    }

    /// Returns each glyph's cache key and whole-pixel position at `scale`.
    pub fn glyphs(&self, scale: f32) -> impl Iterator<Item = (CacheKey, i32, i32)> {
        let GlyphRunFont { id, weight, flags } = self.font;
        self.glyphs.iter().map(move |glyph| {
            let position = (glyph.x * scale, (glyph.y * scale).round());
            CacheKey::new(id, glyph.id, self.size * scale, position, weight, flags)
        })
    }
}

impl PartialEq for GlyphRun {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}
