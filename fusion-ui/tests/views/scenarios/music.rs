//! What a music player runs into.

use fusion_ui::controls::grid_view;
use fusion_ui::prelude::*;
use fusion_ui::testing::Harness;

#[test]
fn a_tile_that_is_built_again_leaves_an_open_cover_where_it_is_and_gets_it_back() {
    let (is_open, albums) = (Value::new(false), Value::new(Vec::from_iter(0..100)));
    let cover = |name: String, album: u32| {
        block().name(name).background(Color::BLACK).shared(album, Mover::linear(1.0))
    };
    let mut ui = Harness::strict(560.0, 700.0, || {
        let grid = grid_view("Albums", albums, |album| *album, u32::to_string)
            .tile_size(Size::new(100.0, 100.0))
            .tile_content(move |album| cover(format!("tile {}", album.get()), album.get()).grow(1));
        stack((grid, show(is_open, move || cover("page".into(), 27).size(200)))).min_height(0)
    });
    is_open.set(true);
    ui.settle();

    albums.set(Vec::new());
    ui.settle();
    albums.set(Vec::from_iter(0..100));
    ui.settle();
    assert_eq!((ui.opacity("tile 27"), ui.opacity("page")), (0.0, 1.0));

    is_open.set(false);
    assert_eq!(ui.bounds("tile 27").size(), Size::new(200.0, 200.0));
}

#[test]
fn a_seek_thumb_that_is_held_still_keeps_its_place_while_playback_goes_on() {
    let position = Value::new(50);
    let mut ui = Harness::strict(400.0, 60.0, || {
        column(slider("Seek", position).hide_label().commit_on_release())
    });
    let thumb = ui.bounds("Seek").center();

    ui.pointer_down(thumb);
    position.set(60);
    assert_eq!(
        (ui.text("Seek").as_str(), ui.semantics("Seek").reading.unwrap().value),
        ("50", 50.0)
    );
    ui.pointer_up();

    assert_eq!(position.get(), 50);
}
