//! Where the graphemes of a line lie, and so where a caret can be.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

use super::lines::{Line, indent};
use super::run::extent;
use crate::style::TextAlign;

/// A place between two graphemes. Where a line wraps or changes direction, those two lie apart.
#[derive(Clone, Copy, PartialEq, Debug, Default)]
pub(crate) struct Caret {
    pub offset: usize,
    /// Whether it is shown beside the grapheme before it, and not the one after.
    pub upstream: bool,
}

impl Caret {
    pub(crate) fn before(offset: usize) -> Self {
        Self { offset, upstream: false }
    }

    pub(crate) fn after(offset: usize) -> Self {
        Self { offset, upstream: true }
    }
}

/// The room of one grapheme.
#[derive(Debug)]
pub(crate) struct Cell {
    pub bytes: Range<usize>,
    pub left: f64,
    pub right: f64,
    pub right_to_left: bool,
}

impl Cell {
    pub(crate) fn edge(&self, right: bool) -> Caret {
        match right == self.right_to_left {
            true => Caret::before(self.bytes.start),
            false => Caret::after(self.bytes.end),
        }
    }
}

/// One line of a paragraph, from whose start it counts bytes.
#[derive(Debug)]
pub(crate) struct Row {
    pub bytes: Range<usize>,
    /// From left to right. The space at which a line wraps has none.
    pub cells: Vec<Cell>,
    /// The paragraph's direction.
    pub right_to_left: bool,
    /// The caret at its end.
    pub end: Caret,
    left: f64,
}

impl Row {
    pub(super) fn of(text: &str, lines: &[Line], align: TextAlign, width: f64) -> Vec<Self> {
        let starts = text.grapheme_indices(true).map(|(start, _)| start);
        let bounds: Vec<_> = starts.chain([text.len()]).collect();
        let mut has_cell = vec![false; bounds.len()];
        let mut rows: Vec<Self> = Vec::with_capacity(lines.len());
        for line in lines {
            let left = indent(align, line.right_to_left, width - line.width);
            let cells = cells(line, left, &bounds, &mut has_cell);
            let first = cells.iter().map(|cell| cell.bytes.start).min();
            let start = rows.last_mut().map_or(0, |above| {
                let last = above.cells.iter().map(|cell| cell.bytes.end).max();
                let last = last.unwrap_or(0).max(above.bytes.start);
                above.bytes.end = first.unwrap_or(0).max(last);
                above.end = Caret::after(last);
                above.bytes.end
            });
            let (right_to_left, end) = (line.right_to_left, Caret::after(text.len()));
            rows.push(Self { bytes: start..text.len(), cells, right_to_left, end, left });
        }
        rows
    }

    /// How many cells lie to the left of a caret.
    pub(crate) fn slot(&self, caret: Caret) -> usize {
        let beside = |upstream: bool| {
            let index = self.cells.iter().position(|cell| match upstream {
                true => cell.bytes.end == caret.offset,
                false => cell.bytes.contains(&caret.offset),
            })?;
            Some(index + usize::from(upstream != self.cells[index].right_to_left))
        };
        let far_end = if self.right_to_left { 0 } else { self.cells.len() };
        beside(caret.upstream).or_else(|| beside(!caret.upstream)).unwrap_or(far_end)
    }

    pub(crate) fn x(&self, caret: Caret) -> f64 {
        self.cells.get(self.slot(caret)).map_or(self.extent().1, |cell| cell.left)
    }

    pub(crate) fn extent(&self) -> (f64, f64) {
        (self.left, self.cells.last().map_or(self.left, |cell| cell.right))
    }

    /// The cell that is nearest to `x`.
    pub(crate) fn cell_at(&self, x: f64) -> Option<&Cell> {
        self.cells.iter().find(|cell| x < cell.right).or(self.cells.last())
    }

    /// The caret that is nearest to `x`. Beyond either side, that is the row's start or end.
    pub(crate) fn caret_at(&self, x: f64) -> Caret {
        let (left, right) = self.extent();
        match self.cell_at(x) {
            Some(cell) if (left..=right).contains(&x) => {
                cell.edge(2.0 * x > cell.left + cell.right)
            }
            _ if (x > right) == self.right_to_left => Caret::before(self.bytes.start),
            _ => self.end,
        }
    }

    /// The left and right edges of each stretch that `bytes` covers: several, in mixed text.
    pub(crate) fn stretches(&self, bytes: Range<usize>) -> impl Iterator<Item = (f64, f64)> {
        let outside =
            move |cell: &Cell| cell.bytes.end <= bytes.start || bytes.end <= cell.bytes.start;
        self.cells
            .split(outside)
            .filter_map(|cells| Some((cells.first()?.left, cells.last()?.right)))
    }
}

/// A ligature is shared evenly among its graphemes, and a grapheme of several clusters is joined.
fn cells(line: &Line, indent: f64, bounds: &[usize], has_cell: &mut [bool]) -> Vec<Cell> {
    let grapheme_at = |offset: usize| bounds.partition_point(|&bound| bound <= offset) - 1;
    let mut cells: Vec<Cell> = Vec::new();
    for cluster in line.glyphs.chunk_by(|a, b| a.start == b.start) {
        let (start, right_to_left) = (cluster[0].start, cluster[0].level.is_rtl());
        let end = cluster.iter().map(|glyph| glyph.end).fold(start + 1, usize::max);
        let (first, last) = (grapheme_at(start), grapheme_at(end - 1));
        let (left, right) = extent(cluster);
        let edge =
            |part: usize| indent + left + (right - left) * part as f64 / (last - first + 1) as f64;
        for part in 0..=last - first {
            let index = if right_to_left { last - part } else { first + part };
            let Some(&[start, end]) = bounds.get(index..index + 2) else { continue };
            let (left, right) = (edge(part), edge(part + 1));
            if !std::mem::replace(&mut has_cell[index], true) {
                cells.push(Cell { bytes: start..end, left, right, right_to_left });
            } else if let Some(neighbour) = cells.last_mut() {
                neighbour.right = neighbour.right.max(right);
            }
        }
    }
    cells
}
