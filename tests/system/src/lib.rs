//! Private desktops for tests, and programs run on them.

mod desktop;
mod process;
mod wine;

pub use desktop::Desktop;
pub use process::{Running, output_of, wait_until};
pub use wine::Wine;
