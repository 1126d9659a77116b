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
    /// While something is dragged about.
    Grabbing,
    /// Over something that moves in any direction.
    Move,
    /// Where a point is picked.
    Crosshair,
    /// Where the action is not possible.
    NotAllowed,
    /// While the app is busy.
    Wait,
    /// Where there is help.
    Help,
    /// Over a corner at the top left or the bottom right.
    ResizeFalling,
    /// Over a corner at the bottom left or the top right.
    ResizeRising,
    /// Over an edge that moves left and right.
    ResizeColumn,
    /// Over an edge that moves up and down.
    ResizeRow,
}
