//! Dustup's controls, sound and pages.

mod driving;
#[cfg(feature = "inspector")]
mod editor;
mod players;
mod progress;
mod results;
mod setup;
mod sound;

use crate::prelude::*;
use fairstep_render::dustup::{Look, art, ordinal, people, prompt_place, stopwatch};
use fairstep_sim::dustup::{Dustup, Entry, Event, Mode, Race, Track};
use fairstep_sim::{Level, Skill};
use progress::Progress;

/// The names of the game's own pages.
const SETUP: &str = "race-setup";
const PLAYERS: &str = "players";
const STANDINGS: &str = "standings";
const PODIUM: &str = "podium";

/// What lasts while the game is open.
#[derive(Default)]
pub struct Host {
    /// The device of each person who has joined. A lone player needs none, and drives with any.
    seats: Vec<Option<Device>>,
    /// Whose nitro control was down in the last frame.
    nitro_held: [bool; Race::MOST_CARS],
    teaching: driving::Teaching,
    /// Whether the race that has just ended was a round of the championship.
    counted: bool,
}

/// Adds the buttons that lead to the choices.
fn choice_buttons(desk: &mut Desk<Dustup>, page: &mut Page) {
    page.row(|page| {
        for (label, name) in [("Race setup", SETUP), ("Players", PLAYERS)] {
            if page.button(label) {
                desk.open(name);
            }
        }
    });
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

    type Host = Host;
    type Progress = Progress;

    fn control(desk: &mut Desk<Self>) {
        players::fill_empty_seats(desk, |_| true);
        driving::drive(desk);
    }

    fn sound(&self, event: &Event, tones: &mut Vec<Tone>) {
        sound::of_event(self, event, tones);
    }

    fn drones(&self) -> Vec<Drone> {
        sound::drones(self)
    }

    fn opening_level(progress: &Progress, _: u64) -> Race {
        progress.race(1, &[])
    }

    fn opening_design(progress: &Progress, designs: &[Design<Self>]) -> Option<Race> {
        progress.design(designs).map(|_| progress.race(1, designs))
    }

    fn demo_level(seed: u64) -> Race {
        let Race { track, entries, .. } = Race::daily(seed);
        Race::new(track, Entry::lineup(&[entries[0].model], Skill::Regular))
    }

    fn mode(race: &Race) -> Option<String> {
        let (track, model) = (&race.track, race.entries.first()?.model);
        let name = &Track::shipped().find(|shipped| shipped == track)?.plan().name.clone();
        if *race == Race::time_trial(track.clone(), model) {
            return Some(format!("Time trial · {name}"));
        }
        let against =
            |skill: &Skill| *race == Race::new(track.clone(), Entry::lineup(&[model], *skill));
        let skill = Skill::ALL.into_iter().find(against)?;
        Some(format!(
            "{} · {name}",
            ["Newcomer race", "Regular race", "Expert race"][skill as usize]
        ))
    }

    fn headline(&self) -> String {
        let finishers = people(self).filter_map(|car| Some((car.finish_time()?, car.seat())));
        match (finishers.min(), self.mode()) {
            (None, _) => "Did not finish".to_owned(),
            (Some((time, _)), Mode::TimeTrial) => stopwatch(time.seconds()),
            (Some((time, seat)), Mode::Race) => {
                format!("{} in {}", ordinal(self.place(seat)), stopwatch(time.seconds()))
            }
        }
    }

    fn earns_record(&self) -> bool {
        people(self).any(|car| car.finish_time().is_some())
    }

    fn merge(progress: &mut Progress, other: Progress) {
        progress.merge(other);
    }

    fn races_ghosts(race: &Race) -> bool {
        race.mode == Mode::TimeTrial
    }

    fn started(desk: &mut Desk<Self>) {
        let host = desk.host();
        (host.counted, host.teaching) = (false, Default::default());
    }

    fn finished(desk: &mut Desk<Self>) {
        let (level, race) = (desk.setup().level.clone(), desk.game().clone());
        desk.host().counted = !desk.is_practice() && desk.progress_mut().count(&level, &race);
    }

    fn prompt(desk: &mut Desk<Self>) -> Option<String> {
        players::call_for_driver(desk).or_else(|| driving::teach(desk))
    }

    fn prompt_place(_: &Look, frame: &Frame) -> Vec2 {
        prompt_place(frame)
    }

    fn pause_items(desk: &mut Desk<Self>, page: &mut Page) {
        // Keys also work this page, so here only a pad takes over a car.
        players::fill_empty_seats(desk, |device| matches!(device, Device::Pad(_)));
        choice_buttons(desk, page);
        players::call_for_driver(desk).into_iter().for_each(|call| page.note(call));
    }

    fn page(name: &'static str, desk: &mut Desk<Self>, page: &mut Page) {
        match name {
            SETUP => setup::fill(desk, page),
            PLAYERS => players::fill(desk, page),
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
        let again = if desk.game().mode() == Mode::TimeTrial { "Try again" } else { "Rematch" };
        if !desk.host().counted && desk.progress().under_way().is_none() {
            if page.primary(again) {
                desk.restart();
            }
        } else if page.primary("Standings") {
            desk.open(STANDINGS);
        }
        choice_buttons(desk, page);
    }
}
