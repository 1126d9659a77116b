//! Breaking shaped text into lines.

use cosmic_text::{Align, Hinting, LayoutGlyph, ShapeLine, Wrap};

use super::label::Label;
use super::run::extent;
use super::shaping::{Face, Paragraph, count_text, shape, shape_plainly};
use super::span::Content;
use crate::style::{TextAlign, TextStyle};

/// Layout hands a measured width back through `f32` sums, which must not cost a line break.
const SLACK: f64 = 0.01;

#[derive(Debug)]
pub(super) struct Shaped {
    pub face: Face,
    label: Option<Label>,
    /// A label has none until it has to be broken.
    paragraphs: Vec<Paragraph>,
    /// In ems: the longest paragraph and the longest word.
    widest_line: f64,
    widest_word: f64,
    ellipsis: Option<Box<ShapeLine>>,
}

/// All that decides where lines break.
#[derive(Clone, Copy, PartialEq, Debug)]
pub(super) struct Breaks {
    size: f64,
    /// `None` if every paragraph fits.
    pub width: Option<f64>,
    max_lines: usize,
}

/// Glyphs from left to right, placed from zero, that count their bytes from the text's start.
pub(super) struct Line {
    pub glyphs: Vec<LayoutGlyph>,
    pub width: f64,
    pub right_to_left: bool,
}

/// Where a line starts in a box that is `spare` wider than it.
pub(super) fn indent(align: TextAlign, right_to_left: bool, spare: f64) -> f64 {
    match (align, right_to_left) {
        (TextAlign::Center, _) => spare / 2.0,
        (TextAlign::Start, false) | (TextAlign::End, true) => 0.0,
        (TextAlign::Start, true) | (TextAlign::End, false) => spare,
    }
}

impl Shaped {
    pub(super) fn new(text: &str, content: &Content, style: &TextStyle) -> Self {
        count_text();
        let face = Face::of(style);
        if let Some(label) = content.spans.is_empty().then(|| Label::new(text, face)).flatten() {
            let ((widest_line, widest_word), paragraphs) = (label.widths(), Vec::new());
            return Self {
                face,
                label: Some(label),
                paragraphs,
                widest_line,
                widest_word,
                ellipsis: None,
            };
        }
        let faces = content.spans.iter().map(|(at, own)| (at.clone(), Face::of(&own.over(style))));
        let paragraphs = shape(text, face, &faces.collect::<Vec<_>>());
        let (mut widest_line, mut widest_word) = (0.0_f64, 0.0_f64);
        for paragraph in &paragraphs {
            let words = paragraph.line.spans.iter().flat_map(|span| &span.words);
            let widths = words.map(|word| f64::from(word.width(1.0)));
            widest_line = widest_line.max(widths.clone().sum());
            widest_word = widths.fold(widest_word, f64::max);
        }
        Self { face, label: None, paragraphs, widest_line, widest_word, ellipsis: None }
    }

    /// With no room, lines are as wide as the longest word, or as an em if they may be cut short.
    pub(super) fn breaks(&self, style: &TextStyle, max_width: f64) -> Breaks {
        let narrowest = if style.max_lines.is_some() { 1.0 } else { self.widest_word };
        let width = if max_width > 0.0 { max_width } else { narrowest * style.size };
        Breaks {
            size: style.size,
            width: (width + SLACK < self.widest_line * style.size).then_some(width),
            max_lines: style.max_lines.map_or(usize::MAX, |lines| lines.max(1) as usize),
        }
    }

    /// The width, and the number of lines.
    pub(super) fn measure(&mut self, breaks: Breaks) -> (f64, usize) {
        if breaks.width.is_none() && self.paragraphs.len() <= breaks.max_lines {
            return (self.widest_line * breaks.size, self.paragraphs.len().max(1));
        }
        let lines = self.lines(breaks);
        let widest = || lines.iter().map(|line| line.width).fold(0.0, f64::max);
        (breaks.width.unwrap_or_else(widest), lines.len())
    }

    /// Its words, if they stay on one line.
    pub(super) fn unbroken_label(&self, breaks: Breaks) -> Option<&Label> {
        self.label.as_ref().filter(|_| breaks.width.is_none())
    }

    pub(super) fn lines(&mut self, breaks: Breaks) -> Vec<Line> {
        if let Some(label) = self.label.as_ref().filter(|_| self.paragraphs.is_empty()) {
            self.paragraphs = vec![Paragraph { start: 0, line: label.to_line(self.face) }];
        }
        // A lone line is cut at a letter, so that it fills its room.
        let wrap = if breaks.max_lines == 1 { Wrap::Glyph } else { Wrap::WordOrGlyph };
        let all = (self.paragraphs.iter())
            .flat_map(|paragraph| break_up(&paragraph.line, paragraph.start, breaks, wrap));
        let mut lines: Vec<_> = all.take(breaks.max_lines.saturating_add(1)).collect();
        if lines.len() > breaks.max_lines {
            lines.pop();
            let ellipsis =
                (self.ellipsis).get_or_insert_with(|| Box::new(shape_plainly("…", self.face)));
            let unbroken = Breaks { width: None, ..breaks };
            let ellipsis = break_up(ellipsis, 0, unbroken, wrap).next();
            if let (Some(last), Some(ellipsis)) = (lines.last_mut(), ellipsis) {
                last.end_with(ellipsis, breaks.width.unwrap_or(f64::INFINITY));
            }
        }
        lines
    }
}

fn break_up(
    paragraph: &ShapeLine,
    start: usize,
    breaks: Breaks,
    wrap: Wrap,
) -> impl Iterator<Item = Line> + use<> {
    let width = breaks.width.map(|width| (width + SLACK) as f32);
    let (size, right_to_left) = (breaks.size as f32, paragraph.rtl);
    let lines = paragraph.layout(size, width, wrap, Some(Align::Left), None, Hinting::Disabled);
    lines.into_iter().map(move |line| {
        let mut glyphs = line.glyphs;
        if right_to_left {
            glyphs.reverse();
        }
        for glyph in &mut glyphs {
            (glyph.start, glyph.end) = (start + glyph.start, start + glyph.end);
        }
        Line::new(glyphs, right_to_left)
    })
}

impl Line {
    fn new(mut glyphs: Vec<LayoutGlyph>, right_to_left: bool) -> Self {
        let (left, right) = extent(&glyphs);
        glyphs.iter_mut().for_each(|glyph| glyph.x -= left as f32);
        Self { glyphs, width: right - left, right_to_left }
    }

    /// Drops whole clusters from its far side until the ellipsis fits there.
    fn end_with(&mut self, ellipsis: Self, width: f64) {
        let room = width + SLACK - ellipsis.width;
        let fits = |cluster: &&[LayoutGlyph]| match self.right_to_left {
            true => self.width - extent(cluster).0 <= room,
            false => extent(cluster).1 <= room,
        };
        let clusters = self.glyphs.chunk_by(|a, b| a.start == b.start);
        let mut glyphs: Vec<_> = clusters.filter(fits).flatten().cloned().collect();
        let (left, right) = extent(&glyphs);
        let x = if self.right_to_left { left - ellipsis.width } else { right } as f32;
        let start = glyphs.iter().map(|glyph| glyph.start).max().unwrap_or(0);
        let placed = |glyph: LayoutGlyph| LayoutGlyph { x: glyph.x + x, start, ..glyph };
        glyphs.extend(ellipsis.glyphs.into_iter().map(placed));
        *self = Self::new(glyphs, self.right_to_left);
    }
}
