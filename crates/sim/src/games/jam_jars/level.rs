//! A level: a shelf with a name and a par, from a TOML file or a bare shelf code.

use super::written::content;
use super::{Answer, Budget, Campaign, Shelf, Solver};
use crate::{FileError, file};
use serde::{Deserialize, Serialize};
use toml::Spanned;

const UNNAMED: &str = "Shared shelf";
const LONGEST_TEXT: usize = 120;
/// Out of 100.
const DAILY_DIFFICULTY: u32 = 50;

/// One shelf to sort.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Level {
    /// Its title.
    pub name: String,
    /// The jars at the start.
    pub shelf: Shelf,
    /// The most moves that earn the bonus.
    pub par: u32,
    /// The fewest pours that solve it, only where that has been proven.
    pub minimum: Option<u32>,
    /// One line that teaches the level's idea.
    pub lesson: Option<String>,
}

impl Level {
    /// The name of every level that is [generated](super::generate) and given no other.
    pub const GENERATED: &str = "Fresh batch";

    /// The level for a shelf that a player brings, given what a [`Solver`] made of it.
    /// A shelf that is sorted already, or never can be, is refused.
    pub fn from_answer(shelf: Shelf, answer: &Answer) -> Result<Self, &'static str> {
        let (par, minimum) = match answer {
            Answer::Unsolvable => return Err("this shelf cannot be solved"),
            _ if shelf.is_solved() => return Err("this shelf is sorted already"),
            Answer::Shortest(pours) => (par_for(pours.len() as u32), Some(pours.len() as u32)),
            Answer::GaveUp(Some(pours)) => (pours.len() as u32, None),
            Answer::GaveUp(None) => (par_for(shelf.jars().flatten().count() as u32), None),
        };
        Ok(Self { name: UNNAMED.to_owned(), shelf, par, minimum, lesson: None })
    }

    /// As [`Level::from_answer`], after a search short enough to run at once.
    pub(super) fn proving(shelf: Shelf) -> Result<Self, &'static str> {
        Self::from_answer(shelf, &Solver::new(&shelf, Budget::QUICK).finish())
    }

    fn from_code(text: &str) -> Result<Self, FileError> {
        let mut shelves = Shelf::parse_list(text);
        let first = shelves.next().ok_or_else(|| FileError::new("there is no shelf"))?;
        let shelf = match shelves.next() {
            None => first?,
            Some(Ok(_)) if first.is_ok() && shelves.all(|shelf| shelf.is_ok()) => {
                return Err(FileError::new("a level is one shelf code, but more lines follow"));
            }
            // One shelf over several lines, such as a jar on each.
            Some(_) => text.parse().map_err(FileError::new)?,
        };
        Self::proving(shelf).map_err(FileError::new)
    }

    fn from_toml(text: &str) -> Result<Self, FileError> {
        let LevelFile { name, shelf, par, minimum, lesson } = file::from_toml(text)?;
        let found = Self::proving(*shelf.get_ref());
        let found = found.map_err(|cause| FileError::at(text, shelf.span(), cause))?;
        let least = found.minimum.unwrap_or(1);
        if let Some(stated) = minimum.filter(|n| found.minimum.is_some() && *n.get_ref() != least) {
            let cause = format!("`minimum` is wrong: the shortest solution takes {least} pours");
            return Err(FileError::at(text, stated.span(), cause));
        }
        if let Some(par) = par.as_ref().filter(|par| *par.get_ref() < least) {
            let cause = format!("`par` cannot be met: it must be at least {least}");
            return Err(FileError::at(text, par.span(), cause));
        }
        let par = par.map_or(found.par, Spanned::into_inner);
        let level = Self { name: name.unwrap_or(found.name), par, lesson, ..found };
        let cause = format!(
            "`name` and `lesson` must each be one line of at most {LONGEST_TEXT} characters"
        );
        if level.text_fits() { Ok(level) } else { Err(FileError::new(cause)) }
    }

    fn text_fits(&self) -> bool {
        let fits = |text: &String| {
            text.chars().count() <= LONGEST_TEXT && !text.contains(char::is_control)
        };
        self.lesson.iter().chain([&self.name]).all(fits)
    }
}

/// Room for a slip and its undo, and one more move for every ten pours.
fn par_for(pours: u32) -> u32 {
    pours + 2 + pours / 10
}

/// A level as a person writes it. Its `minimum` is a claim: checked, and never trusted.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LevelFile {
    name: Option<String>,
    shelf: Spanned<Shelf>,
    par: Option<Spanned<u32>>,
    minimum: Option<Spanned<u32>>,
    lesson: Option<String>,
}

impl Default for Level {
    fn default() -> Self {
        Campaign::levels()[0].clone()
    }
}

impl crate::Level for Level {
    fn parse(text: &str) -> Result<Self, FileError> {
        // Every TOML key needs a `=`, and no shelf code has one.
        let said: String = text.lines().map(content).collect();
        let is_toml = said.contains('=') || said.is_empty() && text.contains('#');
        if is_toml { Self::from_toml(text) } else { Self::from_code(text) }
    }

    fn daily(seed: u64) -> Self {
        super::generate(seed, DAILY_DIFFICULTY)
    }

    fn is_sound(&self) -> bool {
        let bears_out = |found: Self| {
            let agreed =
                self.minimum.zip(found.minimum).is_none_or(|(stated, least)| stated == least);
            agreed && self.par >= found.minimum.unwrap_or(1)
        };
        Campaign::index_of(self).is_some()
            || self.text_fits() && Self::proving(self.shelf).is_ok_and(bears_out)
    }

    fn shipped() -> Vec<Self> {
        Campaign::levels().to_vec()
    }

    fn name(&self) -> &str {
        &self.name
    }
}
