//! The built-in controls. They use nothing that an app could not.

mod button;
mod feel;
mod field;
mod number;
mod number_input;
mod number_text;
mod segmented;
mod slider;
mod stops;
mod text_area;
mod text_input;
mod toggle;

pub use button::{Button, button};
pub use feel::Feel;
pub use number::Number;
pub use number_input::{NumberInput, number_input};
pub use segmented::{Segmented, segmented};
pub use slider::{ChangeSource, Slider, SliderHandle, slider};
pub use text_area::{TextArea, text_area};
pub use text_input::{TextInput, text_input};
pub use toggle::{Toggle, toggle};
