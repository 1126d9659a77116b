//! Why a picture cannot be shown.

use std::fmt::Display;

use fusion_core::ReportKind;

#[derive(Clone, PartialEq, Debug)]
pub(crate) struct Fault {
    pub kind: ReportKind,
    pub cause: String,
}

impl Fault {
    pub(crate) fn broken(cause: impl Display) -> Self {
        Self { kind: ReportKind::InvalidValue, cause: cause.to_string().trim_end().into() }
    }

    pub(super) fn too_large(cause: String) -> Self {
        Self { kind: ReportKind::Limit, cause }
    }

    pub(super) fn unless_within(bytes: u64, mebibytes: u64) -> Result<(), Self> {
        if bytes <= mebibytes << 20 {
            return Ok(());
        }
        Err(Self::too_large(format!("it has {bytes} bytes, and the limit is {mebibytes} MiB")))
    }
}
