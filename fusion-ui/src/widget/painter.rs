//! The [`Painter`], which checks a widget's shapes and records them.

use std::ops::Range;
use std::panic::RefUnwindSafe;
use std::rc::Rc;

use fusion_animate::kurbo::{self, BezPath, Stroke};
use fusion_animate::{Affine, Color, Gradient, GradientShape, Rect, Size, Vec2};
use fusion_core::Convert;

use super::transform::{Bakes, Coordinates};
use crate::media::{Fit, LoadedImage};
use crate::property_value::PropertyValue;
use crate::scene::{
    ExternalContent, Fill, PathFill, PathGradient, Recording, Shape, ShapeError, outline,
};
use crate::style::{Borders, Radii, Shadow, TextStyle};
use crate::text::{TextLayout, TextPart};

/// Records what a widget draws, in logical pixels from the top left of its content box.
///
/// A shape is left out and reported if any of its numbers is not finite: a coordinate, a radius, a
/// width, a font size or a channel of a colour. So is a path with more than 100,000 segments or
/// dashes, or with a point further than 10⁹ pixels away.
///
/// ```
/// # use fusion_ui::prelude::*;
/// # fusion_ui::testing::Harness::new(100.0, 100.0, || {
/// canvas(|painter| painter.outline(painter.size().to_rect(), 4, 1.0, Color::BLACK)).size(40)
/// # });
/// ```
#[doc(alias("Canvas", "PaintCtx", "DrawContext"))]
#[derive(Debug)]
pub struct Painter<'a> {
    pub(crate) recording: &'a mut Recording,
    pub(super) coordinates: Coordinates,
    size: Size,
    text_style: TextStyle,
}

// A recording may hold content of any type, but a shared reference to a painter never reaches it.
impl RefUnwindSafe for Painter<'_> {}

impl<'a> Painter<'a> {
    /// Creates a painter for the box `content`, which is given in its view's coordinates.
    pub(crate) fn new(recording: &'a mut Recording, content: Rect, text_style: TextStyle) -> Self {
        let transform = Affine::translate(content.origin().to_vec2());
        let coordinates = Coordinates { space: None, transform, content };
        Self { recording, coordinates, size: content.size(), text_style }
    }
}

impl Painter<'_> {
    /// Returns the size of the widget's content box.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Returns the text style that the widget inherits.
    pub fn text_style(&self) -> TextStyle {
        self.text_style
    }

    /// Fills a rounded rectangle.
    #[doc(alias = "fill_rect")]
    pub fn fill(&mut self, rect: Rect, radii: impl Convert<Radii>, color: Color) {
        self.add_box(rect, radii.convert(), Fill::Solid(color), 0.0, Color::TRANSPARENT);
    }

    /// Fills a rounded rectangle with a gradient.
    pub fn gradient(&mut self, rect: Rect, radii: impl Convert<Radii>, gradient: Gradient) {
        let fill = Fill::Gradient(Rc::new(gradient));
        self.add_box(rect, radii.convert(), fill, 0.0, Color::TRANSPARENT);
    }

    /// Strokes a rounded rectangle, with the line's whole `width` inside the rectangle.
    #[doc(alias = "stroke_rect")]
    pub fn outline(&mut self, rect: Rect, radii: impl Convert<Radii>, width: f64, color: Color) {
        self.add_box(rect, radii.convert(), Fill::Solid(Color::TRANSPARENT), width, color);
    }

    /// Draws a border inside a rounded rectangle, with a width and a colour for each side. As in
    /// CSS, a side tapers around a rounded corner to the width of the next.
    pub fn border(&mut self, rect: Rect, radii: impl Convert<Radii>, mut borders: Borders) {
        let radii = radii.convert();
        if self.require_finite(borders.is_valid())
            && let Some(at) = self.place_box(rect, radii, Bakes::UniformScale)
        {
            borders.widths = borders.widths.map(|width| width * at.scale());
            let borders = Box::new(borders);
            self.add_shape(
                at,
                Shape::Border { rect: at.rect(rect), radii: at.radii(radii), borders },
            );
        }
    }

    /// Draws a keyboard focus ring, 2 pixels wide and 2 pixels outside a rounded rectangle.
    pub fn focus_ring(&mut self, rect: Rect, radii: impl Convert<Radii>, color: Color) {
        let radii = radii.convert();
        if self.require_finite(radii.is_valid()) {
            self.outline(rect.inflate(4.0, 4.0), radii.expanded_by(4.0), 2.0, color);
        }
    }

    /// Draws the shadow of a rounded rectangle.
    pub fn shadow(&mut self, rect: Rect, radii: impl Convert<Radii>, mut shadow: Shadow) {
        let radii = radii.convert();
        if self.require_finite(shadow.is_valid())
            && let Some(at) = self.place_box(rect, radii, Bakes::UniformScale)
        {
            shadow.blur *= at.scale();
            shadow.offset *= at.scale();
            shadow.spread *= at.scale();
            self.add_shape(
                at,
                Shape::Shadow { rect: at.rect(rect), radii: at.radii(radii), shadow },
            );
        }
    }

    /// Fills any [`kurbo::Shape`], by the non-zero rule.
    ///
    /// A path is rasterised again whenever its geometry changes. A change of its colour, or of its
    /// view's offset or opacity, reuses the pixels.
    pub fn fill_path(&mut self, path: &impl kurbo::Shape, color: Color) {
        self.add_solid_path(color, |transform| outline::filled(path, transform));
    }

    /// Fills any [`kurbo::Shape`] with a gradient, which lies as it would in the box `rect`.
    ///
    /// Pass the path's `bounding_box()` for a gradient that moves with the path, or a fixed
    /// rectangle for one that a growing path uncovers.
    pub fn fill_path_gradient(&mut self, path: &impl kurbo::Shape, rect: Rect, gradient: Gradient) {
        self.add_gradient_path(rect, gradient, |transform| outline::filled(path, transform));
    }

    /// Strokes any [`kurbo::Shape`], with round caps and joins.
    pub fn stroke_path(&mut self, path: &impl kurbo::Shape, width: f64, color: Color) {
        self.stroke_path_with(path, &Stroke::new(width), color);
    }

    /// Strokes any [`kurbo::Shape`], with the width, caps, joins and dashes of `pen`.
    pub fn stroke_path_with(&mut self, path: &impl kurbo::Shape, pen: &Stroke, color: Color) {
        self.add_solid_path(color, |transform| outline::stroked(path, pen, transform));
    }

    /// Strokes any [`kurbo::Shape`] with a gradient, which lies as it would in the box `rect`.
    pub fn stroke_path_gradient(
        &mut self,
        path: &impl kurbo::Shape,
        pen: &Stroke,
        rect: Rect,
        gradient: Gradient,
    ) {
        self.add_gradient_path(rect, gradient, |transform| outline::stroked(path, pen, transform));
    }

    /// Draws text from the top of `rect`, breaking lines at its width. The right and bottom edges
    /// may be infinite, as [`Room::max`](crate::Room::max) may, for text that starts at the left
    /// and never wraps.
    pub fn text(&mut self, text: &mut TextLayout, style: &TextStyle, rect: Rect) {
        self.text_within(text, style, rect, f64::NEG_INFINITY..f64::INFINITY);
    }

    /// Like [`text`](Self::text), but lays out and draws only the lines that reach into `shown`, a
    /// range of the painter's y coordinates. A long text then costs only what is in sight.
    pub fn text_within(
        &mut self,
        text: &mut TextLayout,
        style: &TextStyle,
        rect: Rect,
        shown: Range<f64>,
    ) {
        let is_finite = rect.origin().is_finite()
            && rect.x1 > f64::NEG_INFINITY
            && rect.y1 > f64::NEG_INFINITY
            && style.size.is_finite()
            && style.letter_spacing.is_finite()
            && style.line_height.is_none_or(f64::is_finite);
        if self.require_finite(is_finite) && style.size > 0.0 {
            let shown = shown.start - rect.y0..shown.end.max(shown.start) - rect.y0;
            text.for_each_part(style, rect.width(), shown, |part| match part {
                TextPart::Glyphs { run, baseline, color } => {
                    let start = rect.origin() + baseline;
                    if self.require_finite(color.is_finite())
                        && let Some(at) = self.place(start, Bakes::Translation)
                    {
                        let baseline = (at.transform * start).to_vec2();
                        self.add_shape(at, Shape::Text { baseline, run: run.clone(), color });
                    }
                }
                TextPart::Fill { rect: part, radius, color } => {
                    self.fill(part + rect.origin().to_vec2(), radius, color)
                }
            });
        }
    }

    /// Draws an image in `rect`, scaled as `fit` says, centred and cropped.
    /// [`load_image`](crate::drawing::load_image) gives the image.
    #[doc(alias = "draw_image")]
    pub fn image(&mut self, image: &LoadedImage, rect: Rect, fit: Fit) {
        if let Some(at) = self.place_box(rect, Radii::default(), Bakes::UniformScale) {
            let size = fit.fitted_size(image.size(), rect.abs().size());
            let whole = at.rect(Rect::from_center_size(rect.center(), size));
            let rect = whole.intersect(at.rect(rect));
            self.add_shape(at, Shape::Image { rect, whole, image: image.pixels().clone() });
        }
    }

    /// Fills the content box with a picture that the renderer draws by means of its own.
    #[doc(hidden)]
    pub fn external(&mut self, content: ExternalContent) {
        let rect = self.size.to_rect();
        if let Some(at) = self.place(rect.origin(), Bakes::Translation) {
            self.add_shape(at, Shape::External { rect: at.rect(rect), content });
        }
    }

    pub(crate) fn add_box(
        &mut self,
        rect: Rect,
        radii: Radii,
        fill: Fill,
        border_width: f64,
        border_color: Color,
    ) {
        let is_finite = fill.is_finite() && border_width.is_finite() && border_color.is_finite();
        let is_plain = matches!(fill, Fill::Solid(_)) && border_width <= 0.0;
        let bakes = if is_plain { Bakes::for_box(radii) } else { Bakes::UniformScale };
        if self.require_finite(is_finite)
            && let Some(at) = self.place_box(rect, radii, bakes)
        {
            let shape = Shape::Box {
                rect: at.rect(rect),
                radii: at.radii(radii),
                fill: scaled_fill(fill, at.scale()),
                border_width: border_width.max(0.0) * at.scale(),
                border_color,
            };
            self.add_shape(at, shape);
        }
    }

    /// Returns the coordinates for a rounded rectangle, or `None` if it is not finite.
    pub(super) fn place_box(
        &mut self,
        rect: Rect,
        radii: Radii,
        bakes: Bakes,
    ) -> Option<Coordinates> {
        // The rectangle is checked first, because ordering its edges would drop a NaN.
        if self.require_finite(rect.is_finite() && radii.is_valid()) {
            self.place(rect.origin(), bakes)
        } else {
            None
        }
    }

    fn add_solid_path(&mut self, color: Color, outline: impl FnOnce(Affine) -> OutlineResult) {
        if self.require_finite(color.is_finite()) {
            let at = self.coordinates;
            self.add_path(at, outline(at.transform), PathFill::Solid(color));
        }
    }

    fn add_gradient_path(
        &mut self,
        rect: Rect,
        gradient: Gradient,
        outline: impl FnOnce(Affine) -> OutlineResult,
    ) {
        if self.require_finite(gradient.is_finite())
            && let Some(at) = self.place_box(rect, Radii::default(), Bakes::AxisScale)
        {
            let [x, _, _, y, ..] = at.transform.as_coeffs();
            let fill = PathGradient {
                gradient: Rc::new(gradient),
                size: rect.abs().size(),
                center: at.transform * rect.center(),
                scale: Vec2::new(x, y),
            };
            self.add_path(at, outline(at.transform), PathFill::Gradient(Box::new(fill)));
        }
    }

    fn add_path(&mut self, at: Coordinates, outline: OutlineResult, fill: PathFill) {
        match outline {
            Ok(path) if path.is_empty() => {}
            Ok(path) => {
                let rect = outline::drawn_bounds(&path, at.content);
                self.add_shape(at, Shape::Path { rect, outline: Rc::new(path), fill });
            }
            Err(error) => self.recording.error = Some(error),
        }
    }

    fn add_shape(&mut self, at: Coordinates, shape: Shape) {
        // Sums of finite numbers can still overflow.
        if self.require_finite(shape.bounds().is_finite()) {
            self.recording.push(shape, at.space);
        }
    }

    /// Checks that a shape's numbers are finite, and returns `is_finite`. If it is false, records
    /// that a shape is left out.
    pub(super) fn require_finite(&mut self, is_finite: bool) -> bool {
        if !is_finite {
            self.recording.error = Some(ShapeError::NotFinite);
        }
        is_finite
    }
}

/// A path that is ready to be filled, or the reason why it cannot be drawn.
type OutlineResult = Result<BezPath, ShapeError>;

/// Scales the one length that a fill can have: the radius of a circular gradient.
fn scaled_fill(fill: Fill, scale: f64) -> Fill {
    if let Fill::Gradient(gradient) = &fill
        && let GradientShape::Circular { center, radius, .. } = gradient.shape()
        && scale != 1.0
    {
        let stops = gradient.stops().iter().copied();
        return Fill::Gradient(Rc::new(Gradient::circular(center, radius * scale, stops)));
    }
    fill
}
