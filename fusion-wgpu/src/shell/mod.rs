//! Native windows: passes winit's events to the UI, and draws a frame when something has changed.

mod app;
mod assistive;
mod attributes;
#[cfg(feature = "dialogs")]
mod dialogs;
#[cfg(feature = "__faults")]
pub mod faults;
mod geometry;
mod native;
mod placement;
mod preferences;
mod presenter;
mod redraw;
mod requests;
mod runner;
mod schedule;
#[cfg(test)]
mod simulated_display;
mod swapchain;
#[cfg(any(target_os = "macos", all(test, target_os = "linux", feature = "__menu-tests")))]
#[cfg_attr(target_os = "linux", allow(dead_code))]
mod system_menu;
mod wake;
mod watchdog;

pub use app::App;
#[cfg(feature = "dialogs")]
pub use dialogs::FileDialog;
