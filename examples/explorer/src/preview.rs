//! A Markdown file's page.

use std::path::PathBuf;

use fusion_wgpu::prelude::*;
use fusion_wgpu::spawn_blocking;
use fusion_wgpu::ui::controls::{markdown, selection_area};

use crate::entry::{Entry, Kind};
use crate::look::notice;
use crate::text_file::TextFile;
use crate::workspace::Workspace;

pub(crate) fn page(workspace: Workspace, path: PathBuf) -> impl View {
    let folder = Value::new(path.parent().unwrap_or(&path).to_owned());
    let beside = move |address: &str| {
        let path = folder.peek().join(address.split('#').next().unwrap_or(address));
        Entry::at(path.canonicalize().unwrap_or(path))
    };
    let source = Resource::from_fn(move || {
        let mut file = TextFile::new(path.clone(), 1);
        workspace.reloads.track();
        spawn_blocking(move || file.read().map(|whole| whole.text))
    })
    .keep_last();
    let follow_link = move |address: &str| match address.contains(':') {
        true => workspace.copy(address),
        false if address.starts_with('#') => {}
        false => workspace.open(beside(address)),
    };
    let document = markdown(move || source.ready().unwrap_or_default()).images(move |address| {
        Some(beside(address))
            .filter(|it| it.kind == Kind::Photo)
            .map(|it| ImageSource::file(it.path))
    });
    let document = selection_area(document).on_link(follow_link).width(percent(100)).max_width(720);
    let failure =
        move || source.failure_message().map(|cause| format!("This file cannot be shown: {cause}"));
    scroll((show_some(failure, notice), document)).padding(24).align_items(Align::Center).grow(1)
}
