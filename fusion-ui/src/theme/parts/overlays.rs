//! The default styles of menus, popovers, tooltips, dialogs, sheets and toasts.

use fusion_animate::{Color, Mover};

use super::{enabled_opacity, shown_if};
use crate::style::{FontWeight, Radii, Side};
use crate::theme::{Part, PartState, PartStyle};

impl PartStyle {
    /// Sets the size along a sheet's free edge, and across it.
    fn size_along_edge(self, along: f64, across: f64, state: PartState) -> Self {
        match state.side {
            Some(Side::Left | Side::Right) => self.width(across).height(along),
            _ => self.width(along).height(across),
        }
    }
}

impl Part {
    /// The panel of a menu, a submenu or a dropdown's list.
    pub const MENU: Self = Self::new("MENU", |style, theme, _| {
        style
            .raised_panel(theme)
            .radius(1.25 * theme.metrics.radius)
            .min_width(5.0 * theme.metrics.control_height)
    });

    /// The scroll view inside a menu's panel.
    pub const MENU_SCROLL: Self = Self::new("MENU_SCROLL", |style, theme, _| {
        style.padding(theme.space(1.0)).max_height(10.625 * theme.metrics.control_height)
    });

    /// One line of a menu, which is selected while it is highlighted.
    pub const MENU_ITEM: Self = Self::new("MENU_ITEM", |style, theme, state| {
        style
            .gap(theme.space(2.0))
            .min_height(theme.metrics.control_height - theme.space(0.5))
            .padding_x(theme.space(2.0))
            .radius(0.75 * theme.metrics.radius)
            .background(shown_if(state.selected, theme.colors.accent.fade(0.14)))
            .opacity(enabled_opacity(state))
            .transition(Mover::instant())
    });

    /// The tick of a menu's line, which is selected while the line is checked.
    pub const MENU_TICK: Self = Self::new("MENU_TICK", |style, theme, state| {
        style
            .size(theme.metrics.indicator_size)
            .color(shown_if(state.selected, theme.colors.accent))
            .transition(Mover::instant())
    });

    /// The shortcut at the end of a menu's line, which is selected while the line is highlighted.
    pub const MENU_HINT: Self = Self::new("MENU_HINT", |style, theme, _| {
        style.margin_start(theme.space(6.0)).color(theme.colors.muted).transition(Mover::instant())
    });

    /// The line between two groups of a menu.
    pub const MENU_DIVIDER: Self = Self::new("MENU_DIVIDER", |_, theme, state| {
        theme.style_of(Self::DIVIDER, state).margin_y(theme.space(1.0))
    });

    /// The note in a list of choices that has none to show.
    pub const MENU_NOTE: Self = Self::new("MENU_NOTE", |style, theme, _| {
        style.padding_x(theme.space(3.0)).padding_y(theme.space(2.25)).color(theme.colors.muted)
    });

    /// A [`menu_bar`](crate::controls::menu_bar).
    pub const MENU_BAR: Self =
        Self::new("MENU_BAR", |style, theme, _| style.padding(theme.space(1.0)));

    /// One title of a menu bar, which is selected while its menu is open.
    pub const MENU_BAR_TITLE: Self = Self::new("MENU_BAR_TITLE", |style, theme, state| {
        let style = style
            .height(theme.metrics.control_height - theme.space(1.0))
            .padding_x(theme.space(2.5))
            .radius(0.75 * theme.metrics.radius)
            .dimmed_color(theme.colors.text, state)
            .inner_focus_ring(theme, state);
        match state.selected {
            true => style.background(theme.colors.accent.fade(0.14)).transition(Mover::instant()),
            false => style.shaded_by_pointer(theme, state),
        }
    });

    /// The panel of a [`command_palette`](crate::controls::command_palette). Its lines are those of a
    /// menu.
    pub const COMMAND_PALETTE: Self = Self::new("COMMAND_PALETTE", |style, theme, _| {
        style
            .raised_panel(theme)
            .width(36.0 * theme.metrics.font_size)
            .margin_top(theme.metrics.control_height)
    });

    /// The text at the top of a command palette, with the padding around it.
    pub const COMMAND_PALETTE_FIELD: Self =
        Self::new("COMMAND_PALETTE_FIELD", |style, theme, _| style.padding(theme.space(3.0)));

    /// A [`popover`](crate::popover)'s panel.
    pub const POPOVER: Self = Self::new("POPOVER", |style, theme, _| style.raised_panel(theme));

    /// The scroll view inside a popover's panel.
    pub const POPOVER_SCROLL: Self = Self::new("POPOVER_SCROLL", |style, theme, _| {
        style.padding(theme.space(4.0)).gap(theme.space(3.0))
    });

    /// A [tooltip](crate::TooltipModifiers::tooltip)'s bubble.
    pub const TOOLTIP: Self = Self::new("TOOLTIP", |style, theme, _| {
        style
            .padding_x(theme.space(2.0))
            .padding_y(theme.space(1.0))
            .radius(0.75 * theme.metrics.radius)
            .background(theme.colors.text)
            .color(theme.colors.background)
            .theme_font(theme)
            .font_size(theme.font_size(12.0))
    });

    /// A tooltip's text.
    pub const TOOLTIP_TEXT: Self = Self::new("TOOLTIP_TEXT", |style, theme, _| {
        style.max_width(20.0 * theme.metrics.font_size)
    });

    /// The shade behind a dialog or a sheet.
    pub const BACKDROP: Self =
        Self::new("BACKDROP", |style, _, _| style.background(Color::BLACK.with_alpha(0.45)));

    /// The title of a dialog or a sheet.
    pub const TITLE: Self = Self::new("TITLE", |style, theme, _| {
        style.font_size(theme.font_size(18.0)).font_weight(FontWeight::Semibold)
    });

    /// The panel of a [`dialog`](crate::dialog) or a [`modal`](crate::modal).
    pub const DIALOG: Self = Self::new("DIALOG", |style, theme, _| {
        style.raised_panel(theme).width(30.0 * theme.metrics.font_size)
    });

    /// The scroll view inside a dialog's panel.
    pub const DIALOG_SCROLL: Self =
        Self::new("DIALOG_SCROLL", |style, theme, _| style.padding(theme.space(6.0)));

    /// A [`sheet`](crate::controls::sheet)'s panel. It has no shadow, which would still show when
    /// the sheet has slid out.
    pub const SHEET: Self = Self::new("SHEET", |style, theme, state| {
        let radius = 2.0 * theme.metrics.radius;
        let style = style.panel(theme);
        let max_width = 20.0 * theme.metrics.control_height;
        match state.side.unwrap_or_default() {
            Side::Top => style.radius(Radii::new(0.0, 0.0, radius, radius)).max_width(max_width),
            Side::Bottom => style.radius(Radii::new(radius, radius, 0.0, 0.0)).max_width(max_width),
            Side::Left => style.radius(Radii::new(0.0, radius, radius, 0.0)),
            Side::Right => style.radius(Radii::new(radius, 0.0, 0.0, radius)),
        }
    });

    /// The area on a sheet's free edge that takes clicks and the focus.
    pub const SHEET_HANDLE: Self = Self::new("SHEET_HANDLE", |style, theme, state| {
        let across = theme.space(3.5);
        style
            .size_along_edge(2.0 * theme.metrics.control_height, across, state)
            .radius(theme.pill_radius())
    });

    /// The bar inside a sheet's handle.
    pub const SHEET_HANDLE_BAR: Self = Self::new("SHEET_HANDLE_BAR", |style, theme, state| {
        let across = theme.metrics.indicator_size / 4.0;
        style
            .size_along_edge(9.0 * across, across, state)
            .radius(theme.pill_radius())
            .background(theme.colors.edge)
            .tint(theme.colors.text, 0.5 * f64::from(state.hovered))
    });

    /// One of the [`Toasts`](crate::Toasts).
    pub const TOAST: Self = Self::new("TOAST", |style, theme, _| {
        style
            .raised_panel(theme)
            .gap(theme.space(3.0))
            .padding(theme.space(1.5))
            .padding_start(theme.space(4.0))
            .min_width(7.5 * theme.metrics.control_height)
    });
}
