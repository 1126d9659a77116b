//! The text that an editor shows, laid out a paragraph at a time.

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};

use fusion_animate::{Point, Rect};

use crate::style::TextStyle;
use crate::text::{Caret, Row, TextLayout, paragraphs};

pub(crate) struct Paragraph {
    /// Tells it from every other paragraph, and from itself before an edit.
    pub serial: u64,
    pub start: usize,
    pub first_row: usize,
    pub layout: TextLayout,
    /// The width that it takes, and how many rows.
    measured: Option<(f64, usize)>,
    rows: Option<Vec<Row>>,
}

impl Paragraph {
    fn new(text: &str) -> Self {
        static SERIALS: AtomicU64 = AtomicU64::new(0);
        let (serial, layout) = (SERIALS.fetch_add(1, Ordering::Relaxed), TextLayout::new(text));
        Self { serial, start: 0, first_row: 0, layout, measured: None, rows: None }
    }
}

/// A row, and where it lies in the sheet.
#[derive(Clone, Copy)]
pub(crate) struct PlacedRow<'a> {
    pub row: &'a Row,
    /// Where its paragraph starts.
    pub base: usize,
}

impl PlacedRow<'_> {
    pub(crate) fn local(self, caret: Caret) -> Caret {
        Caret { offset: caret.offset.saturating_sub(self.base), ..caret }
    }

    pub(crate) fn global(self, caret: Caret) -> Caret {
        Caret { offset: caret.offset + self.base, ..caret }
    }

    pub(crate) fn start(self) -> Caret {
        Caret::before(self.base + self.row.bytes.start)
    }

    pub(crate) fn end(self) -> Caret {
        self.global(self.row.end)
    }
}

/// Rows are equally high, so a row's number is its place. Nothing is shaped until it is asked for.
pub(crate) struct Sheet {
    pub paragraphs: Vec<Paragraph>,
    pub style: TextStyle,
    /// These count the changes of the text, and of its style or width.
    pub revision: u64,
    pub fitting: u64,
    length: usize,
    wraps: bool,
    pub(super) room: f64,
    /// The width of the text, and the number of rows.
    arranged: Option<(f64, usize)>,
}

impl Sheet {
    pub(super) fn new() -> Self {
        let (paragraphs, style) = (vec![Paragraph::new("")], TextStyle::default());
        Self {
            paragraphs,
            style,
            revision: 0,
            fitting: 0,
            length: 0,
            wraps: false,
            room: f64::INFINITY,
            arranged: None,
        }
    }

    /// Keeps the paragraphs at either end that are unchanged.
    pub(super) fn set_text(&mut self, text: &str) {
        let ranges: Vec<_> = paragraphs(text).collect();
        let same =
            |(old, new): &(&Paragraph, &Range<usize>)| old.layout.text() == &text[(*new).clone()];
        let head = self.paragraphs.iter().zip(&ranges).take_while(same).count();
        let from_end = self.paragraphs[head..].iter().rev().zip(ranges[head..].iter().rev());
        let tail = from_end.take_while(same).count();
        let fresh = ranges[head..ranges.len() - tail].iter();
        let stale = head..self.paragraphs.len() - tail;
        self.paragraphs.splice(stale, fresh.map(|range| Paragraph::new(&text[range.clone()])));
        for (paragraph, range) in self.paragraphs.iter_mut().zip(ranges) {
            paragraph.start = range.start;
        }
        (self.length, self.arranged) = (text.len(), None);
        self.revision += 1;
    }

    pub(super) fn fit(&mut self, style: &TextStyle, room: f64, wraps: bool) {
        let style = TextStyle { max_lines: None, ..*style };
        let old = std::mem::replace(&mut self.style, style);
        if !(old.measures_like(&style)
            && (old.align, self.room, self.wraps) == (style.align, room, wraps))
        {
            self.paragraphs.iter_mut().for_each(|each| (each.measured, each.rows) = (None, None));
            (self.room, self.wraps, self.arranged) = (room, wraps, None);
            self.fitting += 1;
        }
    }

    pub(crate) fn needs_arranging(&self) -> bool {
        self.arranged.is_none()
    }

    /// The width of the text, and the number of rows.
    pub(crate) fn arrange(&mut self) -> (f64, usize) {
        let limit = if self.wraps { self.room } else { f64::INFINITY };
        *self.arranged.get_or_insert_with(|| {
            self.paragraphs.iter_mut().fold((0.0, 0), |(widest, rows), paragraph| {
                let measure = || paragraph.layout.width_and_lines(&self.style, limit);
                let (width, own_rows) = *paragraph.measured.get_or_insert_with(measure);
                paragraph.first_row = rows;
                (width.max(widest), rows + own_rows)
            })
        })
    }

    /// The width that rows are aligned in: the room, or more if they do not wrap.
    pub(crate) fn width(&mut self) -> f64 {
        match (self.wraps, self.room.is_finite()) {
            (true, true) => self.room,
            (false, true) => self.arrange().0.max(self.room),
            (_, false) => self.arrange().0,
        }
    }

    pub(crate) fn last_row(&mut self) -> usize {
        self.arrange().1 - 1
    }

    /// Where the paragraph after this one starts.
    pub(crate) fn end_of(&self, paragraph: usize) -> usize {
        self.paragraphs.get(paragraph + 1).map_or(self.length, |next| next.start)
    }

    pub(crate) fn paragraph_at(&self, offset: usize) -> usize {
        self.paragraphs.partition_point(|paragraph| paragraph.start <= offset) - 1
    }

    pub(crate) fn paragraph_of_row(&mut self, row: usize) -> usize {
        self.arrange();
        self.paragraphs.partition_point(|paragraph| paragraph.first_row <= row) - 1
    }

    pub(crate) fn rows_of(&mut self, paragraph: usize) -> &[Row] {
        let width = self.width();
        let Paragraph { rows, layout, .. } = &mut self.paragraphs[paragraph];
        rows.get_or_insert_with(|| layout.rows(&self.style, width))
    }

    pub(crate) fn row(&mut self, number: usize) -> PlacedRow<'_> {
        let index = self.paragraph_of_row(number);
        let Paragraph { start: base, first_row, .. } = self.paragraphs[index];
        let rows = self.rows_of(index);
        PlacedRow { row: &rows[(number - first_row).min(rows.len() - 1)], base }
    }

    /// The number of the row that is nearest to `y`.
    pub(crate) fn row_at(&mut self, y: f64) -> usize {
        ((y / self.style.leading()) as usize).min(self.last_row())
    }

    /// The number of the row that shows a caret.
    pub(crate) fn row_of(&mut self, caret: Caret) -> usize {
        self.arrange();
        let index = self.paragraph_at(caret.offset);
        let Paragraph { start, first_row, .. } = self.paragraphs[index];
        let local = Caret { offset: caret.offset - start, ..caret };
        let rows = self.rows_of(index);
        let holds = |row: &Row| local.offset < row.bytes.end || local == row.end;
        first_row + rows.iter().position(holds).unwrap_or(rows.len() - 1)
    }

    /// The line, of no width, that a caret stands on.
    pub(crate) fn caret_line(&mut self, caret: Caret) -> Rect {
        let (number, leading) = (self.row_of(caret), self.style.leading());
        let row = self.row(number);
        let (x, top) = (row.row.x(row.local(caret)), number as f64 * leading);
        Rect::new(x, top, x, top + leading)
    }

    pub(crate) fn caret_at(&mut self, point: Point) -> Caret {
        let number = self.row_at(point.y);
        let row = self.row(number);
        row.global(row.row.caret_at(point.x))
    }

    /// The start of the grapheme that is nearest to a point.
    pub(super) fn grapheme_at(&mut self, point: Point) -> usize {
        let number = self.row_at(point.y);
        let PlacedRow { row, base } = self.row(number);
        base + row.cell_at(point.x).map_or(row.bytes.start, |cell| cell.bytes.start)
    }

    /// One grapheme to the right or left on the screen, and on to the next row at a row's side.
    pub(super) fn step(&mut self, from: Caret, right: bool) -> Caret {
        let (number, last) = (self.row_of(from), self.last_row());
        let row = self.row(number);
        let slot = row.row.slot(row.local(from));
        let crossed = if right { Some(slot) } else { slot.checked_sub(1) };
        if let Some(cell) = crossed.and_then(|index| row.row.cells.get(index)) {
            return row.global(cell.edge(right));
        }
        let onwards = right != row.row.right_to_left;
        if number == if onwards { last } else { 0 } {
            return from;
        }
        let row = self.row(if onwards { number + 1 } else { number - 1 });
        let near_side = onwards == row.row.right_to_left;
        let cell = if near_side { row.row.cells.last() } else { row.row.cells.first() };
        cell.map_or(row.start(), |cell| row.global(cell.edge(near_side)))
    }
}
