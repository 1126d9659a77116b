//! The bridge to screen readers and other assistive technology.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use accesskit::{ActivationHandler, TreeUpdate};
use accesskit_winit::Adapter;
use fusion_ui::host::Ui;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoopProxy};
use winit::window::Window;

/// Why another thread woke the event loop.
#[derive(Debug)]
pub(super) enum Wake {
    /// There is work for a frame.
    Work,
    Assistive(accesskit_winit::Event),
}

impl From<accesskit_winit::Event> for Wake {
    fn from(event: accesskit_winit::Event) -> Self {
        Self::Assistive(event)
    }
}

pub(super) struct Assistive {
    adapter: Adapter,
    /// Set by the adapter's own thread: an event could come after an update that had to be whole.
    wants_whole_tree: Arc<AtomicBool>,
}

struct Activation(Arc<AtomicBool>, EventLoopProxy<Wake>);

impl ActivationHandler for Activation {
    fn request_initial_tree(&mut self) -> Option<TreeUpdate> {
        self.0.store(true, Ordering::SeqCst);
        _ = self.1.send_event(Wake::Work);
        None
    }
}

impl Assistive {
    /// The window must not have been shown yet.
    pub(super) fn new(
        event_loop: &ActiveEventLoop,
        window: &Window,
        proxy: EventLoopProxy<Wake>,
    ) -> Self {
        let wants_whole_tree = Arc::<AtomicBool>::default();
        let activation = Activation(wants_whole_tree.clone(), proxy.clone());
        Self {
            adapter: Adapter::with_mixed_handlers(event_loop, window, activation, proxy),
            wants_whole_tree,
        }
    }

    pub(super) fn note(&mut self, window: &Window, event: &WindowEvent) {
        self.adapter.process_event(window, event);
    }

    /// Does nothing while nothing listens.
    pub(super) fn update(&mut self, ui: &mut Ui) {
        self.adapter.update_if_active(|| {
            if self.wants_whole_tree.swap(false, Ordering::SeqCst) {
                ui.stop_describing();
            }
            ui.describe()
        });
    }
}
