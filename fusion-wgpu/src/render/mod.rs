//! From a scene to pixels. Everything here can be rebuilt from the scene.

mod atlas;
mod cull;
mod glyphs;
mod gpu;
mod instance;
mod layers;
mod mask;
mod mirror;
mod pipelines;
mod pixels;
mod ramp;
mod table;

use std::ops::Range;

use fusion_animate::Rect;
use fusion_ui::host::{Changes, Primitive, PrimitiveId, Scene, SpaceId};
use slotmap::SecondaryMap;
use wgpu::BufferUsages;

use atlas::{Atlas, Full};
use cull::Cull;
pub(crate) use gpu::Gpu;
use instance::Instance;
use layers::{Faded, Frame};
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
    /// Boxes, shadows, paths, images and runs of text that were drawn.
    pub quads: usize,
    /// Tiles that the atlas holds.
    pub tiles: usize,
    /// The size of the atlas.
    pub atlas_bytes: usize,
    /// Rasterised glyphs that are kept for new tiles.
    pub glyph_images: usize,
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
    /// The primitive of each instance.
    drawn: Vec<PrimitiveId>,
    /// The instances of each isolated view that has any.
    groups: Vec<(SpaceId, Range<usize>)>,
    layers: Vec<wgpu::TextureView>,
    instance_buffer: wgpu::Buffer,
    viewport: wgpu::Buffer,
    viewport_size: [f32; 4],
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
            drawn: Vec::new(),
            groups: Vec::new(),
            layers: Vec::new(),
            instance_buffer: gpu.buffer(256 * size_of::<Instance>(), BufferUsages::VERTEX),
            viewport: gpu.buffer(size_of::<[f32; 4]>(), BufferUsages::UNIFORM),
            viewport_size: [0.0; 4],
            bound: None,
            token: None,
        }
    }

    /// Draws the scene over the whole of `target`, and submits the work.
    pub(crate) fn render(&mut self, scene: &mut Scene, target: &wgpu::TextureView) -> RenderStats {
        let changes = scene.take_changes(self.token);
        self.token = Some(changes.token);
        if changes.everything || !self.patch(scene, &changes) {
            self.rebuild(scene, changes.everything);
        }

        let gpu = self.gpu.clone();
        let mut encoder = gpu.device.create_command_encoder(&Default::default());
        let (tile_bytes, tile_draws) = self.atlas.draw(&gpu, &mut encoder, &self.pipelines.eraser);
        let uploaded_bytes = tile_bytes + self.upload(target.texture());
        let faded = self.faded_groups(scene);
        let textures = [self.table.texture.clone(), self.atlas.texture.clone()];
        self.bound.take_if(|(bound, _)| *bound != textures);
        let (_, bind_group) = self.bound.get_or_insert_with(|| {
            let bind_group = self.pipelines.bind(&gpu, &self.viewport, &textures);
            (textures, bind_group)
        });

        let [r, g, b, a] = pixels::premultiplied(scene.background);
        let mut frame = Frame {
            gpu: &gpu,
            pipelines: &self.pipelines,
            bind_group,
            instances: &self.instance_buffer,
            encoder: &mut encoder,
            layers: &mut self.layers,
            draw_calls: tile_draws,
            uploaded_bytes,
        };
        frame.draw(target, wgpu::Color { r, g, b, a }, self.instances.len(), &faded);
        let Frame { draw_calls, uploaded_bytes, .. } = frame;
        gpu.queue.submit([encoder.finish()]);

        RenderStats {
            uploaded_bytes,
            draw_calls,
            quads: self.instances.len(),
            tiles: self.atlas.tile_count(),
            glyph_images: self.atlas.glyphs.image_count(),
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

    /// The primitives to draw, and their places in the scene's order.
    fn choose(&mut self, scene: &Scene, afresh: bool) -> (Vec<usize>, Vec<PrimitiveId>) {
        let afresh =
            afresh || scene.spaces.iter().any(|(id, space)| self.cull.is_resharpened(id, space));
        self.cull.reset(scene.size, scene.spaces.scale());
        for (id, space) in scene.spaces.iter() {
            self.table.set(space, scene.spaces.scale());
            self.cull.still_holds(id, space);
        }
        let select = |is_wanted: &dyn Fn(PrimitiveId, &Primitive) -> bool| {
            let wanted =
                scene.order().enumerate().filter(|(_, (id, primitive))| is_wanted(*id, primitive));
            wanted.map(|(place, (id, _))| (place, id)).unzip()
        };
        let near: (Vec<_>, Vec<_>) = select(&|_, primitive| self.cull.keeps(primitive));
        // Dropping what has slid away would move, and so send again, all that follows it. That
        // waits until something else comes near, or little is left.
        let can_wait = !afresh
            && near.1.len() > self.drawn.len() / 8
            && near.1.iter().all(|&id| self.slots.contains_key(id));
        if can_wait { select(&|id, _| self.slots.contains_key(id)) } else { near }
    }

    /// Goes through the whole scene. Only what differs from before is sent to the GPU.
    fn rebuild(&mut self, scene: &Scene, afresh: bool) {
        let (places, drawn) = self.choose(scene, afresh);
        let slot = |place| places.partition_point(|&kept| kept < place);
        self.groups = (scene.groups().iter())
            .map(|group| (group.space, slot(group.places.start)..slot(group.places.end)))
            .filter(|(_, slots)| !slots.is_empty())
            .collect();
        self.slots.clear();
        self.slots.extend(drawn.iter().enumerate().map(|(slot, &id)| (id, slot)));
        self.atlas.retain(|id| self.slots.contains_key(id));
        self.instances.truncate(drawn.len());

        self.atlas.refine();
        let mut repacked = false;
        // Every slot is encoded even after one has failed, so that none is left stale.
        while (0..drawn.len())
            .filter(|&slot| self.encode(scene, drawn[slot], slot).is_err())
            .count()
            > 0
        {
            if !std::mem::replace(&mut repacked, true) && !self.atlas.is_crowded() {
                self.atlas.clear();
            } else if !self.atlas.grow(&self.gpu) && !self.atlas.coarsen() {
                break;
            }
        }
        self.drawn = drawn;
    }

    /// The isolated views that are not opaque. An opaque one looks the same with no layer.
    fn faded_groups(&self, scene: &Scene) -> Vec<Faded> {
        let bounds_of = |&id| {
            let primitive = scene.primitive(id)?;
            let transform = scene.spaces.get(primitive.space)?.transform;
            Some(cull::presented(primitive, transform, scene.spaces.scale()))
        };
        let faded = |(space, slots): &(SpaceId, Range<usize>)| {
            let opacity =
                scene.spaces.get(*space)?.group_opacity.filter(|&opacity| opacity < 1.0)?;
            let parts = self.drawn[slots.clone()].iter().filter_map(bounds_of);
            let bounds = parts.reduce(|all: Rect, part| all.union(part))?;
            Some(Faded { slots: slots.clone(), opacity, bounds })
        };
        self.groups.iter().filter_map(faded).collect()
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
        let mut sent = self.table.upload(gpu);
        if std::mem::replace(&mut self.viewport_size, viewport) != viewport {
            gpu.queue.write_buffer(&self.viewport, 0, bytemuck::bytes_of(&viewport));
            sent += size_of_val(&viewport);
        }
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
