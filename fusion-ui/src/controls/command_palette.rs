//! The command palette.

use fusion_core::on_pause;

use super::Command;
use super::choices::{Choices, LineMarks, OptionList, matching_choices};
use super::styled::space;
use super::surface::{OVERLAY_ENTER_POSE, with_popup_animation};
use crate::prelude::*;
use crate::theming::{Part, PartState};

/// Shows, while `open` is true, a dialog in which the user finds an enabled command by typing.
///
/// Commands match as the choices of a [`combo_box`](super::combo_box) do. Enter or a click closes the
/// palette and runs the highlighted command. `label` is the field's accessible name and its hint.
#[cfg_attr(doc, doc = fusion_ui_doc::picture!("command-palette.png", "A command palette"))]
///
/// ```
/// # use fusion_ui::prelude::*;
/// use fusion_ui::controls::{command, command_palette};
///
/// let is_saved = Value::new(false);
/// let mut ui = fusion_ui::testing::Harness::strict(400.0, 300.0, move || {
///     let is_open = Value::new(false);
///     command("Find a command", move || is_open.set(true)).shortcut("Mod+K");
///     let save = command("Save all", move || is_saved.set(true));
///     command_palette("Find a command", is_open, [save])
/// });
///
/// ui.key("Mod+K");
/// ui.type_text("all\n");
/// assert!(is_saved.get());
/// ```
#[doc(alias("quick_pick", "cmdk", "spotlight"))]
#[track_caller]
pub fn command_palette<M, N>(
    label: impl IntoProp<String, M>,
    open: impl Into<Binding<bool>>,
    commands: impl IntoProp<Vec<Command>, N>,
) -> Fragment {
    let label = label.into_prop();
    let open = open.into();
    let commands = commands.into_prop();
    show(open, move || {
        let panel = build_panel(label, open, commands)
            .enter(Pose::new().scale(0.96), theme_mover(|movers| &movers.enter));
        // The panel hangs from the top, so that the field stays still as the list changes its length.
        let dialog = overlay(panel)
            .backdrop(block().styled_as(Part::BACKDROP, PartState::REST))
            .justify_content(Distribute::Start)
            .padding(space(4.0))
            .take_focus()
            .on_dismiss(move || open.set(false))
            .semantics(Semantics::new(Role::Dialog).label("Command palette").modal(true));
        with_popup_animation(dialog).enter(OVERLAY_ENTER_POSE, theme_mover(|movers| &movers.enter))
    })
}

fn build_panel(label: Prop<String>, open: Binding<bool>, commands: Prop<Vec<Command>>) -> AnyView {
    let enabled = move || {
        let enabled = commands.get().into_iter().filter(|command| command.is_enabled());
        Vec::from_iter(enabled.map(|command| (command, command.label())))
    };
    let (choices, command_of) = Choices::optional_from_state(Value::new(None).into(), enabled);
    let command_of = Value::new(command_of);
    let query = Value::new(String::new());
    let list = OptionList::new(choices, matching_choices(choices, move || query.get()));
    let search = move |typed| {
        query.set(typed);
        list.highlight(Some(0));
    };
    search(String::new());
    // A palette that is opened again while it leaves turns round, and is not built anew.
    on_pause(move |is_leaving| {
        if !is_leaving {
            untrack(|| search(String::new()));
        }
    });

    let run = move |id| {
        let command = command_of.get()(id);
        open.set(false);
        if let Some(command) = command {
            command.run();
        }
    };
    let has_ticks =
        commands.get().into_iter().any(|it| it.is_enabled() && it.is_checked().is_some());
    let marks = move |id| match command_of.get()(id) {
        Some(command) => LineMarks {
            is_ticked: has_ticks.then(|| (move || command.is_checked() == Some(true)).into_prop()),
            hint: command.hint().map(IntoProp::into_prop),
        },
        None => LineMarks::default(),
    };

    // The whole panel is the field, since only a descendant can stand for the field's focus.
    let panel = block().focusable(true).hide_focus_ring();
    let editor = TextEditor::inside(&panel, Binding::new(query, search))
        .placeholder(label)
        .field_semantics(move || Semantics::new(Role::ComboBox).label(label.get()).expanded(true))
        .on_submit(move || {
            if let Some(id) = list.highlighted() {
                run(id);
            }
        })
        .clip(true)
        .shrink(0)
        .styled_as(Part::COMMAND_PALETTE_FIELD, PartState::REST);
    let lines = list.build_lines(marks, run).semantics(list.semantics("Commands".into_prop()));
    panel
        .build(|| (editor, divider(), lines))
        .on_key(move |event| list.handle_key(event))
        .styled_as(Part::COMMAND_PALETTE, PartState::REST)
        .max_width(percent(100))
        .min_height(0)
}
