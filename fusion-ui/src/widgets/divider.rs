//! The divider.

use crate::prelude::*;

/// A line across the row or the column that it is in.
#[track_caller]
pub fn divider() -> AnyView {
    block()
        .min_width(1)
        .min_height(1)
        .align_self(Align::Stretch)
        .background(theme_color(|colors| colors.line))
        .semantics(Semantics::new(Role::Divider))
}
