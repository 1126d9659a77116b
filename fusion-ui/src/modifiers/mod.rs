//! Modifiers: the methods that every view has. Most take a constant, a handle or a closure.

/// Declares modifiers that do nothing but bind one argument to stored properties.
macro_rules! binders {
    ($bind:ident: $($(#[$doc:meta])+ fn $name:ident($argument:ident: $type:ty) => [$($property:expr),+];)+) => {$(
        $(#[$doc])+
        #[track_caller]
        fn $name<M>(self, $argument: impl fusion_core::IntoProp<$type, M>) -> Self {
            const PROPERTIES: &[crate::view::PropertyDescriptor<$type>] = &[$($property),+];
            crate::view::$bind(self.root().handle, stringify!($name), $argument.into_source(), PROPERTIES);
            self
        }
    )+};
}

mod events;
mod gestures;
mod layout;
mod layout_properties;
mod motion;
mod paint;
mod presentation;
mod semantic;
mod sticky;
mod style;
mod text;

pub use events::EventModifiers;
pub(crate) use events::Unselectable;
pub use gestures::GestureModifiers;
pub use layout::LayoutModifiers;
pub use motion::MotionModifiers;
pub use paint::PaintModifiers;
pub use presentation::PresentationModifiers;
pub use semantic::SemanticModifiers;
pub use style::StyleModifiers;
pub(crate) use style::restyle_view;
pub use text::TextModifiers;
