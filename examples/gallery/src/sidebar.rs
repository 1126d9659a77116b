//! The list of pages, and the settings of the whole gallery.

use clap::ValueEnum;
use fusion_wgpu::prelude::*;

use crate::pages::Page;
use crate::parts::{by_width, muted, tile};

pub(crate) fn sidebar(page: Value<Page>) -> impl View {
    let brand = row((tile(22.0), text("Fusion").font_size(17).font_weight(FontWeight::Semibold)));
    let settings = column((toggle("Dark", dark_mode()), toggle("Reduce motion", reduced_motion())));
    let sections = Page::value_variants().chunk_by(|a, b| a.entry().section == b.entry().section);
    let links = column(sections.map(|pages| section(pages, page)))
        .semantics(Semantics::new(Role::TabList).label("Pages"))
        .on_key(move |event| turn(page, event));
    let content = column((
        brand.gap(10).align_items(Align::Center).padding_x(12).padding_y(6),
        scroll(links).name("links").hide_bars().grow(1).margin_x(-4).padding(4),
        settings.padding_x(12).shrink(0),
    ));
    row((content.grow(1).padding_x(by_width(12, 8)).padding_y(16), divider()))
        .name("sidebar")
        .width(by_width(216, 196))
}

/// The list is one stop for Tab, and the arrows go round it.
fn turn(page: Value<Page>, event: &KeyEvent) {
    let (all, at) = (Page::value_variants(), page.get() as usize);
    let next = match event.key {
        Key::ArrowDown => at + 1,
        Key::ArrowUp => at + all.len() - 1,
        Key::Home => 0,
        Key::End => all.len() - 1,
        _ => return,
    };
    event.consume();
    page.set(all[next % all.len()]);
}

fn section(pages: &'static [Page], current: Value<Page>) -> impl View {
    let title = muted(pages[0].entry().section).font_size(12).font_weight(FontWeight::Medium);
    let links = pages.iter().map(move |&page| link(page, current));
    column((title.padding_x(12).padding_top(12).padding_bottom(4), links))
}

fn link(page: Page, current: Value<Page>) -> impl View {
    let this = ViewRef::new();
    let colors = palette();
    let radius = theme_metric(|metrics| metrics.radius);
    let is_current = move || current.get() == page;
    Observer::on_change(is_current, move |is_current| {
        if is_current {
            this.focus();
        }
    });
    let marker = show(is_current, move || {
        block()
            .name("marker")
            .absolute(true)
            .inset(0)
            .radius(radius)
            .background(move || colors().accent.with_alpha(0.14))
            .shared_in_place("the sidebar's marker", theme_mover(|movers| &movers.travel))
            .passes_pointer(true)
    });
    let lit = Transition::new(move || f64::from(is_current()), theme_mover(|movers| &movers.color));
    row((marker, text(page.title()).color(move || colors().text.mix(colors().accent, lit.get()))))
        .view_ref(this)
        .focusable(true)
        .tab_stop(is_current)
        .on_click(move || current.set(page))
        .semantics(move || Semantics::new(Role::Tab).label(page.title()).checked(is_current()))
        .height(25)
        .padding_x(12)
        .align_items(Align::Center)
        .radius(radius)
        .hover_effect()
}
