//! The default styles of a window's own title bar.

use crate::theme::{Emphasis, Part};

impl Part {
    /// A [`title_bar`](crate::controls::title_bar), which is selected while its window has the focus.
    pub const TITLE_BAR: Self = Self::new("TITLE_BAR", |style, theme, state| {
        style
            .height(theme.metrics.control_height + theme.space(2.0))
            .background(theme.colors.panel)
            .color(if state.selected { theme.colors.text } else { theme.colors.muted })
    });

    /// The row of a title bar's children.
    pub const TITLE_BAR_CONTENT: Self = Self::new("TITLE_BAR_CONTENT", |style, theme, _| {
        style.gap(theme.space(2.0)).padding_x(theme.space(3.0))
    });

    /// One of the [`window_buttons`](crate::controls::window_buttons). The one that closes has
    /// [`Emphasis::Danger`].
    pub const WINDOW_BUTTON: Self = Self::new("WINDOW_BUTTON", |style, theme, state| {
        let style = style
            .width(theme.metrics.control_height + theme.space(3.0))
            .min_height(theme.metrics.control_height);
        match state.emphasis {
            Emphasis::Danger if state.hovered => {
                style.face(theme.colors.danger, theme, state).color(theme.colors.on_accent)
            }
            _ => style.shaded_by_pointer(theme, state),
        }
    });
}
