//! Fault injection, for the tests that run in real windows.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;

use wgpu::{Backends, CurrentSurfaceTexture, SurfaceConfiguration};

use crate::device::OwnedDevice;

thread_local! {
    static DESTROY_REQUESTED: Cell<bool> = const { Cell::new(false) };
    static BROKEN_BACKENDS: Cell<Backends> = const { Cell::new(Backends::empty()) };
    static FAILURES: RefCell<VecDeque<CurrentSurfaceTexture>> = RefCell::default();
}

/// Makes the shell destroy the windows' GPU device before the next frame.
pub fn destroy_device() {
    DESTROY_REQUESTED.set(true);
}

/// Makes the next requests for a surface texture fail, once in each way that a surface can.
pub fn fail_surface() {
    use CurrentSurfaceTexture::*;
    FAILURES.set([Outdated, Lost, Timeout, Occluded, Validation, Lost].into());
}

/// Destroys the device, if [`destroy_device`] has asked for that.
pub(super) fn inject_device_loss(device: Option<&OwnedDevice>) {
    if let Some(device) = device.filter(|_| DESTROY_REQUESTED.take()) {
        device.destroy();
        assert!(device.is_lost());
    }
}

pub(super) fn injected_surface_failure() -> Option<CurrentSurfaceTexture> {
    FAILURES.with_borrow_mut(VecDeque::pop_front)
}

/// Makes every swapchain fail to be configured on the backends in a list such as `vulkan,gl`.
pub fn break_swapchains(backends: &str) {
    BROKEN_BACKENDS.set(Backends::from_comma_list(backends));
}

pub(super) fn inject_invalid_configuration(
    device: &OwnedDevice,
    config: &mut SurfaceConfiguration,
) {
    if BROKEN_BACKENDS.get().contains(device.adapter.get_info().backend.into()) {
        config.format = wgpu::TextureFormat::Depth32Float;
    }
}
