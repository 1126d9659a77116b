//! Small screenshots that are both tests and the pictures in the docs.

use fusion_wgpu::Offscreen;
use fusion_wgpu::testing::Harness;

/// Compares the UI, at scale 2, with `docs/pictures/NAME.png`.
#[track_caller]
pub(crate) fn snapshot(name: &str, ui: &mut Harness) {
    ui.set_scale(2.0);
    let picture = Offscreen::new().unwrap().render(ui).unwrap();
    picture.assert_matches(format!("../docs/pictures/{name}.png"));
}
