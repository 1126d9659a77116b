//! Finds the system's fonts, and readies them for the UI thread.

use std::collections::HashSet;

use cosmic_text::fontdb::{Database, FaceInfo, Source};
use cosmic_text::{CacheKey, CacheKeyFlags, FontSystem, SwashCache, Weight};

use super::fonts::{EMOJI_FAMILIES, family_name};
use crate::style::Font;

/// Lists the installed faces that text can use. This takes long, and so runs on a worker thread.
pub(super) fn scan_system_fonts() -> Vec<FaceInfo> {
    let mut database = Database::new();
    database.load_system_fonts();
    usable_faces(database)
}

fn usable_faces(database: Database) -> Vec<FaceInfo> {
    let mut system = FontSystem::new_with_locale_and_db(String::new(), database);
    let listed: Vec<_> = system.db().faces().cloned().collect();
    for face in &listed {
        map_file(&mut system, face);
    }
    for face in listed.iter().filter(|face| is_emoji_font(face)) {
        if !has_visible_emoji(&mut system, face) {
            system.db_mut().remove_face(face.id);
        }
    }
    let database = system.db();
    // An installed Inter may be another version, and would change how an app looks.
    let embedded = [Font::SANS.family, Font::MONOSPACE.family];
    let mut faces: Vec<_> =
        database.faces().filter(|face| !embedded.contains(&family_name(face))).cloned().collect();
    faces.sort_by(|a, b| a.post_script_name.cmp(&b.post_script_name));

    // cosmic-text takes a script's proper font only at the exact weight, and otherwise any font
    // at all. So each family stands in for the weights that it lacks, nearest first.
    let mut present: HashSet<_> =
        faces.iter().map(|face| (family_name(face).to_owned(), face.style, face.weight)).collect();
    for (has, lacks) in [(700, 600), (400, 500), (400, 600), (400, 700)] {
        let substitutes: Vec<_> = (faces.iter())
            .filter(|face| face.weight == Weight(has))
            .filter(|face| {
                present.insert((family_name(face).to_owned(), face.style, Weight(lacks)))
            })
            .map(|face| FaceInfo { weight: Weight(lacks), ..face.clone() })
            .collect();
        faces.extend(substitutes);
    }
    faces
}

/// Has cosmic-text map a face's file into memory for good. Otherwise it opens every file again, on
/// the UI thread, for each style that needs a fallback font.
fn map_file(system: &mut FontSystem, face: &FaceInfo) {
    if system.db().face(face.id).is_some_and(|face| matches!(face.source, Source::File(_))) {
        system.get_font(face.id, face.weight);
    }
}

fn is_emoji_font(face: &FaceInfo) -> bool {
    EMOJI_FAMILIES.contains(&family_name(face)) || face.post_script_name.contains("Emoji")
}

/// Whether a face's emoji have any pixels. swash draws nothing for those in the format COLRv1, and a
/// monochrome font is better than that.
fn has_visible_emoji(system: &mut FontSystem, face: &FaceInfo) -> bool {
    let Some(font) = system.get_font(face.id, face.weight) else { return false };
    let glyph = font.as_swash().charmap().map('😀');
    let (key, ..) =
        CacheKey::new(face.id, glyph, 16.0, (0.0, 0.0), face.weight, CacheKeyFlags::empty());
    let image = SwashCache::new().get_image_uncached(system, key);
    // A font of flags alone, say, has no such glyph to judge by.
    glyph == 0 || image.is_some_and(|image| image.data.iter().any(|&byte| byte != 0))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn usable_faces_of(file: &str) -> Vec<FaceInfo> {
        let mut database = Database::new();
        database
            .load_font_file(format!("{}/tests/data/{file}", env!("CARGO_MANIFEST_DIR")))
            .unwrap();
        assert_eq!(database.len(), 1);
        usable_faces(database)
    }

    #[test]
    fn an_emoji_font_that_would_draw_nothing_is_left_out() {
        assert!(usable_faces_of("emoji-colr1.ttf").is_empty());
    }

    #[test]
    fn no_usable_face_has_a_file_left_to_open() {
        let faces = [usable_faces_of("emoji-colr0.ttf"), scan_system_fonts()].concat();
        assert!(faces.iter().any(|face| family_name(face) == "Test Emoji"));
        assert!(faces.iter().all(|face| matches!(face.source, Source::SharedFile(..))));
    }
}
