//! Fusion's views: a retained tree with layout, input and controls, and no GPU or native window.
//! Apps use this crate through `fusion-wgpu`, as `fusion_wgpu::ui`.
//!
//! The [modules](#modules) below group the API by topic, and the [`prelude`] imports the common
//! names. Many items can also be named at the root, such as `fusion_ui::column`. If you are new to
//! Fusion, start with the [tutorial](manual::tutorial) and the [concepts](manual::concepts) in the
//! [`manual`].
//!
//! A view is built once. Each property takes a constant, a state handle or a closure, and updates
//! when the state changes.
//!
//! ```
//! use fusion_ui::prelude::*;
//! use fusion_ui::testing::Harness;
//!
//! fn counter() -> impl View {
//!     let count = Value::new(0);
//!     column((
//!         text(move || format!("Count: {}", count.get())),
//!         button("Add").on_click(move || count.update(|count| *count += 1)),
//!     ))
//! }
//!
//! let mut ui = Harness::new(200.0, 100.0, counter);
//! ui.click("Add");
//! assert!(ui.exists("Count: 1"));
//! ```

/// Implements `Debug`, as the bare name, for a type that holds closures.
macro_rules! opaque_debug {
    ($([$($generics:tt)+])? $name:ident $(<$($parameter:ident),+>)?) => {
        impl$(<$($generics)+>)? std::fmt::Debug for $name$(<$($parameter),+>)? {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.debug_struct(stringify!($name)).finish_non_exhaustive()
            }
        }
    };
}

mod clipboard;
/// Buttons, fields, sliders, choices, tables, menus, dialogs and the other built-in controls.
///
/// A control takes its label first. A control that edits a value takes a `Binding` second, and
/// writes to the binding only when the user acts. [Widgets](crate::manual::widgets) in the manual
/// has a picture of each control, and its keys.
#[cfg_attr(doc, doc = fusion_ui_doc::picture!("button.png", "Primary, plain and disabled buttons"))]
#[cfg_attr(doc, doc = fusion_ui_doc::picture!("slider.png", "Three sliders"))]
///
/// ```
/// # use fusion_ui::prelude::*;
/// # fusion_ui::testing::Harness::strict(200.0, 200.0, || {
/// let is_muted = Value::new(false);
/// let volume = Value::new(40);
/// column((checkbox("Mute", is_muted), slider("Volume", volume).enabled(move || !is_muted.get())))
/// # });
/// ```
///
pub mod controls;
mod conventions;
mod desktop;
mod editor;
mod event;
#[doc(hidden)]
#[expect(missing_debug_implementations, reason = "it is no part of the API")]
pub mod host;
mod input;
#[cfg(feature = "inspector")]
mod inspector;
mod listeners;
#[cfg(all(doc, not(doctest)))]
pub mod manual;
mod media;
/// The traits that give every view its layout, paint, text style, motion and event handlers.
///
/// [Modifiers](crate::manual::modifiers) in the manual lists them all on one page, beside their CSS
/// names. [`TooltipModifiers`] and [`MenuModifiers`] are in [`controls`].
///
/// ```
/// # use fusion_ui::prelude::*;
/// # fusion_ui::testing::Harness::strict(200.0, 200.0, || {
/// let is_selected = Value::new(false);
/// text("Inbox")
///     .padding(8)
///     .opacity(move || if is_selected.get() { 1.0 } else { 0.6 })
///     .on_click(move || is_selected.set(true))
/// # });
/// ```
///
pub mod modifiers;
mod motion;
mod passes;
mod preference;
pub mod prelude;
mod primitives;
mod projection;
mod property_value;
mod root_names;
mod scene;
mod semantics;
mod style;
pub mod testing;
mod text;
mod theme;
mod throttle;
mod topics;
mod tree;
mod view;
mod widget;
mod workers;

#[doc(hidden)]
pub use fusion_animate as __animate;
// One glob over a closed list keeps those names off the front page of the documentation.
#[doc(no_inline)]
pub use root_names::*;
pub use topics::{
    accessibility, dragging, drawing, events, layout, overlays, platform, scrolling, styling,
    theming, typography, views, windowing,
};
