//! Draws views into a texture, on a device and in an encoder that belong to the caller.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use fusion_core::{batch, untrack};
use fusion_ui::host::{Scene, Ui};
use fusion_ui::testing::Harness;
use wgpu::{CommandEncoder, Texture, TextureFormat, TextureUsages};

use super::ui::EmbeddedUi;
use crate::error::Error;
use crate::render::{Background, Compositor, Gpu, RenderStats, Renderer, TargetKind};

mod sealed {
    /// Keeps other crates from implementing [`Renderable`](super::Renderable).
    pub trait Sealed {
        /// Returns the views, with their scene up to date.
        fn updated_ui(&mut self) -> &fusion_ui::host::Ui;
    }
}

/// Views that a [`UiRenderer`] can draw: an [`EmbeddedUi`], or a [`Harness`] in a test.
pub trait Renderable: sealed::Sealed {}

impl Renderable for EmbeddedUi {}
impl Renderable for Harness {}
#[doc(hidden)]
impl Renderable for Ui {}

impl sealed::Sealed for EmbeddedUi {
    fn updated_ui(&mut self) -> &Ui {
        self.ui.update();
        &self.ui
    }
}

impl sealed::Sealed for Harness {
    fn updated_ui(&mut self) -> &Ui {
        self.host()
    }
}

// A window's views are updated before the window waits for a texture.
impl sealed::Sealed for Ui {
    fn updated_ui(&mut self) -> &Ui {
        self
    }
}

/// Records views into the caller's encoder. [`App`](crate::App) and
/// [`Offscreen`](crate::Offscreen) draw with this renderer too.
///
/// The renderer needs no feature of the device. It submits nothing, never polls the device and sets
/// none of its callbacks. Each frame sends and draws only what changed since the last, so keep one
/// renderer for each UI, and submit its frames in order. If an encoder is dropped instead, the next
/// frame starts afresh. When the device is lost, make a new renderer on the new device.
///
/// ```
/// use fusion_wgpu::embedding::{EmbeddedUi, UiRenderer, wgpu};
///
/// fn finish_frame(
///     renderer: &mut UiRenderer,
///     ui: &mut EmbeddedUi,
///     queue: &wgpu::Queue,
///     mut encoder: wgpu::CommandEncoder,
///     frame: wgpu::SurfaceTexture,
/// ) -> Result<(), fusion_wgpu::Error> {
///     renderer.render_over(ui, &mut encoder, &frame.texture)?;
///     queue.submit([encoder.finish()]);
///     queue.present(frame);
///     Ok(())
/// }
/// ```
pub struct UiRenderer {
    gpu: Gpu,
    /// What was created for the last frame's target.
    state: Option<TargetState>,
    /// Whether an encoder that held one of this renderer's frames was dropped unsubmitted.
    was_discarded: Arc<AtomicBool>,
}

/// The resources for drawing to targets of one format in one way.
struct TargetState {
    format: TextureFormat,
    renderer: Renderer,
    /// The compositor, or `None` if the scene is drawn straight to the target.
    compositor: Option<Compositor>,
}

impl UiRenderer {
    /// Creates a renderer on the caller's device. Its pipelines are created in the first frame.
    pub fn new(device: &wgpu::Device, queue: &wgpu::Queue) -> Self {
        Self::on_gpu(Gpu::new(device.clone(), queue.clone()))
    }

    /// Creates a renderer that shares its pipelines with the others on clones of `gpu`.
    pub(crate) fn on_gpu(gpu: Gpu) -> Self {
        Self { gpu, state: None, was_discarded: Arc::default() }
    }

    /// Creates now what [`render`](Self::render) would create in its first frame.
    pub(crate) fn prepare(&mut self, format: TextureFormat) {
        self.state = Some(TargetState::new(&self.gpu, format, is_plain(format)));
    }

    /// Records the views over the picture that `target` holds, from its top left corner. The
    /// theme's background is left out.
    ///
    /// The target may have a plain, an sRGB or a floating-point format. Give it
    /// `TextureUsages::COPY_SRC` if possible. The renderer cannot otherwise read the picture, so a
    /// backdrop blur does not see it, and translucent colours on an sRGB or a floating-point target
    /// are only close to those in a window.
    ///
    /// # Errors
    /// As [`render`](Self::render).
    pub fn render_over(
        &mut self,
        ui: &mut impl Renderable,
        encoder: &mut CommandEncoder,
        target: &Texture,
    ) -> Result<RenderStats, Error> {
        self.record(ui.updated_ui(), encoder, target, Background::Transparent)
    }

    /// Records the views on the theme's background, in place of all that `target` holds. Frames
    /// that change little are quickest if the target has `TextureUsages::COPY_DST`.
    ///
    /// # Errors
    /// Records nothing if the device is lost, or if the target is not a single 2D colour image that
    /// can be rendered to. Resolve a multisampled picture first.
    pub fn render(
        &mut self,
        ui: &mut impl Renderable,
        encoder: &mut CommandEncoder,
        target: &Texture,
    ) -> Result<RenderStats, Error> {
        self.record(ui.updated_ui(), encoder, target, Background::Theme)
    }

    /// Draws the frame that [`render`](Self::render) has just drawn straight to `target` again,
    /// with no damage tracking.
    pub(crate) fn repeat_whole(&mut self, ui: &Ui, encoder: &mut CommandEncoder, target: &Texture) {
        if let Some(state) = &mut self.state {
            let view = target.create_view(&Default::default());
            ui.with_scene(|scene| state.renderer.repeat_whole(scene, encoder, &view));
        }
    }

    fn record(
        &mut self,
        ui: &Ui,
        encoder: &mut CommandEncoder,
        target: &Texture,
        background: Background,
    ) -> Result<RenderStats, Error> {
        check_target(target)?;
        if self.gpu.is_lost() {
            return Err(Error::DeviceLost);
        }
        let format = target.format();
        let is_direct = background == Background::Theme && is_plain(format);
        let was_discarded = self.was_discarded.swap(false, Ordering::Relaxed);
        self.state.take_if(|state| {
            was_discarded || state.format != format || state.compositor.is_none() != is_direct
        });
        let state =
            self.state.get_or_insert_with(|| TargetState::new(&self.gpu, format, is_direct));

        let guard = DiscardGuard(Some(self.was_discarded.clone()));
        encoder.on_submitted_work_done(move || guard.disarm());
        // A `gpu_view` may write state, whose observers must wait until the scene is not borrowed.
        let draw = |scene: &mut Scene| state.draw(scene, encoder, target, background);
        Ok(batch(|| untrack(|| ui.with_scene(draw))))
    }
}

impl TargetState {
    fn new(gpu: &Gpu, format: TextureFormat, is_direct: bool) -> Self {
        let renderer = match is_direct {
            true => Renderer::new(gpu, format, TargetKind::Transient),
            false => Renderer::new(gpu, Compositor::LAYER_FORMAT, TargetKind::Persistent),
        };
        Self { format, renderer, compositor: (!is_direct).then(|| Compositor::new(gpu, format)) }
    }

    fn draw(
        &mut self,
        scene: &mut Scene,
        encoder: &mut CommandEncoder,
        target: &Texture,
        background: Background,
    ) -> RenderStats {
        match &mut self.compositor {
            Some(compositor) => {
                compositor.draw(&mut self.renderer, scene, encoder, target, background)
            }
            None => {
                let view = target.create_view(&Default::default());
                self.renderer.render(scene, encoder, &view, background, None)
            }
        }
    }
}

impl std::fmt::Debug for UiRenderer {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("UiRenderer").finish_non_exhaustive()
    }
}

/// Sets a flag when it is dropped with an encoder that was never submitted.
struct DiscardGuard(Option<Arc<AtomicBool>>);

impl DiscardGuard {
    fn disarm(mut self) {
        self.0 = None;
    }
}

impl Drop for DiscardGuard {
    fn drop(&mut self) {
        if let Some(was_discarded) = &self.0 {
            was_discarded.store(true, Ordering::Relaxed);
        }
    }
}

/// Whether the scene can be drawn straight to a format. It blends in gamma space, which other
/// formats would convert from.
pub(crate) fn is_plain(format: TextureFormat) -> bool {
    matches!(format, TextureFormat::Rgba8Unorm | TextureFormat::Bgra8Unorm)
}

/// Refuses the targets for which wgpu would raise an error on the caller's device.
fn check_target(target: &Texture) -> Result<(), Error> {
    let format = target.format();
    let filterable = wgpu::TextureSampleType::Float { filterable: true };
    let is_one_image = target.dimension() == wgpu::TextureDimension::D2
        && target.depth_or_array_layers() == 1
        && target.mip_level_count() == 1;
    let reason = if !target.usage().contains(TextureUsages::RENDER_ATTACHMENT) {
        "it lacks the usage RENDER_ATTACHMENT"
    } else if target.sample_count() > 1 {
        "it is multisampled, so draw to the texture that it resolves to"
    } else if !is_one_image {
        "it is not 2D with one layer and one mip level"
    } else if format.components() < 3 || format.sample_type(None, None) != Some(filterable) {
        "its format does not hold colours that can be blended"
    } else {
        return Ok(());
    };
    Err(Error::UnusableTarget { reason })
}
