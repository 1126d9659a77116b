//! Creates the renderer's textures, buffers and passes.

use std::sync::Arc;

use super::pipelines::CompiledPipelines;

/// The device that a renderer draws with, which may belong to another program. The renderer sets
/// none of the device's callbacks, never polls it, and submits nothing.
#[derive(Clone)]
pub(crate) struct Gpu {
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    /// The pipelines that the device's renderers have compiled, so that a second window need not.
    pub(super) compiled: Arc<CompiledPipelines>,
}

impl Gpu {
    pub(crate) fn new(device: wgpu::Device, queue: wgpu::Queue) -> Self {
        Self { device, queue, compiled: Arc::default() }
    }

    /// Whether the device is lost. The device's own callback for that is not the renderer's to set.
    pub(crate) fn is_lost(&self) -> bool {
        let probe = self.device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: wgpu::MAP_ALIGNMENT,
            usage: wgpu::BufferUsages::MAP_WRITE,
            mapped_at_creation: true,
        });
        probe.get_mapped_range_mut(..).is_err()
    }

    /// The device's largest texture width or height, in pixels.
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
        self.filled_buffer(vertices, wgpu::BufferUsages::VERTEX)
    }

    /// Creates a buffer of `items`. Unlike wgpu's `create_buffer_init`, this survives a lost device.
    pub(crate) fn filled_buffer<T: bytemuck::Pod>(
        &self,
        items: &[T],
        usage: wgpu::BufferUsages,
    ) -> wgpu::Buffer {
        let buffer = self.device.create_buffer(&wgpu::BufferDescriptor {
            label: None,
            size: size_of_val(items) as u64,
            usage,
            mapped_at_creation: true,
        });
        if let Ok(mut mapped) = buffer.get_mapped_range_mut(..) {
            mapped.copy_from_slice(bytemuck::cast_slice(items));
            drop(mapped);
            buffer.unmap();
        }
        buffer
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
