//! Markdown that streams in, a log of a million lines, a code editor, and pictures.

mod code_editor;
mod pictures;

use fusion_wgpu::prelude::*;
use fusion_wgpu::ui::controls::{markdown, selection_area};

use crate::parts::{by_width, heading, muted, panel, well};

pub(super) const SOURCES: &[&str] =
    &[include_str!("mod.rs"), include_str!("code_editor.rs"), include_str!("pictures.rs")];

const ANSWER: &str = include_str!("answer.md");
const LOG_LINES: usize = 1_000_000;

pub(super) fn page() -> AnyView {
    let editor =
        panel((heading("An editor of our own"), well(code_editor::code_editor()).grow(1).basis(0)));
    let columns = by_width(3_u32, 2);
    grid((
        answer().row_span(by_width(2_u32, 1)).column_span(by_width(1_u32, 2)),
        log().column_span(2),
        editor,
        pictures::panel_of_pictures(),
    ))
    .columns(move || vec![Track::StrictFraction(1.0); columns() as usize])
    .rows(move || vec![Track::StrictFraction(1.0); 5 - columns() as usize])
    .gap(16)
}

fn titled(title: &'static str, control: impl View) -> AnyView {
    row((heading(title), control))
        .justify_content(Distribute::Between)
        .align_items(Align::Center)
        .gap(16)
}

fn answer() -> AnyView {
    let toasts = Toasts::new();
    // code: Markdown
    let length = Animator::new(ANSWER.len() as f64, Mover::linear(4.0));
    let source = move || ANSWER[..ANSWER.floor_char_boundary(length.get() as usize)].to_owned();
    let document = selection_area(markdown(source))
        .on_link(move |target| toasts.show(format!("The link to {target}")));
    // end
    let again = button("Write it again").quiet().on_click(move || {
        length.set_position(0.0);
        length.set_goal(ANSWER.len() as f64);
    });
    panel((
        titled("Markdown", again),
        scroll(document).label("Answer").stick_to_end(move || length.is_moving()).grow(1).basis(0),
    ))
}

fn log_line(index: usize) -> String {
    const NEWS: [&str; 6] = [
        "the spring came to rest",
        "a fling crossed the list at 2,400 px/s",
        "der Rahmen wurde größer",
        "the goal moved while the spring was in flight",
        "кадр нарисован за 3 мс",
        "the window went to sleep",
    ];
    let seconds = index / 7;
    format!(
        "{:02}:{:02}:{:02}  {}",
        seconds / 3_600 % 24,
        seconds / 60 % 60,
        seconds % 60,
        NEWS[index * index / 3 % NEWS.len()]
    )
}

fn log() -> AnyView {
    let query = Value::new("spring".to_owned());
    let hit = theme_color(|colors| colors.accent.fade(0.25));
    // code: The log
    let marked = move |line: &str| match line.split_once(&query.get()) {
        Some((before, after)) => {
            vec![span(before), span(query.get()).background(hit()), span(after)]
        }
        None => vec![span(line)],
    };
    let lines = virtual_list(LOG_LINES, move |index| {
        let number =
            muted((index + 1).to_string()).unselectable().width(64).text_align(TextAlign::End);
        row((number.shrink(0), rich_text(move || marked(&log_line(index))).no_wrap(true))).gap(16)
    });
    let log = selection_area(lines.row_text(log_line).label("Log"));
    // end
    let search = text_input("Highlight", query).hide_label().placeholder("Highlight");
    let log = well(log.grow(1)).font(Font::MONOSPACE).font_size(13).line_height(20);
    panel((titled("A million lines", search), log.grow(1).basis(0)))
}
