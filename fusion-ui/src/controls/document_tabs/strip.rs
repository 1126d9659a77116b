//! The row of document tabs, with the menu of those that overflow.

use std::hash::Hash;
use std::rc::Rc;

use super::TabModel;
use crate::controls::choices::index_for_key;
use crate::controls::menu_each;
use crate::controls::surface::OVERLAY_ENTER_POSE;
use crate::controls::symbols::Symbol;
use crate::prelude::*;
use crate::theming::{Part, PartState};

pub(super) fn tab_strip<T: Clone + PartialEq + 'static, K: Clone + Hash + Eq + 'static>(
    model: &Rc<TabModel<T, K>>,
) -> AnyView {
    let TabModel { label, documents, current_tab, strip, .. } = **model;
    let scroller = Scroller::new();
    let key = model.key.clone();
    let for_tabs = model.clone();
    let tabs = reorderable(
        documents,
        move |document| key(document),
        move |document| build_tab(&for_tabs, document),
    );
    let tabs = row(tabs)
        .view_ref(strip)
        .skip_first_entrances()
        .semantics(move || {
            Semantics::new(Role::TabList).label(label.get()).item_count(documents.with(Vec::len))
        })
        .on_wheel(move |event| {
            // Most wheels turn only vertically.
            if event.delta.x == 0.0 && !event.modifiers.shift && scroller.max_offset().x > 0.0 {
                event.consume();
                scroller.jump_to(scroller.offset() + Vec2::new(event.delta.y, 0.0));
            }
        });
    // The menu button narrows the viewport as it appears, so the tab is revealed again then.
    let overflows = Computed::new(move || scroller.max_offset().x > 0.0);
    Observer::new(move || {
        overflows.get();
        if let Some(tab) = current_tab.get() {
            tab.scroll_into_view();
        }
    });
    let for_menu = model.clone();
    row((
        divider().absolute(true).left(0).right(0).bottom(0),
        scroll(tabs).horizontal().hide_bars().scroller(scroller).focusable(false).grow(1).basis(0),
        show(overflows, move || overflow_menu(&for_menu)),
    ))
    .align_items(Align::Center)
    .shrink(0)
    .styled_as(Part::DOCUMENT_TAB_BAR, PartState::REST)
}

fn overflow_menu<T: Clone + PartialEq + 'static, K: Clone + Hash + Eq + 'static>(
    model: &Rc<TabModel<T, K>>,
) -> Button {
    let TabModel { documents, selection, current_tab, .. } = **model;
    let key = model.key.clone();
    let model = model.clone();
    let item = move |document: Prop<T>| {
        let key = Value::new(document.with(&*model.key));
        let title = model.title.clone();
        menu_item(move || document.with(&*title))
            .checked(move || selection.is_selected(&key.get()))
            .on_click(move || {
                if let Some(tab) = current_tab.get() {
                    tab.scroll_into_view();
                }
                selection.click(key.get(), KeyModifiers::default());
            })
    };
    menu_button("All tabs", [menu_each(documents, move |document| key(document), item)])
        .icon(Symbol::CHEVRON_DOWN.view())
        .hide_label()
        .quiet()
}

fn build_tab<T: Clone + PartialEq + 'static, K: Clone + Hash + Eq + 'static>(
    model: &Rc<TabModel<T, K>>,
    document: Prop<T>,
) -> AnyView {
    let TabModel { selection, documents, current, .. } = **model;
    let this = ViewRef::new();
    let key = Value::new(document.with(&*model.key));
    let is_current = model.track_current(document, this, model.current_tab);
    let index = Computed::new(move || key.with(|key| selection.index_of(key)));
    let [for_title, for_dot, for_close] = [(); 3].map(|()| model.clone());
    let title = Computed::new(move || document.with(&*for_title.title));
    let is_modified =
        Computed::new(move || for_dot.is_modified.as_ref().is_some_and(|it| document.with(&**it)));
    let close: Value<Rc<dyn Fn()>> = Value::new(Rc::new(move || for_close.close(document.get())));
    let close = move || close.get()();
    let select = move || selection.click(key.get(), KeyModifiers::default());
    let state = move || PartState::from(this.status()).selected(is_current.get());

    let marker = block()
        .absolute(true)
        .left(0)
        .right(0)
        .bottom(0)
        .visible(is_current)
        .styled_as(Part::TAB_MARKER, state);
    let button = close_button(this, is_current, is_modified)
        .name(move || format!("Close {}", title.get()))
        .on_click(close);
    let tab = row((text(title).max_lines(1).grow(1).min_width(0), button, marker))
        .view_ref(this)
        .align_items(Align::Center)
        .shrink(0)
        .hide_focus_ring()
        .tab_stop(move || {
            is_current.get() || (current.with(Option::is_none) && index.get() == Some(0))
        })
        .on_click(select)
        .on_pointer(move |event| {
            let is_middle_release =
                event.phase == PointerPhase::Up && event.button == Some(PointerButton::Middle);
            if is_middle_release && event.size.to_rect().contains(event.position) {
                close();
            }
        })
        .on_key(move |event| match event.key {
            Key::Delete if event.modifiers.is_plain() => {
                event.consume();
                if !event.repeat {
                    close();
                }
            }
            _ => {
                if let Some(next) = index_for_key(
                    event,
                    this.text_direction(),
                    index.get(),
                    documents.with(Vec::len),
                ) {
                    event.consume();
                    selection.move_to(next, KeyModifiers::default());
                }
            }
        })
        .semantics(move || {
            let mut semantics =
                Semantics::new(Role::Tab).label(title.get()).checked(is_current.get());
            semantics.index = index.get();
            semantics.description = is_modified.get().then(|| "modified".into());
            semantics
        })
        .styled_as(Part::DOCUMENT_TAB, state)
        .enter(Pose::new(), theme_mover(|movers| &movers.enter))
        .exit(Pose::new().opacity(0.0), theme_mover(|movers| &movers.exit))
        // A tab shows only while its gliding neighbour is nearly out of its place.
        .opacity(move || this.presence().powi(4).max(OVERLAY_ENTER_POSE.opacity))
        .animate_layout(theme_mover(|movers| &movers.enter));
    match &model.menu {
        Some(build) => tab.context_menu(move || format!("{} menu", title.get()), [build(document)]),
        None => tab,
    }
}

/// Builds a tab's cross, which shows on the current or the hovered tab. A modified document shows a
/// dot in its place until the tab is hovered.
fn close_button(tab: ViewRef, is_current: Computed<bool>, is_modified: Computed<bool>) -> AnyView {
    let this = ViewRef::new();
    let shows_dot = move || is_modified.get() && !tab.status().hovered;
    let shows_cross = move || !shows_dot() && (is_current.get() || tab.status().hovered);
    let dot = block()
        .absolute(true)
        .styled_as(Part::DOCUMENT_TAB_DOT, move || PartState::REST.selected(shows_dot()));
    let cross = Symbol::CROSS
        .view()
        .opacity(move || f64::from(shows_cross()))
        .transition(theme_mover(|movers| &movers.color));
    column((cross, dot))
        .view_ref(this)
        .center()
        .keeps_focus(true)
        .styled_as(Part::DOCUMENT_TAB_CLOSE, move || PartState::from(this.status()))
}
