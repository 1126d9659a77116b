//! The pages, in the order of the sidebar.

mod canvas;
mod controls;
mod curves;
mod documents;
mod effects;
mod explorer;
mod interactions;
mod layout;
mod lists;
mod overlays;
mod scrolling;
mod spaces;
mod springs;
mod text;
mod themes;
mod timelines;
mod transitions;

use clap::ValueEnum;
use fusion_wgpu::prelude::*;

/// A page of the gallery.
#[derive(Clone, Copy, PartialEq, Eq, Debug, Default, ValueEnum)]
pub enum Page {
    /// A card that opens into a page, a deck that is thrown, and a card that flips
    #[default]
    Cards,
    /// A sheet, a back swipe, and rows that are swiped away
    Gestures,
    /// A pill, a dock, a counter, and paths that draw, morph and carry
    Details,
    /// Parallax, a board that zooms, a chart and a dashboard
    Scenes,
    /// A goal, a mover that is state, and a plot of the past and the future
    Transitions,
    /// Movers and easings that race side by side
    Curves,
    /// The same move through different spaces
    Spaces,
    /// Recipes played on two clocks, and keyframes
    Timelines,
    /// Rows that enter, leave, glide and are dragged, and a shared view
    Lists,
    /// Flings, snap points, a header that shrinks, and a million rows
    Scrolling,
    /// Buttons, choices, amounts and a table
    Controls,
    /// A tree, a list, a grid, document tabs, a menu bar and a command palette
    Explorer,
    /// Fields, an editor of many lines, and styled text
    Text,
    /// Markdown, a log that can be selected, a code editor and a stream of pictures
    Documents,
    /// Tooltips, menus, popovers, dialogs and toasts
    Overlays,
    /// Four looks, any accent, and right-to-left layout
    Themes,
    /// Flexbox and grid as state, in a split pane
    Layout,
    /// Paths, a home-made knob, images, icons and group opacity
    Canvas,
    /// Blur, frosted glass, a mask and 3D rotation
    Effects,
    /// Ten thousand dots that chase the pointer
    Springs,
}

pub(crate) struct Entry {
    pub section: &'static str,
    pub title: &'static str,
    pub hint: &'static str,
    pub build: fn() -> AnyView,
    pub sources: &'static [&'static str],
    /// What its demos need, in a wide window and in a narrow one.
    pub least_height: [f64; 2],
}

const USUAL: [f64; 2] = [488.0; 2];

impl Page {
    pub(crate) fn entry(self) -> Entry {
        match self {
            Self::Cards => Entry {
                section: "Interactions",
                title: "Cards",
                hint: "Open, throw and flip. Change your mind at any moment.",
                build: interactions::cards,
                sources: interactions::CARDS_SOURCES,
                least_height: [504.0, 1024.0],
            },
            Self::Gestures => Entry {
                section: "Interactions",
                title: "Gestures",
                hint: "Whatever you let go of keeps its speed, and can be caught again.",
                build: interactions::gestures,
                sources: interactions::GESTURES_SOURCES,
                least_height: [504.0, 1024.0],
            },
            Self::Details => Entry {
                section: "Interactions",
                title: "Details",
                hint: "Small motions, each in a few lines.",
                build: interactions::details,
                sources: interactions::DETAILS_SOURCES,
                least_height: [504.0, 764.0],
            },
            Self::Scenes => Entry {
                section: "Interactions",
                title: "Scenes",
                hint: "Many views that move together, from one piece of state.",
                build: interactions::scenes,
                sources: interactions::SCENES_SOURCES,
                least_height: [504.0, 764.0],
            },
            Self::Transitions => Entry {
                section: "Motion",
                title: "Transitions",
                hint: "Click the stage to move the goal. Change the mover while it flies.",
                build: transitions::page,
                sources: transitions::SOURCES,
                least_height: USUAL,
            },
            Self::Curves => Entry {
                section: "Motion",
                title: "Curves",
                hint: "Pick a family to see it race. Press Race at any time to turn it round.",
                build: curves::page,
                sources: curves::SOURCES,
                least_height: USUAL,
            },
            Self::Spaces => Entry {
                section: "Motion",
                title: "Spaces",
                hint: "A mover says when. A space says which way.",
                build: spaces::page,
                sources: spaces::SOURCES,
                least_height: USUAL,
            },
            Self::Timelines => Entry {
                section: "Motion",
                title: "Timelines",
                hint: "Scripted motion on two clocks. Pause one, and the other goes on.",
                build: timelines::page,
                sources: timelines::SOURCES,
                least_height: USUAL,
            },
            Self::Lists => Entry {
                section: "Motion",
                title: "Lists",
                hint: "Drag a card, or move it with Alt and the arrows. Interrupt anything.",
                build: lists::page,
                sources: lists::SOURCES,
                least_height: USUAL,
            },
            Self::Scrolling => Entry {
                section: "Motion",
                title: "Scrolling",
                hint: "Turn the wheel, or drag and let go. The ends stretch.",
                build: scrolling::page,
                sources: scrolling::SOURCES,
                least_height: [528.0, 488.0],
            },
            Self::Controls => Entry {
                section: "Widgets",
                title: "Controls",
                hint: "Everything here works from the keyboard too.",
                build: controls::page,
                sources: controls::SOURCES,
                least_height: [552.0, 860.0],
            },
            Self::Explorer => Entry {
                section: "Widgets",
                title: "Explorer",
                hint: "Drag files onto a folder, rename with F2, or open a menu with F10.",
                build: explorer::page,
                sources: explorer::SOURCES,
                least_height: USUAL,
            },
            Self::Text => Entry {
                section: "Widgets",
                title: "Text",
                hint: "Type, select, paste and undo, in any script.",
                build: text::page,
                sources: text::SOURCES,
                least_height: [528.0, 560.0],
            },
            Self::Documents => Entry {
                section: "Widgets",
                title: "Documents",
                hint: "Select across anything, and copy. Hold the selection past an edge.",
                build: documents::page,
                sources: documents::SOURCES,
                least_height: [488.0, 900.0],
            },
            Self::Overlays => Entry {
                section: "Widgets",
                title: "Overlays",
                hint: "Each belongs to its view, and is drawn above every clip.",
                build: overlays::page,
                sources: overlays::SOURCES,
                least_height: [488.0, 600.0],
            },
            Self::Themes => Entry {
                section: "Widgets",
                title: "Themes",
                hint: "Restyle the whole gallery, and then visit the other pages.",
                build: themes::page,
                sources: themes::SOURCES,
                least_height: [488.0, 864.0],
            },
            Self::Layout => Entry {
                section: "Widgets",
                title: "Layout",
                hint: "Change the arrangement, or drag the divider.",
                build: layout::page,
                sources: layout::SOURCES,
                least_height: USUAL,
            },
            Self::Canvas => Entry {
                section: "Widgets",
                title: "Canvas",
                hint: "Drag a knob up or down. The paths follow it on a spring.",
                build: canvas::page,
                sources: canvas::SOURCES,
                least_height: [564.0; 2],
            },
            Self::Effects => Entry {
                section: "Widgets",
                title: "Effects",
                hint: "Each effect is state, and glides with no layout and no painting.",
                build: effects::page,
                sources: effects::SOURCES,
                least_height: USUAL,
            },
            Self::Springs => Entry {
                section: "Scale",
                title: "10,000 springs",
                hint: "Each dot is a transition with a mover of its own. Lead them with the pointer.",
                build: springs::page,
                sources: springs::SOURCES,
                least_height: USUAL,
            },
        }
    }

    /// Its name in the sidebar.
    pub fn title(self) -> &'static str {
        self.entry().title
    }

    /// The name of its screenshot.
    pub fn file_name(self) -> String {
        format!("{self:?}.png").to_lowercase()
    }
}
