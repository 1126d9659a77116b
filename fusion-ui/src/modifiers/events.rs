//! Modifiers for input handlers and the focus.

use std::cell::Cell;
use std::rc::Rc;

use fusion_animate::Transition;
use fusion_core::__private::Source;
use fusion_core::{IntoProp, Observer, Value};

use crate::event::{
    BackButton, Click, Cursor, FocusChange, ForwardButton, KeyEvent, LayoutEvent, LinkOpened,
    OverscrollEvent, PointerEvent, PreScroll, RawKeyEvent, Status, TextTyped, WheelEvent,
};
use crate::input::focus::{FocusDelegate, RememberedFocus};
use crate::input::shortcuts::shortcut_handler;
use crate::theme::{Outline, Part, PartState, Theme, theme, theme_mover};
use crate::tree::{DirtyFlags, NodeFlags, ViewHandle};
use crate::view::{PropertyDescriptor, View, ViewRef, bind_properties};

/// Attached to a view whose texts a selection area leaves out.
pub(crate) struct Unselectable;

macro_rules! flag {
    ($flag:ident = $on:expr, $marks:expr) => {
        PropertyDescriptor::new(stringify!($flag), $marks, |node, value| {
            node.flags.set(NodeFlags::$flag, value == $on)
        })
    };
}

/// The dirty flag for a change in how a view takes input. After compose, hover and focus catch up.
const INPUT_DIRTY_FLAGS: DirtyFlags = DirtyFlags::COMPOSE;

/// Records whether a view draws the standard focus ring.
struct HasFocusRing(bool);

/// Modifiers that handle input, and that control the focus and whether a view is enabled.
///
/// Handlers accumulate. Each runs untracked, as one batch, in the view's scope. A view that is
/// leaving has no input handler run.
///
/// ```
/// # use fusion_ui::prelude::*;
/// # fusion_ui::testing::Harness::new(100.0, 100.0, || {
/// let clicks = Value::new(0);
/// text("Click me").on_click(move || clicks.update(|n| *n += 1)).enabled(move || clicks.get() < 3)
/// # });
/// ```
pub trait EventModifiers: View {
    /// Handles a click, Enter or Space while the view has the focus, or assistive technology's
    /// click.
    fn on_click(self, mut handler: impl FnMut() + 'static) -> Self {
        self.root().handle.add_handler_with_flags(NodeFlags::INTERACTIVE, move |Click| handler());
        self
    }

    /// Handles hovers, presses, moves and releases of the mouse or a finger.
    fn on_pointer(self, handler: impl FnMut(&PointerEvent) + 'static) -> Self {
        self.root().handle.add_handler_with_flags(NodeFlags::INTERACTIVE, handler);
        self
    }

    /// Handles the mouse's back button over the view, unless a descendant under the mouse does.
    fn on_back_button(self, mut handler: impl FnMut() + 'static) -> Self {
        self.root()
            .handle
            .add_handler_with_flags(NodeFlags::INTERACTIVE, move |BackButton| handler());
        self
    }

    /// Handles the mouse's forward button over the view, unless a descendant under the mouse does.
    fn on_forward_button(self, mut handler: impl FnMut() + 'static) -> Self {
        self.root()
            .handle
            .add_handler_with_flags(NodeFlags::INTERACTIVE, move |ForwardButton| handler());
        self
    }

    /// Handles the mouse wheel and touchpad scrolling.
    fn on_wheel(self, handler: impl FnMut(&WheelEvent) + 'static) -> Self {
        self.root().handle.add_handler_with_flags(NodeFlags::INTERACTIVE, handler);
        self
    }

    /// Handles the movement of a drag, and the velocity of a fling, that a scroll view cannot use.
    /// The scroll view may be this view or one inside it.
    ///
    /// ```
    /// # use fusion_ui::prelude::*;
    /// use fusion_ui::scrolling::OverscrollPhase;
    ///
    /// # fusion_ui::testing::Harness::new(100.0, 100.0, || {
    /// let lowered = Value::new(0.0);
    /// let sheet = column(scroll(text("Details"))).offset_y(lowered);
    /// sheet.on_overscroll(move |event| match event.phase {
    ///     OverscrollPhase::Move => {
    ///         let step = event.delta.y.max(-lowered.get());
    ///         lowered.set(lowered.get() + step);
    ///         event.consume_part(Vec2::new(0.0, step));
    ///     }
    ///     _ => lowered.set(0.0),
    /// })
    /// # });
    /// ```
    #[doc(alias = "nestedScroll")]
    fn on_overscroll(self, handler: impl FnMut(&OverscrollEvent) + 'static) -> Self {
        self.root().handle.add_handler(handler);
        self
    }

    /// Handles each movement of a drag before a scroll view uses it, as a sheet does that opens
    /// before its list scrolls. The scroll view may be this view or one inside it.
    ///
    /// The event's phase is always `Move`, and the scroll view gets what is not consumed. A view
    /// that consumes some hears the end of the drag in [`on_overscroll`](Self::on_overscroll).
    #[doc(alias = "onPreScroll")]
    fn on_pre_scroll(self, mut handler: impl FnMut(&OverscrollEvent) + 'static) -> Self {
        self.root().handle.add_handler(move |PreScroll(event)| handler(event));
        self
    }

    /// Handles key presses and repeats while the view or a descendant has the focus. The root view
    /// also gets them when no view has the focus.
    #[doc(alias("keydown", "on_key_down"))]
    fn on_key(self, handler: impl FnMut(&KeyEvent) + 'static) -> Self {
        self.root().handle.add_handler(handler);
        self
    }

    /// Handles the press and the release of every key, including modifier keys, with no repeats.
    ///
    /// A press goes to the focused view and all its ancestors, after [`on_key`](Self::on_key) and
    /// even if it was consumed. The release goes to the same views, wherever the focus is by then.
    /// A window that loses the focus releases all its keys, so none is left held.
    ///
    /// ```
    /// # use fusion_ui::prelude::*;
    /// use fusion_ui::events::PhysicalKey;
    ///
    /// # fusion_ui::testing::Harness::new(100.0, 100.0, || {
    /// let is_walking = Value::new(false);
    /// block().on_raw_key(move |event| {
    ///     if event.physical == Some(PhysicalKey::KeyW) && !event.was_consumed {
    ///         is_walking.set(event.is_down);
    ///     }
    /// })
    /// # });
    /// ```
    #[doc(alias("on_key_up", "on_key_release"))]
    fn on_raw_key(self, handler: impl FnMut(&RawKeyEvent) + 'static) -> Self {
        self.root().handle.add_handler(handler);
        self
    }

    /// Handles a keyboard shortcut wherever the window's focus is, while the view shows, is enabled
    /// and is not behind a dialog. The focused view and its ancestors get the key first.
    ///
    /// A chord is written like `F5`, `Alt+Left` or `Mod+Shift+Z`, where `Mod` is Command on macOS
    /// and Control elsewhere. `Alt` alone means a tap of that key. A chord that names no key is
    /// reported.
    #[track_caller]
    fn shortcut(self, chord: &str, handler: impl FnMut() + 'static) -> Self {
        self.root().handle.add_handler(shortcut_handler(chord, handler));
        self
    }

    /// Handles text that is typed while the view has the focus.
    fn on_text(self, mut handler: impl FnMut(&str) + 'static) -> Self {
        self.root().handle.add_handler(move |TextTyped(text)| handler(text));
        self
    }

    /// Handles the opening of a [link](crate::Span::link) in the view or inside it, and gets the link's
    /// target. Only the nearest such view hears it, and a link that has none is reported.
    #[doc(alias("on_open_url", "onTapLink"))]
    fn on_link(self, mut handler: impl FnMut(&str) + 'static) -> Self {
        self.root().handle.add_handler(move |LinkOpened(target)| handler(target));
        self
    }

    /// Leaves the texts in the view out of any [selection area](crate::controls::selection_area) around
    /// it, as line numbers should be.
    #[doc(alias("user-select", "SelectionContainer"))]
    fn unselectable(self) -> Self {
        self.root().handle.add_attachment(Unselectable);
        self
    }

    /// Runs the handler when the view gains the focus.
    fn on_focus(self, mut handler: impl FnMut() + 'static) -> Self {
        self.root().handle.add_handler(move |&FocusChange(gained)| {
            if gained {
                handler();
            }
        });
        self
    }

    /// Runs the handler when the view loses the focus, other than by being removed.
    fn on_blur(self, mut handler: impl FnMut() + 'static) -> Self {
        self.root().handle.add_handler(move |&FocusChange(gained)| {
            if !gained {
                handler();
            }
        });
        self
    }

    /// Handles a new laid-out position or size of the view, before that is drawn.
    fn on_layout(self, handler: impl FnMut(&LayoutEvent) + 'static) -> Self {
        self.root().handle.add_handler_with_flags(NodeFlags::WATCHES_LAYOUT, handler);
        self
    }

    /// Sets the mouse cursor over the view, and throughout a drag that begins on the view.
    #[track_caller]
    fn cursor<M>(self, cursor: impl IntoProp<Cursor, M>) -> Self {
        let shape = Rc::new(Cell::new(Cursor::Arrow));
        self.root().handle.edit_node(DirtyFlags::empty(), |node| {
            node.flags |= NodeFlags::INTERACTIVE;
            node.attachments.push(shape.clone());
        });
        match cursor.into_source() {
            Source::Constant(cursor) => shape.set(cursor),
            Source::Reactive(read) => _ = Observer::new(move || shape.set(read())),
        }
        self
    }

    /// Attaches a [`ViewRef`], through which the view's interaction state and geometry can be read.
    fn view_ref(self, reference: ViewRef) -> Self {
        reference.set_view(self.root().handle);
        self
    }

    /// Lets the view take the focus, by Tab or by a press. A ring shows while the keyboard is in
    /// use.
    #[track_caller]
    fn focusable<M>(self, focusable: impl IntoProp<bool, M>) -> Self {
        const PROPERTIES: &[PropertyDescriptor<bool>] =
            &[flag!(FOCUSABLE = true, INPUT_DIRTY_FLAGS)];
        let view = self.root().handle;
        bind_properties(view, "focusable", focusable.into_source(), PROPERTIES);
        if view.find_attachment::<HasFocusRing>().is_none() {
            view.add_attachment(HasFocusRing(true));
            show_ring_on_focus(view);
        }
        self
    }

    /// Leaves the focus ring out, for a view that shows its focus in its own way.
    fn hide_focus_ring(self) -> Self {
        self.root().handle.add_attachment(HasFocusRing(false));
        self
    }

    /// Makes the view focusable, and focuses the view as soon as it is visible.
    #[track_caller]
    fn autofocus(self) -> Self {
        self.root().handle.request_focus();
        self.focusable(true)
    }

    /// Names the part of a compound view that takes the focus in the view's place.
    ///
    /// [`autofocus`](Self::autofocus) and [`ViewRef::focus`] on the view then reach `part`, which
    /// must lie inside the view. The view itself never has the focus.
    #[doc(alias("delegatesFocus", "focus_proxy"))]
    fn delegate_focus(self, part: ViewRef) -> Self {
        self.root().handle.add_attachment(FocusDelegate(part));
        self
    }

    /// Makes [`ViewRef::focus`] on the view return the focus to the descendant that had it last, if
    /// that can still take it.
    #[doc(alias("focusRestorer", "FocusScope"))]
    fn remember_focus(self) -> Self {
        self.root().handle.add_attachment(RememberedFocus::default());
        self
    }

    binders! { bind_properties:
        /// While false, disables the view and its descendants, so that they take no input.
        #[doc(alias = "disabled")]
        fn enabled(enabled: bool) => [flag!(DISABLED = false, DirtyFlags::INHERIT)];
        /// While true, hides the view and its descendants from the pointer, the focus, shortcuts
        /// and screen readers. They are still laid out and drawn, with their usual look.
        ///
        /// An inert view counts as gone, as a leaving one does: an inert overlay blocks nothing and
        /// gives the focus back, and a shared view passes to its twin.
        #[doc(alias("aria-hidden", "IgnorePointer"))]
        fn inert(inert: bool) => [flag!(INERT = true, DirtyFlags::INHERIT)];
        /// While false, makes Tab skip the view, which can still be focused in other ways.
        #[doc(alias = "tabindex")]
        fn tab_stop(stop: bool) => [flag!(SKIPS_TAB = false, DirtyFlags::empty())];
        /// Lets the pointer through the view and its descendants, to what lies behind.
        #[doc(alias("pointer-events", "pointer_events"))]
        fn passes_pointer(passes: bool) => [flag!(IGNORES_POINTER = true, INPUT_DIRTY_FLAGS)];
        /// Makes a press on the view leave the focus where it is, as a press on a scrollbar does.
        /// A focusable view inside it still takes the focus.
        fn keeps_focus(keeps: bool) => [flag!(PRESS_KEEPS_FOCUS = true, DirtyFlags::empty())];
    }
}

impl<V: View> EventModifiers for V {}

/// Makes a view's focus ring fade in and out with the keyboard focus. The ring's state is made on
/// first use, since most views are never tabbed to.
fn show_ring_on_focus(view: ViewHandle) {
    let mut ring_opacity = None;
    view.add_handler_with_flags(NodeFlags::WATCHES_INTERACTION_STATE, move |status: &Status| {
        if ring_opacity.is_none()
            && status.focus_visible
            && view.find_attachment().is_some_and(|ring: Rc<HasFocusRing>| ring.0)
        {
            let theme = theme();
            let goal = *ring_opacity.insert(Value::new(0.0_f64));
            let shown = Transition::new(goal, theme_mover(|movers| &movers.color));
            Observer::new(move || {
                let ring = (shown.get() > 0.0).then(|| {
                    let ring = theme.with(|theme| focus_ring_of(view, theme));
                    Outline { color: ring.color.fade(shown.get()), ..ring }
                });
                view.edit_node(DirtyFlags::PAINT, |node| *node.decoration_mut().ring = ring);
            });
        }
        if let Some(ring_opacity) = ring_opacity {
            ring_opacity.set(status.focus_visible.into());
        }
    });
}

fn focus_ring_of(view: ViewHandle, theme: &Theme) -> Outline {
    let rules = view.read_node(|node| node.inherited.style_rules.clone()).unwrap_or_default();
    let state = PartState::from(Status { focused: true, focus_visible: true, ..Status::default() });
    theme.style_under(&rules, Part::FOCUS_RING, state).values.colors.outline
}
