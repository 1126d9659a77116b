//! The probe app in real windows.

mod faults;
mod portal;
mod probe;
mod threads;
mod windows;
