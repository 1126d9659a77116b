//! What a frame costs the GPU, and how much the renderer keeps.

use fusion_wgpu::prelude::*;
use fusion_wgpu::{Offscreen, RenderStats};

use crate::probe::*;

const FIRST_ATLAS: usize = 4 << 20;

fn labels(count: usize) -> AnyView {
    let label = |index: usize| text(index.to_string()).font_size(8).width(20);
    row((0..count).map(label).collect::<Vec<_>>()).wrap(Wrap::Forward).width(800)
}

#[test]
fn sliding_and_fading_a_thousand_labels_only_rewrites_the_table() {
    for isolates in [false, true] {
        let (goal, mut gpu) = (Value::new(0.0), Offscreen::new().unwrap());
        let mut ui = on_white(800.0, 400.0, || {
            let at = Transition::new(goal, Mover::linear(1.0));
            let parent = labels(1_000)
                .offset_x(move || 400.0 * at.get())
                .opacity(move || 1.0 - at.get() / 2.0);
            if isolates { parent.isolate() } else { parent }
        });
        let mut last = gpu.render(&mut ui).unwrap();
        assert_eq!(gpu.stats().tiles, 1_000);

        goal.set(1.0);
        for _ in 0..10 {
            ui.advance(0.1);
            let (picture, work) = (gpu.render(&mut ui).unwrap(), ui.stats());
            assert_eq!((work.laid_out, work.shaped, work.painted), (0, 0, 0));
            assert!(gpu.stats().uploaded_bytes < 1_000, "{:?}", gpu.stats());
            assert_ne!(picture, std::mem::replace(&mut last, picture.clone()));
        }
    }
}

#[test]
fn draw_calls_do_not_grow_with_views() {
    let calls = [1, 300].map(|count| {
        let card = |_| {
            let fill = Gradient::linear(0.0, [(0.0, Color::WHITE), (1.0, Color::BLACK)]);
            let card = column(text("a")).gradient(fill).shadow(Shadow::new(Color::BLACK, 4.0));
            card.radius(4).clip(true).rotation(0.1).opacity(0.9)
        };
        let mut ui = on_white(200.0, 400.0, || {
            row((0..count).map(card).collect::<Vec<_>>()).wrap(Wrap::Forward)
        });
        let mut gpu = Offscreen::new().unwrap();
        [(); 2].map(|()| {
            gpu.render(&mut ui).unwrap();
            assert_eq!(gpu.stats().quads, 1 + 3 * count);
            gpu.stats().draw_calls
        })
    });
    assert_eq!(calls, [[3, 1]; 2]);
}

#[test]
fn what_is_off_screen_costs_no_quads_and_slides_in_whole() {
    let page = |offset: Value<f64>| {
        on_white(100.0, 100.0, move || {
            let rows: Vec<_> = (0..500).map(|index| text(format!("Row {index}"))).collect();
            column(rows).absolute(true).offset_y(offset)
        })
    };
    let (offset, mut gpu) = (Value::new(0.0), Offscreen::new().unwrap());
    let mut ui = page(offset);
    for step in [0, 7, 14, 21, 28, 35, 90, 5_000, 4_990, 4_970, 9_900, 0] {
        offset.set(-f64::from(step));
        ui.advance(FRAME);
        let slid = gpu.render(&mut ui).unwrap();
        assert!(gpu.stats().quads <= 14 && gpu.stats().tiles <= 14, "{:?}", gpu.stats());
        assert!(ink(&slid) > 300.0);
        assert_alike(&slid, &render(&mut page(Value::new(offset.get()))), 1);
    }
    offset.set(1_000.0);
    // What only slid away may be kept, unseen, until the scene changes in another way.
    ui.resize(100.0, 101.0);
    gpu.render(&mut ui).unwrap();
    assert_eq!((gpu.stats().quads, gpu.stats().tiles), (1, 0));
}

#[test]
fn the_atlas_grows_when_it_must_and_forgets_what_has_gone() {
    let (crowded, mut gpu) = (Value::new(false), Offscreen::new().unwrap());
    let mut ui = on_white(400.0, 200.0, || {
        let heap = || stack((0..200).map(|_| text("WMW").font_size(120)).collect::<Vec<_>>());
        (text("Stays"), show(crowded, heap))
    });
    let mut frame = |is_crowded| {
        crowded.set(is_crowded);
        (gpu.render(&mut ui).unwrap(), gpu.stats())
    };
    let (before, RenderStats { atlas_bytes, .. }) = frame(false);
    assert_eq!(atlas_bytes, FIRST_ATLAS);

    let (during, grown) = frame(true);
    assert!(grown.atlas_bytes > FIRST_ATLAS && grown.tiles == 201, "{grown:?}");
    assert_pixels(&during, 0, |x, y| (y < 20).then(|| before.pixel(x, y)));

    let (after, evicted) = frame(false);
    assert_eq!((after, evicted.tiles), (before, 1));
    let (again, regrown) = frame(true);
    assert_eq!((again, regrown.atlas_bytes), (during, grown.atlas_bytes));
}

#[test]
fn a_font_size_or_a_scale_that_keeps_changing_keeps_the_atlas_small() {
    let (size, scale, mut gpu) = (Value::new(14.0), Value::new(1.0), Offscreen::new().unwrap());
    let mut ui = on_white(200.0, 24.0, || {
        (text("Breathe").font_size(size), text("Breathe").absolute(true).scale(scale).left(80))
    });
    let first = gpu.render(&mut ui).unwrap();
    // A minute of frames, and no two sizes alike: enough glyphs to turn their cache over twice.
    for frame in 0..3_600 {
        let wave = (f64::from(frame) / 37.0).sin();
        size.set(24.0 + 16.0 * wave);
        scale.set(3.0 + 2.5 * wave);
        ui.advance(FRAME);
        gpu.render(&mut ui).unwrap();
        let RenderStats { tiles, atlas_bytes, glyph_images, .. } = gpu.stats();
        assert!(
            tiles <= 2 && atlas_bytes == FIRST_ATLAS && glyph_images <= 8_192,
            "{:?}",
            gpu.stats()
        );
    }
    size.set(14.0);
    scale.set(1.0);
    ui.settle();
    assert_alike(&gpu.render(&mut ui).unwrap(), &first, 0);
}
