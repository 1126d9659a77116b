//! Opens the word counter.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

use fusion_wgpu::prelude::*;

fn main() -> Result<(), fusion_wgpu::Error> {
    let zoom = Value::new(1.0);
    let app = App::new("Word count").size(440, 300).min_size(320, 260);
    app.zoom(zoom).run(|| word_count::word_count(zoom))
}
