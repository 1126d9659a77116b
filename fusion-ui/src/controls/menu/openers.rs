//! The menu button and the context menu.

use std::cell::RefCell;
use std::collections::HashSet;

use super::item::MenuItem;
use super::lines::MenuEntry;
use super::list::{FirstHighlight, Menu, top_start_corner};
use crate::controls::styled::spacing;
use crate::prelude::*;

/// Makes a button that opens a menu, at a click or at the down or up arrow.
///
/// In the menu the arrows, Home, End and typing move, right and left open and close a submenu,
/// Enter or Space chooses, and Escape closes.
///
/// ```
/// # use fusion_ui::prelude::*;
/// # fusion_ui::testing::Harness::new(100.0, 100.0, || {
/// menu_button("File", [
///     menu_item("Save").hint("Ctrl+S").on_click(|| println!("saved")),
///     menu_divider(),
///     submenu("Export", [menu_item("PNG"), menu_item("PDF").enabled(false)]),
/// ])
/// # });
/// ```
#[track_caller]
pub fn menu_button<M>(
    label: impl IntoProp<String, M>,
    items: impl IntoIterator<Item = MenuItem>,
) -> Button {
    let label = label.into_prop();
    let entries = MenuEntry::list(items);
    let this = ViewRef::new();
    let open = Value::new(false);
    let first = Value::new(FirstHighlight::Nothing);
    let show_from = move |line| {
        first.set(line);
        open.set(!open.get());
    };
    show_overlay(open, move || {
        Menu::closing(label, open).build_menu(entries.clone(), move || first.get()).anchor(this)
    });
    button(label)
        .view_ref(this)
        .on_click(move || match this.status().focus_visible {
            true => show_from(FirstHighlight::First),
            false => show_from(FirstHighlight::Nothing),
        })
        .on_key(move |event| {
            match event.key {
                _ if !event.modifiers.is_plain() => return,
                Key::ArrowDown => show_from(FirstHighlight::First),
                Key::ArrowUp => show_from(FirstHighlight::Last),
                _ => return,
            }
            event.consume();
        })
        .semantics(move || {
            Semantics::new(Role::Button).label(label.get()).expanded(open.get()).popup(Role::Menu)
        })
}

thread_local! {
    /// The views that have a `context_menu`.
    static MENU_OWNERS: RefCell<HashSet<ViewRef>> = RefCell::default();
}

/// Whether a view, or one around it, has a `context_menu`.
pub(in crate::controls) fn is_under_context_menu(view: ViewRef) -> bool {
    MENU_OWNERS.with_borrow(|owners| owners.iter().any(|owner| owner.contains(view)))
}

/// Gives any view a context menu.
pub trait MenuModifiers: View {
    /// Opens a menu at a press of the secondary button, or at the menu key or Shift+F10 while the
    /// focus is inside, which open it at the focused view or row. `label` is the menu's accessible name.
    #[track_caller]
    fn context_menu<M>(
        self,
        label: impl IntoProp<String, M>,
        items: impl IntoIterator<Item = MenuItem>,
    ) -> Self {
        let this = ViewRef::new();
        MENU_OWNERS.with_borrow_mut(|owners| owners.insert(this));
        on_cleanup(move || _ = MENU_OWNERS.with_borrow_mut(|owners| owners.remove(&this)));
        let menu = ContextMenu::new(label.into_prop(), items, this);
        menu.add_openers(self.view_ref(this))
    }
}

impl<V: View> MenuModifiers for V {}

pub(in crate::controls) fn is_menu_press(event: &PointerEvent) -> bool {
    event.phase == PointerPhase::Down && event.button == Some(PointerButton::Secondary)
}

pub(in crate::controls) fn is_menu_key(event: &KeyEvent) -> bool {
    event.key == Key::ContextMenu || (event.key == Key::Function(10) && event.modifiers.shift)
}

/// Where a context menu opens.
#[derive(Clone, Copy, PartialEq)]
enum MenuPlace {
    Pointer(Point),
    /// At the bounds of the focused view, or in the owner's middle if that view is out of sight.
    Focus(Option<Rect>),
}

/// A menu that opens at a point.
#[derive(Clone, Copy)]
pub(in crate::controls) struct ContextMenu {
    open: Value<bool>,
    place: Value<MenuPlace>,
    owner: ViewRef,
    panel: ViewRef,
}

impl ContextMenu {
    #[track_caller]
    pub(in crate::controls) fn new(
        label: Prop<String>,
        items: impl IntoIterator<Item = MenuItem>,
        owner: ViewRef,
    ) -> Self {
        Self::with_overlay(label, items, owner, |overlay| overlay)
    }

    /// Creates a menu whose overlay is passed through `adjust`.
    #[track_caller]
    pub(in crate::controls) fn with_overlay(
        label: Prop<String>,
        items: impl IntoIterator<Item = MenuItem>,
        owner: ViewRef,
        adjust: fn(Overlay) -> Overlay,
    ) -> Self {
        let entries = MenuEntry::list(items);
        let open = Value::new(false);
        let place = Value::new(MenuPlace::Focus(None));
        let panel = ViewRef::new();
        show_overlay(open, move || {
            let first = move || match place.get() {
                MenuPlace::Pointer(_) => FirstHighlight::Nothing,
                MenuPlace::Focus(_) => FirstHighlight::First,
            };
            let reach = theme_metric(|metrics| 2.0 * metrics.control_height);
            let point = move || match place.get() {
                MenuPlace::Pointer(point) => point,
                MenuPlace::Focus(None) => owner.bounds().center(),
                MenuPlace::Focus(Some(bounds)) if bounds.height() > reach() => bounds.center(),
                // A row may be much wider than what shows of it, and should not be covered.
                MenuPlace::Focus(Some(bounds)) => {
                    let to_start = (bounds.width() / 2.0 - reach()).max(0.0);
                    Point::new(
                        bounds.center().x - owner.text_direction().sign() * to_start,
                        bounds.y1,
                    )
                }
            };
            adjust(Menu::closing(label, open).build_menu(entries.clone(), first))
                .view_ref(panel)
                .at(point)
                .owner(owner)
                .distance(spacing(0.5)())
                .origin(move || top_start_corner(owner))
        });
        Self { open, place, owner, panel }
    }

    pub(in crate::controls) fn add_openers<V: View>(self, view: V) -> V {
        view.on_pointer(move |event| {
            if is_menu_press(event) {
                event.capture();
                self.open_at(Some(event.window_position));
            }
        })
        .on_key(move |event| {
            if is_menu_key(event) {
                event.consume();
                self.open_at(None);
            }
        })
    }

    /// Opens the menu at a point of the window, or else at the focus.
    pub(in crate::controls) fn open_at(self, point: Option<Point>) {
        self.place.set(
            point.map_or_else(|| MenuPlace::Focus(self.owner.focused_bounds()), MenuPlace::Pointer),
        );
        self.open.set(true);
        // A press that dismisses the menu and opens it again only moves it, and has taken its focus.
        if !self.panel.status().hidden {
            self.panel.focus();
        }
    }

    pub(in crate::controls) fn is_open(self) -> bool {
        self.open.get()
    }

    pub(in crate::controls) fn close(self) {
        self.open.set(false);
    }
}
