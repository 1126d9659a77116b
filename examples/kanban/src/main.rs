//! Opens the app in a window.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

use fusion_wgpu::App;
use kanban::{SIZE, app};

fn main() -> Result<(), fusion_wgpu::Error> {
    App::new("Kanban").size(SIZE.width, SIZE.height).min_size(480, 360).run(app)
}
