//! What a view means to assistive technology, and to tests.

/// What kind of thing a view is.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Default)]
#[non_exhaustive]
pub enum Role {
    /// A box that only arranges others.
    #[default]
    Container,
    /// Views that belong together under one label.
    Group,
    /// Text to read.
    Text,
    /// The title of what follows.
    Heading,
    /// A picture.
    Image,
    /// Something that acts when clicked.
    Button,
    /// Something that is on or off.
    Toggle,
    /// A number within a range.
    Slider,
    /// Choices of which one is taken.
    RadioGroup,
    /// One of those choices.
    Radio,
    /// A row of tabs.
    TabList,
    /// One of those tabs.
    Tab,
    /// A list.
    List,
    /// One of its rows.
    ListItem,
    /// A view that scrolls.
    ScrollView,
    /// A box that is ticked or not.
    Checkbox,
    /// A button that shows one choice, and opens a list of the others.
    Dropdown,
    /// A list to choose from.
    ListBox,
    /// One of a list box's choices.
    Choice,
    /// What the chosen tab shows.
    TabPanel,
    /// How far some work has come.
    Progress,
    /// Text that leads elsewhere.
    Link,
    /// A line between views, which may be movable.
    Divider,
    /// Rows and columns.
    Table,
    /// One of a table's rows.
    Row,
    /// The title of a column.
    ColumnHeader,
    /// One of a row's cells.
    Cell,
    /// A list of commands.
    Menu,
    /// One of those commands.
    MenuItem,
    /// A hint about another view.
    Tooltip,
    /// A panel in front of the window's content.
    Dialog,
    /// News that is read out when it appears or changes.
    Status,
    /// Text to edit.
    TextField,
    /// A number to type.
    NumberField,
}

impl Role {
    /// Whether what lies inside such a view is only its look.
    pub(crate) fn hides_its_parts(self) -> bool {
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

/// A number and the range that it lies in.
#[derive(Clone, Copy, PartialEq, Debug)]
#[non_exhaustive]
pub struct Reading {
    /// The number.
    pub value: f64,
    /// The least that it can be.
    pub min: f64,
    /// The most that it can be.
    pub max: f64,
    /// The distance between its stops, if it has any.
    pub step: Option<f64>,
}

/// A view's role, name and state.
///
/// ```
/// # use fusion_ui::prelude::*;
/// let lamp = Semantics::new(Role::Toggle).label("Lamp").checked(true);
/// ```
#[derive(Clone, PartialEq, Debug, Default)]
#[non_exhaustive]
#[must_use]
pub struct Semantics {
    /// What kind of thing it is.
    pub role: Role,
    /// Its name.
    pub label: Option<String>,
    /// What it shows or holds, as text.
    pub value: Option<String>,
    /// What it holds, as a number.
    pub reading: Option<Reading>,
    /// Whether it is on, or is the chosen one.
    pub checked: Option<bool>,
    /// Whether it shows a value that the user cannot change.
    pub read_only: bool,
    /// Whether it is partly on and partly off.
    pub mixed: bool,
    /// Whether what it opens is open.
    pub expanded: Option<bool>,
    /// Whether it keeps input from everything else.
    pub modal: bool,
    /// Whether it stands for the focus while a view around it has that, as a list's cursor does.
    pub active: bool,
    /// More about it than its name.
    pub description: Option<String>,
    /// The hint that it shows while it is empty.
    pub placeholder: Option<String>,
    /// What is wrong with what it holds. It is read out when it appears or changes.
    pub error: Option<String>,
}

impl Semantics {
    /// Describes a view of this role.
    pub fn new(role: Role) -> Self {
        Self { role, ..Self::default() }
    }

    /// Names it.
    pub fn label(self, label: impl Into<String>) -> Self {
        Self { label: Some(label.into()), ..self }
    }

    /// Says what it shows or holds.
    pub fn value(self, value: impl Into<String>) -> Self {
        Self { value: Some(value.into()), ..self }
    }

    /// Says what number it holds, in what range and by what step.
    pub fn reading(
        self,
        value: f64,
        range: std::ops::RangeInclusive<f64>,
        step: Option<f64>,
    ) -> Self {
        let (min, max) = range.into_inner();
        Self { reading: Some(Reading { value, min, max, step }), ..self }
    }

    /// Says whether it is on, or is the chosen one.
    pub fn checked(self, checked: bool) -> Self {
        Self { checked: Some(checked), ..self }
    }

    /// Says whether the user is kept from changing it.
    pub fn read_only(self, read_only: bool) -> Self {
        Self { read_only, ..self }
    }

    /// Says whether it is partly on and partly off.
    pub fn mixed(self, mixed: bool) -> Self {
        Self { mixed, ..self }
    }

    /// Says whether what it opens is open.
    pub fn expanded(self, expanded: bool) -> Self {
        Self { expanded: Some(expanded), ..self }
    }

    /// Says whether it keeps input from everything else.
    pub fn modal(self, modal: bool) -> Self {
        Self { modal, ..self }
    }

    /// Says whether it stands for the focus while a view around it has that.
    pub fn active(self, active: bool) -> Self {
        Self { active, ..self }
    }

    /// Says what is wrong with what it holds, if anything.
    pub fn error(self, error: Option<String>) -> Self {
        Self { error, ..self }
    }

    /// Says what hint it shows while it is empty.
    pub fn placeholder(self, placeholder: impl Into<String>) -> Self {
        Self { placeholder: Some(placeholder.into()), ..self }
    }

    /// Says more about it than its name.
    pub fn description(self, description: impl Into<String>) -> Self {
        Self { description: Some(description.into()), ..self }
    }
}

/// What assistive technology asks of a view. Clicks and focus need no handler of their own.
#[derive(Clone, PartialEq, Debug)]
#[non_exhaustive]
pub enum Action {
    /// Go to the next stop.
    Increment,
    /// Go to the stop before.
    Decrement,
    /// Take this number.
    SetNumber(f64),
    /// Take this text.
    SetText(String),
}
