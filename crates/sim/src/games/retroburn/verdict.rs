//! Judging a touchdown: its faults, or its points.

use super::hull::{FEET, OUTLINE, placed};
use super::{RetroburnTuning, Site};
use crate::motion::Pose;
use serde::Serialize;

/// A hull whose lowest point is higher than this above a pad has met rock, not the pad.
const ON_SURFACE: f64 = 1e-3;

/// One instrument.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Readout {
    /// What it shows.
    pub value: f64,
    /// What a landing must be under.
    pub limit: f64,
    /// Whether a touchdown now would be a crash.
    pub outside: bool,
}

/// The three instruments by which a landing is judged.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Readouts {
    /// Metres a second down. Climbing is negative, and within the limit.
    pub descent: Readout,
    /// Metres a second to the right; the limit holds both ways.
    pub drift: Readout,
    /// Degrees to the right of upright; the limit holds both ways.
    pub tilt: Readout,
}

impl Readouts {
    pub(super) fn of(pose: &Pose, tuning: &RetroburnTuning) -> Self {
        let either_way =
            |value: f64, limit| Readout { value, limit, outside: value.abs() >= limit };
        // Subtracting from zero gives no "-0" to show.
        let (down, limit) = (0.0 - pose.velocity.y, tuning.safe_descent);
        Self {
            descent: Readout { value: down, limit, outside: down >= limit },
            drift: either_way(pose.velocity.x, tuning.safe_drift),
            tilt: either_way(0.0 - pose.angle.to_degrees(), tuning.safe_tilt),
        }
    }
}

/// A cause of a crash.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Fault {
    /// The descent was outside its limit.
    TooFast,
    /// The drift was outside its limit.
    Drifting,
    /// The tilt was outside its limit.
    Tilted,
    /// The craft met rock, with neither foot on a pad.
    MissedPad,
    /// Only one foot was over a pad.
    FootOffPad,
    /// The craft left by a side or the top.
    OutOfRange,
    /// The tank was dry. Never the only fault: a dry craft may still land.
    OutOfFuel,
}

impl Fault {
    /// The fault in words for the player.
    pub fn phrase(self) -> &'static str {
        match self {
            Self::TooFast => "Came down too fast",
            Self::Drifting => "Slid in sideways",
            Self::Tilted => "Was not upright",
            Self::MissedPad => "Missed the pads",
            Self::FootOffPad => "Had one foot off the pad",
            Self::OutOfRange => "Flew out of range",
            Self::OutOfFuel => "Ran out of fuel",
        }
    }
}

/// What a landing earned. The four parts are before the multiplier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Award {
    /// The pad's place in [`Site::pads`].
    pub pad: u8,
    /// For arriving.
    pub arrival: u32,
    /// For a slow descent.
    pub gentleness: u32,
    /// For being upright.
    pub levelness: u32,
    /// For the fuel left.
    pub fuel: u32,
    /// The pad's multiplier.
    pub multiplier: u32,
    /// The sum of the parts, times the multiplier.
    pub points: u32,
}

/// How a flight ended.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Verdict {
    /// The craft at that instant.
    pub contact: Pose,
    /// A landing's points, or every fault of a crash.
    pub result: Result<Award, Vec<Fault>>,
}

pub(super) fn judge(contact: Pose, fuel: f64, site: &Site, tuning: &RetroburnTuning) -> Verdict {
    let Readouts { descent, drift, tilt } = Readouts::of(&contact, tuning);
    let pad = pad_under(&contact, site);
    let mut faults = Vec::new();
    if pad != Err(Fault::OutOfRange) {
        let limits = [(descent, Fault::TooFast), (drift, Fault::Drifting), (tilt, Fault::Tilted)];
        faults.extend(limits.iter().filter(|(readout, _)| readout.outside).map(|(_, f)| *f));
    }
    let result = match pad {
        Ok(pad) if faults.is_empty() => {
            let share = |points: u32, value: f64, limit: f64| {
                libm::round(f64::from(points) * (1.0 - value / limit)) as u32
            };
            let arrival = tuning.arrival_points;
            let gentleness = share(tuning.gentle_points, descent.value.max(0.0), descent.limit);
            let levelness = share(tuning.level_points, tilt.value.abs(), tilt.limit);
            let fuel = tuning.fuel_points * fuel as u32;
            let multiplier = site.pads[pad].multiplier;
            let points = (arrival + gentleness + levelness + fuel) * multiplier;
            Ok(Award { pad: pad as u8, arrival, gentleness, levelness, fuel, multiplier, points })
        }
        _ => {
            faults.extend(pad.err());
            faults.extend((fuel <= 0.0).then_some(Fault::OutOfFuel));
            Err(faults)
        }
    };
    Verdict { contact, result }
}

/// The pad on which the craft has both feet, or why there is none.
fn pad_under(contact: &Pose, site: &Site) -> Result<usize, Fault> {
    if site.range_left(contact.position) <= 0.0 {
        return Err(Fault::OutOfRange);
    }
    let [left, right] = placed(FEET, contact);
    let index = site.pads.iter().position(|pad| pad.spans(left) || pad.spans(right));
    let index = index.ok_or(Fault::MissedPad)?;
    let pad = &site.pads[index];
    if pad.spans(left) != pad.spans(right) {
        return Err(Fault::FootOffPad);
    }
    let down = placed(OUTLINE, contact).iter().any(|corner| corner.y <= pad.height + ON_SURFACE);
    if down { Ok(index) } else { Err(Fault::MissedPad) }
}
