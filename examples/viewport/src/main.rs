//! Opens the app in a window.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

use fusion_wgpu::App;
use viewport::{SIZE, app};

fn main() -> Result<(), fusion_wgpu::Error> {
    App::new("Viewport").size(SIZE.width, SIZE.height).min_size(720, 420).run(app)
}
