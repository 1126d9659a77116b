//! A board that pans under a drag, and zooms about the pointer by the wheel or a pinch.

use fusion_wgpu::motion::kurbo::CubicBez;
use fusion_wgpu::prelude::*;

use super::content::PLACES;
use super::photos::photo;

const PINS: [Point; 5] = [
    Point::new(56.0, 58.0),
    Point::new(150.0, 136.0),
    Point::new(226.0, 50.0),
    Point::new(330.0, 150.0),
    Point::new(240.0, 250.0),
];

pub(super) fn demo() -> impl View {
    // code: Pan and zoom
    let pan = Animator::new(Vec2::ZERO, Mover::spring(16.0, 1.0));
    let zoom = Animator::new(1.0_f64, Mover::spring(16.0, 1.0));
    let zoom_about = move |point: Point, factor: f64| {
        let next = (zoom.goal() * factor).clamp(0.4, 4.0);
        pan.set_goal(point.to_vec2().lerp(pan.goal(), next / zoom.goal()));
        zoom.set_goal(next);
    };
    column(board().origin(Point::ZERO).scale(zoom).offset(pan))
        .on_wheel(move |wheel| {
            wheel.consume();
            zoom_about(wheel.position, (-wheel.delta.y / 300.0).exp());
        })
        .on_pinch(move |pinch| zoom_about(pinch.position, pinch.scale_factor))
        .on_drag(move |drag| {
            pan.drag_by(drag.delta);
            if drag.has_ended() {
                pan.release_to(pan.project(drag.velocity), drag.velocity);
            }
        })
        // end
        .on_double_click(move || {
            pan.set_goal(Vec2::ZERO);
            zoom.set_goal(1.0);
        })
        .cursor(Cursor::Grab)
}

/// Photos that are joined by a route, on a grid of dots.
fn board() -> AnyView {
    let colors = palette();
    let paper = canvas(move |painter| {
        for column in -10..25 {
            for row in -10..20 {
                let centre = Point::new(f64::from(column), f64::from(row)).to_vec2() * 24.0;
                painter.fill(
                    Rect::from_center_size(centre.to_point(), (2.0, 2.0)),
                    1,
                    colors().line,
                );
            }
        }
        let handle = Vec2::new(48.0, 0.0);
        for leg in PINS.windows(2) {
            let route = CubicBez::new(leg[0], leg[0] + handle, leg[1] - handle, leg[1]);
            painter.stroke_path(&route, 2.0, colors().accent);
        }
    });
    let pin = move |(index, at): (usize, Point)| {
        column((photo(index).height(40).radius(5), text(PLACES[index].0).font_size(9)))
            .name(format!("pin {index}"))
            .absolute(true)
            .left(at.x - 36.0)
            .top(at.y - 32.0)
            .width(72)
            .padding(3)
            .gap(2)
            .radius(8)
            .text_align(TextAlign::Center)
            .background(move || colors().panel)
            .border(1, move || colors().line)
    };
    column((paper.size(1), PINS.into_iter().enumerate().map(pin)))
}
