//! Rasterising paths, with zeno.

use fusion_animate::kurbo::{self, BezPath, ParamCurve, ParamCurveExtrema, PathEl, PathSeg};
use fusion_animate::{Affine, Point, Rect};
use zeno::{Command, Mask};

/// How far a curve may stray, in texels.
const TOLERANCE: f64 = 0.02;

/// The path in premultiplied white, over the whole texels of `area` once it is scaled.
pub(super) fn texels(path: &BezPath, scale: f64, area: Rect) -> Vec<[u8; 4]> {
    let to_tile = Affine::scale(scale).then_translate(-area.origin().to_vec2());
    let frame = area.size().to_rect();
    let mut confined = BezPath::new();
    for figure in path.elements().chunk_by(|_, next| !matches!(next, PathEl::MoveTo(_))) {
        let closed = figure.iter().map(|&element| to_tile * element).chain([PathEl::ClosePath]);
        for (index, segment) in kurbo::segments(closed).enumerate() {
            if index == 0 {
                confined.move_to(nearest(frame, segment.start()));
            }
            confine(segment, frame, &mut confined);
        }
    }

    let mut commands = Vec::new();
    let point = |point: Point| zeno::Point::new(point.x as f32, point.y as f32);
    kurbo::flatten(confined, TOLERANCE, |element| match element {
        PathEl::MoveTo(to) => commands.push(Command::MoveTo(point(to))),
        other => commands.extend(other.end_point().map(|to| Command::LineTo(point(to)))),
    });
    let (coverage, _) =
        Mask::new(&commands[..]).size(frame.width() as u32, frame.height() as u32).render();
    whitened(&coverage)
}

/// Most of a mask is empty or full, which is quick to find sixteen texels at a time.
fn whitened(coverage: &[u8]) -> Vec<[u8; 4]> {
    let mut texels = vec![[0; 4]; coverage.len()];
    for (from, to) in coverage.chunks(16).zip(texels.chunks_mut(16)) {
        if from == [255; 16] {
            to.copy_from_slice(&[[255; 4]; 16]);
        } else if from != [0; 16] {
            from.iter().zip(to).for_each(|(&covered, texel)| *texel = [covered; 4]);
        }
    }
    texels
}

/// Lays what is outside the frame along its edge, which covers the same pixels inside. zeno's
/// fixed-point numbers would overflow on far points, and it would walk all the way to them.
fn confine(segment: PathSeg, frame: Rect, path: &mut BezPath) {
    let bounds = segment.bounding_box();
    if frame.contains_rect(bounds) {
        path.push(segment.as_path_el());
    } else if !frame.inset(-TOLERANCE).overlaps(bounds) || bounds.size().max_side() < TOLERANCE {
        path.line_to(nearest(frame, segment.end()));
    } else {
        let (first, second) = segment.subdivide();
        confine(first, frame, path);
        confine(second, frame, path);
    }
}

fn nearest(frame: Rect, point: Point) -> Point {
    Point::new(point.x.clamp(frame.x0, frame.x1), point.y.clamp(frame.y0, frame.y1))
}
