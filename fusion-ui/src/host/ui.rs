//! The views of one window, and what they ask of their host.

use std::mem::take;
use std::rc::Rc;

use fusion_animate::Size;
use fusion_core::{Binding, Observer, Scope, batch, context, on_cleanup, provide, untrack};

use super::input::Input;
use super::settling::Settling;
use super::trace::{publish_frame_stats, run_timed_stage};
use crate::desktop::{self, SystemMenus, WindowSettings};
use crate::event::Cursor;
use crate::input::caret::{CaretBlink, ImeRequest, ime_request};
use crate::input::drag_session::DragSession;
use crate::input::shortcuts::{UnhandledKey, WindowShortcuts};
use crate::input::{Keyboard, PinchRouter, Pointer, WheelRouter};
use crate::listeners::Listeners;
use crate::modifiers::SemanticModifiers;
use crate::motion::shared::SharedElements;
use crate::passes::accessibility::AccessibilityPass;
use crate::scene::Scene;
use crate::text::load_system_fonts;
use crate::theme::theme;
use crate::tree::recorder::FrameStage;
use crate::tree::{DirtyFlags, TreeId};
use crate::view::{AnyView, ChildList, Children};

/// The user interface of one window: its views, its input state and its scene. Dropping the `Ui`
/// disposes of them.
pub struct Ui {
    /// The settings with which the window should open.
    pub settings: WindowSettings,
    /// The handle through which the app reads and controls the window. Do not read this once
    /// [`is_closed`](Self::is_closed) is true.
    pub state: desktop::Window,
    pub(crate) tree_id: TreeId,
    pub(super) scope: Scope,
    pub(super) pointer: Pointer,
    pub(super) queued_input: Vec<(Input, f64)>,
    pub(super) pinch: PinchRouter,
    pub(super) wheel: WheelRouter,
    pub(super) keyboard: Keyboard,
    pub(super) drag_session: Rc<DragSession>,
    pub(super) shared_views: Rc<SharedElements>,
    pub(super) blink: CaretBlink,
    /// The current time in seconds, as the platform shell last gave it. Only the caret's blink uses
    /// it.
    pub(super) now: f64,
    pub(super) accessibility: AccessibilityPass,
    /// Whether event handlers kept invalidating layout in the last update until the limit was hit
    /// and reported.
    pub(super) is_running_away: bool,
    pub(super) settling: Settling,
    /// What the host was last given for the system's menu bar, and whether a dialog blocked it.
    pub(super) shown_system_menus: Option<(Vec<SystemMenus>, bool)>,
}

/// Adapts a closure that appends child views, so that it can be passed as a container's children.
struct ChildrenFn<F>(F);

impl<F: FnOnce(&mut ChildList)> Children for ChildrenFn<F> {
    fn add_to(self, list: &mut ChildList) {
        self.0(list);
    }
}

impl Ui {
    /// Builds a window's views in `scope`, which must lie inside a desktop's scope, and which the
    /// `Ui` then owns.
    pub(super) fn new(
        scope: Scope,
        open: Binding<bool>,
        settings: WindowSettings,
        build: impl FnOnce(&mut ChildList),
    ) -> Self {
        let size = settings.initial_size();
        let size = if size.is_finite() { size.max(Size::ZERO) } else { Size::ZERO };
        let tree_id = TreeId::create_tree(size, settings.created_at);
        let state = scope.run(|| desktop::Window::new(open, size, &settings));
        let drag_session = Rc::new(scope.run(|| DragSession::new(tree_id)));
        let shared_views = Rc::new(SharedElements::default());
        let own_shortcuts = scope.run(Listeners::new);
        let mount = || {
            let root = tree_id.root_handle();
            let theme = theme();
            root.edit_node(DirtyFlags::empty(), |node| node.scope = Scope::current());
            // The root outlives its scope, but its handlers must not.
            on_cleanup(move || {
                drop(root.edit_node(DirtyFlags::empty(), |node| take(&mut node.attachments)))
            });
            Observer::new(move || {
                let (colors, metrics) = theme.with(|theme| (theme.colors, theme.metrics));
                let has_system_fonts = load_system_fonts();
                root.edit_node(DirtyFlags::INHERIT, |node| {
                    let text = node.text_overrides_mut();
                    text.color = Some(colors.text);
                    text.font = Some(metrics.font);
                    text.set_size(Some(metrics.font_size));
                    text.has_system_fonts = has_system_fonts;
                });
                let opacity = if state.transparent.get() { 0.0 } else { colors.background.alpha() };
                tree_id.with_tree(|tree| {
                    tree.scene.set_background(colors.background.with_alpha(opacity))
                });
            });
            for shortcuts in
                [Some(own_shortcuts), context::<Listeners<UnhandledKey>>()].into_iter().flatten()
            {
                root.add_handler(move |key| shortcuts.call_listeners(key));
            }
            #[cfg(feature = "inspector")]
            crate::inspector::add_inspector_shortcut(root);
            state.set_title(settings.title);
            drop(
                AnyView { handle: root }
                    .label(move || state.title())
                    .with_children(ChildrenFn(build)),
            );
        };
        let mount = || provide(drag_session.clone(), || provide(shared_views.clone(), mount));
        let mount = || provide(WindowShortcuts(own_shortcuts), mount);
        untrack(|| scope.run(|| provide(tree_id, || provide(state, mount))));
        Self {
            settings,
            state,
            tree_id,
            scope,
            pointer: Pointer::new(tree_id, drag_session.clone()),
            drag_session,
            shared_views,
            queued_input: Vec::new(),
            shown_system_menus: None,
            pinch: PinchRouter::default(),
            wheel: WheelRouter::default(),
            keyboard: Keyboard::default(),
            blink: CaretBlink::default(),
            now: 0.0,
            is_running_away: false,
            settling: Settling::default(),
            accessibility: AccessibilityPass::default(),
        }
    }

    /// Whether the app has closed this window.
    pub fn is_closed(&self) -> bool {
        self.scope.is_disposed() || !untrack(|| self.state.open.get())
    }

    /// The cursor that the window should show.
    pub fn cursor(&self) -> Cursor {
        self.pointer.cursor()
    }

    /// Whether the pointer is over a view that blocks it, or is in a press that began over one.
    pub fn wants_pointer(&self) -> bool {
        self.pointer.is_used()
    }

    /// Whether a field that can be edited has the focus, or a modal overlay is open.
    pub fn wants_keyboard(&self) -> bool {
        self.tree_id.with_tree(|tree| Keyboard::is_captured(tree))
    }

    /// Sets the current time for the caret's blinking, on the same clock as the timestamps of input
    /// events.
    pub fn set_time(&mut self, now: f64) {
        self.now = now;
    }

    /// The time at which the caret next blinks.
    pub fn next_blink(&self) -> Option<f64> {
        self.blink.next
    }

    /// The focused editor's request for an input method, if it needs one.
    pub fn ime_request(&self) -> Option<ImeRequest> {
        self.tree_id.with_tree(|tree| ime_request(tree))
    }

    /// Sets the window's logical size and its scale factor.
    pub fn resize(&mut self, size: Size, scale: f64) {
        self.tree_id.with_tree(|tree| {
            tree.scene.resize(size, scale);
            tree.mark_dirty(tree.root, DirtyFlags::CONTENT_LAYOUT | DirtyFlags::ACCESSIBILITY);
        });
        batch(|| {
            self.state.size.set(size);
            self.state.scale.set(scale);
        });
    }

    /// Whether the scene differs from what was last rendered.
    pub fn has_changes(&self) -> bool {
        self.tree_id.with_tree(|tree| tree.scene.has_changes())
    }

    /// Calls a renderer's closure with the window's scene.
    pub fn with_scene<R>(&self, render: impl FnOnce(&mut Scene) -> R) -> R {
        let result = run_timed_stage(self.tree_id, FrameStage::Render, || {
            self.tree_id.with_tree(|tree| render(&mut tree.scene))
        });
        publish_frame_stats(self.tree_id);
        result
    }

    /// Returns the changes to the accessibility tree since the last call, or the whole tree on the
    /// first call.
    pub fn describe(&mut self) -> accesskit::TreeUpdate {
        run_timed_stage(self.tree_id, FrameStage::Accessibility, || {
            self.tree_id.with_tree(|tree| self.accessibility.build_tree_update(tree))
        })
    }

    /// Drops the accessibility tree. None is kept until [`describe`](Self::describe) is called
    /// again.
    pub fn stop_describing(&mut self) {
        self.tree_id.with_tree(|tree| tree.accessibility_enabled = false);
        self.accessibility = AccessibilityPass::default();
    }
}

impl Drop for Ui {
    fn drop(&mut self) {
        self.scope.dispose();
        self.tree_id.destroy_tree();
    }
}
