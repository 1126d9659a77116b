//! Tables in Markdown, printed a row at a time.

/// Starts a table.
pub fn heading(title: &str, columns: &[&str]) {
    println!("\n{title}\n");
    row(columns[0], columns[1..].iter().map(|&column| column.to_owned()));
    row("---", columns[1..].iter().map(|_| "---".to_owned()));
}

/// Adds a row to it.
pub fn row(name: &str, cells: impl IntoIterator<Item = String>) {
    let cells: String = cells.into_iter().map(|cell| format!(" {cell:>9} |")).collect();
    println!("| {name:<40} |{cells}");
}

/// A number to three figures, or to the nearest whole one.
pub fn figure(number: f64) -> String {
    let decimals = [100.0, 10.0].iter().filter(|&&limit| number < limit).count();
    format!("{number:.decimals$}")
}

/// A ratio, and how it stands against its target.
#[derive(Clone, Copy)]
pub enum Target {
    AtLeast(f64),
    AtMost(f64),
    None,
}

impl Target {
    /// The cells for a ratio and for the verdict.
    pub fn judge(self, ratio: f64) -> [String; 2] {
        let verdict = |sign, limit, holds| {
            format!("{sign} {limit}×: {}", if holds { "met" } else { "MISSED" })
        };
        let verdict = match self {
            Self::AtLeast(limit) => verdict('≥', limit, ratio >= limit),
            Self::AtMost(limit) => verdict('≤', limit, ratio <= limit),
            Self::None => String::new(),
        };
        [format!("{}×", figure(ratio)), verdict]
    }
}
