//! The list of pages, and the settings of the whole gallery.

use clap::ValueEnum;
use fusion_wgpu::prelude::*;

use crate::pages::Page;
use crate::parts::{muted, tile};

const LINK_HEIGHT: f64 = 32.0;

pub(crate) fn sidebar(page: Value<Page>, dark: Value<bool>) -> impl View {
    let brand = row((tile(22.0), text("Fusion").font_size(17).font_weight(FontWeight::Semibold)));
    let settings = column((toggle("Dark", dark), toggle("Reduce motion", reduced_motion())));
    let sections = Page::value_variants().chunk_by(|a, b| a.section() == b.section());
    let links: Vec<_> = sections.map(|pages| section(pages, page)).collect();
    let content = column((
        brand.gap(10).align_items(Align::Center).padding_x(12).padding_y(6),
        column(links).gap(2).grow(1).semantics(Semantics::new(Role::TabList).label("Pages")),
        settings.padding_x(12),
    ));
    let divider = block().width(1).background(theme_color(|colors| colors.line));
    row((content.grow(1).padding_x(12).padding_y(16), divider)).width(216)
}

fn section(pages: &[Page], current: Value<Page>) -> impl Children + use<> {
    let title = muted(pages[0].section()).font_size(12).font_weight(FontWeight::Medium);
    let links: Vec<_> = pages.iter().map(|&page| link(page, current)).collect();
    (title.padding_x(12).padding_top(20).padding_bottom(6), links)
}

fn link(page: Page, current: Value<Page>) -> impl View {
    let (this, theme) = (ViewRef::new(), theme());
    let (feel, is_current) = (Feel::of(this), move || current.get() == page);
    let colors = move || theme.with(|theme| theme.colors);
    let marker = show(is_current, move || {
        let tint = block()
            .absolute(true)
            .inset(0)
            .radius(8)
            .background(move || colors().accent.with_alpha(0.14));
        tint.shared("the sidebar's marker", theme_mover(|movers| &movers.travel))
            .passes_pointer(true)
    });
    let title = text(page.title())
        .color(move || if is_current() { colors().accent } else { colors().text })
        .transition(theme_mover(|movers| &movers.color));
    row((marker, title))
        .view_ref(this)
        .focusable(true)
        .on_click(move || current.set(page))
        .semantics(move || Semantics::new(Role::Tab).label(page.title()).checked(is_current()))
        .height(LINK_HEIGHT)
        .padding_x(12)
        .align_items(Align::Center)
        .radius(8)
        .background(move || feel.get().tint(&colors()))
}
