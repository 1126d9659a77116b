//! Windows: winit's events go in, and frames come out when something changed.

mod app;
mod assistive;
mod canvas;
mod clipboard;
mod events;
mod pace;
mod requests;
mod runner;

pub use app::App;
