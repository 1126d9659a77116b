//! The cursor, and the draft of the cell that it is on.

use fusion_wgpu::prelude::*;

use super::address::Address;
use super::sheet::Sheet;

#[derive(Clone, Copy)]
pub(super) struct Editing {
    pub sheet: Sheet,
    pub cursor: Value<Address>,
    pub is_open: Value<bool>,
    pub grid: ViewRef,
    draft: Value<String>,
}

impl Editing {
    pub(super) fn new(sheet: Sheet) -> Self {
        let (cursor, is_open, grid, draft) = Default::default();
        Self { sheet, cursor, is_open, grid, draft }
    }

    fn typed(self) -> Value<String> {
        self.sheet.cell(self.cursor.get()).typed
    }

    /// Starts to edit the cell: from `start`, or else from what it holds.
    pub(super) fn open(self, start: Option<&str>) {
        self.draft.set(start.map_or(self.typed().get(), String::from));
        self.is_open.set(true);
    }

    pub(super) fn accept(self) {
        if self.is_open.get() {
            self.typed().set(self.draft.get());
        }
        self.is_open.set(false);
    }

    fn step(self, right: isize, down: isize) {
        self.accept();
        self.cursor.set(self.cursor.get().moved(right, down));
    }

    /// Takes the keys of the grid, and those that the editor in it has no use for.
    pub(super) fn key(self, event: &KeyEvent) {
        let (is_open, onwards) = (self.is_open.get(), if event.modifiers.shift { -1 } else { 1 });
        match event.key {
            Key::Enter if is_open => self.step(0, onwards),
            Key::Tab if is_open => self.step(onwards, 0),
            Key::Escape if is_open => self.is_open.set(false),
            Key::Enter | Key::Function(2) if !is_open => self.open(None),
            Key::Delete | Key::Backspace => self.typed().set(String::new()),
            Key::ArrowLeft => self.step(-1, 0),
            Key::ArrowRight => self.step(1, 0),
            Key::ArrowUp => self.step(0, -1),
            Key::ArrowDown => self.step(0, 1),
            Key::PageUp => self.step(0, -10),
            Key::PageDown => self.step(0, 10),
            Key::Home => self.step(isize::MIN, 0),
            _ => return,
        }
        event.consume();
        if !self.is_open.get() {
            self.grid.focus();
        }
    }

    pub(super) fn editor(self) -> impl View {
        text_editor(self.draft).label("Formula").on_blur(move || self.accept()).autofocus()
    }
}
