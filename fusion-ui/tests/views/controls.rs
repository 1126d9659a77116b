//! The small controls.

use fusion_ui::prelude::*;
use fusion_ui::testing::Harness;

use crate::{keys, reports};

#[test]
fn a_button_is_clicked_by_the_pointer_enter_and_space_unless_disabled() {
    let (clicks, enabled) = (Value::new(0), Value::new(true));
    let mut ui = Harness::new(300.0, 300.0, move || {
        column(button("Go").on_click(move || clicks.update(|n| *n += 1))).enabled(enabled)
    });

    for _ in 0..2 {
        ui.click("Go");
        ["Enter", "Space", "Ctrl+Enter", "x"].into_iter().for_each(|key| ui.key(key));
        enabled.set(false);
    }

    assert_eq!((clicks.get(), ui.bounds("Go").height()), (3, 32.0));
}

#[test]
fn a_toggle_writes_only_when_the_user_turns_it() {
    let on = Value::new(false);
    let mut ui = Harness::new(300.0, 300.0, move || row(toggle("Lamp", on).hide_label()));
    ui.settle();
    assert_eq!((on.revision(), ui.bounds("Lamp").width()), (Some(0), 36.0));

    ui.click("Lamp");
    assert_eq!((on.get(), ui.semantics("Lamp").checked), (true, Some(true)));
    ui.key("Space");
    assert!(!on.get());
}

#[test]
fn a_segmented_control_is_one_stop_whose_arrows_go_round() {
    let size = Value::new('?');
    let mut ui = Harness::new(300.0, 300.0, move || {
        column((
            segmented("Size", size, [('s', "Small"), ('m', "Medium"), ('l', "Large")]),
            button("Next"),
        ))
    });
    assert_eq!(size.get(), '?');

    ui.click("Medium");
    let press = |key| {
        ui.key(key);
        size.get()
    };
    assert_eq!(
        ["ArrowRight", "ArrowDown", "ArrowLeft", "Home", "End"].map(press),
        ['l', 's', 'l', 's', 'l']
    );

    ui.key("Tab");
    assert_eq!(
        (ui.focused().as_deref(), ui.semantics("Large").checked),
        (Some("Next"), Some(true))
    );
}

#[test]
fn a_control_that_appears_disabled_is_at_rest() {
    assert!(Harness::new(300.0, 300.0, || column(button("Go").enabled(false))).is_idle());
}
