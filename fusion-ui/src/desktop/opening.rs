//! Windows that open and close with state.

use std::cell::RefCell;
use std::rc::Rc;

use fusion_animate::{Point, Size};
use fusion_core::{Binding, Computed, Convert, IntoProp, Observer, Scope, Value, context};

use super::WindowSettings;
use crate::media::ImageSource;
use crate::view::{ChildList, Children};

/// A request to open a window, which waits for the host to build the window.
pub(crate) struct WindowRequest {
    pub scope: Scope,
    pub open: Binding<bool>,
    pub settings: Value<WindowSettings>,
    pub build: Box<dyn FnOnce(&mut ChildList)>,
}

/// The queue of windows that the host has yet to open. It is provided as context.
#[derive(Clone, Default)]
pub(crate) struct WindowRequests(pub Rc<RefCell<Vec<WindowRequest>>>);

/// A builder for the size, frame and other options of a secondary [`window`]. It may be placed among a view's
/// children, where it takes no space.
#[derive(Debug)]
pub struct ChildWindow(Value<WindowSettings>);

/// Opens a secondary window while `open` is true, and fills it with the views that `build` returns.
/// When the user closes the window, `false` is written to `open`.
///
/// The current scope owns the window, which inherits that scope's theme and context.
///
/// ```
/// # use fusion_ui::prelude::*;
/// # fusion_ui::testing::Harness::new(100.0, 100.0, || {
/// let open = Value::new(false);
/// let volume = Value::new(40);
/// column((
///     toggle("Show the mixer", open),
///     window("Mixer", open, move || slider("Volume", volume)).size(320, 120),
/// ))
/// # });
/// ```
///
/// # Panics
/// Panics outside the scope of an app or a harness.
#[track_caller]
pub fn window<M, C: Children>(
    title: impl IntoProp<String, M>,
    open: impl Into<Binding<bool>>,
    build: impl FnMut() -> C + 'static,
) -> ChildWindow {
    let WindowRequests(queue) =
        context().expect("a window can be opened only inside a running app");
    let settings = Value::new(WindowSettings::new(title.into_prop()));
    let open = open.into();
    let is_open = Computed::new(move || open.get());
    let build = Rc::new(RefCell::new(build));
    Observer::new(move || {
        if is_open.get() {
            let build = build.clone();
            let build = Box::new(move |list: &mut ChildList| (build.borrow_mut())().add_to(list));
            queue.borrow_mut().push(WindowRequest { scope: Scope::new(), open, settings, build });
        }
    });
    ChildWindow(settings)
}

impl ChildWindow {
    __window_options!();

    fn with_settings(self, change: impl FnOnce(&mut WindowSettings)) -> Self {
        self.0.update(change);
        self
    }
}

impl Children for ChildWindow {
    fn add_to(self, _: &mut ChildList) {}
}
