//! From a scene to pixels. Everything here can be rebuilt from the scene.

mod atlas;
mod cull;
mod glyphs;
mod gpu;
mod instance;
mod mask;
mod mirror;
mod pipelines;
mod pixels;
mod ramp;
mod table;

use fusion_ui::host::{Changes, PrimitiveId, Scene};
use slotmap::SecondaryMap;
use wgpu::BufferUsages;

use atlas::{Atlas, Full};
use cull::Cull;
pub(crate) use gpu::Gpu;
use instance::Instance;
use mirror::Mirror;
use pipelines::Pipelines;
use table::Table;

/// What the renderer did for one frame.
#[derive(Clone, Copy, PartialEq, Eq, Debug, Default)]
#[non_exhaustive]
pub struct RenderStats {
    /// Bytes sent to the GPU, apart from the images of glyphs that it had not seen before.
    pub uploaded_bytes: usize,
    /// Draw calls, those that fill new tiles included.
    pub draw_calls: usize,
    /// Boxes, shadows and runs of text that were drawn.
    pub quads: usize,
    /// Tiles that the atlas holds.
    pub tiles: usize,
    /// The size of the atlas.
    pub atlas_bytes: usize,
}

pub(crate) struct Renderer {
    gpu: Gpu,
    pipelines: Pipelines,
    table: Table,
    atlas: Atlas,
    cull: Cull,
    instances: Mirror<Instance>,
    /// Which instance draws each primitive that is not culled.
    slots: SecondaryMap<PrimitiveId, usize>,
    instance_buffer: wgpu::Buffer,
    viewport: wgpu::Buffer,
    /// The bind group, and the table and the atlas that it was made for.
    bound: Option<([wgpu::Texture; 2], wgpu::BindGroup)>,
    token: Option<u64>,
}

impl Renderer {
    pub(crate) fn new(gpu: &Gpu, format: wgpu::TextureFormat) -> Self {
        Self {
            gpu: gpu.clone(),
            pipelines: Pipelines::new(gpu, format),
            table: Table::new(gpu),
            atlas: Atlas::new(gpu),
            cull: Cull::default(),
            instances: Mirror::default(),
            slots: SecondaryMap::new(),
            instance_buffer: gpu.buffer(256 * size_of::<Instance>(), BufferUsages::VERTEX),
            viewport: gpu.buffer(size_of::<[f32; 4]>(), BufferUsages::UNIFORM),
            bound: None,
            token: None,
        }
    }

    /// Draws the scene over the whole of `target`, and submits the work.
    pub(crate) fn render(&mut self, scene: &mut Scene, target: &wgpu::TextureView) -> RenderStats {
        let changes = scene.take_changes(self.token);
        self.token = Some(changes.token);
        if changes.everything || !self.patch(scene, &changes) {
            self.rebuild(scene);
        }

        let gpu = self.gpu.clone();
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        let (tile_bytes, tile_draws) = self.atlas.draw(&gpu, &mut encoder, &self.pipelines.eraser);
        let uploaded_bytes = tile_bytes + self.upload(target.texture());
        let textures = [self.table.texture.clone(), self.atlas.texture.clone()];
        self.bound.take_if(|(bound, _)| *bound != textures);
        let (_, bind_group) = self.bound.get_or_insert_with(|| {
            let bind_group = self.pipelines.bind(&gpu, &self.viewport, &textures);
            (textures, bind_group)
        });

        let [r, g, b, a] = pixels::premultiplied(scene.background);
        let mut pass =
            gpu::begin_pass(&mut encoder, target, wgpu::LoadOp::Clear(wgpu::Color { r, g, b, a }));
        pass.set_pipeline(&self.pipelines.scene);
        pass.set_bind_group(0, &*bind_group, &[]);
        pass.set_vertex_buffer(0, self.instance_buffer.slice(..));
        pass.draw(0..4, 0..self.instances.len() as u32);
        drop(pass);
        gpu.queue.submit([encoder.finish()]);

        RenderStats {
            uploaded_bytes,
            draw_calls: tile_draws + 1,
            quads: self.instances.len(),
            tiles: self.atlas.tile_count(),
            atlas_bytes: 4 * (self.atlas.texture.width() as usize).pow(2),
        }
    }

    /// Applies changes in place, and says whether that was enough.
    fn patch(&mut self, scene: &Scene, changes: &Changes) -> bool {
        for (id, space) in changes.spaces.iter().filter_map(|&id| Some((id, scene.spaces.get(id)?)))
        {
            self.table.set(space, scene.spaces.scale());
            if !self.cull.still_holds(id, space) {
                return false;
            }
        }
        changes.primitives.iter().all(|&id| match (scene.primitive(id), self.slots.get(id)) {
            (Some(_), Some(&slot)) => self.encode(scene, id, slot).is_ok(),
            (Some(primitive), None) => !self.cull.keeps(primitive),
            (None, _) => true,
        })
    }

    /// Goes through the whole scene. Only what differs from before is sent to the GPU.
    fn rebuild(&mut self, scene: &Scene) {
        self.cull.reset(scene.size, scene.spaces.scale());
        for (id, space) in scene.spaces.iter() {
            self.table.set(space, scene.spaces.scale());
            self.cull.still_holds(id, space);
        }
        let drawn: Vec<_> = scene
            .order()
            .filter(|(_, primitive)| self.cull.keeps(primitive))
            .map(|(id, _)| id)
            .collect();
        self.slots.clear();
        self.slots.extend(drawn.iter().enumerate().map(|(slot, &id)| (id, slot)));
        self.atlas.retain(|id| self.slots.contains_key(id));
        self.instances.truncate(drawn.len());

        let mut repacked = false;
        loop {
            let missing = drawn
                .iter()
                .enumerate()
                .filter(|&(slot, &id)| self.encode(scene, id, slot).is_err())
                .count();
            if missing == 0 {
                return;
            }
            if !std::mem::replace(&mut repacked, true) && !self.atlas.is_crowded() {
                self.atlas.clear();
            } else if !self.atlas.grow(&self.gpu) {
                return;
            }
        }
    }

    /// If the atlas is full, the slot draws nothing.
    fn encode(&mut self, scene: &Scene, id: PrimitiveId, slot: usize) -> Result<(), Full> {
        let placed = scene
            .primitive(id)
            .and_then(|primitive| Some((primitive, scene.spaces.get(primitive.space)?)));
        let instance = placed.map_or(Ok(Instance::default()), |(primitive, space)| {
            Instance::new(id, primitive, space, scene.spaces.scale(), &mut self.atlas)
        });
        self.instances.set(slot, *instance.as_ref().unwrap_or(&Instance::default()));
        instance.map(drop)
    }

    /// Returns the bytes that it sent.
    fn upload(&mut self, target: &wgpu::Texture) -> usize {
        let Self { gpu, instances, instance_buffer, .. } = self;
        let needed = instances.len() * size_of::<Instance>();
        if needed as u64 > instance_buffer.size() {
            *instance_buffer = gpu.buffer(2 * needed, BufferUsages::VERTEX);
            instances.touch_all();
        }
        let viewport = [target.width() as f32, target.height() as f32, 0.0, 0.0];
        gpu.queue.write_buffer(&self.viewport, 0, bytemuck::bytes_of(&viewport));
        let mut sent = size_of_val(&viewport) + self.table.upload(gpu);
        instances.flush(usize::MAX, |first, changed| {
            gpu.queue.write_buffer(
                instance_buffer,
                (first * size_of::<Instance>()) as u64,
                bytemuck::cast_slice(changed),
            );
            sent += size_of_val(changed);
        });
        sent
    }
}
