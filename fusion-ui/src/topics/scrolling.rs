//! Scroll views, scroll positions and virtual lists.
//!
//! [`scroll`] builds all of its content, and [`virtual_list`] builds only the rows near the
//! viewport. A [`Scroller`] holds the position of either as state. See
//! [Scrolling](crate::manual::scrolling) in the manual.
//!
//! ```
//! # use fusion_ui::prelude::*;
//! # fusion_ui::testing::Harness::strict(200.0, 200.0, || {
//! let position = Scroller::new();
//! column((
//!     button("Go to the middle").on_click(move || position.jump_to_row(500_000)),
//!     virtual_list(1_000_000, |index| text(format!("Row {index}"))).scroller(position),
//! ))
//! # });
//! ```

pub use crate::event::{OverscrollEvent, OverscrollPhase};
pub use crate::primitives::{
    RowAlign, Scroll, Scroller, Snap, scroll, virtual_each, virtual_keyed, virtual_list,
};
