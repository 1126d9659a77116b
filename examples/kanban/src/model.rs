//! The board, and the state that all its views share.

use fusion_wgpu::prelude::*;

pub(crate) const LANES: [&str; 3] = ["To do", "Doing", "Done"];

/// Each kind of work, and its colour.
pub(crate) const TAGS: [(&str, Color); 3] = [
    ("Design", Color::rgb8(0xf4, 0x72, 0xb6)),
    ("Code", Color::rgb8(0x38, 0xbd, 0xf8)),
    ("Words", Color::rgb8(0xf5, 0xa6, 0x23)),
];

#[derive(Clone, Copy, PartialEq, Eq, Hash, Default)]
pub(crate) struct CardId(u32);

#[derive(Clone, PartialEq, Default)]
pub(crate) struct Card {
    pub id: CardId,
    pub title: String,
    pub notes: String,
    /// An index into `TAGS`.
    pub tag: usize,
}

#[derive(Clone, PartialEq, Default)]
pub(crate) struct Board {
    pub lanes: [Vec<Card>; LANES.len()],
    cards_made: u32,
}

impl Board {
    pub(crate) fn sample() -> Self {
        let mut board = Self::default();
        for (lane, tag, title, notes) in [
            (0, 0, "Draw the icon", "It must still read at 16 pixels."),
            (0, 2, "Write the announcement", ""),
            (0, 1, "Sign the installer", "The certificate runs out in March."),
            (1, 1, "Sync between devices", "Conflicts keep both versions, and ask."),
            (1, 0, "Tune the springs", ""),
            (2, 2, "Pick a name", ""),
        ] {
            let card = board.add(lane, title);
            (card.tag, card.notes) = (tag, notes.into());
        }
        board
    }

    pub(crate) fn add(&mut self, lane: usize, title: &str) -> &mut Card {
        self.cards_made += 1;
        let card = Card { id: CardId(self.cards_made), title: title.into(), ..Card::default() };
        self.lanes[lane].push_mut(card)
    }

    pub(crate) fn lane_of(&self, id: CardId) -> Option<usize> {
        self.lanes.iter().position(|cards| cards.iter().any(|card| card.id == id))
    }

    pub(crate) fn card(&self, id: CardId) -> Option<&Card> {
        self.lanes.iter().flatten().find(|card| card.id == id)
    }

    pub(crate) fn replace(&mut self, card: Card) {
        if let Some(old) = self.lanes.iter_mut().flatten().find(|old| old.id == card.id) {
            *old = card;
        }
    }

    pub(crate) fn remove(&mut self, id: CardId) -> Option<Card> {
        let lane = self.lane_of(id)?;
        self.lanes[lane].extract_if(.., |card| card.id == id).next()
    }

    pub(crate) fn move_to(&mut self, id: CardId, lane: usize) {
        if self.lane_of(id) != Some(lane) {
            let card = self.remove(id);
            self.lanes[lane].extend(card);
        }
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Session {
    pub board: Value<Board>,
    pub history: History<Board>,
    /// The card whose dialog shows.
    pub opened: Value<Option<CardId>>,
}

impl Session {
    pub(crate) fn delete(self, id: CardId) {
        self.opened.set(None);
        self.history.edit(|board| _ = board.remove(id));
    }
}
