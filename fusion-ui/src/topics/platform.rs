//! The system's clipboard, its conventions and the user's preferences.
//!
//! [`dark_mode`] and [`reduced_motion`] are state that follows the desktop's settings. See
//! [The desktop](crate::manual::desktop#system-settings) in the manual.
//!
//! ```
//! # use fusion_ui::prelude::*;
//! # fusion_ui::testing::Harness::strict(200.0, 200.0, || {
//! let is_dark = dark_mode();
//! text(move || if is_dark.get() { "Dark" } else { "Light" })
//! # });
//! ```

pub use crate::clipboard::{Clipboard, clipboard};
pub use crate::conventions::Platform;
pub use crate::preference::{Preference, dark_mode, reduced_motion};
