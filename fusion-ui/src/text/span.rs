//! Spans: pieces of text that have their own style.

use std::ops::Range;

use fusion_animate::Color;
use fusion_core::Convert;

use super::MAX_TEXT_BYTES;
use crate::style::{Font, FontWeight, TextOverrides};

/// A piece of [rich text](crate::rich_text) with its own style. [`span`] creates one.
#[doc(alias = "TextSpan")]
#[derive(Clone, PartialEq, Debug)]
#[must_use]
pub struct Span {
    text: String,
    style: SpanStyle,
}

#[derive(Clone, PartialEq, Debug, Default)]
pub(crate) struct SpanStyle {
    pub text: TextOverrides,
    pub background: Option<Color>,
    pub is_struck: bool,
    pub link: Option<String>,
}

/// Creates a piece of [rich text](crate::rich_text). The span inherits every style that is not set
/// on it.
///
/// ```
/// # use fusion_ui::prelude::*;
/// # fusion_ui::testing::Harness::new(100.0, 100.0, || {
/// rich_text([span("Do "), span("not").italic(), span(" open")])
/// # });
/// ```
pub fn span(text: impl Into<String>) -> Span {
    Span { text: text.into(), style: SpanStyle::default() }
}

impl Span {
    /// Sets the span's font weight.
    pub fn weight(mut self, weight: FontWeight) -> Self {
        self.style.text.weight = Some(weight);
        self
    }

    /// Makes the span italic.
    pub fn italic(mut self) -> Self {
        self.style.text.italic = Some(true);
        self
    }

    /// Underlines the span.
    pub fn underline(mut self) -> Self {
        self.style.text.underline = Some(true);
        self
    }

    /// Sets the span's colour. A colour that is not finite leaves the inherited one in place.
    pub fn color(mut self, color: Color) -> Self {
        self.style.text.color = Some(color).filter(|color| color.is_finite());
        self
    }

    /// Fills the box behind the span, as for a search hit. A colour that is not finite fills nothing.
    #[doc(alias("highlight", "mark"))]
    pub fn background(mut self, color: Color) -> Self {
        self.style.background = Some(color).filter(|color| color.is_finite());
        self
    }

    /// Draws a line through the span.
    #[doc(alias = "line-through")]
    pub fn strikethrough(mut self) -> Self {
        self.style.is_struck = true;
        self
    }

    /// Sets the span's font size, in logical pixels. A larger span makes its line taller, unless the
    /// text has a `line_height`. A size that is not positive leaves the inherited one in place.
    pub fn size(mut self, pixels: impl Convert<f64>) -> Self {
        self.style.text.set_size(Some(pixels.convert()).filter(|&size| size > 0.0));
        self
    }

    /// Makes the span a link, which the pointer, Tab and a screen reader reach. Opening it calls the
    /// nearest [`on_link`](crate::EventModifiers::on_link) with `target`. Neighbouring spans with one
    /// target are one link.
    #[doc(alias("href", "on_click"))]
    pub fn link(mut self, target: impl Into<String>) -> Self {
        self.style.link = Some(target.into());
        self
    }

    /// Sets the span's typeface.
    pub fn font(mut self, font: Font) -> Self {
        self.style.text.font = Some(font);
        self
    }

    /// Sets the span's typeface to [`Font::MONOSPACE`].
    pub fn monospace(self) -> Self {
        self.font(Font::MONOSPACE)
    }
}

/// A string and, for rich text, the styles of its spans.
#[derive(Clone, PartialEq, Debug, Default)]
pub(crate) struct TextContent {
    pub text: String,
    pub spans: Vec<(Range<usize>, SpanStyle)>,
}

impl TextContent {
    pub(crate) fn from_spans(spans: impl IntoIterator<Item = Span>) -> Self {
        let mut content = Self::default();
        for Span { text, style } in spans.into_iter().filter(|span| !span.text.is_empty()) {
            let start = content.text.len();
            content.text += &text;
            content.spans.push((start..content.text.len(), style));
        }
        content
    }

    /// Returns the index of the span that contains the byte at `offset`.
    pub(super) fn span_at(&self, offset: usize) -> usize {
        self.spans.partition_point(|(range, _)| range.end <= offset)
    }

    /// Returns as much of the text as is shown.
    pub(crate) fn shown_text(&self) -> &str {
        &self.text[..self.text.floor_char_boundary(MAX_TEXT_BYTES)]
    }

    pub(crate) fn has_links(&self) -> bool {
        self.spans.iter().any(|(_, own)| own.link.is_some())
    }

    pub(super) fn has_sizes(&self) -> bool {
        self.spans.iter().any(|(_, own)| own.text.size.is_some())
    }
}
