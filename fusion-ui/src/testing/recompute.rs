//! Checks the passes' incremental results against a full recomputation.

use super::Harness;
use crate::tree::{DirtyFlags, NodeFlags, Tree, ViewId};

fn mounted_views(tree: &Tree) -> impl Iterator<Item = ViewId> {
    let all = tree.walk_subtree(tree.root, |node| node.has_flags(NodeFlags::MOUNTED));
    all.filter(|&id| tree[id].has_flags(NodeFlags::MOUNTED))
}

impl Harness {
    /// Recomputes the whole UI from scratch, and describes each view whose box differs from the
    /// incremental result or is not finite. This is for Fusion's own tests.
    #[doc(hidden)]
    pub fn recompute(&mut self) -> Vec<String> {
        let kept: Vec<_> = self.inspect_tree(|tree| {
            mounted_views(tree).map(|id| (id, tree[id].layout_rect())).collect()
        });
        self.ui.tree_id.with_tree(|tree| {
            for &(id, _) in &kept {
                tree.mark_dirty(id, DirtyFlags::all());
                tree.invalidate_paint_order(id);
            }
        });
        self.inspect_tree(|tree| {
            let fault = |(id, kept)| {
                let node = tree.nodes.get(id)?;
                let fresh = node.layout_rect();
                let bounds = tree.bounds_in_window(id);
                let is_sound =
                    fresh == kept && bounds.is_finite() && tree.effective_opacity(id).is_finite();
                (!is_sound).then(|| {
                    format!("{}: kept {kept}, fresh {fresh}, shown {bounds}", node.created_at)
                })
            };
            kept.into_iter().filter_map(fault).collect()
        })
    }
}
