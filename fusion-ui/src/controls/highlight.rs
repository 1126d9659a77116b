//! What the highlights of a menu and of a list of choices share: following the pointer, and scrolling
//! to a line.

use crate::prelude::*;

/// Where the pointer is, as far as a list's highlight cares.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum PointerPlace<L> {
    /// The pointer is in the list, on this line or on none that can be highlighted.
    Inside(Option<L>),
    Outside,
}

/// Watches the lines of one list, each of which has an identity of type `L`.
#[derive(Clone, Copy)]
pub(super) struct LineWatcher<L> {
    /// Whether the pointer was used more recently than the keys. Only then does the highlight follow
    /// it, so that lines which the keys scroll under a resting pointer do not take it.
    pub follows_pointer: Value<bool>,
    pub panel: ViewRef,
    hovered: Value<Option<L>>,
    to_reveal: Value<Option<L>>,
}

impl<L: Copy + PartialEq + 'static> LineWatcher<L> {
    pub(super) fn new(follows_pointer: Value<bool>) -> Self {
        Self {
            follows_pointer,
            panel: ViewRef::new(),
            hovered: Value::new(None),
            to_reveal: Value::new(None),
        }
    }

    pub(super) fn watch_panel<V: View>(self, panel: V) -> V {
        panel.view_ref(self.panel).on_pointer(move |event| {
            if event.phase == PointerPhase::Hover {
                self.follows_pointer.set(true);
            }
        })
    }

    pub(super) fn watch_line(self, view: AnyView, this: ViewRef, line: L) -> AnyView {
        let view = view.view_ref(this).on_wheel(move |_| self.follows_pointer.set(true));
        Observer::new(move || {
            if this.status().hovered {
                self.hovered.set(Some(line));
            } else if self.hovered.peek() == Some(line) {
                self.hovered.set(None);
            }
        });
        Observer::new(move || {
            if self.to_reveal.get() == Some(line) {
                self.to_reveal.set(None);
                this.scroll_into_view();
            }
        });
        view
    }

    /// Scrolls to a line as soon as it is built.
    pub(super) fn reveal(self, line: L) {
        self.to_reveal.set(Some(line));
    }

    /// Calls `highlight` whenever the pointer leads and its place changes, whether the pointer or the
    /// lines moved.
    pub(super) fn on_pointer_place(self, highlight: impl Fn(PointerPlace<L>) + 'static) {
        let place = move || {
            self.follows_pointer.get().then(|| match self.panel.status().hovered {
                true => PointerPlace::Inside(self.hovered.get()),
                false => PointerPlace::Outside,
            })
        };
        // A panel stops the pointer only once its status has been read.
        untrack(|| self.panel.status());
        Observer::on_change(place, move |place| {
            if let Some(place) = place {
                highlight(place);
            }
        });
    }
}
