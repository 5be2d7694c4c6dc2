//! A rival's two laps of the track under edit, driven a slice at a time.

use crate::inspector::form::Verdict;
use fairstep_sim::dustup::{Driver, Dustup, DustupTuning, Event, Model, Race, Track};
use fairstep_sim::{Events, Game, Player, Run, STEP, Seat, Setup, Skill, V2};

/// The steps between the points of the path, and the points that one frame adds: 12 s of racing.
const STEPS_A_POINT: i64 = 6;
const POINTS_A_SLICE: u32 = 240;

/// Where the car was, and how it was going.
pub struct Sample {
    pub at: V2,
    pub speed: f64,
    pub airborne: bool,
}

/// A race of people only, since the camera then shows the whole track in a window of any size.
pub fn on_show(track: &Track) -> Race {
    let mut race = Race::on(track.clone());
    race.entries.iter_mut().for_each(|entry| entry.driver = Driver::Person);
    race
}

pub struct Trial {
    run: Run<Dustup>,
    skill: Skill,
    /// The path of the last lap that it began: a flying one, if it got round.
    pub path: Vec<Sample>,
    /// Where it had to be put back on the road.
    pub mishaps: Vec<V2>,
}

impl Trial {
    pub fn new(track: &Track, tuning: &DustupTuning, skill: Skill) -> Self {
        let mut level = Race { laps: 2, ..Race::time_trial(track.clone(), Model::Buggy) };
        level.entries[0].driver = Driver::Rival(skill);
        let run = Run::new(Setup { tuning: Clone::clone(tuning), level, seed: 1 });
        Self { run, skill, path: Vec::new(), mishaps: Vec::new() }
    }

    pub fn is_of(&self, track: &Track, tuning: &DustupTuning, skill: Skill) -> bool {
        let race = self.run.game();
        (race.track(), race.tuning(), self.skill) == (track, tuning, skill)
    }

    pub fn is_over(&self) -> bool {
        self.run.is_over()
    }

    pub fn advance(&mut self) {
        let mut events = Events::default();
        for _ in 0..POINTS_A_SLICE {
            if self.is_over() {
                return;
            }
            self.run.play_until(self.run.game().now() + STEP * STEPS_A_POINT, STEP, &mut events);
            for event in events.drain() {
                match event.what {
                    Event::Lap { lap: 1, .. } => self.path.clear(),
                    Event::PutBack { from, .. } => self.mishaps.push(from),
                    _ => {}
                }
            }
            let (race, car) = (self.run.game(), self.run.game().car(Seat::FIRST));
            let at = race.pose(Seat::FIRST, race.now()).at;
            self.path.push(Sample { at, speed: car.speed(), airborne: car.is_airborne() });
        }
    }

    pub fn verdict(&self) -> Verdict {
        let race = self.run.game();
        let (length, who) = (race.track().length(), Player::Bot(self.skill).name());
        let lap = format!("A lap is {length:.0} cells. The {who} rival");
        match race.car(Seat::FIRST).best_lap().map(|best| best.seconds()) {
            _ if !self.is_over() => Verdict::Open(format!("{lap} is driving…")),
            None => Verdict::Open(format!("{lap} cannot get round: see where its path ends.")),
            Some(best) if self.mishaps.is_empty() => {
                Verdict::Good(format!("{lap} takes {best:.2} s."))
            }
            Some(best) => Verdict::Open(format!(
                "{lap} takes {best:.2} s, and is put back at each red cross."
            )),
        }
    }
}
