//! Faults on request, for the tests in real windows.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;

use wgpu::CurrentSurfaceTexture;

use crate::render::Gpu;

thread_local! {
    static IS_DOOMED: Cell<bool> = const { Cell::new(false) };
    static FAILURES: RefCell<VecDeque<CurrentSurfaceTexture>> = RefCell::default();
}

/// Has the windows' device destroyed before the next frame.
pub fn destroy_device() {
    IS_DOOMED.set(true);
}

/// Has the next requests for a frame fail, once in each way that a surface can.
pub fn fail_surface() {
    use CurrentSurfaceTexture::*;
    FAILURES.set([Outdated, Lost, Timeout, Occluded, Validation, Lost].into());
}

pub(super) fn strike(gpu: Option<&Gpu>) {
    if let Some(gpu) = gpu.filter(|_| IS_DOOMED.take()) {
        gpu.destroy();
        assert!(gpu.is_lost());
    }
}

pub(super) fn surface_failure() -> Option<CurrentSurfaceTexture> {
    FAILURES.with_borrow_mut(VecDeque::pop_front)
}
