//! The search's rounds of play-tests.

use super::Tuned;
use super::model::{Curve, Dial, Guess, Model};
use super::target::Target;
use crate::playtest::study::Bots;
use crate::playtest::{Estimate, Plan, Playtest};
use crate::{Game, Player, Time, Tuning};

/// Where every field is tried, and on how many seeds.
const SCREENING: ([f64; 2], u32) = ([-0.5, 0.5], 8);
/// How many of the weightiest get a curve; where that is measured, and on how many seeds.
const CURVES: usize = 10;
const CURVE: ([f64; 7], u32) = ([-1.0, -0.55, -0.25, 0.0, 0.25, 0.55, 1.0], 24);
/// How many guesses of each size are played, and how far off one may be expected to be.
const GUESSES: usize = 3;
const PROMISING: f64 = 0.06;
/// The seeds of each try at a guess. Only the longest can show that it is safe.
const TRIES: [u32; 7] = [48, 96, 300, 300, 300, 300, 300];
/// A guess that misses by this much at its third try is given up.
const FAR: f64 = 0.15;
/// The share of a goal's leeway that may be used: before it is worth confirming, and then.
const SAFE: f64 = 0.5;
const HOLDS: f64 = 0.65;
/// The seeds that confirm a tuning, and how far on from the search's own they begin.
const CONFIRMING: u32 = 500;
const UNSEEN: u32 = 1_000_000;
/// For a percentile of length, a run may be stopped at this many times the goal's number.
const LONG_ENOUGH: f64 = 2.0;

/// Fields by their places in the tuning, each with a new value.
type Changes = Vec<(usize, f64)>;

pub(super) struct Search<G: Game> {
    pub(super) bots: Bots<G>,
    pub(super) plan: Plan<G>,
    pub(super) targets: Vec<Target>,
}

/// What the search has come to so far.
struct Progress {
    /// The first seed that nothing has been played on yet.
    unseen: u32,
    nearest: (f64, Changes),
}

impl<G: Game> Search<G> {
    pub(super) async fn run(self, dials: Vec<Dial>, most: usize) -> Tuned<G::Tuning> {
        let unchanged = self.measure_one("Playing it as it is", &[], 0, TRIES[2]).await;
        let progress =
            &mut Progress { unseen: UNSEEN, nearest: (self.miss(&unchanged), Vec::new()) };
        if self.targets.iter().zip(&unchanged).all(|(it, found)| it.goal.is_met_by(*found))
            && let Some(tuned) = Some(self.confirm(&[], progress).await).filter(Tuned::is_met)
        {
            return tuned;
        }
        let levels = self.levels(&unchanged);
        let model = Model { targets: &self.targets, curves: self.curves(dials).await };
        let mut guesses = vec![Guess::default()];
        for size in 1..=most.min(model.curves.len()) {
            guesses = self.larger(&model, &guesses, &levels).await;
            let is_last = size == most.min(model.curves.len());
            for (place, guess) in guesses.iter().enumerate().take(GUESSES) {
                if (guess.miss < PROMISING || is_last && place == 0)
                    && let Some(tuned) = self.refine(&model, guess.clone(), progress).await
                {
                    return tuned;
                }
            }
            guesses.truncate(if size == 1 { CURVES } else { GUESSES });
        }
        self.confirm(&progress.nearest.1.clone(), progress).await
    }

    /// Each of `guesses` with each further field, best first.
    async fn larger(&self, model: &Model<'_>, guesses: &[Guess], levels: &[f64]) -> Vec<Guess> {
        let (mut larger, mut seen) = (Vec::new(), Vec::new());
        let each = |guess| (0..model.curves.len()).map(move |curve| (guess, curve));
        for (guess, curve) in Vec::<(&Guess, _)>::from_iter(guesses.iter().flat_map(each)) {
            let mut curves: Vec<_> = guess.settings.iter().map(|it| it.0).chain([curve]).collect();
            curves.sort_unstable();
            if curves.windows(2).all(|pair| pair[0] != pair[1]) && !seen.contains(&curves) {
                larger.push(model.extended(guess, curve, levels));
                seen.push(curves);
                // So that a window is not held up by all of them at once.
                self.bots.play("Choosing fields", Vec::new()).await;
            }
        }
        larger.sort_by(|a, b| a.cost.total_cmp(&b.cost));
        larger
    }

    /// The curves of the fields that move the figures most.
    async fn curves(&self, mut dials: Vec<Dial>) -> Vec<Curve> {
        let ends =
            dials.iter().flat_map(|it| SCREENING.0.map(|at| vec![(it.index, it.value_at(at))]));
        let found =
            self.measure("Trying every field", &ends.collect::<Vec<_>>(), 0, SCREENING.1).await;
        let weight = |pair: &[Vec<Estimate>]| {
            self.shifts(&pair[0], &pair[1]).into_iter().map(f64::abs).sum()
        };
        let mut weighed: Vec<(Dial, f64)> =
            dials.into_iter().zip(found.chunks(2).map(weight)).collect();
        weighed.sort_by(|a, b| b.1.total_cmp(&a.1));
        dials = weighed.into_iter().filter(|it| it.1 > 0.0).map(|it| it.0).take(CURVES).collect();

        let start = self.measure_one("Playing it as it is", &[], 0, CURVE.1).await;
        let mut curves = Vec::new();
        for dial in dials {
            let values = dial.values(CURVE.0);
            let changes: Vec<_> = values.iter().map(|value| vec![(dial.index, *value)]).collect();
            let purpose = format!("Measuring {}", dial.field.name);
            let found = self.measure(&purpose, &changes, 0, CURVE.1).await;
            let shifts = found.iter().map(|found| self.shifts(&start, found));
            let measured: Vec<_> = values.into_iter().zip(shifts).collect();
            curves.extend(Some(Curve::through(dial, &measured)).filter(|it| !it.is_empty()));
        }
        curves
    }

    /// Plays a guess, and moves it by what it misses by, until it is confirmed or out of tries.
    async fn refine(
        &self,
        model: &Model<'_>,
        mut guess: Guess,
        progress: &mut Progress,
    ) -> Option<Tuned<G::Tuning>> {
        let mut first = 0;
        for (number, seeds) in TRIES.into_iter().enumerate() {
            let changes = model.changes(&guess);
            let names: Vec<_> = changes.iter().map(|it| G::Tuning::FIELDS[it.0].name).collect();
            let purpose = format!("Trying {}", names.join(", "));
            let found = self.measure_one(&purpose, &changes, first, seeds).await;
            first += seeds;
            let (miss, is_long) = (self.miss(&found), seeds == TRIES[2]);
            if miss < progress.nearest.0 {
                progress.nearest = (miss, changes.clone());
            }
            if is_long
                && self.targets.iter().zip(&found).all(|(it, found)| it.is_within(*found, SAFE))
            {
                let tuned = self.confirm(&changes, progress).await;
                let mut figures = self.targets.iter().zip(&tuned.figures);
                if figures.all(|(target, (_, found))| target.is_within(*found, HOLDS)) {
                    return Some(tuned);
                }
            }
            // The levels from which the model would have predicted just what was found.
            let mut levels = self.levels(&found);
            for (_, setting) in &guess.settings {
                levels.iter_mut().zip(&setting.shifts).for_each(|(level, shift)| *level -= shift);
            }
            guess = model.improved(guess, &levels);
            if guess.miss > FAR || number >= 2 && (miss > FAR || guess.miss > PROMISING) {
                return None;
            }
        }
        None
    }

    async fn confirm(&self, changes: &[(usize, f64)], progress: &mut Progress) -> Tuned<G::Tuning> {
        let first = progress.unseen;
        progress.unseen += CONFIRMING;
        let found = self.measure_one("Confirming on new seeds", changes, first, CONFIRMING).await;
        let before = self.plan.setup.tuning.values();
        let named =
            |&(index, value): &(usize, f64)| (G::Tuning::FIELDS[index].name, before[index], value);
        Tuned {
            tuning: self.plan.changed(changes, 0).setup.tuning,
            changes: changes.iter().map(named).collect(),
            figures: self.targets.iter().map(|it| it.goal.clone()).zip(found).collect(),
            seeds: CONFIRMING,
        }
    }

    async fn measure_one(
        &self,
        purpose: &str,
        changes: &[(usize, f64)],
        first: u32,
        seeds: u32,
    ) -> Vec<Estimate> {
        self.measure(purpose, &[changes.to_vec()], first, seeds).await.concat()
    }

    /// Each goal's figure under each of `tunings`, on the `seeds` that begin `first` runs on.
    async fn measure(
        &self,
        purpose: &str,
        tunings: &[Changes],
        first: u32,
        seeds: u32,
    ) -> Vec<Vec<Estimate>> {
        let is_named = |player: &Player| self.targets.iter().any(|it| it.goal.player == *player);
        let players: Vec<_> = Player::ALL.into_iter().filter(is_named).collect();
        let test = |changes: &Changes, player: Player| {
            let limit = if first >= UNSEEN { self.plan.limit } else { self.limit_for(player) };
            Playtest::new(Plan { player, limit, ..self.plan.changed(changes, first) }, seeds)
        };
        let tests = tunings.iter().flat_map(|it| players.iter().map(|player| test(it, *player)));
        let played = self.bots.play(purpose, tests.collect()).await;
        let found = |tests| self.targets.iter().map(|target| target.estimate(tests)).collect();
        played.chunks(players.len()).map(found).collect()
    }

    fn limit_for(&self, player: Player) -> Time {
        let own = self.targets.iter().filter(|target| target.goal.player == player);
        let whole = self.plan.limit.seconds();
        let needed = |it: &Target| match it.is_length_percentile() {
            true => (it.goal.number * LONG_ENOUGH).min(whole),
            false => whole,
        };
        Time::from_seconds(own.map(needed).fold(0.0, f64::max))
    }

    fn levels(&self, found: &[Estimate]) -> Vec<f64> {
        self.targets.iter().zip(found).map(|(target, found)| target.level_of(*found)).collect()
    }

    fn shifts(&self, from: &[Estimate], to: &[Estimate]) -> Vec<f64> {
        self.levels(to).iter().zip(self.levels(from)).map(|(to, from)| to - from).collect()
    }

    fn miss(&self, found: &[Estimate]) -> f64 {
        self.targets.iter().zip(self.levels(found)).map(|(target, level)| target.miss(level)).sum()
    }
}
