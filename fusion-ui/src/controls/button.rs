//! The button.

use super::styled::space;
use crate::prelude::*;
use crate::theming::{Emphasis, Part, PartState};

/// A labelled control that runs an action when it is clicked. [`button`] creates one.
///
/// A button is plain by default. The methods here change its emphasis and add an icon.
#[cfg_attr(doc, doc = fusion_ui_doc::picture!("button.png", "Primary, plain and disabled buttons"))]
#[derive(Debug)]
#[must_use = "a view shows only once it is given to a parent"]
pub struct Button {
    root: AnyView,
    label: Prop<String>,
    shows_label: bool,
    icon: Option<AnyView>,
    emphasis: Value<Emphasis>,
    this: ViewRef,
}

/// Creates a [`Button`]. Give it an action with [`on_click`](crate::EventModifiers::on_click),
/// which Enter and Space also trigger while the button has the focus.
///
/// ```
/// # use fusion_ui::prelude::*;
/// # fusion_ui::testing::Harness::new(100.0, 100.0, || {
/// let saves = Value::new(0);
/// button("Save").primary().on_click(move || saves.update(|n| *n += 1))
/// # });
/// ```
#[track_caller]
pub fn button<M>(label: impl IntoProp<String, M>) -> Button {
    let label = label.into_prop();
    let emphasis = Value::new(Emphasis::Plain);
    let this = ViewRef::new();
    let root = row(())
        .view_ref(this)
        .focusable(true)
        .semantics(move || Semantics::new(Role::Button).label(label.get()))
        .center()
        .styled_as(Part::BUTTON, move || PartState::from(this.status()).emphasis(emphasis.get()));
    Button { root, label, shows_label: true, icon: None, emphasis, this }
}

impl Button {
    /// Fills the button with the theme's accent colour, for the main action.
    pub fn primary(self) -> Self {
        self.emphasis.set(Emphasis::Primary);
        self
    }

    /// Fills the button with the theme's danger colour, for an action that cannot be undone.
    #[doc(alias = "destructive")]
    pub fn danger(self) -> Self {
        self.emphasis.set(Emphasis::Danger);
        self
    }

    /// Hides the button's background until it is hovered, for toolbars and minor actions.
    #[doc(alias("ghost", "flat"))]
    pub fn quiet(self) -> Self {
        self.emphasis.set(Emphasis::Quiet);
        self
    }

    /// Makes the button one that stays switched on while `is_on` is true, as Bold does in a toolbar.
    #[doc(alias("toggle_button", "aria-pressed", "checked"))]
    #[track_caller]
    pub fn selected<M>(self, is_on: impl IntoProp<bool, M>) -> Self {
        let is_on = is_on.into_prop();
        let Self { label, emphasis, this, .. } = self;
        self.semantics(move || Semantics::new(Role::Button).label(label.get()).checked(is_on.get()))
            .styled_as(Part::BUTTON, move || {
                PartState::from(this.status()).emphasis(emphasis.get()).selected(is_on.get())
            })
    }

    /// Puts a view, such as an icon, before the label. The view inherits the label's colour.
    pub fn icon(self, icon: impl View) -> Self {
        Self { icon: Some(icon.any()), ..self }
    }

    /// Hides the label, which remains the button's accessible name.
    pub fn hide_label(self) -> Self {
        Self { shows_label: false, ..self }
    }
}

impl View for Button {
    fn root(&self) -> &AnyView {
        &self.root
    }

    fn any(self) -> AnyView {
        let Self { root, label, shows_label, icon, .. } = self;
        root.build(|| {
            let icon =
                icon.map(|icon| if shows_label { icon.margin_start(space(1.0)) } else { icon });
            (icon, shows_label.then(|| text(label).styled_as(Part::BUTTON_LABEL, PartState::REST)))
        })
    }
}
