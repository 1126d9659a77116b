//! The selection area.

use super::menu::ContextMenu;
use crate::events::shortcut_label;
use crate::prelude::*;
use crate::typography::TextSelector;

/// Makes a column in which the user can select across all the texts, and copy them.
///
/// The texts of controls, and of views that are [`unselectable`](EventModifiers::unselectable), are
/// left out. A virtual list inside needs [`row_text`](Scroll::row_text). [`TextSelector`] gives the
/// program the selection.
#[cfg_attr(doc, doc = fusion_ui_doc::picture!("selection-area.png", "A selection across three texts"))]
///
/// ```
/// # use fusion_ui::prelude::*;
/// use fusion_ui::controls::selection_area;
///
/// # fusion_ui::testing::Harness::strict(200.0, 100.0, || {
/// selection_area((text("Order 4411").font_size(20), text("Sent on Monday")))
/// # });
/// ```
#[doc(alias("SelectionArea", "SelectableRegion", "textSelection"))]
#[track_caller]
pub fn selection_area(children: impl Children) -> AnyView {
    let selector = TextSelector::new();
    let item = |label, chord| menu_item(label).hint(shortcut_label(chord).unwrap_or_default());
    let items = [
        item("Copy", "Mod+C")
            .enabled(move || selector.has_selection())
            .on_click(move || _ = selector.copy()),
        item("Select all", "Mod+A").on_click(move || selector.select_all()),
    ];
    // The `context_menu` modifier would take the place of the menus of the fields inside.
    let this = ViewRef::new();
    ContextMenu::new("Text".into_prop(), items, this)
        .add_openers(selector.area(children).view_ref(this))
}
