//! Tells assistive technology what changed. While nothing listens, nothing is marked for it.

use accesskit::{Action, NodeId, TreeId, TreeInfo, TreeUpdate};
use fusion_animate::Affine;
use slotmap::{Key, KeyData};

use crate::event::Click;
use crate::semantics::{self, Role};
use crate::tree::{Flags, Kind, Marks, Node, Tree, ViewId};

fn node_id(id: ViewId) -> NodeId {
    NodeId(id.data().as_ffi())
}

pub(crate) fn view_id(id: NodeId) -> ViewId {
    KeyData::from_ffi(id.0).into()
}

/// The first update after listening began holds the whole tree.
pub(crate) fn run(tree: &mut Tree) -> TreeUpdate {
    let is_first = !std::mem::replace(&mut tree.described, true);
    if is_first {
        tree.walk(tree.root, Node::is_present).collect::<Vec<_>>().into_iter().for_each(|id| {
            tree.mark(id, Marks::DESCRIBE);
        });
    }
    let mut nodes = Vec::new();
    for id in tree.take_marked(Marks::DESCRIBE) {
        if !tree.unmark(id, Marks::DESCRIBE).is_empty() && is_exposed(tree, id) {
            nodes.push((node_id(id), describe(tree, id)));
        }
    }
    tree.stats.described += nodes.len();
    let focus = tree.focus.view.filter(|&id| is_exposed(tree, id)).unwrap_or(tree.root);
    let info = is_first.then(|| TreeInfo::new(node_id(tree.root)));
    TreeUpdate { nodes, tree: info, tree_id: TreeId::ROOT, focus: node_id(focus) }
}

fn hides_its_parts(node: &Node) -> bool {
    node.semantics.as_ref().is_some_and(|semantics| semantics.role.hides_its_parts())
}

fn is_exposed(tree: &Tree, id: ViewId) -> bool {
    tree.nodes.get(id).is_some_and(|node| node.is_present() && node.kind != Kind::Fragment)
        && !tree.ancestry(id).skip(1).any(|outer| hides_its_parts(&tree[outer]))
}

fn describe(tree: &Tree, id: ViewId) -> accesskit::Node {
    let (node, meaning) = (&tree[id], tree[id].meaning());
    let role = if id == tree.root { accesskit::Role::Window } else { role(&meaning) };
    let mut described = accesskit::Node::new(role);

    // Relative to the parent, so that moving a subtree describes one node.
    let transform = match node.parent {
        None => Affine::scale(tree.scene.spaces.scale()),
        Some(parent) if node.kind == Kind::Layer => tree.to_window(parent).inverse(),
        Some(_) => node.to_parent(),
    };
    if transform.is_finite() {
        described.set_transform(accesskit::Affine::new(transform.as_coeffs()));
    }
    described.set_bounds(accesskit::Rect::new(0.0, 0.0, node.size().width, node.size().height));
    if !hides_its_parts(node) {
        let is_open = |node: &Node| node.kind == Kind::Fragment && node.is_present();
        let children = node.children.iter().flat_map(|&child| tree.walk(child, is_open));
        let shown = children
            .filter(|&child| tree[child].kind != Kind::Fragment && tree[child].is_present());
        described.set_children(shown.map(node_id).collect::<Vec<_>>());
    }

    if let Some(label) = meaning.label {
        described.set_label(label);
    }
    if let Some(value) = meaning.value {
        described.set_value(value);
    }
    if let Some(reading) = meaning.reading {
        described.set_numeric_value(reading.value);
        described.set_min_numeric_value(reading.min);
        described.set_max_numeric_value(reading.max);
        reading.step.into_iter().for_each(|step| described.set_numeric_value_step(step));
    }
    if let Some(checked) = meaning.checked {
        match meaning.role {
            Role::Tab | Role::ListItem => described.set_selected(checked),
            _ => described.set_toggled(checked.into()),
        }
    }
    if meaning.read_only {
        described.set_read_only();
    }
    if node.is(Flags::CLIPS) {
        described.set_clips_children();
    }
    if node.inherited.disabled {
        described.set_disabled();
        return described;
    }
    let adjusts =
        meaning.reading.is_some() && !meaning.read_only && node.handles::<semantics::Action>();
    let offered = [
        (Action::Click, node.handles::<Click>()),
        (Action::Focus, node.is(Flags::FOCUSABLE)),
        (Action::Increment, adjusts),
        (Action::Decrement, adjusts),
        (Action::SetValue, adjusts),
    ];
    offered
        .into_iter()
        .filter(|offer| offer.1)
        .for_each(|(action, _)| described.add_action(action));
    described
}

fn role(meaning: &semantics::Semantics) -> accesskit::Role {
    use accesskit::Role as To;
    match meaning.role {
        Role::Container if meaning.label.is_none() => To::GenericContainer,
        Role::Container | Role::Group => To::Group,
        Role::Text => To::Label,
        Role::Heading => To::Heading,
        Role::Image => To::Image,
        Role::Button => To::Button,
        Role::Toggle => To::Switch,
        Role::Slider => To::Slider,
        Role::RadioGroup => To::RadioGroup,
        Role::Radio => To::RadioButton,
        Role::TabList => To::TabList,
        Role::Tab => To::Tab,
        Role::List => To::List,
        Role::ListItem => To::ListItem,
        Role::ScrollView => To::ScrollView,
        Role::Checkbox => To::CheckBox,
        Role::Dropdown => To::ComboBox,
        Role::ListBox => To::ListBox,
        Role::Choice => To::ListBoxOption,
        Role::TabPanel => To::TabPanel,
        Role::Progress => To::ProgressIndicator,
        Role::Link => To::Link,
        Role::Divider => To::Splitter,
        Role::Table => To::Grid,
        Role::Row => To::Row,
        Role::ColumnHeader => To::ColumnHeader,
        Role::Cell => To::GridCell,
        Role::Menu => To::Menu,
        Role::MenuItem => To::MenuItem,
        Role::Tooltip => To::Tooltip,
        Role::Dialog => To::Dialog,
        Role::Status => To::Status,
    }
}
