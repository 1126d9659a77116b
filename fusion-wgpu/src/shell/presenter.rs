//! A window's surface, and what is done about each way in which a frame can fail to come.

use std::sync::Arc;

use fusion_ui::host::Ui;
use wgpu::{CurrentSurfaceTexture, InstanceDescriptor, Surface, SurfaceConfiguration};
use winit::event_loop::OwnedDisplayHandle;
use winit::window::Window;

use crate::error::Error;
use crate::render::{Gpu, Renderer};

/// What became of a frame.
#[derive(PartialEq)]
pub(super) enum Drawn {
    Yes,
    /// Try again soon.
    NotNow,
}

pub(super) struct Presenter {
    window: Arc<Window>,
    display: OwnedDisplayHandle,
    /// `None` once it is lost, until the next frame makes another.
    link: Option<Link>,
}

struct Link {
    renderer: Renderer,
    /// `None` once it is lost.
    surface: Option<Surface<'static>>,
    config: SurfaceConfiguration,
    is_configured: bool,
    gpu: Gpu,
}

impl Presenter {
    pub(super) fn new(window: Arc<Window>, display: OwnedDisplayHandle) -> Self {
        Self { window, display, link: None }
    }

    /// The window must have a size. All windows draw with the `shared` device, and the first to
    /// find none, or a lost one, opens it.
    pub(super) fn draw(&mut self, ui: &Ui, shared: &mut Option<Gpu>) -> Result<Drawn, Error> {
        self.link.take_if(|link| link.gpu.is_lost());
        let link = match &mut self.link {
            Some(link) => link,
            None => self.link.insert(Link::open(&self.window, &self.display, shared)?),
        };
        // An outdated or lost surface is mended at once, so that a resize shows no gap.
        for _ in 0..2 {
            let frame = match link.acquire(&self.window)? {
                CurrentSurfaceTexture::Success(frame) => frame,
                CurrentSurfaceTexture::Suboptimal(frame) => {
                    link.is_configured = false;
                    frame
                }
                CurrentSurfaceTexture::Timeout | CurrentSurfaceTexture::Occluded => break,
                CurrentSurfaceTexture::Outdated => {
                    link.is_configured = false;
                    continue;
                }
                CurrentSurfaceTexture::Lost => {
                    (link.surface, link.is_configured) = (None, false);
                    continue;
                }
                CurrentSurfaceTexture::Validation => {
                    self.link = None;
                    break;
                }
            };
            let format = Some(link.config.format.remove_srgb_suffix());
            let view = frame
                .texture
                .create_view(&wgpu::TextureViewDescriptor { format, ..Default::default() });
            ui.with_scene(|scene| link.renderer.render(scene, &view));
            // On Wayland, a frame that is promised and not given stops all further ones.
            if link.gpu.is_lost() {
                break;
            }
            self.window.pre_present_notify();
            link.gpu.queue.present(frame);
            return Ok(Drawn::Yes);
        }
        Ok(Drawn::NotNow)
    }
}

impl Link {
    fn open(
        window: &Arc<Window>,
        display: &OwnedDisplayHandle,
        shared: &mut Option<Gpu>,
    ) -> Result<Self, Error> {
        let descriptor = || InstanceDescriptor::new_with_display_handle(Box::new(display.clone()));
        let surface_on = |instance: &wgpu::Instance| instance.create_surface(window.clone());
        let (gpu, surface) = match shared.take().filter(|gpu| !gpu.is_lost()) {
            Some(gpu) => {
                let surface = surface_on(&gpu.instance).ok();
                (gpu, surface)
            }
            None => Gpu::open(descriptor, |instance| Some(surface_on(instance)))?,
        };
        *shared = Some(gpu.clone());
        let unusable = || Error::NoAdapter("the GPU cannot draw to this window".into());
        let surface = surface.ok_or_else(unusable)?;
        let mut config = surface.get_default_config(&gpu.adapter, 1, 1).ok_or_else(unusable)?;
        // Blending is in gamma space, so the target must not convert.
        let plain = [wgpu::TextureFormat::Bgra8Unorm, wgpu::TextureFormat::Rgba8Unorm];
        match surface
            .get_capabilities(&gpu.adapter)
            .formats
            .into_iter()
            .find(|format| plain.contains(format))
        {
            Some(format) => config.format = format,
            None => config.view_formats = vec![config.format.remove_srgb_suffix()],
        }
        config.present_mode = wgpu::PresentMode::AutoVsync;
        let renderer = Renderer::new(&gpu, config.format.remove_srgb_suffix());
        Ok(Self { renderer, surface: Some(surface), config, is_configured: false, gpu })
    }

    fn acquire(&mut self, window: &Arc<Window>) -> Result<CurrentSurfaceTexture, Error> {
        let surface = match &mut self.surface {
            Some(surface) => surface,
            lost => lost.insert(
                self.gpu
                    .instance
                    .create_surface(window.clone())
                    .map_err(|cause| Error::Gpu(cause.into()))?,
            ),
        };
        let size = window.inner_size();
        let [width, height] =
            [size.width, size.height].map(|side| side.clamp(1, self.gpu.max_side()));
        if !self.is_configured || (width, height) != (self.config.width, self.config.height) {
            (self.config.width, self.config.height, self.is_configured) = (width, height, true);
            // Unless it is caught, a swapchain that cannot be made is a panic.
            let errors = self.gpu.device.push_error_scope(wgpu::ErrorFilter::Validation);
            surface.configure(&self.gpu.device, &self.config);
            if pollster::block_on(errors.pop()).is_some() || self.gpu.is_lost() {
                return Ok(CurrentSurfaceTexture::Validation);
            }
        }
        #[cfg(feature = "__faults")]
        if let Some(failure) = super::faults::surface_failure() {
            return Ok(failure);
        }
        Ok(surface.get_current_texture())
    }
}
