//! Fusion: desktop apps in which motion is state. This is the one crate that an app depends on.
//!
//! ```no_run
//! use fusion_wgpu::prelude::*;
//!
//! fn main() -> Result<(), fusion_wgpu::Error> {
//!     App::new("Slide").run(|| {
//!         let moved = Value::new(false);
//!         let x = Transition::new(move || if moved.get() { 200.0 } else { 0.0 }, Mover::default());
//!         column(toggle("Move", moved).offset_x(x)).padding(16).align_items(Align::Start)
//!     })
//! }
//! ```
//!
//! If you are new to Fusion, start with the [tutorial] and the [concepts] in the [manual]. The
//! [`prelude`] imports the names that most apps need.
//!
//! | Topic | Contents |
//! | --- | --- |
//! | [`App`] | Opens the first window, and runs the app |
//! | [`state`] | Values, computeds, observers, scopes, bindings and tasks |
//! | [`motion`] | Transitions, movers, timelines, clocks, colours and geometry |
//! | [`ui::views`] | The `View` trait, conditionals and keyed lists |
//! | [`ui::layout`] | Rows, columns, stacks, grids and lengths |
//! | [`ui::modifiers`] | The methods that every view has |
//! | [`ui::styling`] | Corner radii, shadows and transforms |
//! | [`ui::controls`] | Buttons, fields, sliders, tables, menus and dialogs |
//! | [`ui::typography`] | Labels, rich text and fonts |
//! | [`ui::events`] | Pointer and key events, shortcuts and cursors |
//! | [`ui::dragging`] | Drag gestures, drag and drop, and reorderable lists |
//! | [`ui::scrolling`] | Scroll views and virtual lists |
//! | [`ui::overlays`] | Views above the rest of the window |
//! | [`ui::drawing`] | Canvases, images, icons and custom widgets |
//! | [`ui::theming`] | The colours and movers that controls use |
//! | [`ui::windowing`] | Opening, controlling and closing windows |
//! | [`ui::platform`] | The clipboard, dark mode and reduced motion |
//! | [`ui::accessibility`] | What views tell screen readers |
//! | `embedding` | Your wgpu code in a view, and Fusion in a game; needs the feature `wgpu-30` |
//! | [`testing`], [`Offscreen`], [`Filmstrip`] | Running and drawing views in tests, with no window |
//!
//! [manual]: ../fusion_ui/manual/index.html
//! [tutorial]: ../fusion_ui/manual/tutorial/index.html
//! [concepts]: ../fusion_ui/manual/concepts/index.html

mod adapters;
mod background;
mod clipboard;
mod device;
#[cfg(feature = "wgpu-30")]
pub mod embedding;
// Windows and `Offscreen` are built on this module, so only its visibility depends on the feature.
#[cfg(not(feature = "wgpu-30"))]
#[allow(dead_code, unreachable_pub, unused_imports)]
mod embedding;
mod error;
mod filmstrip;
mod offscreen;
mod pace;
mod picture;
pub mod prelude;
mod render;
mod shell;
mod window_system;

pub use background::spawn_blocking;
pub use error::Error;
pub use filmstrip::Filmstrip;
#[doc(hidden)]
pub use fusion_animate as __animate;
pub use fusion_animate as motion;
pub use fusion_core as state;
pub use fusion_ui as ui;
#[doc(no_inline)]
pub use fusion_ui::testing;
pub use offscreen::Offscreen;
pub use picture::Picture;
pub use render::RenderStats;
pub use shell::App;
#[cfg(feature = "dialogs")]
pub use shell::FileDialog;
#[cfg(feature = "__faults")]
#[doc(hidden)]
pub use shell::faults;

/// The README's and the manual's examples, as tests.
#[cfg(doctest)]
mod manual {
    #[doc = include_str!("../../README.md")]
    struct ReadmeDoctests;
    #[doc = include_str!("../../docs/tutorial.md")]
    struct TutorialDoctests;
    #[doc = include_str!("../../docs/testing.md")]
    struct TestingDoctests;
    #[doc = include_str!("../../docs/views.md")]
    struct ViewsDoctests;
    #[doc = include_str!("../../docs/concepts.md")]
    struct ConceptsDoctests;
    #[doc = include_str!("../../docs/modifiers.md")]
    struct ModifiersDoctests;
    #[doc = include_str!("../../docs/input.md")]
    struct InputDoctests;
    #[doc = include_str!("../../docs/styling.md")]
    struct StylingDoctests;
    #[doc = include_str!("../../docs/scrolling.md")]
    struct ScrollingDoctests;
    #[doc = include_str!("../../docs/layers.md")]
    struct LayersDoctests;
    #[doc = include_str!("../../docs/widgets.md")]
    struct WidgetsDoctests;
    #[doc = include_str!("../../docs/collections.md")]
    struct CollectionsDoctests;
    #[doc = include_str!("../../docs/commands.md")]
    struct CommandsDoctests;
    #[doc = include_str!("../../docs/text.md")]
    struct TextDoctests;
    #[doc = include_str!("../../docs/documents.md")]
    struct DocumentsDoctests;
    #[doc = include_str!("../../docs/drawing.md")]
    struct DrawingDoctests;
    #[doc = include_str!("../../docs/effects.md")]
    struct EffectsDoctests;
    #[doc = include_str!("../../docs/desktop.md")]
    struct DesktopDoctests;
    #[doc = include_str!("../../docs/windows.md")]
    struct WindowsDoctests;
    #[cfg(feature = "winit-030")]
    #[doc = include_str!("../../docs/embedding.md")]
    struct EmbeddingDoctests;
    #[doc = include_str!("../../docs/limits.md")]
    struct LimitsDoctests;
}
