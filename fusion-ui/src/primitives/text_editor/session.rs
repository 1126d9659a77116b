//! Turns input into changes of an editor, and marks the passes that must run again.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use fusion_animate::Rect;
use fusion_core::{Binding, Prop, Report, ReportKind, report};

use super::actions::EditAction;
use super::commit::CommitState;
use super::drag::SelectionDrag;
use super::selection_binding::SelectionBinding;
use crate::clipboard::{Clipboard, clipboard};
use crate::editor::{
    AccessibilitySelection, EditCommand, EditKind, Editor, EditorMode, ImePreeditChanged,
    MovementUnit, TextTooLong, command_for_key, killed_text,
};
use crate::event::{FocusedByTab, KeyEvent, LayoutEvent, TextTyped};
use crate::semantics::Action;
use crate::text::MAX_TEXT_BYTES;
use crate::tree::{CallSite, DirtyFlags, EditorLink, ViewHandle, content_to_view_transform};

pub(super) type SubmitHandler = Box<dyn FnMut()>;

/// The space that is kept visible above and below the caret.
pub(super) const CARET_MARGIN: f64 = 8.0;

#[derive(Clone)]
pub(super) struct EditorScrollState {
    pub shown: Prop<Rect>,
    pub reveal: Rc<dyn Fn(Rect)>,
}

#[derive(Clone)]
pub(super) struct EditSession(Rc<SessionState>);

pub(super) struct SessionState {
    pub editor: Rc<RefCell<Editor>>,
    pub field: ViewHandle,
    pub created_at: CallSite,
    pub scrolling: RefCell<Option<EditorScrollState>>,
    pub content: Cell<Option<ViewHandle>>,
    pub drag: RefCell<Option<SelectionDrag>>,
    pub commit: CommitState,
    pub selection: SelectionBinding,
    pub clipboard: Clipboard,
    /// Whether the caret must be scrolled into view once the content has its first layout.
    reveals_after_layout: Cell<bool>,
}

impl std::ops::Deref for EditSession {
    type Target = SessionState;

    fn deref(&self) -> &SessionState {
        &self.0
    }
}

impl EditSession {
    /// Creates the editing session of a text field. Its commit handlers are the field's first, so
    /// that the app's own handlers see the committed value.
    pub(super) fn new(field: ViewHandle, value: Binding<String>, created_at: CallSite) -> Self {
        let setter = move |text: String| {
            value.set(text.clone());
            value.try_get().unwrap_or(text)
        };
        let session = Self(Rc::new(SessionState {
            editor: Rc::new(RefCell::new(Editor::new(Box::new(setter)))),
            field,
            created_at,
            scrolling: RefCell::new(None),
            content: Cell::new(None),
            clipboard: clipboard(),
            drag: RefCell::new(None),
            commit: CommitState::default(),
            selection: SelectionBinding::default(),
            reveals_after_layout: Cell::new(false),
        }));
        session.listen_for_commits();
        session
    }

    pub(super) fn add_event_handlers(
        &self,
        root: ViewHandle,
        content: ViewHandle,
        mut submit: Vec<SubmitHandler>,
    ) {
        self.content.set(Some(content));
        self.field.add_attachment(EditorLink { editor: self.editor.clone(), content: content.id });
        self.listen_to_pointer(root, content);
        self.add_handler(self.field, |session, FocusedByTab| {
            session.update_editor(|editor| {
                if editor.mode == EditorMode::SingleLine {
                    editor.select_all();
                }
            });
        });
        self.add_handler(self.field, move |session, event| session.handle_key(event, &mut submit));
        self.add_handler(self.field, |session, TextTyped(text)| {
            if !session.commit.is_repeated_composition(text) {
                session.insert_text(text, EditKind::Typing);
            }
        });
        self.add_handler(self.field, |session, ImePreeditChanged(preedit)| {
            session.update_editor(|editor| editor.set_ime_preedit(preedit.clone()));
            // Wayland sends an empty composition whenever scrolling moves the caret.
            if preedit.as_ref().is_some_and(|preedit| !preedit.text.is_empty()) {
                session.end_drag();
                session.scroll_caret_into_view();
            }
        });
        self.add_handler(self.field, |session, &AccessibilitySelection(anchor, caret)| {
            session.update_and_scroll_to_caret(|editor| editor.select_display_range(anchor, caret))
        });
        self.add_handler(self.field, |session, action: &Action| {
            if let Action::SetText(text) = action {
                session.update_and_scroll_to_caret(Editor::select_all);
                match text.is_empty() {
                    true => session.update_and_scroll_to_caret(|editor| {
                        editor.delete_selected_text(EditKind::Other)
                    }),
                    false => session.insert_text(text, EditKind::Other),
                }
            }
        });
    }

    pub(super) fn add_handler<E: 'static>(
        &self,
        view: ViewHandle,
        mut handler: impl FnMut(&Self, &E) + 'static,
    ) {
        let session = self.clone();
        view.add_handler(move |event| handler(&session, event));
    }

    /// Whether the text field has been disposed. Any setter or handler of the app's may dispose it.
    pub(super) fn is_disposed(&self) -> bool {
        self.field.read_node(|_| ()).is_none()
    }

    /// Changes the editor's state, marks its view dirty, and writes the selection to the app's
    /// binding.
    pub(super) fn update_editor<R>(&self, change: impl FnOnce(&mut Editor) -> R) -> R {
        let result = self.update_editor_without_notifying(change);
        self.write_selection_to_binding();
        result
    }

    /// Changes the editor's state and marks its view dirty, without writing the selection to the
    /// app's binding.
    pub(super) fn update_editor_without_notifying<R>(
        &self,
        change: impl FnOnce(&mut Editor) -> R,
    ) -> R {
        let mut editor = self.editor.borrow_mut();
        let result = change(&mut editor);
        let resized = editor.mode != EditorMode::SingleLine && editor.document.needs_measuring();
        let dirty = if resized { DirtyFlags::CONTENT_LAYOUT } else { DirtyFlags::empty() };
        if let Some(content) = self.content.get() {
            content.edit_node(dirty | DirtyFlags::PAINT | DirtyFlags::ACCESSIBILITY, |_| ());
        }
        // A selectable text that was given other semantics is still read out by its text.
        if editor.mode == EditorMode::Label {
            self.field.edit_node(DirtyFlags::ACCESSIBILITY, |_| ());
        }
        result
    }

    /// Changes the editor's state for a key press, which ends any selection drag, and scrolls the
    /// caret into view.
    pub(super) fn update_and_scroll_to_caret<R>(&self, change: impl FnOnce(&mut Editor) -> R) -> R {
        self.end_drag();
        let result = self.update_editor(change);
        self.scroll_caret_into_view();
        result
    }

    pub(super) fn visible_rect(&self) -> Option<Prop<Rect>> {
        self.scrolling.borrow().as_ref().map(|scrolling| scrolling.shown)
    }

    /// Scrolls the caret into view, now or after the first layout.
    pub(super) fn scroll_caret_into_view(&self) {
        self.scroll_ancestors_to_caret();
        let Some(EditorScrollState { reveal, .. }) = self.scrolling.borrow().clone() else {
            return;
        };
        match self.content.get().and_then(|content| content.read_node(|node| node.layout.rect)?) {
            Some(rect) => {
                let caret = self.editor.borrow_mut().caret_rect() + rect.origin().to_vec2();
                reveal(caret.inflate(0.0, CARET_MARGIN));
            }
            None => self.reveals_after_layout.set(true),
        }
    }

    /// Scrolls the ancestors of a focused text field to show the caret, wherever the user has
    /// scrolled them.
    fn scroll_ancestors_to_caret(&self) {
        let Some(content) = self.content.get().filter(|_| self.editor.borrow().is_focused) else {
            return;
        };
        let caret = self.editor.borrow_mut().caret_rect();
        content.scroll_rect_into_view(content.with_tree_and_id(|tree, id| {
            content_to_view_transform(tree, id).transform_rect_bbox(caret)
        }));
    }

    pub(super) fn handle_layout(&self, event: &LayoutEvent) {
        let width = event.rect.width();
        if self.editor.borrow().available_width() != width {
            self.update_editor(|editor| {
                editor.set_style_and_width(&{ editor.document.style }, width)
            });
        }
        if self.reveals_after_layout.take() {
            self.scroll_caret_into_view();
        }
    }

    pub(super) fn insert_text(&self, text: &str, kind: EditKind) {
        if let Err(TextTooLong(length)) =
            self.update_and_scroll_to_caret(|editor| editor.insert_text(text, kind))
        {
            let message =
                format!("an edit was refused: a text holds {MAX_TEXT_BYTES} bytes, not {length}");
            report(Report::new(ReportKind::Limit, message, self.created_at));
        }
    }

    fn handle_key(&self, event: &KeyEvent, submit: &mut [SubmitHandler]) {
        let Some(command) = command_for_key(event.key, event.modifiers) else { return };
        let (mode, is_editable) = {
            let editor = self.editor.borrow();
            (editor.mode, editor.is_editable())
        };
        match command {
            // Keys also come from views inside the field.
            _ if event.consumed.get() || !self.editor.borrow().is_focused => return,
            EditCommand::Move { by: MovementUnit::Row | MovementUnit::Page, .. }
                if mode == EditorMode::SingleLine =>
            {
                return;
            }
            EditCommand::Move { selects: false, .. }
                if !is_editable && mode != EditorMode::SingleLine =>
            {
                return;
            }
            EditCommand::Move { by, forwards, selects } => {
                self.update_and_scroll_to_caret(|editor| {
                    editor.page_height =
                        self.visible_rect().map_or(f64::INFINITY, |shown| shown.get().height());
                    editor.move_caret(by, forwards, selects);
                });
                self.offer_as_primary();
            }
            EditCommand::SelectAll => _ = self.perform(EditAction::SelectAll),
            EditCommand::Copy => _ = self.perform(EditAction::Copy),
            EditCommand::Enter if mode == EditorMode::MultiLine && is_editable => {
                self.insert_text("\n", EditKind::Typing)
            }
            EditCommand::Enter if mode != EditorMode::SingleLine => return,
            EditCommand::Enter | EditCommand::Submit if submit.is_empty() => return,
            EditCommand::Enter | EditCommand::Submit if event.repeat => {}
            EditCommand::Enter | EditCommand::Submit => {
                for handler in submit.iter_mut().take_while(|_| !self.is_disposed()) {
                    handler();
                }
            }
            _ if !is_editable => return,
            EditCommand::Erase { by, forwards } => {
                self.update_and_scroll_to_caret(|editor| editor.delete_text(by, forwards))
            }
            EditCommand::Kill => self.update_and_scroll_to_caret(Editor::kill_to_row_end),
            EditCommand::Yank => self.insert_text(&killed_text(), EditKind::Other),
            EditCommand::Transpose => self.update_and_scroll_to_caret(Editor::transpose),
            EditCommand::Cut => _ = self.perform(EditAction::Cut),
            EditCommand::Paste => _ = self.perform(EditAction::Paste),
            EditCommand::Undo if self.perform(EditAction::Undo) => {}
            EditCommand::Redo if self.perform(EditAction::Redo) => {}
            // With nothing to undo or redo, the editor leaves the key to the app's own history.
            EditCommand::Undo | EditCommand::Redo => return,
        }
        event.consume();
    }
}
