//! The app's own wgpu code inside a view, and Fusion inside another program's window.
//!
//! | To | Use |
//! | --- | --- |
//! | Draw a view with wgpu | [`gpu_view`] |
//! | Run views in an event loop of your own | [`EmbeddedUi`] |
//! | Draw those views over a picture of your own | [`UiRenderer`] |
//! | Connect those views to a winit window | `WinitAdapter`, with the feature `winit-030` |
//!
//! This module needs the feature `wgpu-30`. See
//! [Embedding](../../fusion_ui/manual/embedding/index.html) in the manual.

mod gpu_view;
mod renderer;
mod time;
mod ui;
#[cfg_attr(not(feature = "winit-030"), allow(dead_code, unreachable_pub))]
mod winit_adapter;

pub use fusion_ui::host::{ImeRequest, ImeSession, Input};
pub use gpu_view::gpu_view;
pub(crate) use renderer::is_plain;
pub use renderer::{Renderable, UiRenderer};
pub use ui::EmbeddedUi;
pub use wgpu;
#[cfg(feature = "winit-030")]
pub use winit;
#[cfg(feature = "winit-030")]
pub use winit_adapter::WinitAdapter;
#[cfg(not(feature = "winit-030"))]
pub(crate) use winit_adapter::WinitAdapter;

pub use crate::render::{GpuContext, GpuFrame};
