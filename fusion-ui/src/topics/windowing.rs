//! Opening, controlling and closing windows.
//!
//! `App`, in `fusion-wgpu`, opens the first window, and [`window`] opens more. [`Window::current`]
//! returns the window whose views are being built. See
//! [Windows](crate::manual::windows) in the manual.
//!
//! ```
//! # use fusion_ui::prelude::*;
//! # fusion_ui::testing::Harness::strict(200.0, 200.0, || {
//! let is_open = Value::new(false);
//! let volume = Value::new(40);
//! column((toggle("Mixer", is_open), window("Mixer", is_open, move || slider("Volume", volume))))
//! # });
//! ```

pub use crate::desktop::{ChildWindow, CloseRequest, SystemMenuItem, Window, WindowEdge, window};
