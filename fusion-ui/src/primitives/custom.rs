//! Views whose content is a [`Widget`].

use std::any::Any;
use std::marker::PhantomData;

use fusion_core::__private::{Source, follow_motion};
use fusion_core::{IntoProp, Observer};

use super::containers::block;
use crate::tree::{DirtyFlags, Node};
use crate::view::{AnyView, View};
use crate::widget::Widget;

/// The work that must be redone when a widget's data changes: painting alone, or more.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub enum Affects {
    /// The widget is painted again, and its accessibility node is updated.
    Paint,
    /// The widget is measured and painted again, and its accessibility node is updated.
    Layout,
    /// As for `Paint`, and a resting pointer is [hit-tested](Widget::hit_test) again.
    HitArea,
}

/// A view that shows a [`Widget`].
#[derive(Debug)]
#[must_use = "a view shows only once it is given to a parent"]
pub struct WidgetView<W> {
    root: AnyView,
    widget: PhantomData<fn() -> W>,
}

/// Creates a view that shows a custom [`Widget`].
///
/// ```
/// # use fusion_ui::prelude::*;
/// struct Meter(f64);
///
/// impl Widget for Meter {
///     fn measure(&mut self, _: &Room) -> Size {
///         Size::new(120.0, 8.0)
///     }
///
///     fn paint(&mut self, painter: &mut Painter<'_>) {
///         let Size { width, height } = painter.size();
///         painter.fill(Rect::new(0.0, 0.0, self.0 * width, height), 4, Color::BLACK);
///     }
/// }
///
/// # fusion_ui::testing::Harness::new(100.0, 100.0, || {
/// let level = Value::new(0.5);
/// widget(Meter(0.0)).bind(level, Affects::Paint, |meter, level| meter.0 = level)
/// # });
/// ```
#[track_caller]
pub fn widget<W: Widget>(widget: W) -> WidgetView<W> {
    let root = block();
    root.handle.edit_node(DirtyFlags::empty(), |node| node.widget = Some(Box::new(widget)));
    WidgetView { root, widget: PhantomData }
}

impl<W: Widget> WidgetView<W> {
    /// Binds reactive `data` to the widget: calls `store` with each distinct value, and then
    /// repaints or lays out again as `affects` says. Like the widget's own methods, `store` must
    /// neither write state nor touch views.
    #[track_caller]
    pub fn bind<T: Clone + PartialEq + 'static, M>(
        self,
        data: impl IntoProp<T, M>,
        affects: Affects,
        store: impl Fn(&mut W, T) + 'static,
    ) -> Self {
        let view = self.root.handle;
        let dirty = match affects {
            Affects::Paint => DirtyFlags::PAINT | DirtyFlags::ACCESSIBILITY,
            Affects::Layout => {
                DirtyFlags::PAINT | DirtyFlags::ACCESSIBILITY | DirtyFlags::CONTENT_LAYOUT
            }
            Affects::HitArea => DirtyFlags::PAINT | DirtyFlags::ACCESSIBILITY | DirtyFlags::COMPOSE,
        };
        let apply = move |value| {
            view.edit_node(dirty, |node| {
                let widget = node.widget.as_deref_mut().map(|widget| widget as &mut dyn Any);
                store(
                    widget.and_then(|widget| widget.downcast_mut()).expect("its own widget"),
                    value,
                );
            });
        };
        observe_distinct(data.into_source(), apply);
        self
    }

    /// Reads from the widget, unless its view has been disposed.
    pub(super) fn read<R>(&self, read: impl FnOnce(&W) -> R) -> Option<R> {
        let downcast = |node: &Node| (node.widget.as_deref()? as &dyn Any).downcast_ref().map(read);
        self.root.handle.read_node(downcast).flatten()
    }
}

/// Calls `apply` once for a constant, or with each distinct value of state.
#[track_caller]
pub(super) fn observe_distinct<T: Clone + PartialEq + 'static>(
    source: Source<T>,
    apply: impl Fn(T) + 'static,
) {
    match source {
        Source::Constant(value) => apply(value),
        Source::Reactive(read) => {
            let mut last = None;
            let observer = Observer::new(move || {
                let value = read();
                if last.as_ref() != Some(&value) {
                    last = Some(value.clone());
                    apply(value);
                }
            });
            follow_motion(observer);
        }
    }
}

impl<W: Widget> View for WidgetView<W> {
    fn root(&self) -> &AnyView {
        &self.root
    }

    fn any(self) -> AnyView {
        self.root
    }
}
