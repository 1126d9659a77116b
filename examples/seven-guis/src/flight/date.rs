//! Dates, as people type them.

use std::fmt;

const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];

#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) struct Date {
    year: u32,
    month: u32,
    day: u32,
}

impl Date {
    /// Reads `4.4.2030`, `2030-04-04`, `4 Apr 2030` or `April 4th, 2030`. Between slashes or
    /// dashes either the day or the month may come first, as long as only one reading makes sense.
    pub(super) fn parse(typed: &str) -> Result<Self, String> {
        let unreadable = || "Write a date, such as 27.3.2030".to_owned();
        let words = typed.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        let [first, second, third] = words.collect::<Vec<_>>()[..] else {
            return Err(unreadable());
        };
        let (day, month, year) = match (number(first), number(second)) {
            (Some(1000..), _) => (third, second, first),
            (None, _) => (second, first, third),
            (Some(..=12), Some(13..)) if !typed.contains('.') => (second, first, third),
            (Some(a @ 1..=12), Some(b @ 1..=12)) if a != b && !typed.contains('.') => {
                let [one, other] = [a, b].map(|month| MONTHS[month as usize - 1]);
                return Err(format!(
                    "That is ambiguous: write {a} {other} {third} or {b} {one} {third}"
                ));
            }
            _ => (first, second, third),
        };
        match (number(day), number(month).or_else(|| month_named(month)), number(year)) {
            (Some(day), Some(month), Some(year)) => Self { year, month, day }.checked(),
            _ => Err(unreadable()),
        }
    }

    fn checked(self) -> Result<Self, String> {
        let Self { year, month, day } = self;
        let days = match month {
            _ if !(1000..=9999).contains(&year) => {
                return Err("Write the year in four digits".into());
            }
            0 | 13.. => return Err(format!("There is no month {month}")),
            2 if year % 4 == 0 && (year % 100 != 0 || year % 400 == 0) => 29,
            2 => 28,
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        };
        match (1..=days).contains(&day) {
            true => Ok(self),
            false => Err(format!("{} {year} has no day {day}", self.month_name())),
        }
    }

    fn month_name(self) -> &'static str {
        MONTHS[self.month as usize - 1]
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.day, self.month_name(), self.year)
    }
}

fn number(word: &str) -> Option<u32> {
    let word = word.to_lowercase();
    let digits = ["st", "nd", "rd", "th"].iter().find_map(|ending| word.strip_suffix(ending));
    digits.unwrap_or(&word).parse().ok()
}

fn month_named(word: &str) -> Option<u32> {
    let is_it =
        |name: &str| word.len() >= 3 && name.to_lowercase().starts_with(&word.to_lowercase());
    (1..).zip(MONTHS).find_map(|(month, name)| is_it(name).then_some(month))
}
