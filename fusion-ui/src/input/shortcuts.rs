//! Shortcuts, which work wherever the focus is.

use std::cell::Cell;
use std::panic::Location;

use fusion_core::{Report, ReportKind, context, report};

use super::{bubble_event, focus};
use crate::event::{Key, KeyModifiers};
use crate::listeners::Listeners;
use crate::tree::{Node, TreeId};

/// A key that neither the focused view nor any of its ancestors consumed.
#[derive(Default)]
pub(crate) struct UnhandledKey {
    /// The key, or `None` for a tap of Alt alone.
    key: Option<Key>,
    /// Whether `key` is not what the press means, but what its key means unshifted or in the US layout.
    is_fallback: bool,
    modifiers: KeyModifiers,
    is_consumed: Cell<bool>,
}

/// The shortcuts of one window that belong to no view.
#[derive(Clone, Copy)]
pub(crate) struct WindowShortcuts(pub Listeners<UnhandledKey>);

/// Calls `handler` when a keyboard shortcut is pressed in any of the app's windows, for as long as
/// the current scope lives. [`shortcut`](crate::EventModifiers::shortcut) says how a chord is
/// written.
///
/// ```
/// # use fusion_ui::prelude::*;
/// # fusion_ui::testing::Harness::new(100.0, 100.0, || {
/// let main = Window::current();
/// app_shortcut("Mod+Q", move || main.close());
/// # });
/// ```
///
/// # Panics
/// Outside the scope of an app or a harness.
#[track_caller]
#[doc(alias("hotkey", "accelerator"))]
pub fn app_shortcut(chord: &str, handler: impl FnMut() + 'static) {
    let shortcuts: Listeners<UnhandledKey> = context().expect("a shortcut needs a running app");
    shortcuts.add_listener(shortcut_handler(chord, handler));
}

/// Calls `handler` when a keyboard shortcut is pressed in the current window and no dialog blocks
/// the window, for as long as the current scope lives. The shortcuts of views come first.
///
/// ```
/// # use fusion_ui::prelude::*;
/// use fusion_ui::events::window_shortcut;
///
/// # fusion_ui::testing::Harness::new(100.0, 100.0, || {
/// let window = Window::current();
/// window_shortcut("Mod+W", move || window.close());
/// # });
/// ```
///
/// # Panics
/// Outside the scope of a window.
#[track_caller]
pub fn window_shortcut(chord: &str, handler: impl FnMut() + 'static) {
    let WindowShortcuts(shortcuts) = context().expect("a window's shortcut needs a window");
    let tree_id = TreeId::current_tree();
    let mut handle_key = shortcut_handler(chord, handler);
    shortcuts.add_listener(move |key| {
        if tree_id.with_tree(|tree| focus::focus_trap_overlay(tree)).is_none() {
            handle_key(key);
        }
    });
}

/// Wraps `handler` so that it runs, and consumes the key, when an unhandled key matches `chord`.
#[track_caller]
pub(crate) fn shortcut_handler<H: FnMut()>(
    chord: &str,
    mut handler: H,
) -> impl FnMut(&UnhandledKey) + use<H> {
    let is_alt_tap = chord.trim().eq_ignore_ascii_case("alt");
    let wanted = Key::parse_shortcut(chord);
    if wanted.is_none() && !is_alt_tap {
        let message =
            format!("{chord:?} is not a shortcut: write one like \"Mod+S\" or \"Alt+Left\"");
        report(Report::new(ReportKind::InvalidValue, message, Location::caller()));
    }
    move |event| {
        let is_match = match wanted {
            Some(wanted) => key_matches_shortcut(wanted, event),
            None => is_alt_tap && event.key.is_none(),
        };
        if is_match && !event.is_consumed.replace(true) {
            handler();
        }
    }
}

/// Whether a key press matches a keyboard shortcut. Which signs and digits need Shift depends on
/// the layout, so their chords need not name Shift.
fn key_matches_shortcut((wanted, key): (KeyModifiers, Key), event: &UnhandledKey) -> bool {
    let is_sign = matches!(key, Key::Character(character) if !character.is_alphabetic());
    let shift = event.modifiers.shift && (wanted.shift || !is_sign || event.is_fallback);
    event.key == Some(key) && KeyModifiers { shift, ..event.modifiers } == wanted
}

/// Offers a key press to the shortcuts as each of `keys` in turn, of which the first is its meaning.
/// Returns whether a shortcut consumed the press.
pub(super) fn dispatch_key_to_shortcuts(
    tree_id: TreeId,
    keys: &[Key],
    modifiers: KeyModifiers,
) -> bool {
    keys.iter().enumerate().any(|(rank, &key)| {
        let is_consumed = Cell::new(false);
        let event = UnhandledKey { key: Some(key), is_fallback: rank > 0, modifiers, is_consumed };
        dispatch_to_shortcuts(tree_id, &event)
    })
}

pub(super) fn dispatch_alt_tap_to_shortcuts(tree_id: TreeId) -> bool {
    dispatch_to_shortcuts(tree_id, &UnhandledKey::default())
}

/// Offers a key to the window's keyboard shortcuts, in reverse reading order and with the app-wide
/// ones last. Returns whether a shortcut consumed the key.
fn dispatch_to_shortcuts(tree_id: TreeId, event: &UnhandledKey) -> bool {
    let views = tree_id.with_tree(|tree| {
        let inside = tree
            .walk_subtree(focus::focus_trap_overlay(tree).unwrap_or(tree.root), Node::is_present);
        let wants = |&id: &_| {
            id != tree.root && tree[id].has_handler_for::<UnhandledKey>() && tree.takes_input(id)
        };
        let mut views: Vec<_> = [tree.root].into_iter().chain(inside.filter(wants)).collect();
        views.reverse();
        views
    });
    bubble_event(tree_id, views, event, |event| event.is_consumed.get())
}
