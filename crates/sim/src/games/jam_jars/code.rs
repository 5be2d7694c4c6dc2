//! Shelf codes: a shelf on one line, such as `4 ABAB BABA - -`.

use super::written::{content, plain, split};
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
    #[error("jar {jar} {}", why_no_fruit(*found))]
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

/// Why `found` cannot stand in a jar, and what to write.
fn why_no_fruit(found: char) -> String {
    let advice = match found {
        ',' => {
            return "is blank: write `-` if it is an empty jar, or drop the spare separator".into();
        }
        '[' => return "ends the shelf, but a bracket or a quote has no partner".into(),
        '0' => {
            ", which may be a fruit or a free layer: number fruits from 1, and write `-` for none"
        }
        '-' | '.' => {
            ", which is unclear: an empty jar is a lone `-`, and free layers fill a jar to its top"
        }
        '1'..='9' => "; fruits are all letters from A to Z, or all numbers from 1 to 26",
        _ => "; a fruit is a letter from A to Z, an empty jar a lone `-`",
    };
    format!("holds {found:?}{advice}")
}

fn is_free(layer: &str) -> bool {
    matches!(layer, "-" | ".")
}

/// Refuses free layers that do not fill their jar exactly, since `--` may be one jar or two.
fn check_free_layers(written: &[Vec<&str>], capacity: u8) -> Result<(), ShelfError> {
    for (jar, layers) in (1..).zip(written) {
        let is_clear = layers.len() == 1 || layers.len() == capacity.into() && *layers != ["-"; 2];
        if !is_clear && let Some(free) = layers.last().filter(|it| is_free(it)) {
            return Err(not_a_fruit(jar, free));
        }
    }
    Ok(())
}

fn not_a_fruit(jar: usize, layer: &str) -> ShelfError {
    ShelfError::NotAFruit { jar, found: layer.chars().next().unwrap_or(' ') }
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
        let code = plain(code);
        let (stated, written) = split(&code)?;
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
        for (jar, layers) in (1..).zip(&written) {
            let layers =
                &layers[..layers.iter().rposition(|it| !is_free(it)).map_or(0, |top| top + 1)];
            let read = |word: &&str| fruit(word).map(Fruit).ok_or_else(|| not_a_fruit(jar, word));
            jars.push(layers.iter().map(read).collect::<Result<Vec<_>, _>>()?);
            if let Some(capacity) = stated.filter(|it| layers.len() > usize::from(*it)) {
                return Err(ShelfError::Overfull { jar, capacity });
            }
        }
        let capacity = stated.map_or_else(|| only_capacity(&jars), Ok)?;
        check_free_layers(&written, capacity)?;
        Ok(Self { capacity, jars })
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
    /// Reads one shelf code a line, skipping blank lines and comments.
    pub fn parse_list(text: &str) -> impl Iterator<Item = Result<Self, FileError>> {
        let codes = (1..).zip(text.lines()).filter(|(_, code)| !content(code).is_empty());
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
