//! Counts the words of a file that is opened or dropped, and again whenever it is saved.

mod watch;

use std::io;
use std::path::PathBuf;

use fusion_wgpu::FileDialog;
use fusion_wgpu::prelude::*;

/// The whole app.
pub fn word_count(zoom: Value<f64>) -> impl Children {
    let (main, file, settings_open) = (Window::current(), Value::new(None), Value::new(false));
    let saved = watch::last_saved(file);
    let words = Resource::new(
        move || (file.get(), saved.get()),
        |(file, _)| spawn_blocking(|| count(file)),
    );
    let open = move || {
        spawn(async move {
            if let Some(chosen) = FileDialog::new().filter("Text", ["txt", "md"]).open().await {
                file.set(Some(chosen));
            }
        });
    };
    let name = move || Some(file.get()?.file_name()?.to_string_lossy().into_owned());

    main.set_title(move || name().unwrap_or("Word count".into()));
    main.on_file_drop(move |paths| file.set(paths.first().cloned()));
    app_shortcut("Mod+Q", move || main.close());
    app_shortcut("Mod+,", move || settings_open.set(true));

    let actions = row((
        button("Settings").on_click(move || settings_open.set(true)),
        button("Open…").primary().on_click(open).shortcut("Mod+O", open),
    ));
    let caption = move || {
        words.failure_message().unwrap_or(
            name().map_or("Drop a text file here".into(), |name| format!("words in {name}")),
        )
    };
    (
        column((well(words, caption), actions.gap(8).justify_content(Distribute::End)))
            .gap(16)
            .padding(16),
        window("Settings", settings_open, move || settings(zoom)).size(320, 220),
    )
}

fn count(file: Option<PathBuf>) -> io::Result<usize> {
    let bytes = file.map(std::fs::read).transpose()?.unwrap_or_default();
    Ok(String::from_utf8_lossy(&bytes).split_whitespace().count())
}

fn well(words: Resource<usize, io::Error>, caption: impl State<Output = String>) -> impl View {
    // The last count stays while the next is made, and rolls on from there.
    let shown = Animator::new(0, Mover::smooth(0.5));
    Observer::new(move || {
        if !words.is_loading() {
            shown.set_goal(words.ready().unwrap_or(0));
        }
    });
    let window = Window::current();
    column((
        text(move || shown.get().to_string()).name("words").font_size(48).tabular_figures(true),
        text(caption).name("caption").color(theme_color(|colors| colors.muted)),
    ))
    .center()
    .grow(1)
    .radius(12)
    .background(theme_color(|colors| colors.panel))
    .border(
        2,
        theme_color(
            move |colors| if window.is_under_files() { colors.accent } else { colors.line },
        ),
    )
    .transition(theme_mover(|movers| &movers.color))
}

fn settings(zoom: Value<f64>) -> impl View {
    column((
        toggle("Dark", dark_mode()),
        toggle("Reduce motion", reduced_motion()),
        slider("Zoom", zoom).range(0.75..=2.0).step(0.25).commit_on_release(),
    ))
    .gap(12)
    .padding(16)
}
