//! Drag gestures, drag and drop, and lists that the user can reorder.
//!
//! Make a view draggable with the methods of [`GestureModifiers`](crate::GestureModifiers). See
//! [Input](crate::manual::input#drag-and-drop) in the manual.
#![cfg_attr(doc, doc = fusion_ui_doc::picture!("kanban.png", "A card being dragged between two lanes"))]
//!
//! ```
//! # use fusion_ui::prelude::*;
//! # fusion_ui::testing::Harness::strict(200.0, 200.0, || {
//! let steps = Value::new(vec!["Mix", "Knead", "Bake"]);
//! column(reorderable(steps, |step| *step, text))
//! # });
//! ```

pub use crate::event::{Claim, DragAxis, DragEvent, DragPhase, DropEvent};
pub use crate::input::drag_session::CurrentDrag;
pub use crate::primitives::{ReorderGroup, reorderable};
