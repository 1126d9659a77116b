//! The virtual grid of tiles.

mod tiles;

use std::hash::Hash;
use std::panic::Location;
use std::rc::Rc;

use self::tiles::Tiles;
use super::list_view::{ContentBuilder, collection_frame, name_as_content};
use super::rows::{ItemReader, RowController, RowData, RowOptions, row_options};
use crate::prelude::*;
use crate::theming::{Part, PartState};

/// Tiles of one size in rows and columns, which can be selected, renamed and dragged.
/// [`grid_view`] creates one.
#[cfg_attr(doc, doc = fusion_ui_doc::picture!("grid-view.png", "A grid with two selected tiles"))]
#[must_use = "a view shows only once it is given to a parent"]
pub struct GridView<T, K> {
    root: AnyView,
    items: Prop<Vec<T>>,
    tile_size: Prop<Size>,
    content: ContentBuilder<T>,
    rows: RowOptions<T, K>,
}

opaque_debug!([T, K] GridView<T, K>);

/// Creates a grid that builds only the tiles near the viewport, and grows to fill its parent.
///
/// The grid has as many columns as fit. Its arguments and its options are those of a
/// [`list_view`](super::list_view), in which each tile counts as a row.
///
/// ```
/// # use fusion_ui::prelude::*;
/// use fusion_ui::controls::grid_view;
///
/// # fusion_ui::testing::Harness::strict(400.0, 200.0, || {
/// let shades = Value::new(Vec::from_iter(0..=255_u8));
/// grid_view("Shades", shades, |shade| *shade, |shade| format!("Grey {shade}"))
///     .tile_size(Size::new(64.0, 64.0))
///     .tile_content(|shade| {
///         let shade = shade.get();
///         block().grow(1).background(Color::rgb8(shade, shade, shade))
///     })
/// # });
/// ```
#[doc(alias("virtual_grid", "LazyVerticalGrid", "IconView", "CollectionView"))]
#[track_caller]
pub fn grid_view<T: Clone + PartialEq + 'static, K: Clone + Hash + Eq + 'static, M>(
    label: impl IntoProp<String, M>,
    items: impl State<Output = Vec<T>>,
    key: impl Fn(&T) -> K + 'static,
    name: impl Fn(&T) -> String + 'static,
) -> GridView<T, K> {
    let name: ItemReader<T, String> = Rc::new(name);
    let side = theme_metric(|metrics| 3.5 * metrics.control_height);
    GridView {
        root: collection_frame(),
        items: items.cached(),
        tile_size: (move || Size::new(side(), side())).into_prop(),
        content: name_as_content(name.clone()),
        rows: RowOptions { name: Some(name), ..RowOptions::new(label.into_prop(), key) },
    }
}

impl<T: Clone + PartialEq + 'static, K: Clone + Hash + Eq + 'static> GridView<T, K> {
    row_options!();

    /// Sets the height of a tile and its least width, with the gap around it. Tiles widen to fill
    /// their line. A side under 8 logical pixels, or one that is not finite, is reported.
    #[track_caller]
    pub fn tile_size<M>(self, size: impl IntoProp<Size, M>) -> Self {
        Self { tile_size: tiles::checked_tile_size(size.into_prop(), Location::caller()), ..self }
    }

    /// Shows the views that `build` makes, in a column, in place of each tile's name.
    pub fn tile_content<C: Children>(self, build: impl Fn(Prop<T>) -> C + 'static) -> Self {
        let content = move |item| {
            column(build(item))
                .grow(1)
                .min_height(0)
                .justify_content(Distribute::Center)
                .styled_as(Part::TILE_CONTENT, PartState::REST)
        };
        Self { content: Box::new(content), ..self }
    }

    fn build_view(self) -> AnyView {
        let Self { root, items, tile_size, content, rows } = self;
        let data = RowData::of_list(items, rows.key.clone(), Some);
        let tiles = Tiles::new(data.count, tile_size);
        let controller = RowController::new(rows, data, tiles);

        let for_keys = controller.clone();
        let built = move || {
            let mut indices = Vec::from_iter(tiles.near_viewport.get());
            // A tile that the user is working with keeps its state and its focus out of sight.
            let in_use = for_keys.rows_in_use().filter_map(|key| for_keys.selection.index_of(&key));
            indices.extend(in_use);
            indices.sort_unstable();
            indices.dedup();
            Vec::from_iter(indices.into_iter().map(|at| ((for_keys.data.key_at)(at), at)))
        };
        let for_tiles = controller.clone();
        let build_tile = move |place: Prop<(K, usize)>| {
            let key = place.get().0;
            let index: Prop<usize> = Computed::new(move || place.with(|place| place.1)).into();
            let semantics = move || Semantics::new(Role::ListItem).index(index.get());
            let tile = for_tiles.build_row(key.clone(), index, Part::TILE, semantics, |built| {
                column(for_tiles.with_rename_area(key, || vec![content(built.item)]))
                    .justify_content(Distribute::Center)
            });
            tile.map(|tile| tiles.place(tile, index))
        };
        let all = column(each(built, |place: &(K, usize)| place.0.clone(), build_tile))
            .view_ref(tiles.content)
            .height(move || tiles.total_height());
        let rows =
            scroll(all).scroller(tiles.scroller).styled_as(Part::LIST_SCROLL, PartState::REST);
        let body =
            controller.build_body(rows.basis(0)).semantics(controller.semantics(Role::ListBox));
        root.delegate_focus(controller.body).build(|| body)
    }
}

impl<T: Clone + PartialEq + 'static, K: Clone + Hash + Eq + 'static> View for GridView<T, K> {
    fn root(&self) -> &AnyView {
        &self.root
    }

    fn any(self) -> AnyView {
        self.root.scope().run(|| self.build_view())
    }
}
