//! The layout of an editor's displayed text, kept for each paragraph.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};

use fusion_animate::{Point, Rect};
use rustc_hash::FxHashMap;

use crate::style::TextStyle;
use crate::text::{Caret, TextLayout, VisualRow, paragraph_ranges};

pub(crate) struct Paragraph {
    /// A unique id for the paragraph. An edited paragraph gets a new one.
    pub id: u64,
    pub start: usize,
    pub first_row: usize,
    pub layout: TextLayout,
    /// The paragraph's width and its number of rows.
    measured: Option<(f64, usize)>,
    /// The rows that have been asked about, by their index in the paragraph.
    rows: FxHashMap<usize, VisualRow>,
}

impl Paragraph {
    /// Creates a paragraph that keeps what it can of another's glyphs.
    fn new(text: &str, mut layout: TextLayout) -> Self {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        let id = NEXT_ID.fetch_add(1, Ordering::Relaxed);
        layout.set_text(text);
        Self { id, start: 0, first_row: 0, layout, measured: None, rows: FxHashMap::default() }
    }
}

/// A row of laid-out text, with its position in the editor's document.
#[derive(Clone, Copy)]
pub(crate) struct DocumentTextRow<'a> {
    pub row: &'a VisualRow,
    /// The offset in the document at which the row's paragraph starts.
    pub paragraph_start: usize,
}

impl DocumentTextRow<'_> {
    pub(crate) fn to_paragraph_caret(self, caret: Caret) -> Caret {
        Caret { offset: caret.offset.saturating_sub(self.paragraph_start), ..caret }
    }

    pub(crate) fn to_document_caret(self, caret: Caret) -> Caret {
        Caret { offset: caret.offset + self.paragraph_start, ..caret }
    }

    pub(crate) fn start_caret(self) -> Caret {
        Caret::before_offset(self.paragraph_start + self.row.bytes.start)
    }

    pub(crate) fn end_caret(self) -> Caret {
        self.to_document_caret(self.row.end)
    }
}

/// The paragraphs of an editor's displayed text, each of which is shaped on first use.
///
/// All rows have the same height, so a row's number gives its y coordinate.
pub(crate) struct DocumentLayout {
    pub paragraphs: Vec<Paragraph>,
    pub style: TextStyle,
    /// Counts the changes of the document's text.
    pub revision: u64,
    /// Counts the changes of the document's text style or wrapping width.
    pub layout_revision: u64,
    length: usize,
    wraps: bool,
    pub(super) available_width: f64,
    /// The cached result of `measure`.
    measured: Option<(f64, usize)>,
}

impl DocumentLayout {
    pub(super) fn new() -> Self {
        Self {
            paragraphs: vec![Paragraph::new("", TextLayout::default())],
            style: TextStyle::default(),
            revision: 0,
            layout_revision: 0,
            length: 0,
            wraps: false,
            available_width: f64::INFINITY,
            measured: None,
        }
    }

    /// Replaces the text, and keeps the layouts of unchanged paragraphs at its start and end.
    pub(super) fn set_text(&mut self, text: &str) {
        let ranges: Vec<_> = paragraph_ranges(text).collect();
        let same =
            |(old, new): &(&Paragraph, &Range<usize>)| old.layout.text() == &text[(*new).clone()];
        let head = self.paragraphs.iter().zip(&ranges).take_while(same).count();
        let from_end = self.paragraphs[head..].iter().rev().zip(ranges[head..].iter().rev());
        let tail = from_end.take_while(same).count();
        let fresh = ranges[head..ranges.len() - tail].iter();
        let stale = head..self.paragraphs.len() - tail;
        let mut layouts: Vec<_> =
            self.paragraphs.drain(stale).rev().map(|old| old.layout).collect();
        let fresh = fresh
            .map(|range| Paragraph::new(&text[range.clone()], layouts.pop().unwrap_or_default()));
        self.paragraphs.splice(head..head, fresh);
        for (paragraph, range) in self.paragraphs.iter_mut().zip(ranges) {
            paragraph.start = range.start;
        }
        self.length = text.len();
        self.measured = None;
        self.revision += 1;
    }

    pub(super) fn set_style_and_width(
        &mut self,
        style: &TextStyle,
        available_width: f64,
        wraps: bool,
    ) {
        let style = TextStyle { max_lines: None, ..*style };
        let old = std::mem::replace(&mut self.style, style);
        let alignment =
            |style: &TextStyle| [false, true].map(|is_rtl| style.alignment_share(is_rtl));
        if !(old.has_same_metrics(&style)
            && alignment(&old) == alignment(&style)
            && (self.available_width, self.wraps) == (available_width, wraps))
        {
            for paragraph in &mut self.paragraphs {
                paragraph.measured = None;
                paragraph.rows.clear();
            }
            self.available_width = available_width;
            self.wraps = wraps;
            self.measured = None;
            self.layout_revision += 1;
        }
    }

    pub(crate) fn needs_measuring(&self) -> bool {
        self.measured.is_none()
    }

    /// Returns the width of the text and the number of rows.
    pub(crate) fn measure(&mut self) -> (f64, usize) {
        let limit = if self.wraps { self.available_width } else { f64::INFINITY };
        *self.measured.get_or_insert_with(|| {
            self.paragraphs.iter_mut().fold((0.0, 0), |(widest, rows), paragraph| {
                let measure = || paragraph.layout.width_and_line_count(&self.style, limit);
                let (width, own_rows) = *paragraph.measured.get_or_insert_with(measure);
                paragraph.first_row = rows;
                (width.max(widest), rows + own_rows)
            })
        })
    }

    /// Returns the width within which text rows are aligned: the available width, or more if the
    /// rows do not wrap.
    pub(crate) fn alignment_width(&mut self) -> f64 {
        match (self.wraps, self.available_width.is_finite()) {
            (true, true) => self.available_width,
            (false, true) => self.measure().0.max(self.available_width),
            (_, false) => self.measure().0,
        }
    }

    pub(crate) fn last_row(&mut self) -> usize {
        self.measure().1 - 1
    }

    /// Returns the offset just past a paragraph's line break.
    pub(crate) fn paragraph_end(&self, paragraph: usize) -> usize {
        self.paragraphs.get(paragraph + 1).map_or(self.length, |next| next.start)
    }

    pub(crate) fn paragraph_at(&self, offset: usize) -> usize {
        self.paragraphs.partition_point(|paragraph| paragraph.start <= offset) - 1
    }

    pub(crate) fn paragraph_of_row(&mut self, row: usize) -> usize {
        self.measure();
        self.paragraphs.partition_point(|paragraph| paragraph.first_row <= row) - 1
    }

    /// Returns how many rows a paragraph has.
    pub(crate) fn row_count_of(&mut self, paragraph: usize) -> usize {
        self.measure();
        self.paragraphs[paragraph].measured.map_or(1, |(_, rows)| rows)
    }

    pub(crate) fn positioned_row(&mut self, number: usize) -> DocumentTextRow<'_> {
        let index = self.paragraph_of_row(number);
        let width = self.alignment_width();
        let Paragraph { start, first_row, rows, layout, .. } = &mut self.paragraphs[index];
        let own = number - *first_row;
        let row = rows.entry(own).or_insert_with(|| layout.visual_row(&self.style, width, own));
        DocumentTextRow { row, paragraph_start: *start }
    }

    /// Returns the index of the text row that is nearest to `y`.
    pub(crate) fn row_at_y(&mut self, y: f64) -> usize {
        ((y / self.style.leading()) as usize).min(self.last_row())
    }

    /// Returns the index of the text row that contains `caret`.
    pub(crate) fn row_of_caret(&mut self, caret: Caret) -> usize {
        let width = self.alignment_width();
        self.measure();
        let index = self.paragraph_at(caret.offset);
        let Paragraph { start, first_row, layout, .. } = &mut self.paragraphs[index];
        *first_row
            + layout.line_of_caret(
                &self.style,
                width,
                Caret { offset: caret.offset - *start, ..caret },
            )
    }

    /// Returns a caret's rectangle, which has no width and is as high as a row.
    pub(crate) fn caret_rect(&mut self, caret: Caret) -> Rect {
        let number = self.row_of_caret(caret);
        let leading = self.style.leading();
        let row = self.positioned_row(number);
        let x = row.row.caret_x(row.to_paragraph_caret(caret));
        let top = number as f64 * leading;
        Rect::new(x, top, x, top + leading)
    }

    pub(crate) fn caret_at(&mut self, point: Point) -> Caret {
        let number = self.row_at_y(point.y);
        let row = self.positioned_row(number);
        row.to_document_caret(row.row.caret_at(point.x))
    }

    /// Returns the start of the grapheme that is nearest to a point.
    pub(super) fn grapheme_at(&mut self, point: Point) -> usize {
        let number = self.row_at_y(point.y);
        let DocumentTextRow { row, paragraph_start } = self.positioned_row(number);
        paragraph_start + row.grapheme_at(point.x)
    }

    /// Moves a caret one grapheme right or left on the screen, or from a row's end to the adjacent
    /// row.
    pub(super) fn move_caret_visually(&mut self, from: Caret, right: bool) -> Caret {
        let number = self.row_of_caret(from);
        let last = self.last_row();
        let row = self.positioned_row(number);
        let visual_index = row.row.visual_index(row.to_paragraph_caret(from));
        let crossed = if right { Some(visual_index) } else { visual_index.checked_sub(1) };
        if let Some(grapheme_box) = crossed.and_then(|index| row.row.boxes.get(index)) {
            return row.to_document_caret(grapheme_box.caret_at_edge(right));
        }
        let is_forward = right != row.row.right_to_left;
        if number == if is_forward { last } else { 0 } {
            return from;
        }
        let row = self.positioned_row(if is_forward { number + 1 } else { number - 1 });
        let near_side = is_forward == row.row.right_to_left;
        let grapheme_box = if near_side { row.row.boxes.last() } else { row.row.boxes.first() };
        grapheme_box.map_or(row.start_caret(), |grapheme_box| {
            row.to_document_caret(grapheme_box.caret_at_edge(near_side))
        })
    }
}
