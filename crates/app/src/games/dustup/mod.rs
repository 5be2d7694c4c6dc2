//! Dustup's controls, sound and pages.

mod championships;
mod driving;
#[cfg(feature = "inspector")]
mod editor;
mod progress;
mod results;
mod setup;
mod sound;
mod tables;

use crate::prelude::*;
use fairstep_render::dustup::{Look, art, ordinal, people, prompt_place};
use fairstep_sim::dustup::{Dustup, Entry, Event, Mode, Model, Race, Track};
use fairstep_sim::{Game, Level, Seat, Skill};
use progress::{Contest, Progress};
use text::stopwatch;

/// The names of the game's own pages.
const SETUP: &str = "race-setup";
const STANDINGS: &str = "standings";
const PODIUM: &str = "podium";

/// What lasts while the game is open.
#[derive(Default)]
pub struct Host {
    /// Whose nitro control was down in the last frame.
    nitro_held: [bool; Race::MOST_CARS],
    teaching: driving::Teaching,
    /// The id of the championship on the standings and the podium.
    standings_of: u64,
    /// The round at which the last championship was started over.
    started_over: Option<Round>,
}

impl Playable for Dustup {
    const TITLE: &'static str = "Dustup";
    const TAGLINE: &'static str = "Slide, jump and race";
    const ACTIONS: &'static [Action] = driving::ACTIONS;
    const LESSONS: &'static [Lesson] = &[
        Lesson {
            picture: art::steering,
            text: "Hold {throttle} to go. {left} and {right} turn the car to its own left and right.",
        },
        Lesson {
            picture: art::sliding,
            text: "Turn early and keep the power on: a slide beats braking.",
        },
        Lesson {
            picture: art::jumping,
            text: "You cannot steer in the air. Line up before a jump.",
        },
        Lesson {
            picture: art::pickups,
            text: "Drive over nitro, grip and prizes. {nitro} lights a nitro.",
        },
    ];
    const TUNE: Tune = sound::TUNE;
    const SEATING: Option<Seating> = Some(
        Seating::new(Race::MOST_CARS, driving::THROTTLE)
            .leave(driving::BRAKE)
            .choose(driving::LEFT, driving::RIGHT)
            .start("Single race"),
    );

    type Host = Host;
    type Progress = Progress;

    fn control(desk: &mut Desk<Self>) {
        if driving::waits_for_gas(desk) {
            desk.hold_clock();
        }
        driving::drive(desk);
    }

    fn sound(&self, event: &Event, tones: &mut Vec<Tone>) {
        sound::of_event(self, event, tones);
    }

    fn drones(&self) -> Vec<Drone> {
        sound::drones(self)
    }

    fn opening_level(progress: &Progress, _: u64) -> Race {
        progress.race(progress.contest, 1, &[])
    }

    fn opening_design(progress: &Progress, designs: &[Design<Self>]) -> Option<Race> {
        progress.design(designs).map(|_| progress.race(progress.contest, 1, designs))
    }

    fn round_of(progress: &Progress, race: &Race) -> Option<Round> {
        let championships = &progress.championships;
        let is_next = championships.next_race(race.entries.clone()) == *race;
        (progress.contest == Contest::Championship && is_next).then(|| championships.next_round())
    }

    fn awaits(progress: &Progress, round: &Round) -> bool {
        *round == progress.championships.next_round()
    }

    fn run_name(race: &Race, round: Option<&Round>) -> String {
        let track = &race.track.plan().name;
        match (round, race.mode, race.people()) {
            (Some(round), ..) => format!("Race {} of {}", round.number, Track::SHIPPED),
            (None, Mode::TimeTrial, _) => format!("Time trial · {track}"),
            (None, Mode::Race, 0 | 1) => format!("Race · {track}"),
            (None, Mode::Race, count) => format!("{count} players · {track}"),
        }
    }

    fn people(&self) -> Vec<Seat> {
        people(self).map(|car| car.seat()).collect()
    }

    fn level_for_players(desk: &mut Desk<Self>, count: usize) -> Race {
        desk.progress().race(Contest::SingleRace, count, desk.designs())
    }

    fn player_choice(progress: &Progress, person: usize) -> Option<(String, Art)> {
        let model = progress.cars[person];
        Some((model.name().to_owned(), setup::player_art(person, model)))
    }

    fn change_choice(desk: &mut Desk<Self>, person: usize, step: i32) {
        let car = &mut desk.progress_mut().cars[person];
        *car = Model::ALL[(*car as i32 + step).rem_euclid(Model::ALL.len() as i32) as usize];
    }

    /// Those in later seats move up, and keep their cars.
    fn player_left(desk: &mut Desk<Self>, person: usize) {
        let joined = desk.joined();
        desk.progress_mut().cars[person..joined].rotate_left(1);
    }

    fn level_for_one(race: Race) -> Race {
        race.for_one()
    }

    fn resembles_level(text: &str) -> bool {
        text.lines().any(|line| line.trim_start_matches([' ', '[']).starts_with("road"))
    }

    fn demo_level(seed: u64) -> Race {
        let Race { track, entries, .. } = Race::daily(seed);
        Race::new(track, Entry::lineup(&[entries[0].model], Skill::Regular))
    }

    fn mode(race: &Race) -> Option<String> {
        tables::id_of(race)
    }

    fn mode_name(id: &str) -> String {
        tables::name_of(id).unwrap_or_else(|| id.to_owned())
    }

    fn headline(&self) -> String {
        let finishers = people(self).filter_map(|car| Some((car.finish_time()?, car.seat())));
        match (finishers.min(), self.mode()) {
            (None, _) if !self.outcome().is_over() => {
                let lap = people(self).map(|car| self.lap(car.seat())).max().unwrap_or(1);
                format!("Lap {lap} of {}", self.laps())
            }
            (None, _) => "Did not finish".to_owned(),
            (Some((time, _)), Mode::TimeTrial) => stopwatch(time.seconds()),
            (Some((time, seat)), Mode::Race) => {
                format!("{} in {}", ordinal(self.place(seat)), stopwatch(time.seconds()))
            }
        }
    }

    fn merge(progress: &mut Progress, other: Progress) {
        progress.championships.merge(other.championships);
    }

    fn races_ghosts(race: &Race) -> bool {
        race.mode == Mode::TimeTrial
    }

    fn started(desk: &mut Desk<Self>) {
        desk.host().teaching = Default::default();
        let round = desk.purpose().round().cloned();
        if let Some(round) = round.filter(|_| !desk.game().outcome().is_over()) {
            let progress = desk.progress_mut();
            progress.championships.turn_to(&round);
            progress.contest = Contest::Championship;
        }
    }

    fn finished(desk: &mut Desk<Self>) {
        if let Some(round) = desk.purpose().round().cloned().filter(|_| !desk.is_practice()) {
            let (level, race, tuned) =
                (desk.setup().level.clone(), desk.game().clone(), !desk.is_fair());
            desk.progress_mut().championships.count(&round, &level, &race, tuned);
        }
    }

    fn prompt(desk: &mut Desk<Self>) -> Option<String> {
        driving::warning(desk).or_else(|| driving::teach(desk))
    }

    fn prompt_place(look: &Look, _: &Frame) -> Vec2 {
        prompt_place(look)
    }

    fn home_items(desk: &mut Desk<Self>, page: &mut Page) {
        setup::home_items(desk, page);
    }

    fn page(name: &'static str, desk: &mut Desk<Self>, page: &mut Page) {
        match name {
            SETUP => setup::fill(desk, page),
            STANDINGS => results::standings(desk, page),
            _ => results::podium(desk, page),
        }
    }

    #[cfg(feature = "inspector")]
    fn editor() -> Option<Box<dyn crate::inspector::Editor<Self>>> {
        Some(Box::new(editor::TrackEditor::new()))
    }

    fn result(desk: &mut Desk<Self>, page: &mut Page) {
        results::of_race(desk, page);
    }

    fn result_items(desk: &mut Desk<Self>, page: &mut Page) {
        results::items(desk, page);
    }
}
