//! The default styles of a Markdown document.

use crate::style::{Font, FontWeight};
use crate::theme::{Part, PartStyle, Theme};

impl PartStyle {
    fn markdown_heading(self, theme: &Theme, size: f64) -> Self {
        self.font_size(theme.font_size(size))
            .font_weight(FontWeight::Semibold)
            .margin_top(theme.space(2.0))
    }
}

impl Part {
    /// A Markdown document, whose gap lies between its blocks.
    pub const MARKDOWN: Self = Self::new("MARKDOWN", |style, theme, _| style.gap(theme.space(3.0)));

    /// A heading of the first level.
    pub const MARKDOWN_TITLE: Self =
        Self::new("MARKDOWN_TITLE", |style, theme, _| style.markdown_heading(theme, 24.0));

    /// A heading of the second level.
    pub const MARKDOWN_HEADING: Self =
        Self::new("MARKDOWN_HEADING", |style, theme, _| style.markdown_heading(theme, 18.0));

    /// A heading of any deeper level.
    pub const MARKDOWN_SUBHEADING: Self =
        Self::new("MARKDOWN_SUBHEADING", |style, theme, _| style.markdown_heading(theme, 15.0));

    /// A block quote.
    pub const MARKDOWN_QUOTE: Self = Self::new("MARKDOWN_QUOTE", |style, theme, _| {
        style.gap(theme.space(2.0)).padding_start(theme.space(4.0)).color(theme.colors.muted)
    });

    /// The bar at the start of a block quote.
    pub const MARKDOWN_QUOTE_BAR: Self = Self::new("MARKDOWN_QUOTE_BAR", |style, theme, _| {
        style
            .width(theme.space(0.75))
            .radius(theme.pill_radius())
            .background(theme.colors.text.fade(0.18))
    });

    /// A list, and the content of each of its items.
    pub const MARKDOWN_LIST: Self =
        Self::new("MARKDOWN_LIST", |style, theme, _| style.gap(theme.space(1.0)));

    /// The bullet, the number or the box before a list's item.
    pub const MARKDOWN_MARKER: Self = Self::new("MARKDOWN_MARKER", |style, theme, _| {
        style.margin_end(theme.space(2.0)).color(theme.colors.muted)
    });

    /// The box of a block of code.
    pub const MARKDOWN_CODE: Self = Self::new("MARKDOWN_CODE", |style, theme, _| {
        style.background(theme.colors.text.fade(0.05)).radius(theme.metrics.radius)
    });

    /// The text of a block of code.
    pub const MARKDOWN_CODE_TEXT: Self = Self::new("MARKDOWN_CODE_TEXT", |style, theme, _| {
        style.padding(theme.space(3.0)).font(Font::MONOSPACE).font_size(theme.font_size(13.0))
    });

    /// A table's cell, which is selected if it is a header.
    pub const MARKDOWN_CELL: Self = Self::new("MARKDOWN_CELL", |style, theme, state| {
        let style = style
            .padding_x(theme.space(3.0))
            .padding_y(theme.space(1.5))
            .border_bottom(theme.metrics.border_width, theme.colors.line);
        if state.selected { style.font_weight(FontWeight::Semibold) } else { style }
    });
}
