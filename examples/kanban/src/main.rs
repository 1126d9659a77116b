//! Opens the app in a window.

use fusion_wgpu::App;
use kanban::{SIZE, app};

fn main() -> Result<(), fusion_wgpu::Error> {
    App::new("Kanban").size(SIZE.width, SIZE.height).min_size(480, 360).run(app)
}
