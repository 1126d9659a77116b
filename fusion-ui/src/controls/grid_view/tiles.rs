//! Where a grid's tiles lie, and how the keys move among them.

use std::cell::Cell;
use std::hash::Hash;
use std::ops::Range;
use std::panic::Location;

use fusion_core::{Report, ReportKind, report};

use crate::controls::Selection;
use crate::controls::rows::Arrangement;
use crate::prelude::*;

/// The least side of a tile, in logical pixels, which bounds the number of built tiles.
const MIN_TILE_SIDE: f64 = 8.0;

/// Returns state that follows `size`, but reports and skips a size that no tile can have.
pub(super) fn checked_tile_size(size: Prop<Size>, site: &'static Location<'static>) -> Prop<Size> {
    let last_valid = Cell::new(Size::new(100.0, 100.0));
    let checked = move || {
        match size.get() {
            size if size.is_finite() && size.min_side() >= MIN_TILE_SIDE => last_valid.set(size),
            size => {
                let message =
                    format!("a tile must be at least {MIN_TILE_SIDE} pixels a side, not {size}");
                report(Report::new(ReportKind::InvalidValue, message, site));
            }
        }
        last_valid.get()
    };
    Computed::new(checked).into()
}

#[derive(Clone, Copy)]
pub(super) struct Tiles {
    pub scroller: Scroller,
    /// The box that is as tall as all the lines of tiles.
    pub content: ViewRef,
    /// The indices of the tiles in the viewport, and in one line on each side of it.
    pub near_viewport: Computed<Range<usize>>,
    count: Prop<usize>,
    size: Prop<Size>,
    columns: Computed<usize>,
}

impl Tiles {
    pub(super) fn new(count: Prop<usize>, size: Prop<Size>) -> Self {
        let scroller = Scroller::new();
        let columns =
            Computed::new(move || ((scroller.viewport().width / size.get().width) as usize).max(1));
        let near_viewport = Computed::new(move || {
            let height = size.get().height;
            let top = scroller.offset().y;
            let start_of =
                |line: f64| (line as usize).saturating_mul(columns.get()).min(count.get());
            start_of(top / height - 1.0)
                ..start_of((top + scroller.viewport().height) / height + 2.0)
        });
        let tiles = Self { scroller, content: ViewRef::new(), near_viewport, count, size, columns };
        tiles.keep_first_tile_in_sight();
        tiles
    }

    /// Keeps the same tiles at the top of the viewport when the number of columns or their height
    /// changes.
    fn keep_first_tile_in_sight(self) {
        // The tile is remembered until the user scrolls, so that a long resize does not drift.
        let mut first_tile = 0.0;
        let mut last_offset = 0.0;
        let mut last_shape = untrack(|| (self.columns.get(), self.size.get().height));
        Observer::on_change(
            move || (self.columns.get(), self.size.get().height),
            move |(columns, height)| {
                let (old_columns, old_height) =
                    std::mem::replace(&mut last_shape, (columns, height));
                let offset = self.scroller.offset().y;
                if offset != last_offset {
                    first_tile = (offset / old_height).round() * old_columns as f64;
                }
                if offset > 0.0 {
                    last_offset = (first_tile / columns as f64).floor() * height;
                    self.scroller.jump_to(Vec2::new(0.0, last_offset));
                }
            },
        );
    }

    pub(super) fn total_height(self) -> f64 {
        self.count.get().div_ceil(self.columns.get()) as f64 * self.size.get().height
    }

    fn top_of(self, index: usize) -> f64 {
        (index / self.columns.get()) as f64 * self.size.get().height
    }

    /// Puts a tile in the cell of its index.
    pub(super) fn place(self, tile: AnyView, index: Prop<usize>) -> AnyView {
        let share = move || 100.0 / self.columns.get() as f64;
        tile.absolute(true)
            .top(move || self.top_of(index.get()))
            .inset_start(move || percent((index.get() % self.columns.get()) as f64 * share()))
            .width(move || percent(share()))
            .height(move || self.size.get().height)
    }
}

impl<K: Clone + Hash + Eq + 'static> Arrangement<K> for Tiles {
    fn reveal(&self, index: usize, is_centred: bool) {
        let top = self.top_of(index);
        let height = self.size.get().height;
        match is_centred {
            true => self
                .scroller
                .jump_to(Vec2::new(0.0, top + (height - self.scroller.viewport().height) / 2.0)),
            false => self.scroller.reveal(Rect::new(0.0, top, 0.0, top + height)),
        }
    }

    fn handle_key(&self, event: &KeyEvent, selection: Selection<K>, tile_height: f64) {
        let Some(at) = selection.cursor_index() else { return selection.handle_key(event, 0) };
        let columns = self.columns.get();
        let last_line = (self.count.get() - 1) / columns;
        let page = (self.scroller.viewport().height / tile_height).max(1.0) as usize;
        let up = |lines: usize| at - columns * lines.min(at / columns);
        let down = |lines: usize| at + columns * lines.min(last_line - at / columns);
        let index = match event.key.mirrored_for(self.content.text_direction()) {
            Key::ArrowLeft => at.saturating_sub(1),
            Key::ArrowRight => at + 1,
            Key::ArrowUp => up(1),
            Key::ArrowDown => down(1),
            Key::PageUp => up(page),
            Key::PageDown => down(page),
            _ => return selection.handle_key(event, 0),
        };
        event.consume();
        selection.move_to(index, event.modifiers);
    }

    fn is_horizontal(&self) -> bool {
        true
    }
}
