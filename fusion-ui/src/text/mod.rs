//! Text: fonts, shaping and line breaking.
//!
//! A text is cut into `pieces`, each shaped once as a `piece` at no particular size. `lines` are
//! broken from the widths of its words, and only the lines that are painted or asked about get a
//! `placement` of their glyphs.

mod app_fonts;
pub(crate) mod boundaries;
mod fonts;
mod geometry;
mod layout;
mod line_runs;
mod lines;
mod piece;
mod pieces;
mod placement;
mod row;
mod run;
mod shaped;
mod shaping;
mod simple_line;
mod span;
mod system_fonts;
mod word;

pub(crate) use fonts::load_system_fonts;
pub use fonts::with_fonts;
#[cfg(feature = "svg")]
pub(crate) use fonts::{MONOSPACE_FONT, SANS_FONTS};
pub use layout::TextLayout;
pub(crate) use layout::TextPart;
pub(crate) use row::{Caret, VisualRow};
pub use run::GlyphRun;
pub(crate) use shaping::{
    MAX_TEXT_BYTES, is_line_break, paragraph_ranges, shaped_text_count, worked_glyph_count,
};
pub(crate) use span::TextContent;
pub use span::{Span, span};
