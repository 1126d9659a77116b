//! The explorer's brand, and the small views that its pages share.

use fusion_wgpu::prelude::*;
use fusion_wgpu::ui::theming::Part;

use crate::entry::{Entry, Kind};

/// A dense theme in teal, whose collections run from edge to edge.
pub fn brand() -> Theme {
    let mut theme = Theme::system().with_accent(Color::hsl(178.0, 0.8, 0.36));
    theme.metrics.control_height = 28.0;
    theme.metrics.radius = 6.0;
    theme.metrics.font_size = 13.0;
    [Part::TABLE, Part::LIST].into_iter().fold(theme, |theme, part| {
        theme.restyle(part, |style, _, _| {
            style.border_width(0).radius(0).background(Color::TRANSPARENT)
        })
    })
}

pub(crate) fn muted<M>(words: impl IntoProp<String, M>) -> AnyView {
    text(words).color(theme_color(|colors| colors.muted)).tabular_figures(true).max_lines(1)
}

/// Returns an entry's icon and name.
pub(crate) fn entry_label(entry: Prop<Entry>) -> AnyView {
    let colors = palette();
    let look = move || {
        entry.with(|entry| match entry.kind {
            Kind::Folder => (Icon::Folder, colors().accent),
            Kind::Photo => (Icon::Image, colors().muted),
            Kind::Markdown => (Icon::BookOpen, colors().muted),
            Kind::File => (Icon::FileText, colors().muted),
            Kind::LinkLoop => (Icon::Repeat, colors().danger),
            Kind::Special | Kind::Unreadable(_) => (Icon::FileX, colors().danger),
        })
    };
    let symbol = icon(move || look().0).color(move || look().1);
    row((symbol, text(move || entry.get().name).max_lines(1)))
        .gap(8)
        .align_items(Align::Center)
        .min_width(0)
}

/// Fills a page with one sentence, such as the cause of a failure.
pub(crate) fn notice<M>(words: impl IntoProp<String, M>) -> AnyView {
    let words = text(words).name("notice").text_align(TextAlign::Center);
    column(words).grow(1).center().padding(24).color(theme_color(|colors| colors.muted))
}

/// Puts a page's content between a row of tools and a line of status.
pub(crate) fn page_of<M>(
    tools: impl Children,
    content: impl Children,
    status: impl IntoProp<String, M>,
) -> AnyView {
    column((
        row(tools).gap(8).padding(8).align_items(Align::Center),
        divider(),
        column(content).grow(1).basis(0).min_height(0),
        divider(),
        muted(status).name("status").padding_x(12).padding_y(5),
    ))
    .grow(1)
    .min_height(0)
}

pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
