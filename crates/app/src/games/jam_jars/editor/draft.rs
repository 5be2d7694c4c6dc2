//! A shelf under edit, which need not be a level yet.

use crate::inspector::{Format, keep_comments};
use fairstep_render::jam_jars::Flavour;
use fairstep_render::text::counted;
use fairstep_sim::jam_jars::{Fruit, Level, Shelf, ShelfError, WrittenShelf};
use fairstep_sim::{Dice, FileError, Level as _, file};
use serde::Deserialize;

pub const FORMAT: Format<Draft> =
    Format { noun: "shelf", folder: "levels", parse: Draft::parse, write: Draft::write_over };

/// A jar, and a height in it counted from the bottom.
pub type Slot = (usize, usize);

#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    pub name: String,
    pub lesson: String,
    /// With none, the game works it out from the minimum.
    pub par: Option<u32>,
    pub capacity: u8,
    pub jars: Vec<Vec<Fruit>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct DraftFile {
    #[serde(default)]
    name: String,
    shelf: String,
    par: Option<u32>,
    #[serde(rename = "minimum")]
    _minimum: Option<u32>,
    #[serde(default)]
    lesson: String,
}

pub fn jars_of(shelf: &Shelf) -> Vec<Vec<Fruit>> {
    shelf.jars().map(<[Fruit]>::to_vec).collect()
}

impl From<&Level> for Draft {
    fn from(level: &Level) -> Self {
        Self {
            name: level.name.clone(),
            lesson: level.lesson.clone().unwrap_or_default(),
            par: None,
            capacity: level.shelf.capacity(),
            jars: jars_of(&level.shelf),
        }
    }
}

impl Draft {
    pub fn empty() -> Self {
        let (name, jars) = ("My shelf".to_owned(), vec![Vec::new(); 5]);
        Self { name, lesson: String::new(), par: None, capacity: 4, jars }
    }

    /// Reads a level, or a draft whose faults the editor can show and mend.
    fn parse(text: &str) -> Result<Self, FileError> {
        Self::from_toml(text).map_or_else(|| Level::parse(text).map(|level| (&level).into()), Ok)
    }

    fn from_toml(text: &str) -> Option<Self> {
        let DraftFile { name, shelf, par, lesson, .. } = file::from_toml(text).ok()?;
        let WrittenShelf { capacity, jars } = shelf.parse().ok()?;
        Some(Self { name, lesson, par, capacity, jars })
    }

    pub fn code(&self) -> String {
        let word = |jar: &Vec<Fruit>| match jar.is_empty() {
            true => "-".to_owned(),
            false => jar.iter().map(|fruit| fruit.letter()).collect(),
        };
        format!("{} {}", self.capacity, self.jars.iter().map(word).collect::<Vec<_>>().join(" "))
    }

    pub fn to_toml(&self) -> String {
        let line = |key: &str, text: &str| match text.trim() {
            "" => String::new(),
            _ => format!("{key} = {}\n", toml_edit::Value::from(text)),
        };
        let par = self.par.map(|par| format!("par = {par}\n")).unwrap_or_default();
        line("name", &self.name)
            + &line("shelf", &self.code())
            + &par
            + &line("lesson", &self.lesson)
    }

    fn write_over(&self, old: &str) -> String {
        let before = Self::from_toml(old).map(|draft| draft.to_toml()).unwrap_or_default();
        keep_comments(old, &before, &self.to_toml())
    }

    /// The shelf, or what it needs to become one.
    pub fn shelf(&self) -> Result<Shelf, String> {
        if self.jars.iter().all(Vec::is_empty) {
            return Err("The jars are empty. Pick a fruit and paint them, or deal.".to_owned());
        }
        self.code().parse().map_err(|fault| match fault {
            ShelfError::Leftover { fruit, layers, capacity } => {
                let name = Flavour::of(Fruit(fruit as u8 - b'A')).name;
                let over = layers % u16::from(capacity);
                format!(
                    "{name} ({fruit}) has {} and cannot fill jars of {capacity}: add {}, or take away {over}.",
                    counted(layers, "layer"),
                    u16::from(capacity) - over,
                )
            }
            other => other.to_string(),
        })
    }

    pub fn layers_of(&self, fruit: Fruit) -> usize {
        self.jars.iter().flatten().filter(|&&layer| layer == fruit).count()
    }

    pub fn at(&self, (jar, height): Slot) -> Option<Fruit> {
        self.jars.get(jar)?.get(height).copied()
    }

    /// Puts `fruit` in a slot, and in any empty ones under it.
    pub fn paint(&mut self, (jar, height): Slot, fruit: Fruit) {
        let layers = &mut self.jars[jar];
        layers.resize(layers.len().max(height + 1), fruit);
        layers[height] = fruit;
    }

    /// Empties a slot, and those above it.
    pub fn erase(&mut self, (jar, height): Slot) {
        self.jars[jar].truncate(height);
    }

    /// Swaps two layers; or where `to` is empty, moves a layer to the top of that jar.
    pub fn carry(&mut self, from: Slot, to: Slot) {
        let Some(carried) = self.at(from) else { return };
        if let Some(other) = self.at(to) {
            (self.jars[from.0][from.1], self.jars[to.0][to.1]) = (other, carried);
        } else {
            self.jars[from.0].remove(from.1);
            self.jars[to.0].push(carried);
        }
    }

    pub fn set_capacity(&mut self, capacity: u8) {
        self.capacity = capacity;
        self.jars.iter_mut().for_each(|jar| jar.truncate(capacity.into()));
    }

    /// Takes away the last empty jar, or else the last jar.
    pub fn remove_jar(&mut self) {
        if let [_, .., _] = self.jars[..] {
            let empty = self.jars.iter().rposition(Vec::is_empty);
            self.jars.remove(empty.unwrap_or(self.jars.len() - 1));
        }
    }

    /// Mixes the layers, and leaves each jar as full as it was.
    pub fn shuffle(&mut self, dice: &mut Dice) {
        let mut layers = self.jars.concat();
        dice.shuffle(&mut layers);
        self.jars.iter_mut().flatten().zip(layers).for_each(|(layer, fruit)| *layer = fruit);
    }
}
