//! A small code editor, made of a `TextLayout`, a canvas and the public editor protocol.

use std::cell::RefCell;
use std::rc::Rc;

use fusion_wgpu::prelude::*;
use fusion_wgpu::ui::typography::{EditorRequest, EditorState, custom_editor};

use crate::code::highlighted;

const SAMPLE: &str =
    "// Type here.\nlet on = Value::new(true);\nlet speed = 2.5;\ntoggle(\"Open\", on)";
const FONT_SIZE: f64 = 13.0;
const LINE_HEIGHT: f64 = 20.0;

/// The code's top left corner, past the line numbers.
const ORIGIN: Vec2 = Vec2::new(36.0, 8.0);

#[derive(Clone, Copy)]
struct CodeEditor {
    code: Value<String>,
    caret: Value<usize>,
    composition: Value<String>,
    layout: Value<Rc<RefCell<TextLayout>>>,
    colors: Prop<Palette>,
}

fn style() -> TextStyle {
    TextStyle::default().font(Font::MONOSPACE).size(FONT_SIZE).line_height(LINE_HEIGHT)
}

pub(super) fn code_editor() -> impl View {
    let editor = CodeEditor {
        code: Value::new(SAMPLE.into()),
        caret: Value::new(0),
        composition: Value::default(),
        layout: Value::default(),
        colors: palette().into_prop(),
    };
    let (this, scroller) = (ViewRef::new(), Scroller::new());
    let size = Computed::new(move || {
        editor.with_layout(|it| it.measure(&style(), f64::INFINITY)) + 2.0 * ORIGIN.to_size()
    });
    Observer::on_change(
        move || editor.state().caret,
        move |caret| scroller.reveal(caret.inflate(ORIGIN.x, ORIGIN.y)),
    );
    // code: The editor
    let view = canvas(move |painter| editor.paint(painter, this.status().focused))
        .on_key(move |event| editor.handle_key(event))
        .on_pointer(move |event| {
            if event.is_primary_down() {
                editor.composition.set(String::new());
                editor.move_to(event.position);
            }
        });
    let view = custom_editor(
        view,
        move || editor.state(),
        move |request| match request {
            EditorRequest::Insert(text) => editor.insert(&text),
            EditorRequest::Compose { text, .. } => editor.composition.set(text),
            EditorRequest::Select(selection) => editor.move_to_offset(selection.caret),
            _ => {}
        },
    );
    // end
    let view = view
        .view_ref(this)
        .label("Code editor")
        .font(Font::MONOSPACE)
        .font_size(FONT_SIZE)
        .line_height(LINE_HEIGHT)
        .cursor(Cursor::Text)
        .hide_focus_ring()
        .grow(1)
        .min_width(move || size.get().width - ORIGIN.x)
        .min_height(move || size.get().height);
    scroll(view).both_ways().scroller(scroller).grow(1)
}

impl CodeEditor {
    /// Returns the code with the composition at the caret.
    fn shown(self) -> String {
        let mut shown = self.code.get();
        shown.insert_str(self.caret.get(), &self.composition.get());
        shown
    }

    /// Brings the layout up to date, which shapes only an edited line, and calls `read` with it.
    fn with_layout<R>(self, read: impl FnOnce(&mut TextLayout) -> R) -> R {
        let layout = self.layout.get();
        let layout = &mut *layout.borrow_mut();
        layout.set_spans(highlighted(&self.shown(), &self.colors.get()));
        read(layout)
    }

    fn rect_at(self, offset: usize) -> Rect {
        self.with_layout(|layout| layout.caret_rect(&style(), f64::INFINITY, offset)) + ORIGIN
    }

    fn state(self) -> EditorState {
        let caret = self.caret.get() + self.composition.get().len();
        let mut state = EditorState::default();
        state.text = self.shown();
        state.selection = (caret..caret).into();
        state.caret = self.rect_at(caret).inflate(0.5, 0.0);
        state.origin = ORIGIN.to_point();
        state.is_composing = !self.composition.get().is_empty();
        state
    }

    fn paint(self, painter: &mut Painter<'_>, is_focused: bool) {
        let colors = self.colors.get();
        let lines =
            Vec::from_iter((1..=self.shown().split('\n').count()).map(|number| number.to_string()));
        let gutter = Rect::new(0.0, ORIGIN.y, ORIGIN.x - 12.0, f64::INFINITY);
        painter.text(
            &mut TextLayout::new(lines.join("\n")),
            &style().align(TextAlign::End).color(colors.muted),
            gutter,
        );
        let composed = self.caret.get()..self.caret.get() + self.composition.get().len();
        self.with_layout(|layout| {
            painter.text(
                layout,
                &style(),
                Rect::new(ORIGIN.x, ORIGIN.y, f64::INFINITY, f64::INFINITY),
            );
            for rect in layout.range_rects(&style(), f64::INFINITY, composed) {
                painter.fill(Rect { y0: rect.y1 - 1.0, ..rect } + ORIGIN, 0, colors.text);
            }
        });
        if is_focused {
            painter.fill(self.state().caret.inflate(0.5, -1.0), 1, colors.accent);
        }
    }

    fn insert(self, text: &str) {
        self.composition.set(String::new());
        self.code.update(|code| code.insert_str(self.caret.get(), text));
        self.caret.set(self.caret.get() + text.len());
    }

    fn move_to(self, point: Point) {
        self.move_to_offset(
            self.with_layout(|layout| layout.offset_at(&style(), f64::INFINITY, point - ORIGIN)),
        );
    }

    fn move_to_offset(self, offset: usize) {
        self.caret.set(self.code.with(|code| code.floor_char_boundary(offset)));
    }

    fn erase(self, start: usize, end: usize) {
        self.caret.set(start);
        self.code.update(|code| code.replace_range(start..end, ""));
    }

    fn handle_key(self, event: &KeyEvent) {
        let (code, caret) = (self.code.get(), self.caret.get());
        let previous = code.floor_char_boundary(caret.saturating_sub(1));
        let next = code.ceil_char_boundary(caret + 1);
        let here = self.rect_at(caret).center();
        match event.key {
            _ if !event.modifiers.is_plain() => return,
            Key::ArrowLeft => self.caret.set(previous),
            Key::ArrowRight => self.caret.set(next),
            Key::ArrowUp => self.move_to(here - (0.0, LINE_HEIGHT)),
            Key::ArrowDown => self.move_to(here + (0.0, LINE_HEIGHT)),
            Key::Home => self.move_to(Point::new(0.0, here.y)),
            Key::End => self.move_to(Point::new(f64::MAX, here.y)),
            Key::Backspace => self.erase(previous, caret),
            Key::Delete => self.erase(caret, next),
            Key::Enter => self.insert("\n"),
            _ => return,
        }
        event.consume();
    }
}
