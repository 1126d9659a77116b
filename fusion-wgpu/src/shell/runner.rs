//! The event loop. It sleeps until there is input, a sent write, or motion that needs a frame.

use std::time::{Duration, Instant};

use fusion_core::{Report, ReportKind, Value, report};
use fusion_ui::host::{Desktop, Ui, advance_timers, next_clock_frame, next_timer, run_frame};
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoopProxy};
use winit::window::WindowId;

use super::native::NativeWindow;
use super::redraw::Readiness;
use super::schedule::{Demand, FrameScheduler, Step};
use super::wake::WakeEvent;
use super::watchdog::Watchdog;
use crate::device::OwnedDevice;
use crate::error::Error;
use crate::window_system::WindowSystem;

pub(super) struct EventLoopRunner {
    /// The first window's views, kept until there is a display to open that window on.
    unopened: Option<Ui>,
    /// The open windows, with the app's main window first.
    windows: Vec<NativeWindow>,
    device: Option<OwnedDevice>,
    #[cfg(target_os = "macos")]
    menu_bar: Option<super::system_menu::SystemMenuBar>,
    desktop: Desktop,
    zoom: Value<f64>,
    proxy: EventLoopProxy<WakeEvent>,
    started: Instant,
    scheduler: FrameScheduler,
    watchdog: Option<Watchdog>,
    /// Whether Windows is running a loop of its own, in which every event must end with a turn.
    is_in_modal_loop: bool,
    was_woken: bool,
    failure: Option<Error>,
}

impl EventLoopRunner {
    pub(super) fn new(
        desktop: Desktop,
        first: Ui,
        zoom: Value<f64>,
        proxy: EventLoopProxy<WakeEvent>,
        system: WindowSystem,
    ) -> Self {
        let started = Instant::now();
        let watchdog = (system == WindowSystem::Windows).then(|| {
            let proxy = proxy.clone();
            Watchdog::start(move || _ = proxy.send_event(WakeEvent::MissedTurn))
        });
        Self {
            unopened: Some(first),
            windows: Vec::new(),
            device: None,
            #[cfg(target_os = "macos")]
            menu_bar: None,
            desktop,
            zoom,
            proxy,
            started,
            scheduler: FrameScheduler::new(system, started),
            watchdog,
            is_in_modal_loop: false,
            was_woken: false,
            failure: None,
        }
    }

    pub(super) fn into_result(self) -> Result<(), Error> {
        self.failure.map_or(Ok(()), Err)
    }

    fn elapsed_seconds(&self) -> f64 {
        self.started.elapsed().as_secs_f64()
    }

    fn exit_with_error(&mut self, event_loop: &ActiveEventLoop, failure: Error) {
        self.failure.get_or_insert(failure);
        event_loop.exit();
    }

    fn open_window(&mut self, ui: Ui, event_loop: &ActiveEventLoop) -> Result<(), Error> {
        let proxy = self.proxy.clone();
        let zoom = self.zoom.peek();
        self.windows.push(NativeWindow::open_window(
            ui,
            zoom,
            event_loop,
            proxy,
            &mut self.device,
        )?);
        self.update_refresh_rate();
        // Building a window may have changed what the others show.
        self.was_woken = true;
        Ok(())
    }

    /// Opens and closes windows as the app asks.
    fn open_and_close_windows(&mut self, event_loop: &ActiveEventLoop) {
        if self.windows[0].ui.is_closed() {
            return event_loop.exit();
        }
        self.windows.retain(|native| !native.ui.is_closed());
        while let Some(ui) = self.desktop.next_opened() {
            let created_at = ui.settings.created_at;
            if !ui.is_closed()
                && let Err(failure) = self.open_window(ui, event_loop)
            {
                report(Report::new(ReportKind::InvalidValue, failure.to_string(), created_at));
            }
        }
        #[cfg(target_os = "macos")]
        if let Some(menu_bar) = &mut self.menu_bar {
            menu_bar.update(&mut uis_of(&mut self.windows));
        }
    }

    fn update_refresh_rate(&mut self) {
        let monitors = self.windows.iter().filter_map(|native| native.window.current_monitor());
        let fastest = monitors.filter_map(|it| it.refresh_rate_millihertz()).max();
        self.scheduler.pace.set_refresh_rate(fastest);
    }

    fn advance_frame(&mut self, seconds: f64, hidden_seconds: f64) {
        let _span = tracing::debug_span!("tick").entered();
        self.was_woken = false;
        let now = self.elapsed_seconds();
        for native in &mut self.windows {
            native.begin_frame_tick(self.zoom.peek());
        }
        let timers = if hidden_seconds > 0.0 { advance_timers(hidden_seconds) } else { Ok(()) };
        if let Err(error) = timers.and(run_frame(&mut uis_of(&mut self.windows), seconds, now)) {
            let created_at = self.windows[0].ui.settings.created_at;
            report(Report::new(ReportKind::InvalidValue, error.to_string(), created_at));
        }
        for native in &mut self.windows {
            native.finish_frame_tick(self.zoom.peek());
        }
    }

    fn demand(&mut self, now: Instant) -> Demand {
        let windows: Vec<_> = self.windows.iter_mut().map(|native| native.readiness(now)).collect();
        let shown = (self.windows.iter().zip(&windows))
            .filter(|(_, readiness)| !matches!(readiness, Readiness::Hidden(_)))
            .map(|(native, _)| &native.ui);
        let next_blink = shown.clone().filter_map(Ui::next_blink).reduce(f64::min);
        let is_hidden = shown.clone().next().is_none();
        Demand {
            has_events: self.was_woken || self.windows.iter().any(NativeWindow::has_events),
            has_work: shown.clone().any(Ui::needs_frame),
            next_blink: next_blink.map(|time| self.started + Duration::from_secs_f64(time)),
            next_clock_frame: next_clock_frame(),
            // Finding the next timer visits all that moves, so it is done only when it is needed.
            next_timer: is_hidden.then(next_timer).flatten(),
            windows,
        }
    }

    /// Takes the step that is due, and returns when the next turn is.
    fn take_turn(&mut self, event_loop: &ActiveEventLoop) -> Option<Instant> {
        if self.windows.is_empty() || event_loop.exiting() {
            return None;
        }
        let now = Instant::now();
        let demand = self.demand(now);
        match self.scheduler.due_step(now, &demand) {
            Some(Step::AcquireTextures) => {
                for (native, readiness) in self.windows.iter_mut().zip(demand.windows) {
                    if readiness == Readiness::NeedsTexture {
                        native.acquire_texture();
                    }
                }
            }
            Some(Step::Tick { seconds, hidden_seconds }) => {
                self.advance_frame(seconds, hidden_seconds)
            }
            None => {}
        }
        self.open_and_close_windows(event_loop);
        let demand = self.demand(now);
        self.scheduler.wake_time(now, &demand)
    }

    /// Makes sure that a turn follows an event, even if winit sends no `about_to_wait`.
    fn after_event(&mut self) {
        match &mut self.watchdog {
            Some(watchdog) if self.is_in_modal_loop => watchdog.call_at(Some(Instant::now())),
            Some(watchdog) => watchdog.expect_turn_now(),
            None => {}
        }
    }

    fn take_missed_turn(&mut self, event_loop: &ActiveEventLoop) {
        self.is_in_modal_loop = true;
        let next = self.take_turn(event_loop);
        if let Some(watchdog) = &mut self.watchdog {
            watchdog.call_at(next);
        }
    }
}

fn uis_of(windows: &mut [NativeWindow]) -> Vec<&mut Ui> {
    windows.iter_mut().map(|native| &mut native.ui).collect()
}

impl ApplicationHandler<WakeEvent> for EventLoopRunner {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let Some(ui) = self.unopened.take() else { return };
        #[cfg(target_os = "macos")]
        {
            let proxy = self.proxy.clone();
            let on_choice = move |id| _ = proxy.send_event(WakeEvent::Menu(id));
            self.menu_bar = Some(super::system_menu::SystemMenuBar::install(on_choice));
        }
        if let Err(failure) = self.open_window(ui, event_loop) {
            self.exit_with_error(event_loop, failure);
        }
        // The app's time begins when its window shows.
        self.scheduler.pace.take_elapsed_time(Instant::now());
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, wake: WakeEvent) {
        let time = self.elapsed_seconds();
        match wake {
            WakeEvent::Work => {}
            WakeEvent::MissedTurn => return self.take_missed_turn(event_loop),
            WakeEvent::Assistive(event) => {
                if let Some(native) =
                    self.windows.iter_mut().find(|it| it.window.id() == event.window_id)
                {
                    native.handle_accessibility_event(event.window_event, time);
                }
            }
            #[cfg(target_os = "macos")]
            WakeEvent::Menu(id) => {
                if let Some(menu_bar) = &mut self.menu_bar {
                    menu_bar.choose(&id, &mut uis_of(&mut self.windows), time);
                }
            }
        }
        self.was_woken = true;
        self.after_event();
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, id: WindowId, event: WindowEvent) {
        // Wayland reports no moves, and no monitor until the window is on one.
        let may_have_moved = matches!(
            event,
            WindowEvent::Moved(_)
                | WindowEvent::Focused(true)
                | WindowEvent::CursorEntered { .. }
                | WindowEvent::ScaleFactorChanged { .. }
        );
        #[cfg(feature = "__faults")]
        if event == WindowEvent::RedrawRequested {
            super::faults::inject_device_loss(self.device.as_ref());
        }
        let time = self.elapsed_seconds();
        let is_target =
            |native: &&mut NativeWindow| native.window.id() == id && !native.ui.is_closed();
        let Some(native) = self.windows.iter_mut().find(is_target) else { return };
        #[cfg(feature = "dialogs")]
        if event == WindowEvent::Focused(true) {
            super::dialogs::set_parent(&native.window);
        }
        if event != WindowEvent::RedrawRequested {
            native.handle_event(event, time);
        } else if !event_loop.exiting()
            && let Err(failure) = native.draw_frame(self.zoom.peek(), &mut self.device)
        {
            self.exit_with_error(event_loop, failure);
        }
        if may_have_moved {
            self.update_refresh_rate();
        }
        self.after_event();
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        self.is_in_modal_loop = false;
        let next = self.take_turn(event_loop);
        event_loop.set_control_flow(next.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
        if let Some(watchdog) = &mut self.watchdog {
            watchdog.expect_turn_at(next);
        }
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // Surfaces must go while the connection to the display is still open.
        while self.windows.pop().is_some() {}
        self.device = None;
    }
}
