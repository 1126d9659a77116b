//! The image view, which loads a file or bytes in the background.

use std::cell::Cell;
use std::rc::Rc;

use fusion_animate::kurbo::{BezPath, Circle};
use fusion_animate::{Affine, Size};
use fusion_core::{IntoProp, Load, Observer, Prop, Value};

use super::custom::{Affects, WidgetView, widget};
use crate::desktop::Window;
use crate::media::{Fit, ImageError, ImageLoader, ImageRoom, ImageSource, LoadedImage};
use crate::modifiers::{EventModifiers, PaintModifiers};
use crate::preference::reduced_motion;
use crate::semantics::{Role, Semantics};
use crate::view::{AnyView, View, ViewRef};
use crate::widget::{Painter, Room, Widget};

/// The intrinsic size of an image that failed to load.
const PLACEHOLDER_SIZE: Size = Size::new(48.0, 48.0);

/// How far a transform may enlarge a picture before a sharper one is loaded.
const TOLERATED_ZOOM: f64 = 1.25;

struct ImageWidget {
    loader: Rc<ImageLoader>,
    /// The size of the box that was last painted, which a layout animation changes.
    painted_size: Rc<Cell<Size>>,
    /// The result of the latest load that has finished.
    loaded: Load<LoadedImage, ImageError>,
    fit: Fit,
    /// Whether an animation plays, once the app has said.
    plays: Value<Option<Prop<bool>>>,
}

impl Widget for ImageWidget {
    fn measure(&mut self, room: &Room) -> Size {
        let intrinsic = match &self.loaded {
            Load::Loading => return Size::ZERO,
            Load::Ready(image) => image.size(),
            Load::Failed(_) => PLACEHOLDER_SIZE,
        };
        match room.given {
            (Some(width), _) => intrinsic * (width / intrinsic.width),
            (None, Some(height)) => {
                Size::new((intrinsic.width / intrinsic.height * height).min(room.max.width), height)
            }
            (None, None) => intrinsic * (room.max.width / intrinsic.width).min(1.0),
        }
    }

    fn paint(&mut self, painter: &mut Painter<'_>) {
        let size = painter.size();
        self.painted_size.set(size);
        self.loader.update_demand(|demand| {
            demand.color = painter.text_style().color;
            demand.room = match self.loaded {
                Load::Loading if size == Size::ZERO => ImageRoom::Intrinsic,
                // A box that has collapsed will open again.
                Load::Ready(_) if size.is_zero_area() => demand.room,
                _ => ImageRoom::Box(size, self.fit),
            };
        });
        match &self.loaded {
            Load::Ready(image) => painter.image(image, painter.size().to_rect(), self.fit),
            Load::Failed(_) => paint_placeholder(painter),
            Load::Loading => {}
        }
    }

    fn follows_animated_size(&self) -> bool {
        true
    }

    fn describe(&self) -> Option<Semantics> {
        let image = Semantics::new(Role::Image);
        Some(match &self.loaded {
            Load::Failed(error) => image.description(format!("Cannot be shown: {error}")),
            _ => image,
        })
    }
}

/// Paints a faint box with a crossed-out circle, in the text colour.
fn paint_placeholder(painter: &mut Painter<'_>) {
    let rect = painter.size().to_rect();
    let color = painter.text_style().color;
    painter.fill(rect, 0, color.fade(0.08));
    let radius = (rect.size().min_side() / 4.0).min(10.0);
    let mut sign: BezPath =
        fusion_animate::kurbo::Shape::to_path(&Circle::new((0.0, 0.0), 1.0), 1e-3);
    sign.move_to((-0.7, -0.7));
    sign.line_to((0.7, 0.7));
    sign.apply_affine(Affine::scale(radius).then_translate(rect.center().to_vec2()));
    painter.stroke_path(&sign, 1.5, color.fade(0.55));
}

/// A view that shows a bitmap or an SVG, scaled to its box. [`image()`] creates one.
#[must_use = "a view shows only once it is given to a parent"]
pub struct Image(WidgetView<ImageWidget>);

/// Creates a view that shows an image: raw pixels, a PNG, JPEG, WebP, GIF, BMP or ICO (feature
/// `images`) or an SVG (feature `svg`). Give it alternative text with
/// [`label`](crate::SemanticModifiers::label).
///
/// The image is decoded on another thread, for the size at which it shows. Until then the view is
/// empty, or keeps its previous image. A picture that another view has loaded shows at once. An image
/// that is missing, damaged or too large is reported, and drawn as a placeholder.
///
/// One pixel of the image takes one logical pixel. Given only a width or a height, the view keeps
/// the image's aspect ratio.
///
/// ```
/// # use fusion_ui::prelude::*;
/// # fusion_ui::testing::Harness::new(100.0, 100.0, || {
/// image("portrait.jpg").fit(Fit::Cover).size(48).radius(24).label("Ada")
/// # });
/// ```
#[doc(alias("img", "picture", "svg"))]
#[track_caller]
pub fn image<M>(source: impl IntoProp<ImageSource, M>) -> Image {
    let loader = ImageLoader::new(source.into_prop(), ImageRoom::Unseen);
    let shown = loader.shown;
    let plays = Value::new(None::<Prop<bool>>);
    let this = ViewRef::new();
    let painted_size = Rc::<Cell<Size>>::default();
    let content = ImageWidget {
        loader: loader.clone(),
        painted_size: painted_size.clone(),
        loaded: Load::Loading,
        fit: Fit::default(),
        plays,
    };
    let intrinsic_size = move || {
        shown.with(|shown| match shown {
            Load::Loading => None,
            Load::Ready(image) => Some(image.size()),
            Load::Failed(_) => Some(PLACEHOLDER_SIZE),
        })
    };
    let view = widget(content)
        .bind(shown, Affects::Paint, |content, load| content.loaded = load)
        .bind(intrinsic_size, Affects::Layout, |_, _: Option<Size>| {})
        .view_ref(this)
        .clip(true);

    let window = Window::current();
    loader.play_while(move || {
        let is_seen = this.is_in_view() && window.is_visible();
        is_seen && plays.get().map_or_else(|| !reduced_motion().get(), Prop::get)
    });
    Observer::new(move || {
        let scale =
            window.scale() * zoom_step(this.bounds().size(), this.size().max(painted_size.get()));
        loader.set_in_view(this.is_in_view());
        loader.update_demand(|demand| demand.scale = scale);
    });
    Image(view)
}

/// Returns how much a transform enlarges a box, as a power of two, so that a zoom that is animated
/// causes few loads.
fn zoom_step(presented: Size, own: Size) -> f64 {
    let zoom = (presented.width / own.width).min(presented.height / own.height);
    if zoom.is_finite() { (zoom / TOLERATED_ZOOM).log2().ceil().exp2().max(1.0) } else { 1.0 }
}

impl Image {
    /// Sets how the image is scaled to its box. The default is [`Fit::Contain`].
    #[doc(alias = "object-fit")]
    #[track_caller]
    pub fn fit<M>(self, fit: impl IntoProp<Fit, M>) -> Self {
        Self(self.0.bind(fit, Affects::Paint, |content, fit| content.fit = fit))
    }

    /// While false, holds an animated GIF or WebP on its present frame. By default one plays while it
    /// is in view, unless the user prefers reduced motion.
    #[doc(alias("paused", "autoplay"))]
    #[track_caller]
    pub fn playing<M>(self, plays: impl IntoProp<bool, M>) -> Self {
        if let Some(setting) = self.0.read(|content| content.plays) {
            setting.set(Some(plays.into_prop()));
        }
        self
    }

    /// Returns state that says whether the present source is loading, has failed, or is ready and of
    /// what intrinsic size.
    ///
    /// ```
    /// # use fusion_ui::prelude::*;
    /// # fusion_ui::testing::Harness::strict(100.0, 100.0, || {
    /// let photo = image(ImageSource::rgba(1, 1, [255, 0, 0, 255])).size(48);
    /// let load = photo.load_state();
    /// column((photo, show(move || load.get() == Load::Loading, || spinner("Loading"))))
    /// # });
    /// ```
    pub fn load_state(&self) -> Prop<Load<Size, ImageError>> {
        let status = self.0.read(|content| content.loader.status);
        status.unwrap_or_else(|| Value::new(Load::Loading)).into()
    }
}

impl View for Image {
    fn root(&self) -> &AnyView {
        self.0.root()
    }

    fn any(self) -> AnyView {
        self.0.any()
    }
}

impl std::fmt::Debug for Image {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_tuple("Image").field(self.root()).finish()
    }
}
