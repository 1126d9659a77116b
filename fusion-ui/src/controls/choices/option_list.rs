//! The list of choices that a dropdown, a combo box and a command palette show.

use std::rc::Rc;

use fusion_core::on_pause;

use super::{ChoiceId, Choices, index_for_key};
use crate::controls::Selection;
use crate::controls::highlight::{LineWatcher, PointerPlace};
use crate::controls::menu::LINES_PER_PAGE;
use crate::controls::surface::with_popup_animation;
use crate::controls::symbols::Symbol;
use crate::prelude::*;
use crate::scrolling::virtual_keyed;
use crate::theming::{Part, PartState};

/// The most lines that are all built. Such a list is as tall as its lines, which a virtual list
/// cannot be.
pub(super) const MAX_PLAIN_LINES: usize = 64;

/// What a line shows beside its name.
#[derive(Default)]
pub(in crate::controls) struct LineMarks {
    pub is_ticked: Option<Prop<bool>>,
    pub hint: Option<Prop<String>>,
}

/// An empty box that is as wide as a text.
#[derive(Default)]
struct TextWidth(TextLayout);

impl Widget for TextWidth {
    fn measure(&mut self, room: &Room) -> Size {
        Size::new(self.0.measure(&room.text_style, room.max.width).width, 0.0)
    }

    fn paint(&mut self, _: &mut Painter<'_>) {}
}

#[derive(Clone, Copy)]
pub(in crate::controls) struct OptionList {
    choices: Choices,
    /// The choices that show, in order.
    shown: Prop<Vec<ChoiceId>>,
    highlighted: Value<Option<ChoiceId>>,
    selection: Selection<ChoiceId>,
    watcher: LineWatcher<ChoiceId>,
}

impl OptionList {
    pub(in crate::controls) fn new(choices: Choices, shown: Prop<Vec<ChoiceId>>) -> Self {
        let highlighted = Value::new(None);
        let selection = Selection::one(highlighted);
        selection.set_rows(move || shown.with(Vec::len), move |index| shown.with(|ids| ids[index]));
        let watcher = LineWatcher::new(Value::new(false));
        watcher.on_pointer_place(move |place| match place {
            PointerPlace::Inside(line) => highlighted.set(line),
            PointerPlace::Outside => highlighted.set(None),
        });
        Self { choices, shown, highlighted, selection, watcher }
    }

    pub(in crate::controls) fn count(self) -> usize {
        self.shown.with(Vec::len)
    }

    /// Returns the highlighted choice, unless it no longer shows.
    pub(in crate::controls) fn highlighted(self) -> Option<ChoiceId> {
        self.highlighted.get().filter(|id| self.selection.index_of(id).is_some())
    }

    pub(in crate::controls) fn highlighted_index(self) -> Option<usize> {
        self.selection.index_of(&self.highlighted.get()?)
    }

    /// Highlights a line and scrolls to it, as a key does.
    pub(in crate::controls) fn highlight(self, index: Option<usize>) {
        self.watcher.follows_pointer.set(false);
        match index {
            Some(index) => self.selection.move_to(index, KeyModifiers::default()),
            None => self.selection.clear(),
        }
    }

    /// Moves the highlight for the up and down arrows, the Page keys, Home and End.
    pub(in crate::controls) fn handle_key(self, event: &KeyEvent) {
        let current = self.highlighted_index();
        let index = match event.key {
            _ if event.is_consumed() || !event.modifiers.is_plain() => None,
            Key::PageDown => Some(current.map_or(0, |at| at + LINES_PER_PAGE)),
            Key::PageUp => Some(current.map_or(0, |at| at.saturating_sub(LINES_PER_PAGE))),
            Key::ArrowLeft | Key::ArrowRight => None,
            _ => index_for_key(event, TextDirection::LeftToRight, current, self.count()),
        };
        if index.is_some() {
            event.consume();
            self.highlight(index);
        }
    }

    pub(in crate::controls) fn semantics(self, label: Prop<String>) -> impl Fn() -> Semantics {
        move || Semantics::new(Role::ListBox).label(label.get()).item_count(self.count())
    }

    /// Builds the list as a popup under `face`, in which the chosen line has a tick.
    pub(in crate::controls) fn build_popup(
        self,
        label: Prop<String>,
        face: ViewRef,
        choose: impl Fn(ChoiceId) + Copy + 'static,
    ) -> Overlay {
        let chosen = self.choices.chosen;
        let marks = move |id| LineMarks {
            is_ticked: Some((move || chosen.get() == Some(id)).into_prop()),
            hint: None,
        };
        on_pause(move |_| self.watcher.follows_pointer.set(false));
        // The lines of a virtual list do not size it, so the longest name does.
        let width = show(
            move || self.count() > MAX_PLAIN_LINES,
            move || {
                let beside_name =
                    theme_metric(|metrics| metrics.indicator_size + 10.0 * metrics.spacing);
                widget(TextWidth::default())
                    .bind(self.choices.longest_name, Affects::Layout, |it, name: String| {
                        it.0 = TextLayout::new(name)
                    })
                    .margin_end(move || Length::Pixels(beside_name()))
            },
        );
        with_popup_animation(overlay((self.build_lines(marks, choose), width)))
            .anchor(face)
            .min_width(move || face.size().width)
            .styled_as(Part::MENU, PartState::REST)
            .semantics(self.semantics(label))
            .origin(Point::new(0.5, 0.0))
    }

    /// Builds the scroll view of the lines, or a note that there are none.
    pub(in crate::controls) fn build_lines(
        self,
        marks: impl Fn(ChoiceId) -> LineMarks + 'static,
        choose: impl Fn(ChoiceId) + Copy + 'static,
    ) -> AnyView {
        let marks = Rc::new(marks);
        let lines = switch(
            move || self.count() > MAX_PLAIN_LINES,
            move |is_long| {
                let marks = marks.clone();
                let line = move |id, index| self.build_line(id, index, marks(id), choose);
                let lines =
                    if is_long { self.build_long_list(line) } else { self.build_plain_list(line) };
                lines.focusable(false).styled_as(Part::MENU_SCROLL, PartState::REST)
            },
        );
        let note = show(
            move || self.count() == 0,
            || text("No matches").styled_as(Part::MENU_NOTE, PartState::REST),
        );
        self.watcher.watch_panel(column((lines, note)).min_height(0))
    }

    fn build_plain_list(self, line: impl Fn(ChoiceId, Prop<usize>) -> AnyView + 'static) -> Scroll {
        self.selection
            .on_reveal(move |index| self.watcher.reveal(self.shown.with(|ids| ids[index])));
        let numbered = move || Vec::from_iter(self.shown.get().into_iter().enumerate());
        let build = move |entry: Prop<(usize, ChoiceId)>| {
            line(entry.get().1, (move || entry.get().0).into_prop())
        };
        scroll(each(numbered, |entry: &(usize, ChoiceId)| entry.1, build))
            .visible(move || self.count() > 0)
    }

    fn build_long_list(self, line: impl Fn(ChoiceId, Prop<usize>) -> AnyView + 'static) -> Scroll {
        let scroller = Scroller::new();
        self.selection.on_reveal(move |index| scroller.reveal_row(index));
        let height = theme_metric(|metrics| MAX_PLAIN_LINES as f64 * metrics.control_height);
        virtual_keyed(move || self.count(), move |index| self.shown.with(|ids| ids[index]), line)
            .scroller(scroller)
            .height(height)
            .shrink(1)
            .max_lines(1)
    }

    fn build_line(
        self,
        id: ChoiceId,
        index: Prop<usize>,
        marks: LineMarks,
        choose: impl Fn(ChoiceId) + 'static,
    ) -> AnyView {
        let LineMarks { is_ticked, hint } = marks;
        let is_current = Computed::new(move || self.highlighted.get() == Some(id));
        let name = Computed::new(move || self.choices.name_of(id));
        let state = move || PartState::REST.selected(is_current.get());
        let tick = is_ticked.map(|is_ticked| {
            widget(Symbol::CHECK)
                .styled_as(Part::MENU_TICK, move || state().selected(is_ticked.get()))
        });
        let words = text(name).grow(1).min_width(0);
        let line = row((
            tick,
            words,
            hint.map(|keys| text(keys).shrink(0).styled_as(Part::MENU_HINT, state)),
        ))
        .on_click(move || choose(id))
        .semantics(move || {
            let mut semantics = Semantics::new(Role::Choice)
                .label(name.get())
                .index(index.get())
                .active(is_current.get());
            semantics.checked = is_ticked.map(Prop::get);
            semantics
        })
        .align_items(Align::Center)
        .styled_as(Part::MENU_ITEM, state);
        self.watcher.watch_line(line, ViewRef::new(), id)
    }
}
