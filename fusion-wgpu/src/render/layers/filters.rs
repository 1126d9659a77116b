//! The pipelines that read one picture to draw another, and the parameters of `filters.wgsl`.

use std::cell::OnceCell;

use fusion_animate::Affine;
use fusion_ui::host::Projection;
use wgpu::{
    BindingResource, BlendComponent, BlendFactor, BlendState, BufferUsages, RenderPass,
    TextureFormat, TextureView,
};

use super::pool::Raster;
use crate::render::bounds::PixelRect;
use crate::render::gpu::Gpu;
use crate::render::pipelines::{
    QuadPipeline, UNIFORM, alpha_blended_target, bind_group, bind_group_layout, texture_binding,
};
use crate::render::shaders::Shader;

/// A fragment shader of `filters.wgsl`.
#[derive(Clone, Copy)]
pub(super) enum Filter {
    /// Blends the source over the target, through a projection, a mask and clips.
    Composite,
    /// Adds the source to the target, and is otherwise like `Composite`.
    Add,
    /// Averages squares of the source's texels.
    Reduce,
    /// Blurs the source along one axis.
    Gaussian,
}

/// What a filter reads beyond the edges of its source. `filters.wgsl` repeats the values.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Edge {
    Transparent = 0,
    Mirror = 1,
}

/// The uniform parameters of one draw. `filters.wgsl` describes each field.
#[repr(C)]
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
pub(super) struct Parameters {
    to_source: [[f32; 4]; 3],
    source_edges: [i32; 4],
    to_mask: [f32; 4],
    mask_edges: [i32; 4],
    target_origin: [f32; 2],
    target_texel_size: f32,
    pub opacity: f32,
    pub clips: [i32; 2],
    edge: u32,
    /// The side of the square of texels that one sample reads.
    pub taps: i32,
    pub deviation: [f32; 2],
    padding: [f32; 2],
}

impl Parameters {
    /// Reads `part` of `source`, whose pixels `projection` takes to those of `target`.
    pub(super) fn new(
        source: &Raster,
        part: PixelRect,
        edge: Edge,
        projection: Option<Projection>,
        target: &Raster,
    ) -> Self {
        let to_source = Projection::from(texels_to_pixels(source).inverse())
            * projection.unwrap_or_default().inverse()
            * texels_to_pixels(target);
        let is_aligned = projection.is_none() && source.texel_size == 1 && target.texel_size == 1;
        Self {
            to_source: to_source.rows().map(|[x, y, one]| [x as f32, y as f32, one as f32, 0.0]),
            source_edges: source.texels(part).edges(),
            target_origin: [target.rect.x0 as f32, target.rect.y0 as f32],
            target_texel_size: target.texel_size as f32,
            opacity: 1.0,
            clips: [-1; 2],
            edge: edge as u32,
            taps: if is_aligned { 1 } else { 2 },
            ..bytemuck::Zeroable::zeroed()
        }
    }

    /// Fades `source` by the alpha of `mask`, which lies in the same plane.
    pub(super) fn set_mask(&mut self, source: &Raster, mask: &Raster) {
        let to_mask = texels_to_pixels(mask).inverse() * texels_to_pixels(source);
        let [scale, _, _, _, x, y] = to_mask.as_coeffs();
        self.to_mask = [x as f32, y as f32, scale as f32, 0.0];
        self.mask_edges = mask.texels(mask.rect).edges();
    }
}

fn texels_to_pixels(raster: &Raster) -> Affine {
    Affine::translate(raster.rect.to_rect().origin().to_vec2())
        * Affine::scale(raster.texel_size.into())
}

/// The filters' pipelines. Each is created on first use, since most apps need none.
pub(in crate::render) struct Filters {
    format: TextureFormat,
    layout: wgpu::BindGroupLayout,
    pipelines: [OnceCell<wgpu::RenderPipeline>; 4],
}

impl Filters {
    pub(in crate::render) fn new(gpu: &Gpu, format: TextureFormat) -> Self {
        let texture = texture_binding(false);
        let layout = bind_group_layout(gpu, &[UNIFORM, texture, texture, texture]);
        Self { format, layout, pipelines: Default::default() }
    }

    /// Prepares `pass` to apply a filter with a draw of one quad, which covers the scissor.
    /// `textures` are the space table, the source and the mask.
    pub(super) fn bind(
        &self,
        gpu: &Gpu,
        pass: &mut RenderPass<'_>,
        filter: Filter,
        parameters: &Parameters,
        textures: [&TextureView; 3],
    ) {
        let uniform = gpu.filled_buffer(&[*parameters], BufferUsages::UNIFORM);
        let [spaces, source, mask] = textures.map(BindingResource::TextureView);
        let resources = [uniform.as_entire_binding(), spaces, source, mask];
        pass.set_pipeline(self.pipelines[filter as usize].get_or_init(|| self.create(gpu, filter)));
        pass.set_bind_group(0, &bind_group(gpu, &self.layout, resources), &[]);
    }

    fn create(&self, gpu: &Gpu, filter: Filter) -> wgpu::RenderPipeline {
        let (fragment, target) = match filter {
            Filter::Composite => ("composite", alpha_blended_target(self.format)),
            Filter::Add => {
                let sum =
                    BlendComponent { dst_factor: BlendFactor::One, ..BlendComponent::REPLACE };
                let blend = Some(BlendState { color: sum, alpha: sum });
                ("composite", wgpu::ColorTargetState { blend, ..self.format.into() })
            }
            Filter::Reduce => ("reduce", self.format.into()),
            Filter::Gaussian => ("gaussian", self.format.into()),
        };
        QuadPipeline {
            shader: Shader::Filters,
            fragment,
            layout: Some(&self.layout),
            stride: 0,
            attributes: &[],
            target,
        }
        .create(gpu)
    }
}
