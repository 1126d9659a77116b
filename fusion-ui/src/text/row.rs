//! The positions of a line's graphemes, from which caret positions follow.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

use super::lines::Line;
use super::placement::PlacedGlyph;
use super::shaped::Paragraphs;

/// How wide a selected line break is, in ems.
const LINE_BREAK_WIDTH: f64 = 0.3;

/// A position between two graphemes. At a wrap or a change of direction, one offset has two places
/// on the screen, and `upstream` chooses between them.
#[derive(Clone, Copy, PartialEq, Debug, Default)]
pub(crate) struct Caret {
    pub offset: usize,
    /// Whether the caret has upstream affinity: it shows beside the grapheme before its offset, and
    /// not beside the one after.
    pub upstream: bool,
}

impl Caret {
    pub(crate) fn before_offset(offset: usize) -> Self {
        Self { offset, upstream: false }
    }

    pub(crate) fn after_offset(offset: usize) -> Self {
        Self { offset, upstream: true }
    }
}

/// The byte range and the horizontal extent of one grapheme.
#[derive(Debug)]
pub(crate) struct GraphemeBox {
    pub bytes: Range<usize>,
    pub left: f64,
    pub right: f64,
    pub right_to_left: bool,
}

impl GraphemeBox {
    pub(crate) fn caret_at_edge(&self, right: bool) -> Caret {
        match right == self.right_to_left {
            true => Caret::before_offset(self.bytes.start),
            false => Caret::after_offset(self.bytes.end),
        }
    }
}

/// One visual line of a text.
#[derive(Debug)]
pub(crate) struct VisualRow {
    pub bytes: Range<usize>,
    /// The graphemes from left to right. Spaces that hang at a wrap have no box.
    pub boxes: Vec<GraphemeBox>,
    /// Whether the row's paragraph runs from right to left.
    pub right_to_left: bool,
    /// The caret at the row's end.
    pub end: Caret,
    left: f64,
}

impl VisualRow {
    pub(super) fn new(
        text: &str,
        paragraphs: &Paragraphs,
        line: &Line,
        size: f64,
        left: f64,
    ) -> Self {
        let bytes = line.bytes.clone();
        let visible_end = line.visible_end(&paragraphs.slots);
        let starts =
            text[bytes.start..visible_end].grapheme_indices(true).map(|(at, _)| bytes.start + at);
        let bounds: Vec<_> = starts.chain([visible_end]).collect();
        Self {
            boxes: grapheme_boxes(&paragraphs.place_glyphs(line, size), left, &bounds),
            right_to_left: paragraphs.is_right_to_left(line),
            end: Caret::after_offset(if line.ends_paragraph { bytes.end } else { visible_end }),
            bytes,
            left,
        }
    }

    /// Returns the left and right edges of the mark for a selected line break, after a line with these.
    pub(crate) fn line_break_extent(
        (left, right): (f64, f64),
        right_to_left: bool,
        size: f64,
    ) -> (f64, f64) {
        let width = LINE_BREAK_WIDTH * size;
        if right_to_left { (left - width, left) } else { (right, right + width) }
    }

    /// Returns the start of the grapheme that is nearest to `x`.
    pub(crate) fn grapheme_at(&self, x: f64) -> usize {
        self.grapheme_box_at(x).map_or(self.bytes.start, |it| it.bytes.start)
    }

    /// Returns how many graphemes lie to the left of `caret`.
    pub(crate) fn visual_index(&self, caret: Caret) -> usize {
        let beside = |upstream: bool| {
            let index = self.boxes.iter().position(|grapheme_box| match upstream {
                true => grapheme_box.bytes.end == caret.offset,
                false => grapheme_box.bytes.contains(&caret.offset),
            })?;
            Some(index + usize::from(upstream != self.boxes[index].right_to_left))
        };
        let far_end = if self.right_to_left { 0 } else { self.boxes.len() };
        beside(caret.upstream).or_else(|| beside(!caret.upstream)).unwrap_or(far_end)
    }

    pub(crate) fn caret_x(&self, caret: Caret) -> f64 {
        self.boxes
            .get(self.visual_index(caret))
            .map_or(self.horizontal_extent().1, |grapheme_box| grapheme_box.left)
    }

    pub(crate) fn horizontal_extent(&self) -> (f64, f64) {
        (self.left, self.boxes.last().map_or(self.left, |grapheme_box| grapheme_box.right))
    }

    /// Returns the box of the grapheme that is nearest to `x`.
    fn grapheme_box_at(&self, x: f64) -> Option<&GraphemeBox> {
        self.boxes.iter().find(|grapheme_box| x < grapheme_box.right).or(self.boxes.last())
    }

    /// Returns the caret that is nearest to `x`. Beyond the row's sides, that is its start or end.
    pub(crate) fn caret_at(&self, x: f64) -> Caret {
        let (left, right) = self.horizontal_extent();
        match self.grapheme_box_at(x) {
            Some(grapheme_box) if (left..=right).contains(&x) => {
                grapheme_box.caret_at_edge(2.0 * x > grapheme_box.left + grapheme_box.right)
            }
            _ if (x > right) == self.right_to_left => Caret::before_offset(self.bytes.start),
            _ => self.end,
        }
    }

    /// Returns the left and right edges of each area of a text row that the byte range `bytes`
    /// covers. Text of mixed directions can give several.
    pub(crate) fn x_ranges_of_selection(
        &self,
        bytes: Range<usize>,
    ) -> impl Iterator<Item = (f64, f64)> {
        let outside = move |grapheme_box: &GraphemeBox| {
            grapheme_box.bytes.end <= bytes.start || bytes.end <= grapheme_box.bytes.start
        };
        self.boxes
            .split(outside)
            .filter_map(|boxes| Some((boxes.first()?.left, boxes.last()?.right)))
    }
}

/// Returns the byte range and the horizontal extent of each grapheme of a line. A ligature is
/// divided evenly among its graphemes, and the clusters of one grapheme are joined.
fn grapheme_boxes(
    glyphs: &[PlacedGlyph],
    alignment_offset: f64,
    bounds: &[usize],
) -> Vec<GraphemeBox> {
    let grapheme_at = |offset: usize| bounds.partition_point(|&bound| bound <= offset) - 1;
    let mut has_box = vec![false; bounds.len()];
    let mut boxes: Vec<GraphemeBox> = Vec::new();
    for cluster in glyphs.chunk_by(|a, b| a.bytes == b.bytes).filter(|it| !it[0].bytes.is_empty()) {
        let PlacedGlyph { ref bytes, right_to_left, extent: (left, _), .. } = cluster[0];
        let (first, last) = (grapheme_at(bytes.start), grapheme_at(bytes.end - 1));
        let (left, right) =
            (f64::from(left), f64::from(cluster[cluster.len() - 1].extent.1.max(left)));
        let edge = |part: usize| {
            alignment_offset + left + (right - left) * part as f64 / (last - first + 1) as f64
        };
        for part in 0..=last - first {
            let index = if right_to_left { last - part } else { first + part };
            let Some(&[start, end]) = bounds.get(index..index + 2) else { continue };
            let (left, right) = (edge(part), edge(part + 1));
            if !std::mem::replace(&mut has_box[index], true) {
                boxes.push(GraphemeBox { bytes: start..end, left, right, right_to_left });
            } else if let Some(neighbour) = boxes.last_mut() {
                neighbour.right = neighbour.right.max(right);
            }
        }
    }
    boxes
}
