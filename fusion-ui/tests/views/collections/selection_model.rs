//! Holds the selection model to a simple reference, under random keys, clicks and changes of data.

use std::collections::HashSet;

use super::{Rows, rows};

/// How many of the list's rows of 28 px fit in its viewport of 292 px.
const PAGE: usize = 10;

/// The rules of selection, written with whole lists and no regard for cost.
#[derive(Default)]
struct Reference {
    rows: Vec<u32>,
    selected: HashSet<u32>,
    cursor: Option<u32>,
    anchor: Option<u32>,
    /// Whether the cursor still has to go to the selection.
    seeks: bool,
}

impl Reference {
    fn index(&self, key: Option<u32>) -> Option<usize> {
        self.rows.iter().position(|&row| Some(row) == key)
    }

    fn go(&mut self, index: usize, modifiers: &str, toggles: bool) {
        let Some(&key) = self.rows.get(index).or(self.rows.last()) else { return };
        let index = index.min(self.rows.len() - 1);
        let adds = modifiers.contains("Mod");
        if !adds {
            self.selected.clear();
        }
        match self.index(self.anchor).filter(|_| modifiers.contains("Shift")) {
            Some(anchor) => self.selected.extend(&self.rows[anchor.min(index)..=anchor.max(index)]),
            None => {
                self.anchor = Some(key);
                if !adds || toggles {
                    self.selected = &self.selected ^ &HashSet::from([key]);
                }
            }
        }
        self.cursor = Some(key);
        self.seeks = false;
    }

    fn press(&mut self, key: &str, modifiers: &str) {
        let at = self.index(self.cursor);
        let index = match key {
            "Down" => at.map_or(0, |at| at + 1),
            "Up" => at.map_or(0, |at| at.saturating_sub(1)),
            "PageDown" => at.map_or(0, |at| at + PAGE),
            "PageUp" => at.map_or(0, |at| at.saturating_sub(PAGE)),
            "Home" => 0,
            "End" => usize::MAX,
            _ => at.unwrap_or(0),
        };
        self.go(index, modifiers, key == "Space");
    }

    fn right_click(&mut self, index: usize) {
        let key = self.rows[index];
        if self.selected.contains(&key) {
            (self.cursor, self.anchor, self.seeks) = (Some(key), Some(key), false);
        } else {
            self.go(index, "", true);
        }
    }

    fn seek(&mut self) {
        let candidates =
            self.cursor.filter(|key| self.rows.contains(key)).into_iter().chain(self.rows.clone());
        if let Some(key) =
            candidates.into_iter().find(|key| self.seeks && self.selected.contains(key))
        {
            (self.cursor, self.anchor, self.seeks) = (Some(key), Some(key), false);
        }
    }

    fn set_rows(&mut self, rows: Vec<u32>) {
        let at = self.index(self.cursor);
        let old = std::mem::replace(&mut self.rows, rows);
        self.seek();
        let Some(at) = at.filter(|_| self.index(self.cursor).is_none()) else { return };
        let after = old[at..].iter().find_map(|&key| self.index(Some(key)));
        let before = old[..at].iter().rev().find_map(|&key| self.index(Some(key)));
        let neighbour =
            after.or(before.map(|at| (at + 1).min(self.rows.len() - 1))).map(|at| self.rows[at]);
        if self.anchor == self.cursor {
            self.anchor = neighbour;
        }
        self.cursor = neighbour;
        self.seeks |= neighbour.is_none();
        self.seek();
    }
}

#[test]
fn the_model_agrees_with_the_reference() {
    for seed in 0..80 {
        let mut random = fastrand::Rng::with_seed(seed);
        let Rows { mut ui, ids, selected, selection } = rows(20, |list, _| list);
        let mut reference = Reference { rows: ids.get(), ..Reference::default() };
        ui.click("row 0");
        reference.go(0, "", true);
        for step in 0..80 {
            let modifiers = *random.choice(&["", "", "Shift+", "Mod+", "Mod+Shift+"]).unwrap();
            let some_rows = |random: &mut fastrand::Rng, share: f64| -> Vec<u32> {
                (0..30).filter(|_| random.f64() < share).collect()
            };
            let index = random.usize(..reference.rows.len().max(1));
            match random.u8(..12) {
                0..4 => {
                    let key = *random
                        .choice(&["Down", "Up", "PageDown", "PageUp", "Home", "End", "Space"])
                        .unwrap();
                    ui.key(&format!("{modifiers}{key}"));
                    reference.press(key, modifiers);
                }
                action @ 4..8 if index < reference.rows.len() => {
                    selection.reveal(reference.rows[index]);
                    // The pause also keeps two clicks from being a double click.
                    ui.advance(1.0);
                    ui.advance(1.0);
                    let row = format!("row {}", reference.rows[index]);
                    if action == 7 {
                        super::right_click(&mut ui, &row);
                        reference.right_click(index);
                    } else {
                        match modifiers.strip_suffix('+') {
                            Some(held) => ui.with_modifiers(held, |ui| ui.click(&row)),
                            None => ui.click(&row),
                        }
                        reference.go(index, modifiers, true);
                    }
                }
                8 => {
                    let keys = HashSet::from_iter(some_rows(&mut random, 0.08));
                    reference.seeks |= keys != reference.selected;
                    reference.selected.clone_from(&keys);
                    reference.seek();
                    selected.set(keys);
                }
                9 => {
                    ui.key("Mod+A");
                    reference.selected = reference.rows.iter().copied().collect();
                    reference.seek();
                }
                _ => {
                    let share = *random.choice(&[0.0, 0.2, 0.8, 0.95]).unwrap();
                    let mut new = some_rows(&mut random, share);
                    if random.bool() {
                        random.shuffle(&mut new);
                    }
                    ids.set(new.clone());
                    reference.set_rows(new);
                }
            }
            assert_eq!(
                (selected.get(), selection.cursor(), selection.anchor()),
                (reference.selected.clone(), reference.cursor, reference.anchor),
                "seed {seed}, step {step}"
            );
        }
    }
}
