//! The colours and small views that the inspector's pages share.

use std::path::{Path, PathBuf};

use crate::prelude::*;
use crate::tree::CallSite;

pub(super) const LAYOUT_COLOR: Color = Color::rgb8(0xff, 0xa9, 0x4d);
pub(super) const PAINT_COLOR: Color = Color::rgb8(0x3d, 0xd6, 0x8c);
pub(super) const PRESENTED_BOUNDS_COLOR: Color = Color::rgb8(0x8b, 0x7c, 0xff);
pub(super) const LIGHT_BLUE: Color = Color::rgb8(0x4d, 0xc3, 0xff);
pub(super) const PINK: Color = Color::rgb8(0xff, 0x7a, 0xb6);

pub(super) fn style_as_card<V: View>(view: V) -> V {
    view.radius(12)
        .background(theme_color(|colors| colors.panel))
        .border(1, theme_color(|colors| colors.line))
}

pub(super) fn muted_text<M>(content: impl IntoProp<String, M>) -> AnyView {
    text(content).color(theme_color(|colors| colors.muted))
}

pub(super) fn style_as_code<V: View>(view: V) -> V {
    view.font(Font::MONOSPACE).font_size(12)
}

pub(super) fn color_swatch(color: Color) -> AnyView {
    block().size(8).radius(2).background(color)
}

/// Formats a call site as its line number and the last three parts of its path.
pub(super) fn format_call_site(site: CallSite) -> String {
    let parts: Vec<_> = Path::new(site.file()).iter().collect();
    let end = PathBuf::from_iter(&parts[parts.len().saturating_sub(3)..]);
    format!("{}:{}", end.display(), site.line())
}

/// Formats a count with its noun, in the singular or the plural.
pub(super) fn pluralise(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
