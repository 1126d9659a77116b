//! The pages, in the order of the sidebar.

mod canvas;
mod controls;
mod curves;
mod layout;
mod lists;
mod overlays;
mod scrolling;
mod spaces;
mod text;
mod timelines;
mod transitions;

use clap::ValueEnum;
use fusion_wgpu::prelude::*;

use crate::parts::muted;

/// A page of the gallery.
#[derive(Clone, Copy, PartialEq, Eq, Debug, Default, ValueEnum)]
pub enum Page {
    /// A goal, a mover that is state, and a panel that slides and fades
    #[default]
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
    /// Fields, an editor of many lines, and styled text
    Text,
    /// Tooltips, menus, popovers, dialogs and toasts
    Overlays,
    /// Flexbox and grid as state, in a split pane
    Layout,
    /// Paths, a home-made knob, images, icons and group opacity
    Canvas,
}

struct Entry {
    section: &'static str,
    title: &'static str,
    hint: &'static str,
    build: fn() -> AnyView,
}

impl Page {
    fn entry(self) -> Entry {
        match self {
            Self::Transitions => Entry {
                section: "Motion",
                title: "Transitions",
                hint: "Click the stage to move the goal. Change the mover while it flies.",
                build: transitions::page,
            },
            Self::Curves => Entry {
                section: "Motion",
                title: "Curves",
                hint: "Pick a family to see it race. Press Race at any time to turn it round.",
                build: curves::page,
            },
            Self::Spaces => Entry {
                section: "Motion",
                title: "Spaces",
                hint: "A mover says when. A space says which way.",
                build: spaces::page,
            },
            Self::Timelines => Entry {
                section: "Motion",
                title: "Timelines",
                hint: "Scripted motion on two clocks. Pause one, and the other goes on.",
                build: timelines::page,
            },
            Self::Lists => Entry {
                section: "Motion",
                title: "Lists",
                hint: "Drag a card, or move it with Alt and the arrows. Interrupt anything.",
                build: lists::page,
            },
            Self::Scrolling => Entry {
                section: "Motion",
                title: "Scrolling",
                hint: "Turn the wheel, or drag and let go. The ends stretch.",
                build: scrolling::page,
            },
            Self::Controls => Entry {
                section: "Widgets",
                title: "Controls",
                hint: "Everything here works from the keyboard too.",
                build: controls::page,
            },
            Self::Text => Entry {
                section: "Widgets",
                title: "Text",
                hint: "Type, select, paste and undo, in any script.",
                build: text::page,
            },
            Self::Overlays => Entry {
                section: "Widgets",
                title: "Overlays",
                hint: "Each belongs to its view, and is drawn above every clip.",
                build: overlays::page,
            },
            Self::Layout => Entry {
                section: "Widgets",
                title: "Layout",
                hint: "Change the arrangement, or drag the divider.",
                build: layout::page,
            },
            Self::Canvas => Entry {
                section: "Widgets",
                title: "Canvas",
                hint: "Drag a knob up or down. The paths follow it on a spring.",
                build: canvas::page,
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

    pub(crate) fn section(self) -> &'static str {
        self.entry().section
    }

    pub(crate) fn view(self) -> impl View {
        let Entry { title, hint, build, .. } = self.entry();
        let heading = text(title).font_size(24).font_weight(FontWeight::Semibold);
        column((heading, muted(hint), build().grow(1).basis(0).min_height(0).margin_top(16)))
            .name("page")
            .padding_x(32)
            .padding_y(28)
            .enter(Pose::new().opacity(0.0).offset_y(12.0), theme_mover(|movers| &movers.enter))
    }
}
