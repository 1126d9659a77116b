//! Presents frames on a window's surface, and recovers when the surface or the device fails.

use std::sync::Arc;

use fusion_core::{Report, ReportKind, report};
use fusion_ui::host::Ui;
use wgpu::{Dx12SwapchainKind, InstanceDescriptor};
use winit::event_loop::OwnedDisplayHandle;
use winit::window::Window;

use super::swapchain::Swapchain;
use crate::adapters::AdapterPolicy;
use crate::device::OwnedDevice;
use crate::error::Error;

/// How many frames in a row may fail, each on a new swapchain, before the app gives up.
const MAX_FAILED_FRAMES: u32 = 3;

/// The outcome of an attempt to draw a frame.
#[derive(PartialEq)]
pub(super) enum DrawOutcome {
    /// The frame was presented.
    Yes,
    /// The surface gave no texture, so the caller should try again soon.
    NotNow,
}

/// Draws one window's scene to that window's surface.
pub(super) struct Presenter {
    /// The window's GPU resources, or `None` until the next frame creates them again.
    swapchain: Option<Swapchain>,
    window: Arc<Window>,
    display: OwnedDisplayHandle,
    failed_frames: u32,
}

/// Returns the options of wgpu for a window, which may have to be transparent.
pub(super) fn instance_descriptor(is_transparent: bool) -> InstanceDescriptor {
    let mut descriptor = InstanceDescriptor::new_without_display_handle();
    if is_transparent {
        descriptor.backend_options.dx12.presentation_system = Dx12SwapchainKind::DxgiFromVisual;
    }
    descriptor
}

impl Presenter {
    /// Opens a device if `shared` has none, and readies it to draw to a window that has yet to show.
    pub(super) fn new(
        window: Arc<Window>,
        display: OwnedDisplayHandle,
        ui: &mut Ui,
        shared: &mut Option<OwnedDevice>,
    ) -> Result<Self, Error> {
        let mut presenter = Self { swapchain: None, window, display, failed_frames: 0 };
        presenter.swapchain = Some(presenter.create_swapchain(ui, shared)?);
        Ok(presenter)
    }

    /// Waits for the texture of the next frame.
    pub(super) fn acquire_ahead(&mut self) {
        // The next frame makes a new swapchain, and so meets any fault that lasts.
        self.swapchain.take_if(|it| it.device.is_lost() || it.acquire_ahead().is_err());
    }

    pub(super) fn discard_held_texture(&mut self) {
        if let Some(swapchain) = &mut self.swapchain {
            swapchain.discard_held_texture();
        }
    }

    /// Draws and presents a frame. The window's size must not be zero.
    ///
    /// All windows draw with the `shared` device. The first to find it lost opens a new one.
    pub(super) fn draw_and_present(
        &mut self,
        ui: &mut Ui,
        shared: &mut Option<OwnedDevice>,
    ) -> Result<DrawOutcome, Error> {
        let mut swapchain = match self.swapchain.take().filter(|it| !it.device.is_lost()) {
            Some(swapchain) => swapchain,
            None => self.create_swapchain(ui, shared)?,
        };
        match self.draw_on(&mut swapchain, ui) {
            Ok(outcome) => {
                self.swapchain = Some(swapchain);
                if outcome == DrawOutcome::Yes {
                    self.failed_frames = 0;
                }
                return Ok(outcome);
            }
            Err(Error::DeviceLost) => {}
            Err(_) if swapchain.device.is_lost() => {}
            Err(failure) if self.failed_frames + 1 == MAX_FAILED_FRAMES => return Err(failure),
            Err(failure) => {
                self.failed_frames += 1;
                report(Report::new(
                    ReportKind::InvalidValue,
                    failure.to_string(),
                    ui.settings.created_at,
                ));
            }
        }
        Ok(DrawOutcome::NotNow)
    }

    fn draw_on(&self, swapchain: &mut Swapchain, ui: &mut Ui) -> Result<DrawOutcome, Error> {
        let Some(frame) = swapchain.acquire()? else { return Ok(DrawOutcome::NotNow) };
        let Swapchain { device, renderer, .. } = swapchain;
        device.submit(|encoder| renderer.render(ui, encoder, &frame.texture))?;
        // On Wayland, a frame that is promised and not given stops all further ones.
        device.take_error()?;
        if device.is_lost() {
            return Err(Error::DeviceLost);
        }
        self.window.pre_present_notify();
        device.gpu.queue.present(frame);
        device.take_error().map(|()| DrawOutcome::Yes)
    }

    /// Creates a swapchain on the shared device, or else on the best adapter that can have one.
    fn create_swapchain(
        &self,
        ui: &mut Ui,
        shared: &mut Option<OwnedDevice>,
    ) -> Result<Swapchain, Error> {
        let is_transparent = ui.settings.is_transparent;
        let create = |device: &OwnedDevice| Swapchain::new(&self.window, device, is_transparent);
        shared.take_if(|device| device.is_lost());
        let swapchain = match shared.as_ref().map(create) {
            Some(Ok(swapchain)) => swapchain,
            _ => {
                let descriptor = || InstanceDescriptor {
                    display: Some(Box::new(self.display.clone())),
                    ..instance_descriptor(is_transparent)
                };
                let (device, swapchain) =
                    OwnedDevice::open(AdapterPolicy::from_env(true), descriptor, create)?;
                *shared = Some(device);
                swapchain
            }
        };
        if is_transparent && !swapchain.is_transparent() {
            let message =
                "the window is opaque, since its graphics driver cannot blend it with the desktop";
            report(Report::new(ReportKind::InvalidValue, message, ui.settings.created_at));
            ui.make_opaque();
        }
        Ok(swapchain)
    }
}
