//! The render pipelines: for drawing the scene, filling rectangles and copying a frame.

use std::cell::OnceCell;
use std::sync::{Mutex, OnceLock, PoisonError};

use rustc_hash::FxHashMap;
use wgpu::{BindGroupEntry, BindingResource, BindingType, ShaderStages, TextureFormat};

use super::atlas;
use super::gpu::Gpu;
use super::instance::{ATTRIBUTES, Instance};
use super::layers::Filters;
use super::shaders::Shader;

/// A shader, its fragment entry point and its target, which decide the rest of a [`QuadPipeline`].
type PipelineKey = (Shader, &'static str, wgpu::ColorTargetState);

/// The pipelines that have been compiled on one device.
#[derive(Default)]
pub(super) struct CompiledPipelines {
    quads: Mutex<FxHashMap<PipelineKey, wgpu::RenderPipeline>>,
    pub glyphs: OnceLock<glyphon::Cache>,
}

/// The vertex data of a rectangle to clear or to tint.
#[repr(C)]
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
pub(super) struct ErasedRect {
    /// The edges, as fractions of the target's size.
    pub rect: [f32; 4],
    /// The premultiplied colour that is left in the rectangle.
    pub color: [u8; 4],
}

/// The render pipelines for one target format, with the bindings that they share. Those that the
/// first frame seldom needs are created on first use.
pub(super) struct Pipelines {
    pub scene: wgpu::RenderPipeline,
    pub clear_tiles: wgpu::RenderPipeline,
    clear_areas: OnceCell<wgpu::RenderPipeline>,
    tint: OnceCell<wgpu::RenderPipeline>,
    copy: OnceCell<wgpu::RenderPipeline>,
    filters: OnceCell<Filters>,
    /// The texture format of the render target and of its layers.
    pub format: TextureFormat,
    layout: wgpu::BindGroupLayout,
    sampler: wgpu::Sampler,
}

impl Pipelines {
    pub(super) fn new(gpu: &Gpu, format: TextureFormat) -> Self {
        let types = [
            UNIFORM,
            texture_binding(false),
            texture_binding(true),
            BindingType::Sampler(wgpu::SamplerBindingType::Filtering),
            texture_binding(true),
        ];
        let layout = bind_group_layout(gpu, &types);
        let scene = QuadPipeline {
            shader: Shader::Scene,
            fragment: "fragment",
            layout: Some(&layout),
            stride: size_of::<Instance>(),
            attributes: &ATTRIBUTES,
            target: alpha_blended_target(format),
        };
        Self {
            scene: scene.create(gpu),
            clear_tiles: rect_pipeline(gpu, atlas::FORMAT.into()),
            clear_areas: OnceCell::new(),
            tint: OnceCell::new(),
            copy: OnceCell::new(),
            filters: OnceCell::new(),
            format,
            layout,
            sampler: gpu.device.create_sampler(&wgpu::SamplerDescriptor {
                mag_filter: wgpu::FilterMode::Linear,
                min_filter: wgpu::FilterMode::Linear,
                ..Default::default()
            }),
        }
    }

    /// Returns the pipeline that clears the areas of a partial frame.
    pub(super) fn clear_areas(&self, gpu: &Gpu) -> &wgpu::RenderPipeline {
        self.clear_areas.get_or_init(|| rect_pipeline(gpu, self.format.into()))
    }

    /// Returns the pipeline that blends rectangles over the target.
    pub(super) fn tint(&self, gpu: &Gpu) -> &wgpu::RenderPipeline {
        self.tint.get_or_init(|| rect_pipeline(gpu, alpha_blended_target(self.format)))
    }

    pub(super) fn filters(&self, gpu: &Gpu) -> &Filters {
        self.filters.get_or_init(|| Filters::new(gpu, self.format))
    }

    /// Prepares `pass` to copy a texture of its target's size with a draw of one quad.
    pub(super) fn set_copy(
        &self,
        gpu: &Gpu,
        pass: &mut wgpu::RenderPass<'_>,
        source: &wgpu::TextureView,
    ) {
        let pipeline = self.copy.get_or_init(|| {
            QuadPipeline {
                shader: Shader::FullScreen { is_linear: false },
                fragment: "layer_color",
                layout: None,
                stride: 0,
                attributes: &[],
                target: self.format.into(),
            }
            .create(gpu)
        });
        let layout = pipeline.get_bind_group_layout(0);
        pass.set_pipeline(pipeline);
        pass.set_bind_group(
            0,
            &bind_group(gpu, &layout, [BindingResource::TextureView(source)]),
            &[],
        );
    }

    /// Creates the scene's bind group. `textures` are the space table and the two atlases.
    pub(super) fn bind(
        &self,
        gpu: &Gpu,
        viewport: &wgpu::Buffer,
        textures: &[wgpu::Texture; 3],
    ) -> wgpu::BindGroup {
        let [table, atlas, masks] =
            textures.each_ref().map(|texture| texture.create_view(&Default::default()));
        let resources = [
            viewport.as_entire_binding(),
            BindingResource::TextureView(&table),
            BindingResource::TextureView(&atlas),
            BindingResource::Sampler(&self.sampler),
            BindingResource::TextureView(&masks),
        ];
        bind_group(gpu, &self.layout, resources)
    }
}

pub(super) const UNIFORM: BindingType = BindingType::Buffer {
    ty: wgpu::BufferBindingType::Uniform,
    has_dynamic_offset: false,
    min_binding_size: None,
};

pub(super) fn texture_binding(filterable: bool) -> BindingType {
    BindingType::Texture {
        sample_type: wgpu::TextureSampleType::Float { filterable },
        view_dimension: wgpu::TextureViewDimension::D2,
        multisampled: false,
    }
}

/// Creates a layout whose bindings are numbered from zero.
pub(super) fn bind_group_layout(gpu: &Gpu, types: &[BindingType]) -> wgpu::BindGroupLayout {
    let entry = |(binding, &ty)| wgpu::BindGroupLayoutEntry {
        binding,
        visibility: ShaderStages::VERTEX_FRAGMENT,
        ty,
        count: None,
    };
    let entries: Vec<_> = (0..).zip(types).map(entry).collect();
    gpu.device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor {
        label: None,
        entries: &entries,
    })
}

/// Creates a bind group whose bindings are numbered from zero.
pub(super) fn bind_group<'a>(
    gpu: &Gpu,
    layout: &wgpu::BindGroupLayout,
    resources: impl IntoIterator<Item = BindingResource<'a>>,
) -> wgpu::BindGroup {
    let entries: Vec<_> = (0..)
        .zip(resources)
        .map(|(binding, resource)| BindGroupEntry { binding, resource })
        .collect();
    gpu.device.create_bind_group(&wgpu::BindGroupDescriptor {
        label: None,
        layout,
        entries: &entries,
    })
}

fn rect_pipeline(gpu: &Gpu, target: wgpu::ColorTargetState) -> wgpu::RenderPipeline {
    QuadPipeline {
        shader: Shader::Erase,
        fragment: "fragment",
        layout: None,
        stride: size_of::<ErasedRect>(),
        attributes: &wgpu::vertex_attr_array![0 => Float32x4, 1 => Unorm8x4],
        target,
    }
    .create(gpu)
}

pub(super) fn alpha_blended_target(format: TextureFormat) -> wgpu::ColorTargetState {
    let blend = Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING);
    wgpu::ColorTargetState { blend, ..format.into() }
}

/// Describes a pipeline that draws a quad for each instance.
pub(super) struct QuadPipeline<'a> {
    pub shader: Shader,
    /// The name of the fragment shader's entry point.
    pub fragment: &'static str,
    /// The layout of the only bind group, or `None` to derive it from the shader.
    pub layout: Option<&'a wgpu::BindGroupLayout>,
    /// The size of an instance's vertex data, which is zero if there is none.
    pub stride: usize,
    pub attributes: &'a [wgpu::VertexAttribute],
    pub target: wgpu::ColorTargetState,
}

impl QuadPipeline<'_> {
    /// Returns the pipeline, which is compiled once for each device.
    pub(super) fn create(self, gpu: &Gpu) -> wgpu::RenderPipeline {
        let mut compiled = gpu.compiled.quads.lock().unwrap_or_else(PoisonError::into_inner);
        let key = (self.shader, self.fragment, self.target.clone());
        compiled.entry(key).or_insert_with(|| self.compile(gpu)).clone()
    }

    fn compile(self, gpu: &Gpu) -> wgpu::RenderPipeline {
        let _span = tracing::debug_span!("compile").entered();
        let label = Some(self.shader.file_name());
        let source = wgpu::ShaderSource::Wgsl(self.shader.source().into());
        let module =
            &gpu.device.create_shader_module(wgpu::ShaderModuleDescriptor { label, source });
        let layout = self.layout.map(|layout| {
            gpu.device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor {
                bind_group_layouts: &[Some(layout)],
                ..Default::default()
            })
        });
        let buffers = [Some(wgpu::VertexBufferLayout {
            array_stride: self.stride as u64,
            step_mode: wgpu::VertexStepMode::Instance,
            attributes: self.attributes,
        })];
        gpu.device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label,
            layout: layout.as_ref(),
            vertex: wgpu::VertexState {
                module,
                entry_point: None,
                compilation_options: Default::default(),
                buffers: if self.stride > 0 { &buffers } else { &[] },
            },
            fragment: Some(wgpu::FragmentState {
                module,
                entry_point: Some(self.fragment),
                compilation_options: Default::default(),
                targets: &[Some(self.target)],
            }),
            primitive: wgpu::PrimitiveState {
                topology: wgpu::PrimitiveTopology::TriangleStrip,
                ..Default::default()
            },
            depth_stencil: None,
            multisample: Default::default(),
            multiview_mask: None,
            cache: None,
        })
    }
}
