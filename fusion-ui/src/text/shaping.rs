//! From a string to paragraphs of glyphs, at no particular size.

use std::cell::Cell;

use cosmic_text::{Attrs, AttrsList, Family, FeatureTag, FontFeatures, ShapeLine, Shaping, Weight};
use unicode_properties::{EmojiStatus, UnicodeEmoji};
use unicode_segmentation::UnicodeSegmentation;

use super::fonts::{FAMILY, FONTS, Fonts};
use crate::style::{FontWeight, TextStyle};

/// The longest text that is shaped.
pub(crate) const MAX_TEXT_BYTES: usize = 1 << 20;

/// The cache of shaped words forgets those that this many texts in a row have not used.
const CACHE_AGE: u64 = 4_096;

const TAB_WIDTH: u16 = 4;

thread_local! {
    static SHAPED: Cell<u64> = const { Cell::new(0) };
}

/// How many texts this thread has shaped.
pub(crate) fn texts_shaped() -> u64 {
    SHAPED.get()
}

/// The part of a style that picks glyphs.
#[derive(Clone, Copy, PartialEq, Debug)]
pub(super) struct Face {
    weight: FontWeight,
    tabular_figures: bool,
}

impl Face {
    pub(super) fn of(style: &TextStyle) -> Self {
        Self { weight: style.weight, tabular_figures: style.tabular_figures }
    }

    fn attributes(self) -> Attrs<'static> {
        let mut features = FontFeatures::new();
        if self.tabular_figures {
            features.enable(FeatureTag::new(b"tnum"));
        }
        let weight = match self.weight {
            FontWeight::Regular => Weight::NORMAL,
            FontWeight::Medium => Weight::MEDIUM,
            FontWeight::Semibold => Weight::SEMIBOLD,
            FontWeight::Bold => Weight::BOLD,
        };
        Attrs::new().family(Family::Name(FAMILY)).weight(weight).font_features(features)
    }
}

pub(super) fn shape(text: &str, face: Face) -> Vec<ShapeLine> {
    FONTS.with_borrow_mut(|fonts| {
        SHAPED.set(SHAPED.get() + 1);
        if SHAPED.get().is_multiple_of(CACHE_AGE) {
            fonts.system.shape_run_cache.trim(1);
        }
        paragraphs(text).map(|paragraph| shape_paragraph(fonts, paragraph, face)).collect()
    })
}

/// Splits at everything that the bidi algorithm takes for a paragraph's end, since shaping
/// panics if one is left in, and at the other mandatory breaks.
fn paragraphs(text: &str) -> impl Iterator<Item = &str> {
    let is_break =
        |c| matches!(c, '\n'..='\r' | '\u{1c}'..='\u{1e}' | '\u{85}' | '\u{2028}' | '\u{2029}');
    text.split("\r\n").flat_map(move |part| part.split(is_break))
}

fn shape_paragraph(fonts: &mut Fonts, text: &str, face: Face) -> ShapeLine {
    let mut attributes = AttrsList::new(&face.attributes());
    if !text.is_ascii() {
        // Left to fallback, emoji that a text font also has would be drawn in monochrome.
        for (start, emoji) in text.grapheme_indices(true).filter(|(_, cluster)| is_emoji(cluster)) {
            let Some(family) = fonts.emoji_family() else { break };
            attributes
                .add_span(start..start + emoji.len(), &Attrs::new().family(Family::Name(family)));
        }
    }
    loop {
        let line =
            ShapeLine::new(&mut fonts.system, text, &attributes, Shaping::Advanced, TAB_WIDTH);
        let mut glyphs =
            line.spans.iter().flat_map(|span| &span.words).flat_map(|word| &word.glyphs);
        if !(glyphs.any(|glyph| glyph.glyph_id == 0) && fonts.add_system_fonts()) {
            return line;
        }
    }
}

fn is_emoji(cluster: &str) -> bool {
    use EmojiStatus::*;
    let colourful = |c: char| {
        matches!(
            c.emoji_status(),
            EmojiPresentation
                | EmojiPresentationAndModifierBase
                | EmojiPresentationAndEmojiComponent
                | EmojiPresentationAndModifierAndEmojiComponent
        )
    };
    !cluster.contains('\u{fe0e}') && cluster.chars().any(|c| c == '\u{fe0f}' || colourful(c))
}
