//! Windows: winit's events go in, and frames come out when something changed.

mod app;
mod assistive;
mod attributes;
mod clipboard;
#[cfg(feature = "dialogs")]
mod dialogs;
mod events;
#[cfg(feature = "__faults")]
pub mod faults;
mod native;
mod pace;
mod preferences;
mod presenter;
mod requests;
mod runner;

pub use app::App;
#[cfg(feature = "dialogs")]
pub use dialogs::FileDialog;
