//! A window's surface and renderer, which are valid for one device.

use std::sync::Arc;

use wgpu::{
    CompositeAlphaMode, CurrentSurfaceTexture, Surface, SurfaceConfiguration, SurfaceTexture,
};
use winit::window::Window;

use crate::device::OwnedDevice;
use crate::embedding::{UiRenderer, is_plain};
use crate::error::Error;

/// How many frames may wait for the display. Each adds a refresh to the lag of a drag.
pub(super) const FRAME_LATENCY: u32 = 1;

pub(super) struct Swapchain {
    /// The texture for the next frame, if it was acquired ahead. It must be dropped before the surface.
    held: Option<SurfaceTexture>,
    pub renderer: UiRenderer,
    /// The surface, or `None` after it was lost.
    surface: Option<Surface<'static>>,
    config: SurfaceConfiguration,
    is_configured: bool,
    pub device: OwnedDevice,
    window: Arc<Window>,
}

impl Swapchain {
    /// Creates all that a first frame needs, so that a device that cannot draw one fails here.
    pub(super) fn new(
        window: &Arc<Window>,
        device: &OwnedDevice,
        is_transparent: bool,
    ) -> Result<Self, Error> {
        device.catch_errors();
        let surface = create_surface(window, device)?;
        let unusable = || Error::NoAdapter("the GPU cannot draw to this window".into());
        let mut config = surface.get_default_config(&device.adapter, 1, 1).ok_or_else(unusable)?;
        let capabilities = surface.get_capabilities(&device.adapter);
        let plain = capabilities.formats.into_iter().find(|&format| is_plain(format));
        config.format = plain.unwrap_or(config.format);
        // A copy is the quickest way to put the renderer's retained frame on the surface.
        config.usage |= capabilities.usages & wgpu::TextureUsages::COPY_DST;
        config.present_mode = wgpu::PresentMode::Fifo;
        config.desired_maximum_frame_latency = FRAME_LATENCY;
        // Metal offers only `PostMultiplied`, but composites premultiplied colours all the same.
        let blending = [
            CompositeAlphaMode::PreMultiplied,
            CompositeAlphaMode::PostMultiplied,
            CompositeAlphaMode::Inherit,
        ];
        let offered = blending.into_iter().find(|mode| capabilities.alpha_modes.contains(mode));
        config.alpha_mode = offered.filter(|_| is_transparent).unwrap_or(CompositeAlphaMode::Auto);

        let mut swapchain = Self {
            held: None,
            renderer: UiRenderer::on_gpu(device.gpu.clone()),
            surface: Some(surface),
            config,
            is_configured: false,
            device: device.clone(),
            window: window.clone(),
        };
        swapchain.configure()?;
        swapchain.renderer.prepare(swapchain.config.format);
        device.take_error()?;
        Ok(swapchain)
    }

    /// Whether the desktop shows through the transparent pixels of a frame.
    pub(super) fn is_transparent(&self) -> bool {
        self.config.alpha_mode != CompositeAlphaMode::Auto
    }

    /// Waits for the next frame's texture, and keeps it for [`acquire`](Self::acquire).
    pub(super) fn acquire_ahead(&mut self) -> Result<(), Error> {
        self.held = self.acquire()?;
        Ok(())
    }

    /// Gives up a texture that was acquired ahead, since the window has changed under it.
    pub(super) fn discard_held_texture(&mut self) {
        // Vulkan takes a texture back only with its whole swapchain.
        self.is_configured &= self.held.take().is_none();
    }

    /// Returns the next texture to draw to, or `None` if the surface has none now.
    pub(super) fn acquire(&mut self) -> Result<Option<SurfaceTexture>, Error> {
        if self.window_size() != [self.config.width, self.config.height] {
            self.held = None;
            self.is_configured = false;
        }
        if self.held.is_some() {
            return Ok(self.held.take());
        }
        // An outdated or lost surface is replaced at once, so that a resize shows no gap.
        for _ in 0..2 {
            match self.next_texture()? {
                CurrentSurfaceTexture::Success(frame) => return Ok(Some(frame)),
                CurrentSurfaceTexture::Suboptimal(frame) => {
                    self.is_configured = false;
                    return Ok(Some(frame));
                }
                CurrentSurfaceTexture::Timeout | CurrentSurfaceTexture::Occluded => break,
                CurrentSurfaceTexture::Outdated => self.is_configured = false,
                CurrentSurfaceTexture::Lost | CurrentSurfaceTexture::Validation => {
                    self.device.take_error()?;
                    self.surface = None;
                    self.is_configured = false;
                }
            }
        }
        Ok(None)
    }

    fn next_texture(&mut self) -> Result<CurrentSurfaceTexture, Error> {
        let surface = self.configure()?;
        #[cfg(feature = "__faults")]
        if let Some(failure) = super::faults::injected_surface_failure() {
            return Ok(failure);
        }
        Ok(surface.get_current_texture())
    }

    /// Returns the surface, after recreating it or configuring it for the window's size if needed.
    fn configure(&mut self) -> Result<&Surface<'static>, Error> {
        let size = self.window_size();
        let surface = match &mut self.surface {
            Some(surface) => surface,
            lost => lost.insert(create_surface(&self.window, &self.device)?),
        };
        if !std::mem::replace(&mut self.is_configured, true) {
            [self.config.width, self.config.height] = size;
            #[cfg(feature = "__faults")]
            super::faults::inject_invalid_configuration(&self.device, &mut self.config);
            surface.configure(&self.device.gpu.device, &self.config);
            self.device.take_error()?;
        }
        // wgpu panics at a surface that was never configured, and reports nothing on a lost device.
        if self.device.is_lost() { Err(Error::DeviceLost) } else { Ok(surface) }
    }

    fn window_size(&self) -> [u32; 2] {
        let size = self.window.inner_size();
        [size.width, size.height].map(|side| side.clamp(1, self.device.gpu.max_side()))
    }
}

fn create_surface(window: &Arc<Window>, device: &OwnedDevice) -> Result<Surface<'static>, Error> {
    device.instance.create_surface(window.clone()).map_err(|cause| Error::NoAdapter(cause.into()))
}
