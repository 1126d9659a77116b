//! Hands text style and availability down the tree, and so mounts and unmounts views.

use std::rc::Rc;

use fusion_core::{Report, ReportKind};

use crate::tree::{Flags, Inherited, MAX_DEPTH, Marks, Notice, Tree, ViewId};

pub(crate) fn run(tree: &mut Tree) {
    let mut pending = Vec::new();
    for id in tree.take_marked(Marks::INHERIT) {
        if tree[id].marks.contains(Marks::INHERIT) {
            pending.push(id);
        }
        while let Some(id) = pending.pop() {
            tree.unmark(id, Marks::INHERIT);
            if update(tree, id) {
                pending.extend(tree[id].children.iter().rev());
            }
        }
    }
}

/// What a node inherits, or `None` if it does not show.
fn resolve(tree: &mut Tree, id: ViewId) -> Option<Inherited> {
    let node = &tree[id];
    let outer = match node.parent.map(|parent| &tree[parent]) {
        _ if node.is(Flags::HIDDEN) => return None,
        Some(parent) if parent.is(Flags::MOUNTED) => parent.inherited.clone(),
        None if id == tree.root => Inherited::default(),
        _ => return None,
    };
    if outer.depth > MAX_DEPTH {
        let message = format!("this view lies inside {MAX_DEPTH} others, so it is not shown");
        tree.notices.push(Notice::Report(Report::new(ReportKind::Limit, message, node.made)));
        return None;
    }
    Some(Inherited {
        text: match &node.text {
            Some(own) => Rc::new(own.over(&outer.text)),
            None => outer.text,
        },
        disabled: outer.disabled || node.is(Flags::DISABLED),
        leaving: outer.leaving || node.is(Flags::LEAVING),
        depth: outer.depth + 1,
    })
}

/// Says whether the node's children are affected.
fn update(tree: &mut Tree, id: ViewId) -> bool {
    let new = resolve(tree, id);
    let node = &mut tree[id];
    let old = node.is(Flags::MOUNTED).then(|| node.inherited.clone());
    if old == new {
        return false;
    }
    node.flags.set(Flags::MOUNTED, new.is_some());
    if let Some(new) = &new {
        node.inherited.clone_from(new);
    }
    match (&old, &new) {
        (Some(old), Some(new)) => {
            if node.widget.is_some() && old.text != new.text {
                let resized = !old.text.measures_like(&new.text);
                tree.mark(id, if resized { Marks::CONTENT | Marks::PAINT } else { Marks::PAINT });
                if tree[id].handles::<crate::style::TextStyle>() {
                    tree.notices.push(Notice::Restyled(id, *new.text));
                }
            }
            if (old.disabled, old.leaving) == (new.disabled, new.leaving) {
                return true;
            }
            tree.mark(id, Marks::DESCRIBE);
        }
        (None, _) => {
            (node.layout.memo.input, node.layout.rect) = (None, None);
            if node.is_lifted() {
                tree.lifted.push(id);
            }
            tree.mark(id, Marks::all() - Marks::INHERIT - Marks::POSE);
        }
        (Some(_), None) => tree.undraw(id),
    }
    tree.shifted = true;
    tree.status_changed(id);
    if old.map(|old| old.leaving) != new.map(|new| new.leaving)
        && let Some(parent) = tree[id].parent
    {
        tree.children_changed(parent);
    }
    true
}
