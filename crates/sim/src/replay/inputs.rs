//! Timed inputs, laid out so that they deflate to about a byte each.
//!
//! An input's first byte tells which control it is. The others are taken as the change since that
//! seat last sent that control, since a stick moves by a level or two from wherever it is. A run
//! then has few distinct *moves*, so they are listed once. Every gap follows, and then every
//! move's number.

use super::{Limits, MOST_INPUTS, ReplayError, require};
use crate::{STEP, Seat, Span, Time};
use fnv::FnvHashMap;
use serde::{Deserialize, Serialize};

/// People's and bots' inputs fall on multiples of this, at full, three-quarter or half speed.
const QUARTER_STEP: u64 = STEP.0 as u64 / 4;
/// Stands before a gap that is no multiple of the grain. Any other number is the multiple, plus 1.
const OFF_GRAIN: u64 = 0;
/// The columns that name a control: the seat, and the input's first byte.
const KEY: usize = 2;
/// The widest row: a seat, and an input of 32 bytes.
const WIDEST: usize = 33;

/// A table with a row for each input: its seat, then its bytes, then zeros.
pub(super) struct Inputs {
    times: Vec<Time>,
    width: usize,
    rows: Vec<u8>,
}

impl Default for Inputs {
    fn default() -> Self {
        Self { times: Vec::new(), width: KEY, rows: Vec::new() }
    }
}

impl Inputs {
    pub fn len(&self) -> usize {
        self.times.len()
    }

    pub fn push(&mut self, at: Time, seat: Seat, input: &[u8]) {
        if input.len() >= self.width {
            let (width, mut rows) = (input.len() + 1, Vec::new());
            for row in self.rows.chunks(self.width) {
                rows.extend_from_slice(row);
                rows.resize(rows.len() + width - self.width, 0);
            }
            (self.width, self.rows) = (width, rows);
        }
        self.times.push(at);
        self.rows.push(seat.0);
        self.rows.extend_from_slice(input);
        self.rows.resize(self.len() * self.width, 0);
    }

    pub fn iter(&self) -> impl Iterator<Item = (Time, Seat, &[u8])> {
        let rows = self.times.iter().zip(self.rows.chunks(self.width));
        rows.map(|(at, row)| (*at, Seat(row[0]), &row[1..]))
    }

    /// `opening` with the list of moves; the gaps; and the moves' numbers.
    pub fn to_sections(&self, mut opening: Vec<u8>) -> [Vec<u8>; 3] {
        let earlier = [&Time::START].into_iter().chain(&self.times);
        let gaps = self.times.iter().zip(earlier).map(|(at, last)| (*at - *last).0 as u64);
        let grain = gaps.clone().filter(|gap| gap % QUARTER_STEP == 0).fold(0, gcd).max(1);
        let mut timing = Vec::new();
        for gap in gaps {
            if gap % grain == 0 {
                put(&mut timing, &(gap / grain).saturating_add(1));
            } else {
                put(&mut timing, &(OFF_GRAIN, gap));
            }
        }

        let mut rows = self.rows.clone();
        with_last_value(&mut rows, self.width, |byte, last| {
            (*byte, *last) = (byte.wrapping_sub(*last), *byte);
        });
        let (mut moves, mut numbers, mut known) = (Vec::new(), Vec::new(), FnvHashMap::default());
        for row in rows.chunks(self.width) {
            let next = known.len() as u64;
            let number = known.entry(row).or_insert_with(|| {
                moves.extend_from_slice(row);
                next
            });
            put(&mut numbers, number);
        }
        put(&mut opening, &(self.len(), grain, self.width, moves));
        [opening, timing, numbers]
    }

    /// Reads what [`Inputs::to_sections`] put after its `opening`.
    pub fn from_bytes(mut bytes: &[u8], limits: Limits) -> Result<Self, ReplayError> {
        let (count, grain, width, moves): (u64, u64, usize, &[u8]) = take(&mut bytes)?;
        require(
            count <= limits.count(MOST_INPUTS) as u64 && width <= WIDEST,
            ReplayError::TooLarge,
        )?;
        require(width >= KEY, ReplayError::Damaged)?;
        let (mut times, mut at) = (Vec::new(), Time::START);
        for _ in 0..count {
            let gap = match take(&mut bytes)? {
                OFF_GRAIN => take(&mut bytes)?,
                multiple => grain.saturating_mul(multiple - 1),
            };
            at += Span(gap.try_into().unwrap_or(i64::MAX));
            times.push(at);
        }

        let mut rows = Vec::new();
        for _ in 0..count {
            let row = moves.chunks_exact(width).nth(take(&mut bytes)?);
            rows.extend_from_slice(row.ok_or(ReplayError::Damaged)?);
        }
        require(bytes.is_empty(), ReplayError::Damaged)?;
        with_last_value(&mut rows, width, |byte, last| {
            *byte = byte.wrapping_add(*last);
            *last = *byte;
        });
        Ok(Self { times, width, rows })
    }
}

/// Shows `visit` each byte of each row's value, with a memory of that byte for the row's control.
fn with_last_value(rows: &mut [u8], width: usize, visit: impl Fn(&mut u8, &mut u8)) {
    let mut memories = vec![0; (width - KEY) << u16::BITS];
    for row in rows.chunks_mut(width) {
        let control = usize::from(u16::from_be_bytes([row[0], row[1]]));
        let memory = &mut memories[control * (width - KEY)..];
        row[KEY..].iter_mut().zip(memory).for_each(|(byte, last)| visit(byte, last));
    }
}

fn gcd(a: u64, b: u64) -> u64 {
    if a == 0 { b } else { gcd(b % a, a) }
}

fn put(bytes: &mut Vec<u8>, value: &impl Serialize) {
    *bytes = postcard::to_extend(value, std::mem::take(bytes)).expect("numbers are plain data");
}

fn take<'a, T: Deserialize<'a>>(bytes: &mut &'a [u8]) -> Result<T, ReplayError> {
    let (value, rest) = postcard::take_from_bytes(bytes).or(Err(ReplayError::Damaged))?;
    *bytes = rest;
    Ok(value)
}
