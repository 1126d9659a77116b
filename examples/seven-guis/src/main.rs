//! Opens the app in a window.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

use fusion_wgpu::App;
use seven_guis::{SIZE, app};

fn main() -> Result<(), fusion_wgpu::Error> {
    App::new("7GUIs").size(SIZE.width, SIZE.height).min_size(640, 400).run(app)
}
