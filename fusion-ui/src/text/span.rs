//! Pieces of text with a style of their own.

use std::ops::Range;

use fusion_animate::Color;

use crate::style::{Font, FontWeight, TextOverrides, TextStyle};

/// A piece of [rich text](crate::rich_text): see [`span`].
#[derive(Clone, PartialEq, Debug)]
#[must_use]
pub struct Span {
    text: String,
    style: TextOverrides,
}

/// A piece of [rich text](crate::rich_text), in the inherited style but for what it is told.
///
/// ```
/// # use fusion_ui::prelude::*;
/// # fusion_ui::testing::Harness::new(100.0, 100.0, || {
/// rich_text([span("Do "), span("not").italic(), span(" open")])
/// # });
/// ```
pub fn span(text: impl Into<String>) -> Span {
    Span { text: text.into(), style: TextOverrides::default() }
}

impl Span {
    /// Sets how heavy its letters are.
    pub fn weight(mut self, weight: FontWeight) -> Self {
        self.style.weight = Some(weight);
        self
    }

    /// Slants it.
    pub fn italic(mut self) -> Self {
        self.style.italic = Some(true);
        self
    }

    /// Draws a line under it.
    pub fn underline(mut self) -> Self {
        self.style.underline = Some(true);
        self
    }

    /// Sets its colour.
    pub fn color(mut self, color: Color) -> Self {
        self.style.color = Some(color).filter(|color| color.is_finite());
        self
    }

    /// Sets its typeface.
    pub fn font(mut self, font: Font) -> Self {
        self.style.font = Some(font);
        self
    }

    /// Sets it in [`Font::MONOSPACE`].
    pub fn monospace(self) -> Self {
        self.font(Font::MONOSPACE)
    }
}

/// A string, and the styles of its parts if it is rich.
#[derive(Clone, PartialEq, Debug, Default)]
pub(crate) struct Content {
    pub text: String,
    pub(super) spans: Vec<(Range<usize>, TextOverrides)>,
}

impl Content {
    pub(super) fn rich(spans: impl IntoIterator<Item = Span>) -> Self {
        let mut content = Self::default();
        for Span { text, style } in spans.into_iter().filter(|span| !span.text.is_empty()) {
            let start = content.text.len();
            content.text += &text;
            content.spans.push((start..content.text.len(), style));
        }
        content
    }

    /// The index of the span that holds a byte.
    pub(super) fn span_at(&self, offset: usize) -> usize {
        self.spans.partition_point(|(range, _)| range.end <= offset)
    }

    pub(super) fn style_of(&self, span: usize, inherited: &TextStyle) -> TextStyle {
        self.spans.get(span).map_or(*inherited, |(_, own)| own.over(inherited))
    }

    /// Whether both come to the same glyphs, whatever their colours and underlines.
    pub(super) fn shapes_like(&self, other: &Self) -> bool {
        let shaping = |(range, style): &(Range<usize>, TextOverrides)| {
            (range.clone(), TextOverrides { color: None, underline: None, ..*style })
        };
        self.text == other.text
            && self.spans.iter().map(shaping).eq(other.spans.iter().map(shaping))
    }
}
