//! What every toolkit is asked to show, and how its frames are timed and checked.

use crate::measure::{Lap, time};

pub const WIDTH: f64 = 1_280.0;
pub const HEIGHT: f64 = 800.0;
pub const COLUMNS: usize = 25;
pub const CARD: (f64, f64) = (48.0, 17.0);
pub const GAP: f64 = 2.0;
/// How far a card moves.
pub const TRAVEL: f64 = 16.0;
pub const CARD_FONT_SIZE: f64 = 10.0;
pub const CARD_COLOR: [u8; 3] = [200, 210, 240];
pub const ROW_FONT_SIZE: f64 = 14.0;
pub const ROW_HEIGHT: f64 = 20.0;

/// Every toolkit draws in the font that Fusion embeds.
pub const FONT: &[u8] = include_bytes!("../../../fusion-ui/fonts/Inter-Regular.otf");

/// Shown before a first frame, so that loading the font and its glyphs is not timed.
pub const WARM_UP: &str = "abcdefghijklmnopqrstuvwxyzR 0123456789: .";

/// The card whose label changes, and whose place is checked.
pub const CHOSEN: usize = 512;

/// Where the pointer rests throughout.
pub const POINTER: (f64, f64) = (640.0, 400.0);

pub const FORM_ROW_HEIGHT: f64 = 40.0;

const VISIBLE_ROWS: usize = (HEIGHT / ROW_HEIGHT) as usize;

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Scene {
    /// Among this many cards, one has a new label in each frame.
    OneLabel(usize),
    /// This many cards each have a new offset and opacity in each frame.
    Moving(usize),
    /// Frame 1 builds this many rows in a scroll.
    FirstFrame(usize, Words),
    /// A virtual list of this many rows moves by this many in each frame.
    Scrolling(usize, usize),
    /// The window around this many wrapped paragraphs is 7 pixels narrower in each frame.
    Resizing(usize),
    /// Frame 1 builds this many rows of a button, a checkbox, a slider and a text input.
    Form(usize),
    /// A list of this many rows gains one in each frame.
    Appending(usize),
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Words {
    /// Rows differ only in their number.
    Shared,
    /// Rows are as long, in random letters.
    Unshared,
}

/// The scenes of the comparison.
pub const SCENES: [(&str, Scene); 10] = [
    ("one label among 1,000 cards", Scene::OneLabel(1_000)),
    ("1,000 cards move and fade", Scene::Moving(1_000)),
    ("first frame of 1,000 rows", Scene::FirstFrame(1_000, Words::Shared)),
    ("first frame of 10,000 rows", Scene::FirstFrame(10_000, Words::Shared)),
    ("first frame, 1,000 rows of unshared words", Scene::FirstFrame(1_000, Words::Unshared)),
    ("a million rows, scrolling 60 px", Scene::Scrolling(1_000_000, 3)),
    ("a million rows, jumping 1,000", Scene::Scrolling(1_000_000, 1_000)),
    ("a window of 300 paragraphs is resized", Scene::Resizing(300)),
    ("a form of 100 rows opens", Scene::Form(100)),
    ("a row is appended to 5,000", Scene::Appending(5_000)),
];

/// A scene in one toolkit.
pub trait Running {
    /// Changes the scene for frame `number`, and finishes that frame.
    fn frame(&mut self, number: usize);

    /// How many labels the last frame drew.
    fn labels(&mut self) -> usize;

    /// Where it drew a label's top left corner.
    fn find(&mut self, label: &str) -> Option<(f64, f64)>;

    /// The height of all that the scene's scroll holds.
    fn content_height(&mut self) -> f64;
}

pub fn card_label(index: usize) -> String {
    format!("c{index}")
}

pub fn changed_label(frame: usize) -> String {
    format!("n{frame}")
}

/// A card's horizontal offset and its opacity.
pub fn card_motion(index: usize, frame: usize) -> (f64, f64) {
    let phase = ((index + frame) % 64) as f64 / 64.0;
    (TRAVEL * phase, 0.25 + 0.75 * phase)
}

/// A card's corner before it moves.
pub fn card_corner(index: usize) -> (f64, f64) {
    ((index % COLUMNS) as f64 * (CARD.0 + GAP), (index / COLUMNS) as f64 * (CARD.1 + GAP))
}

pub fn row_label(index: usize, words: Words) -> String {
    match words {
        Words::Shared => format!("Row {index}: the quick brown fox"),
        Words::Unshared => {
            let mut random = fastrand::Rng::with_seed(index as u64);
            let word = |_| (0..5).map(|_| random.lowercase()).collect::<String>();
            [(); 5].map(word).join(" ")
        }
    }
}

/// Sixty words of random letters, out of a vocabulary of two thousand.
pub fn paragraph(index: usize) -> String {
    let mut choices = fastrand::Rng::with_seed(index as u64);
    let word = |_| {
        let mut letters = fastrand::Rng::with_seed(choices.u64(..2_000));
        (0..letters.usize(2..10)).map(|_| letters.lowercase()).collect::<String>()
    };
    [(); 60].map(word).join(" ")
}

/// The labels of a form's row: its button's, its checkbox's, and its text input's value.
pub fn form_labels(index: usize) -> [String; 3] {
    ["Apply", "Option", "Value"].map(|word| format!("{word} {index}"))
}

impl Scene {
    pub fn window_width(self, frame: usize) -> f64 {
        if let Self::Resizing(_) = self { WIDTH - 7.0 * frame as f64 } else { WIDTH }
    }

    /// How many frames come before those that are timed, and how many are timed.
    pub fn frames(self) -> (usize, usize) {
        match self {
            Self::FirstFrame(..) | Self::Form(_) => (1, 1),
            Self::OneLabel(_) | Self::Moving(_) | Self::Resizing(_) | Self::Appending(_) => (5, 30),
            Self::Scrolling(..) => (5, 120),
        }
    }

    /// Times its frames, and checks the last.
    pub fn run(self, running: &mut dyn Running) -> Lap {
        let (early, timed) = self.frames();
        (0..early).for_each(|number| running.frame(number));
        let lap = time(timed, || (early..early + timed).for_each(|number| running.frame(number)));
        self.check(running, early + timed - 1);
        lap
    }

    /// The frame drew all the labels that show, and one that depends on the frame in its place.
    pub fn check(self, running: &mut dyn Running, frame: usize) {
        let (x, y) = card_corner(CHOSEN);
        let (least, label, place) = match self {
            // At the last width nearly every paragraph takes three lines, and at the first many take two.
            Self::Resizing(count) => {
                return assert_height(running, 3.0 * ROW_HEIGHT * count as f64, 0.03);
            }
            Self::Form(count) => {
                return assert_height(running, FORM_ROW_HEIGHT * count as f64, 0.0);
            }
            Self::Appending(count) => {
                return assert_height(running, ROW_HEIGHT * (count + frame) as f64, 0.0);
            }
            Self::OneLabel(_) => (1_000, changed_label(frame), (x, y)),
            Self::Moving(_) => (1_000, card_label(CHOSEN), (x + card_motion(CHOSEN, frame).0, y)),
            Self::FirstFrame(_, words) => {
                (VISIBLE_ROWS, row_label(30, words), (0.0, 30.0 * ROW_HEIGHT))
            }
            Self::Scrolling(_, step) => (
                VISIBLE_ROWS,
                row_label(frame * step + 30, Words::Shared),
                (0.0, 30.0 * ROW_HEIGHT),
            ),
        };
        let drawn = running.labels();
        assert!(drawn >= least, "{self:?}: {drawn} labels were drawn, not {least}");
        let found = running.find(&label);
        // Toolkits pad and round a label differently.
        let is_near = |(x, y): (f64, f64)| (x - place.0).abs().max((y - place.1).abs()) <= 2.0;
        assert!(found.is_some_and(is_near), "{self:?}: {label:?} is at {found:?}, not {place:?}");
    }
}

/// Checks the content's height, to within a pixel and a share of it, and that some of it was drawn.
fn assert_height(running: &mut dyn Running, expected: f64, share: f64) {
    let height = running.content_height();
    assert!(
        (height - expected).abs() <= 1.0 + share * expected,
        "the content is {height} high, not {expected}"
    );
    assert!(running.labels() >= 10, "too little was drawn");
}
