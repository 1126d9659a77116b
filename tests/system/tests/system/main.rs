//! The probe app in real windows.

mod faults;
mod own_frame;
mod placement;
mod portal;
mod probe;
mod threads;
mod wayland;
mod windows;
mod wine;

#[test]
fn the_derive_macro_and_the_embedded_font_need_no_dependency_but_fusion_wgpu() {
    let printed =
        system_tests::output_of(&mut std::process::Command::new(env!("CARGO_BIN_EXE_outside")));
    assert!(printed.starts_with(b"drew "));
}
