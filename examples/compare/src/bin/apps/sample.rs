//! The words and colours that the scenes share.

use std::ops::Range;

use fastrand::Rng;

pub type Rgb = [u8; 3];

pub const PANEL: Rgb = [238, 240, 244];
pub const SELECTED: Rgb = [200, 218, 250];
pub const MUTED: Rgb = [110, 116, 128];
pub const ACCENT: Rgb = [50, 110, 220];

pub const SIDEBAR_WIDTH: f32 = 220.0;
pub const SIDEBAR_ROW: f32 = 26.0;
pub const BAR_HEIGHT: f32 = 36.0;

const COMMON: &str = "the of and to in is that for it with as on be at by this we you not are \
    from or have an they which one all would there will can if about when before after next week \
    meeting report budget release customer design review draft schedule change problem question";
const SYLLABLES: &str = "an ber ca den el for gi hol in ja ker lo men nor os pre qua ri sta ton \
    ul ver wi ex yo zen com ing ter al";

fn pick(random: &mut Rng, words: &'static str) -> &'static str {
    random.choice(Vec::from_iter(words.split(' '))).expect("there are words")
}

pub fn rare_word(random: &mut Rng) -> String {
    (0..random.usize(2..4)).map(|_| pick(random, SYLLABLES)).collect()
}

/// As in real prose, most words recur and some do not, which matters to a cache of shaped words.
pub fn prose(random: &mut Rng, words: Range<usize>) -> String {
    let count = random.usize(words);
    let word = |_| match random.usize(..4) {
        0 => rare_word(random),
        _ => pick(random, COMMON).to_owned(),
    };
    Vec::from_iter((0..count).map(word)).join(" ")
}

pub fn name(random: &mut Rng) -> String {
    let mut name = rare_word(random);
    name[..1].make_ascii_uppercase();
    name
}

pub fn person(random: &mut Rng) -> String {
    format!("{} {}", name(random), name(random))
}
