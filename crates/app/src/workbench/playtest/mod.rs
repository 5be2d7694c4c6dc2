//! Live play-tests: bots play the designer's tuning and the default, while the game goes on.

mod bots;
mod plots;
mod table;
mod view;

pub(super) use bots::Pace;

use crate::editing::egui::Ui;
use crate::session::{OpenGame, Playable};
use bevy::platform::time::Instant;
use bots::Bots;
use fairstep_sim::playtest::{Plan, Playtest, Sample, Summary};
use fairstep_sim::replay::{Notes, Replay};
use fairstep_sim::{Events, Game, Player, STEP, Setup, Tuning};
use serde_json::json;
use view::{Command, Range, Results, View};

/// The first seed, as in `fairstep-lab playtest`.
const FIRST_SEED: u64 = 1;
/// Each value of a sweep gets this share of the runs.
const SWEEP_DIVISOR: u32 = 3;
/// The places of the tests: the designer's tuning, the default, and then each value of the sweep.
const YOURS: usize = 0;
const DEFAULT: usize = 1;
const SWEEP: usize = 2;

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

/// The designer's test. An unchanged tuning is played only once, as the default.
fn yours<G: Game>(tests: &[Playtest<G>]) -> &Playtest<G> {
    &tests[if tests[YOURS].runs() == 0 { DEFAULT } else { YOURS }]
}

pub(super) struct Playtests<G: Game> {
    view: View,
    bots: Bots<G>,
    /// Until they are done: when the tests last changed, and how long it then took to have
    /// something to plot.
    timing: Option<(Instant, Option<u128>)>,
}

impl<G: Playable> Playtests<G> {
    pub(super) fn new(pace: Pace) -> Self {
        Self { view: View::default(), bots: Bots::new(pace), timing: None }
    }

    /// Shows a sweep of the field at `index`, around `value`.
    pub(super) fn sweep(&mut self, index: usize, value: f64) {
        self.view.sweep = Some(Range::around(&G::Tuning::FIELDS[index], value));
    }

    pub(super) fn show(&mut self, ui: &mut Ui, tuning: &mut G::Tuning, open: &mut OpenGame<G>) {
        let (mut tests, frame) = (self.bots.take_back(), ui.cumulative_frame_nr());
        let values = self.view.sweep.map(Range::values).unwrap_or_default();
        if self.plan(&mut tests, tuning, &values, &open.setup().level) {
            self.timing = Some((Instant::now(), None));
            self.bots.give_head_start(&mut tests, frame);
        }
        self.trace(&tests, &values, open);
        match self.view.show(ui, &results(&tests, &values, self.view.sweep, tuning)) {
            Some(Command::Watch { default, seed }) => {
                let plan = if default { &tests[DEFAULT] } else { yours(&tests) }.plan();
                let mut run = plan.start(seed);
                run.play_until(plan.limit, STEP, &mut Events::default());
                open.show_replay(Replay::of(&run, Notes { bot: true, ..Notes::default() }));
            }
            Some(Command::Set(name, value)) => {
                *tuning = tuning.with_field(name, value).unwrap_or_else(|_| tuning.clone());
            }
            None => {}
        }
        if !tests.iter().all(Playtest::is_done) {
            ui.request_repaint();
        }
        self.bots.hand_over(tests, frame);
    }

    /// Makes `tests` the ones now wanted, keeping any that already are. Says whether any is new.
    fn plan(
        &self,
        tests: &mut Vec<Playtest<G>>,
        tuning: &G::Tuning,
        values: &[f64],
        level: &G::Level,
    ) -> bool {
        let (player, runs) = (Player::Bot(self.view.skill), self.view.runs);
        let own_runs = if *tuning == G::Tuning::default() { 0 } else { runs };
        let name = self.view.sweep.map_or("", |range| range.field.name);
        let swept = values.iter().map(|value| {
            (tuning.with_field(name, *value).unwrap_or_default(), runs / SWEEP_DIVISOR)
        });
        let wanted =
            [(tuning.clone(), own_runs), (G::Tuning::default(), runs)].into_iter().chain(swept);
        let (mut old, mut changed) = (std::mem::take(tests).into_iter(), false);
        let test = |(tuning, runs)| {
            let kept = old.next().filter(|test| {
                let Plan { setup, player: own, .. } = test.plan();
                (&setup.tuning, &setup.level, *own, test.runs()) == (&tuning, level, player, runs)
            });
            kept.unwrap_or_else(|| {
                changed = true;
                let setup = Setup { tuning, level: level.clone(), seed: FIRST_SEED };
                Playtest::new(Plan::new(setup, player), runs)
            })
        };
        tests.extend(wanted.map(test));
        changed
    }

    /// Gives the trace the figures, once they are whole.
    fn trace(&mut self, tests: &[Playtest<G>], values: &[f64], open: &mut OpenGame<G>) {
        let Some((changed, first_millis)) = &mut self.timing else { return };
        let millis = changed.elapsed().as_millis();
        if !yours(tests).samples().is_empty() {
            first_millis.get_or_insert(millis);
        }
        if tests.iter().all(Playtest::is_done) {
            let report = |test: &Playtest<G>| test.summary().report();
            let sweep = values.iter().zip(tests[SWEEP..].iter().map(report));
            open.trace.write("playtest", || {
                json!({
                    "yours": report(yours(tests)),
                    "default": report(&tests[DEFAULT]),
                    "sweep": sweep.collect::<Vec<_>>(),
                    "first_millis": first_millis,
                    "millis": millis,
                })
            });
            self.timing = None;
        }
    }
}

fn results<'a, G: Game>(
    tests: &'a [Playtest<G>],
    values: &[f64],
    sweep: Option<Range>,
    tuning: &G::Tuning,
) -> Results<'a> {
    let played: usize = tests.iter().map(|test| test.samples().len()).sum();
    let wanted: u32 = tests.iter().map(Playtest::runs).sum();
    let mut fields = G::Tuning::FIELDS.iter().zip(tuning.values());
    let swept = sweep.and_then(|range| fields.find(|(field, _)| field.name == range.field.name));
    Results {
        yours: Findings::of(yours(tests)),
        default: Findings::of(&tests[DEFAULT]),
        sweep: values.iter().copied().zip(tests[SWEEP..].iter().map(Findings::of)).collect(),
        swept_value: swept.map_or(0.0, |(_, value)| value),
        progress: played as f32 / wanted as f32,
    }
}
