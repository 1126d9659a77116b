//! Opens the word counter.

use fusion_wgpu::prelude::*;

fn main() -> Result<(), fusion_wgpu::Error> {
    let zoom = Value::new(1.0);
    let app = App::new("Word count").size(440.0, 300.0).min_size(320.0, 260.0);
    app.zoom(zoom).run(|| word_count::word_count(zoom))
}
