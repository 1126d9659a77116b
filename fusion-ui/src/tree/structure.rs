//! Parents and children.

use std::iter::successors;
use std::mem::replace;

use super::{Flags, Kind, Marks, Node, Tree, ViewId};
use crate::scene::Escape;

impl Tree {
    /// A node and the nodes around it, nearest first.
    pub(crate) fn ancestry(&self, id: ViewId) -> impl Iterator<Item = ViewId> {
        let living = |id: &ViewId| self.nodes.contains_key(*id);
        successors(Some(id).filter(living), move |&id| self[id].parent.filter(living))
    }

    /// The node itself or, for a fragment, the box that lays out its children.
    pub(crate) fn nearest_box(&self, id: ViewId) -> Option<ViewId> {
        self.ancestry(id).find(|&id| self[id].kind != Kind::Fragment)
    }

    pub(crate) fn box_around(&self, id: ViewId) -> Option<ViewId> {
        self.nearest_box(self[id].parent?)
    }

    /// A node and the descendants reached through those that `enters` accepts, in reading order.
    pub(crate) fn walk(
        &self,
        id: ViewId,
        enters: impl Fn(&Node) -> bool,
    ) -> impl Iterator<Item = ViewId> {
        let mut pending = vec![id];
        std::iter::from_fn(move || {
            let id = pending.pop()?;
            if enters(&self[id]) {
                pending.extend(self[id].children.iter().rev());
            }
            Some(id)
        })
    }

    /// Gives a node these children, in this order. Those that it had and loses leave the window.
    pub(crate) fn set_children(&mut self, id: ViewId, mut children: Vec<ViewId>) {
        children.retain(|&child| self.nodes.contains_key(child));
        if self.nodes.get(id).is_none_or(|node| node.children == children) {
            return;
        }
        let in_window = self[id].is(Flags::MOUNTED);
        let old = replace(&mut self[id].children, children);
        for &child in &old {
            self[child].parent = None;
        }
        for index in 0..self[id].children.len() {
            let child = self[id].children[index];
            self[child].parent = Some(id);
            if in_window && !self[child].is(Flags::MOUNTED) {
                self.mark(child, Marks::INHERIT);
            }
        }
        for child in old {
            if self[child].parent.is_none() {
                self.mark(child, Marks::INHERIT);
            }
        }
        self.children_changed(id);
    }

    pub(crate) fn children_changed(&mut self, id: ViewId) {
        if self[id].is(Flags::MOUNTED)
            && let Some(container) = self.nearest_box(id)
        {
            self.mark(container, Marks::FLOW | Marks::DESCRIBE);
            (self.reordered, self.shifted) = (true, true);
        }
    }

    /// Draws a view above all others and free of their clips and opacity, or puts it back.
    pub(crate) fn set_lifted(&mut self, id: ViewId, lifted: bool) {
        self[id].presentation.escape =
            if lifted { Escape::ClipsAndOpacity } else { Escape::Nothing };
        self.lifted.retain(|&other| other != id);
        if lifted && self[id].is(Flags::MOUNTED) {
            self.lifted.push(id);
        }
        self.mark(id, Marks::COMPOSE);
        self.reordered = true;
    }

    /// Takes a node out of the picture.
    pub(crate) fn undraw(&mut self, id: ViewId) {
        let node = &mut self.nodes[id];
        for primitive in node.primitives.drain(..) {
            self.scene.remove(primitive);
        }
        self.scene.spaces.assign(&mut node.placement.clip, None);
        self.scene.spaces.assign(&mut node.placement.own, None);
        if node.is_lifted() {
            self.lifted.retain(|&other| other != id);
        }
        (self.reordered, self.shifted) = (true, true);
    }

    /// The node is returned, so that its closures can be dropped once the tree is free.
    pub(super) fn remove(&mut self, id: ViewId) -> Option<Node> {
        if self.nodes.get(id)?.is(Flags::MOUNTED) {
            self.undraw(id);
        }
        let node = self.nodes.remove(id)?;
        self.watched.swap_remove(&id);
        if let Some(parent) = node.parent {
            self[parent].children.retain(|&sibling| sibling != id);
            self.children_changed(parent);
        }
        for &child in &node.children {
            self[child].parent = None;
            self.mark(child, Marks::INHERIT);
        }
        Some(node)
    }
}
