//! Motion that comes from changes of structure and layout.

pub(crate) mod drift;
pub(crate) mod presence;
pub(crate) mod shared;
