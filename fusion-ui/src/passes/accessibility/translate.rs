//! Translates Fusion's semantics to AccessKit's.

use accesskit::{Action, HasPopup, Invalid, Live, Toggled};

use crate::conventions::Platform;
use crate::event::Click;
use crate::semantics::{Orientation, Role, Semantics, SortDirection};
use crate::tree::{Node, NodeFlags};

/// Returns an AccessKit node with a view's role, name, value, state and actions.
pub(super) fn to_accesskit_node(node: &Node, mut semantics: Semantics) -> accesskit::Node {
    // Screen readers read only the value of a text, so a label replaces the value.
    if semantics.role == Role::Text {
        semantics.value = semantics.label.take().or(semantics.value);
    }
    let mut accessible = accesskit::Node::new(accesskit_role(&semantics));
    add_actions(node, &semantics, &mut accessible);
    add_place_in_collection(&semantics, &mut accessible);
    add_orientation_and_popup(&semantics, &mut accessible);
    if Platform::current() == Platform::Linux {
        describe_level(&mut semantics);
    }
    type NodeStringSetter = fn(&mut accesskit::Node, String);
    let texts: [(_, NodeStringSetter); 4] = [
        (semantics.label, accesskit::Node::set_label),
        (semantics.value, accesskit::Node::set_value),
        (semantics.placeholder, accesskit::Node::set_placeholder),
        (semantics.error.clone().or(semantics.description), accesskit::Node::set_description),
    ];
    for (text, set) in texts {
        if let Some(text) = text {
            set(&mut accessible, text);
        }
    }
    if let Some(reading) = semantics.reading {
        accessible.set_numeric_value(reading.value);
        accessible.set_min_numeric_value(reading.min.max(f64::MIN));
        accessible.set_max_numeric_value(reading.max.min(f64::MAX));
        if let Some(step) = reading.step {
            accessible.set_numeric_value_step(step);
        }
    }
    match (semantics.checked, semantics.role) {
        _ if semantics.mixed => accessible.set_toggled(Toggled::Mixed),
        (
            Some(chosen),
            Role::Tab | Role::ListItem | Role::TreeItem | Role::Choice | Role::Row | Role::Cell,
        ) => accessible.set_selected(chosen),
        (Some(checked), _) => accessible.set_toggled(checked.into()),
        (None, _) => {}
    }
    if let Some(expanded) = semantics.expanded {
        accessible.set_expanded(expanded);
    }
    let flags: [(_, fn(&mut accesskit::Node)); 7] = [
        (semantics.multiselectable, accesskit::Node::set_multiselectable),
        (semantics.read_only, accesskit::Node::set_read_only),
        (semantics.modal, accesskit::Node::set_modal),
        (semantics.error.is_some(), |node| node.set_invalid(Invalid::True)),
        (semantics.role == Role::Status, |node| node.set_live(Live::Polite)),
        (node.has_flags(NodeFlags::CLIPS), accesskit::Node::set_clips_children),
        (node.inherited.disabled, accesskit::Node::set_disabled),
    ];
    for (is_on, set) in flags {
        if is_on {
            set(&mut accessible);
        }
    }
    accessible
}

fn add_place_in_collection(semantics: &Semantics, accessible: &mut accesskit::Node) {
    if let Some(count) = semantics.item_count {
        accessible.set_size_of_set(count);
        if semantics.role == Role::Table {
            accessible.set_row_count(count);
        }
    }
    match (semantics.index, semantics.role) {
        (Some(column), Role::Cell | Role::ColumnHeader) => accessible.set_column_index(column),
        (Some(index), role) => {
            accessible.set_position_in_set(index);
            if role == Role::Row {
                accessible.set_row_index(index);
            }
        }
        (None, _) => {}
    }
    if let Some(level) = semantics.level {
        accessible.set_level(level);
    }
    if let Some(sort) = semantics.sort {
        accessible.set_sort_direction(match sort {
            SortDirection::Ascending => accesskit::SortDirection::Ascending,
            SortDirection::Descending => accesskit::SortDirection::Descending,
        });
    }
}

fn add_orientation_and_popup(semantics: &Semantics, accessible: &mut accesskit::Node) {
    match (semantics.orientation, semantics.role) {
        (Some(Orientation::Horizontal), _)
        | (None, Role::Slider | Role::Divider | Role::TabList | Role::MenuBar) => {
            accessible.set_orientation(accesskit::Orientation::Horizontal);
        }
        (Some(Orientation::Vertical), _)
        | (None, Role::Menu | Role::ListBox | Role::Tree | Role::RadioGroup) => {
            accessible.set_orientation(accesskit::Orientation::Vertical);
        }
        (None, _) => {}
    }
    accessible.set_has_popup(match (semantics.popup, semantics.role) {
        (Some(Role::Menu), _) => HasPopup::Menu,
        (None, Role::MenuItem) if semantics.expanded.is_some() => HasPopup::Menu,
        (Some(Role::ListBox), _) | (None, Role::Dropdown | Role::ComboBox) => HasPopup::Listbox,
        (Some(Role::Tree), _) => HasPopup::Tree,
        (Some(Role::Table), _) => HasPopup::Grid,
        (Some(_), _) => HasPopup::Dialog,
        (None, _) => return,
    });
}

/// Adds a tree item's level, and whether the item is open, to its description. AccessKit's AT-SPI
/// adapter passes on neither property.
fn describe_level(semantics: &mut Semantics) {
    let Some(level) = semantics.level else { return };
    let state = semantics.expanded.map(|is_open| if is_open { "expanded" } else { "collapsed" });
    let parts = [
        Some(format!("level {}", level + 1)),
        state.map(String::from),
        semantics.description.take(),
    ];
    semantics.description = Some(parts.into_iter().flatten().collect::<Vec<_>>().join(", "));
}

fn add_actions(node: &Node, semantics: &Semantics, accessible: &mut accesskit::Node) {
    let adjusts = semantics.reading.is_some()
        && !semantics.read_only
        && node.has_handler_for::<crate::semantics::Action>();
    let clicks = node.has_handler_for::<Click>();
    let offers = [
        // A screen reader sees only the nearest view beyond a clip, and asks to scroll to that
        // view.
        (Action::ScrollIntoView, true),
        (Action::Click, clicks),
        (Action::Expand, clicks && semantics.expanded == Some(false)),
        (Action::Collapse, clicks && semantics.expanded == Some(true)),
        (Action::Focus, node.has_flags(NodeFlags::FOCUSABLE)),
        (Action::Increment, adjusts),
        (Action::Decrement, adjusts),
        (Action::SetValue, adjusts),
    ];
    for (action, is_offered) in offers {
        if is_offered && !node.inherited.disabled {
            accessible.add_action(action);
        }
    }
}

fn accesskit_role(semantics: &Semantics) -> accesskit::Role {
    use accesskit::Role as To;
    match semantics.role {
        Role::Container if semantics.label.is_none() => To::GenericContainer,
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
        Role::TextField => To::TextInput,
        Role::NumberField => To::NumberInput,
        Role::ComboBox => To::EditableComboBox,
        Role::MenuBar => To::MenuBar,
        Role::Tree => To::Tree,
        Role::TreeItem => To::TreeItem,
    }
}

/// Formats a view's AccessKit node for the inspector.
#[cfg(feature = "inspector")]
pub(crate) fn format_node_summary(node: &Node) -> String {
    let debug = format!("{:?}", to_accesskit_node(node, node.resolved_semantics()));
    debug.trim_start_matches("Node { role: ").trim_end_matches(" }").into()
}
