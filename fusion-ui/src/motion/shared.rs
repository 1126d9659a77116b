//! Shared views. Of the views with one key only the latest is visible, and it starts from the
//! appearance of the one that was visible before.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use fusion_animate::Mover;
use fusion_core::{Prop, on_cleanup};
use rustc_hash::FxHashMap;

use super::appearance::Appearance;
use super::cross_fades::{FlyingPair, start_cross_fades};
use super::flight::{Flight, FlightDepth};
use super::presence::skip_entrance;
use crate::event::Status;
use crate::semantics::Role;
use crate::style::Pose;
use crate::tree::{Composed, CrossFade, DirtyFlags, NodeFlags, NodeKind, Tree, ViewHandle, ViewId};
use crate::view::PoseHandle;

/// The hash of a shared view's key, which is also attached to the view.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct SharedKey(pub u64);

/// A view that takes part in shared element transitions, through the `shared` modifier.
struct SharedElement {
    view: ViewHandle,
    key: SharedKey,
    mover: Prop<Mover>,
    depth: FlightDepth,
    /// The opacity override that hides the view while another shared element with the same key is
    /// visible.
    hiding_pose: PoseHandle,
    /// Whether the view is in the window and not in an exit animation.
    is_present: Cell<bool>,
    /// The view as it was last shown, which outlives the view's node.
    last_shown: RefCell<Option<LastShown>>,
}

/// Attached to the fragment that holds the rows of a keyed list.
pub(crate) struct ListRows;

impl SharedElement {
    /// Whether the view is in a row of a list that scrolls, and `other` is outside that list.
    fn is_in_list_apart_from(&self, other: &Self) -> bool {
        let is_apart = |tree: &mut Tree, id| {
            let mut around = tree.ancestors(id).take_while(|&id| tree[id].kind != NodeKind::Layer);
            let list =
                around.find(|&id| tree[id].attachments_of_type::<ListRows>().next().is_some())?;
            let clip = around.find(|&id| tree[id].has_flags(NodeFlags::CLIPS))?;
            Some(
                tree[clip].has_role(Role::ScrollView)
                    && !tree.is_in_subtree_of(other.view.id, list),
            )
        };
        self.view.with_tree_and_id(is_apart).flatten() == Some(true)
    }
}

#[derive(Clone)]
struct LastShown {
    appearance: Appearance,
    /// The key of the nearest shared view around this one.
    outer_key: Option<SharedKey>,
    fade: Option<Rc<CrossFade>>,
}

/// The views of a window that take part in shared element transitions. Views find this through
/// context.
#[derive(Default)]
pub(crate) struct SharedElements {
    /// For each shared element key, the views that were in the window at the last layout. Only the
    /// last of a stack is visible.
    stacks: RefCell<FxHashMap<SharedKey, Vec<Rc<SharedElement>>>>,
    /// The views that appeared or left since the last layout.
    changed: RefCell<Vec<Rc<SharedElement>>>,
}

/// A change of the visible view of one key.
struct Succession {
    old: Rc<SharedElement>,
    new: Rc<SharedElement>,
}

impl SharedElements {
    /// Starts a shared element transition for each key whose visible view has changed.
    pub(super) fn start_transitions(&self) {
        let mut changed = self.changed.take();
        changed.sort_by_key(|shared| shared.key);
        let mut successions: Vec<Succession> = changed
            .chunk_by(|a, b| a.key == b.key)
            .filter_map(|of_one_key| self.update_stack(of_one_key[0].key, of_one_key))
            .collect();
        // An inner view measures its way from where its ancestors have taken off.
        successions.sort_by_cached_key(|it| it.new.view.read_node(|node| node.inherited.depth));
        let pairs: Vec<_> = successions.iter().filter_map(Succession::take_off).collect();
        if let Some(first) = successions.first() {
            first.new.view.with_tree_and_id(|tree, _| start_cross_fades(tree, &pairs));
        }
    }

    fn set_present(&self, shared: &Rc<SharedElement>, is_present: bool) {
        if shared.is_present.replace(is_present) != is_present {
            self.changed.borrow_mut().push(shared.clone());
        }
    }

    /// Shows the latest view of a key and hides the others.
    fn update_stack(&self, key: SharedKey, changed: &[Rc<SharedElement>]) -> Option<Succession> {
        let mut stack = self.stacks.borrow_mut().remove(&key).unwrap_or_default();
        let old = stack.last().cloned();
        for new in changed.iter().filter(|new| new.is_present.get()) {
            push_shared_element(&mut stack, new);
        }
        let new = stack.iter().rfind(|shared| shared.is_present.get()).cloned()?;
        for shared in stack.iter().chain(&old) {
            shared.hiding_pose.set_pose(Pose::new().opacity(f64::from(shared.view == new.view)));
        }
        stack.retain(|shared| shared.is_present.get());
        self.stacks.borrow_mut().insert(key, stack);
        old.filter(|old| old.view != new.view).map(|old| Succession { old, new })
    }
}

impl Succession {
    /// Starts the new view's flight, and returns the pair if there is one.
    fn take_off(&self) -> Option<FlyingPair> {
        let SharedElement { view, key, mover, depth, .. } = *self.new;
        let LastShown { appearance, outer_key, fade } = self.old.last_shown.borrow().clone()?;
        // A dragged view is placed by the drag session instead.
        if view.read_node(|node| node.has_flags(NodeFlags::DRAGGED))? {
            return None;
        }
        skip_entrance(view);
        let appearance = view.read_node(|node| appearance.scaled_for_text_of(node))?;
        let carrier = view.with_tree_and_id(|tree, id| carrier_of(tree, id, outer_key))?;
        Flight::start(
            view,
            &appearance,
            mover,
            if carrier.is_some() { FlightDepth::InPlace } else { depth },
        );
        let is_flying = view.read_node(Flight::of)??.is_under_way();
        let old = self.old.view.id;
        is_flying.then_some(FlyingPair {
            key: key.0,
            old,
            new: view.id,
            interrupted: fade,
            carrier,
        })
    }
}

/// Returns the nearest shared view around a view, in the same overlay, and its key.
fn outer_shared_view(tree: &Tree, id: ViewId) -> Option<(ViewId, SharedKey)> {
    let in_same_overlay = tree.ancestors(id).take_while(|&id| tree[id].kind != NodeKind::Layer);
    in_same_overlay.filter_map(|id| tree[id].parent).find_map(|outer| {
        Some((outer, *tree[outer].attachments_of_type::<SharedKey>().next_back()?))
    })
}

/// Returns the flying successor of the shared view that a view's predecessor lay in, if the view
/// lies in it with no other clip between them. The view then flies inside it, and keeps its clip.
fn carrier_of(tree: &Tree, id: ViewId, old_outer_key: Option<SharedKey>) -> Option<ViewId> {
    let carrier = outer_shared_view(tree, id).filter(|&(outer, key)| {
        let mut between = tree.ancestors(id).skip(1).take_while(|&id| id != outer);
        Some(key) == old_outer_key
            && Flight::of(&tree[outer]).is_some_and(|flight| flight.is_under_way())
            && !between.any(|id| tree[id].has_flags(NodeFlags::CLIPS))
    });
    carrier.map(|(outer, _)| outer)
}

/// Adds a view to the stack of shared elements that have its key. A view that replaces another
/// takes that view's position, so replacing a hidden view does not make the new one visible.
fn push_shared_element(stack: &mut Vec<Rc<SharedElement>>, new: &Rc<SharedElement>) {
    let own = stack.iter().position(|shared| shared.view == new.view);
    match own.or_else(|| stack.iter().rposition(|shared| !shared.is_present.get())) {
        Some(index) => stack[index] = new.clone(),
        // Scrolling and filtering build rows, which is no request to show the view there.
        None if stack.last().is_some_and(|shown| new.is_in_list_apart_from(shown)) => {
            stack.insert(0, new.clone())
        }
        None => stack.push(new.clone()),
    }
}

/// Registers `view` for shared element transitions under this key.
pub(crate) fn register_shared_element(
    view: ViewHandle,
    key: SharedKey,
    mover: Prop<Mover>,
    depth: FlightDepth,
) {
    let shared_views = view.window_state::<SharedElements>();
    let shared = Rc::new(SharedElement {
        view,
        key,
        mover,
        depth,
        hiding_pose: PoseHandle::new(view),
        is_present: Cell::new(false),
        last_shown: RefCell::new(None),
    });

    view.add_attachment(key);
    view.edit_node(DirtyFlags::COMPOSE, |node| node.effects_mut().shared_key = Some(key.0));
    view.watch_bounds();
    let watched = shared.clone();
    view.add_handler(move |Composed| {
        let outer = view.with_tree_and_id(|tree, id| outer_shared_view(tree, id)).flatten();
        let outer_key = outer.map(|(_, key)| key);
        let fade = view.read_node(|node| node.cross_fade().cloned()).flatten();
        let shown =
            Appearance::of(view).map(|appearance| LastShown { appearance, outer_key, fade });
        watched.last_shown.replace(shown);
    });
    let set_present = move |is_present| shared_views.set_present(&shared, is_present);
    let on_removal = set_present.clone();
    view.add_handler_with_flags(NodeFlags::WATCHES_INTERACTION_STATE, move |status: &Status| {
        set_present(!status.hidden)
    });
    on_cleanup(move || on_removal(false));
}
