//! The mouse's look.

/// What the mouse looks like over a view.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Default)]
#[non_exhaustive]
pub enum Cursor {
    /// The usual arrow.
    #[default]
    Arrow,
    /// A beam, over text that can be selected.
    Text,
    /// A hand, over a link.
    Hand,
    /// Over something that can be dragged about.
    Grab,
    /// Over an edge that moves left and right.
    ResizeColumn,
    /// Over an edge that moves up and down.
    ResizeRow,
}
