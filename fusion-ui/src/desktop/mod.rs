//! What an app has of the desktop, as state: its windows, and the user's preferences.

mod listeners;
mod opening;
mod preference;
mod window;

pub(crate) use listeners::Listeners;
pub(crate) use opening::{Opening, Openings};
pub use opening::{WindowOptions, WindowSettings, window};
pub use preference::{Preference, dark_mode, reduced_motion};
pub use window::{CloseRequest, Window};
