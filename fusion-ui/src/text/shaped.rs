//! A text's glyphs at no particular size, and its lines at one width.

use super::lines::{Line, break_lines};
use super::piece::{Piece, PieceContext, SpanFace};
use super::pieces::{Slot, cut_into_slots, follow_edit, shape_slots};
use super::placement::{PlacedGlyph, place_glyphs};
use super::shaping::{FontFace, count_shaped_text, shape_piece};
use super::simple_line::CachedWordLine;
use super::span::TextContent;
use crate::style::TextStyle;

/// The rounding error that is allowed when a text's width is compared with the width to wrap at.
/// Layout passes measured widths through `f32` sums, and their error must not cause a line break.
const WIDTH_TOLERANCE: f64 = 0.01;

/// The inputs that decide where lines break.
#[derive(Clone, Copy, PartialEq, Debug)]
pub(super) struct BreakOptions {
    pub size: f64,
    /// The width to wrap at, or `None` if every paragraph fits.
    pub width: Option<f64>,
    max_lines: usize,
    /// Whether a paragraph that is wider than `width` is truncated instead of wrapped.
    no_wrap: bool,
}

impl BreakOptions {
    /// A text that is limited to one line is truncated at a letter, so that it fills its width.
    fn wraps(self) -> bool {
        !self.no_wrap && self.max_lines > 1
    }
}

#[derive(Debug)]
pub(super) struct ShapedText {
    pub face: FontFace,
    simple_line: Option<CachedWordLine>,
    /// A simple line has none until it must be wrapped, or is asked about.
    paragraphs: Option<Box<Paragraphs>>,
    /// The widths, in ems, of the longest paragraph and of the longest word.
    widest_line: f64,
    widest_word: f64,
}

#[derive(Debug, Default)]
pub(super) struct Paragraphs {
    pub slots: Vec<Slot>,
    pub lines: Vec<Line>,
    breaks: Option<BreakOptions>,
    ellipsis: Option<Piece>,
    /// The font size for which the slots were shaped, or `None` after an edit.
    shaped_for: Option<f64>,
    count: usize,
    has_larger_glyphs: bool,
}

impl ShapedText {
    pub(super) fn new(content: &TextContent, face: FontFace) -> Self {
        let text = content.shown_text();
        let simple_line =
            content.spans.is_empty().then(|| CachedWordLine::new(text, face)).flatten();
        let (widest_line, widest_word) =
            simple_line.as_ref().map_or((0.0, 0.0), CachedWordLine::total_and_min_width);
        let paragraphs = match simple_line {
            Some(_) => {
                count_shaped_text();
                None
            }
            None => Some(Box::new(Paragraphs {
                slots: cut_into_slots(text, 0..text.len()),
                ..Paragraphs::default()
            })),
        };
        Self { face, simple_line, paragraphs, widest_line, widest_word }
    }

    /// Prepares for a change of the text or of its spans. Returns false if it is better to start anew.
    pub(super) fn follow_edit(&mut self, old: &str, new: &str) -> bool {
        let is_worth_it =
            self.simple_line.is_none() && (old == new || !CachedWordLine::may_hold(new));
        let Some(paragraphs) = self.paragraphs.as_mut().filter(|_| is_worth_it) else {
            return false;
        };
        if old != new {
            follow_edit(&mut paragraphs.slots, old, new);
        }
        paragraphs.shaped_for = None;
        true
    }

    /// Shapes whatever is not yet shaped for this content and style. Returns whether the lines may
    /// have changed.
    pub(super) fn update(&mut self, content: &TextContent, style: &TextStyle) -> bool {
        let Some(paragraphs) = self.paragraphs.as_mut().filter(|_| self.simple_line.is_none())
        else {
            return false;
        };
        // Only a span with a size of its own makes the glyphs depend on the text's size.
        if paragraphs
            .shaped_for
            .replace(style.size)
            .is_some_and(|size| size == style.size || !content.has_sizes())
        {
            return false;
        }
        let faces = span_faces(content, style, self.face);
        if shape_slots(&mut paragraphs.slots, content.shown_text(), self.face, &faces) {
            count_shaped_text();
        }
        let pieces = paragraphs.slots.iter().map(Slot::piece);
        let each_paragraph = paragraphs.slots.split_inclusive(|slot| slot.ends_paragraph);
        let widths = each_paragraph.map(|slots| slots.iter().map(|slot| slot.piece().width).sum());
        paragraphs.count = widths.clone().count();
        paragraphs.has_larger_glyphs = pieces.clone().any(Piece::has_larger_glyphs);
        paragraphs.breaks = None;
        self.widest_line = widths.fold(0.0, f64::max);
        self.widest_word = pieces.map(|piece| piece.widest_word).fold(0.0, f64::max);
        true
    }

    /// Returns the options for wrapping at `max_width`. At zero, lines are as wide as the longest
    /// word, or as one em if they may be truncated.
    pub(super) fn line_break_options(&self, style: &TextStyle, max_width: f64) -> BreakOptions {
        let narrowest = if style.max_lines.is_some() { 1.0 } else { self.widest_word };
        let width = if max_width > 0.0 { max_width } else { narrowest * style.size };
        let overflows = width + WIDTH_TOLERANCE < self.widest_line * style.size;
        let can_shorten = !style.no_wrap || style.max_lines.is_some();
        BreakOptions {
            size: style.size,
            width: (overflows && can_shorten).then_some(width),
            max_lines: style.max_lines.map_or(usize::MAX, |lines| lines.max(1) as usize),
            no_wrap: style.no_wrap,
        }
    }

    /// Returns the text's width and its number of lines.
    pub(super) fn measure(&mut self, breaks: BreakOptions) -> (f64, usize) {
        let paragraph_count = self.paragraphs.as_ref().map_or(1, |it| it.count);
        if breaks.width.is_none() && paragraph_count <= breaks.max_lines {
            return (self.widest_line * breaks.size, paragraph_count);
        }
        if let Some(width) = breaks.width.filter(|_| !breaks.wraps()) {
            return (width, paragraph_count.min(breaks.max_lines));
        }
        let lines = &self.broken_into_lines(breaks).lines;
        let widest = || breaks.size * lines.iter().map(|line| line.width).fold(0.0, f64::max);
        (breaks.width.unwrap_or_else(widest), lines.len())
    }

    pub(super) fn has_larger_glyphs(&self) -> bool {
        self.paragraphs.as_ref().is_some_and(|it| it.has_larger_glyphs)
    }

    /// Returns the text as one line of cached words, if it was shaped that way and needs no
    /// wrapping.
    pub(super) fn simple_line_if_it_fits(&self, breaks: BreakOptions) -> Option<&CachedWordLine> {
        self.simple_line.as_ref().filter(|_| breaks.width.is_none())
    }

    pub(super) fn broken_into_lines(&mut self, breaks: BreakOptions) -> &Paragraphs {
        let paragraphs = self.paragraphs.get_or_insert_with(|| {
            let slots = self.simple_line.iter().map(CachedWordLine::to_slot).collect();
            Box::new(Paragraphs { slots, count: 1, ..Paragraphs::default() })
        });
        if paragraphs.breaks.replace(breaks) != Some(breaks) {
            paragraphs.break_into_lines(breaks, self.face);
        }
        paragraphs
    }
}

impl Paragraphs {
    fn break_into_lines(&mut self, breaks: BreakOptions, face: FontFace) {
        let limit =
            breaks.width.map_or(f64::INFINITY, |width| (width + WIDTH_TOLERANCE) / breaks.size);
        let wraps = breaks.wraps();
        self.lines =
            break_lines(&self.slots, if wraps { limit } else { f64::INFINITY }, breaks.max_lines);
        let has_more = self.lines.len() > breaks.max_lines;
        self.lines.truncate(breaks.max_lines);
        for (line, number) in self.lines.iter_mut().zip(1..) {
            if (!wraps && line.width > limit) || (has_more && number == breaks.max_lines) {
                let ellipsis = self
                    .ellipsis
                    .get_or_insert_with(|| shape_piece("…", None, face, PieceContext::default()));
                line.truncate(&self.slots, limit, ellipsis.width);
            }
        }
    }

    pub(super) fn place_glyphs(&self, line: &Line, size: f64) -> Vec<PlacedGlyph> {
        place_glyphs(line, &self.slots, self.ellipsis.as_ref(), size as f32)
    }

    pub(super) fn is_right_to_left(&self, line: &Line) -> bool {
        self.slots[line.glyphs.start.slot as usize].piece().right_to_left
    }

    /// Returns how many times the text's own size a line's largest glyph is, which is at least 1.
    pub(super) fn scale_of(&self, line: &Line) -> f64 {
        let parts = line.parts(&self.slots).filter(|_| self.has_larger_glyphs);
        let scales = parts.flat_map(|(slot, glyphs)| {
            let piece = slot.piece();
            piece.glyphs[glyphs].iter().map(|glyph| piece.fonts[usize::from(glyph.font)].1)
        });
        scales.fold(1.0, f32::max).into()
    }
}

/// Returns the stretches of a text whose glyphs differ from those of its own face. Spans that differ
/// only in colour are joined, so that changing them shapes nothing.
fn span_faces(content: &TextContent, style: &TextStyle, face: FontFace) -> Vec<SpanFace> {
    let mut faces: Vec<SpanFace> = Vec::new();
    for (bytes, own) in &content.spans {
        let own = own.text.applied_to(style);
        let scale = Some((own.size / style.size) as f32).filter(|it| it.is_finite()).unwrap_or(1.0);
        let own = FontFace::from_style(&own.size(style.size));
        match faces.last_mut() {
            _ if (own, scale) == (face, 1.0) => {}
            Some(last) if (last.face, last.scale, last.bytes.end) == (own, scale, bytes.start) => {
                last.bytes.end = bytes.end
            }
            _ => faces.push(SpanFace { bytes: bytes.clone(), face: own, scale }),
        }
    }
    faces
}
