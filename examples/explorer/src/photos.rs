//! A grid of thumbnails, of which one flies open into a viewer.

use std::path::PathBuf;

use fusion_wgpu::prelude::*;
use fusion_wgpu::ui::controls::{Selection, grid_view};

use crate::entry::Entry;
use crate::look::notice;

pub(crate) fn grid(photos: Computed<Vec<Entry>>, selection: Selection<PathBuf>) -> impl View {
    let opened = Value::new(None);
    // A step to the next photo swaps the pictures in place.
    let is_stepping = Value::new(false);
    let flight = move || if is_stepping.get() { Mover::instant() } else { Mover::bouncy(0.4, 0.1) };
    let tile = move |photo: Prop<Entry>| {
        let Entry { path, name, .. } = photo.get();
        let thumbnail =
            image(path.clone()).fit(Fit::Cover).grow(1).basis(0).min_height(0).radius(4);
        (thumbnail.shared(path, flight), text(name).max_lines(1).text_align(TextAlign::Center))
    };
    let tiles = grid_view("Photos", photos, |photo| photo.path.clone(), |photo| photo.name.clone())
        .tile_size(Size::new(132.0, 132.0))
        .tile_content(tile)
        .selection(selection)
        .on_activate(move |photo| opened.set(Some(photo)));
    let step = move |by: isize| {
        let index =
            opened.get().and_then(|photo| selection.index_of(&photo.path)?.checked_add_signed(by));
        if let Some((index, photo)) =
            index.and_then(|at| Some((at, photos.with(|all| all.get(at).cloned())?)))
        {
            selection.move_to(index, KeyModifiers::default());
            selection.reveal(photo.path.clone());
            is_stepping.set(true);
            opened.set(Some(photo));
        }
    };
    let viewer = move |photo: Prop<Entry>| {
        let close = move || {
            is_stepping.set(false);
            opened.set(None);
        };
        let picture = move |photo: Entry| whole_photo(&photo).shared(photo.path, flight);
        let faded = Pose::new().opacity(0.0);
        let backdrop =
            block().background(Color::BLACK.fade(0.92)).enter(faded, flight).exit(faded, flight);
        let caption =
            text(move || photo.get().name).name("caption").color(Color::WHITE).max_lines(1);
        overlay((switch(photo, picture), caption.enter(faded, flight).exit(faded, flight)))
            .backdrop(backdrop)
            .take_focus()
            .on_dismiss(close)
            .semantics(Semantics::new(Role::Dialog).label("Viewer").modal(true))
            .shortcut("Left", move || step(-1))
            .shortcut("Right", move || step(1))
            .gap(12)
            .padding(32)
    };
    column((tiles, show_some(opened, viewer))).grow(1).min_height(0)
}

/// Shows a photo as large as fits, in a box of its own shape, so that no empty margin flies with it.
fn whole_photo(photo: &Entry) -> AnyView {
    let window = Window::current();
    let picture = image(photo.path.clone()).fit(Fit::Cover);
    let state = picture.load_state();
    let size = move || {
        let own = if let Load::Ready(size) = state.get() { size } else { Size::new(4.0, 3.0) };
        let room = (window.size() - Size::new(64.0, 96.0)).max(Size::ZERO);
        own * (room.width / own.width).min(room.height / own.height)
    };
    let picture = picture.width(move || size().width).height(move || size().height);
    picture.label(photo.name.clone()).name("photo").radius(8).any()
}

/// Shows one photo in a tab of its own.
pub(crate) fn page(photo: Entry) -> impl View {
    let picture = image(photo.path).fit(Fit::ScaleDown).label(photo.name);
    let state = picture.load_state();
    let failure =
        move || if let Load::Failed(cause) = state.get() { Some(cause.to_string()) } else { None };
    let picture = picture.grow(1).basis(0).min_height(0).visible(move || failure().is_none());
    column((picture, show_some(failure, notice))).grow(1).min_height(0).padding(16)
}
