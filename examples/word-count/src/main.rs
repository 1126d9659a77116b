//! Opens the word counter.

use fusion_wgpu::prelude::*;

fn main() -> Result<(), fusion_wgpu::Error> {
    let zoom = Value::new(1.0);
    let app = App::new("Word count").size(440, 300).min_size(320, 260);
    app.zoom(zoom).run(|| word_count::word_count(zoom))
}
