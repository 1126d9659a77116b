//! The modifiers for test names and accessibility.

use crate::semantics::{Action, Semantics};
use crate::tree::DirtyFlags;
use crate::view::{PropertyDescriptor, View};

/// Modifiers that name a view for tests, and describe it to assistive technology.
///
/// ```
/// # use fusion_ui::prelude::*;
/// # fusion_ui::testing::Harness::new(100.0, 100.0, || {
/// block().size(8).semantics(Semantics::new(Role::Image).label("Online")).name("dot")
/// # });
/// ```
pub trait SemanticModifiers: View {
    binders! { bind_properties:
        /// Gives the view a name that tests can find it by. Users never see or hear the name.
        #[doc(alias("id", "data-testid", "testTag"))]
        fn name(name: String) => [PropertyDescriptor::new("name", DirtyFlags::empty(), |node, name| *node.name = Some(name))];
        /// Sets the view's accessible name, which replaces any label in its semantics.
        #[doc(alias("aria-label", "alt"))]
        fn label(label: String) => [PropertyDescriptor::new("label", DirtyFlags::ACCESSIBILITY, |node, label| *node.label = Some(label))];
        /// Sets the role and state that assistive technology is given for the view.
        #[doc(alias("role", "aria"))]
        fn semantics(semantics: Semantics) => [PropertyDescriptor::new("semantics", DirtyFlags::ACCESSIBILITY, |node, semantics| {
            **node.semantics.get_or_insert_default() = semantics;
        })];
    }

    /// Calls `handler` with each action that assistive technology requests of the view.
    fn on_action(self, handler: impl FnMut(&Action) + 'static) -> Self {
        self.root().handle.add_handler(handler);
        self
    }
}

impl<V: View> SemanticModifiers for V {}
