//! The primitive views that everything else is made of.

mod canvas;
mod containers;
mod custom;
mod custom_container;
mod custom_editor;
mod dynamic;
#[cfg(feature = "icons")]
mod icon;
mod image;
mod overlay;
mod reorder;
mod scroll;
mod text;
mod text_editor;
mod text_selector;

pub use canvas::canvas;
pub use containers::{block, column, grid, row, spacer, stack};
pub use custom::{Affects, WidgetView, widget};
pub use custom_container::{Container, container};
pub use custom_editor::{EditorRequest, EditorState, custom_editor};
pub use dynamic::{Fragment, each, each_mut, show, show_some, switch, themed};
#[cfg(feature = "icons")]
pub use icon::{Icon, icon};
pub use image::{Image, image};
pub use overlay::{Overlay, overlay, show_overlay};
pub use reorder::{ReorderGroup, reorderable};
pub use scroll::{
    RowAlign, Scroll, Scroller, Snap, scroll, virtual_each, virtual_keyed, virtual_list,
};
pub use text::{rich_text, text};
pub use text_editor::{EditAction, EditorActions, TextEditor, selectable_text, text_editor};
pub(crate) use text_selector::IsSelectionArea;
pub use text_selector::TextSelector;
