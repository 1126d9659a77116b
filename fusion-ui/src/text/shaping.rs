//! Shapes a string into glyphs, independent of the font size.

use std::cell::Cell;
use std::ops::Range;

use cosmic_text::{Attrs, AttrsList, Family, FeatureTag, FontFeatures, ShapeLine, Shaping, Style};
use smallvec::SmallVec;
use unicode_properties::{EmojiStatus, UnicodeEmoji};
use unicode_segmentation::UnicodeSegmentation;

use super::fonts::{FONTS, Fonts, HAS_SYSTEM_FONTS};
use super::piece::{GlyphFlags, Piece, PieceContext, ShapedGlyph};
use super::run::GlyphRunFont;
use crate::style::{Font, FontWeight, TextStyle};

/// The length in bytes of the longest text that is shaped.
pub(crate) const MAX_TEXT_BYTES: usize = 1 << 20;

/// How many texts may be shaped without using a cached word before that word is evicted.
const SHAPE_CACHE_MAX_AGE: u64 = 4_096;

const TAB_WIDTH: u16 = 4;

thread_local! {
    static SHAPED: Cell<u64> = const { Cell::new(0) };
    static WORKED_GLYPHS: Cell<usize> = const { Cell::new(0) };
}

/// Returns how many glyphs this thread has shaped, and how many it has placed in lines, together.
pub(crate) fn worked_glyph_count() -> usize {
    WORKED_GLYPHS.get()
}

pub(super) fn count_worked_glyphs(count: usize) {
    WORKED_GLYPHS.set(WORKED_GLYPHS.get().wrapping_add(count));
}

/// Returns how many texts this thread has shaped.
pub(crate) fn shaped_text_count() -> u64 {
    SHAPED.get()
}

/// The properties of a text style that decide which glyphs are used.
#[derive(Clone, Copy, PartialEq, Debug)]
pub(super) struct FontFace {
    pub font: Font,
    weight: FontWeight,
    italic: bool,
    tabular_figures: bool,
    /// The extra space after each letter, in ems.
    pub letter_spacing: f32,
    has_system_fonts: bool,
}

impl FontFace {
    pub(super) fn from_style(style: &TextStyle) -> Self {
        let TextStyle { font, weight, italic, tabular_figures, .. } = *style;
        let letter_spacing = Some((style.letter_spacing / style.size) as f32);
        Self {
            font,
            weight,
            italic,
            tabular_figures,
            letter_spacing: letter_spacing.filter(|ems| ems.is_finite()).unwrap_or(0.0),
            has_system_fonts: HAS_SYSTEM_FONTS.get(),
        }
    }

    pub(super) fn font_features(self) -> FontFeatures {
        let mut features = FontFeatures::new();
        if self.tabular_figures {
            features.enable(FeatureTag::new(b"tnum"));
        }
        if self.font == Font::MONOSPACE {
            // Its ligatures would show `!=` as a sign that cannot be typed.
            features.disable(FeatureTag::CONTEXTUAL_ALTERNATES);
        }
        if self.letter_spacing != 0.0 {
            // The letters of a ligature could not be spaced apart.
            features.disable(FeatureTag::STANDARD_LIGATURES);
            features.disable(FeatureTag::CONTEXTUAL_LIGATURES);
        }
        features
    }

    fn font_attributes(self, fonts: &mut Fonts) -> Attrs<'static> {
        let style = if self.italic { Style::Italic } else { Style::Normal };
        Attrs::new()
            .family(Family::Name(self.font.family))
            .weight(fonts.nearest_weight(self.font, self.weight, style))
            .style(style)
            .font_features(self.font_features())
    }
}

/// Counts one more shaped text, and trims the cache of shaped words at intervals.
pub(super) fn count_shaped_text() {
    SHAPED.set(SHAPED.get() + 1);
    if SHAPED.get().is_multiple_of(SHAPE_CACHE_MAX_AGE) {
        FONTS.with_borrow_mut(|fonts| fonts.system.shape_run_cache.trim(1));
    }
}

/// Shapes a text that has one paragraph and one face.
pub(super) fn shape_single_paragraph(text: &str, face: FontFace) -> ShapeLine {
    FONTS.with_borrow_mut(|fonts| {
        let attributes = AttrsList::new(&face.font_attributes(fonts));
        shape_paragraph(fonts, text, attributes)
    })
}

/// Whether a paragraph runs from right to left, by its first strong letter.
pub(super) fn is_right_to_left(paragraph: &str) -> bool {
    unicode_bidi::get_base_direction(paragraph) == unicode_bidi::Direction::Rtl
}

/// Shapes a paragraph, or a part of one that the character `next` follows.
pub(super) fn shape_piece(
    text: &str,
    next: Option<char>,
    face: FontFace,
    context: PieceContext,
) -> Piece {
    // A mark gives a part its paragraph's direction, and the next letter gives its last space one.
    let mark = match context.is_paragraph_right_to_left.filter(|&it| it != is_right_to_left(text)) {
        Some(true) => "\u{200f}",
        Some(false) => "\u{200e}",
        None => "",
    };
    let mut padded = [mark, text].concat();
    padded.extend(next.filter(|_| text.ends_with(' ')));
    let line = FONTS.with_borrow_mut(|fonts| {
        let mut attributes = AttrsList::new(&face.font_attributes(fonts));
        // cosmic-text shapes an ASCII word in its first face unless a span says otherwise.
        if !context.faces.is_empty() {
            attributes.add_span(0..padded.len(), &face.font_attributes(fonts));
        }
        for span in &context.faces {
            let bytes = mark.len() + span.bytes.start..mark.len() + span.bytes.end;
            attributes.add_span(bytes, &span.face.font_attributes(fonts));
        }
        shape_paragraph(fonts, &padded, attributes)
    });

    let mut fonts = SmallVec::new();
    let mut glyphs = Vec::with_capacity(text.len());
    for (level, word) in
        line.spans.iter().flat_map(|span| span.words.iter().map(|word| (span.level, word)))
    {
        let first = glyphs.len();
        for glyph in &word.glyphs {
            let Some(start) =
                glyph.start.checked_sub(mark.len()).filter(|&start| start < text.len())
            else {
                continue;
            };
            let span =
                context.faces.get(context.faces.partition_point(|span| span.bytes.end <= start));
            let scale =
                span.filter(|span| span.bytes.start <= start).map_or(1.0, |span| span.scale);
            let font = (GlyphRunFont::from_shaped_glyph(glyph), scale);
            let font = fonts.iter().position(|known| *known == font).unwrap_or_else(|| {
                fonts.push(font);
                fonts.len() - 1
            });
            glyphs.push(ShapedGlyph {
                id: glyph.glyph_id,
                font: font as u16,
                start: start as u16,
                level: level.number(),
                flags: if word.blank { GlyphFlags::BLANK } else { GlyphFlags::empty() },
                advance: scale * glyph.x_advance,
                offset: (scale * glyph.x_offset, scale * glyph.y_offset),
            });
        }
        // cosmic-text stores the glyphs of a right-to-left paragraph from the right.
        let own = &mut glyphs[first..];
        if line.rtl {
            own.reverse();
        }
        own.sort_by_key(|glyph| glyph.start);
        if let Some(glyph) = own.first_mut().filter(|_| !word.blank) {
            glyph.flags |= GlyphFlags::STARTS_WORD;
        }
    }
    glyphs.sort_by_key(|glyph| glyph.start);
    mark_graphemes(&mut glyphs, text);
    if face.letter_spacing != 0.0 {
        space_letters(&mut glyphs, face.letter_spacing);
    }
    Piece::new(glyphs, fonts, line.rtl, context)
}

fn mark_graphemes(glyphs: &mut [ShapedGlyph], text: &str) {
    let is_ascii = text.is_ascii();
    let mut starts = text.grapheme_indices(true).map(|(start, _)| start).peekable();
    for cluster in glyphs.chunk_by_mut(|a, b| a.start == b.start) {
        let start = usize::from(cluster[0].start);
        while !is_ascii && starts.next_if(|&at| at < start).is_some() {}
        cluster[0]
            .flags
            .set(GlyphFlags::STARTS_GRAPHEME, is_ascii || starts.peek() == Some(&start));
    }
}

/// Adds space to the right of each cluster of glyphs. cosmic-text would add it to every glyph,
/// which pulls accents off their letters and breaks the joins of Arabic.
fn space_letters(glyphs: &mut [ShapedGlyph], ems: f32) {
    for cluster in glyphs.chunk_by_mut(|a, b| a.start == b.start) {
        let advance = super::piece::width_of(cluster);
        // An invisible character takes no space, and no letter is pulled back past its start.
        if let Some(last) = cluster.last_mut().filter(|last| last.level % 2 == 0 && advance > 0.0) {
            last.advance += ems.max(-advance);
        }
    }
}

/// Whether a character is a mandatory line break. This includes all that end a paragraph for the
/// bidi algorithm, since shaping panics on those.
pub(crate) fn is_line_break(character: char) -> bool {
    matches!(character, '\n'..='\r' | '\u{1c}'..='\u{1e}' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// Returns each paragraph's byte range, without its line break. Even an empty text has one
/// paragraph.
pub(crate) fn paragraph_ranges(text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut next = Some(0);
    std::iter::from_fn(move || {
        let start = next?;
        let end = text[start..].find(is_line_break).map_or(text.len(), |at| start + at);
        next = match &text[end..] {
            rest if rest.starts_with("\r\n") => Some(end + 2),
            rest => rest.chars().next().map(|ending| end + ending.len_utf8()),
        };
        Some(start..end)
    })
}

fn shape_paragraph(fonts: &mut Fonts, text: &str, mut attributes: AttrsList) -> ShapeLine {
    if !text.is_ascii() {
        // Font fallback would draw an emoji in monochrome if a text font also has it.
        for (start, emoji) in text.grapheme_indices(true).filter(|(_, cluster)| is_emoji(cluster)) {
            fonts.request_system_fonts();
            let Some(family) = fonts.emoji_family else { break };
            attributes
                .add_span(start..start + emoji.len(), &Attrs::new().family(Family::Name(family)));
        }
    }
    let line = ShapeLine::new(&mut fonts.system, text, &attributes, Shaping::Advanced, TAB_WIDTH);
    let mut glyphs = line.spans.iter().flat_map(|span| &span.words).flat_map(|word| &word.glyphs);
    if glyphs.any(|glyph| glyph.glyph_id == 0) {
        fonts.request_system_fonts();
    }
    line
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
