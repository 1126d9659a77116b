//! Paths as areas to fill, of a size that a rasteriser can cope with.

use fusion_animate::Rect;
use fusion_animate::kurbo::{self, BezPath, PathEl, Shape, Stroke};

/// How far a curve may stray, in logical pixels.
const TOLERANCE: f64 = 0.01;
const MAX_ELEMENTS: usize = 100_000;
const MAX_COORDINATE: f64 = 1e9;
/// A path that is larger shows only within `OVERHANG` of its view, and so stays sharp there.
const MAX_UNCUT_SIDE: f64 = 2_048.0;
const OVERHANG: f64 = 256.0;

/// The shape's path, unless it is past the limits.
pub(crate) fn filled(shape: &impl Shape) -> Option<BezPath> {
    let elements: Vec<_> = shape.path_elements(TOLERANCE).take(MAX_ELEMENTS + 1).collect();
    let is_sound = matches!(elements.first(), Some(PathEl::MoveTo(_)))
        && elements.len() <= MAX_ELEMENTS
        && elements.iter().all(PathEl::is_finite);
    let path = is_sound.then(|| BezPath::from_vec(elements))?;
    let Rect { x0, y0, x1, y1 } = path.control_box();
    [x0, y0, x1, y1].iter().all(|edge| edge.abs() <= MAX_COORDINATE).then_some(path)
}

/// The area that a pen covers along the shape, unless either is past the limits.
pub(crate) fn stroked(shape: &impl Shape, pen: &Stroke) -> Option<BezPath> {
    let path = filled(shape)?;
    let is_sound = pen.width > 0.0 && pen.width <= MAX_COORDINATE && can_dash(&path, pen);
    let outline = is_sound.then(|| kurbo::stroke(&path, pen, &Default::default(), TOLERANCE))?;
    outline.is_finite().then_some(outline)
}

fn can_dash(path: &BezPath, pen: &Stroke) -> bool {
    let dashes = &pen.dash_pattern;
    let mean = dashes.iter().sum::<f64>() / dashes.len() as f64;
    dashes.is_empty()
        || dashes.iter().all(|dash| (0.0..=MAX_COORDINATE).contains(dash))
            && (path.perimeter(1.0) + pen.dash_offset.abs()) / mean <= MAX_ELEMENTS as f64
}

/// The part of a path that is drawn in a view whose content has this rectangle.
pub(crate) fn shown_part(path: &BezPath, content: Rect) -> Rect {
    let bounds = path.bounding_box();
    if bounds.size().max_side() <= MAX_UNCUT_SIDE {
        bounds
    } else {
        bounds.intersect(content.inset(OVERHANG))
    }
}
