//! A lane: its cards, and a field that adds one.

use fusion_wgpu::prelude::*;

use crate::card::card;
use crate::model::{Card, CardId, LANES, Session};

pub(crate) fn lane(index: usize, session: Session, group: ReorderGroup<Card, CardId>) -> impl View {
    let Session { board, history, .. } = session;
    let (cards, title) = (field!(board.lanes[index]), LANES[index]);
    let (target, colors) = (ViewRef::new(), palette());

    let count = text(move || cards.with(Vec::len).to_string()).color(move || colors().muted);
    let header = row((text(title).font_weight(FontWeight::Semibold), count)).gap(8);
    let list = group.column(cards, move |item| card(item, session));
    let list = list.name(format!("{title} cards")).view_ref(target).gap(8).padding(8).grow(1);

    let draft = Value::new(String::new());
    let add = move || {
        if !draft.get().trim().is_empty() {
            history.edit(|board| _ = board.add(index, draft.get().trim()));
        }
        draft.set(String::new());
    };
    let entry = text_input(format!("Add to {title}"), draft).hide_label().placeholder("Add a card");

    column((
        header.padding(16).padding_bottom(4),
        scroll(list).grow(1),
        entry.on_submit(add).margin(8),
    ))
    .semantics(Semantics::new(Role::Group).label(title))
    .grow(1)
    .basis(0)
    .min_width(220)
    .radius(12)
    .background(move || colors().sunken)
    .border(1, move || if target.status().drop_target { colors().accent } else { colors().line })
    .transition(theme_mover(|movers| &movers.color))
}
