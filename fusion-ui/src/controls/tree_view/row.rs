//! One of a tree's rows: its indent, its arrow, and how it slides in and out.

use std::f64::consts::FRAC_PI_2;
use std::hash::Hash;
use std::rc::Rc;

use super::branches::BranchStatus;
use super::navigation::TreeNavigation;
use super::outline::{OutlineRow, RowKind};
use crate::controls::lazy_transition::LazyTransition;
use crate::controls::list_view::ContentBuilder;
use crate::controls::rows::{DropPlace, RowController, last_present};
use crate::controls::symbols::Symbol;
use crate::prelude::*;
use crate::theming::{Part, PartState};

/// How long dragged rows must rest on a closed branch before it opens, in seconds.
const DRAG_OPEN_DELAY: f64 = 0.7;

pub(super) fn tree_row<T: Clone + PartialEq + 'static, K: Clone + Hash + Eq + 'static>(
    controller: &Rc<RowController<T, K>>,
    tree: TreeNavigation<T, K>,
    key: K,
    index: Prop<usize>,
    content: &ContentBuilder<T>,
) -> Option<AnyView> {
    let key = Value::new(key);
    let read = move || tree.outline.with(|outline| key.with(|key| outline.rows.get(key).cloned()));
    let place = last_present(read)?;
    let kind = Computed::new(move || place.with(|place| place.kind.clone()));
    let failure = move || match kind.get() {
        RowKind::Open(BranchStatus::Failed(message)) => Some(message),
        _ => None,
    };
    let semantics = move || {
        let OutlineRow { index, level, kind, .. } = place.get();
        let mut semantics =
            Semantics::new(Role::TreeItem).index(index).level(level).error(failure());
        semantics.expanded = (kind != RowKind::Leaf).then_some(kind != RowKind::Closed);
        semantics
    };
    let line = controller.build_row(key.get(), index, Part::LIST_ROW, semantics, |built| {
        open_under_resting_drag(built.drop_place, move || tree.set_open(key.get(), true));
        let name = controller.with_rename_area(key.get(), || vec![content(built.item)]);
        let error = show_some(failure, |message| {
            text(message).min_width(0).styled_as(Part::TREE_ERROR, PartState::REST)
        });
        let arrow_name =
            (move || format!("Toggle {}", built.name.map(Prop::get).unwrap_or_default()))
                .into_prop();
        let arrow = disclosure(kind, built.view, arrow_name, move || tree.toggle(key.get()));
        row((arrow, name, error))
            .align_items(Align::Center)
            .on_action(move |action| match action {
                Action::Expand => tree.set_open(key.get(), true),
                Action::Collapse => tree.set_open(key.get(), false),
                _ => {}
            })
            .padding_start({
                let indent = theme_metric(|metrics| metrics.indicator_size);
                move || place.with(|place| place.level) as f64 * indent()
            })
    })?;
    // Screen readers take the "of 12" from a row's container, and the siblings of a virtual tree
    // share none.
    let group = column(line).semantics(move || {
        Semantics::new(Role::Group).item_count(place.with(|place| place.sibling_count))
    });
    Some(with_slide(group, tree, index))
}

/// Builds the arrow that opens and closes a branch, which is a spinner while the children load.
fn disclosure(
    kind: Computed<RowKind>,
    row: ViewRef,
    name: Prop<String>,
    toggle: impl Fn() + Copy + 'static,
) -> AnyView {
    let is_loading = move || kind.get() == RowKind::Open(BranchStatus::Loading);
    let arrow = move || {
        let this = ViewRef::new();
        let openness = LazyTransition::new(
            move || f64::from(matches!(kind.get(), RowKind::Open(_))),
            theme_mover(|movers| &movers.enter),
            0.01,
        );
        let arrow = widget(Symbol::CHEVRON_FORWARD)
            .rotation(move || row.text_direction().sign() * FRAC_PI_2 * openness.get())
            .visible(move || !is_loading())
            .styled_as(Part::ARROW, move || PartState::from(this.status()));
        let size = theme_metric(|metrics| metrics.indicator_size);
        column((arrow, show(is_loading, move || spinner("Loading").size(size))))
            .view_ref(this)
            .name(name)
            .grow(1)
            .center()
            .on_click(toggle)
    };
    column(show(move || kind.get() != RowKind::Leaf, arrow))
        .align_self(Align::Stretch)
        .styled_as(Part::TREE_DISCLOSURE, PartState::REST)
}

fn open_under_resting_drag<K: PartialEq + 'static>(
    drop_place: Computed<Option<DropPlace<K>>>,
    open: impl Fn() + Copy + 'static,
) {
    // The observer owns the timer, so leaving the row cancels it.
    let is_over =
        Computed::new(move || drop_place.with(|place| matches!(place, Some(DropPlace::Into(_)))));
    Observer::new(move || {
        if is_over.get() {
            timeout(DRAG_OPEN_DELAY, open);
        }
    });
}

/// Makes the rows under a branch glide as it opens or closes. Each of the branch's children shows
/// only while that movement leaves room for it, so that no two rows overlap.
fn with_slide<T: 'static, K: 'static>(
    row: AnyView,
    tree: TreeNavigation<T, K>,
    index: Prop<usize>,
) -> AnyView {
    let this = ViewRef::new();
    let mover = theme_mover(|movers| &movers.enter);
    let uncovered = move || {
        let changed = tree.outline.with(|outline| outline.changed.clone());
        // More rows than fill the viewport would be uncovered too fast to see.
        let page = tree.list.scroller.viewport().height / this.size().height.max(1.0);
        match index.get() {
            at if changed.contains(&at) => {
                let count = (changed.len() as f64).min(page.ceil() + 1.0);
                Some((count, ((at - changed.start) as f64).min(count - 1.0)))
            }
            _ => None,
        }
    };
    let opacity = move || {
        let presence = this.presence();
        if presence >= 1.0 {
            return 1.0;
        }
        let (count, offset) = untrack(uncovered).unwrap_or((1.0, 0.0));
        (presence * count - offset).clamp(0.0, 1.0).powi(2)
    };
    row.view_ref(this)
        .enter(Pose::new(), mover)
        .exit(Pose::new(), mover)
        .animate_layout(mover)
        .opacity(opacity)
}
