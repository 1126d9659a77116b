//! Where a cell is.

use std::fmt;

pub(super) const COLUMNS: usize = 26;
pub(super) const ROWS: usize = 100;

/// From A0 to Z99.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Default)]
pub(super) struct Address {
    pub column: usize,
    pub row: usize,
}

impl Address {
    /// Reads `B7`, `b07` or `$B$7`.
    pub(super) fn parse(name: &str) -> Option<Self> {
        let name = name.replace('$', "").to_ascii_uppercase();
        let (letter, digits) = name.split_at_checked(1)?;
        let column = ('A'..='Z').position(|known| letter.starts_with(known))?;
        Some(Self { column, row: digits.parse().ok().filter(|&row| row < ROWS)? })
    }

    pub(super) fn all() -> impl Iterator<Item = Self> {
        Self::default().block_to(Self { column: COLUMNS - 1, row: ROWS - 1 })
    }

    /// The cells of the rectangle that has these two at opposite corners, row by row.
    pub(super) fn block_to(self, other: Self) -> impl Iterator<Item = Self> {
        let span = |a: usize, b: usize| a.min(b)..=a.max(b);
        span(self.row, other.row).flat_map(move |row| {
            span(self.column, other.column).map(move |column| Self { column, row })
        })
    }

    /// Its place among [`all`](Self::all).
    pub(super) fn index(self) -> usize {
        self.row * COLUMNS + self.column
    }

    pub(super) fn moved(self, right: isize, down: isize) -> Self {
        Self {
            column: self.column.saturating_add_signed(right).min(COLUMNS - 1),
            row: self.row.saturating_add_signed(down).min(ROWS - 1),
        }
    }

    pub(super) fn letter(self) -> char {
        char::from(b'A' + self.column as u8)
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.letter(), self.row)
    }
}
