//! The built-in controls. They use nothing that an app could not.

/// Implements `View` for a control that builds its `root` view in its constructor. With `label`, it
/// also gets `hide_label`, which clears its `shows_label`.
macro_rules! control {
    ($name:ident) => {
        impl View for $name {
            fn root(&self) -> &AnyView {
                &self.root
            }

            fn any(self) -> AnyView {
                self.root
            }
        }
    };
    ($name:ident with label) => {
        control!($name);

        impl $name {
            /// Hides the control's label. It is still the accessible name.
            pub fn hide_label(self) -> Self {
                self.shows_label.set(false);
                self
            }
        }
    };
}

mod button;
mod checkbox;
mod choices;
mod collapsible;
mod combo_box;
mod command;
mod command_palette;
mod dialog;
mod divider;
mod document_tabs;
mod dropdown;
mod feel;
mod field;
mod field_menu;
mod folding;
mod grid_view;
mod highlight;
mod lazy_transition;
mod link;
mod list_view;
#[cfg(feature = "markdown")]
mod markdown;
mod menu;
mod navigation;
mod number;
mod number_input;
mod number_text;
mod popover;
mod progress;
mod radio_group;
mod rows;
mod segmented;
mod selection;
mod selection_area;
mod sheet;
mod slider;
mod split;
mod stops;
mod styled;
mod surface;
mod symbols;
mod table;
mod tabs;
mod text_area;
mod text_input;
mod title_bar;
mod toasts;
mod toggle;
mod tooltip;
mod tree_view;
mod type_ahead;
mod window_frame;

pub use button::{Button, button};
pub use checkbox::{Checkbox, checkbox};
pub use collapsible::collapsible;
pub use combo_box::{ComboBox, combo_box};
pub use command::{Command, command};
pub use command_palette::command_palette;
pub use dialog::{Modal, dialog, modal};
pub use divider::divider;
pub use document_tabs::{DocumentTabs, document_tabs};
pub use dropdown::{Dropdown, dropdown, dropdown_from};
pub use feel::Feel;
pub use grid_view::{GridView, grid_view};
pub use link::link;
pub use list_view::{ListView, list_view};
#[cfg(feature = "markdown")]
pub use markdown::{Markdown, markdown};
pub use menu::{
    MenuItem, MenuModifiers, menu_bar, menu_button, menu_divider, menu_each, menu_group, menu_item,
    submenu,
};
pub use navigation::{NavigationPage, navigation_page, navigation_stack};
pub use number::Number;
pub use number_input::{NumberInput, number_input};
pub use number_text::{ParseNumberError, parse_number};
pub use popover::popover;
pub use progress::{Progress, progress, spinner};
pub use radio_group::{RadioGroup, radio_group, radio_group_from};
pub use rows::{DraggedRows, DropPlace, RowDrop, rename_area};
pub use segmented::{Segmented, segmented, segmented_from};
pub use selection::Selection;
pub use selection_area::selection_area;
pub use sheet::{Sheet, sheet};
pub use slider::{ChangeSource, RangeSlider, Slider, SliderHandle, range_slider, slider};
pub use split::{Split, split};
pub use table::{SortOrder, Table, table};
pub use tabs::{Tabs, tabs, tabs_from};
pub use text_area::{TextArea, text_area};
pub use text_input::{TextInput, text_input};
pub use title_bar::{drag_region, title_bar, window_buttons};
pub use toasts::Toasts;
pub use toggle::{Toggle, toggle};
pub use tooltip::TooltipModifiers;
pub use tree_view::{TreeView, tree_view};
pub use window_frame::window_frame;
