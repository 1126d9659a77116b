//! A dense look with square corners and thin borders, as for a tool with many panels.

use fusion_wgpu::prelude::*;
use fusion_wgpu::ui::theming::{Emphasis, Part, PartState, PartStyle};

// code: Compact
pub(super) fn compact(mut theme: Theme) -> Theme {
    theme.metrics.control_height = 24.0;
    theme.metrics.indicator_size = 14.0;
    theme.metrics.spacing = 3.0;
    theme.metrics.radius = 0.0;
    theme.metrics.font_size = 13.0;
    theme.metrics.focus_ring_width = 1.0;
    theme.movers.travel = Mover::smooth(0.12);
    theme
        .restyle(Part::BUTTON, outlined)
        .restyle(Part::DROPDOWN_BOX, outlined)
        .restyle(Part::SEGMENTED_BAR, outlined)
        .restyle(Part::SLIDER_THUMB, |style, theme, state| {
            let style =
                style.background(theme.colors.accent).shadow(Shadow::new(Color::TRANSPARENT, 0.0));
            if state.vertical { style.height(6) } else { style.width(6) }
        })
        .restyle(Part::TAB, |style, _, _| style.background_inset(0.0))
        .restyle(Part::TABLE_HEADER, |style, theme, _| style.background(theme.colors.control))
}

fn outlined(style: PartStyle, theme: &Theme, state: PartState) -> PartStyle {
    match state.emphasis {
        Emphasis::Plain => style.border(1, theme.colors.edge.fade(0.5)),
        _ => style,
    }
}
// end
