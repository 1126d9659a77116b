//! Motion that comes from changes of structure and layout, and from dragging.

pub(crate) mod carry;
pub(crate) mod drift;
pub(crate) mod presence;
pub(crate) mod rider;
pub(crate) mod shared;
