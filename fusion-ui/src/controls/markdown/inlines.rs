//! The views of the words and the images in a Markdown paragraph, heading or cell.

use std::mem::discriminant;

use super::ImageResolver;
use super::blocks::{each_in_place, part_of};
use super::document::{Format, Inline, InlineImage, has_no_words};
use crate::prelude::*;
use crate::typography::Span;

pub(super) fn inline_views(
    content: impl Fn() -> Vec<Inline> + 'static,
    heading: Option<u8>,
    images: ImageResolver,
) -> AnyView {
    let content = content.cached();
    let views = each_in_place(
        move || content.get(),
        discriminant,
        move |_, inline| match inline.get() {
            Inline::Words(_) => {
                (Some(words_view(part_of!(inline, Inline::Words(words) => words), heading)), None)
            }
            Inline::Image(_) => (
                None,
                Some(switch(part_of!(inline, Inline::Image(it) => it), move |it| {
                    image_view(it, images)
                })),
            ),
        },
    );
    // Images with no words among them lie side by side, as badges do.
    let is_row = Computed::new(move || content.with(|all| has_no_words(all)));
    column(views)
        .direction(move || if is_row.get() { Direction::Row } else { Direction::Column })
        .wrap(is_row)
        .gap(theme_metric(|metrics| metrics.spacing))
}

fn words_view(words: impl Fn() -> Vec<(String, Format)> + 'static, heading: Option<u8>) -> AnyView {
    let code_background = theme_color(|colors| colors.text.fade(0.08));
    let view = rich_text(move || {
        Vec::from_iter(
            words().into_iter().map(|(text, format)| styled_span(text, format, code_background)),
        )
    });
    match heading {
        Some(level) => view.semantics(Semantics::new(Role::Heading).level(usize::from(level) - 1)),
        None => view,
    }
}

fn styled_span(text: String, format: Format, code_background: impl Fn() -> Color) -> Span {
    let mut styled = span(text);
    if format.is_italic {
        styled = styled.italic();
    }
    if format.is_bold {
        styled = styled.weight(FontWeight::Bold);
    }
    if format.is_struck {
        styled = styled.strikethrough();
    }
    if format.is_code {
        styled = styled.monospace().background(code_background());
    }
    format.link.into_iter().fold(styled, Span::link)
}

fn image_view(
    InlineImage { url, description, link }: InlineImage,
    images: ImageResolver,
) -> AnyView {
    let Some(source) = images.get().and_then(|resolve| resolve(&url)) else {
        return rich_text([link.into_iter().fold(span(description), Span::link)]);
    };
    let view = image(source).max_width(percent(100)).align_self(Align::Start).any();
    let Some(target) = link else { return view.label(description) };
    let this = ViewRef::new();
    view.view_ref(this)
        .focusable(true)
        .cursor(Cursor::Hand)
        .on_click(move || this.open_link(&target))
        .semantics(Semantics::new(Role::Link).label(description))
}
