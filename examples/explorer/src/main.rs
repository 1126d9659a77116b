//! Opens the explorer at the folder or the file that the command line names, or else at the current folder.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

use std::path::PathBuf;

use explorer::{SIZE, app, brand};
use fusion_wgpu::App;

fn main() -> Result<(), fusion_wgpu::Error> {
    let start = std::env::args_os().nth(1).map_or(PathBuf::from("."), PathBuf::from);
    let window = App::new("Explorer").size(SIZE.width, SIZE.height).min_size(640, 400);
    window.decorations(false).theme(brand).run(|| app(&start))
}
