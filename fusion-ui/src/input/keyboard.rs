//! Keys and typed text.

use std::cell::Cell;

use super::{bubble, focus, path_from, set_status};
use crate::event::{Click, Key, KeyEvent, Modifiers, Typed};
use crate::tree::{Flags, Handle, Node, Tree, ViewId, Window};

#[derive(Default)]
pub(crate) struct Keyboard {
    /// The view that looks pressed until the key that clicked it comes up.
    held: Option<Handle>,
}

impl Keyboard {
    /// Says whether the key was used, in which case it types nothing.
    pub(crate) fn down(
        &mut self,
        window: Window,
        key: Key,
        modifiers: Modifiers,
        repeat: bool,
    ) -> bool {
        if modifiers.is_plain() {
            focus::show(window, true);
        }
        let event = KeyEvent { key, modifiers, repeat, consumed: Cell::new(false) };
        let mut path = window.with(|tree| key_path(tree));
        let focused = window.with(|tree| tree.focus.view).map(|id| window.view(id));
        let outer = path.split_off(usize::from(focused.is_some()).min(path.len()));
        let offer = |path| bubble(window, path, &event, |event| event.consumed.get());
        if offer(path) {
            return true;
        }
        if let Some(view) = focused
            && matches!(key, Key::Enter | Key::Space)
            && modifiers.is_plain()
            && view.read(Node::handles::<Click>) == Some(true)
        {
            if !repeat {
                self.release();
                set_status(*self.held.insert(view), Flags::PRESSED, true);
                view.emit(&Click);
            }
            return true;
        }
        if offer(outer) {
            return true;
        }
        let tabs = key == Key::Tab && modifiers.is_plain();
        if tabs {
            focus::step(window, modifiers.shift);
        }
        tabs
    }

    pub(crate) fn release(&mut self) {
        if let Some(view) = self.held.take() {
            set_status(view, Flags::PRESSED, false);
        }
    }

    pub(crate) fn type_text(window: Window, text: String) {
        if let Some(id) = window.with(|tree| tree.focus.view) {
            window.view(id).emit(&Typed(text));
        }
    }
}

/// With nothing focused, keys go to the root view, so that it can hold an app's shortcuts.
fn key_path(tree: &Tree) -> Vec<ViewId> {
    path_from(tree, tree.focus.view.or(tree[tree.root].layout.flow.first().copied()))
}
