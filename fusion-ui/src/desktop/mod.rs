//! What an app has of the desktop, as state: its windows, and the user's preferences.

mod listeners;
mod opening;
mod preference;
mod window;

pub(crate) use listeners::Listeners;
pub use opening::{ChildWindow, WindowSettings, window};
pub(crate) use opening::{Opening, Openings};
pub use preference::{Preference, dark_mode, reduced_motion};
pub use window::{CloseRequest, Window};
