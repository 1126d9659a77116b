//! The thread's fonts: the embedded ones, an app's own, and the system's once some text needs them.

use std::cell::{Cell, RefCell};
use std::sync::{Arc, LazyLock};

use cosmic_text::fontdb::{Database, FaceInfo, Family, Language, Query, Source, Style};
use cosmic_text::{FontSystem, Weight};

use fusion_core::{Scope, Value};
use rustc_hash::FxHashMap;

use super::system_fonts::scan_system_fonts;
use crate::style::{Font, FontWeight};
use crate::workers::run_in_background;

/// The font weights that every family is given, and that the fonts for fallback therefore have.
const COMMON_WEIGHTS: [Weight; 4] =
    [Weight::NORMAL, Weight::MEDIUM, Weight::SEMIBOLD, Weight::BOLD];

pub(crate) static SANS_FONTS: [&[u8]; 4] = [
    include_bytes!("../../fonts/Inter-Regular.otf"),
    include_bytes!("../../fonts/Inter-Medium.otf"),
    include_bytes!("../../fonts/Inter-SemiBold.otf"),
    include_bytes!("../../fonts/Inter-Bold.otf"),
];

pub(crate) static MONOSPACE_FONT: &[u8] = include_bytes!("../../fonts/JetBrainsMono-Regular.ttf");

pub(super) const EMOJI_FAMILIES: [&str; 4] =
    ["Apple Color Emoji", "Segoe UI Emoji", "Noto Color Emoji", "Twemoji"];

pub(super) struct Fonts {
    pub system: FontSystem,
    pub loaded: Vec<Font>,
    has_requested_scan: bool,
    pub emoji_family: Option<&'static str>,
    /// The results of [`Fonts::nearest_weight`].
    nearest_weights: FxHashMap<(Font, FontWeight, Style), Weight>,
}

thread_local! {
    pub(super) static FONTS: RefCell<Fonts> = RefCell::new(Fonts::new());
    static IS_SCANNED: Value<bool> = Scope::root().run(|| Value::new(false));
    pub(super) static HAS_SYSTEM_FONTS: Cell<bool> = const { Cell::new(false) };
}

static SYSTEM_FACES: LazyLock<Vec<FaceInfo>> = LazyLock::new(scan_system_fonts);

/// Adds the system's fonts if the scan for them has ended, and returns whether it has. Calling this
/// subscribes the caller to the end of the scan.
pub(crate) fn load_system_fonts() -> bool {
    let is_scanned = IS_SCANNED.with(|scanned| scanned.get());
    if is_scanned {
        FONTS.with_borrow_mut(Fonts::add_system_fonts);
    }
    is_scanned
}

/// Calls `f` with this thread's font system, from which a renderer rasterises glyphs.
pub fn with_fonts<R>(f: impl FnOnce(&mut FontSystem) -> R) -> R {
    FONTS.with_borrow_mut(|fonts| f(&mut fonts.system))
}

impl Fonts {
    fn new() -> Self {
        let mut database = Database::new();
        for font in SANS_FONTS {
            database.load_font_source(Source::Binary(Arc::new(font)));
        }
        let mut monospace = Database::new();
        monospace.load_font_source(Source::Binary(Arc::new(MONOSPACE_FONT)));
        add_family(&mut database, Font::MONOSPACE.family, monospace);
        let locale = sys_locale::get_locale().unwrap_or_else(|| "en-US".into());
        let locale = fallback_locale(&locale).to_owned();
        let system = FontSystem::new_with_locale_and_db(locale, database);
        Self {
            system,
            loaded: Vec::new(),
            has_requested_scan: false,
            emoji_family: None,
            nearest_weights: FxHashMap::default(),
        }
    }

    /// Returns the typeface of a family that has been added, with the metrics of its regular face.
    pub(super) fn font_of_family(&mut self, family: &'static str) -> Option<Font> {
        let face = self.nearest_face(family, Weight::NORMAL, Style::Normal)?;
        let metrics = face.0.as_swash().metrics(&[]);
        let ascent_minus_descent = (metrics.ascent - metrics.descent) as i32;
        let units_per_em = metrics.units_per_em;
        (units_per_em > 0).then_some(Font { family, ascent_minus_descent, units_per_em })
    }

    /// Returns the weight, nearest to `wanted`, that a typeface has. cosmic-text would leave a
    /// typeface that lacks the exact weight for any other that has it.
    pub(super) fn nearest_weight(
        &mut self,
        font: Font,
        wanted: FontWeight,
        style: Style,
    ) -> Weight {
        if let Some(&known) = self.nearest_weights.get(&(font, wanted, style)) {
            return known;
        }
        let exact = Weight(wanted.to_number());
        let covers_exact = |data: &cosmic_text::Font| {
            let axis = data.as_swash().variations().find_by_tag(u32::from_be_bytes(*b"wght"));
            axis.is_some_and(|axis| (axis.min_value()..=axis.max_value()).contains(&exact.0.into()))
        };
        let nearest = match self.nearest_face(font.family, exact, style) {
            Some((data, weight)) if !covers_exact(&data) => weight,
            _ => exact,
        };
        self.nearest_weights.insert((font, wanted, style), nearest);
        nearest
    }

    /// Picks a family's face by the rules of CSS, and returns it with its weight.
    fn nearest_face(
        &mut self,
        family: &str,
        weight: Weight,
        style: Style,
    ) -> Option<(Arc<cosmic_text::Font>, Weight)> {
        let families = &[Family::Name(family)];
        let id = self.system.db().query(&Query { families, weight, style, ..Query::default() })?;
        let weight = self.system.db().face(id)?.weight;
        Some((self.system.get_font(id, weight)?, weight))
    }

    /// Starts scanning the system's fonts on another thread, so that text which needs only the
    /// embedded fonts does not wait.
    pub(super) fn request_system_fonts(&mut self) {
        if !std::mem::replace(&mut self.has_requested_scan, true) {
            let scanned = IS_SCANNED.with(|scanned| scanned.sender());
            run_in_background(move || {
                LazyLock::force(&SYSTEM_FACES);
                scanned.set(true);
            });
        }
    }

    /// Adds the system's fonts, unless they have been added. This waits for the scan to end.
    fn add_system_fonts(&mut self) {
        if HAS_SYSTEM_FONTS.replace(true) {
            return;
        }
        for face in SYSTEM_FACES.iter() {
            self.system.db_mut().push_face_info(face.clone());
        }
        let installed = |name: &&str| SYSTEM_FACES.iter().any(|face| family_name(face) == *name);
        self.emoji_family = EMOJI_FAMILIES.into_iter().find(installed);
        self.system.shape_run_cache = Default::default();
    }
}

impl Font {
    /// Returns the installed typeface with this family name, in any case, or `None` if there is
    /// none. The first call waits until the system's fonts have been listed.
    ///
    /// ```
    /// # use fusion_ui::prelude::*;
    /// # fusion_ui::testing::Harness::new(100.0, 100.0, || {
    /// let serif = ["Georgia", "Noto Serif"].into_iter().find_map(Font::system);
    /// text("Chapter one").font(serif.unwrap_or(Font::SANS))
    /// # });
    /// ```
    #[doc(alias("font-family", "named", "installed"))]
    pub fn system(family: &str) -> Option<Self> {
        let wanted = family.trim().to_lowercase();
        let is_wanted = |name: &str| name.to_lowercase() == wanted;
        if let Some(font) = [Self::SANS, Self::MONOSPACE].iter().find(|it| is_wanted(it.family)) {
            return Some(*font);
        }
        let has_name = |face: &&FaceInfo| face.families.iter().any(|(name, _)| is_wanted(name));
        let family = family_name(SYSTEM_FACES.iter().find(has_name)?);
        FONTS.with_borrow_mut(|fonts| {
            // The request makes the text that is already shown be measured again.
            fonts.request_system_fonts();
            fonts.add_system_fonts();
            fonts.font_of_family(family)
        })
    }
}

/// Adds `faces` as one family. Each of the common weights is given the nearest face, so that the
/// fallback fonts for the family's missing characters keep the weight that was asked for.
pub(super) fn add_family(database: &mut Database, family: &str, faces: Database) {
    let mut renamed = Database::new();
    for face in faces.faces() {
        let families = vec![(family.to_owned(), Language::English_UnitedStates)];
        renamed.push_face_info(FaceInfo { families, ..face.clone() });
    }
    for face in renamed.faces().filter(|face| !COMMON_WEIGHTS.contains(&face.weight)) {
        database.push_face_info(face.clone());
    }
    let families = &[Family::Name(family)];
    for weight in COMMON_WEIGHTS {
        let nearest = |style| renamed.query(&Query { families, weight, style, ..Query::default() });
        let mut chosen = vec![nearest(Style::Normal), nearest(Style::Italic)];
        chosen.dedup();
        for face in chosen.into_iter().filter_map(|id| renamed.face(id?)) {
            database.push_face_info(FaceInfo { weight, ..face.clone() });
        }
    }
}

pub(super) fn family_name(face: &FaceInfo) -> &str {
    face.families.first().map_or("", |(name, _)| name)
}

/// Converts a locale to one of the few exact names by which cosmic-text picks a font for Han
/// characters.
fn fallback_locale(locale: &str) -> &str {
    match locale.split('-').collect::<Vec<_>>()[..] {
        [language @ ("ja" | "ko"), ..] => language,
        ["zh", "Hant", "HK" | "MO"] | ["zh", "MO"] => "zh-HK",
        ["zh", "Hant", ..] => "zh-TW",
        _ => locale,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_constants_have_the_metrics_of_the_embedded_fonts() {
        for font in [Font::SANS, Font::MONOSPACE] {
            let measured = FONTS.with_borrow_mut(|fonts| fonts.font_of_family(font.family));
            assert_eq!(measured, Some(font));
        }
    }

    #[test]
    fn each_systems_name_for_a_locale_finds_its_han_font() {
        let names = ["ja-JP", "zh-Hant-TW", "zh-Hant-HK", "zh-TW", "zh-Hans-CN", "kok-IN"];
        let found = ["ja", "zh-TW", "zh-HK", "zh-TW", "zh-Hans-CN", "kok-IN"];
        assert_eq!(names.map(super::fallback_locale), found);
    }
}
