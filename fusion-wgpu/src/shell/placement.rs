//! The rules for a window's stored position and size, apart from any real window.

use std::time::{Duration, Instant};

use fusion_animate::{Point, Rect, Size};

/// How much of a window's top edge must be on a screen for the user to take hold of it.
const GRIP: Size = Size::new(64.0, 24.0);

/// How far above a screen a window's top may lie. Windows counts an invisible border in the frame.
const TOP_TOLERANCE: f64 = 16.0;

/// How long a window must keep its bounds for them to count as the user's choice.
const SETTLING_TIME: Duration = Duration::from_millis(300);

/// Returns where a window's frame should go: where it is, if the user can take hold of its top, and
/// otherwise into the nearest screen.
pub(super) fn reachable_position(frame: Rect, screens: &[Rect]) -> Point {
    let can_be_gripped = |screen: &Rect| {
        let width = frame.x1.min(screen.x1) - frame.x0.max(screen.x0);
        width >= GRIP.width.min(frame.width())
            && (screen.y0 - TOP_TOLERANCE..=screen.y1 - GRIP.height).contains(&frame.y0)
    };
    match nearest_screen(frame, screens).filter(|_| !screens.iter().any(can_be_gripped)) {
        Some(nearest) => position_inside(frame, screens[nearest]),
        None => frame.origin(),
    }
}

/// Returns the index of the screen that is nearest to a frame's centre.
pub(super) fn nearest_screen(frame: Rect, screens: &[Rect]) -> Option<usize> {
    let point = Rect::from_origin_size(frame.center(), Size::ZERO);
    let distance = |index: usize| position_inside(point, screens[index]).distance(frame.center());
    (0..screens.len()).min_by(|&a, &b| distance(a).total_cmp(&distance(b)))
}

/// Moves a frame the least that puts it on a screen. One that is too large keeps its top left there.
pub(super) fn position_inside(frame: Rect, screen: Rect) -> Point {
    Point::new(
        frame.x0.min(screen.x1 - frame.width()).max(screen.x0),
        frame.y0.min(screen.y1 - frame.height()).max(screen.y0),
    )
}

/// A window's place, in the units of its bindings.
#[derive(Clone, Copy, PartialEq, Debug)]
pub(super) struct Bounds {
    pub position: Option<Point>,
    pub size: Size,
}

/// Follows the bounds that a window has while it is neither maximised nor in full screen.
///
/// Some systems move and grow a window before they say that it is maximised, and macOS animates it.
/// So those last changes are taken back when the news comes.
pub(super) struct RestoredBounds {
    latest: Bounds,
    /// The bounds from before the latest quick run of changes, and the time of the last change.
    before_changes: Option<(Bounds, Instant)>,
}

impl RestoredBounds {
    pub(super) fn new(initial: Bounds) -> Self {
        Self { latest: initial, before_changes: None }
    }

    /// Takes what the system reports of the window, and returns the restored bounds.
    pub(super) fn observe(&mut self, bounds: Bounds, fills_screen: bool, now: Instant) -> Bounds {
        let unsettled = self.before_changes.filter(|&(_, changed)| now < changed + SETTLING_TIME);
        let settled = unsettled.map_or(self.latest, |(bounds, _)| bounds);
        if fills_screen {
            *self = Self::new(settled);
        } else if bounds != self.latest {
            *self = Self { latest: bounds, before_changes: Some((settled, now)) };
        }
        self.latest
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const MAIN: Rect = Rect::new(0.0, 0.0, 1920.0, 1080.0);
    const LEFT: Rect = Rect::new(-1280.0, 200.0, 0.0, 1000.0);

    fn placed(x: f64, y: f64, screens: &[Rect]) -> (f64, f64) {
        reachable_position(Rect::from_origin_size((x, y), (800.0, 600.0)), screens).into()
    }

    #[test]
    fn a_window_that_can_be_gripped_stays_even_at_negative_coordinates_or_partly_off_screen() {
        for (x, y) in
            [(100.0, 100.0), (-1000.0, 300.0), (1800.0, 1000.0), (-7.0, -7.0), (-400.0, 50.0)]
        {
            assert_eq!(placed(x, y, &[MAIN, LEFT]), (x, y));
        }
    }

    #[test]
    fn a_window_of_a_screen_that_is_gone_comes_to_the_nearest() {
        assert_eq!(placed(-1000.0, 300.0, &[MAIN]), (0.0, 300.0));
        assert_eq!(placed(3000.0, 2000.0, &[LEFT, MAIN]), (1120.0, 480.0));
        assert_eq!(placed(-32_000.0, -32_000.0, &[MAIN, LEFT]), (-1280.0, 200.0));
    }

    #[test]
    fn a_title_bar_above_the_screen_or_with_only_a_sliver_on_it_is_brought_back() {
        assert_eq!(placed(100.0, -200.0, &[MAIN]), (100.0, 0.0));
        assert_eq!(placed(1910.0, 100.0, &[MAIN]), (1120.0, 100.0));
    }

    fn bounds(x: f64, width: f64) -> Bounds {
        Bounds { position: Some(Point::new(x, 0.0)), size: Size::new(width, 100.0) }
    }

    #[test]
    fn the_steps_by_which_a_window_grows_to_the_screen_are_not_its_restored_bounds() {
        let start = Instant::now();
        let at = |milliseconds| start + Duration::from_millis(milliseconds);
        let mut restored = RestoredBounds::new(bounds(0.0, 300.0));
        restored.observe(bounds(50.0, 400.0), false, at(0));
        for (step, width) in (0..).zip([600.0, 1000.0, 1500.0, 1920.0]) {
            restored.observe(bounds(0.0, width), false, at(5_000 + 100 * step));
        }

        assert_eq!(restored.observe(bounds(0.0, 1920.0), true, at(5_400)), bounds(50.0, 400.0));
        assert_eq!(restored.observe(bounds(0.0, 2560.0), true, at(9_000)), bounds(50.0, 400.0));
    }

    #[test]
    fn bounds_that_the_user_chose_earlier_survive_maximising() {
        let start = Instant::now();
        let mut restored = RestoredBounds::new(bounds(0.0, 300.0));
        restored.observe(bounds(50.0, 400.0), false, start);

        let later = start + Duration::from_secs(1);
        assert_eq!(restored.observe(bounds(0.0, 1920.0), true, later), bounds(50.0, 400.0));
    }
}
