//! The `text` and `rich_text` views.

mod links;

use std::any::Any;
use std::ops::Range;
use std::panic::Location;

use fusion_animate::{Color, Size};
use fusion_core::__private::Source;
use fusion_core::{IntoProp, Report, ReportKind, report};

use super::custom::{Affects, widget};
use crate::semantics::{Role, Semantics};
use crate::style::TextStyle;
use crate::text::{MAX_TEXT_BYTES, Span, TextContent, TextLayout};
use crate::tree::{CallSite, Node};
use crate::view::{AnyView, View};
use crate::widget::{Painter, Room, Widget};

#[derive(Default)]
pub(super) struct TextWidget {
    pub layout: TextLayout,
    /// The bytes that a selection area has selected, and the colour behind them.
    pub highlight: Option<Box<(Range<usize>, Color)>>,
}

impl TextWidget {
    pub(super) fn of(node: &Node) -> Option<&Self> {
        (node.widget.as_deref()? as &dyn Any).downcast_ref()
    }

    /// Returns a node's text, with the style and the width that it is painted in.
    pub(super) fn laid_out_in(node: &mut Node) -> Option<(&mut Self, TextStyle, f64)> {
        let (style, width) = (*node.inherited.text, node.widget_box().width());
        Some(((node.widget.as_deref_mut()? as &mut dyn Any).downcast_mut()?, style, width))
    }
}

impl Widget for TextWidget {
    fn measure(&mut self, room: &Room) -> Size {
        match room.needs_height {
            true => self.layout.measure(&room.text_style, room.max.width),
            false => Size::new(self.layout.width(&room.text_style, room.max.width), 0.0),
        }
    }

    fn baseline(&self, style: &TextStyle) -> Option<f64> {
        Some(TextLayout::baseline(style))
    }

    fn paint(&mut self, painter: &mut Painter<'_>) {
        let style = painter.text_style();
        if let Some((bytes, color)) = self.highlight.as_deref().cloned() {
            for rect in self.layout.range_rects(&style, painter.size().width, bytes) {
                painter.fill(rect, 0, color);
            }
        }
        painter.text(&mut self.layout, &style, painter.size().to_rect());
    }

    fn describe(&self) -> Option<Semantics> {
        Some(Semantics::new(Role::Text).value(self.layout.text()))
    }
}

/// Shows text in the inherited style, wrapped where it does not fit.
///
/// A text longer than 1 MiB is truncated, and that is reported.
///
/// ```
/// # use fusion_ui::prelude::*;
/// # fusion_ui::testing::Harness::new(100.0, 100.0, || {
/// let count = Value::new(3);
/// text(move || format!("{} unread", count.get())).font_weight(FontWeight::Medium)
/// # });
/// ```
#[doc(alias("label", "paragraph"))]
#[track_caller]
pub fn text<M>(content: impl IntoProp<String, M>) -> AnyView {
    let plain = |text| TextContent { text, spans: Vec::new() };
    match content.into_source() {
        Source::Constant(text) => constant_text(plain(text)),
        Source::Reactive(read) => reactive_text(move || plain(read())),
    }
}

/// Shows text like [`text`], made of spans that each have their own style.
///
/// ```
/// # use fusion_ui::prelude::*;
/// # fusion_ui::testing::Harness::new(100.0, 100.0, || {
/// rich_text([span("Run "), span("cargo test").monospace(), span(" first.").italic()])
/// # });
/// ```
#[doc(alias("attributed_string", "styled_text"))]
#[track_caller]
pub fn rich_text<M>(spans: impl IntoProp<Vec<Span>, M>) -> AnyView {
    match spans.into_source() {
        Source::Constant(spans) => match TextContent::from_spans(spans) {
            content if content.has_links() => links::text_with_links(move || content.clone()),
            content => constant_text(content),
        },
        Source::Reactive(read) => links::text_with_links(move || TextContent::from_spans(read())),
    }
}

#[track_caller]
fn constant_text(content: TextContent) -> AnyView {
    report_if_too_long(&content.text, Location::caller());
    let mut text = TextWidget::default();
    text.layout.content = content;
    widget(text).any()
}

#[track_caller]
fn reactive_text(read: impl Fn() -> TextContent + 'static) -> AnyView {
    let site = Location::caller();
    let checked = move || {
        let content = read();
        report_if_too_long(&content.text, site);
        content
    };
    widget(TextWidget::default())
        .bind(checked, Affects::Layout, |old, new| old.layout.set_content(new))
        .any()
}

/// Reports an error if a text is too long to be shown whole.
pub(super) fn report_if_too_long(text: &str, site: CallSite) {
    if text.len() > MAX_TEXT_BYTES {
        let message =
            format!("only {MAX_TEXT_BYTES} of this text's {} bytes are shown", text.len());
        report(Report::new(ReportKind::Limit, message, site));
    }
}
