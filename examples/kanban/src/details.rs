//! The dialog that a card grows into. All that is edited in it is one step of undo.

use fusion_wgpu::prelude::*;

use crate::model::{CardId, LANES, Session, TAGS};

pub(crate) fn details(id: CardId, session: Session) -> impl View {
    let Session { board, history, opened } = session;
    let card = Binding::new(
        move || board.with(|board| board.card(id).cloned().unwrap_or_default()),
        move |card| board.update(|board| board.replace(card)),
    );
    let lane = Binding::new(
        move || board.with(|board| board.lane_of(id).unwrap_or_default()),
        move |lane| board.update(|board| board.move_to(id, lane)),
    );
    let close = move || {
        history.commit();
        opened.set(None);
    };

    let buttons = row((
        button("Delete").icon(icon(Icon::Trash2)).on_click(move || session.delete(id)),
        button("Close").primary().on_click(close),
    ));
    let form = (
        text_input("Title", field!(card.title)).on_submit(close),
        text_area("Notes", field!(card.notes)).on_submit(close),
        segmented("Kind", field!(card.tag), TAGS.map(|(name, _)| name).into_iter().enumerate()),
        segmented("Lane", lane, LANES.into_iter().enumerate()),
        buttons.justify_content(Distribute::Between).margin_top(12),
    );
    modal("Edit the card", form)
        .on_dismiss(close)
        .name("details")
        .shared(id, theme_mover(|movers| &movers.travel))
}
