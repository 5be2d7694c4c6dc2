//! Shelf codes: a shelf on one line, such as `4 ABAB BABA - -`.

use super::{CAPACITIES, Fruit, MAX_JARS, Shelf};
use crate::FileError;
use std::fmt::{self, Write};
use std::str::FromStr;

/// What is wrong with a shelf. Jars are counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ShelfError {
    /// The capacity is outside the limits, or is not given and none would do.
    #[error("a shelf code starts with a capacity from 2 to 8, as in `4 ABAB BABA - -`")]
    Capacity,
    /// No capacity is given, and these two would both do.
    #[error("these jars could hold {0} layers or {1}: start the code with the one that you mean")]
    EitherCapacity(u8, u8),
    /// There is nothing after the capacity.
    #[error("there are no jars after the capacity")]
    NoJars,
    /// There are more than [`MAX_JARS`] jars.
    #[error("there are more jars than the limit of {MAX_JARS}")]
    TooManyJars,
    /// A jar holds something that is no fruit.
    #[error("jar {jar} holds {found:?}; a fruit is a letter from A to Z, an empty jar a lone `-`")]
    NotAFruit {
        /// Which jar.
        jar: usize,
        /// What stands there.
        found: char,
    },
    /// A jar holds more layers than fit.
    #[error("jar {jar} is overfull: it holds more than the capacity of {capacity}")]
    Overfull {
        /// Which jar.
        jar: usize,
        /// How many layers fit.
        capacity: u8,
    },
    /// A fruit could never be sorted into full jars.
    #[error("the layers of fruit {fruit} ({layers} in all) do not fill whole jars of {capacity}")]
    Leftover {
        /// The fruit's letter.
        fruit: char,
        /// How many layers it has.
        layers: u16,
        /// How many layers fit.
        capacity: u8,
    },
}

/// `text` without a byte-order mark or surrounding space.
pub(super) fn trimmed(text: &str) -> &str {
    text.trim_start_matches('\u{feff}').trim()
}

/// What people write for an empty jar.
const DASHES: [char; 5] = ['-', '–', '—', '−', '_'];
const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];

fn is_separator(letter: char) -> bool {
    letter.is_whitespace() || ",;:|[]{}()".contains(letter)
}

/// What stands before the jars, and each jar's layers, as they are written.
fn split(code: &str) -> (Option<&str>, Vec<Vec<&str>>) {
    fn words(text: &str) -> impl Iterator<Item = &str> {
        text.split(is_separator).filter(|word| !word.is_empty())
    }
    // Each is cut just past its limit, which is enough to refuse it.
    fn letters(word: &str) -> Vec<&str> {
        let word = word.trim_matches(QUOTES);
        let word = word.strip_prefix(DASHES).filter(|rest| rest.is_empty()).unwrap_or(word);
        word.split_inclusive(|_| true).take(usize::from(*CAPACITIES.end()) + 1).collect()
    }
    fn items(list: &str) -> Vec<&str> {
        let items = words(list).map(|item| item.trim_matches(QUOTES));
        items.take(usize::from(*CAPACITIES.end()) + 1).collect()
    }
    if code.matches('[').nth(1).is_some() {
        let lists = code.split('[').skip(1).filter_map(|list| Some(list.split_once(']')?.0));
        let before = code.split('[').next().and_then(|before| words(before).next());
        return (before, lists.take(MAX_JARS + 1).map(items).collect());
    }
    let mut words = words(code).peekable();
    let has_letters = code.contains(char::is_alphabetic);
    let is_capacity = |word: &&str| word.parse::<u64>().is_ok() && (word.len() == 1 || has_letters);
    (words.next_if(is_capacity), words.take(MAX_JARS + 1).map(letters).collect())
}

/// A shelf as it is written, whose fruits may not add up to whole jars.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WrittenShelf {
    /// How many layers fit in a jar.
    pub capacity: u8,
    /// Each from the bottom up.
    pub jars: Vec<Vec<Fruit>>,
}

impl FromStr for WrittenShelf {
    type Err = ShelfError;

    fn from_str(code: &str) -> Result<Self, ShelfError> {
        let (stated, written) = split(trimmed(code));
        let in_range = |word: &str| word.parse().ok().filter(|it| CAPACITIES.contains(it));
        let stated = stated.map(|word| in_range(word).ok_or(ShelfError::Capacity)).transpose()?;
        match (written.len(), stated) {
            (0, None) => return Err(ShelfError::Capacity),
            (0, _) => return Err(ShelfError::NoJars),
            (1..=MAX_JARS, _) => {}
            _ => return Err(ShelfError::TooManyJars),
        }
        // Fruits are all letters or all numbers, or `A` and `1` could be one fruit or two.
        let by_number = !code.contains(char::is_alphabetic);
        let fruit = |word: &str| match word.as_bytes() {
            [letter] if letter.is_ascii_alphabetic() => Some(letter.to_ascii_uppercase() - b'A'),
            _ => word.parse::<u8>().ok()?.checked_sub(1).filter(|it| by_number && *it < 26),
        };
        let mut jars = Vec::new();
        for (jar, layers) in (1..).zip(written) {
            let read = |word: &&str| {
                let found = word.chars().next().unwrap_or(' ');
                fruit(word).map(Fruit).ok_or(ShelfError::NotAFruit { jar, found })
            };
            jars.push(layers.iter().map(read).collect::<Result<Vec<_>, _>>()?);
            if let Some(capacity) = stated.filter(|it| layers.len() > usize::from(*it)) {
                return Err(ShelfError::Overfull { jar, capacity });
            }
        }
        Ok(Self { capacity: stated.map_or_else(|| only_capacity(&jars), Ok)?, jars })
    }
}

/// The one capacity at which these jars can be sorted.
fn only_capacity(jars: &[Vec<Fruit>]) -> Result<u8, ShelfError> {
    let all = jars.concat();
    let fits = |capacity: &u8| {
        let (room, count) =
            (usize::from(*capacity), |own| all.iter().filter(|it| *it == own).count());
        jars.iter().all(|jar| jar.len() <= room) && all.iter().all(|it| count(it) % room == 0)
    };
    let mut capacities = CAPACITIES.filter(fits);
    match (capacities.next(), capacities.next()) {
        (Some(only), None) => Ok(only),
        (Some(one), Some(other)) if !all.is_empty() => Err(ShelfError::EitherCapacity(one, other)),
        _ => Err(ShelfError::Capacity),
    }
}

impl FromStr for Shelf {
    type Err = ShelfError;

    fn from_str(code: &str) -> Result<Self, ShelfError> {
        let WrittenShelf { capacity, jars } = code.parse()?;
        let mut shelf = Self::of_empty_jars(capacity, jars.len() as u8);
        for (jar, layers) in jars.into_iter().enumerate() {
            layers.into_iter().for_each(|fruit| shelf.push(jar, fruit));
        }
        let mut fruits = ('A'..).zip(shelf.layers_by_fruit());
        match fruits.find(|(_, layers)| layers % u16::from(capacity) != 0) {
            Some((fruit, layers)) => Err(ShelfError::Leftover { fruit, layers, capacity }),
            None => Ok(shelf),
        }
    }
}

impl Shelf {
    /// Reads one shelf code a line, skipping blank lines.
    pub fn parse_list(text: &str) -> impl Iterator<Item = Result<Self, FileError>> {
        let codes = (1..).zip(text.lines()).filter(|(_, code)| !trimmed(code).is_empty());
        codes.map(|(line, code)| code.parse().map_err(|fault| FileError::on_line(line, fault)))
    }
}

impl fmt::Display for Shelf {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}", self.capacity())?;
        self.jars().try_for_each(|layers| {
            out.write_str(if layers.is_empty() { " -" } else { " " })?;
            layers.iter().try_for_each(|fruit| out.write_char(fruit.letter()))
        })
    }
}

impl fmt::Debug for Shelf {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "`{self}`")
    }
}

impl TryFrom<String> for Shelf {
    type Error = ShelfError;
    fn try_from(code: String) -> Result<Self, ShelfError> {
        code.parse()
    }
}

impl From<Shelf> for String {
    fn from(shelf: Shelf) -> Self {
        shelf.to_string()
    }
}
