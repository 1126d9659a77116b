//! Markdown, parsed by pulldown-cmark into a `document` whose `blocks` and `inlines` are ordinary views.

mod blocks;
mod document;
mod inlines;

use std::panic::Location;
use std::rc::Rc;

use fusion_core::{Report, ReportKind, report};

use crate::prelude::*;
use crate::theming::{Part, PartState};

/// The length in bytes of the longest source that is shown.
const MAX_SOURCE_BYTES: usize = 1 << 20;

/// The app's function from an image's address to its source, if it has given one.
type ImageResolver = Value<Option<Rc<dyn Fn(&str) -> Option<ImageSource>>>>;

/// A Markdown document. [`markdown`] creates one.
#[cfg_attr(doc, doc = fusion_ui_doc::picture!("markdown.png", "A Markdown document in both themes"))]
#[must_use = "a view shows only once it is given to a parent"]
pub struct Markdown {
    root: AnyView,
    source: Prop<String>,
    images: ImageResolver,
    created_at: &'static Location<'static>,
}

opaque_debug!(Markdown);

/// Shows CommonMark, with tables, task lists and strikethrough. This needs the feature `markdown`.
///
/// When `source` changes, only the blocks that differ are updated. HTML shows as text. A link calls the
/// nearest [`on_link`](EventModifiers::on_link), and an image shows as its description unless
/// [`images`](Markdown::images) gives its source. Only the first 1 MiB shows, and more is reported.
///
/// ```
/// # use fusion_ui::prelude::*;
/// use fusion_ui::controls::{markdown, selection_area};
///
/// # fusion_ui::testing::Harness::strict(300.0, 200.0, || {
/// let answer = Value::new("# Steps\n\nRead the [guide](guide.md) *first*.".to_owned());
/// selection_area(markdown(answer)).on_link(|target| println!("Opening {target}"))
/// # });
/// ```
#[doc(alias("commonmark", "gfm"))]
#[track_caller]
pub fn markdown<M>(source: impl IntoProp<String, M>) -> Markdown {
    let root = column(()).min_width(0).styled_as(Part::MARKDOWN, PartState::REST);
    Markdown {
        root,
        source: source.into_prop(),
        images: Value::new(None),
        created_at: Location::caller(),
    }
}

impl Markdown {
    /// Gives the source of each image from its address, as the document has it. For `None`, the image's
    /// description shows. Check the address if the document is not your own.
    pub fn images(self, resolve: impl Fn(&str) -> Option<ImageSource> + 'static) -> Self {
        self.images.update(|images| *images = Some(Rc::new(resolve)));
        self
    }
}

impl View for Markdown {
    fn root(&self) -> &AnyView {
        &self.root
    }

    fn any(self) -> AnyView {
        let Self { root, source, images, created_at } = self;
        let parsed = move || {
            source.with(|source| {
                if source.len() > MAX_SOURCE_BYTES {
                    let message = format!(
                        "only {MAX_SOURCE_BYTES} of this document's {} bytes are shown",
                        source.len()
                    );
                    report(Report::new(ReportKind::Limit, message, created_at));
                }
                document::parse(
                    &source[..source.floor_char_boundary(MAX_SOURCE_BYTES)],
                    images.with(Option::is_some),
                )
            })
        };
        root.build(|| blocks::block_views(parsed, images))
    }
}
