//! What drops on the road, and what taking it does.

use super::{Car, DustupTuning, Event, Track};
use crate::{Dice, Gap, Schedule, Span, Time, V2};
use serde::Serialize;

/// What a pickup gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum PickupKind {
    /// One more nitro, to light at will.
    Nitro,
    /// More grip, for a while.
    Grip,
    /// Score.
    Prize,
}

impl PickupKind {
    /// Every kind, in the order in which drops at one instant come.
    pub const ALL: [Self; 3] = [Self::Nitro, Self::Grip, Self::Prize];

    fn gap(self, tuning: &DustupTuning) -> Gap {
        match self {
            Self::Nitro => Gap { mean: tuning.nitro_gap, spread: tuning.nitro_spread },
            Self::Grip => Gap { mean: tuning.grip_gap, spread: tuning.grip_spread },
            Self::Prize => Gap { mean: tuning.prize_gap, spread: tuning.prize_spread },
        }
    }
}

/// Something that lies on the road.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Pickup {
    /// Never used twice in a race.
    pub id: u32,
    /// What it gives.
    pub kind: PickupKind,
    /// Where it lies.
    pub position: V2,
    /// The place in [`Track::road`] that it is beside.
    pub station: u32,
}

#[derive(Clone, Debug, Serialize)]
pub(super) struct Pickups {
    pub lying: Vec<Pickup>,
    schedules: [Schedule; 3],
    places: Dice,
    dropped: u32,
}

impl Pickups {
    /// The first drops come one gap after `from`.
    pub fn new(seed: u64, from: Time, tuning: &DustupTuning) -> Self {
        let schedule = |kind: PickupKind| {
            let purpose = ["nitro drops", "grip drops", "prize drops"][kind as usize];
            Schedule::new(Dice::new(seed, purpose), from, kind.gap(tuning))
        };
        Self {
            lying: Vec::with_capacity(tuning.most_pickups as usize),
            schedules: PickupKind::ALL.map(schedule),
            places: Dice::new(seed, "drop places"),
            dropped: 0,
        }
    }

    pub fn due(&self) -> Time {
        self.schedules.iter().map(Schedule::due).fold(Time::NEVER, Time::min)
    }

    /// Drops all that is due at `now`.
    pub fn drop_due(
        &mut self,
        now: Time,
        track: &Track,
        tuning: &DustupTuning,
        report: &mut impl FnMut(Event),
    ) {
        let schedules = PickupKind::ALL.into_iter().zip(&mut self.schedules);
        for (kind, schedule) in schedules.filter(|(_, schedule)| schedule.due() <= now) {
            schedule.draw_next(now, kind.gap(tuning));
            let station = self.places.below(track.road().len() as u32);
            let beside = track.station(station as usize);
            let room = beside.half_width - Car::WIDTH;
            let position = beside.across(self.places.between(-room, room));
            let pickup = Pickup { id: self.dropped, kind, position, station };
            self.dropped += 1;
            let spare = (self.lying.len() + 1).saturating_sub(tuning.most_pickups as usize);
            self.lying.drain(..spare.min(self.lying.len()));
            self.lying.push(pickup);
            report(Event::Dropped { pickup });
        }
    }

    /// Gives each pickup to the nearest car within reach that is still racing.
    pub fn collect(
        &mut self,
        cars: &mut [Car],
        track: &Track,
        tuning: &DustupTuning,
        report: &mut impl FnMut(Event),
    ) {
        self.lying.retain(|&pickup| {
            let gap =
                |car: &Car| (car.body.at - pickup.position).dot(car.body.at - pickup.position);
            let in_reach = cars.iter_mut().filter(|car| {
                gap(car) < tuning.pickup_reach * tuning.pickup_reach
                    && !car.progress.finished
                    && car.body.z < track.field().height(pickup.position) + tuning.pickup_reach
            });
            let Some(car) = in_reach.min_by(|a, b| gap(a).total_cmp(&gap(b))) else { return true };
            let mut points = 0;
            match pickup.kind {
                PickupKind::Nitro => car.nitros += u32::from(car.nitros < tuning.most_nitros),
                PickupKind::Grip => car.grip_left = Span::from_seconds(tuning.grip_time),
                PickupKind::Prize => (car.prizes, points) = (car.prizes + 1, tuning.prize_score),
            }
            report(Event::Collected { seat: car.seat, pickup, points });
            false
        });
    }
}
