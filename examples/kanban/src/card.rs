//! A card as it lies in its lane.

use fusion_wgpu::prelude::*;

use crate::model::{Card, Session, TAGS};

pub(crate) fn card(card: Prop<Card>, session: Session) -> impl View {
    let (id, this, colors) = (card.get().id, ViewRef::new(), palette());
    let (travel, feel) = (theme_mover(|movers| &movers.travel), Feel::of(this));
    let lift = move || feel.get().dragged;
    let title = move || match card.get().title.trim() {
        "" => "Untitled".to_owned(),
        title => title.to_owned(),
    };

    let tag = move || TAGS[card.get().tag];
    let chip = row((block().size(8).radius(4).background(move || tag().1), text(move || tag().0)));
    let notes = text(move || card.get().notes).visible(move || !card.get().notes.trim().is_empty());
    let away = Pose::new().scale(0.9).opacity(0.0);
    column((
        text(title).font_weight(FontWeight::Medium).color(move || colors().text),
        notes.font_size(13).max_lines(2),
        chip.align_items(Align::Center).gap(6).font_size(12).margin_top(4),
    ))
    .view_ref(this)
    .semantics(move || Semantics::new(Role::Button).label(title()))
    .on_click(move || session.opened.set(Some(id)))
    .on_key(move |event| {
        if event.key == Key::Delete {
            session.delete(id);
        }
    })
    .shrink(0)
    .gap(4)
    .padding(12)
    .radius(8)
    .clip(true)
    .color(move || colors().muted)
    .background(move || colors().panel)
    .border(1, move || colors().line.mix(colors().edge, feel.get().hovered))
    .shadow(move || {
        Shadow::new(colors().shadow, 3.0 + 21.0 * lift()).offset(0.0, 1.0 + 7.0 * lift())
    })
    .rotation(move || 0.03 * lift())
    .enter(away, theme_mover(|movers| &movers.enter))
    .exit(away, theme_mover(|movers| &movers.exit))
    // So it flies to another lane, grows into its dialog, and comes back from that.
    .shared(id, travel)
}
