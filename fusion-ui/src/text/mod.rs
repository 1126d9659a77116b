//! Text: fonts, shaping and line breaking.

mod fonts;
mod layout;
mod run;
mod shaping;

pub use fonts::with_fonts;
pub use layout::TextLayout;
pub use run::GlyphRun;
pub(crate) use shaping::{MAX_TEXT_BYTES, texts_shaped};
