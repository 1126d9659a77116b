//! The manual, which explains Fusion one topic at a time.
//!
//! Start with the [`tutorial`] and the [`concepts`]. These modules exist only in the documentation.
#![cfg_attr(doc, doc = fusion_ui_doc::picture!("gallery.png", "The gallery"))]

// A page's module is named after its file in `docs`, so that links between pages resolve.

/// The tutorial, which builds a small animated app and its test.
///
#[doc = fusion_ui_doc::page!("tutorial.md")]
pub mod tutorial {}

/// The manual's chapter on the main ideas, with a glossary.
///
#[doc = fusion_ui_doc::page!("concepts.md")]
pub mod concepts {}

/// A guide for users of Fusion for Luau, Motion and SwiftUI, which maps their names to this
/// library's.
///
#[doc = fusion_ui_doc::page!("coming-from.md")]
pub mod coming_from {}

/// The manual's chapter on reactive state: values, computeds, observers and scopes.
///
#[doc = fusion_ui_doc::page!("state.md")]
pub mod state {}

/// The manual's chapter on animation: transitions, springs, easings, interpolation and clocks.
///
#[doc = fusion_ui_doc::page!("motion.md")]
pub mod motion {}

/// The manual's chapter on timelines: scripted animation, playback and keyframes.
///
#[doc = fusion_ui_doc::page!("timelines.md")]
pub mod timelines {}

/// The manual's chapter on views: layout, lists, enter and exit animations, and themes.
///
#[doc = fusion_ui_doc::page!("views.md")]
pub mod views {}

/// A reference of every view modifier, beside its CSS name.
///
#[doc = fusion_ui_doc::page!("modifiers.md")]
pub mod modifiers {}

/// The manual's chapter on input: the pointer, gestures, dragging, focus and keys.
///
#[doc = fusion_ui_doc::page!("input.md")]
pub mod input {}

/// The manual's chapter on themes, styles and text direction.
///
#[doc = fusion_ui_doc::page!("styling.md")]
pub mod styling {}

/// The manual's chapter on scroll views and virtual lists.
///
#[doc = fusion_ui_doc::page!("scrolling.md")]
pub mod scrolling {}

/// The manual's chapter on overlays and popups.
///
#[doc = fusion_ui_doc::page!("layers.md")]
pub mod layers {}

/// A reference of the built-in controls, with their pictures and their keyboard commands.
///
#[doc = fusion_ui_doc::page!("widgets.md")]
pub mod widgets {}

/// The manual's chapter on lists, tables, trees and grids.
///
#[doc = fusion_ui_doc::page!("collections.md")]
pub mod collections {}

/// The manual's chapter on menus, the menu bar, commands and the command palette.
///
#[doc = fusion_ui_doc::page!("commands.md")]
pub mod commands {}

/// The manual's chapter on text: fonts, rich text, fields, input methods and accessibility.
///
#[doc = fusion_ui_doc::page!("text.md")]
pub mod text {}

/// The manual's chapter on selection across texts, links, Markdown and long texts.
///
#[doc = fusion_ui_doc::page!("documents.md")]
pub mod documents {}

/// The manual's chapter on drawing: canvases, images, SVG, icons and custom widgets.
///
#[doc = fusion_ui_doc::page!("drawing.md")]
pub mod drawing {}

/// The manual's chapter on blur, frosted glass, masks and 3D rotation.
///
#[doc = fusion_ui_doc::page!("effects.md")]
pub mod effects {}

/// The manual's chapter on windows: their options, a frame of your own, and remembering their place.
///
#[doc = fusion_ui_doc::page!("windows.md")]
pub mod windows {}

/// The manual's chapter on Linux, Windows and macOS: what has been run, and what differs.
///
#[doc = fusion_ui_doc::page!("platforms.md")]
pub mod platforms {}

/// The manual's chapter on the desktop: background work, system settings, faults and features.
///
#[doc = fusion_ui_doc::page!("desktop.md")]
pub mod desktop {}

/// The manual's chapter on embedding: your own wgpu code in a view, and Fusion inside a game.
///
#[doc = fusion_ui_doc::page!("embedding.md")]
pub mod embedding {}

/// The manual's chapter on testing: the test harness, screenshots, and Fusion's own tests.
///
#[doc = fusion_ui_doc::page!("testing.md")]
pub mod testing {}

/// The manual's chapter on the inspector, which F12 opens to show views, animations and frame
/// timings.
///
#[doc = fusion_ui_doc::page!("inspector.md")]
pub mod inspector {}

/// A guide to the gallery and the example apps.
///
#[doc = fusion_ui_doc::page!("examples.md")]
pub mod examples {}

/// The manual's list of limits: what is reported as an error, refused or not supported.
///
#[doc = fusion_ui_doc::page!("limits.md")]
pub mod limits {}

/// Benchmarks that compare Fusion with other libraries.
///
#[doc = fusion_ui_doc::page!("performance.md")]
pub mod performance {}

/// A guide to the source code's structure, and to how a frame is made.
///
#[doc = fusion_ui_doc::page!("architecture.md")]
pub mod architecture {}
