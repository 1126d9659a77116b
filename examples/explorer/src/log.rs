//! A text file's page, which searches a long log and follows its end.

use std::path::PathBuf;
use std::sync::Arc;

use fusion_wgpu::prelude::*;
use fusion_wgpu::spawn_blocking;
use fusion_wgpu::ui::controls::selection_area;
use fusion_wgpu::ui::scrolling::RowAlign;
use regex::{Regex, RegexBuilder};

use crate::look::{counted, muted, notice, page_of};
use crate::text_file::TextFile;
use crate::workspace::Workspace;

const MAX_MEGABYTES: u64 = 250;
/// The most bytes of one line that show.
const MAX_LINE_BYTES: usize = 4_000;
const POLL_SECONDS: f64 = 0.5;

/// A file's lines. The last is the one that is still being written, and may be empty.
type Lines = Vec<Arc<str>>;

/// Keeps `lines` equal to the file: once, or for as long as the task lives if it `follows`.
async fn read_lines(
    path: PathBuf,
    follows: bool,
    lines: Value<Lines>,
    failure: Value<Option<String>>,
) {
    let mut file = TextFile::new(path, MAX_MEGABYTES);
    loop {
        let unfinished = lines.with(|lines| lines.last().cloned()).unwrap_or_default();
        let outcome;
        (file, outcome) = spawn_blocking(move || {
            let outcome = file.read().map(|added| {
                let text =
                    if added.replaces { added.text } else { unfinished.to_string() + &added.text };
                (added.replaces, Lines::from_iter(text.split('\n').map(Arc::from)))
            });
            (file, outcome)
        })
        .await;
        failure.set(outcome.as_ref().err().map(ToString::to_string));
        match outcome {
            Ok((true, all)) => lines.set(all),
            Ok((false, end)) if lines.with(|lines| !lines.ends_with(&end) || end.len() > 1) => {
                lines.update(|lines| drop(lines.splice(lines.len() - 1.., end)));
            }
            _ => {}
        }
        if !follows {
            return;
        }
        sleep(POLL_SECONDS).await;
    }
}

fn pattern_for(query: &str) -> Option<Regex> {
    let pattern = RegexBuilder::new(&regex::escape(query)).case_insensitive(true).build();
    pattern.ok().filter(|_| !query.is_empty())
}

fn shown_part(line: &str) -> String {
    match line.trim_end_matches('\r') {
        line if line.len() <= MAX_LINE_BYTES => line.to_owned(),
        line => format!("{}…", &line[..line.floor_char_boundary(MAX_LINE_BYTES)]),
    }
}

fn highlighted(line: &str, pattern: Option<&Regex>, color: Color) -> Vec<Span> {
    let mut spans = Vec::new();
    let mut end = 0;
    for found in pattern.into_iter().flat_map(|pattern| pattern.find_iter(line)) {
        spans.extend([span(&line[end..found.start()]), span(found.as_str()).background(color)]);
        end = found.end();
    }
    spans.push(span(&line[end..]));
    spans
}

pub(crate) fn page(workspace: Workspace, path: PathBuf) -> impl View {
    let (lines, failure, follows) = (Value::new(Lines::new()), Value::new(None), Value::new(false));
    Observer::new(move || {
        workspace.reloads.track();
        spawn(read_lines(path.clone(), follows.get(), lines, failure));
    });
    let count = Computed::new(move || {
        lines.with(|all| all.len() - usize::from(all.last().is_some_and(|it| it.is_empty())))
    });
    let line = move |index: usize| {
        lines.with(|all| all.get(index).map_or(String::new(), |it| shown_part(it)))
    };

    let query = Value::new(String::new());
    let pattern = Value::new(None);
    Observer::on_change(query, move |query| pattern.update(|it| *it = pattern_for(&query)));
    let search = Resource::infallible(move || {
        let work = pattern.get().map(|pattern| (pattern, lines.get()));
        spawn_blocking(move || {
            let Some((pattern, lines)) = work else { return Vec::new() };
            Vec::from_iter((0..lines.len()).filter(|&index| pattern.is_match(&lines[index])))
        })
    })
    .keep_last();
    let matches = Computed::new(move || search.ready().unwrap_or_default());
    let (current, scroller) = (Value::new(None::<usize>), Scroller::new());
    Observer::new(move || {
        if follows.get() {
            scroller.jump_to(Vec2::new(0.0, f64::INFINITY))
        }
    });
    let step = move |is_forwards: bool| {
        let next = matches.with(|all| match (current.get(), is_forwards) {
            (at, true) => all.iter().find(|&&line| Some(line) > at).or(all.first()).copied(),
            (at, false) => all.iter().rfind(|&&line| Some(line) < at).or(all.last()).copied(),
        });
        current.set(next);
        next.into_iter().for_each(|line| scroller.reveal_row_at(line, RowAlign::Center));
    };
    let is_current_a_match = move || matches.with(|all| all.binary_search(&current.get()?).ok());
    Observer::on_change(matches, move |_| {
        if is_current_a_match().is_none() {
            step(true)
        }
    });

    let colors = palette();
    let numbered = move |index: usize| {
        let width = move || 8.0 * f64::from(count.get().max(1).ilog10() + 1) + 24.0;
        let number =
            muted((index + 1).to_string()).width(width).padding_x(12).text_align(TextAlign::End);
        let spans = move || {
            pattern.with(|it| highlighted(&line(index), it.as_ref(), colors().accent.fade(0.35)))
        };
        row((number.unselectable(), rich_text(spans).padding_end(12))).background(move || {
            colors().accent.fade(if current.get() == Some(index) { 0.12 } else { 0.0 })
        })
    };
    let list = virtual_list(count, numbered)
        .row_text(line)
        .both_ways()
        .scroller(scroller)
        .stick_to_end(follows);
    let list = list.name("lines").font(Font::MONOSPACE).font_size(12).no_wrap(true).padding_y(6);

    let field = ViewRef::new();
    let arrow = move |label, symbol, is_forwards| {
        let arrow = button(label).icon(icon(symbol)).hide_label().quiet().tooltip(label);
        arrow.enabled(move || !matches.with(Vec::is_empty)).on_click(move || step(is_forwards))
    };
    let tally = move || match (is_current_a_match(), matches.with(Vec::len)) {
        _ if query.with(String::is_empty) => String::new(),
        (Some(at), all) => format!("{} of {all}", at + 1),
        (None, _) => if search.is_loading() { "Searching" } else { "No match" }.to_owned(),
    };
    let tools = (
        text_input("Search", query)
            .placeholder("Search")
            .hide_label()
            .on_submit(move || step(true))
            .width(220)
            .view_ref(field),
        arrow("Previous match", Icon::ChevronUp, false),
        arrow("Next match", Icon::ChevronDown, true),
        muted(tally).name("matches").grow(1).basis(0),
        toggle("Follow", follows).margin_end(4),
    );
    // The lines that were read stay in sight when the file goes.
    let status = move || match failure.get().filter(|_| count.get() > 0) {
        Some(cause) => format!("This file can no longer be read: {cause}"),
        None => counted(count.get(), "line"),
    };
    let problem = move || {
        Some(format!("This file cannot be shown: {}", failure.get()?)).filter(|_| count.get() == 0)
    };
    let content = (
        selection_area(list).grow(1).basis(0).min_height(0),
        show_some(problem, |words| notice(words).absolute(true).inset(0)),
    );
    page_of(tools, content, status)
        .shortcut("Mod+F", move || field.focus())
        .shortcut("F3", move || step(true))
        .shortcut("Shift+F3", move || step(false))
}
