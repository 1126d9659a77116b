//! Windows: winit's events go in, and frames come out when something changed.

mod app;
mod assistive;
mod attributes;
mod canvas;
mod clipboard;
#[cfg(feature = "dialogs")]
mod dialogs;
mod events;
mod native;
mod pace;
mod preferences;
mod requests;
mod runner;

pub use app::App;
#[cfg(feature = "dialogs")]
pub use dialogs::FileDialog;
