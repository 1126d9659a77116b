//! Renders a harness to pixels, with no window.

use fusion_ui::testing::Harness;
use wgpu::{InstanceDescriptor, TextureFormat, TextureUsages};

use crate::adapters::AdapterPolicy;
use crate::device::OwnedDevice;
use crate::embedding::UiRenderer;
use crate::error::Error;
use crate::picture::Picture;
use crate::render::RenderStats;

const TEXTURE_FORMAT: TextureFormat = TextureFormat::Rgba8Unorm;

/// Renders any [`Harness`] to pixels, with the renderer that windows use. It needs no display.
///
/// ```
/// # use fusion_wgpu::{Offscreen, prelude::*, testing::Harness};
/// let mut ui = Harness::new(20.0, 20.0, || block().background(Color::BLACK));
/// let picture = Offscreen::new()?.render(&mut ui)?;
/// assert_eq!(picture.pixel(10, 10), [0, 0, 0, 255]);
/// # Ok::<(), fusion_wgpu::Error>(())
/// ```
#[doc(alias("headless", "screenshot"))]
pub struct Offscreen {
    device: OwnedDevice,
    renderer: UiRenderer,
    stats: RenderStats,
    target: Option<wgpu::Texture>,
}

impl std::fmt::Debug for Offscreen {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Offscreen").finish_non_exhaustive()
    }
}

impl Offscreen {
    /// Opens the GPU, or a software driver.
    ///
    /// # Errors
    /// Fails if there is neither a GPU nor a software driver.
    pub fn new() -> Result<Self, Error> {
        let (device, renderer) = OwnedDevice::open(
            AdapterPolicy::from_env(false),
            InstanceDescriptor::new_without_display_handle,
            |device| Ok(UiRenderer::on_gpu(device.gpu.clone())),
        )?;
        Ok(Self { device, renderer, stats: RenderStats::default(), target: None })
    }

    /// Draws the UI's current frame, at the harness's scale factor.
    ///
    /// # Errors
    /// Fails if the frame is larger than the GPU's texture limit, or if the GPU fails.
    pub fn render(&mut self, ui: &mut Harness) -> Result<Picture, Error> {
        if self.device.is_lost() {
            *self = Self::new()?;
        }
        let target = self.draw_to_texture(ui)?;
        self.read_back_pixels(&target)
    }

    /// Draws a frame on the GPU without reading the pixels back, as a window does. Benchmarks use
    /// this.
    #[doc(hidden)]
    pub fn submit(&mut self, ui: &mut Harness) -> Result<(), Error> {
        self.draw_to_texture(ui).map(drop)
    }

    /// Draws a frame as [`render`](Self::render) does, and then again with no damage tracking.
    /// Returns both pictures, which tests compare. The statistics are those of the first.
    #[doc(hidden)]
    pub fn render_twice(&mut self, ui: &mut Harness) -> Result<[Picture; 2], Error> {
        let tracked = self.render(ui)?;
        let target = self.target.as_ref().expect("`render` has created the target");
        self.device.submit(|encoder| self.renderer.repeat_whole(ui.host(), encoder, target));
        Ok([tracked, self.read_back_pixels(target)?])
    }

    /// Waits until the GPU has done all that was submitted.
    #[doc(hidden)]
    pub fn wait(&self) -> Result<(), Error> {
        let polled = self.device.gpu.device.poll(wgpu::PollType::wait_indefinitely());
        polled.map(drop).map_err(|cause| Error::Gpu(cause.into()))
    }

    fn draw_to_texture(&mut self, ui: &mut Harness) -> Result<wgpu::Texture, Error> {
        let ui = ui.host();
        let size = ui.with_scene(|scene| scene.size * scene.spaces.scale());
        let [width, height] = [size.width, size.height].map(|side| (side.round() as u32).max(1));
        let limit = self.device.gpu.max_side();
        if width.max(height) > limit {
            return Err(Error::TooLarge { width, height, limit });
        }
        self.target.take_if(|old| [old.width(), old.height()] != [width, height]);
        let target = self.target.get_or_insert_with(|| {
            let usage = TextureUsages::RENDER_ATTACHMENT
                | TextureUsages::COPY_SRC
                | TextureUsages::COPY_DST;
            self.device.gpu.texture([width, height], TEXTURE_FORMAT, usage)
        });
        self.stats = self.device.submit(|encoder| self.renderer.render(ui, encoder, target))?;
        Ok(target.clone())
    }

    /// Returns the statistics of the latest [`render`](Self::render).
    pub fn stats(&self) -> RenderStats {
        self.stats
    }

    fn read_back_pixels(&self, texture: &wgpu::Texture) -> Result<Picture, Error> {
        let (width, height) = (texture.width(), texture.height());
        let stride = (4 * width).next_multiple_of(wgpu::COPY_BYTES_PER_ROW_ALIGNMENT);
        let buffer =
            self.device.gpu.buffer(stride as usize * height as usize, wgpu::BufferUsages::MAP_READ);
        let layout =
            wgpu::TexelCopyBufferLayout { bytes_per_row: Some(stride), ..Default::default() };
        self.device.submit(|encoder| {
            encoder.copy_texture_to_buffer(
                texture.as_image_copy(),
                wgpu::TexelCopyBufferInfo { buffer: &buffer, layout },
                texture.size(),
            );
        });

        // If mapping fails, `get_mapped_range` returns the error.
        buffer.map_async(wgpu::MapMode::Read, .., drop);
        self.wait()?;
        let padded = buffer.get_mapped_range(..).map_err(|cause| Error::Gpu(cause.into()))?;
        let rows: Vec<_> =
            padded.chunks(stride as usize).map(|row| &row[..4 * width as usize]).collect();
        Ok(Picture { width, height, rgba: rows.concat() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::prelude::*;

    #[test]
    fn a_device_destroyed_in_mid_animation_gives_the_pixels_of_one_that_was_not() {
        let angle = Animator::new(0.0, Mover::spring(6.0, 0.5));
        let mut ui = Harness::new(80.0, 80.0, || {
            let picture = image(ImageSource::rgba(1, 1, [255, 0, 0, 255])).size(20);
            let dot = canvas(|painter| painter.fill_path(&painter.size().to_rect(), Color::BLACK));
            column((text("Still here"), picture, dot.size(20)))
                .isolate()
                .opacity(0.6)
                .rotation(angle)
                .offset_x(angle)
        });
        let (mut lost, mut intact) = (Offscreen::new().unwrap(), Offscreen::new().unwrap());
        let mut last = lost.render(&mut ui).unwrap();
        angle.set_goal(1.0);

        for frame in 0..6 {
            ui.advance(0.05);
            if frame % 3 == 1 {
                lost.device.destroy();
                assert!(lost.device.is_lost());
            }
            let picture = lost.render(&mut ui).unwrap();
            assert_eq!(picture, intact.render(&mut ui).unwrap());
            assert_ne!(picture, std::mem::replace(&mut last, picture.clone()));
        }
    }

    /// A window in which a small label shows `count`.
    fn counter(count: Value<u32>) -> Harness {
        Harness::strict(200.0, 100.0, || {
            column((text("Still here"), text(move || count.get().to_string())))
        })
    }

    #[test]
    fn partial_frames_resume_after_the_device_is_lost() {
        let count = Value::new(0);
        let mut ui = counter(count);
        let mut offscreen = Offscreen::new().unwrap();
        let is_partial = [1, 2, 3, 4, 5, 6].map(|frame| {
            count.set(frame);
            if frame == 4 {
                offscreen.device.destroy();
            }
            let [tracked, whole] = offscreen.render_twice(&mut ui).unwrap();
            assert_eq!(tracked, whole);
            offscreen.stats().redrawn_pixels < 1_000
        });
        assert_eq!(is_partial, [false, false, true, false, false, true]);
    }

    #[test]
    fn a_partial_frame_fills_a_new_target_whether_or_not_that_can_be_copied_to() {
        let count = Value::new(0);
        let mut ui = counter(count);
        let mut offscreen = Offscreen::new().unwrap();
        for frame in 0..4 {
            let mut usage = TextureUsages::RENDER_ATTACHMENT | TextureUsages::COPY_SRC;
            usage.set(TextureUsages::COPY_DST, frame % 2 == 0);
            let target = offscreen.device.gpu.texture([200, 100], TEXTURE_FORMAT, usage);
            offscreen.target = Some(target);
            count.set(frame);
            let [tracked, whole] = offscreen.render_twice(&mut ui).unwrap();
            assert_eq!(tracked, whole);
            assert_eq!(offscreen.stats().redrawn_pixels < 1_000, frame >= 2);
        }
    }
}
