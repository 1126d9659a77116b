//! Drawing that follows state.

use fusion_animate::Size;
use fusion_core::Value;

use super::custom::{Affects, widget};
use crate::modifiers::EventModifiers;
use crate::scene::Shape;
use crate::view::{AnyView, View};
use crate::widget::{Painter, Widget};

struct Recording(Vec<Shape>);

impl Widget for Recording {
    fn paint(&mut self, painter: &mut Painter<'_>) {
        painter.shapes.extend(self.0.iter().cloned());
    }
}

/// A view that `draw` paints, again whenever its size or any state that it read has changed.
///
/// It has no size of its own, and is drawn from the corner of its box, whatever its padding.
///
/// ```
/// # use fusion_ui::prelude::*;
/// # fusion_ui::testing::Harness::new(100.0, 100.0, || {
/// let radius = Value::new(8.0);
/// canvas(move |painter| painter.fill(painter.size().to_rect(), radius.get(), Color::BLACK)).size(40)
/// # });
/// ```
#[track_caller]
pub fn canvas(draw: impl Fn(&mut Painter<'_>) + 'static) -> AnyView {
    let (view, size) = (widget(Recording(Vec::new())), Value::new(None::<Size>));
    let handle = view.root().handle;
    let record = move || {
        let mut shapes = Vec::new();
        if let (Some(size), Some(text_style)) =
            (size.get(), handle.read(|node| node.inherited.text))
        {
            draw(&mut Painter { shapes: &mut shapes, content: size.to_rect(), text_style });
        }
        shapes
    };
    view.bind(record, Affects::Paint, |recording, shapes| recording.0 = shapes)
        .on_layout(move |event| size.set(Some(event.rect.size())))
        .any()
}
