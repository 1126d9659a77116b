//! Choices that are state, long lists of choices, and the combo box.

mod combo_box;
mod from_state;
