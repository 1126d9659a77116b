//! The roles, states and actions that describe a view to assistive technology and to tests.

/// The kind of element that a view is to assistive technology, like an ARIA role.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Default)]
#[non_exhaustive]
pub enum Role {
    /// A box that only arranges other views.
    #[default]
    Container,
    /// Views that belong together under one label.
    Group,
    /// Static text.
    Text,
    /// A heading for the content that follows.
    Heading,
    /// An image or an icon.
    Image,
    /// A control that runs an action when it is clicked.
    Button,
    /// A switch that is on or off.
    Toggle,
    /// A control that picks a number within a range.
    Slider,
    /// A group of radio buttons, of which one is selected.
    RadioGroup,
    /// A radio button in a [`RadioGroup`](Self::RadioGroup).
    Radio,
    /// A row of tabs.
    TabList,
    /// A tab in a [`TabList`](Self::TabList).
    Tab,
    /// A list of items.
    List,
    /// An item of a [`List`](Self::List).
    ListItem,
    /// A view that scrolls.
    ScrollView,
    /// A box that is checked or not.
    Checkbox,
    /// A button that shows the selected choice, and opens a list of all the choices.
    Dropdown,
    /// A list to choose from.
    ListBox,
    /// An option in a [`ListBox`](Self::ListBox).
    Choice,
    /// The content of the selected tab.
    TabPanel,
    /// A progress bar or a spinner.
    Progress,
    /// A hyperlink.
    Link,
    /// A separator between views, which may be movable.
    Divider,
    /// A table of rows and columns.
    Table,
    /// A row of a [`Table`](Self::Table).
    Row,
    /// The header of a table's column.
    ColumnHeader,
    /// A cell of a table's [`Row`](Self::Row).
    Cell,
    /// A list of commands.
    Menu,
    /// A command in a [`Menu`](Self::Menu).
    MenuItem,
    /// A hint about another view.
    Tooltip,
    /// A panel in front of the window's content.
    Dialog,
    /// A status message, which is announced when it appears or changes.
    Status,
    /// A field for editing text.
    TextField,
    /// A field for typing a number.
    NumberField,
    /// A text field with a list of choices that follows what is typed.
    ComboBox,
    /// A row of menu titles.
    MenuBar,
    /// A list whose items can hold further items.
    Tree,
    /// An item of a [`Tree`](Self::Tree).
    TreeItem,
}

/// The direction in which a table is sorted by one of its columns.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum SortDirection {
    /// The least item comes first.
    Ascending,
    /// The greatest item comes first.
    Descending,
}

/// The axis along which a view's items or values run, like `aria-orientation`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Orientation {
    /// The items or values run across the screen.
    Horizontal,
    /// The items or values run up or down the screen.
    Vertical,
}

impl Role {
    /// Whether the descendants of a view with this role are only presentational, as in ARIA.
    pub(crate) fn has_presentational_children(self) -> bool {
        use Role::*;
        matches!(
            self,
            Image
                | Button
                | Toggle
                | Slider
                | Radio
                | Tab
                | Checkbox
                | Choice
                | Progress
                | Link
                | ColumnHeader
                | MenuItem
                | TextField
                | NumberField
        )
    }
}

/// The numeric value of a slider or a progress bar, with its range and step.
#[derive(Clone, Copy, PartialEq, Debug)]
#[non_exhaustive]
pub struct Reading {
    /// The current value.
    pub value: f64,
    /// The minimum value.
    pub min: f64,
    /// The maximum value.
    pub max: f64,
    /// The size of one step, if the value moves in steps.
    pub step: Option<f64>,
}

/// A view's role, name and state, as assistive technology and tests see them.
///
/// ```
/// # use fusion_ui::prelude::*;
/// let lamp = Semantics::new(Role::Toggle).label("Lamp").checked(true);
/// ```
#[doc(alias("aria", "a11y", "AccessNode"))]
#[derive(Clone, PartialEq, Debug, Default)]
#[non_exhaustive]
#[must_use]
pub struct Semantics {
    /// The kind of element that the view is.
    pub role: Role,
    /// The view's accessible name.
    pub label: Option<String>,
    /// The view's value, as text.
    pub value: Option<String>,
    /// The view's value, as a number in a range.
    pub reading: Option<Reading>,
    /// Whether the view is checked or selected, if it can be.
    pub checked: Option<bool>,
    /// Whether the view shows a value that the user cannot change.
    pub read_only: bool,
    /// Whether the view is partly checked.
    pub mixed: bool,
    /// Whether the section or popup that the view controls is open, if it controls one.
    pub expanded: Option<bool>,
    /// Whether the view blocks input to everything outside it.
    pub modal: bool,
    /// Whether the view is the active descendant of a focused ancestor, as a list's current row is.
    pub active: bool,
    /// A description that adds to the view's name.
    pub description: Option<String>,
    /// The hint that the view shows while it is empty.
    pub placeholder: Option<String>,
    /// A validation error for the view's value, which is announced when it appears or changes.
    pub error: Option<String>,
    /// How many items the view holds, built or not.
    pub item_count: Option<usize>,
    /// The view's place, from zero, among the items of the nearest ancestor with an
    /// [`item_count`](Self::item_count). A cell or a column's header gives its column.
    pub index: Option<usize>,
    /// The depth of a tree's item, from zero.
    pub level: Option<usize>,
    /// Whether several of the view's items can be selected at once.
    pub multiselectable: bool,
    /// The direction in which the table is sorted by this column's header.
    pub sort: Option<SortDirection>,
    /// The view's axis. With none, sliders, dividers, tabs and menu bars are horizontal, and menus,
    /// lists of choices, trees and radio groups are vertical.
    pub orientation: Option<Orientation>,
    /// The role of the popup that the view opens. Dropdowns, combo boxes and the items of submenus
    /// need not give it.
    pub popup: Option<Role>,
}

impl Semantics {
    /// Creates semantics with a role, and no name or state.
    pub fn new(role: Role) -> Self {
        Self { role, ..Self::default() }
    }

    /// Sets the accessible name.
    pub fn label(self, label: impl Into<String>) -> Self {
        Self { label: Some(label.into()), ..self }
    }

    /// Sets the value, as text.
    pub fn value(self, value: impl Into<String>) -> Self {
        Self { value: Some(value.into()), ..self }
    }

    /// Sets the numeric value, with its range and step.
    #[doc(alias = "aria-valuenow")]
    pub fn reading(
        self,
        value: f64,
        range: std::ops::RangeInclusive<f64>,
        step: Option<f64>,
    ) -> Self {
        let (min, max) = range.into_inner();
        Self { reading: Some(Reading { value, min, max, step }), ..self }
    }

    /// Sets whether the view is checked or selected.
    #[doc(alias("aria-checked", "aria-selected"))]
    pub fn checked(self, checked: bool) -> Self {
        Self { checked: Some(checked), ..self }
    }

    /// Sets whether the view's value is read-only.
    #[doc(alias = "aria-readonly")]
    pub fn read_only(self, read_only: bool) -> Self {
        Self { read_only, ..self }
    }

    /// Sets whether the view is partly checked.
    pub fn mixed(self, mixed: bool) -> Self {
        Self { mixed, ..self }
    }

    /// Sets whether the section or popup that the view controls is open.
    #[doc(alias = "aria-expanded")]
    pub fn expanded(self, expanded: bool) -> Self {
        Self { expanded: Some(expanded), ..self }
    }

    /// Sets whether the view blocks input to everything outside it.
    #[doc(alias = "aria-modal")]
    pub fn modal(self, modal: bool) -> Self {
        Self { modal, ..self }
    }

    /// Sets whether the view is the active descendant of a focused ancestor.
    #[doc(alias = "aria-activedescendant")]
    pub fn active(self, active: bool) -> Self {
        Self { active, ..self }
    }

    /// Sets the validation error for the view's value, if there is one.
    #[doc(alias("aria-errormessage", "aria-invalid"))]
    pub fn error(self, error: Option<String>) -> Self {
        Self { error, ..self }
    }

    /// Sets the hint that the view shows while it is empty.
    pub fn placeholder(self, placeholder: impl Into<String>) -> Self {
        Self { placeholder: Some(placeholder.into()), ..self }
    }

    /// Sets a description that adds to the view's name.
    #[doc(alias = "aria-description")]
    pub fn description(self, description: impl Into<String>) -> Self {
        Self { description: Some(description.into()), ..self }
    }

    /// Sets how many items the view holds, built or not.
    #[doc(alias("aria-setsize", "aria-rowcount"))]
    pub fn item_count(self, count: usize) -> Self {
        Self { item_count: Some(count), ..self }
    }

    /// Sets the view's place among its container's items, from zero.
    #[doc(alias("aria-posinset", "aria-rowindex", "aria-colindex"))]
    pub fn index(self, index: usize) -> Self {
        Self { index: Some(index), ..self }
    }

    /// Sets the depth of a tree's item, from zero.
    #[doc(alias = "aria-level")]
    pub fn level(self, level: usize) -> Self {
        Self { level: Some(level), ..self }
    }

    /// Sets whether several of the view's items can be selected at once.
    #[doc(alias = "aria-multiselectable")]
    pub fn multiselectable(self, multiselectable: bool) -> Self {
        Self { multiselectable, ..self }
    }

    /// Sets the direction in which the table is sorted by this column's header, if it is.
    #[doc(alias = "aria-sort")]
    pub fn sort(self, sort: Option<SortDirection>) -> Self {
        Self { sort, ..self }
    }

    /// Sets the axis along which the view's items or values run.
    #[doc(alias = "aria-orientation")]
    pub fn orientation(self, orientation: Orientation) -> Self {
        Self { orientation: Some(orientation), ..self }
    }

    /// Sets the role of the popup that the view opens: a menu, a list of choices, a tree, a table or
    /// a dialog.
    #[doc(alias = "aria-haspopup")]
    pub fn popup(self, role: Role) -> Self {
        Self { popup: Some(role), ..self }
    }
}

/// An action that assistive technology requests of a view. Clicks and focus need no handler.
#[derive(Clone, PartialEq, Debug)]
#[non_exhaustive]
pub enum Action {
    /// Increases the value by one step.
    Increment,
    /// Decreases the value by one step.
    Decrement,
    /// Sets the value to this number.
    SetNumber(f64),
    /// Sets the value to this text.
    SetText(String),
    /// Opens a [`Role::TreeItem`]. A view with another role gets a click instead.
    Expand,
    /// Closes a [`Role::TreeItem`]. A view with another role gets a click instead.
    Collapse,
}
