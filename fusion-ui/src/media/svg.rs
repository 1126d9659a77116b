//! Parsing and rasterising SVG, with resvg.

use std::sync::OnceLock;

use fusion_animate::Size;
use resvg::tiny_skia::{PixmapMut, Transform};
use resvg::usvg::{self, Options, Resolvers, Tree};

use super::fault::Fault;

const MAX_MEBIBYTES: u64 = 4;
const MAX_DEPTH: u32 = 256;
/// Parsing and drawing both recurse once for each level of nesting.
const STACK: usize = 16 << 20;

pub(super) struct Drawing(Tree);

impl Drawing {
    /// Also says what the file has that is left out.
    pub(super) fn parse(bytes: &[u8]) -> Result<(Self, Option<&'static str>), Fault> {
        Fault::unless_within(bytes.len() as u64, MAX_MEBIBYTES)?;
        let omission = OnceLock::new();
        if bytes.windows(6).any(|tag| tag.starts_with(b"<text") && !tag[5].is_ascii_alphabetic()) {
            _ = omission.set("its text is left out: convert that to paths");
        }
        let omit = |what| {
            _ = omission.set(what);
            None
        };
        let mut resolvers = Resolvers::default();
        let images = &mut resolvers.image_href;
        images.resolve_data = Box::new(|_, _, _, _| omit("the images embedded in it are left out"));
        images.resolve_string =
            Box::new(|_, _, _| omit("the files that it refers to are not loaded"));
        let options = Options { max_depth: MAX_DEPTH, ..Options::default() };
        let parsed = stacker::grow(STACK, || Tree::from_data(bytes, &options, &resolvers));
        match parsed {
            Ok(tree) => Ok((Self(tree), omission.get().copied())),
            Err(
                usvg::Error::ElementsLimitReached
                | usvg::Error::ParsingFailed(usvg::roxmltree::Error::NodesLimitReached),
            ) => Err(Fault::too_large(format!(
                "it has too many elements, or nests past the limit of {MAX_DEPTH}"
            ))),
            Err(cause) => Err(Fault::broken(cause)),
        }
    }

    pub(super) fn size(&self) -> Size {
        Size::new(self.0.size().width().into(), self.0.size().height().into())
    }

    pub(super) fn rasterise(&self, [width, height]: [u32; 2]) -> Vec<[u8; 4]> {
        let mut texels = vec![[0; 4]; width as usize * height as usize];
        let own = self.0.size();
        let scale = Transform::from_scale(width as f32 / own.width(), height as f32 / own.height());
        let mut pixmap = PixmapMut::from_bytes(texels.as_flattened_mut(), width, height)
            .expect("a resolution is never zero");
        stacker::grow(STACK, || resvg::render(&self.0, scale, &mut pixmap));
        texels
    }
}
