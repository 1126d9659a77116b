//! The bridge to screen readers and other assistive technology.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use accesskit::{ActivationHandler, TreeUpdate};
use accesskit_winit::Adapter;
use fusion_ui::host::Ui;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoopProxy};
use winit::window::Window;

use super::wake::WakeEvent;

/// One window's AccessKit adapter.
pub(super) struct AccessibilityAdapter {
    adapter: Adapter,
    /// Whether the next update must send the whole accessibility tree. The adapter's thread sets
    /// this directly, because an event could arrive after that update.
    wants_whole_tree: Arc<AtomicBool>,
}

/// Receives AccessKit's first request for the accessibility tree, and passes it to the event loop.
struct ActivationHandlerProxy {
    wants_whole_tree: Arc<AtomicBool>,
    proxy: EventLoopProxy<WakeEvent>,
}

impl ActivationHandler for ActivationHandlerProxy {
    fn request_initial_tree(&mut self) -> Option<TreeUpdate> {
        self.wants_whole_tree.store(true, Ordering::SeqCst);
        _ = self.proxy.send_event(WakeEvent::Work);
        None
    }
}

impl AccessibilityAdapter {
    /// Creates the AccessKit adapter for a window, which must not have been shown yet.
    pub(super) fn new(
        event_loop: &ActiveEventLoop,
        window: &Window,
        proxy: EventLoopProxy<WakeEvent>,
    ) -> Self {
        let wants_whole_tree = Arc::<AtomicBool>::default();
        let activation = ActivationHandlerProxy {
            wants_whole_tree: wants_whole_tree.clone(),
            proxy: proxy.clone(),
        };
        Self {
            adapter: Adapter::with_mixed_handlers(event_loop, window, activation, proxy),
            wants_whole_tree,
        }
    }

    /// Passes a window event to the AccessKit adapter.
    pub(super) fn forward_window_event(&mut self, window: &Window, event: &WindowEvent) {
        self.adapter.process_event(window, event);
    }

    /// Sends the changes to the accessibility tree, if assistive technology is listening.
    pub(super) fn send_tree_update(&mut self, ui: &mut Ui) {
        self.adapter.update_if_active(|| {
            if self.wants_whole_tree.swap(false, Ordering::SeqCst) {
                ui.stop_describing();
            }
            ui.describe()
        });
    }
}
