//! A selection that runs across the texts of an area.
//!
//! The area finds its texts in the view tree, as an `outline`, so they need no preparation. Each end
//! of the selection is a `point`, which the `pointer` moves, and `copy` joins what lies between them.

mod copy;
mod outline;
mod point;
mod pointer;

use std::ops::Range;

use fusion_animate::{Clock, Color, Timer};
use fusion_core::{Computed, Observer, Report, ReportKind, Value, batch, provide, report, untrack};

pub(crate) use self::outline::IsSelectionArea;
use self::outline::{Order, Outline, text_of};
use self::point::TextPoint;
use self::pointer::{SelectionDrag, nearest_text, scroll_towards_pointer};
use super::containers::column;
use super::text::TextWidget;
use crate::clipboard::{Clipboard, clipboard};
use crate::editor::{EditCommand, command_for_key};
use crate::event::{Claim, Cursor, HighlightSelection, KeyEvent, PointerPhase};
use crate::modifiers::*;
use crate::theme::theme_color;
use crate::tree::{DirtyFlags, EditorLink, NodeKind, Tree, ViewHandle, ViewId};
use crate::view::{AnyView, Children, ViewRef};

/// The selected text of one area, which the program can read, copy and change.
///
/// [`selection_area`](crate::controls::selection_area) is an [`area`](Self::area) with the usual
/// context menu. Use a selector of your own for another menu, or to act on what is selected.
///
/// ```
/// # use fusion_ui::prelude::*;
/// use fusion_ui::typography::TextSelector;
///
/// let mut selector = None;
/// let mut ui = fusion_ui::testing::Harness::strict(200.0, 100.0, || {
///     selector.insert(TextSelector::new()).area((text("Dear Ada,"), text("thank you.")))
/// });
///
/// ui.double_click("thank you.");
/// ui.key("Mod+A");
/// assert_eq!(selector.unwrap().text(), "Dear Ada,\nthank you.");
/// ```
#[derive(Clone, Copy)]
pub struct TextSelector {
    area: ViewRef,
    /// The anchor, and the end that moves.
    ends: Value<Option<[TextPoint; 2]>>,
    has_selection: Value<bool>,
    highlighted: Value<Vec<ViewId>>,
    color: Computed<Color>,
    drag: Value<Option<SelectionDrag>>,
    autoscroll: Timer,
    clipboard: Clipboard,
}

opaque_debug!(TextSelector);

impl TextSelector {
    /// Creates a selector, which the current scope owns.
    ///
    /// # Panics
    /// Outside the scope of an app or a harness.
    #[track_caller]
    #[expect(clippy::new_without_default, reason = "it needs a window, which `Default` would hide")]
    pub fn new() -> Self {
        let area = ViewRef::new();
        let drag = Value::new(None::<SelectionDrag>);
        let scroll = move || {
            if let Some(area) = area.view_handle() {
                drag.update(|drag| {
                    drag.iter_mut().for_each(|drag| scroll_towards_pointer(area, drag))
                });
            }
        };
        Self {
            area,
            ends: Value::new(None),
            has_selection: Value::new(false),
            highlighted: Value::default(),
            color: Computed::new(theme_color(|colors| colors.accent.with_alpha(0.3))),
            drag,
            autoscroll: provide(Clock::presentation(), || Timer::new(scroll)),
            clipboard: clipboard(),
        }
    }

    /// Makes a column in which the user selects across all the texts: by a drag, Shift with a click, a
    /// double or a triple click, or A with the command key. A selector has one area at a time.
    #[track_caller]
    pub fn area(self, children: impl Children) -> AnyView {
        if self.area.view_handle().is_some() {
            let message = "this selector already has an area, which it now leaves";
            report(Report::new(ReportKind::InvalidValue, message, std::panic::Location::caller()));
        }
        let view = column(children).view_ref(self.area);
        let area = view.handle;
        area.add_attachment(IsSelectionArea);
        area.add_handler(move |HighlightSelection| self.follow_frame(area));
        Observer::on_change(self.color, move |_| self.highlight(area, &Outline::of(area)));
        let cursor = Value::new(Cursor::Arrow);
        view.focusable(true)
            .tab_stop(false)
            .hide_focus_ring()
            .cursor(cursor)
            .on_key(move |event| self.handle_key(event))
            .on_pointer(move |event| {
                if event.phase == PointerPhase::Hover {
                    let is_on_text = area.with_tree_and_id(|tree, id| {
                        let text = nearest_text(tree, id, event.window_position);
                        text.is_some_and(|text| {
                            tree.bounds_in_window(text).contains(event.window_position)
                        })
                    });
                    cursor.set(if is_on_text == Some(true) { Cursor::Text } else { Cursor::Arrow });
                }
                self.handle_pointer(area, event);
            })
            // Winning the press keeps a selection from ending in a click, as on a link.
            .on_gesture(
                move |event| match event.drag_axis() {
                    _ if !self.is_dragging() => Claim::Reject,
                    Some(_) => Claim::Fallback,
                    None => Claim::Wait,
                },
                |_| {},
            )
    }

    /// Whether any text is selected. Reading this subscribes the caller.
    pub fn has_selection(self) -> bool {
        self.has_selection.get()
    }

    /// Returns the selected text, in reading order. Reading this subscribes no one.
    pub fn text(self) -> String {
        untrack(|| {
            let (area, ends) = self.area.view_handle().zip(self.ends.get())?;
            let outline = Outline::of(area);
            Some(copy::selected_text(
                area.tree_id,
                &outline,
                &ends,
                range_between(&ends, &outline)?,
            ))
        })
        .unwrap_or_default()
    }

    /// Puts the selected text on the clipboard, and returns whether there was any.
    pub fn copy(self) -> bool {
        let text = self.text();
        !text.is_empty() && self.clipboard.set_text(text)
    }

    /// Selects all of the area's text, and gives the area the focus unless that is inside.
    pub fn select_all(self) {
        let Some(area) = self.area.view_handle() else { return };
        if !self.area.contains_focus() {
            self.area.focus();
        }
        untrack(|| self.set_ends(area, [TextPoint::Start, TextPoint::End], &Outline::of(area)));
    }

    /// Selects nothing.
    pub fn clear(self) {
        let Some(area) = self.area.view_handle() else { return };
        area.with_tree_and_id(|tree, id| tree.selection_area.take_if(|area| *area == id));
        batch(|| {
            self.end_drag();
            self.ends.update(|ends| *ends = None);
            untrack(|| self.highlight(area, &Outline(Vec::new())));
        });
    }

    /// Makes this the window's one selection.
    fn set_ends(self, area: ViewHandle, ends: [TextPoint; 2], outline: &Outline) {
        self.ends.update(|old| *old = Some(ends));
        let previous = area.with_tree_and_id(|tree, id| tree.selection_area.replace(id)).flatten();
        if let Some(previous) = previous.filter(|&id| id != area.id) {
            area.tree_id.view_handle(previous).emit_event(&HighlightSelection);
        }
        self.highlight(area, outline);
    }

    /// Highlights rows that have just been built, and ends a selection that the user has left.
    fn follow_frame(self, area: ViewHandle) {
        if area.with_tree_and_id(|tree, id| keeps_selection(tree, id)) != Some(true) {
            return self.clear();
        }
        self.continue_drag(area);
        self.highlight(area, &Outline::of(area));
    }

    fn highlight(self, area: ViewHandle, outline: &Outline) {
        let selected = self
            .ends
            .with(|ends| range_between(ends.as_ref()?, outline))
            .filter(|it| !it.is_empty());
        let color = self.color.get();
        let mut highlighted = Vec::new();
        area.tree_id.with_tree(|tree| {
            for (id, start) in outline.built_texts() {
                let text = text_of(tree, id);
                let bytes = selected.as_ref().and_then(|selected| start.part_of(text, selected));
                highlighted.extend(bytes.is_some().then_some(id));
                set_highlight(tree, id, bytes.map(|bytes| (bytes, color)));
            }
            highlighted.sort_unstable();
            for id in self
                .highlighted
                .get()
                .into_iter()
                .filter(|id| highlighted.binary_search(id).is_err())
            {
                set_highlight(tree, id, None);
            }
        });
        self.highlighted.set(highlighted);
        self.has_selection.set(selected.is_some());
    }

    fn offer_as_primary(self) {
        if self.has_selection.get() {
            self.clipboard.set_primary_text(self.text());
        }
    }

    fn handle_key(self, event: &KeyEvent) {
        match command_for_key(event.key, event.modifiers) {
            Some(EditCommand::SelectAll) => self.select_all(),
            Some(EditCommand::Copy) if self.copy() => {}
            _ => return,
        }
        event.consume();
    }
}

fn range_between([anchor, head]: &[TextPoint; 2], outline: &Outline) -> Option<Range<Order>> {
    let (anchor, head) = (anchor.order(outline)?, head.order(outline)?);
    Some(anchor.min(head)..anchor.max(head))
}

/// Whether an area still has the window's selection: the focus is in it but in no field, or in a popup
/// over it, such as its menu.
fn keeps_selection(tree: &Tree, area: ViewId) -> bool {
    let is_layer = |id: ViewId| tree[id].kind == NodeKind::Layer;
    let keeps = |focus: ViewId| match tree.ancestors(focus).find(|&id| id == area || is_layer(id)) {
        Some(id) if id == area => EditorLink::for_view(tree, focus).is_none(),
        Some(layer) => !tree.is_in_subtree_of(area, layer),
        None => false,
    };
    tree.selection_area == Some(area)
        && tree.focus.view.filter(|&id| tree.nodes.contains_key(id)).is_some_and(keeps)
}

fn set_highlight(tree: &mut Tree, id: ViewId, highlight: Option<(Range<usize>, Color)>) {
    if let Some((text, ..)) = tree.nodes.get_mut(id).and_then(TextWidget::laid_out_in)
        && text.highlight.as_deref() != highlight.as_ref()
    {
        text.highlight = highlight.map(Box::new);
        tree.mark_dirty(id, DirtyFlags::PAINT);
    }
}
