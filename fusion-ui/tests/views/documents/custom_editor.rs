//! An editor of the app's own, before an input method.

use fusion_ui::prelude::*;
use fusion_ui::testing::Harness;
use fusion_ui::typography::{EditorRequest, EditorState, custom_editor};

use crate::Log;

#[test]
fn an_editor_gets_compositions_and_text_and_places_the_candidates() {
    let (state, log, shortcuts) = (Value::new(EditorState::default()), Log::new(), Value::new(0));
    state.update(|state| state.caret = Rect::new(5.0, 0.0, 6.0, 20.0));
    let record = log.sink();
    let mut ui = Harness::strict(200.0, 100.0, move || {
        let view = canvas(|_| {}).padding(10).autofocus().shortcut("a", move || shortcuts.set(1));
        custom_editor(view, state, record)
    });
    assert_eq!(ui.ime_caret(), Some(Rect::new(15.0, 10.0, 16.0, 30.0)));

    ui.key("a");
    ui.compose("ni");
    state.update(|state| state.is_composing = true);
    ui.key("b");
    ui.commit("你");
    let inserted = log.take().into_iter().filter_map(|request| match request {
        EditorRequest::Insert(text) => Some(text),
        EditorRequest::Compose { text, .. } => Some(format!("({text})")),
        _ => None,
    });
    assert_eq!(
        (inserted.collect::<String>().replace("()", "").as_str(), shortcuts.get()),
        ("a(ni)你", 0)
    );

    state.update(|state| state.is_read_only = true);
    assert_eq!(ui.ime_caret(), None);
}
