//! What a view tells screen readers, and the requests that they send back.
//!
//! Built-in controls need no setup. Describe a view of your own with the methods of
//! [`SemanticModifiers`](crate::SemanticModifiers). See
//! [Text](crate::manual::text#accessibility) in the manual.
//!
//! ```
//! # use fusion_ui::prelude::*;
//! # fusion_ui::testing::Harness::strict(200.0, 200.0, || {
//! block().size(8).semantics(Semantics::new(Role::Image).label("Online"))
//! # });
//! ```

pub use crate::semantics::{Action, Orientation, Reading, Role, Semantics, SortDirection};
