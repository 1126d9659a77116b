//! Keeps a native window and the app's bindings for its position, size and state in step.

use std::time::Instant;

use fusion_animate::{Point, Rect, Size};
use fusion_core::{Binding, Report, ReportKind, batch, report};
use fusion_ui::host::Ui;
use winit::dpi::{LogicalPosition, PhysicalPosition, Position};
use winit::event::WindowEvent;
use winit::monitor::MonitorHandle;
use winit::window::{Fullscreen, Window};

use super::attributes::zoomed_window_size;
use super::placement::{
    Bounds, RestoredBounds, nearest_screen, position_inside, reachable_position,
};
use crate::window_system::WindowSystem;

/// The screens, in the units in which the desktop is one plane: points on macOS, and otherwise device
/// pixels.
pub(super) struct Screens {
    system: WindowSystem,
    rects: Vec<Rect>,
    /// For each screen, the desktop's units in a logical pixel.
    scales: Vec<f64>,
}

/// Returns the device pixels in one of the desktop's units, at a scale factor.
fn pixels_per_unit(system: WindowSystem, scale: f64) -> f64 {
    if system == WindowSystem::MacOs { scale } else { 1.0 }
}

impl Screens {
    pub(super) fn new(system: WindowSystem, monitors: impl Iterator<Item = MonitorHandle>) -> Self {
        let (rects, scales) = monitors
            .map(|monitor| {
                let unit = pixels_per_unit(system, monitor.scale_factor());
                let origin: (f64, f64) = monitor.position().into();
                let size: (f64, f64) = monitor.size().into();
                let rect = Rect::from_origin_size(origin, size).scale_from_origin(unit.recip());
                (rect, monitor.scale_factor() / unit)
            })
            .unzip();
        Self { system, rects, scales }
    }

    /// Shrinks a logical size to fit the screen at `position`, or else the first screen.
    pub(super) fn fitted_size(&self, size: Size, position: Option<Point>) -> Size {
        let point = Rect::from_origin_size(position.unwrap_or_default(), Size::ZERO);
        let screen =
            nearest_screen(point, &self.rects).filter(|&at| !self.rects[at].is_zero_area());
        screen.map_or(size, |at| size.min(self.rects[at].size() / self.scales[at]))
    }

    /// Returns where to put a window of a logical size whose stored position is `position`.
    pub(super) fn reachable_position(&self, position: Point, size: Size) -> Position {
        let Point { x, y } = reachable_position(self.frame_at(position, size), &self.rects);
        match self.system {
            WindowSystem::MacOs => LogicalPosition::new(x, y).into(),
            _ => PhysicalPosition::new(x, y).into(),
        }
    }

    /// Moves restored bounds to the screen that their window fills, so that it opens there next time.
    fn follow_to_screen(&self, restored: Bounds, filled: Point) -> Option<Point> {
        let frame = self.frame_at(restored.position?, restored.size);
        let screen = nearest_screen(self.frame_at(filled, restored.size), &self.rects);
        match screen.filter(|_| screen != nearest_screen(frame, &self.rects)) {
            Some(at) => Some(position_inside(frame, self.rects[at])),
            None => restored.position,
        }
    }

    fn frame_at(&self, position: Point, size: Size) -> Rect {
        let screen = nearest_screen(Rect::from_origin_size(position, Size::ZERO), &self.rects);
        Rect::from_origin_size(position, size * screen.map_or(1.0, |at| self.scales[at]))
    }
}

/// One property that both the app and the user can change.
struct TwoWay<T: 'static> {
    binding: Binding<T>,
    /// The binding's value when it was last read or written.
    known: T,
    /// What the system last reported.
    observed: Option<T>,
}

impl<T: Copy + PartialEq> TwoWay<T> {
    fn new(binding: Binding<T>, known: T) -> Self {
        Self { binding, known, observed: None }
    }

    fn app_change(&self) -> Option<T> {
        let value = (!self.binding.is_disposed()).then(|| self.binding.peek());
        // A value with a NaN in it is unequal to itself, and must count as a change only once.
        let is_valid = |value: &T| value.eq(value);
        value.filter(|value| *value != self.known && (is_valid(value) || is_valid(&self.known)))
    }

    /// Returns the value that the app has written since the last call, if it has.
    fn take_app_change(&mut self) -> Option<T> {
        self.app_change().inspect(|&value| self.known = value)
    }

    /// Writes what the system reports, if that is news. A report that has not changed may only mean
    /// that the system has yet to follow the app.
    fn observe(&mut self, value: T) {
        if self.observed.replace(value) != Some(value) && self.app_change().is_none() {
            self.binding.set(value);
            self.take_app_change();
        }
    }
}

pub(super) struct WindowGeometry {
    system: WindowSystem,
    position: TwoWay<Option<Point>>,
    size: TwoWay<Size>,
    maximized: TwoWay<bool>,
    full_screen: TwoWay<bool>,
    restored: RestoredBounds,
    /// The last `Moved` and the last `Resized` event.
    last_events: [Option<WindowEvent>; 2],
    is_stale: bool,
}

impl WindowGeometry {
    /// Follows a window that has just been created as the bindings say.
    pub(super) fn new(system: WindowSystem, ui: &Ui) -> Self {
        let window = ui.state;
        let position = window.position().peek();
        let maximized = window.maximized().peek();
        Self {
            system,
            position: TwoWay::new(window.position(), position),
            size: TwoWay::new(window.restored_size(), window.restored_size().peek()),
            maximized: TwoWay {
                observed: Some(false),
                ..TwoWay::new(window.maximized(), maximized)
            },
            full_screen: TwoWay {
                observed: Some(false),
                ..TwoWay::new(window.full_screen(), false)
            },
            restored: RestoredBounds::new(Bounds { position, size: ui.settings.initial_size() }),
            last_events: [None, None],
            is_stale: true,
        }
    }

    /// Whether the window may have moved or changed since the bindings were last written.
    pub(super) fn is_stale(&self) -> bool {
        self.is_stale
    }

    /// Maximises the window again if it should be. X11 ignores that before the window shows.
    pub(super) fn window_shown(&self, window: &Window) {
        if self.maximized.known {
            window.set_maximized(true);
        }
    }

    pub(super) fn invalidate(&mut self) {
        self.is_stale = true;
    }

    pub(super) fn handle_event(&mut self, event: &WindowEvent, window: &Window) {
        let last = match event {
            WindowEvent::Moved(_) => &mut self.last_events[0],
            WindowEvent::Resized(_) => &mut self.last_events[1],
            // On macOS, full screen ends after its last resize and with no event of its own.
            _ => {
                let is_full_screen = || Some(window.fullscreen().is_some());
                self.is_stale |= self.system == WindowSystem::MacOs
                    && self.full_screen.observed != is_full_screen();
                return;
            }
        };
        // Asking macOS whether an undecorated window is maximised makes it repeat these events.
        self.is_stale |= last.replace(event.clone()).as_ref() != Some(event);
    }

    /// Writes the window's geometry to the bindings, if it may have changed.
    pub(super) fn update_bindings(&mut self, window: &Window, display_scale: f64, zoom: f64) {
        if !std::mem::take(&mut self.is_stale) {
            return;
        }
        // Windows puts a minimised window far off the screens, and gives it no size.
        let pixels = Size::from(<(f64, f64)>::from(window.inner_size()));
        if pixels.is_zero_area() || window.is_minimized() == Some(true) {
            return;
        }
        let unit = pixels_per_unit(self.system, display_scale);
        let position = window
            .outer_position()
            .ok()
            .map(|at| Point::new(f64::from(at.x) / unit, f64::from(at.y) / unit));
        let bounds = Bounds { position, size: pixels / (display_scale * zoom) };
        let is_full_screen = window.fullscreen().is_some();
        let is_maximized =
            if is_full_screen { self.maximized.known } else { window.is_maximized() };
        let fills_screen = is_full_screen || is_maximized;
        let mut restored = self.restored.observe(bounds, fills_screen, Instant::now());
        if let Some(filled) = position.filter(|_| fills_screen) {
            let screens = Screens::new(self.system, window.available_monitors());
            restored.position = screens.follow_to_screen(restored, filled).or(position);
        }
        batch(|| {
            self.full_screen.observe(is_full_screen);
            self.maximized.observe(is_maximized);
            self.size.observe(restored.size);
            if position.is_some() {
                self.position.observe(restored.position);
            }
        });
    }

    /// Gives the window what the app has written to the bindings. Returns whether the window was
    /// resized at once, which Wayland does with no event.
    pub(super) fn update_window(&mut self, window: &Window, ui: &Ui, zoom: f64) -> bool {
        if let Some(is_on) = self.full_screen.take_app_change() {
            window.set_fullscreen(is_on.then_some(Fullscreen::Borderless(None)));
        }
        if let Some(is_on) = self.maximized.take_app_change() {
            window.set_maximized(is_on);
        }
        // A position or a size would restore the window, so each waits until it has been restored.
        if self.maximized.known || self.full_screen.known {
            return false;
        }
        let mut is_resized = false;
        match self.size.take_app_change() {
            Some(size) if size.is_finite() && size.min_side() >= 1.0 => {
                let size = zoomed_window_size(size.max(ui.settings.min_size), zoom);
                is_resized = window.request_inner_size(size).is_some();
            }
            Some(size) => {
                self.refuse(format!("a window's size must be at least 1×1, not {size}"), ui)
            }
            None => {}
        }
        match self.position.take_app_change().flatten() {
            Some(position) if position.is_finite() => {
                let screens = Screens::new(self.system, window.available_monitors());
                window.set_outer_position(
                    screens.reachable_position(position, self.size.known * zoom),
                );
                self.position.observed = None;
            }
            Some(position) => {
                self.refuse(format!("a window's position must be finite, not {position}"), ui)
            }
            None => {}
        }
        self.is_stale |= is_resized;
        is_resized
    }

    /// Reports a value that no window can have, and puts the window's own back in the bindings.
    fn refuse(&mut self, message: String, ui: &Ui) {
        report(Report::new(ReportKind::InvalidValue, message, ui.settings.created_at));
        self.size.observed = None;
        self.position.observed = None;
        self.is_stale = true;
    }
}
