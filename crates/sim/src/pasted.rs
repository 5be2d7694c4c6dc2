//! What chat, mail and word processors do to text.

/// A hyphen, and what typography makes of one.
pub(crate) const DASHES: [char; 6] = ['-', '\u{2010}', '\u{2011}', '–', '—', '−'];

/// Whether `letter` takes no room: a byte-order mark, a place to break, or a mark of direction.
pub(crate) fn is_invisible(letter: char) -> bool {
    matches!(letter, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

/// Whether `line` opens or closes a Markdown block of code, and holds none of the code.
pub(crate) fn is_fence(line: &str) -> bool {
    let language = line.trim_start_matches(is_invisible).trim().strip_prefix("```");
    language.is_some_and(|it| it.bytes().all(|letter| letter.is_ascii_alphabetic()))
}

/// Whether two names differ at most in case, spaces, hyphens and underscores.
pub fn same_name(one: &str, other: &str) -> bool {
    let is_gap =
        |it: char| it.is_whitespace() || it == '_' || DASHES.contains(&it) || is_invisible(it);
    let letters = |name: &str| name.replace(is_gap, "").to_lowercase();
    letters(one) == letters(other)
}
