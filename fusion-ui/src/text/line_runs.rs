//! The glyph runs of the lines that were last painted, which an unchanged line keeps.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::mem::take;
use std::ops::Range;
use std::rc::Rc;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::fonts::HAS_SYSTEM_FONTS;
use super::lines::Line;
use super::placement::PlacedGlyph;
use super::run::{Glyph, GlyphRun, run_index};
use super::shaped::Paragraphs;
use super::simple_line::CachedWordLine;
use super::span::TextContent;

pub(super) type LineRuns = SmallVec<[LineRun; 1]>;

/// A glyph run that lies in one line and in one span.
#[derive(Clone, Debug)]
pub(super) struct LineRun {
    pub run: Rc<GlyphRun>,
    pub line: u32,
    /// The offset from the line's first byte to one of the run's.
    pub offset: u32,
    /// A hash of all that the line's runs depend on.
    key: u64,
}

pub(super) fn runs_of_simple_line(line: &CachedWordLine, size: f32) -> LineRuns {
    let mut runs = LineRuns::new();
    let mut finish_run = |glyphs: Vec<Glyph>, extent| {
        let run = GlyphRun::new(line.font(), size, extent, glyphs.into());
        runs.push(LineRun { run, line: 0, offset: 0, key: 0 });
    };
    let mut glyphs = Vec::with_capacity(line.glyph_count());
    let mut extent = (0.0, 0.0);
    line.position_glyphs(size, |glyph, (left, right)| {
        if run_index(left) != run_index(extent.0) {
            finish_run(take(&mut glyphs), extent);
            extent.0 = left;
        }
        glyphs.push(glyph);
        extent.1 = right;
    });
    finish_run(glyphs, extent);
    runs
}

/// Returns the runs of some lines, and takes from `old` those of each line that is the same.
pub(super) fn runs_of_lines(
    paragraphs: &Paragraphs,
    lines: Range<usize>,
    content: &TextContent,
    size: f64,
    old: &[LineRun],
) -> LineRuns {
    let old: FxHashMap<_, _> =
        old.chunk_by(|a, b| a.line == b.line).map(|runs| (runs[0].key, runs)).collect();
    let mut runs = LineRuns::new();
    for (line, number) in paragraphs.lines[lines.clone()].iter().zip(lines.start as u32..) {
        let key = key_of(line, paragraphs, content, size);
        if let Some(kept) = old.get(&key) {
            runs.extend(kept.iter().map(|run| LineRun { line: number, ..run.clone() }));
            continue;
        }
        let mut glyphs = paragraphs.place_glyphs(line, size);
        // While the system's fonts load, a missing glyph is left blank, so that no placeholder box
        // flashes up.
        glyphs.retain(|placed| !placed.glyph.is_missing() || HAS_SYSTEM_FONTS.get());
        let group = |it: &PlacedGlyph| {
            (it.font, it.size, run_index(it.extent.0), content.span_at(it.bytes.start))
        };
        runs.extend(glyphs.chunk_by(|a, b| group(a) == group(b)).map(|glyphs| {
            let first = &glyphs[0];
            let extent = (first.extent.0, glyphs[glyphs.len() - 1].extent.1);
            let run = GlyphRun::new(
                first.font,
                first.size,
                extent,
                glyphs.iter().map(|it| it.glyph).collect(),
            );
            LineRun {
                run,
                line: number,
                offset: (first.bytes.start - line.bytes.start) as u32,
                key,
            }
        }));
    }
    runs
}

fn key_of(line: &Line, paragraphs: &Paragraphs, content: &TextContent, size: f64) -> u64 {
    let mut hasher = DefaultHasher::new();
    (size.to_bits(), line.has_ellipsis).hash(&mut hasher);
    for (slot, glyphs) in line.parts(&paragraphs.slots) {
        (slot.piece().id, glyphs).hash(&mut hasher);
    }
    let spans = content.spans[content.span_at(line.bytes.start)..].iter();
    for (bytes, _) in spans.take_while(|(bytes, _)| bytes.end < line.bytes.end) {
        (bytes.end - line.bytes.start).hash(&mut hasher);
    }
    hasher.finish()
}
