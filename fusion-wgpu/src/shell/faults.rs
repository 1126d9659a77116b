//! Faults on request, for the tests in real windows.

use std::cell::Cell;

use crate::render::Gpu;

thread_local! {
    static IS_DOOMED: Cell<bool> = const { Cell::new(false) };
}

/// Has the windows' device destroyed before the next frame.
pub fn destroy_device() {
    IS_DOOMED.set(true);
}

pub(super) fn strike(gpu: Option<&Gpu>) {
    if let Some(gpu) = gpu.filter(|_| IS_DOOMED.take()) {
        gpu.destroy();
        assert!(gpu.is_lost());
    }
}
