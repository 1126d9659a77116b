//! The code of a page's demos, cut from the very source that was compiled.
//!
//! A snippet runs from a line `// code: Title` to a line `// end`. Those with one title are joined.

use fusion_wgpu::prelude::*;

use crate::parts::panel;

const KEYWORDS: [&str; 13] =
    ["as", "else", "false", "fn", "for", "if", "impl", "in", "let", "match", "move", "mut", "true"];

pub(crate) fn code_panel(sources: &[&'static str]) -> impl View + use<> {
    let snippets = snippets(sources);
    let titles: Vec<_> = snippets.iter().map(|(title, _)| *title).enumerate().collect();
    let listings =
        tabs("Code", Value::new(0), titles, move |index| listing(snippets[index].1.clone()));
    panel(listings).padding_top(4).padding_bottom(4)
}

fn listing(code: String) -> impl View {
    let (colors, copied, is_copied) = (palette(), code.clone(), Value::new(false));
    let lines = rich_text(move || highlighted(&code, &colors())).name("code").shrink(0);
    let copy = button("Copy the code")
        .icon(icon(move || if is_copied.get() { Icon::Check } else { Icon::Copy }))
        .hide_label()
        .quiet()
        .margin_top(-6)
        .tooltip("Copy the code")
        .on_click({
            let clipboard = clipboard();
            move || is_copied.set(clipboard.set_text(copied.clone()))
        });
    let lines = scroll(lines.font(Font::MONOSPACE).font_size(13).line_height(20));
    row((lines.horizontal().label("Listing").grow(1).padding_left(12).padding_bottom(12), copy))
        .gap(8)
        // Code reads from left to right in any language.
        .text_direction(TextDirection::LeftToRight)
}

fn snippets(sources: &[&'static str]) -> Vec<(&'static str, String)> {
    let mut found: Vec<(_, String)> = Vec::new();
    for part in sources.iter().flat_map(|source| source.split("// code: ").skip(1)) {
        let mut lines = part.lines();
        let title = lines.next().unwrap_or_default();
        let lines: Vec<_> = lines.take_while(|line| line.trim() != "// end").collect();
        let indents = lines.iter().filter_map(|line| line.find(|c| c != ' '));
        let indent = indents.min().unwrap_or(0);
        let lines: Vec<_> = lines.iter().map(|line| line.get(indent..).unwrap_or("")).collect();
        match found.iter_mut().find(|(known, _)| *known == title) {
            Some((_, code)) => *code += &format!("\n\n{}", lines.join("\n")),
            None => found.push((title, lines.join("\n"))),
        }
    }
    found
}

pub(crate) fn highlighted(mut code: &str, colors: &Palette) -> Vec<Span> {
    // Pulled towards the colour of text, a hue can be read in either theme.
    let tinted = |red, green, blue| Color::rgb8(red, green, blue).mix(colors.text, 0.3);
    let is_word = |c: char| c.is_alphanumeric() || c == '_';
    let mut spans = Vec::new();
    while let Some(first) = code.chars().next() {
        let (end, color) = match first {
            '/' if code.starts_with("//") => (code.find('\n'), colors.muted),
            '"' => (code[1..].find('"').map(|at| at + 2), tinted(0x10, 0xa8, 0x70)),
            '0'..='9' => (number_end(code), tinted(0xf0, 0x50, 0x90)),
            'A'..='Z' => (code.find(|c| !is_word(c)), tinted(0x18, 0x98, 0xe0)),
            _ if is_word(first) => (code.find(|c| !is_word(c)), colors.text),
            _ => (Some(first.len_utf8()), colors.text),
        };
        let token;
        (token, code) = code.split_at(end.unwrap_or(code.len()));
        spans.push(span(token).color(if KEYWORDS.contains(&token) {
            colors.accent
        } else {
            color
        }));
    }
    spans
}

/// A point is part of a number only before a digit.
fn number_end(code: &str) -> Option<usize> {
    let is_digit = |c: char| c.is_ascii_digit();
    let ends_it = |&(at, c): &(usize, char)| match c {
        '.' => !code[at + 1..].starts_with(is_digit),
        _ => !(c.is_alphanumeric() || c == '_'),
    };
    code.char_indices().find(ends_it).map(|(at, _)| at)
}
