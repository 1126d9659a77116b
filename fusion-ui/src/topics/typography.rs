//! Labels, rich text, fonts and the bare text editor.
//!
//! Text style is inherited, and is set with the methods of [`TextModifiers`](crate::TextModifiers).
//! Text fields are in [`controls`](crate::controls). See [Text](crate::manual::text) in the manual.
#![cfg_attr(doc, doc = fusion_ui_doc::picture!("rich_text.png", "Selected, styled and truncated text"))]
//!
//! ```
//! # use fusion_ui::prelude::*;
//! # fusion_ui::testing::Harness::strict(200.0, 200.0, || {
//! column((
//!     text("Testing").font_size(24).font_weight(FontWeight::Medium),
//!     rich_text(vec![span("Run "), span("cargo test").monospace()]),
//! ))
//! # });
//! ```

pub use crate::editor::TextSelection;
pub use crate::primitives::{
    EditAction, EditorActions, EditorRequest, EditorState, TextEditor, TextSelector, custom_editor,
    rich_text, selectable_text, text, text_editor,
};
pub use crate::style::{Font, FontWeight, TextAlign, TextStyle};
pub use crate::text::{Span, TextLayout, span};
