//! The paint pass. It turns dirty views into primitives, and keeps the scene in paint order.

use fusion_animate::{Color, Rect, Size};
use fusion_core::Convert;

use crate::scene::{Fill, Primitive, PrimitiveId, Recording};
use crate::style::Radii;
use crate::tree::{BoxDecoration, DeferredEvent, DirtyFlags, Node, NodeFlags, Tree, ViewId};
use crate::widget::Painter;

/// Paints every view that is marked dirty, and updates the paint order if that has changed.
pub(crate) fn run(tree: &mut Tree) {
    let mut recording = Recording::default();
    for id in tree.take_pass_queue(DirtyFlags::PAINT) {
        if !tree.nodes.contains_key(id) {
            continue;
        }
        let is_dirty = !tree.clear_dirty(id, DirtyFlags::PAINT).is_empty();
        tree[id].flags.insert(NodeFlags::WAS_SHOWN);
        if is_dirty && (tree[id].decoration.is_some() || tree[id].widget.is_some()) {
            tree.count_paint(id);
            let parts =
                |node: &Node| (node.box_primitives, node.has_flags(NodeFlags::HAS_FOCUS_RING));
            let old_parts = parts(&tree[id]);
            paint_node(&mut tree[id], &mut recording);
            let shape_error = recording.error.take();
            if let Some(error) =
                shape_error.filter(|_| !tree[id].has_flags(NodeFlags::SHAPE_ERROR_REPORTED))
            {
                tree.deferred_events.push(DeferredEvent::Report(error.report(tree[id].created_at)));
            }
            tree[id].flags.set(NodeFlags::SHAPE_ERROR_REPORTED, shape_error.is_some());
            if parts(&tree[id]) != old_parts || tree[id].primitives.len() != recording.shapes.len()
            {
                tree.invalidate_paint_order(id);
            }
            store_primitives(tree, id, &mut recording);
        }
    }
    // A painter's transforms and clips are spaces.
    tree.stats.composed += tree.scene.spaces.resolve();
    if std::mem::take(&mut tree.paint_order_changed) {
        super::paint_order::update(tree);
    }
    tree.scene.forget_removed();
}

/// Paints a node's box, widget and outline or focus ring.
fn paint_node(node: &mut Node, recording: &mut Recording) {
    let rect = node.drawn_size().to_rect();
    let text_style = *node.inherited.text;
    if let Some(decoration) = &node.decoration {
        paint_box(&mut Painter::new(recording, rect, text_style), decoration, node.corner_radii());
    }
    node.box_primitives = recording.shapes.len() as u8;

    let content = node.widget_box();
    if let Some(widget) = &mut node.widget {
        widget.paint(&mut Painter::new(recording, content, text_style));
    }

    let outlined = node.decoration.as_ref().and_then(|it| Some((it.visible_outline()?, it)));
    if let Some((outline, decoration)) = outlined {
        let reach = outline.offset + outline.width;
        let radii = outline.radius.map_or(node.corner_radii().expanded_by(reach), Convert::convert);
        let outer = decorated_rect(rect, decoration).inflate(reach, reach);
        Painter::new(recording, rect, text_style).outline(
            outer,
            radii,
            outline.width,
            outline.color,
        );
    }
    node.flags.set(NodeFlags::HAS_FOCUS_RING, outlined.is_some());
}

/// Returns the rectangle that a box's decoration is drawn in.
fn decorated_rect(rect: Rect, decoration: &BoxDecoration) -> Rect {
    let inset = decoration.adjustments.inset;
    Rect::from_origin_size((inset.x0, inset.y0), (rect.size() - inset.size()).max(Size::ZERO))
}

/// Paints a view's shadow, background and border.
fn paint_box(painter: &mut Painter<'_>, decoration: &BoxDecoration, radii: Radii) {
    let rect = decorated_rect(painter.size().to_rect(), decoration);
    if let Some(shadow) = *decoration.shadow {
        painter.shadow(rect, radii, shadow);
    }
    let fill = decoration.adjusted_fill();
    if let Some(borders) = decoration.uneven_borders() {
        match fill {
            Some(Fill::Solid(color)) => {
                let (rect, radii) = borders.background_shape(rect, radii);
                painter.fill(rect, radii, color);
            }
            Some(fill) => painter.add_box(rect, radii, fill, 0.0, Color::TRANSPARENT),
            None => {}
        }
        painter.border(rect, radii, borders);
    } else if fill.is_some() || decoration.has_border() {
        let fill = fill.unwrap_or(Fill::Solid(Color::TRANSPARENT));
        let border_color = decoration.border_color.unwrap_or(Color::TRANSPARENT);
        let border_color = border_color.fade(decoration.adjustments.border_opacity);
        painter.add_box(rect, radii, fill, decoration.border_width, border_color);
    }
}

/// Moves a recording into the scene. The node's primitive ids are reused, so that a renderer can
/// update them in place.
fn store_primitives(tree: &mut Tree, id: ViewId, recording: &mut Recording) {
    let node = &mut tree.nodes[id];
    let scene = &mut tree.scene;
    let Recording { shapes, spaces, .. } = recording;
    if spaces.is_empty() {
        node.remove_painted_spaces(&mut scene.spaces);
    } else {
        node.painted_spaces.get_or_insert_default().painted = std::mem::take(spaces);
        node.update_painted_spaces(&mut scene.spaces);
    }
    let kept = node.primitives.len().min(shapes.len());
    for primitive in node.primitives.drain(kept..) {
        scene.remove(primitive);
    }
    node.primitives.resize(shapes.len(), PrimitiveId::default());
    for (index, shape) in shapes.drain(..).enumerate() {
        let (space, origin) = node.place_of_primitive(index);
        let primitive = Primitive { space, origin, shape };
        match index < kept {
            true => scene.replace(node.primitives[index], primitive),
            false => node.primitives[index] = scene.insert(primitive),
        }
    }
}
