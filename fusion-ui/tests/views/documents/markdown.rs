//! Markdown.

use fusion_ui::controls::{markdown, selection_area};
use fusion_ui::prelude::*;
use fusion_ui::testing::Harness;

use super::{copied, end_of, start_of};
use crate::Log;

fn document(source: &str) -> (Harness, Value<String>) {
    let source = Value::new(source.to_owned());
    (
        Harness::strict(400.0, 600.0, move || {
            selection_area(markdown(source)).autofocus().on_link(|_| {})
        }),
        source,
    )
}

fn whole_text(ui: &mut Harness) -> String {
    ui.key("Mod+A");
    copied(ui)
}

/// One view shows each example in turn, so this also holds every update to the text of a fresh start.
#[test]
fn the_specifications_examples_give_their_text() {
    let examples: Vec<(u32, String, String)> =
        serde_json::from_str(include_str!("../../data/commonmark.json")).unwrap();
    let words = |text: &str| Vec::from_iter(text.split_ascii_whitespace().map(String::from));
    let (mut ui, source) = document("");
    for (number, markdown, expected) in examples {
        source.set(markdown);
        assert_eq!(words(&whole_text(&mut ui)), words(&expected), "example {number}");
    }
}

#[test]
fn html_stays_text_however_the_file_was_saved() {
    let source = "# A\n\n<script>x</script>\n\nb <i>c</i>\n\n```\nd\n\ne\n```\n";
    for saved in [source.to_owned(), format!("\u{feff}{}", source.replace('\n', "\r\n"))] {
        assert_eq!(
            whole_text(&mut document(&saved).0),
            "A\n<script>x</script>\nb <i>c</i>\nd\n\ne"
        );
    }
}

#[test]
fn a_table_is_copied_with_tabs_and_an_empty_cell_keeps_its_place() {
    let (mut ui, _) = document("| a | b | c |\n|---|:-:|--:|\n| 1 |   | 333 |");
    assert_eq!(whole_text(&mut ui), "a\tb\tc\n1\t\t333");
    assert_eq!(ui.bounds("c").x1, ui.bounds("333").x1);
}

#[test]
fn a_wide_table_wraps_its_cells_before_it_scrolls() {
    let (mut ui, _) =
        document(&format!("| a | b |\n|---|---|\n| {} | last |", "some words ".repeat(30)));
    assert!(ui.bounds("last").x1 <= 400.0);
}

#[test]
fn appending_updates_only_the_last_block_and_keeps_the_selection() {
    let work_after = |blocks: usize| {
        let (mut ui, source) = document(&format!(
            "first\n\n{}- one\n- two",
            "## Title\n\nSome *words*.\n\n".repeat(blocks)
        ));
        let (start, end) = (start_of(&mut ui, "first"), end_of(&mut ui, "first"));
        ui.drag(start, end, 0.2);
        ui.advance(0.0);
        let before = ui.stats().nodes;
        source.update(|source| *source += " more");
        let stats = ui.stats();
        assert_eq!(copied(&mut ui), "first");
        (stats.shaped, stats.painted, stats.nodes - before)
    };
    assert_eq!([3, 30].map(work_after), [(1, 1, 0); 2]);
}

#[test]
fn links_and_images_do_only_what_the_app_says() {
    let source =
        "[site](https://a.example) <ada@b.example> [![logo](ok.png)](home) ![secret](/etc/passwd)";
    assert_eq!(whole_text(&mut document(source).0), "site ada@b.example logo secret");

    let log = Log::new();
    let record = log.sink();
    let mut ui = Harness::strict(400.0, 200.0, move || {
        markdown(source)
            .images(|url| (url == "ok.png").then(|| ImageSource::rgba(8, 8, [255; 256])))
            .on_link(move |target| record(target.to_owned()))
    });
    ["site", "ada@b.example", "logo"].into_iter().for_each(|link| ui.click(link));
    assert_eq!(log.take(), ["https://a.example", "mailto:ada@b.example", "home"]);
    assert_eq!((ui.bounds("logo").size(), ui.exists("secret")), (Size::new(8.0, 8.0), true));
}

#[test]
fn a_task_keeps_its_box_when_it_holds_a_list_and_numbers_start_where_they_say() {
    let (mut ui, _) = document("- [x] outer\n  - inner\n\n9. nine\n1. ten");
    assert_eq!(ui.bounds("Done").y0, ui.bounds("outer").y0);
    assert!(ui.exists("10.") && ui.bounds("nine").x0 == ui.bounds("ten").x0);
}

#[test]
fn nesting_without_end_loses_no_text() {
    for marker in ["> ", "- "] {
        assert_eq!(
            whole_text(&mut document(&(marker.repeat(5_000) + "deep\n\nafter")).0),
            "deep\nafter"
        );
    }
}

#[test]
fn a_selection_outlasts_a_line_that_is_a_heading_for_a_moment() {
    let (mut ui, source) = document("- alpha\n");
    let word = start_of(&mut ui, "alpha");
    for _ in 0..2 {
        ui.pointer_down(word);
        ui.pointer_up();
    }
    for streamed in ["  -", " beta"] {
        source.update(|source| *source += streamed);
        assert_eq!(copied(&mut ui), "alpha");
    }
}

#[test]
fn an_image_among_words_has_its_own_line_and_one_in_a_cell_keeps_the_column() {
    let long = "x".repeat(80);
    let source = format!("first ![a](a) {long}\n\n![b](b) ![c](c)\n\n| 1 | ![d](d) | 3 |\n|-|-|-|");
    let mut ui = Harness::strict(300.0, 400.0, move || {
        selection_area(markdown(source).images(|_| Some(ImageSource::rgba(8, 8, [255; 256]))))
            .autofocus()
    });
    assert_eq!(whole_text(&mut ui), format!("first\n{long}\n1\t\t3"));
    assert!(ui.bounds(&long).x1 <= 300.0 && ui.bounds("b").y0 == ui.bounds("c").y0);
}
