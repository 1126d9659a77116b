//! What the renderer draws, on whatever driver the machine has.

mod controls;
mod panel;
mod snapshot;
