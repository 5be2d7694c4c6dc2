//! Live play-tests: bots play the designer's tuning and the default, a slice in each frame.

mod plots;
mod table;
mod view;

use super::egui::Ui;
use crate::{Desk, Playable};
use bevy::platform::time::Instant;
use fairstep_sim::playtest::{Plan, Playtest, Sample, Summary};
use fairstep_sim::replay::{Notes, Replay};
use fairstep_sim::{Events, Game, Player, STEP, Setup, Span, Tuning};
use serde_json::json;
use std::time::Duration;
use view::{Range, Results, View, Wish};

/// The game time played between two looks at the clock.
const SLICE: Span = Span::millis(500);
/// The bots get this share of the time that the rest of the last frame took, within these limits.
const SHARE: f32 = 0.6;
const BUDGET: (Duration, Duration) = (Duration::from_millis(2), Duration::from_millis(250));
/// What they get in the first frame after a rest.
const FIRST_BUDGET: Duration = Duration::from_millis(8);
/// The first seed, as in `fairstep-lab playtest`.
const FIRST_SEED: u64 = 1;
/// Each value of a sweep gets this share of the runs.
const SWEEP_DIVISOR: u32 = 3;

/// A play-test's findings so far, whatever its game.
#[derive(Clone, Copy)]
struct Findings<'a> {
    samples: &'a [Sample],
    summary: &'a Summary,
}

impl<'a> Findings<'a> {
    fn of<G: Game>(test: &'a Playtest<G>) -> Self {
        Self { samples: test.samples(), summary: test.summary() }
    }
}

pub(super) struct Playtests<G: Game> {
    view: View,
    /// The designer's tuning, the default, and then each value of the sweep.
    tests: Vec<Playtest<G>>,
    /// When the tests last changed, and how long it then took to have something to plot.
    changed: Instant,
    first_millis: Option<u128>,
    /// When the bots last stopped, and in which of egui's frames.
    worked: Option<(Instant, u64)>,
}

impl<G: Game> Default for Playtests<G> {
    fn default() -> Self {
        Self {
            view: View::default(),
            tests: Vec::new(),
            changed: Instant::now(),
            first_millis: None,
            worked: None,
        }
    }
}

impl<G: Playable> Playtests<G> {
    /// Shows a sweep of the field at `index`, around `value`.
    pub(super) fn sweep(&mut self, index: usize, value: f64) {
        self.view.sweep = Some(Range::around(&G::Tuning::FIELDS[index], value));
    }

    pub(super) fn show(&mut self, ui: &mut Ui, tuning: &mut G::Tuning, desk: &mut Desk<G>) {
        let values = self.view.sweep.map(|range| range.values()).unwrap_or_default();
        self.plan(tuning, &values, &desk.setup().level);
        if self.tests.iter().any(|test| !test.is_done()) {
            let frame = ui.cumulative_frame_nr();
            self.work(match self.worked {
                Some((at, last)) if frame <= last + 1 => {
                    at.elapsed().mul_f32(SHARE).clamp(BUDGET.0, BUDGET.1)
                }
                _ => FIRST_BUDGET,
            });
            self.worked = Some((Instant::now(), frame));
            self.trace(desk, &values);
            ui.request_repaint();
        }
        let [played, wanted] = self.tests.iter().fold([0.0; 2], |[played, wanted], test| {
            [played + test.samples().len() as f32, wanted + test.runs() as f32]
        });
        let swept = self.view.sweep.and_then(|range| {
            let index =
                G::Tuning::FIELDS.iter().position(|field| field.name == range.field.name)?;
            Some(tuning.values()[index])
        });
        let results = Results {
            yours: Findings::of(&self.tests[self.yours()]),
            default: Findings::of(&self.tests[1]),
            sweep: values.into_iter().zip(self.tests[2..].iter().map(Findings::of)).collect(),
            swept_value: swept.unwrap_or_default(),
            progress: played / wanted,
        };
        match self.view.show(ui, &results) {
            Some(Wish::Watch { default, seed }) => {
                let plan = self.tests[if default { 1 } else { self.yours() }].plan();
                let mut run = plan.start(seed);
                run.play_until(plan.limit, STEP, &mut Events::default());
                desk.show_replay(Replay::of(&run, Notes { bot: true, ..Notes::default() }));
            }
            Some(Wish::Set(name, value)) => {
                *tuning = tuning.with_field(name, value).unwrap_or_else(|_| tuning.clone());
            }
            None => {}
        }
    }

    /// The place of the designer's test. An unchanged tuning is played only once, as the default.
    fn yours(&self) -> usize {
        usize::from(self.tests[0].runs() == 0)
    }

    /// Makes the tests be the ones now wanted, keeping any that already are.
    fn plan(&mut self, tuning: &G::Tuning, values: &[f64], level: &G::Level) {
        let (player, runs) = (Player::Bot(self.view.skill), self.view.runs);
        let own_runs = if *tuning == G::Tuning::default() { 0 } else { runs };
        let name = self.view.sweep.map_or("", |range| range.field.name);
        let swept = values.iter().map(|value| {
            (tuning.with_field(name, *value).unwrap_or_default(), runs / SWEEP_DIVISOR)
        });
        let wanted =
            [(tuning.clone(), own_runs), (G::Tuning::default(), runs)].into_iter().chain(swept);
        let mut old = std::mem::take(&mut self.tests).into_iter();
        for (tuning, runs) in wanted {
            let kept = old.next().filter(|test| {
                let Plan { setup, player: own, .. } = test.plan();
                (&setup.tuning, &setup.level, *own, test.runs()) == (&tuning, level, player, runs)
            });
            self.tests.push(kept.unwrap_or_else(|| {
                (self.changed, self.first_millis) = (Instant::now(), None);
                let setup = Setup { tuning, level: level.clone(), seed: FIRST_SEED };
                Playtest::new(Plan::new(setup, player), runs)
            }));
        }
    }

    /// Plays for `budget`, always on the test that is furthest behind.
    fn work(&mut self, budget: Duration) {
        let began = Instant::now();
        while began.elapsed() < budget {
            let unfinished = self.tests.iter_mut().filter(|test| !test.is_done());
            let behind =
                unfinished.min_by_key(|test| test.samples().len() as u32 * 1000 / test.runs());
            let Some(test) = behind else { break };
            test.advance(SLICE);
        }
        if !self.tests[self.yours()].samples().is_empty() {
            self.first_millis.get_or_insert(self.changed.elapsed().as_millis());
        }
    }

    fn trace(&self, desk: &mut Desk<G>, values: &[f64]) {
        if self.tests.iter().all(Playtest::is_done) {
            desk.shell().trace.write("playtest", || {
                let reports: Vec<_> =
                    self.tests.iter().map(|test| test.summary().report()).collect();
                json!({
                    "yours": reports[self.yours()],
                    "default": reports[1],
                    "sweep": values.iter().zip(&reports[2..]).collect::<Vec<_>>(),
                    "first_millis": self.first_millis,
                    "millis": self.changed.elapsed().as_millis(),
                })
            });
        }
    }
}
