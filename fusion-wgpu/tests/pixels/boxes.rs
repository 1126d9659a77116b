//! Boxes, borders, gradients, shadows and clips, against answers worked out here.

use fusion_wgpu::motion::Affine;
use fusion_wgpu::motion::kurbo::{RoundedRect, Shape};
use fusion_wgpu::prelude::*;

use crate::probe::*;

/// Smoothing by distance is not quite smoothing by area.
const EDGE: u8 = 20;

#[test]
fn text_a_path_and_a_box_of_one_colour_have_one_pixel_value() {
    for alpha in [1.0, 0.5] {
        let paint = Color::rgb8(91, 75, 224).with_alpha(alpha);
        let picture = render(&mut on_white(120.0, 140.0, || {
            let path = canvas(move |painter| painter.fill_path(&painter.size().to_rect(), paint));
            (
                block().size(10).background(paint),
                path.size(10),
                text("I").font_size(90).color(paint),
            )
        }));
        let darkest = picture.pixels()[20 * 120..].iter().min().unwrap();
        assert_eq!([*darkest, picture.pixel(5, 15)], [picture.pixel(5, 5); 2]);
        let blended = |level: f64| (level * alpha + 255.0 * (1.0 - alpha)).round() as u8;
        assert!(distance(*darkest, [blended(91.0), blended(75.0), blended(224.0), 255]) <= 1);
    }
}

#[test]
fn each_corner_has_its_own_radius() {
    let picture = render(&mut on_white(60.0, 60.0, || {
        patch(5.0, 5.0, 50.0, 44.0)
            .radius(Radii::new(0.0, 6.0, 14.0, 22.0))
            .background(Color::BLACK)
    }));
    let shape = RoundedRect::new(5.0, 5.0, 55.0, 49.0, (0.0, 6.0, 14.0, 22.0));
    assert_pixels(&picture, EDGE, |x, y| Some(grey(coverage(x, y, |at| shape.contains(at)))));
}

#[test]
fn nested_clips_keep_their_own_corners_and_angles() {
    for angle in [0.0, 0.5] {
        let picture = render(&mut on_white(80.0, 80.0, || {
            let inner = patch(20.0, -6.0, 50.0, 46.0).radius(8).clip(true).rotation(angle);
            let inner = inner.build(|| patch(-50.0, -50.0, 200.0, 200.0).background(Color::BLACK));
            patch(10.0, 10.0, 60.0, 60.0).radius(24).clip(true).build(|| inner)
        }));
        let outer = RoundedRect::new(10.0, 10.0, 70.0, 70.0, 24.0);
        let inner = RoundedRect::new(30.0, 4.0, 80.0, 50.0, 8.0);
        let unturn = Affine::rotate_about(-angle, inner.center());
        assert_pixels(&picture, EDGE, |x, y| {
            let within_inner = coverage(x, y, |at| inner.contains(unturn * at));
            Some(grey(coverage(x, y, |at| outer.contains(at)) * within_inner))
        });
    }
}

#[test]
fn a_border_lies_inside_the_edge_and_over_the_background() {
    let picture = render(&mut on_white(50.0, 50.0, || {
        patch(5.0, 5.0, 40.0, 40.0)
            .radius(12)
            .border(4, Color::BLACK.with_alpha(0.5))
            .background(color(RED))
    }));
    let outer = RoundedRect::new(5.0, 5.0, 45.0, 45.0, 12.0);
    let inner = RoundedRect::new(9.0, 9.0, 41.0, 41.0, 8.0);
    assert_pixels(&picture, EDGE, |x, y| {
        let [outer, inner] = [outer, inner].map(|shape| coverage(x, y, |at| shape.contains(at)));
        Some([grey((outer - inner) / 2.0)[0], grey(outer)[1], grey(outer)[2], 255])
    });
}

#[test]
fn a_thin_border_is_whole_pixels_wide_on_every_side() {
    for (scale, width) in [(1.0, 1), (1.25, 1), (1.5, 1), (2.0, 2)] {
        let mut ui = on_white(40.0, 40.0, || patch(3.3, 3.7, 31.0, 31.0).border(1, Color::BLACK));
        ui.set_scale(scale);
        let picture = render(&mut ui);
        assert!(picture.pixels().iter().all(|pixel| [WHITE, BLACK].contains(pixel)));
        let dark = |&(x, y): &(u32, u32)| picture.pixel(x, y) == BLACK;
        assert_eq!(points(&picture).filter(|at| at.0 == 20).filter(dark).count(), 2 * width);
        assert_eq!(points(&picture).filter(|at| at.1 == 20).filter(dark).count(), 2 * width);
    }
}

#[test]
fn a_gradient_runs_as_in_css() {
    for degrees in [0.0, 90.0, 135.0, 200.0_f64] {
        let stops =
            [(0.0, Color::WHITE), (0.25, Color::BLACK), (1.0, Color::BLACK.with_alpha(0.0))];
        let gradient = Gradient::linear(degrees.to_radians(), stops);
        let picture = render(&mut on_white(200.0, 100.0, || {
            patch(0.0, 0.0, 200.0, 100.0).gradient(gradient)
        }));
        let (sin, cos) = degrees.to_radians().sin_cos();
        let length = 200.0 * sin.abs() + 100.0 * cos.abs();
        assert_pixels(&picture, 4, |x, y| {
            let at = 0.5 + ((f64::from(x) - 99.5) * sin - (f64::from(y) - 49.5) * cos) / length;
            Some(grey((at / 0.25).min((1.0 - at) / 0.75)))
        });
    }
}

#[test]
fn a_gradient_to_transparent_keeps_its_hue() {
    let gradient = Gradient::linear(0.0, [(0.0, color(RED)), (1.0, Color::TRANSPARENT)]);
    let picture =
        render(&mut on_white(4.0, 64.0, || patch(0.0, 0.0, 4.0, 64.0).gradient(gradient)));
    assert!(picture.pixels().iter().all(|pixel| pixel[0] >= 254));
    assert!(picture.pixel(2, 32)[1].abs_diff(126) <= 2);
}

/// A shape's coverage of a square picture, convolved with a Gaussian along each axis in turn.
fn blurred(shape: RoundedRect, deviation: f64, side: u32) -> Vec<f64> {
    let weight = |distance: u32| {
        let spread = deviation * std::f64::consts::TAU.sqrt();
        (-0.5 * (f64::from(distance) / deviation).powi(2)).exp() / spread
    };
    let each = || (0..side * side).map(|index| (index % side, index / side));
    let blur_and_transpose = |image: Vec<f64>| {
        let at = |x: u32, y: u32| image[(y * side + x) as usize];
        each()
            .map(|(y, x)| (0..side).map(|from| weight(from.abs_diff(x)) * at(from, y)).sum())
            .collect()
    };
    let sharp = each().map(|(x, y)| coverage(x, y, |at| shape.contains(at))).collect();
    blur_and_transpose(blur_and_transpose(sharp))
}

#[test]
fn a_shadow_is_a_gaussian_blur_of_its_box() {
    // The last two blurs are wider than their boxes.
    for (side, radius, blur, spread) in [
        (40.0, 0.0, 8.0, 0.0),
        (40.0, 12.0, 6.0, -2.0),
        (40.0, 20.0, 16.0, 3.0),
        (16.0, 8.0, 24.0, 0.0),
        (10.0, 2.0, 30.0, 4.0),
    ] {
        let shadow = Shadow::new(Color::BLACK, blur).offset(9.0, 14.0).spread(spread);
        let picture = render(&mut on_white(100.0, 100.0, || {
            patch(25.0, 20.0, side, side).radius(radius).shadow(shadow)
        }));
        let rect = Rect::new(25.0, 20.0, 25.0 + side, 20.0 + side);
        let cast = (rect.inset(spread) + shadow.offset).to_rounded_rect(radius + spread);
        let (expected, own) = (blurred(cast, blur / 2.0, 100), rect.to_rounded_rect(radius));
        assert_pixels(&picture, 4, |x, y| {
            let hidden = coverage(x, y, |at| own.contains(at));
            let shade = expected[(100 * y + x) as usize] * (1.0 - hidden);
            (hidden.fract() == 0.0).then(|| grey(shade))
        });
    }
}

#[test]
fn three_equal_columns_meet_exactly_and_hold_equally_sharp_text() {
    for scale in [1.25, 1.5] {
        let columns = |label: &'static str, paint: Color| {
            let mut ui = on_white(100.0, 20.0, || {
                let cell = || column(text(label)).grow(1).basis(0).background(paint);
                row((cell(), cell(), cell())).width(100).height(20)
            });
            ui.set_scale(scale);
            render(&mut ui)
        };
        // A gap would be lighter, and an overlap darker.
        assert_pixels(&columns("", Color::BLACK.with_alpha(0.4)), 0, |_, _| Some(grey(0.4)));

        let labelled = columns("Hill", Color::WHITE);
        assert!(ink(&labelled) > 100.0);
        for column in [1.0, 2.0] {
            let start = (column * 100.0 / 3.0 * scale).round() as u32;
            assert_pixels(&labelled, 0, |x, y| (x < 40).then(|| labelled.pixel(start + x, y)));
        }
    }
}

#[test]
fn a_move_passes_between_pixels_and_ends_on_them() {
    let card = || column(text("Rest").color(Color::WHITE)).size(40).background(Color::BLACK);
    let (goal, scale) = (Value::new(0.0), 1.5);
    let mut ui =
        on_white(80.0, 40.0, || card().offset_x(Transition::new(goal, Mover::linear(1.0))));
    ui.set_scale(scale);
    render(&mut ui);

    goal.set(20.2);
    ui.advance(0.25);
    let edge = render(&mut ui).pixel(7, 55);
    assert!(distance(edge, grey(8.0 - 5.05 * scale)) <= 2, "{edge:?}");

    ui.settle();
    let ended = render(&mut ui);
    let mut laid_out = on_white(80.0, 40.0, || card().margin_left(20));
    laid_out.set_scale(scale);
    assert_alike(&ended, &render(&mut laid_out), 0);
}

#[test]
fn a_transition_makes_a_background_glide() {
    let (mut gpu, color) = (fusion_wgpu::Offscreen::new().unwrap(), Value::new(Color::BLACK));
    let mut ui =
        on_white(9.0, 9.0, || block().size(9).background(color).transition(Mover::linear(1.0)));

    color.set(Color::WHITE);
    ui.advance(0.5);

    // Half of Oklab's lightness is an eighth of the light, which is 99 in sRGB.
    assert_eq!(gpu.render(&mut ui).unwrap().pixel(4, 4), [99, 99, 99, 255]);
}

#[test]
fn a_focus_ring_is_drawn_where_its_view_is_presented() {
    let (mut gpu, x) = (fusion_wgpu::Offscreen::new().unwrap(), Value::new(0.0));
    let view = || block().size(10).margin(10).focusable(true).offset_x(x);
    let mut ui = on_white(60.0, 30.0, view);
    ui.key("Tab");
    let mut ringed = |ui: &mut fusion_wgpu::testing::Harness| {
        ui.settle();
        let picture = gpu.render(ui).unwrap();
        [15, 45].map(|x| (0..10).any(|y| picture.pixel(x, y) != WHITE))
    };

    assert_eq!(ringed(&mut ui), [true, false]);
    x.set(30.0);
    assert_eq!(ringed(&mut ui), [false, true]);
}

#[test]
fn a_clip_grows_with_its_box_in_a_layout_animation() {
    let (mut gpu, height) = (fusion_wgpu::Offscreen::new().unwrap(), Value::new(10));
    let mut ui = on_white(10.0, 60.0, || {
        let content = block().width(10).height(60).background(Color::BLACK);
        column(column(content).height(height).clip(true).animate_layout(Mover::linear(1.0)))
    });

    height.set(50);

    for shown in [20, 30, 40, 50] {
        ui.advance(0.25);
        let picture = gpu.render(&mut ui).unwrap();
        assert_eq!((0..60).filter(|&y| picture.pixel(5, y)[0] < 128).count(), shown);
    }
}
