//! What the tour does.

use gallery::Page;

use self::Deed::{Click, Press, Reach, Release, Wait};

/// The seconds that the pointer takes to reach a view.
pub(super) const REACH: f64 = 0.36;

#[derive(Clone, Copy)]
pub(super) enum Deed {
    /// Sends the pointer to a point of a view, given in shares of its size.
    Reach(&'static str, f64, f64),
    Click,
    Press,
    Release,
    Wait,
}

/// A deed, and the seconds that are filmed after it.
type Step = (Deed, f64);

const fn to(view: &'static str) -> Step {
    (Reach(view, 0.5, 0.5), REACH)
}

pub(super) fn visit(page: Page) -> [Step; 2] {
    [to(page.title()), (Click, 0.4)]
}

pub(super) const SCRIPT: [(Page, &[Step]); 3] = [
    (
        Page::Transitions,
        &[
            (Wait, 0.4),
            (Reach("stage", 0.2, 0.6), REACH),
            (Click, 0.2),
            (Reach("stage", 0.85, 0.4), REACH),
            (Click, 0.4),
            to("Accel"),
            (Click, 0.08),
            (Reach("stage", 0.3, 0.5), REACH),
            (Click, 0.96),
        ],
    ),
    (
        Page::Lists,
        &[
            to("Water the ferns"),
            (Press, 0.08),
            (Reach("Oil the bicycle", 0.55, 0.6), 0.48),
            (Release, 0.2),
            to("Harbour"),
            (Click, 0.8),
        ],
    ),
    (
        Page::Layout,
        &[to("Column"), (Click, 0.6), to("Row"), (Click, 0.4), to("Dark"), (Click, 1.2)],
    ),
];
