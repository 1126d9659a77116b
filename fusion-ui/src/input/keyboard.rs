//! Routes keys and typed text to the focused view and its ancestors.

use std::cell::Cell;

use super::raw_keys::HeldKeys;
use super::{dismissal, event_path_from, focus, set_interaction_flag, shortcuts};
use crate::event::{Click, Key, KeyEvent, KeyModifiers, PhysicalKey, RawKeyEvent, TextTyped};
use crate::semantics::Role;
use crate::tree::{EditorLink, Node, NodeFlags, NodeKind, Tree, TreeId, ViewHandle, ViewId};

/// A key press or repeat from the platform, before it is dispatched to views.
pub(crate) struct KeyPress {
    pub key: Option<Key>,
    pub unmodified: Option<Key>,
    pub physical: Option<PhysicalKey>,
    /// The text that the key types, if no view consumes the key.
    pub text: Option<String>,
    pub modifiers: KeyModifiers,
    pub repeat: bool,
}

impl KeyPress {
    /// Returns the keys that a shortcut may name this press by, best first.
    fn shortcut_keys(&self) -> Vec<Key> {
        let unshifted = self.unmodified.filter(|_| self.modifiers.shift);
        let by_position = match (self.unmodified.or(self.key), self.physical) {
            (Some(Key::Character(typed)), Some(position)) => {
                // A French keyboard types its digits with Shift, but its shortcuts need none.
                let digit = position.us_character().filter(char::is_ascii_digit);
                position.latin_substitute(typed).or(digit.filter(|_| !self.modifiers.is_plain()))
            }
            _ => None,
        };
        let mut keys: Vec<_> =
            [self.key, unshifted, by_position.map(Key::Character)].into_iter().flatten().collect();
        keys.dedup();
        keys
    }
}

/// The kind of view that would receive a key's typed text, which decides whether shortcuts may take
/// the key first.
#[derive(Clone, Copy, PartialEq)]
enum TypedTextTarget {
    Nothing,
    /// The focused view has an `on_text` handler, as a menu has for type-ahead. No shortcut runs.
    IntoView,
    /// The focused view is a text field. The key goes to no ancestor either.
    IntoEditor,
}

/// A window's keyboard state.
#[derive(Default)]
pub(crate) struct Keyboard {
    /// The view that Enter or Space activated, which looks pressed until that key is released.
    pressed_view: Option<ViewHandle>,
    held_keys: HeldKeys,
    /// The view that had the focus when the last key went down.
    focus_at_press: Option<ViewId>,
    /// Whether Alt is down, and has been used with no other key and no press of the pointer.
    pub is_alt_alone: bool,
}

impl Keyboard {
    /// Dispatches a key press to the views, and types the key's text if no view consumes the press.
    /// Returns whether it was used.
    pub(crate) fn handle_key_down(&mut self, tree_id: TreeId, press: KeyPress) -> bool {
        let shortcut_keys = press.shortcut_keys();
        let KeyPress { key, physical, text, modifiers, repeat, .. } = press;
        if !repeat {
            // The right Alt key is AltGr in many layouts.
            self.is_alt_alone = physical == Some(PhysicalKey::AltLeft)
                && KeyModifiers { alt: false, ..modifiers } == KeyModifiers::default();
        }
        let editor = tree_id
            .with_tree(|tree| EditorLink::for_focused_view(tree))
            .map(|entry| entry.editor.clone());
        let has_editor = editor.is_some();
        let (is_composing, is_editable) = editor.map_or((false, false), |editor| {
            let editor = editor.borrow();
            (editor.is_composing(), editor.is_editable())
        });
        // While an input method composes, the keys belong to the input method.
        if is_composing {
            return true;
        }
        if self.is_repeat_after_focus_moved(tree_id, key, repeat) {
            return true;
        }
        // The path is taken first, since the key may move the focus.
        let path = tree_id.with_tree(|tree| key_dispatch_path(tree));
        let types = match text {
            Some(_) if is_editable => TypedTextTarget::IntoEditor,
            Some(_) if !has_editor && focused_view_with_handler::<TextTyped>(tree_id).is_some() => {
                TypedTextTarget::IntoView
            }
            _ => TypedTextTarget::Nothing,
        };
        let is_consumed = key.is_some_and(|key| {
            let event = KeyEvent { key, physical, modifiers, repeat, consumed: Cell::new(false) };
            self.dispatch_key(tree_id, event, types, &shortcut_keys)
        });
        let was_consumed = is_consumed
            || text.is_some_and(|text| Self::send_to_focused_view(tree_id, &TextTyped(text)));
        if !repeat {
            let press = RawKeyEvent { is_down: true, key, physical, modifiers, was_consumed };
            self.held_keys.handle_key_down(
                press,
                path.into_iter().map(|id| tree_id.view_handle(id)).collect(),
            );
        }
        was_consumed
    }

    /// Whether a field that can be edited has the focus, or a modal overlay is open.
    pub(crate) fn is_captured(tree: &Tree) -> bool {
        EditorLink::for_focused_view(tree).is_some_and(|link| link.editor.borrow().is_editable())
            || focus::focus_trap_overlay(tree).is_some()
    }

    /// Handles a key's release, and returns whether the key's press was used.
    pub(crate) fn handle_key_up(
        &mut self,
        tree_id: TreeId,
        key: Option<Key>,
        physical: Option<PhysicalKey>,
        modifiers: KeyModifiers,
    ) -> bool {
        self.release_pressed_view();
        if std::mem::take(&mut self.is_alt_alone)
            && physical == Some(PhysicalKey::AltLeft)
            && shortcuts::dispatch_alt_tap_to_shortcuts(tree_id)
        {
            focus::set_focus_ring_visible(tree_id, true);
        }
        self.held_keys.handle_key_up(key, physical, modifiers)
    }

    /// Sends key-up events for all held keys, because the window has lost the focus.
    pub(crate) fn release_all_keys(&mut self) {
        self.is_alt_alone = false;
        self.release_pressed_view();
        self.held_keys.release_all_keys();
    }

    /// Whether a key event is an auto-repeat of an activating or dismissing key whose first press
    /// moved the focus to another view. The view that has the focus now was never meant, such as
    /// the first item of the menu it opened.
    fn is_repeat_after_focus_moved(
        &mut self,
        tree_id: TreeId,
        key: Option<Key>,
        repeat: bool,
    ) -> bool {
        let focused = tree_id.with_tree(|tree| tree.focus.view);
        if !repeat {
            self.focus_at_press = focused;
        }
        matches!(key, Some(Key::Enter | Key::Space | Key::Escape)) && focused != self.focus_at_press
    }

    /// Dispatches a key press to the views and the shortcuts, and returns whether the key was
    /// consumed.
    fn dispatch_key(
        &mut self,
        tree_id: TreeId,
        event: KeyEvent,
        types: TypedTextTarget,
        shortcut_keys: &[Key],
    ) -> bool {
        let KeyEvent { key, modifiers, repeat, .. } = event;
        // The caret already shows where typing goes, so typing shows no focus ring.
        let is_editing = tree_id.with_tree(|tree| EditorLink::for_focused_view(tree).is_some());
        if modifiers.is_plain() && (key == Key::Tab || !is_editing) {
            focus::set_focus_ring_visible(tree_id, true);
        }
        let mut path = tree_id.with_tree(|tree| key_dispatch_path(tree));
        let focused = tree_id.with_tree(|tree| tree.focus.view).map(|id| tree_id.view_handle(id));
        let outer = path.split_off(usize::from(focused.is_some()).min(path.len()));
        let offer = |path| bubble_key(tree_id, path, &event);
        if offer(path) || types == TypedTextTarget::IntoEditor {
            return event.consumed.get();
        }
        if let Some(view) = focused
            && modifiers.is_plain()
            && view.read_node(|node| is_clicked_by_key(node, key)) == Some(true)
        {
            if !repeat {
                self.release_pressed_view();
                set_interaction_flag(*self.pressed_view.insert(view), NodeFlags::PRESSED, true);
                view.emit_input_event(&Click);
            }
            return true;
        }
        if offer(outer)
            || (types == TypedTextTarget::Nothing
                && shortcuts::dispatch_key_to_shortcuts(tree_id, shortcut_keys, modifiers))
        {
            return true;
        }
        let tabs = key == Key::Tab && modifiers.is_plain();
        if tabs && focused.is_some_and(|view| view.is_exiting()) {
            // The key has closed a menu, which must first give the focus back.
            tree_id.with_tree(|tree| {
                tree.focus.deferred_tab = Some(modifiers);
                tree.geometry_changed = true;
            });
        } else if tabs {
            focus::move_focus_by_tab(tree_id, modifiers.shift);
            if let Some(left) = focused {
                dismissal::dismiss_after_tab(tree_id, left.id);
            }
        }
        // With nothing to focus, Tab is left to the host.
        tabs && (focused.is_some() || tree_id.with_tree(|tree| tree.focus.view.is_some()))
    }

    fn release_pressed_view(&mut self) {
        if let Some(view) = self.pressed_view.take() {
            set_interaction_flag(view, NodeFlags::PRESSED, false);
        }
    }

    /// Sends an event to the focused view, and returns whether that view handles such events.
    pub(crate) fn send_to_focused_view<E: 'static>(tree_id: TreeId, event: &E) -> bool {
        let handler = focused_view_with_handler::<E>(tree_id);
        if let Some(id) = handler {
            tree_id.view_handle(id).emit_input_event(event);
        }
        handler.is_some()
    }
}

/// Whether a key clicks the focused view. As in WAI-ARIA's pattern, Enter leaves a checkbox alone,
/// so that it can reach the form.
fn is_clicked_by_key(node: &Node, key: Key) -> bool {
    node.has_handler_for::<Click>()
        && (key == Key::Space || (key == Key::Enter && !node.has_role(Role::Checkbox)))
}

/// The focused view, if it has a handler for events of type `E`.
fn focused_view_with_handler<E: 'static>(tree_id: TreeId) -> Option<ViewId> {
    tree_id.with_tree(|tree| {
        tree.focus.view.filter(|&id| tree.nodes.get(id).is_some_and(Node::has_handler_for::<E>))
    })
}

/// Bubbles a key event through a path of views, and returns whether a view used the key.
///
/// An Escape that no view in the focused layer wants dismisses the topmost overlay, before any view
/// around that layer hears of it.
fn bubble_key(tree_id: TreeId, path: Vec<ViewId>, event: &KeyEvent) -> bool {
    path.into_iter().map(|id| tree_id.view_handle(id)).any(|view| {
        view.emit_input_event(event);
        let is_layer = || view.read_node(|node| node.kind) == Some(NodeKind::Layer);
        if event.key == Key::Escape
            && !event.consumed.get()
            && !event.repeat
            && is_layer()
            && dismissal::dismiss_on_escape(tree_id)
        {
            event.consume();
        }
        event.consumed.get()
    })
}

/// Returns the views that a key event bubbles through. With nothing focused, keys go to the root
/// view, so that it can hold an app's shortcuts.
fn key_dispatch_path(tree: &Tree) -> Vec<ViewId> {
    event_path_from(tree, tree.focus.view.or(tree[tree.root].layout.flow.first().copied()))
}
