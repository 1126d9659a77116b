//! Opens the app in a window.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

use fusion_wgpu::App;
use todos::{SIZE, app};

fn main() -> Result<(), fusion_wgpu::Error> {
    App::new("Todos").size(SIZE.width, SIZE.height).min_size(520, 300).run(app)
}
