//! The button.

use crate::prelude::*;

/// A button: see [`button`].
#[derive(Debug)]
#[must_use = "a view shows only once it is given to a parent"]
pub struct Button {
    root: AnyView,
    is_primary: Value<bool>,
}

/// A button. Give it an [`on_click`](crate::EventModifiers::on_click); Enter and Space click it too.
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
    let (label, is_primary, this, theme) =
        (label.into_prop(), Value::new(false), ViewRef::new(), theme());
    let feel = Feel::of(this);
    let look = move || {
        let (colors, feel) = (theme.with(|theme| theme.colors), feel.get());
        match is_primary.get() {
            true => (feel.face(colors.accent, &colors), colors.on_accent),
            false => (feel.face(colors.control, &colors), feel.dim(colors.text)),
        }
    };
    let root = row(text(label))
        .view_ref(this)
        .focusable(true)
        .semantics(move || Semantics::new(Role::Button).label(label.get()))
        .center()
        .height(32)
        .padding_x(16)
        .radius(8)
        .background(move || look().0)
        .color(move || look().1)
        .font_weight(FontWeight::Medium)
        .text_align(TextAlign::Center);
    Button { root, is_primary }
}

impl Button {
    /// Fills it with the accent, for the one action that matters most.
    pub fn primary(self) -> Self {
        self.is_primary.set(true);
        self
    }
}

impl View for Button {
    fn root(&self) -> &AnyView {
        &self.root
    }

    fn any(self) -> AnyView {
        self.root
    }
}
