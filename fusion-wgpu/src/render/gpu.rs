//! Finding a device to draw with.

use std::cell::Cell;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::JoinHandle;

use wgpu::util::{BufferInitDescriptor, DeviceExt};
use wgpu::{Backends, InstanceDescriptor, Surface};

use crate::error::Error;

#[derive(Clone)]
pub(crate) struct Gpu {
    pub instance: wgpu::Instance,
    pub adapter: wgpu::Adapter,
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    lost: Arc<AtomicBool>,
}

thread_local! {
    static LOADING: Cell<Option<JoinHandle<wgpu::Instance>>> = const { Cell::new(None) };
}

/// Waits for drivers that were never used, since a process must not end while they load.
pub(crate) struct Loading;

impl Drop for Loading {
    fn drop(&mut self) {
        _ = LOADING.take().map(JoinHandle::join);
    }
}

impl Gpu {
    /// Starts to load the drivers for the next [`open`](Self::open), which takes as long as reaching
    /// the display does. Only OpenGL needs the display first.
    pub(crate) fn load_drivers() -> Loading {
        let load = || {
            let descriptor = InstanceDescriptor::new_without_display_handle().with_env();
            wgpu::Instance::new(InstanceDescriptor { backends: Backends::PRIMARY, ..descriptor })
        };
        LOADING.set(Backends::from_env().is_none().then(|| std::thread::spawn(load)));
        Loading
    }

    /// Opens the best device that can draw to the surface, if `surface` makes one.
    pub(crate) fn open(
        descriptor: impl Fn() -> InstanceDescriptor,
        surface: impl Fn(&wgpu::Instance) -> Option<Result<Surface<'static>, wgpu::CreateSurfaceError>>,
    ) -> Result<(Self, Option<Surface<'static>>), Error> {
        let open = |backends| {
            let loaded = LOADING.take().and_then(|loading| loading.join().ok());
            let instance = loaded.unwrap_or_else(|| {
                wgpu::Instance::new(InstanceDescriptor { backends, ..descriptor().with_env() })
            });
            let surface =
                surface(&instance).transpose().map_err(|cause| Error::NoAdapter(cause.into()))?;
            Ok((Self::on(instance, surface.as_ref())?, surface))
        };
        // Starting OpenGL is slow, so it is tried only when nothing else serves.
        match Backends::from_env() {
            Some(chosen) => open(chosen),
            None => open(Backends::PRIMARY)
                .or_else(|first: Error| open(Backends::SECONDARY).or(Err(first))),
        }
    }

    fn on(
        instance: wgpu::Instance,
        compatible_surface: Option<&Surface<'_>>,
    ) -> Result<Self, Error> {
        let power_preference =
            wgpu::PowerPreference::from_env().unwrap_or(wgpu::PowerPreference::LowPower);
        let options = wgpu::RequestAdapterOptions {
            power_preference,
            compatible_surface,
            ..Default::default()
        };
        let adapter = pollster::block_on(instance.request_adapter(&options))
            .map_err(|cause| Error::NoAdapter(cause.into()))?;
        let descriptor = wgpu::DeviceDescriptor {
            // The `noop` backend offers more bind groups than wgpu itself can hold.
            required_limits: wgpu::Limits { max_bind_groups: 4, ..adapter.limits() },
            memory_hints: wgpu::MemoryHints::MemoryUsage,
            ..Default::default()
        };
        let (device, queue) = pollster::block_on(adapter.request_device(&descriptor))
            .map_err(|cause| Error::Gpu(cause.into()))?;
        let lost = Arc::new(AtomicBool::new(false));
        let flag = lost.clone();
        device.set_device_lost_callback(move |_, _| flag.store(true, Ordering::Relaxed));
        Ok(Self { instance, adapter, device, queue, lost })
    }

    /// Whether everything on it is gone, and a new one is needed.
    pub(crate) fn is_lost(&self) -> bool {
        // Polling to find out would panic on a device that is lost.
        self.lost.load(Ordering::Relaxed)
    }

    #[cfg(any(test, feature = "__faults"))]
    pub(crate) fn destroy(&self) {
        self.device.destroy();
        _ = self.device.poll(wgpu::PollType::wait_indefinitely());
    }

    /// The most pixels that a side of a texture can have.
    pub(crate) fn max_side(&self) -> u32 {
        self.device.limits().max_texture_dimension_2d
    }

    pub(crate) fn texture(
        &self,
        [width, height]: [u32; 2],
        format: wgpu::TextureFormat,
        usage: wgpu::TextureUsages,
    ) -> wgpu::Texture {
        self.device.create_texture(&wgpu::TextureDescriptor {
            label: None,
            size: wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
            mip_level_count: 1,
            sample_count: 1,
            dimension: wgpu::TextureDimension::D2,
            format,
            usage,
            view_formats: &[],
        })
    }

    pub(crate) fn buffer(&self, size: usize, usage: wgpu::BufferUsages) -> wgpu::Buffer {
        let usage = usage | wgpu::BufferUsages::COPY_DST;
        self.device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: size as u64,
            usage,
            mapped_at_creation: false,
        })
    }

    pub(crate) fn vertices<T: bytemuck::Pod>(&self, vertices: &[T]) -> wgpu::Buffer {
        let (contents, usage) = (bytemuck::cast_slice(vertices), wgpu::BufferUsages::VERTEX);
        self.device.create_buffer_init(&BufferInitDescriptor { label: None, contents, usage })
    }

    /// Writes texels in rows of `width` into a texture, and returns how many bytes that took.
    pub(crate) fn write_texels<T: bytemuck::Pod>(
        &self,
        texture: &wgpu::Texture,
        [x, y]: [u32; 2],
        width: usize,
        texels: &[T],
    ) -> usize {
        let bytes: &[u8] = bytemuck::cast_slice(texels);
        let to = wgpu::TexelCopyTextureInfo {
            origin: wgpu::Origin3d { x, y, z: 0 },
            ..texture.as_image_copy()
        };
        let height = (texels.len() / width) as u32;
        let size = wgpu::Extent3d { width: width as u32, height, depth_or_array_layers: 1 };
        let bytes_per_row = Some((width * size_of::<T>()) as u32);
        let layout = wgpu::TexelCopyBufferLayout { bytes_per_row, ..Default::default() };
        self.queue.write_texture(to, bytes, layout, size);
        bytes.len()
    }
}

pub(super) fn begin_pass<'a>(
    encoder: &'a mut wgpu::CommandEncoder,
    view: &wgpu::TextureView,
    load: wgpu::LoadOp<wgpu::Color>,
) -> wgpu::RenderPass<'a> {
    let ops = wgpu::Operations { load, store: wgpu::StoreOp::Store };
    let target =
        wgpu::RenderPassColorAttachment { view, depth_slice: None, resolve_target: None, ops };
    encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
        color_attachments: &[Some(target)],
        ..Default::default()
    })
}
