//! Remembers where the keyboard focus is, to give it back later.

use crate::tree::{TreeId, ViewId};

/// The view that had a window's focus at one moment, for a control that borrows the focus, as a
/// menu bar does. An overlay with [`take_focus`](crate::Overlay::take_focus) does this by itself.
///
/// ```
/// # use fusion_ui::prelude::*;
/// use fusion_ui::events::SavedFocus;
///
/// let mut ui = fusion_ui::testing::Harness::strict(200.0, 100.0, || {
///     let search = ViewRef::new();
///     let saved = Value::new(SavedFocus::now());
///     let field = text_input("Search", Value::new(String::new()))
///         .view_ref(search)
///         .on_submit(move || saved.get().restore());
///     column((button("Play").autofocus(), field)).shortcut("F3", move || {
///         saved.set(SavedFocus::now());
///         search.focus();
///     })
/// });
///
/// ui.key("F3");
/// ui.key("Enter");
/// assert_eq!(ui.focused().as_deref(), Some("Play"));
/// ```
#[derive(Clone, Copy, PartialEq, Debug)]
pub struct SavedFocus {
    tree_id: TreeId,
    view: Option<ViewId>,
}

impl SavedFocus {
    /// Records which view of the current window has the focus.
    ///
    /// # Panics
    /// Outside the scope of an app or a harness.
    #[track_caller]
    pub fn now() -> Self {
        let tree_id = TreeId::current_tree();
        Self { tree_id, view: tree_id.with_tree(|tree| tree.focus.view) }
    }

    /// Gives the focus back to the recorded view. If there was none, or it can no longer take the
    /// focus, the focus is cleared.
    pub fn restore(self) {
        self.tree_id.root_handle().with_tree_and_id(|tree, _| {
            tree.focus.restored = Some(self.view);
            tree.geometry_changed = true;
        });
    }
}
