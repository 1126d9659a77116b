//! A board whose cards are dragged between lanes and open into a dialog, with undo for all of it.

mod card;
mod details;
mod lane;
mod model;

use fusion_wgpu::prelude::*;

use crate::details::details;
use crate::lane::lane;
use crate::model::{Board, Card, LANES, Session};

/// The size that its window opens at.
pub const SIZE: Size = Size::new(900.0, 560.0);

/// The whole app.
pub fn app() -> impl View {
    let board = Value::new(Board::sample());
    let session = Session { board, history: History::new(board), opened: Value::new(None) };
    let Session { history, opened, .. } = session;
    let group = ReorderGroup::new(|card: &Card| card.id).on_commit(move || history.commit());

    let (undo, redo) = (move || history.undo(), move || history.redo());
    let tool = |label, symbol: Icon| button(label).icon(icon(symbol)).quiet();
    let header = row((
        text("Launch").font_size(24).font_weight(FontWeight::Semibold).grow(1),
        tool("Undo", Icon::Undo2)
            .enabled(move || history.can_undo())
            .on_click(undo)
            .shortcut("Mod+Z", undo),
        tool("Redo", Icon::Redo2)
            .enabled(move || history.can_redo())
            .on_click(redo)
            .shortcut("Mod+Shift+Z", redo),
    ));
    let lanes = row((0..LANES.len()).map(|index| lane(index, session, group)));
    column((
        header.gap(4).padding(24).padding_bottom(16),
        scroll(lanes.gap(16).grow(1).min_height(0)).horizontal().grow(1).padding(24).padding_top(0),
        show_some(opened, move |id| details(id.get(), session)),
    ))
}
