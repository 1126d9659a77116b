//! Opens the app in a window.

use fusion_wgpu::App;
use todos::{SIZE, app};

fn main() -> Result<(), fusion_wgpu::Error> {
    App::new("Todos").size(SIZE.width, SIZE.height).min_size(520, 300).run(app)
}
