//! The default styles of tables, lists, trees and grids.

use fusion_animate::Mover;

use super::enabled_opacity;
use crate::style::{FontWeight, TextAlign};
use crate::theme::{Part, PartState, PartStyle, Theme};

impl PartStyle {
    /// Shows a row's selection and cursor at once, since both must keep up with a held key.
    fn selectable_row(self, theme: &Theme, state: PartState) -> Self {
        let style = self.inner_focus_ring(theme, state);
        let style = if state.selected || state.focus_visible {
            style.transition(Mover::instant())
        } else {
            style
        };
        match state.selected {
            true => style.background(theme.colors.accent.fade(0.16)),
            false => style.shaded_by_pointer(theme, state),
        }
    }
}

impl Part {
    /// A [`table`](crate::table)'s frame.
    pub const TABLE: Self = Self::new("TABLE", |style, theme, _| {
        style.radius(theme.metrics.radius).border(theme.metrics.border_width, theme.colors.line)
    });

    /// The row of a table's headers.
    pub const TABLE_HEADER: Self = Self::new("TABLE_HEADER", |style, theme, _| {
        style
            .height(theme.metrics.control_height)
            .font_weight(FontWeight::Medium)
            .color(theme.colors.muted)
    });

    /// One column's header, which is selected while the table is sorted by it. A header that cannot
    /// sort is never hovered.
    pub const TABLE_HEADER_CELL: Self = Self::new("TABLE_HEADER_CELL", |style, theme, state| {
        style
            .gap(theme.space(1.0))
            .padding_x(theme.space(3.0))
            .shaded_by_pointer(theme, state)
            .inner_focus_ring(theme, state)
            .outline_radius(0.75 * theme.metrics.radius)
    });

    /// The strip at the end of a header that resizes the column. It is `focus_visible` with its
    /// header, whose ring it would cut.
    pub const TABLE_COLUMN_EDGE: Self = Self::new("TABLE_COLUMN_EDGE", |style, theme, state| {
        let width = theme.metrics.indicator_size / 2.0;
        let line = theme.metrics.border_width;
        match state.hovered {
            true => style
                .background_inset((width - line - 2.0, width / 2.0, 0.0, width / 2.0))
                .radius(theme.pill_radius())
                .background(theme.colors.accent),
            false => style
                .background_inset((width - line, width, 0.0, width))
                .background(theme.colors.line.fade(f64::from(!state.focus_visible))),
        }
        .width(width)
    });

    /// One row of a table. It shows the focus while the keyboard's cursor is on it.
    pub const TABLE_ROW: Self = Self::new("TABLE_ROW", |style, theme, state| {
        style
            .selectable_row(theme, state)
            .min_height(theme.metrics.control_height)
            .outline_radius(theme.metrics.radius / 2.0)
    });

    /// The content of one cell.
    pub const TABLE_CELL: Self =
        Self::new("TABLE_CELL", |style, theme, _| style.padding_x(theme.space(3.0)));

    /// The frame of a [list](crate::controls::list_view), a [tree](crate::controls::tree_view) or a
    /// [grid](crate::controls::grid_view), which has no look of its own.
    pub const LIST: Self = Self::new("LIST", |style, _, _| style);

    /// The scroll view inside a list, a tree or a grid.
    pub const LIST_SCROLL: Self =
        Self::new("LIST_SCROLL", |style, theme, _| style.padding(theme.space(1.0)));

    /// One row of a list or a tree.
    pub const LIST_ROW: Self = Self::new("LIST_ROW", |style, theme, state| {
        style
            .selectable_row(theme, state)
            .min_height(theme.metrics.control_height - theme.space(1.0))
            .padding_x(theme.space(2.0))
            .radius(0.75 * theme.metrics.radius)
            .opacity(enabled_opacity(state))
    });

    /// The views that an app has built for a row of a list or a tree.
    pub const LIST_ROW_CONTENT: Self =
        Self::new("LIST_ROW_CONTENT", |style, theme, _| style.gap(theme.space(2.0)));

    /// The box before a tree row's name, which holds a branch's arrow.
    pub const TREE_DISCLOSURE: Self = Self::new("TREE_DISCLOSURE", |style, theme, _| {
        style.width(theme.metrics.indicator_size + theme.space(2.0))
    });

    /// The message after the name of a branch whose children could not be loaded.
    pub const TREE_ERROR: Self = Self::new("TREE_ERROR", |style, theme, _| {
        style
            .margin_start(theme.space(2.0))
            .font_size(theme.font_size(12.0))
            .color(theme.colors.danger)
    });

    /// One tile of a grid. Its background is inset, to leave a gap between tiles.
    pub const TILE: Self = Self::new("TILE", |style, theme, state| {
        let inset = theme.space(0.5);
        style
            .selectable_row(theme, state)
            .background_inset(inset)
            .padding(theme.space(2.0))
            .radius(theme.metrics.radius)
            .text_align(TextAlign::Center)
            .opacity(enabled_opacity(state))
    });

    /// The views that an app has built for a tile.
    pub const TILE_CONTENT: Self =
        Self::new("TILE_CONTENT", |style, theme, _| style.gap(theme.space(1.0)));

    /// The field in which a row is renamed, whose text lies where the name did.
    pub const RENAME_FIELD: Self = Self::new("RENAME_FIELD", |style, theme, state| {
        let border = theme.metrics.border_width;
        style
            .background(theme.colors.panel)
            .color(theme.colors.text)
            .border(border, if state.invalid { theme.colors.danger } else { theme.colors.accent })
            .radius(theme.metrics.radius / 2.0)
            .padding_x(theme.space(1.0) - border)
            .margin_x(-theme.space(1.0))
            .padding_y(theme.space(0.25))
    });

    /// The bubble that says why a new name was refused.
    pub const RENAME_ERROR: Self = Self::new("RENAME_ERROR", |_, theme, state| {
        theme
            .style_of(Self::TOOLTIP, state)
            .background(theme.colors.danger)
            .color(theme.colors.on_accent)
    });

    /// The line between two rows at which dragged rows would land. It is vertical between tiles.
    pub const DROP_LINE: Self = Self::new("DROP_LINE", |style, theme, state| {
        let thickness = theme.metrics.focus_ring_width;
        let style = style.background(theme.colors.accent).radius(theme.pill_radius());
        // The line lies on the edge, so that it is the same from either side.
        match state.vertical {
            true => style.width(thickness).margin_x(-thickness / 2.0),
            false => style.height(thickness).margin_y(-thickness / 2.0),
        }
    });

    /// The frame around the row, or the whole view, into which dragged rows would go.
    pub const DROP_FRAME: Self = Self::new("DROP_FRAME", |style, theme, _| {
        style
            .border(theme.metrics.focus_ring_width, theme.colors.accent)
            .radius(0.75 * theme.metrics.radius)
            .background(theme.colors.accent.fade(0.08))
    });

    /// The label that follows the pointer while rows are dragged.
    pub const DRAG_PREVIEW: Self = Self::new("DRAG_PREVIEW", |style, theme, _| {
        style
            .raised_panel(theme)
            .radius(theme.metrics.radius)
            .padding_x(theme.space(2.5))
            .padding_y(theme.space(1.0))
            .max_width(20.0 * theme.metrics.font_size)
    });
}
