//! The counts of a frame's work.

use super::Tree;
use crate::text::worked_glyph_count;

/// Counts of the work that a frame did, and of the views in the tree.
#[derive(Clone, Copy, PartialEq, Eq, Debug, Default)]
#[non_exhaustive]
pub struct Stats {
    /// The number of views that were laid out.
    pub laid_out: usize,
    /// The number of times that layout asked a view for its size or placed it, whether or not the
    /// answer was cached.
    pub measured: usize,
    /// The number of texts that were shaped.
    pub shaped: usize,
    /// The number of glyphs that were shaped, plus the number that were placed in lines, on the whole
    /// thread. A short label in Latin letters is made of cached words, and does not count.
    pub glyphs: usize,
    /// The number of views whose position in the window was recomputed, plus the number of
    /// transforms that were computed.
    pub composed: usize,
    /// The number of views that were painted.
    pub painted: usize,
    /// The number of steps that were taken over single views to inherit styles, to link children to
    /// their parents, to bring the drawing order up to date, and to see what a screen reader must be
    /// told.
    pub visited: usize,
    /// The number of views that were described to assistive technology.
    pub described: usize,
    /// The number of bounding boxes that hit tests checked or recomputed.
    pub hit_tested: usize,
    /// The number of views that are alive.
    pub nodes: usize,
}

impl Tree {
    /// The work done since the frame began, and the number of living views.
    pub(crate) fn frame_stats(&self) -> Stats {
        let glyphs = worked_glyph_count().wrapping_sub(self.glyphs_before);
        Stats {
            glyphs,
            hit_tested: self.hit_cache.visits.get(),
            nodes: self.nodes.len(),
            ..self.stats
        }
    }

    pub(crate) fn reset_stats(&mut self) {
        self.stats = Stats::default();
        self.glyphs_before = worked_glyph_count();
        self.hit_cache.visits.set(0);
    }
}
