//! What assistive technology is told, read back through AccessKit's own consumer.

use accesskit::{Action as Asked, ActionData, ActionRequest, Live, Role as As, Toggled, TreeId};
use accesskit_consumer::{NodeRef, Tree, TreeChangeHandler};
use fusion_ui::host::Input;
use fusion_ui::prelude::*;
use fusion_ui::testing::Harness;

use crate::fields::{keys, selected};

pub(crate) struct Listener(Tree);

/// What would be read out unasked.
#[derive(Default)]
struct News(Vec<String>);

impl TreeChangeHandler for News {
    fn node_added(&mut self, node: &NodeRef) {
        self.0.extend(name(node).filter(|_| node.live() != Live::Off));
    }

    fn node_updated(&mut self, old: &NodeRef, new: &NodeRef) {
        if name(old) != name(new) {
            self.node_added(new);
        }
    }

    fn focus_moved(&mut self, _: Option<&NodeRef>, _: Option<&NodeRef>) {}

    fn node_removed(&mut self, _: &NodeRef) {}
}

fn name(node: &NodeRef) -> Option<String> {
    if node.label_comes_from_value() { node.value() } else { node.label() }
}

impl Listener {
    pub(crate) fn new(ui: &mut Harness) -> Self {
        ui.host().stop_describing();
        Self(Tree::new(ui.host().describe(), true))
    }

    pub(crate) fn hear(&mut self, ui: &mut Harness) -> Vec<String> {
        let mut news = News::default();
        self.0.update_and_process_changes(ui.host().describe(), &mut news);
        news.0
    }

    fn nodes(&self) -> impl Iterator<Item = NodeRef<'_>> {
        let mut pending = vec![self.0.state().root()];
        std::iter::from_fn(move || {
            pending.pop().inspect(|node| pending.extend(node.children().rev()))
        })
    }

    #[track_caller]
    pub(crate) fn find(&self, wanted: &str) -> NodeRef<'_> {
        self.nodes().find(|node| name(node).as_deref() == Some(wanted)).expect(wanted)
    }

    pub(crate) fn knows(&self, wanted: &str) -> bool {
        self.nodes().any(|node| name(&node).as_deref() == Some(wanted))
    }

    pub(crate) fn ask(
        &mut self,
        ui: &mut Harness,
        whom: &str,
        action: Asked,
        data: Option<ActionData>,
    ) {
        let target_node = self.find(whom).locate().0;
        let request = ActionRequest { action, target_tree: TreeId::ROOT, target_node, data };
        ui.host().input(Input::Accessibility(request), 0.0);
        self.hear(ui);
    }

    /// Every node, but for the numbers of those that are no views, which differ between tellings.
    fn outline(&self) -> Vec<String> {
        let describe = |node: NodeRef| {
            let mut data = node.data().clone();
            data.clear_children();
            data.clear_text_selection();
            data.clear_next_on_line();
            data.clear_previous_on_line();
            let selection = node.text_selection().map(|range| {
                (range.start().to_global_usv_index(), range.end().to_global_usv_index())
            });
            format!("{:?} {} {selection:?} {data:#?}", node.index_path(), node.is_focused())
        };
        self.nodes().map(describe).collect()
    }

    #[track_caller]
    pub(crate) fn assert_up_to_date(&mut self, ui: &mut Harness) {
        self.hear(ui);
        let (told, fresh) = (self.outline(), Self::new(ui).outline());
        let lines = |node: &str| {
            node.lines()
                .map(|line| line.trim().to_owned())
                .collect::<std::collections::BTreeSet<_>>()
        };
        told.iter().zip(&fresh).for_each(|(told, fresh)| assert_eq!(lines(told), lines(fresh)));
        assert_eq!(told.len(), fresh.len());
    }
}

#[test]
fn controls_give_their_role_name_value_state_and_place() {
    let mut ui = Harness::strict(300.0, 400.0, || {
        let with = |meaning: Semantics| block().size(10).semantics(meaning);
        column((
            toggle("Lamp", Value::new(true)),
            slider("Volume", Value::new(40)).offset_x(7),
            button("Undo").on_click(|| ()).enabled(false),
            with(Semantics::new(Role::Checkbox).label("All").mixed(true).description("Of three")),
            with(Semantics::new(Role::Dropdown).label("Size").expanded(false)),
            with(Semantics::new(Role::Dialog).label("Sure?").modal(true)),
            row(text("More")).semantics(Semantics::new(Role::Link)),
        ))
    });
    ui.set_scale(2.0);
    let tree = Listener::new(&mut ui);

    let (lamp, volume, undo) = (tree.find("Lamp"), tree.find("Volume"), tree.find("Undo"));
    assert_eq!(
        (lamp.role(), lamp.toggled(), lamp.children().count()),
        (As::Switch, Some(Toggled::True), 0)
    );
    assert_eq!((volume.numeric_value(), volume.max_numeric_value()), (Some(40.0), Some(100.0)));
    let (told, shown) =
        (volume.bounding_box().unwrap(), ui.bounds("Volume").scale_from_origin(2.0));
    assert_eq!(Rect::new(told.x0, told.y0, told.x1, told.y1), shown);
    assert!(undo.is_disabled() && !undo.data().supports_action(Asked::Click));
    assert_eq!(
        (tree.find("All").toggled(), tree.find("All").description()),
        (Some(Toggled::Mixed), Some("Of three".into()))
    );
    assert_eq!(tree.find("Size").data().is_expanded(), Some(false));
    assert!(tree.find("Sure?").is_modal() && tree.find("More").role() == As::Link);
}

#[test]
fn it_can_click_focus_step_and_set() {
    let (on, volume, name, copies) =
        (Value::new(false), Value::new(40), Value::new("x".to_owned()), Value::new(1));
    let mut ui = Harness::strict(300.0, 400.0, move || {
        column((
            toggle("Lamp", on),
            slider("Volume", volume),
            text_input("Name", name),
            number_input("Copies", copies),
        ))
    });
    let mut tree = Listener::new(&mut ui);
    tree.ask(&mut ui, "Lamp", Asked::Click, None);
    tree.ask(&mut ui, "Volume", Asked::SetValue, Some(ActionData::NumericValue(70.2)));
    tree.ask(&mut ui, "Volume", Asked::Increment, None);
    tree.ask(&mut ui, "Name", Asked::SetValue, Some(ActionData::Value("Ada".into())));
    tree.ask(&mut ui, "Copies", Asked::SetValue, Some(ActionData::Value("12".into())));
    tree.ask(&mut ui, "Name", Asked::Focus, None);

    assert_eq!((on.get(), volume.get(), name.get(), copies.get()), (true, 71, "Ada".into(), 12));
    assert!(tree.find("Name").is_focused());
}

#[test]
fn a_texts_lines_words_and_selection_can_be_read_and_set() {
    let text = "one two\nשלום 👍🏽 x\n";
    let mut ui = Harness::strict(300.0, 400.0, move || {
        text_area("Notes", Value::new(text.to_owned())).autofocus()
    });
    let mut tree = Listener::new(&mut ui);
    keys(&mut ui, "End Ctrl+Shift+ArrowLeft");
    tree.hear(&mut ui);

    let notes = tree.find("Notes");
    assert_eq!(
        (notes.role(), notes.document_range().text()),
        (As::MultilineTextInput, text.into())
    );
    let selection = notes.text_selection().unwrap();
    assert!(selection.text() == "two" && selection.start().is_word_start());
    assert!((selection.bounding_boxes()[0].x0 - ui.ime_caret().unwrap().x0).abs() < 0.01);

    let line = notes.line_range_from_index(1).unwrap().to_text_selection();
    tree.ask(&mut ui, "Notes", Asked::SetTextSelection, Some(ActionData::SetTextSelection(line)));
    assert_eq!(selected(&mut ui), "שלום 👍🏽 x\n");
}

#[test]
fn no_update_holds_a_password() {
    let mut ui = Harness::strict(300.0, 100.0, || {
        text_input("Key", Value::new("ξψ".to_owned())).password(true).autofocus()
    });
    let first = ui.host().describe();
    ui.type_text("ω");
    let said = format!("{first:?}{:?}", ui.host().describe());
    assert!(
        said.contains("PasswordInput") && said.contains("•••") && !said.contains(['ξ', 'ψ', 'ω'])
    );
}

#[test]
fn a_status_and_a_fields_error_are_read_out() {
    let (news, error) = (Value::new("Saving"), Value::new(None::<String>));
    let mut ui = Harness::strict(300.0, 200.0, move || {
        let status = text(news).semantics(Semantics::new(Role::Status));
        column((status, text(news), text_input("Name", Value::new(String::new())).error(error)))
    });
    let mut tree = Listener::new(&mut ui);
    news.set("Saved");
    assert_eq!(tree.hear(&mut ui), ["Saved"]);
    error.set(Some("Required".into()));
    assert_eq!(tree.hear(&mut ui), ["Required"]);
    assert!(tree.find("Name").data().invalid().is_some());
}

#[test]
fn the_active_row_stands_for_the_focus_of_its_list() {
    let cursor = Value::new("a");
    let mut ui = Harness::strict(300.0, 200.0, move || {
        let choice = |name| {
            block().semantics(move || {
                Semantics::new(Role::Choice).label(name).active(cursor.get() == name)
            })
        };
        column((column((choice("a"), choice("b"))).autofocus(), button("Next")))
    });
    let mut tree = Listener::new(&mut ui);
    assert!(tree.find("a").is_focused());
    cursor.set("b");
    tree.hear(&mut ui);
    assert!(tree.find("b").is_focused() && !tree.find("a").is_focused());
    ui.key("Tab");
    tree.assert_up_to_date(&mut ui);
}

#[test]
fn views_that_layout_carries_along_with_their_parent_are_not_looked_at() {
    let gap = Value::new(0.0);
    let mut ui = Harness::strict(300.0, 400.0, move || {
        let rows: Vec<_> = (0..100).map(|row| text(row.to_string())).collect();
        scroll((block().height(gap), column(rows)))
    });
    ui.host().describe();

    gap.set(30.0);
    ui.advance(0.0);
    ui.host().describe();

    let stats = ui.stats();
    assert!(stats.composed > 100 && stats.described > 0 && stats.visited < 20, "{stats:?}");
}

#[test]
fn an_update_costs_what_changed_and_nothing_while_nobody_listens() {
    let (x, notes) = (Value::new(0.0), Value::new("line\n".repeat(500)));
    let mut ui = Harness::strict(300.0, 400.0, move || {
        let rows: Vec<_> = (0..100).map(|row| text(row.to_string())).collect();
        column((text_area("Notes", notes).autofocus(), column(rows).offset_x(x)))
    });
    ui.type_text("a");
    assert_eq!(ui.stats().described, 0);

    ui.host().describe();
    x.set(5.0);
    assert_eq!(ui.host().describe().nodes.len(), 1);
    ui.type_text("b");
    // The field, the holder of its runs, and one run.
    assert_eq!(ui.host().describe().nodes.len(), 3);
    ui.advance(0.5);
    assert_eq!(ui.host().describe().nodes.len(), 0);
}

#[test]
fn after_any_edits_the_updates_add_up_to_a_fresh_tree() {
    for seed in 0..60 {
        let mut random = fastrand::Rng::with_seed(seed);
        let (flags, keys, note) = (
            [(); 8].map(|()| Value::new(false)),
            Value::new(vec![0_u8]),
            Value::new(String::new()),
        );
        let is = move |index: usize| move || flags[index].get();
        let mut ui = Harness::strict(300.0, 600.0, move || {
            let item = move |key: Prop<u8>| {
                let role =
                    move || if is(0)() && key.get() < 3 { Role::Button } else { Role::ListItem };
                row((text(move || key.get().to_string()), show(is(1), move || text(note))))
                    .semantics(move || Semantics::new(role()).active(key.get() == 2))
                    .exit(Pose::new().opacity(0.0), Mover::linear(0.2))
            };
            let field =
                text_input("Note", note).password(is(2)).error(move || is(3)().then(|| note.get()));
            column((
                column(each(keys, |key| *key, item)).focusable(true).enabled(move || !is(4)()),
                column((field, text_area("Long", note))).visible(move || !is(5)()),
                column(show(is(6), || overlay(button("Close"))))
                    .offset_y(move || f64::from(is(7)()) * 9.0),
            ))
        });
        let mut tree = Listener::new(&mut ui);
        for _ in 0..40 {
            match random.u8(..9) {
                0..3 => flags[random.usize(..8)].update(|flag| *flag = !*flag),
                3 => keys.set({
                    let mut keys: Vec<_> = (0..6).filter(|_| random.bool()).collect();
                    random.shuffle(&mut keys);
                    keys
                }),
                4 => ui.key("Tab"),
                5 => ui.type_text("some words\n"),
                6 => ui.resize(100.0 + random.f64() * 200.0, 600.0),
                _ => ui.advance(0.08),
            }
            if random.bool() {
                tree.hear(&mut ui);
            }
        }
        tree.assert_up_to_date(&mut ui);
    }
}

#[test]
fn a_reader_scrolls_to_what_is_clipped_and_hears_a_texts_label_in_place_of_its_signs() {
    let mut ui = Harness::strict(200.0, 100.0, || {
        scroll((block().height(500), text("***").label("3 stars")))
    });
    let mut listener = Listener::new(&mut ui);

    listener.ask(&mut ui, "3 stars", Asked::ScrollIntoView, None);
    ui.settle();

    assert!(ui.bounds("3 stars").y1 <= 100.0);
}

#[test]
fn a_toast_is_announced_once() {
    let mut toasts = None;
    let mut ui = Harness::strict(400.0, 300.0, || toasts = Some(Toasts::new()));
    let mut listener = Listener::new(&mut ui);

    toasts.unwrap().show("Saved");

    assert_eq!(listener.hear(&mut ui), ["Saved"]);
}

#[test]
fn the_readers_focus_follows_the_chosen_segment() {
    let choices = || segmented("Size", Value::new(1), [(1, "Small"), (2, "Large")]).autofocus();
    let mut ui = Harness::strict(400.0, 300.0, || column(choices()));
    let mut listener = Listener::new(&mut ui);

    ui.key("ArrowRight");
    listener.hear(&mut ui);

    let focus = listener.0.state().focus().unwrap();
    assert_eq!((focus.label().as_deref(), focus.position_in_set()), (Some("Large"), Some(1)));
}

#[test]
fn controls_say_which_way_they_run_and_what_they_open() {
    use accesskit::HasPopup::{Listbox, Menu};
    use accesskit::Orientation::{Horizontal, Vertical};
    let mut ui = Harness::strict(600.0, 600.0, || {
        column((
            slider("Across", Value::new(1)),
            slider("Up", Value::new(1)).vertical(),
            segmented("Segments", Value::new(1), [(1, "One")]),
            radio_group("Radios", Value::new(1), [(1, "One")]),
            split("Sides", Value::new(0.5), block(), block()),
            dropdown("Choice", Value::new(1), [(1, "One")]),
            menu_button("File", [menu_item("Open")]),
        ))
    });
    let listener = Listener::new(&mut ui);
    let node =
        |label| listener.nodes().find(|node| node.label().as_deref() == Some(label)).unwrap();

    let orientations =
        ["Across", "Up", "Segments", "Radios", "Sides"].map(|it| node(it).orientation());
    assert_eq!(orientations, [Horizontal, Vertical, Horizontal, Vertical, Vertical].map(Some));
    assert_eq!(
        ["Choice", "File", "Up"].map(|it| node(it).has_popup()),
        [Some(Listbox), Some(Menu), None]
    );
}
