//! What the renderer draws, on whatever driver the machine has.

mod borders;
mod boxes;
mod chromium;
mod collections;
mod controls;
mod costs;
mod cross_fades;
mod damage;
mod devices;
mod documents;
mod draw_order;
mod drawing;
mod edits;
mod effects;
#[cfg(feature = "winit-030")]
mod embedding;
mod fields;
mod filmstrips;
mod gradient_shapes;
mod gradients;
mod groups;
#[cfg(feature = "icons")]
mod icons;
mod image_formats;
mod image_sizes;
mod images;
mod large_paths;
mod nothing_pops;
mod painter;
mod painter_transforms;
mod panel;
mod paths;
mod probe;
mod scripts;
mod snapshot;
#[path = "../../../examples/gallery/src/looks/soft.rs"]
mod soft_look;
#[path = "../../../fusion-ui/tests/views/specimen.rs"]
mod specimen;
mod style_pictures;
mod styles;
mod tutorial;
#[cfg(feature = "svg")]
mod vectors;
