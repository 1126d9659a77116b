//! The event loop. It sleeps until there is input, a sent write, or motion that needs a frame.

use std::panic::Location;
use std::sync::Arc;
use std::time::{Duration, Instant};

use fusion_animate::Size;
use fusion_core::{Observer, Prop, Report, ReportKind, Scope, Value, deliver_sent, report};
use fusion_ui::host::{Input, Ui, advance_clocks, next_clock_frame};
use winit::application::ApplicationHandler;
use winit::dpi::LogicalSize;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoopProxy};
use winit::window::{Window, WindowId};

use super::assistive::{Assistive, Wake};
use super::canvas::{Canvas, Drawn};
use super::events::Translator;
use super::pace::Pace;
use super::requests::Requests;
use crate::error::Error;

const ZOOMS: std::ops::RangeInclusive<f64> = 0.1..=10.0;

/// How long to wait after the surface had no frame to give.
const RETRY: Duration = Duration::from_millis(100);

#[derive(Debug)]
pub(super) struct Settings {
    pub title: Prop<String>,
    pub size: Size,
    pub zoom: Prop<f64>,
}

enum Redraw {
    NotNeeded,
    Requested,
    RetryAt(Instant),
}

struct Open {
    assistive: Assistive,
    canvas: Canvas,
    requests: Requests,
    window: Arc<Window>,
}

pub(super) struct Runner {
    ui: Ui,
    scope: Scope,
    made: &'static Location<'static>,
    settings: Settings,
    /// The last good zoom.
    zoom: Value<f64>,
    proxy: EventLoopProxy<Wake>,
    open: Option<Open>,
    /// The logical size and the scale that the views were last given.
    fitted: (Size, f64),
    translator: Translator,
    /// Input waits for the next tick, so that the clocks advance before it and only once.
    inputs: Vec<(Input, f64)>,
    started: Instant,
    pace: Pace,
    redraw: Redraw,
    was_woken: bool,
    is_occluded: bool,
    failure: Option<Error>,
}

impl Runner {
    pub(super) fn new(
        ui: Ui,
        settings: Settings,
        scope: Scope,
        proxy: EventLoopProxy<Wake>,
        made: &'static Location<'static>,
    ) -> Self {
        let (wanted, zoom) = (settings.zoom, scope.run(|| Value::new(1.0)));
        scope.run(|| {
            Observer::new(move || match wanted.get() {
                good if ZOOMS.contains(&good) => zoom.set(good),
                bad => report(Report::new(
                    ReportKind::InvalidValue,
                    format!("a zoom must lie in {ZOOMS:?}, not be {bad}"),
                    made,
                )),
            })
        });
        ui.set_title(settings.title);
        let started = Instant::now();
        Self {
            ui,
            scope,
            made,
            settings,
            zoom,
            proxy,
            open: None,
            fitted: (Size::ZERO, 1.0),
            translator: Translator::default(),
            inputs: Vec::new(),
            started,
            pace: Pace::new(started),
            redraw: Redraw::Requested,
            was_woken: false,
            is_occluded: false,
            failure: None,
        }
    }

    pub(super) fn outcome(self) -> Result<(), Error> {
        self.failure.map_or(Ok(()), Err)
    }

    fn open(&mut self, event_loop: &ActiveEventLoop) -> Result<(), Error> {
        let Settings { title, size, .. } = self.settings;
        if !(size.is_finite() && size.min_side() >= 1.0) {
            return Err(Error::Window(format!("its size must be at least 1×1, not {size}").into()));
        }
        let size = (size * self.zoom.peek()).min(Size::new(16_384.0, 16_384.0));
        let attributes = Window::default_attributes()
            .with_visible(false)
            .with_title(title.peek())
            .with_inner_size(LogicalSize::new(size.width, size.height));
        let window = Arc::new(
            event_loop.create_window(attributes).map_err(|cause| Error::Window(cause.into()))?,
        );
        let titled = Arc::downgrade(&window);
        self.scope.run(|| {
            Observer::on_change(title, move |title| {
                titled.upgrade().iter().for_each(|window| window.set_title(&title))
            })
        });
        let assistive = Assistive::new(event_loop, &window, self.proxy.clone());
        window.set_visible(true);
        window.request_redraw();
        let canvas = Canvas::new(window.clone(), event_loop.owned_display_handle());
        self.open = Some(Open { assistive, canvas, requests: Requests::default(), window });
        self.note_monitor();
        Ok(())
    }

    fn window(&self) -> Option<&Window> {
        self.open.as_ref().map(|open| &*open.window)
    }

    fn note_monitor(&mut self) {
        let monitor = self.window().and_then(Window::current_monitor);
        self.pace.set_refresh_rate(monitor.and_then(|monitor| monitor.refresh_rate_millihertz()));
    }

    fn is_hidden(&self) -> bool {
        self.is_occluded || self.fitted.0.is_zero_area()
    }

    /// Gives the views the window's size and scale. A window of no size keeps its layout.
    fn fit(&mut self) {
        let Some(window) = self.window() else { return };
        let (pixels, scale) = (window.inner_size(), window.scale_factor() * self.zoom.peek());
        let size = Size::new(pixels.width.into(), pixels.height.into()) / scale;
        if std::mem::replace(&mut self.fitted, (size, scale)) != (size, scale)
            && !size.is_zero_area()
        {
            self.ui.resize(size, scale);
        }
    }

    fn tick(&mut self, now: Instant) {
        self.was_woken = false;
        self.ui.begin_frame();
        if let Err(error) = advance_clocks(self.pace.tick(now)) {
            report(Report::new(ReportKind::InvalidValue, error.to_string(), self.made));
        }
        for (input, time) in self.inputs.drain(..) {
            self.ui.input(input, time);
        }
        self.ui.set_time(now.duration_since(self.started).as_secs_f64());
        self.update();
        if self
            .window()
            .is_some_and(|window| window.scale_factor() * self.zoom.peek() != self.fitted.1)
            || self.ui.with_scene(|scene| scene.has_changes())
        {
            self.request_redraw();
        }
    }

    /// Brings the views up to date, and the window and assistive technology with them.
    fn update(&mut self) {
        self.ui.update();
        if let Some(Open { assistive, requests, window, .. }) = &mut self.open {
            requests.update(window, &self.ui, self.fitted.1);
            assistive.update(&mut self.ui);
        }
    }

    fn request_redraw(&mut self) {
        self.redraw = Redraw::Requested;
        self.window().into_iter().for_each(Window::request_redraw);
    }

    fn draw(&mut self) -> Result<(), Error> {
        let was_hidden = self.is_hidden();
        self.redraw = Redraw::NotNeeded;
        self.fit();
        if self.is_hidden() {
            return Ok(());
        }
        self.update();
        if let Some(Open { canvas, .. }) = &mut self.open
            && canvas.draw(&self.ui)? == Drawn::NotNow
        {
            self.redraw = Redraw::RetryAt(Instant::now() + RETRY);
        }
        if was_hidden {
            self.pace.skip(Instant::now());
        }
        Ok(())
    }

    fn next_tick(&mut self) -> Option<Instant> {
        let has_work = self.was_woken || !self.inputs.is_empty() || self.ui.needs_frame();
        let blink = self.ui.next_blink().map(|time| self.started + Duration::from_secs_f64(time));
        self.pace.next_tick(next_clock_frame(), has_work).into_iter().chain(blink).min()
    }

    /// Does what is due, and says when to wake up again.
    fn work(&mut self) -> Option<Instant> {
        let now = Instant::now();
        match self.redraw {
            // State stays current while nothing shows, but time stands still.
            _ if self.is_hidden() => deliver_sent(),
            Redraw::Requested => {}
            Redraw::RetryAt(then) if then > now => return Some(then),
            Redraw::RetryAt(_) => self.request_redraw(),
            Redraw::NotNeeded => match self.next_tick()? {
                due if due > now => return Some(due),
                _ => {
                    self.tick(now);
                    return self.next_tick().filter(|_| matches!(self.redraw, Redraw::NotNeeded));
                }
            },
        }
        None
    }

    fn exit_on_failure(&mut self, event_loop: &ActiveEventLoop, outcome: Result<(), Error>) {
        if let Err(failure) = outcome {
            self.failure.get_or_insert(failure);
            event_loop.exit();
        }
    }
}

impl ApplicationHandler<Wake> for Runner {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.open.is_none() {
            let opened = self.open(event_loop);
            self.exit_on_failure(event_loop, opened);
        }
    }

    fn user_event(&mut self, _: &ActiveEventLoop, wake: Wake) {
        use accesskit_winit::WindowEvent::{AccessibilityDeactivated, ActionRequested};
        self.was_woken = true;
        match wake {
            Wake::Assistive(ActionRequested(request)) => {
                self.inputs
                    .push((Input::Accessibility(request), self.started.elapsed().as_secs_f64()));
            }
            Wake::Assistive(AccessibilityDeactivated) => self.ui.stop_describing(),
            _ => {}
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        if let Some(Open { assistive, window, .. }) = &mut self.open {
            assistive.note(window, &event);
        }
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::RedrawRequested if !event_loop.exiting() => {
                let drawn = self.draw();
                self.exit_on_failure(event_loop, drawn);
            }
            WindowEvent::Resized(_) | WindowEvent::ScaleFactorChanged { .. } => {
                self.request_redraw()
            }
            WindowEvent::Moved(_) => self.note_monitor(),
            WindowEvent::Occluded(is_occluded) => {
                if std::mem::replace(&mut self.is_occluded, is_occluded) && !is_occluded {
                    self.pace.skip(Instant::now());
                    self.request_redraw();
                }
            }
            input => {
                let time = self.started.elapsed().as_secs_f64();
                self.translator
                    .translate(input, self.fitted.1, |input| self.inputs.push((input, time)));
            }
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        event_loop.set_control_flow(self.work().map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // The surface must go while the connection to the display is still open.
        self.open = None;
    }
}
