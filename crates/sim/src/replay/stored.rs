//! What a code holds, in a form that is the same for every game.

use super::edition::{Changes, Start};
use super::inputs::Inputs;
use super::{Claim, Limits, MOST_RETUNES, Notes, ReplayError, require, text};
use crate::{Seat, Time};
use serde::{Deserialize, Serialize};

const LONGEST_ID: usize = 24;
/// A set value is stored as a retune of this and its name. No tuning field is named so, and a
/// version that cannot set values therefore calls the replay newer.
const SET: char = '=';

/// All but the inputs. Its layout is the format: a change needs a new version.
#[derive(Serialize, Deserialize)]
pub(super) struct Header {
    pub game: String,
    pub seed: u64,
    pub start: Start,
    pub retunes: Vec<Retune>,
    pub notes: Notes,
    pub claim: Claim,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Retune {
    pub inputs_before: u32,
    pub at: Time,
    /// From the tuning that was in force.
    pub changes: Changes,
}

impl Retune {
    fn act(&self) -> Act<'_> {
        match self.changes.as_slice() {
            [(key, value)] if key.starts_with(SET) => Act::Set(&key[SET.len_utf8()..], *value),
            _ => Act::Retune(&self.changes),
        }
    }
}

pub(super) enum Act<'a> {
    Input(Seat, &'a [u8]),
    Retune(&'a Changes),
    Set(&'a str, f64),
}

pub(super) struct Stored {
    pub header: Header,
    pub inputs: Inputs,
}

impl Stored {
    pub fn new(game: &str, seed: u64, start: Start, notes: Notes, claim: Claim) -> Self {
        let header = Header { game: game.into(), seed, start, retunes: Vec::new(), notes, claim };
        Self { header, inputs: Inputs::default() }
    }

    pub fn push_retune(&mut self, at: Time, changes: Changes) {
        self.header.retunes.push(Retune { inputs_before: self.inputs.len() as u32, at, changes });
    }

    pub fn push_set(&mut self, at: Time, name: &str, value: f64) {
        self.push_retune(at, vec![(format!("{SET}{name}"), value)]);
    }

    pub fn to_code(&self) -> String {
        let header = postcard::to_allocvec(&self.header).expect("a header is plain data");
        text::seal(&self.inputs.to_sections(header))
    }

    pub fn from_code(text: &str, limits: Limits) -> Result<Self, ReplayError> {
        let bytes = text::open(text, limits)?;
        let (header, rest) =
            postcard::take_from_bytes::<Header>(&bytes).or(Err(ReplayError::Damaged))?;
        // Callers show the id of a game that they lack.
        let plain = header.game.bytes().all(|byte| byte.is_ascii_graphic());
        require(plain && header.game.len() <= LONGEST_ID, ReplayError::Damaged)?;
        require(header.claim.end >= Time::START, ReplayError::Damaged)?;
        require(header.retunes.len() <= limits.count(MOST_RETUNES), ReplayError::TooLarge)?;
        Ok(Self { header, inputs: Inputs::from_bytes(rest, limits)? })
    }

    /// Shows `take` the inputs and the retunes in their order, which must be that of their times.
    pub fn each_act(
        &self,
        take: &mut dyn FnMut(Time, Act<'_>) -> Result<(), ReplayError>,
    ) -> Result<(), ReplayError> {
        let (mut retunes, mut last) = (self.header.retunes.iter().peekable(), Time::START);
        let mut take = |at, act: Act<'_>| {
            require((last..=self.header.claim.end).contains(&at), ReplayError::Damaged)?;
            last = at;
            take(at, act)
        };
        for (index, input) in (0..).zip(self.inputs.iter().map(Some).chain([None])) {
            while let Some(retune) = retunes.next_if(|retune| retune.inputs_before == index) {
                take(retune.at, retune.act())?;
            }
            if let Some((at, seat, bytes)) = input {
                take(at, Act::Input(seat, bytes))?;
            }
        }
        require(retunes.peek().is_none(), ReplayError::Damaged)
    }
}
