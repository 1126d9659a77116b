//! The part of the paint pass that lists the scene's primitives and groups from back to front.

use std::mem::take;
use std::ops::Range;

use crate::scene::{Group, InheritanceBreak, PrimitiveId, SpaceId};
use crate::tree::{BoxesToDraw, NodeFlags, OrderIndex, OrderRange, Tree, ViewId, grow_stack};

/// Brings the scene's paint order up to date. Only the views whose ranges are out of date are
/// looked into, and the ranges of their other children are copied from the old order.
pub(super) fn update(tree: &mut Tree) {
    let mut order = PaintOrder { primitives: tree.scene.take_spare_order(), ..Default::default() };
    let window = BaseRange { old_start: Some(OrderIndex::default()), start: OrderIndex::default() };
    for index in 0..tree.top_layer.len() {
        let layer = tree.top_layer[index];
        order.add_view(tree, layer, layer, window);
    }
    order.copy_kept(tree);
    tree.scene.set_order(order.primitives, order.groups);
}

/// Where the range of the box around some views began in the old order, if it had one, and where it
/// begins now.
#[derive(Clone, Copy)]
struct BaseRange {
    old_start: Option<OrderIndex>,
    start: OrderIndex,
}

/// Primitives and groups, from back to front.
#[derive(Default)]
struct PaintOrder {
    primitives: Vec<PrimitiveId>,
    groups: Vec<Group>,
    /// A range of the old order that comes next. Neighbours that stay are copied together.
    kept: Range<OrderIndex>,
    /// How many groups had been opened when the latest backdrop was added.
    groups_before_last_backdrop: usize,
}

impl PaintOrder {
    fn end(&self) -> OrderIndex {
        let (primitive, group) = (self.primitives.len() as u32, self.groups.len() as u32);
        OrderIndex { primitive, group } + (self.kept.end - self.kept.start)
    }

    /// Appends a view and its descendants, apart from those in the top layer, and records their
    /// range relative to that of the box `base`.
    #[inline]
    fn add_view(&mut self, tree: &mut Tree, id: ViewId, base: ViewId, around: BaseRange) {
        tree.stats.visited += 1;
        let node = &tree[id];
        if !node.has_flags(NodeFlags::MOUNTED) {
            return;
        }
        let old = node.order_range;
        let old_start = around.old_start.filter(|_| old.base == base).map(|at| at + old.start);
        let start = self.end();
        match old_start.filter(|_| old.is_current) {
            Some(old_start) if old_start == self.kept.end => self.kept.end = old_start + old.len,
            Some(old_start) => {
                self.copy_kept(tree);
                self.kept = old_start..old_start + old.len;
            }
            None => self.gather(tree, id, BaseRange { old_start, start }),
        }
        let len = self.end() - start;
        tree[id].order_range =
            OrderRange { base, start: start - around.start, len, is_current: true };
    }

    fn copy_kept(&mut self, tree: &Tree) {
        let Range { start, end } = take(&mut self.kept);
        let (old_start, new_start) = (start.primitive as usize, self.primitives.len());
        for group in &tree.scene.groups()[start.group as usize..end.group as usize] {
            let moved = |index| index - old_start + new_start;
            let range = moved(group.range.start)..moved(group.range.end);
            self.groups.push(Group { range, ..*group });
            if group.has_backdrop {
                self.groups_before_last_backdrop = self.groups.len();
            }
        }
        self.primitives.extend(&tree.scene.primitive_ids()[old_start..end.primitive as usize]);
    }

    /// Appends a view's own primitives and groups, with its children among them.
    fn gather(&mut self, tree: &mut Tree, id: ViewId, range: BaseRange) {
        self.copy_kept(tree);
        let node = &tree[id];
        let ring =
            node.primitives.last().copied().filter(|_| node.has_flags(NodeFlags::HAS_FOCUS_RING));
        let under = &node.primitives[..node.primitives.len() - usize::from(ring.is_some())];
        let (decoration, content) = under.split_at(under.len().min(node.box_primitives.into()));

        let is_isolated = node.presentation.isolates;
        // A raised view needs a layer if it has left a projected ancestor's.
        let is_raised = node.presentation.inheritance_break == InheritanceBreak::ClipsAndOpacity;
        let is_group = is_isolated || is_raised || node.effects().is_some();
        let group = node.placement.own.filter(|_| is_group).map(|own| self.open(own, is_isolated));
        let weighted = node.effects().and_then(|effects| effects.mounted_cross_fade.own_space);
        let weighted = weighted.map(|space| self.open(space, false));
        if node.effects().is_some_and(|effects| effects.backdrop_blur.is_some()) {
            self.groups_before_last_backdrop = self.groups.len();
        }
        self.primitives.extend(decoration);

        let clipped = node.placement.clip.filter(|_| is_isolated).map(|clip| self.open(clip, true));
        self.primitives.extend(content);
        if !node.children.is_empty() {
            self.add_children(tree, id, range);
        }
        if let Some(clipped) = clipped {
            self.close(clipped, None);
        }

        self.primitives.extend(ring);
        let effects = tree[id].effects();
        let mut mask = effects.and_then(|effects| effects.mask_primitive);
        if let Some(weighted) = weighted {
            self.close(weighted, mask.take());
        }
        for look in effects.iter().flat_map(|effects| &effects.mounted_cross_fade.looks) {
            let first = self.groups.len();
            look.append_to(&mut self.primitives, &mut self.groups);
            if self.groups[first].has_backdrop {
                self.groups_before_last_backdrop = first + 1;
            }
        }
        if let Some(group) = group {
            self.close(group, mask);
        }
    }

    fn add_children(&mut self, tree: &mut Tree, id: ViewId, range: BaseRange) {
        let unchanged = range.old_start.map_or(0, |_| tree[id].unchanged.primitives);
        let BoxesToDraw { last_kept, rest, has_depths } = tree.boxes_to_draw(id, unchanged);
        if let Some((last, old_start)) = last_kept.zip(range.old_start) {
            let OrderRange { start, len, .. } = tree[last].order_range;
            self.kept = old_start + (self.end() - range.start)..old_start + start + len;
        }
        grow_stack(|| rest.iter().for_each(|&child| self.add_view(tree, child, id, range)));
        self.copy_kept(tree);
        tree[id].unchanged.primitives = if has_depths { 0 } else { u32::MAX };
    }

    /// Starts a group, and returns its index.
    fn open(&mut self, space: SpaceId, is_isolated: bool) -> usize {
        let range = self.primitives.len()..self.primitives.len();
        self.groups.push(Group {
            space,
            range,
            descendants: 0,
            mask: None,
            is_isolated,
            has_backdrop: false,
        });
        self.groups.len() - 1
    }

    fn close(&mut self, index: usize, mask: Option<PrimitiveId>) {
        self.primitives.extend(mask);
        let descendants = self.groups.len() - index - 1;
        let group = &mut self.groups[index];
        group.range.end = self.primitives.len();
        group.descendants = descendants;
        group.mask = mask;
        group.has_backdrop = index < self.groups_before_last_backdrop;
    }
}
