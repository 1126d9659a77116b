//! What `Offscreen` says when it cannot draw.

use std::process::Command;

use fusion_wgpu::prelude::*;
use fusion_wgpu::{Error, Offscreen};

use crate::probe::*;

/// Fusion is built without this backend, so asking for it finds no adapter on any system.
const ABSENT: &str = "webgpu";

#[test]
fn no_adapter_is_an_error_that_says_what_to_install() {
    if std::env::var("WGPU_BACKEND").as_deref() == Ok(ABSENT) {
        let Err(error @ Error::NoAdapter(_)) = Offscreen::new() else { panic!("another outcome") };
        return println!("{error}");
    }
    let output = Command::new(std::env::current_exe().unwrap())
        .args(["devices::no_adapter", "--nocapture"])
        .env("WGPU_BACKEND", ABSENT)
        .output()
        .unwrap();
    let said = String::from_utf8_lossy(&output.stdout);
    assert!(output.status.success() && said.contains("mesa-vulkan-drivers"), "{output:?}");
}

#[test]
fn a_picture_past_the_gpus_limit_is_refused_and_the_next_one_works() {
    let (mut gpu, mut ui) = (Offscreen::new().unwrap(), on_white(1e6, 10.0, block));
    assert!(matches!(gpu.render(&mut ui), Err(Error::TooLarge { width: 1_000_000, .. })));
    ui.resize(10.0, 10.0);
    assert_eq!(gpu.render(&mut ui).unwrap().pixel(5, 5), WHITE);
}
