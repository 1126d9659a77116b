//! The links in a rich text. Each is a view over its words, and so takes clicks and the focus, and is
//! seen by a screen reader, as any view is.

use std::ops::Range;
use std::rc::Rc;

use fusion_animate::Rect;
use fusion_core::{Observer, Prop, Trigger, Value, untrack};

use super::{TextWidget, reactive_text};
use crate::event::{Cursor, LayoutEvent};
use crate::modifiers::*;
use crate::primitives::containers::block;
use crate::primitives::dynamic::each;
use crate::semantics::{Role, Semantics};
use crate::style::TextStyle;
use crate::text::TextContent;
use crate::theme::{Part, theme_color, theme_metric};
use crate::tree::{Node, NodeFlags, ViewHandle};
use crate::view::{AnyView, ViewRef};

#[derive(Clone, PartialEq)]
struct Link {
    target: String,
    label: String,
    bytes: Range<usize>,
}

/// A link with its place among those of its text, and its rectangle in each line that it is in.
#[derive(Clone, PartialEq)]
struct PlacedLink {
    index: usize,
    link: Link,
    rects: Vec<Rect>,
}

#[track_caller]
pub(super) fn text_with_links(read: impl Fn() -> TextContent + 'static) -> AnyView {
    let links = Value::new(Vec::new());
    let accent = theme_color(|colors| colors.accent);
    let view = reactive_text(move || {
        let mut content = read();
        for (_, own) in content.spans.iter_mut().filter(|(_, own)| own.link.is_some()) {
            own.text.color.get_or_insert_with(&accent);
            own.text.underline = Some(true);
        }
        // Any change of the text can move its links.
        if content.has_links() || untrack(|| links.with(|links| !links.is_empty())) {
            links.update(|links| *links = links_of(&content));
        }
        content
    });
    // Most texts never have a link, and so get nothing more than this observer.
    let (text, scope) = (view.handle, view.scope());
    let mut has_views = false;
    Observer::new(move || {
        if !has_views && links.with(|links| !links.is_empty()) {
            has_views = true;
            untrack(|| scope.run(|| add_link_views(text, links)));
        }
    });
    view
}

fn links_of(content: &TextContent) -> Vec<Link> {
    let groups = content.spans.chunk_by(|(_, a), (_, b)| a.link == b.link);
    let links = groups.filter_map(|spans| {
        let bytes = spans[0].0.start..spans[spans.len() - 1].0.end;
        Some(Link {
            target: spans[0].1.link.clone()?,
            label: content.text[bytes.clone()].into(),
            bytes,
        })
    });
    links.collect()
}

fn add_link_views(text: ViewHandle, links: Value<Vec<Link>>) {
    let moved = Trigger::new();
    text.add_handler_with_flags(NodeFlags::WATCHES_LAYOUT, move |_: &LayoutEvent| moved.notify());
    text.add_handler(move |_: &TextStyle| moved.notify());
    let placed = Value::new(Vec::new());
    Observer::new(move || {
        moved.track();
        let links = links.get();
        placed.set(
            text.with_tree_and_id(|tree, id| place_links(&mut tree[id], links)).unwrap_or_default(),
        );
    });
    drop(AnyView { handle: text }.build(|| each(placed, |it: &PlacedLink| it.index, link_view)));
}

/// Finds where links lie, from the corner of their text's padding box. One that a truncation has cut
/// off is left out.
fn place_links(node: &mut Node, links: Vec<Link>) -> Vec<PlacedLink> {
    let border = node.layout.layout_style().border.map(|width| f64::from(width.into_raw().value()));
    let corner = node.widget_box().origin() - (border.left, border.top);
    let is_laid_out = node.layout.rect.is_some();
    let Some((text, style, width)) = TextWidget::laid_out_in(node).filter(|_| is_laid_out) else {
        return Vec::new();
    };
    let place = |(index, link): (usize, Link)| {
        let rects = text.layout.range_rects(&style, width, link.bytes.clone());
        PlacedLink {
            index,
            link,
            rects: rects.into_iter().map(|rect| rect + corner.to_vec2()).collect(),
        }
    };
    links.into_iter().enumerate().map(place).filter(|it| !it.rects.is_empty()).collect()
}

/// Builds a link's view over its first line, with a child over each further one.
fn link_view(placed: Prop<PlacedLink>) -> AnyView {
    let this = ViewRef::new();
    let further = move || {
        let rects = placed.get().rects;
        Vec::from_iter(
            rects[1..].iter().map(|&rect| rect - rects[0].origin().to_vec2()).enumerate(),
        )
    };
    let further =
        each(further, |it: &(usize, Rect)| it.0, |it| box_at(Rc::new(move || it.get().1)));
    box_at(Rc::new(move || placed.with(|it| it.rects[0])))
        .view_ref(this)
        .focusable(true)
        .radius(theme_metric(|metrics| metrics.radius / 4.0))
        // A ring that stood off would cover the words beside the link.
        .restyle(Part::FOCUS_RING, |style, _, _| style.outline_offset(0))
        .on_click(move || this.open_link(&placed.get().link.target))
        .semantics(move || Semantics::new(Role::Link).label(placed.get().link.label))
        .build(|| further)
}

fn box_at(rect: Rc<dyn Fn() -> Rect>) -> AnyView {
    let read = |part: fn(Rect) -> f64| {
        let rect = rect.clone();
        move || part(rect())
    };
    block()
        .absolute(true)
        .left(read(|it| it.x0))
        .top(read(|it| it.y0))
        .width(read(|it| it.width()))
        .height(read(|it| it.height()))
        .cursor(Cursor::Hand)
}
