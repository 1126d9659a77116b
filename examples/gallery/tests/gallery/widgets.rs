//! The Controls, Overlays and Layout pages.

use fusion_wgpu::testing::Harness;
use gallery::Page;

use crate::open;

fn click_all(ui: &mut Harness, labels: &[&str]) {
    for label in labels {
        ui.click(label);
        (0..4).for_each(|_| ui.advance(0.25));
    }
}

#[test]
fn the_controls_work_until_they_are_disabled() {
    let mut ui = open(Page::Controls);

    click_all(
        &mut ui,
        &[
            "Save",
            "Redo",
            "Alerts",
            "Weekly",
            "Home city",
            "Kyoto",
            "Fahrenheit",
            "Level",
            "Star 3",
        ],
    );
    assert!(ui.exists("Last clicked: Redo") && ui.exists("1 selected"));
    assert_eq!(
        (ui.semantics("Push").checked, ui.text("Home city"), ui.text("Filled")),
        (Some(true), "Kyoto".into(), "50 %".into())
    );

    click_all(&mut ui, &["Busy", "Mixer", "Bass", "Class", "Enable the controls", "Cancel"]);
    assert!(ui.exists("Last clicked: Redo"));
    ui.settle();
}

#[test]
fn every_overlay_opens_and_does_its_job() {
    let mut ui = open(Page::Overlays);

    click_all(&mut ui, &["File", "Export", "Video", "60 frames", "Discard…", "Keep it"]);
    assert!(ui.exists("You chose 60 frames") && ui.exists("The draft was kept"));
    ui.settle();

    click_all(&mut ui, &["Send", "Corners", "Radius"]);
    assert!(ui.exists("Message 1 was sent") && ui.text("Radius") == "16");

    let swatch = ui.bounds("Swatch").center();
    ui.secondary_click(swatch);
    click_all(&mut ui, &["Ember"]);
    ui.secondary_click(swatch);
    assert_eq!(ui.semantics("Ember").checked, Some(true));
}

#[test]
fn the_boxes_glide_to_each_new_arrangement() {
    let mut ui = open(Page::Layout);
    let first = ui.bounds("1");

    click_all(&mut ui, &["Justify content"]);
    ui.click("End");
    assert_eq!(ui.bounds("1"), first);
    ui.settle();
    assert!(ui.bounds("1").x0 > first.x0);

    click_all(&mut ui, &["Column", "Wrap", "Gap", "Columns", "Flexbox", "Grid"]);
    assert!(!ui.exists("Wrap"));
    ui.settle();
}
