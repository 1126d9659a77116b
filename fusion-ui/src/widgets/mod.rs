//! The built-in controls. They use nothing that an app could not.

mod button;
mod feel;
mod number;
mod segmented;
mod slider;
mod stops;
mod toggle;

pub use button::{Button, button};
pub use feel::Feel;
pub use number::Number;
pub use segmented::{Segmented, segmented};
pub use slider::{ChangeSource, Slider, SliderHandle, slider};
pub use toggle::{Toggle, toggle};
