//! Toasts: short messages at the bottom of the window.

use std::collections::VecDeque;
use std::rc::Rc;

use super::styled::{space, spacing, state_of};
use super::surface::OVERLAY_ENTER_POSE;
use super::symbols::Symbol;
use crate::overlays::Band;
use crate::prelude::*;
use crate::theming::Part;

/// How long a toast stays, in seconds.
const TOAST_SECONDS: f64 = 5.0;

/// How many toasts show at once. The rest wait in a queue.
const MAX_VISIBLE_TOASTS: usize = 4;

/// A handle that shows short messages at the bottom of the window, above any dialog.
///
/// Make one while views are built, and copy it into each handler that has something to say.
///
/// A toast is read out by assistive technology, and leaves after five seconds unless the pointer or
/// the focus is on it, or its window is hidden.
///
/// ```
/// # use fusion_ui::prelude::*;
/// # fusion_ui::testing::Harness::new(100.0, 100.0, || {
/// let toasts = Toasts::new();
/// button("Save").on_click(move || toasts.show("Saved"))
/// # });
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[doc(alias("snackbar", "notification"))]
pub struct Toasts {
    queue: Value<VecDeque<Toast>>,
}

#[derive(Clone)]
struct Toast {
    id: u64,
    message: String,
    /// The label of the toast's button, and what a click on it does.
    action: Option<(String, Rc<dyn Fn()>)>,
}

impl PartialEq for Toast {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Toasts {
    /// Makes a stack of toasts, owned by the current scope.
    #[track_caller]
    pub fn new() -> Self {
        let queue = Value::new(VecDeque::new());
        let showing = move || {
            queue.with(|queue| queue.iter().take(MAX_VISIBLE_TOASTS).cloned().collect::<Vec<_>>())
        };
        // The overlay stays once it has been used, so that the last toast can play its exit.
        let is_used = Value::new(false);
        Observer::on_change(move || queue.with(VecDeque::is_empty), move |_| is_used.set(true));
        show_overlay(is_used, move || {
            overlay(each(
                showing,
                |toast: &Toast| toast.id,
                move |entry| toast_view(entry.get(), queue),
            ))
            .band(Band::Toast)
            .size(percent(100))
            .padding(space(6.0))
            .gap(space(2.0))
            .align_items(Align::Center)
            .justify_content(Distribute::End)
        });
        Self { queue }
    }

    /// Shows a message as a toast notification.
    pub fn show(self, message: impl Into<String>) {
        self.push(message.into(), None);
    }

    /// Shows a message with a button, such as Undo. A click runs `action` and closes the toast.
    ///
    /// `action` runs in the toasts' scope, so it may outlive the view that showed the toast.
    #[doc(alias("undo", "SnackBarAction"))]
    pub fn show_with_action(
        self,
        message: impl Into<String>,
        label: impl Into<String>,
        action: impl Fn() + 'static,
    ) {
        self.push(message.into(), Some((label.into(), Rc::new(action))));
    }

    fn push(self, message: String, action: Option<(String, Rc<dyn Fn()>)>) {
        let id = self.queue.revision().unwrap_or_default();
        self.queue.update(|queue| queue.push_back(Toast { id, message, action }));
    }
}

impl Default for Toasts {
    #[track_caller]
    fn default() -> Self {
        Self::new()
    }
}

fn toast_view(Toast { id, message, action }: Toast, queue: Value<VecDeque<Toast>>) -> impl View {
    let remove = move || {
        queue.update(|queue| {
            if let Some(index) = queue.iter().position(|toast| toast.id == id) {
                queue.remove(index);
            }
        })
    };
    let this = ViewRef::new();
    let (action_button, dismiss_button) = (ViewRef::new(), ViewRef::new());
    let timer = Timer::new(remove);
    let window = Window::current();
    let is_held = Computed::new(move || {
        this.status().hovered
            || action_button.status().focused
            || dismiss_button.status().focused
            || !window.is_visible()
    });
    Observer::new(move || if is_held.get() { timer.stop() } else { timer.start(TOAST_SECONDS) });
    let dismiss = button("Dismiss")
        .icon(Symbol::CROSS.view())
        .hide_label()
        .quiet()
        .view_ref(dismiss_button)
        .on_click(remove);
    let action = action.map(|(label, action)| {
        let run = move || {
            remove();
            queue.scope().run(|| action());
        };
        button(label).view_ref(action_button).on_click(run)
    });
    row((text(&message).grow(1), action, dismiss))
        .view_ref(this)
        .semantics(Semantics::new(Role::Status).label(message))
        .align_items(Align::Center)
        .styled_as(Part::TOAST, state_of(this))
        .max_width(percent(100))
        .enter(OVERLAY_ENTER_POSE.offset_y(spacing(6.0)()), theme_mover(|movers| &movers.enter))
        .exit(Pose::new().opacity(0.0).scale(0.96), theme_mover(|movers| &movers.exit))
        .animate_layout(theme_mover(|movers| &movers.travel))
}
