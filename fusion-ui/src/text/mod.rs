//! Text: fonts, shaping and line breaking.

mod app_fonts;
mod fonts;
mod hanging;
mod layout;
mod lines;
mod row;
mod run;
mod shaping;
mod simple_line;
mod span;
mod word;

pub(crate) use fonts::load_system_fonts;
pub use fonts::with_fonts;
#[cfg(feature = "svg")]
pub(crate) use fonts::{MONOSPACE_FONT, SANS_FONTS};
pub use layout::TextLayout;
pub(crate) use row::{Caret, VisualRow};
pub use run::GlyphRun;
pub(crate) use shaping::{MAX_TEXT_BYTES, is_line_break, paragraph_ranges, shaped_text_count};
pub use span::{Span, span};
