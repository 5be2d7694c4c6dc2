//! Finding the capacity, the jars and their layers in a shelf as people write it.

use super::ShelfError;
use crate::pasted::{DASHES, is_fence, is_invisible};

/// What stands between two words, from the weakest to the strongest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Gap {
    Comma,
    Space,
    CommaAndSpace,
    Bar,
    Line,
}

impl Gap {
    fn of(text: &str) -> Self {
        match (text.contains(','), text.contains(' ')) {
            _ if text.contains('\n') => Self::Line,
            _ if text.contains('|') => Self::Bar,
            (true, true) => Self::CommaAndSpace,
            (true, false) => Self::Comma,
            (false, _) => Self::Space,
        }
    }
}

const SEPARATORS: [char; 7] = [' ', '\n', ',', '|', '[', ']', '"'];

/// A word, or what a pair of quotes or brackets holds.
struct Piece<'a> {
    /// What stands between it and the piece before.
    before: &'a str,
    text: &'a str,
}

/// What a line says, without its comment and its marks of quotation in mail or Markdown.
pub(super) fn content(line: &str) -> &str {
    let is_space = |letter: char| letter.is_whitespace() || is_invisible(letter);
    let said = line.split('#').next().filter(|_| !is_fence(line)).unwrap_or_default();
    said.trim_start_matches(|letter| is_space(letter) || letter == '>').trim_end_matches(is_space)
}

/// `code` with one spelling for each sign, and without what a sentence puts around it.
pub(super) fn plain(code: &str) -> String {
    let lines: Vec<_> = code.lines().map(content).collect();
    let code = lines.join("\n").replace(|letter| is_invisible(letter) || letter == '\\', "");
    let sign = |letter| match letter {
        '(' | '{' => '[',
        ')' | '}' => ']',
        '\'' | '“' | '”' | '„' | '‘' | '’' | '`' => '"',
        ';' | '/' => '|',
        '\n' => '\n',
        _ if letter == '_' || DASHES.contains(&letter) => '-',
        _ if letter == ':' || letter.is_whitespace() => ' ',
        _ => letter,
    };
    let code: String = code.chars().map(sign).collect();
    let code = code.trim();
    let code =
        code.strip_suffix(['.', '!', '?']).filter(|it| !it.ends_with([' ', '.'])).unwrap_or(code);
    let inside = |marks: &&str| {
        let inside = code.strip_prefix(marks)?.strip_suffix(marks)?;
        (!inside.contains(marks)).then_some(inside)
    };
    ["\"\"\"", "\"", "**", "*"].iter().find_map(inside).unwrap_or(code).to_owned()
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(SEPARATORS).filter(|word| !word.is_empty())
}

/// The pieces of `code`, and what follows the last.
fn pieces(code: &str) -> (Vec<Piece<'_>>, &str) {
    // A lone pair of brackets, with at most the capacity outside it, is the list of jars.
    let is_list = |(before, rest): (&str, &str)| {
        !rest.contains('[')
            && words(before).map(str::len).sum::<usize>() <= 1
            && rest.split_once(']').is_none_or(|(_, after)| words(after).next().is_none())
    };
    let brackets_hold_jars = !code.split_once('[').is_some_and(is_list);
    let (mut pieces, mut gap, mut at) = (Vec::new(), 0, 0);
    while at < code.len() {
        let rest = &code[at..];
        let closed_by = |ends: &[char]| {
            let end = 1 + rest[1..].find(ends)?;
            rest[end..].starts_with(ends[0]).then(|| (&rest[1..end], end + 1))
        };
        let found = match rest.find(SEPARATORS).unwrap_or(rest.len()) {
            0 if rest.starts_with('[') && brackets_hold_jars => closed_by(&[']', '[']),
            0 if rest.starts_with('"') => closed_by(&['"', '[']),
            0 => None,
            end => Some((&rest[..end], end)),
        };
        let Some((text, length)) = found else {
            at += 1;
            continue;
        };
        pieces.push(Piece { before: &code[gap..at], text });
        at += length;
        gap = at;
    }
    (pieces, &code[gap..])
}

/// Refuses two separators with nothing between them, as a spreadsheet leaves both an empty jar and
/// an unused cell. After a shelf whose empty jars are written out, they can only be the second.
fn refuse_blanks(jars: &[Piece<'_>], after: &str) -> Result<(), ShelfError> {
    let has_empty_jar = jars.iter().any(|jar| !jar.text.contains(char::is_alphanumeric));
    let gaps = jars.iter().map(|jar| jar.before).chain(Some(after).filter(|_| !has_empty_jar));
    let is_blank = |gap: &str| gap.lines().any(|line| line.matches([',', '|']).count() > 1);
    match (1..).zip(gaps).find(|(_, gap)| is_blank(gap)) {
        Some((jar, _)) => Err(ShelfError::NotAFruit { jar, found: ',' }),
        None => Ok(()),
    }
}

/// The layers of each jar, as they are written.
pub(super) type Jars<'a> = Vec<Vec<&'a str>>;

/// What stands before the jars of a [`plain`] code, and the jars.
pub(super) fn split(code: &str) -> Result<(Option<&str>, Jars<'_>), ShelfError> {
    let (pieces, after) = pieces(code);
    let has_letters = code.contains(char::is_alphabetic);
    let is_number = |word: &str| word.parse::<u64>().is_ok();
    let capacity = pieces.first().filter(|first| {
        let is_in_jar = code[first.before.len()..].starts_with('[');
        is_number(first.text) && (has_letters || first.text.len() == 1 && !is_in_jar)
    });
    let pieces = &pieces[usize::from(capacity.is_some())..];
    // A shelf that was cut short would lose a jar, and a stray mark would add one.
    let count = |sign| code.matches(sign).count();
    if count('[') != count(']') || count('"') % 2 == 1 {
        return Err(ShelfError::NotAFruit { jar: pieces.len().max(1), found: '[' });
    }
    refuse_blanks(pieces, after)?;

    // In `A B, B A` every word is one layer, and only the strongest gaps part the jars.
    let gaps = pieces.iter().skip(1).map(|piece| Gap::of(piece.before));
    let (weakest, strongest) = (gaps.clone().min(), gaps.max());
    let is_spelled_out =
        weakest != strongest && count('[') <= 1 && pieces.iter().all(|piece| piece.text.len() == 1);
    // In a list of layers, `12` is one fruit.
    let lists_layers = code.contains("[[") || pieces.iter().any(|it| words(it.text).count() > 1);
    let mut jars: Jars<'_> = Vec::new();
    for piece in pieces {
        let layers = words(piece.text).flat_map(|word| {
            let is_whole = lists_layers && is_number(word);
            word.split_inclusive(move |_| !is_whole)
        });
        match jars.last_mut() {
            Some(jar) if is_spelled_out && Some(Gap::of(piece.before)) != strongest => {
                jar.extend(layers);
            }
            _ => jars.push(layers.collect()),
        }
    }
    Ok((capacity.map(|piece| piece.text), jars))
}
