//! One native window, and the views in it.

use std::sync::Arc;
use std::time::{Duration, Instant};

use fusion_animate::Size;
use fusion_ui::host::{Input, Ui};
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoopProxy};
use winit::window::Window;

use super::assistive::AccessibilityAdapter;
use super::attributes;
use super::geometry::{Screens, WindowGeometry};
use super::presenter::{DrawOutcome, Presenter};
use super::redraw::{Readiness, RedrawCycle};
use super::requests::{AppliedWindowState, carry_out};
use super::wake::WakeEvent;
use crate::device::OwnedDevice;
use crate::embedding::WinitAdapter;
use crate::error::Error;
use crate::window_system::WindowSystem;

/// How long after its last event a minimised window is asked again whether it is minimised. X11 may
/// still say so just after the window is restored, and sends no event when that ends.
const RESTORE_CHECK_DELAY: Duration = Duration::from_millis(200);

pub(super) struct NativeWindow {
    assistive: AccessibilityAdapter,
    presenter: Presenter,
    pub window: Arc<Window>,
    pub ui: Ui,
    requests: AppliedWindowState,
    geometry: WindowGeometry,
    adapter: WinitAdapter,
    /// The logical size and the scale that the views were last given.
    viewport: (Size, f64),
    /// The scale factor of the window's display. On X11, winit's getter keeps the old scale after a
    /// change of the desktop's settings.
    display_scale: f64,
    zoom: Option<f64>,
    redraw: RedrawCycle,
    is_occluded: bool,
    is_minimized: bool,
    restore_check_at: Option<Instant>,
    /// Whether the window showed when its readiness was last asked for.
    is_visible: bool,
    /// Whether the window showed at the last frame, as the views know.
    was_visible: bool,
}

impl NativeWindow {
    /// Opens a native window for the views. If that fails, the app sees its window as closed.
    pub(super) fn open_window(
        mut ui: Ui,
        zoom: f64,
        event_loop: &ActiveEventLoop,
        proxy: EventLoopProxy<WakeEvent>,
        device: &mut Option<OwnedDevice>,
    ) -> Result<Self, Error> {
        let system = WindowSystem::of(event_loop);
        let screens = Screens::new(system, event_loop.available_monitors());
        let mut create = || {
            let wanted = attributes::window_attributes(&ui.settings, zoom, &screens)?;
            let position = wanted.position;
            let window =
                event_loop.create_window(wanted).map_err(|why| Error::Window(why.into()))?;
            // macOS has taken the position for that of the content, and not of the frame.
            if let Some(position) = position.filter(|_| system == WindowSystem::MacOs) {
                window.set_outer_position(position);
            }
            let window = Arc::new(window);
            let display = event_loop.owned_display_handle();
            Ok((Presenter::new(window.clone(), display, &mut ui, device)?, window))
        };
        let created: Result<_, Error> = create();
        let (presenter, window) = created.inspect_err(|_| ui.state.close())?;
        let mut native = Self {
            assistive: AccessibilityAdapter::new(event_loop, &window, proxy),
            presenter,
            viewport: (ui.settings.initial_size(), 0.0),
            display_scale: window.scale_factor(),
            geometry: WindowGeometry::new(system, &ui),
            window,
            ui,
            requests: AppliedWindowState::default(),
            adapter: WinitAdapter::new(),
            zoom: None,
            redraw: RedrawCycle::new(system),
            is_occluded: false,
            is_minimized: false,
            restore_check_at: None,
            is_visible: true,
            was_visible: true,
        };
        native.resize_views(zoom);
        native.update_views_and_window();
        native.window.set_visible(true);
        native.requests.window_shown();
        native.geometry.window_shown(&native.window);
        native.request_redraw();
        Ok(native)
    }

    /// Handles an event other than a redraw request. The event came at `time`, in seconds.
    pub(super) fn handle_event(&mut self, event: WindowEvent, time: f64) {
        self.assistive.forward_window_event(&self.window, &event);
        self.geometry.handle_event(&event, &self.window);
        match event {
            WindowEvent::ScaleFactorChanged { scale_factor, .. } => {
                self.display_scale = scale_factor;
                self.redraw_changed_window();
            }
            WindowEvent::Resized(_) => self.redraw_changed_window(),
            WindowEvent::Occluded(is_occluded) => {
                self.is_occluded = is_occluded;
                self.redraw_changed_window();
            }
            WindowEvent::Destroyed => self.ui.state.close(),
            // X11 has no event for minimising, but a window that is minimised loses the focus.
            WindowEvent::Focused(false) => self.update_is_minimized(),
            _ if self.is_minimized => self.request_redraw(),
            _ => {}
        }
        self.restore_check_at = self.is_minimized.then(|| Instant::now() + RESTORE_CHECK_DELAY);
        // Input waits for the next frame, so that the clocks advance before it and only once.
        self.adapter.translate(&event, self.viewport.1, |input| self.ui.queue_input(input, time));
    }

    pub(super) fn handle_accessibility_event(
        &mut self,
        event: accesskit_winit::WindowEvent,
        time: f64,
    ) {
        use accesskit_winit::WindowEvent::*;
        match event {
            ActionRequested(request) => self.ui.queue_input(Input::Accessibility(request), time),
            AccessibilityDeactivated => self.ui.stop_describing(),
            InitialTreeRequested => {}
        }
    }

    /// Whether input, or news of the window itself, waits for a frame.
    pub(super) fn has_events(&self) -> bool {
        self.ui.has_queued_input()
            || self.geometry.is_stale()
            || self.is_visible != self.was_visible
    }

    /// Tells the views what has become of their window, at the start of a frame.
    pub(super) fn begin_frame_tick(&mut self, zoom: f64) {
        self.ui.begin_frame();
        self.was_visible = self.is_visible;
        self.ui.set_visible(self.is_visible);
        self.geometry.update_bindings(&self.window, self.display_scale, zoom);
    }

    /// Synchronises the native window with its views at the end of a frame, and requests a redraw
    /// if the scene changed.
    pub(super) fn finish_frame_tick(&mut self, zoom: f64) {
        for command in self.ui.take_window_commands() {
            carry_out(command, &self.window);
        }
        if !self.ui.is_closed() && self.geometry.update_window(&self.window, &self.ui, zoom) {
            self.redraw_changed_window();
        }
        self.sync_with_views();
        if self.has_changes(zoom) && self.redraw.is_idle() && !self.is_hidden() {
            self.request_redraw();
        }
    }

    pub(super) fn readiness(&mut self, now: Instant) -> Readiness {
        let is_check_due = self.restore_check_at.take_if(|due| *due <= now).is_some();
        if is_check_due || self.redraw.is_retry_due(now) {
            self.request_redraw();
        }
        let readiness = match self.redraw.readiness(now, self.is_hidden()) {
            Readiness::Hidden(retry) => Readiness::Hidden(retry.or(self.restore_check_at)),
            readiness => readiness,
        };
        self.is_visible = !matches!(readiness, Readiness::Hidden(_));
        readiness
    }

    /// Waits until the display has a texture free for the next frame.
    pub(super) fn acquire_texture(&mut self) {
        self.presenter.acquire_ahead();
        self.redraw.texture_acquired();
    }

    pub(super) fn draw_frame(
        &mut self,
        zoom: f64,
        device: &mut Option<OwnedDevice>,
    ) -> Result<(), Error> {
        if !(self.redraw.take_redraw() || self.has_changes(zoom)) {
            return Ok(());
        }
        self.update_is_minimized();
        self.resize_views(zoom);
        if !self.is_hidden() {
            self.update_views_and_window();
            match self.presenter.draw_and_present(&mut self.ui, device)? {
                DrawOutcome::NotNow => self.redraw.surface_failed(Instant::now()),
                DrawOutcome::Yes if self.redraw.presented(Instant::now()) => {
                    self.window.request_redraw()
                }
                DrawOutcome::Yes => {}
            }
        }
        Ok(())
    }

    fn has_changes(&self, zoom: f64) -> bool {
        self.zoom != Some(zoom) || self.ui.has_changes()
    }

    fn update_is_minimized(&mut self) {
        // The focus tells nothing: X11 leaves it with a window that is minimised under the pointer.
        self.is_minimized = self.window.is_minimized() == Some(true);
    }

    fn is_hidden(&self) -> bool {
        self.is_occluded || self.is_minimized || self.viewport.0.is_zero_area()
    }

    /// Gives the views the window's size and scale. A window of no size keeps its layout.
    fn resize_views(&mut self, zoom: f64) {
        if self.zoom.replace(zoom) != Some(zoom) {
            let min_size = attributes::zoomed_window_size(self.ui.settings.min_size, zoom);
            self.window.set_min_inner_size(Some(min_size));
            self.geometry.invalidate();
        }
        let pixels = self.window.inner_size();
        let scale = self.display_scale * zoom;
        let size = Size::new(pixels.width.into(), pixels.height.into()) / scale;
        if std::mem::replace(&mut self.viewport, (size, scale)) != (size, scale)
            && !size.is_zero_area()
        {
            self.ui.resize(size, scale);
        }
    }

    /// Updates the views, and then synchronises the native window and assistive technology with
    /// them.
    fn update_views_and_window(&mut self) {
        self.ui.update();
        self.sync_with_views();
    }

    /// Passes the views' current requests, such as the title and the cursor, to the native window,
    /// and updates assistive technology.
    fn sync_with_views(&mut self) {
        if !self.ui.is_closed() {
            self.requests.apply_changed_properties(&self.window, &self.ui);
            self.adapter.apply_cursor(&self.window, Some(self.ui.cursor()));
            self.adapter.apply_ime(&self.window, self.ui.ime_request(), self.viewport.1);
            self.assistive.send_tree_update(&mut self.ui);
        }
    }

    fn redraw_changed_window(&mut self) {
        self.presenter.discard_held_texture();
        self.request_redraw();
    }

    fn request_redraw(&mut self) {
        self.redraw.draw_requested(Instant::now());
        self.window.request_redraw();
    }
}
