//! How a container arranges its children.

use taffy::{AlignContent, AlignItems, FlexDirection, FlexWrap};

/// Where a child sits in the room that it has.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Default)]
#[non_exhaustive]
pub enum Align {
    /// At the start.
    Start,
    /// In the middle.
    Center,
    /// At the end.
    End,
    /// Filling it, unless the child has a size.
    #[default]
    Stretch,
    /// With its first line of text level with its siblings'.
    Baseline,
}

/// How spare room is shared out among children, lines or tracks.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum Distribute {
    /// All of it after them.
    Start,
    /// Half before and half after.
    Center,
    /// All of it before them.
    End,
    /// Into the lines or tracks themselves.
    Stretch,
    /// Evenly between them.
    Between,
    /// Evenly on both sides of each.
    Around,
    /// Evenly between them and at both ends.
    Evenly,
}

/// The main axis of a flex container.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Direction {
    /// Left to right.
    Row,
    /// Top to bottom.
    Column,
    /// Right to left.
    RowReverse,
    /// Bottom to top.
    ColumnReverse,
}

/// Whether a flex container starts a new line when it is full. A `bool` converts to it.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum Wrap {
    /// One line.
    Never,
    /// New lines follow the first.
    Forward,
    /// New lines come before the first.
    Reverse,
}

impl fusion_core::Convert<Wrap> for bool {
    fn convert(self) -> Wrap {
        if self { Wrap::Forward } else { Wrap::Never }
    }
}

impl Align {
    pub(crate) fn to_taffy(self) -> AlignItems {
        match self {
            Self::Start => AlignItems::FLEX_START,
            Self::Center => AlignItems::CENTER,
            Self::End => AlignItems::FLEX_END,
            Self::Stretch => AlignItems::STRETCH,
            Self::Baseline => AlignItems::BASELINE,
        }
    }
}

impl Distribute {
    pub(crate) fn to_taffy(self) -> AlignContent {
        match self {
            Self::Start => AlignContent::FLEX_START,
            Self::Center => AlignContent::CENTER,
            Self::End => AlignContent::FLEX_END,
            Self::Stretch => AlignContent::STRETCH,
            Self::Between => AlignContent::SPACE_BETWEEN,
            Self::Around => AlignContent::SPACE_AROUND,
            Self::Evenly => AlignContent::SPACE_EVENLY,
        }
    }
}

impl Direction {
    pub(crate) fn to_taffy(self) -> FlexDirection {
        match self {
            Self::Row => FlexDirection::Row,
            Self::Column => FlexDirection::Column,
            Self::RowReverse => FlexDirection::RowReverse,
            Self::ColumnReverse => FlexDirection::ColumnReverse,
        }
    }
}

impl Wrap {
    pub(crate) fn to_taffy(self) -> FlexWrap {
        match self {
            Self::Never => FlexWrap::NoWrap,
            Self::Forward => FlexWrap::Wrap,
            Self::Reverse => FlexWrap::WrapReverse,
        }
    }
}
