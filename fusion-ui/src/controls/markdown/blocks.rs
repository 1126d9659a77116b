//! The views of a Markdown document's blocks. Each follows its block, and is built anew only when
//! another kind of block takes its place.

use std::hash::Hash;
use std::mem::discriminant;

use super::ImageResolver;
use super::document::{Block, Inline, ListItem, Marker, Table, has_no_words};
use super::inlines::inline_views;
use crate::controls::symbols::Symbol;
use crate::prelude::*;
use crate::theming::{Part, PartState};

/// Builds a view for each item of a list. An item keeps its view while its place and its kind stay.
pub(super) fn each_in_place<T: Clone + PartialEq + 'static, K: Hash + Eq + 'static, C: Children>(
    items: impl Fn() -> Vec<T> + 'static,
    kind: impl Fn(&T) -> K + 'static,
    build: impl Fn(usize, Prop<T>) -> C + 'static,
) -> Fragment {
    each(
        move || Vec::from_iter(items().into_iter().enumerate()),
        move |(index, item): &(usize, T)| (*index, kind(item)),
        move |entry| build(entry.with(|it| it.0), (move || entry.get().1).into_prop()),
    )
}

/// Returns a closure that reads one part of a state whose variant is known.
macro_rules! part_of {
    ($state:expr, $pattern:pat => $part:expr) => {
        move || if let $pattern = $state.get() { $part } else { Default::default() }
    };
}

pub(super) use part_of;

pub(super) fn block_views(
    blocks: impl Fn() -> Vec<Block> + 'static,
    images: ImageResolver,
) -> Fragment {
    // Blocks nest, and a generic function could not call itself with a new closure at each level.
    boxed_block_views(Box::new(blocks), images)
}

fn boxed_block_views(blocks: Box<dyn Fn() -> Vec<Block>>, images: ImageResolver) -> Fragment {
    let kind = |block: &Block| match block {
        Block::Text { heading, .. } => (discriminant(block), *heading),
        _ => (discriminant(block), None),
    };
    each_in_place(blocks, kind, move |index, block| match block.get() {
        Block::Text { heading, .. } => {
            let view = inline_views(
                part_of!(block, Block::Text { content, .. } => content),
                heading,
                images,
            );
            match heading {
                Some(level) => as_heading(view, level, index == 0),
                None => view,
            }
        }
        Block::Quote(_) => {
            column(block_views(part_of!(block, Block::Quote(blocks) => blocks), images))
                .styled_as(Part::MARKDOWN_QUOTE, PartState::REST)
                .build(quote_bar)
        }
        Block::List(_) => list_view(part_of!(block, Block::List(items) => items), images),
        Block::Code(_) => {
            let code = text(part_of!(block, Block::Code(code) => code)).no_wrap(true);
            scroll(code.styled_as(Part::MARKDOWN_CODE_TEXT, PartState::REST))
                .horizontal()
                .styled_as(Part::MARKDOWN_CODE, PartState::REST)
                // Code reads from left to right in any language.
                .text_direction(TextDirection::LeftToRight)
                .any()
        }
        Block::Table(_) => table_view(part_of!(block, Block::Table(table) => table), images),
        Block::Rule => divider(),
    })
}

fn as_heading(view: AnyView, level: u8, is_first: bool) -> AnyView {
    let part = match level {
        1 => Part::MARKDOWN_TITLE,
        2 => Part::MARKDOWN_HEADING,
        _ => Part::MARKDOWN_SUBHEADING,
    };
    let view = view.styled_as(part, PartState::REST);
    if is_first { view.margin_top(0) } else { view }
}

fn quote_bar() -> AnyView {
    block()
        .absolute(true)
        .top(0)
        .bottom(0)
        .inset_start(0)
        .styled_as(Part::MARKDOWN_QUOTE_BAR, PartState::REST)
}

fn list_view(items: impl Fn() -> Vec<ListItem> + 'static, images: ImageResolver) -> AnyView {
    let items = items.cached();
    // Every marker is as wide as the last number, so that the items line up.
    let digits =
        Computed::new(move || match items.with(|items| items.last().map(|last| last.marker)) {
            Some(Marker::Number(last)) => last.to_string().len(),
            _ => 1,
        });
    let digit_width = theme_metric(|metrics| 0.65 * metrics.font_size);
    let item = move |index, item: Prop<ListItem>| {
        let marker = switch(move || item.with(|item| item.marker), marker_view);
        let marker = row(marker)
            .justify_content(Distribute::End)
            .align_items(Align::Start)
            .unselectable()
            .shrink(0)
            .min_width(move || (digits.get() + 1) as f64 * digit_width())
            .styled_as(Part::MARKDOWN_MARKER, PartState::REST);
        let content = column(block_views(move || item.get().blocks, images)).grow(1).min_width(0);
        row((marker, content.styled_as(Part::MARKDOWN_LIST, PartState::REST)))
            .semantics(Semantics::new(Role::ListItem).index(index))
    };
    column(each_in_place(move || items.get(), |_| (), item))
        .styled_as(Part::MARKDOWN_LIST, PartState::REST)
        .semantics(move || Semantics::new(Role::List).item_count(items.with(Vec::len)))
}

fn marker_view(marker: Marker) -> AnyView {
    match marker {
        Marker::Bullet => text("•"),
        Marker::Number(number) => text(format!("{number}.")).tabular_figures(true),
        Marker::Task { is_done } => {
            let state = PartState::REST.selected(is_done);
            let label = if is_done { "Done" } else { "To do" };
            let tick = column(widget(Symbol::CHECK).styled_as(Part::CHECKBOX_MARK, state))
                .center()
                .styled_as(Part::CHECKBOX_BOX, state);
            // An empty text gives the row the height of a line, in which the box is centred.
            row((tick, text("")))
                .align_items(Align::Center)
                .semantics(Semantics::new(Role::Image).label(label))
        }
    }
}

fn table_view(table: impl Fn() -> Table + 'static, images: ImageResolver) -> AnyView {
    let table = table.cached();
    let count = Computed::new(move || table.with(|table| table.columns.len().max(1)));
    let cell = move |index: usize, content: Prop<Vec<Inline>>| {
        let align = move || {
            table.with(|table| table.columns.get(index % count.get()).copied().unwrap_or_default())
        };
        // A cell with no words keeps a text, and so its place when the table is copied.
        let is_wordless = move || content.with(|all| has_no_words(all));
        let placeholder = show(is_wordless, || text("").absolute(true));
        inline_views(move || content.get(), None, images)
            .build(|| placeholder)
            .text_align(align)
            .styled_as(Part::MARKDOWN_CELL, move || PartState::REST.selected(index < count.get()))
            .semantics(move || Semantics::new(Role::Cell).index(index % count.get()))
    };
    let cells = grid(each_in_place(move || table.get().cells, |_| (), cell))
        .columns(move || vec![Track::AUTO; count.get()])
        .semantics(Semantics::new(Role::Table));
    // Cells wrap first, and the table scrolls only when its longest words do not fit.
    // A parent that fits its content takes its width from the cells, so new cells begin unlimited.
    let (room, is_limited) = (Value::new(0.0), Value::new(false));
    Observer::on_change(table, move |_| is_limited.set(false));
    let limit = move || if is_limited.get() { Length::Pixels(room.get()) } else { Length::Auto };
    scroll(cells.max_width(limit).min_width(Length::Auto).on_layout(move |_| is_limited.set(true)))
        .horizontal()
        .on_layout(move |event| {
            room.set(event.rect.width());
            is_limited.set(true);
        })
        .any()
}
