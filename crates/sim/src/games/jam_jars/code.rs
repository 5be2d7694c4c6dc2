//! Shelf codes: a shelf on one line, such as `4 ABAB BABA - -`.

use super::{CAPACITIES, Fruit, MAX_JARS, Shelf};
use crate::FileError;
use std::fmt::{self, Write};
use std::str::FromStr;

/// What is wrong with a shelf. Jars are counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ShelfError {
    /// The first word is not a capacity within the limits.
    #[error("a shelf code starts with a capacity from 2 to 8, as in `4 ABAB BABA - -`")]
    Capacity,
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

impl FromStr for Shelf {
    type Err = ShelfError;

    fn from_str(code: &str) -> Result<Self, ShelfError> {
        let mut words = trimmed(code).split_whitespace();
        let capacity = words.next().and_then(|word| word.parse().ok());
        let capacity = capacity.filter(|n| CAPACITIES.contains(n)).ok_or(ShelfError::Capacity)?;
        let jars: Vec<_> = words.take(MAX_JARS + 1).collect();
        let mut shelf = match jars.len() {
            0 => return Err(ShelfError::NoJars),
            count @ 1..=MAX_JARS => Self::of_empty_jars(capacity, count as u8),
            _ => return Err(ShelfError::TooManyJars),
        };
        for (jar, word) in (1..).zip(jars).filter(|&(_, word)| word != "-") {
            for (height, found) in (1..).zip(word.chars()) {
                if !found.is_ascii_alphabetic() {
                    return Err(ShelfError::NotAFruit { jar, found });
                }
                if height > capacity {
                    return Err(ShelfError::Overfull { jar, capacity });
                }
                shelf.push(jar - 1, Fruit(found.to_ascii_uppercase() as u8 - b'A'));
            }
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
