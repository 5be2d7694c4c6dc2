//! One skill's figures on the designer's tuning and on the baseline, and along any sweep.

use super::bots::{Pace, share_played};
use super::live::LiveTests;
use super::results::{Command, Findings, Results};
use super::terms::Terms;
use super::view::View;
use crate::editing::egui::Ui;
use crate::session::{OpenGame, Playable};
use bevy::platform::time::Instant;
use fairstep_sim::playtest::Playtest;
use fairstep_sim::replay::{Notes, Replay};
use fairstep_sim::{Events, Game, STEP, Skill, Tuning};
use serde_json::json;

/// Each value of a sweep gets this share of the runs, and each cell of a heat map this.
const SWEEP_DIVISORS: [u32; 2] = [3, 10];
/// The places of the tests: the designer's tuning, the baseline, and then each value of the sweep.
const YOURS: usize = 0;
const BASELINE: usize = 1;
const SWEEP: usize = 2;

fn findings<G: Game>(test: &Playtest<G>) -> Findings<'_> {
    Findings { samples: test.samples(), summary: test.summary() }
}

/// The designer's test. An unchanged tuning is played only once, as the baseline.
fn yours<G: Game>(tests: &[Playtest<G>]) -> &Playtest<G> {
    &tests[if tests[YOURS].runs() == 0 { BASELINE } else { YOURS }]
}

/// When the tests last changed, and how long it then took to have something to plot.
type Timing = (Instant, Option<u128>);

pub(super) struct Figures<G: Game> {
    pub(super) view: View,
    tests: LiveTests<G>,
    /// Until the tests are done.
    timing: Option<Timing>,
}

impl<G: Playable> Figures<G> {
    pub(super) fn new(pace: Pace) -> Self {
        Self { view: View::new(G::Tuning::FIELDS), tests: LiveTests::new(pace), timing: None }
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        (terms, skill, runs): (&Terms<G>, Skill, u32),
        tuning: &mut G::Tuning,
        open: &mut OpenGame<G>,
    ) {
        let Self { view, tests, timing } = self;
        let (cells, rows) = (view.cells(), view.rows());
        let own_runs = if *tuning == terms.baseline { 0 } else { runs };
        let swept_runs = runs / SWEEP_DIVISORS[usize::from(!rows.is_empty())];
        let swept = cells.iter().map(|cell| (changed(tuning, cell), swept_runs));
        let wanted = [(tuning.clone(), own_runs), (terms.baseline.clone(), runs)].into_iter();
        let wanted = wanted.chain(swept).map(|(tuning, runs)| (terms.plan(&tuning, skill), runs));
        let values: Vec<_> = cells.iter().map(|cell| cell[0].1).collect();
        let swept = cells.first().and_then(|cell| G::Tuning::find_field(cell[0].0).ok());
        let swept_value = swept.map_or(0.0, |field| tuning.values()[field]);
        let began = Instant::now();
        let command = tests.show(ui, wanted, |ui, tests, is_new| {
            *timing = if is_new { Some((began, None)) } else { *timing };
            trace(timing, tests, &values, open);
            let results = Results {
                yours: findings(yours(tests)),
                baseline: findings(&tests[BASELINE]),
                baseline_name: terms.baseline_name(),
                sweep: values.iter().copied().zip(tests[SWEEP..].iter().map(findings)).collect(),
                rows,
                swept_value,
                progress: share_played(tests),
            };
            view.show(ui, &results)
        });
        match command {
            Some(Command::Watch { is_baseline, seed }) => {
                let plan = terms.plan(if is_baseline { &terms.baseline } else { tuning }, skill);
                let mut run = plan.start(seed);
                run.play_until(plan.limit, STEP, &mut Events::default());
                open.show_replay(Replay::of(&run, Notes { bot: true, ..Notes::default() }));
            }
            Some(Command::Set(changes)) => *tuning = changed(tuning, &changes),
            None => {}
        }
    }
}

/// A sweep has only values that its fields allow.
fn changed<T: Tuning>(tuning: &T, changes: &[(&str, f64)]) -> T {
    let change =
        |tuning: T, (name, value): &(&str, f64)| tuning.with_field(name, *value).unwrap_or(tuning);
    changes.iter().fold(tuning.clone(), change)
}

/// Gives the trace the figures, once they are whole.
fn trace<G: Playable>(
    timing: &mut Option<Timing>,
    tests: &[Playtest<G>],
    values: &[f64],
    open: &mut OpenGame<G>,
) {
    let Some((changed, first_millis)) = timing else { return };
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
                "default": report(&tests[BASELINE]),
                "sweep": sweep.collect::<Vec<_>>(),
                "first_millis": first_millis,
                "millis": millis,
            })
        });
        *timing = None;
    }
}
