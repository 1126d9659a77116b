//! The page of 10,000 springs.

use fusion_wgpu::Offscreen;
use fusion_wgpu::prelude::*;
use gallery::Page;

use crate::open;

#[test]
fn the_dots_chase_the_pointer_with_no_layout_of_their_own_and_frames_are_timed() {
    let (mut ui, mut gpu) = (open(Page::Springs), Offscreen::new().unwrap());
    let stage = ui.bounds("stage");
    let corner = stage.origin() + Vec2::new(20.0, 20.0);
    ui.pointer_move(corner);

    let dotted = [0.0, 0.1, 10.0].map(|seconds| {
        ui.advance(seconds);
        assert!(ui.stats().laid_out < 100 && ui.stats().nodes < 500);
        let picture = gpu.render(&mut ui).unwrap();
        (0..40).any(|x| picture.pixel(stage.x0 as u32 + 10 + x, corner.y as u32)[1] < 0xc0)
    });

    assert_eq!(dotted, [false, false, true]);
    assert!(ui.text("frame time").ends_with(" ms"));
}
