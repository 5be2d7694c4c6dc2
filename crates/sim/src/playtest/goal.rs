//! What a designer wants a figure to be.

use super::{Estimate, Statistic};
use crate::Player;
use std::fmt::{self, Display};
use std::str::FromStr;

/// `=` is met within this share of its number.
pub(super) const TOLERANCE: f64 = 0.05;

/// How a figure is to stand to a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    /// Within 5% of it.
    About,
    /// Less.
    Under,
    /// More.
    Over,
}

impl Relation {
    /// Every relation.
    pub const ALL: [Self; 3] = [Self::About, Self::Under, Self::Over];

    /// `=`, `<` or `>`.
    pub fn sign(self) -> char {
        ['=', '<', '>'][self as usize]
    }
}

/// A goal, written as `newcomer:length:median=300`.
#[derive(Clone, Debug, PartialEq)]
pub struct Goal {
    /// Who plays.
    pub player: Player,
    /// A name that [`Plan::find_figure`](super::Plan::find_figure) takes.
    pub figure: String,
    /// Which of its statistics.
    pub statistic: Statistic,
    /// How that is to stand to the number.
    pub relation: Relation,
    /// In the figure's unit. A share is from 0 to 1.
    pub number: f64,
}

impl Goal {
    /// Whether `found` meets it. A lower bound can only be known to be over something.
    pub fn is_met_by(&self, found: Estimate) -> bool {
        let Some(value) = found.value else { return false };
        match self.relation {
            Relation::Over => value > self.number,
            _ if found.is_lower_bound => false,
            Relation::Under => value < self.number,
            Relation::About => (value - self.number).abs() <= TOLERANCE * self.number.abs(),
        }
    }
}

impl FromStr for Goal {
    type Err = String;
    fn from_str(text: &str) -> Result<Self, String> {
        const FORM: &str = "a goal is PLAYER:FIGURE:STATISTIC, then =, < or >, then a number, \
                            such as newcomer:length:median=300";
        let split = |relation: Relation| Some((relation, text.split_once(relation.sign())?));
        let (relation, (subject, number)) =
            Relation::ALL.into_iter().rev().find_map(split).ok_or(FORM)?;
        let [player, figure, statistic] = subject.split(':').collect::<Vec<_>>()[..] else {
            return Err(FORM.to_owned());
        };
        let (digits, whole) =
            number.trim().strip_suffix('%').map_or((number, 1.0), |digits| (digits, 100.0));
        let value = digits.trim().parse().ok().filter(|value: &f64| value.is_finite());
        let number = value.ok_or_else(|| format!("`{number}` is not a number; {FORM}"))? / whole;
        let (player, statistic) = (player.parse()?, statistic.parse()?);
        Ok(Self { player, figure: figure.trim().to_owned(), statistic, relation, number })
    }
}

impl Display for Goal {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { player, figure, statistic, relation, number } = self;
        write!(out, "{}:{figure}:{}{}{number}", player.name(), statistic.name(), relation.sign())
    }
}
