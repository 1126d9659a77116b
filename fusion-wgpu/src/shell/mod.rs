//! Windows: winit's events go in, and frames come out when something changed.

mod app;
mod canvas;
mod events;
mod pace;
mod runner;

pub use app::App;
