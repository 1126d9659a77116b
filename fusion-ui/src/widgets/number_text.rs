//! Reading a number as people type it.

/// The number, or what to tell the user.
pub(super) fn parse(typed: &str) -> Result<f64, String> {
    // Direction marks and byte order marks come along with pasted numbers.
    let is_blank = |c: char| c.is_whitespace() || matches!(c, '\u{200b}'..='\u{200f}' | '\u{feff}');
    let text: String = typed.trim_matches(is_blank).chars().map(plain).collect();
    let is_numeric = |c: char| c.is_ascii_digit() || "+-.,eE".contains(c);
    if text.contains(',')
        && (text.contains('.') || text.matches(',').count() > 1)
        && text.chars().all(is_numeric)
    {
        return Err("Leave out the thousands separators".into());
    }
    let number = text.replace(',', ".").parse::<f64>().ok();
    match number.filter(|_| text.chars().all(is_numeric)) {
        None => Err("Enter a number, such as 12 or 0.5".into()),
        Some(_) if may_be_grouped(&text) => Err(format!(
            "{text} is ambiguous: write {} or {}",
            text.replace(',', ""),
            text.replace(',', ".")
        )),
        Some(number) => Ok(number),
    }
}

/// The ASCII for a typographic minus, or for the full-width forms that input methods type.
fn plain(character: char) -> char {
    match character {
        '\u{2212}' | '\u{2013}' => '-',
        '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(character) - 0xfee0) as u8),
        _ => character,
    }
}

/// Whether its comma could set off thousands as well as decimals.
fn may_be_grouped(text: &str) -> bool {
    text.trim_start_matches(['+', '-']).split_once(',').is_some_and(|(whole, rest)| {
        (1..=3).contains(&whole.len())
            && !whole.starts_with('0')
            && rest.len() == 3
            && rest.bytes().all(|byte| byte.is_ascii_digit())
    })
}
