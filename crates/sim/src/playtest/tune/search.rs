//! The search's rounds of play-tests.

use super::Tuned;
use super::measuring::{Changes, Search, UNSEEN};
use super::model::{Curve, Dial, Guess, Model};
use super::screening;
use super::target::Target;
use crate::playtest::{Plan, Playtest};
use crate::{Game, Player, Tuning};

/// The runs in which every field varies.
const SCREENING: u32 = 600;
/// How many of the weightiest get a curve; where that is measured, and on how many seeds.
const CURVES: usize = 8;
const CURVE: ([f64; 7], u32) = ([-1.0, -0.55, -0.25, 0.0, 0.25, 0.55, 1.0], 32);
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
/// The seeds that confirm a tuning.
const CONFIRMING: u32 = 500;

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
        let mut model = Model {
            targets: &self.targets,
            curves: self.curves(self.weightiest(&dials).await).await,
        };
        let mut guesses = vec![Guess::default()];
        for size in 1..=most.min(model.curves.len()) {
            guesses = self.larger(&model, &guesses, &levels).await;
            let (is_last, mut played) = (size == most.min(model.curves.len()), 0);
            for guess in &mut guesses {
                if played > 0 {
                    // The last one's failure has changed the model.
                    *guess = model.improved(guess.clone(), &levels);
                    self.bots.play("Choosing fields", Vec::new()).await;
                }
                if played < GUESSES && (guess.miss < PROMISING || is_last && played == 0) {
                    match self.refine(&model, guess.clone(), progress).await {
                        Ok(tuned) => return tuned,
                        Err((tried, found)) => model.correct(&tried, &levels, &found),
                    }
                    played += 1;
                    *guess = model.improved(guess.clone(), &levels);
                }
            }
            guesses.sort_by(|a, b| a.cost.total_cmp(&b.cost));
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

    /// The fields that move the figures most, each goal's in turn.
    async fn weightiest(&self, dials: &[Dial]) -> Vec<Dial> {
        let design = screening::design(dials.len(), SCREENING);
        let test = |player: Player, (run, ups): (u32, &Vec<bool>)| {
            let plan = self.plan.changed(&screening::changes(dials, ups), run);
            Playtest::new(Plan { player, limit: self.limit_for(player), ..plan }, 1)
        };
        let each = |player| (0..).zip(&design).map(move |run| test(player, run));
        let tests = self.players().into_iter().flat_map(each).collect();
        let played = self.bots.play("Trying every field", tests).await;
        let order_for = |target: &Target| {
            let own = played.iter().filter(|test| test.plan().player == target.goal.player);
            let samples: Vec<_> = own.flat_map(Playtest::samples).collect();
            let shifts = screening::shifts(target, &design, &samples);
            let mut order: Vec<_> = (0..dials.len()).filter(|it| shifts[*it] != 0.0).collect();
            order.sort_by(|a, b| shifts[*b].abs().total_cmp(&shifts[*a].abs()));
            order
        };
        let orders: Vec<_> = self.targets.iter().map(order_for).collect();
        let mut chosen = Vec::new();
        for field in (0..CURVES).flat_map(|place| orders.iter().filter_map(move |it| it.get(place)))
        {
            chosen.extend((!chosen.contains(field)).then_some(*field));
        }
        chosen.into_iter().take(CURVES).map(|field| dials[field]).collect()
    }

    async fn curves(&self, dials: Vec<Dial>) -> Vec<Curve> {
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

    /// Plays a guess, and moves it by what it misses by, until it is confirmed. Failing that, it
    /// gives its last try, and the levels that were found there.
    async fn refine(
        &self,
        model: &Model<'_>,
        mut guess: Guess,
        progress: &mut Progress,
    ) -> Result<Tuned<G::Tuning>, (Guess, Vec<f64>)> {
        let (mut first, mut last) = (0, Default::default());
        for (number, seeds) in TRIES.into_iter().enumerate() {
            let changes = model.changes(&guess);
            let names: Vec<_> = changes.iter().map(|it| G::Tuning::FIELDS[it.0].name).collect();
            let purpose = format!("Trying {}", names.join(", "));
            let found = self.measure_one(&purpose, &changes, first, seeds).await;
            first += seeds;
            let (miss, is_long) = (self.miss(&found), seeds == TRIES[2]);
            // A short try may have been lucky.
            let doubted = miss + 1.0 / f64::from(seeds).sqrt();
            if doubted < progress.nearest.0 {
                progress.nearest = (doubted, changes.clone());
            }
            if is_long
                && self.targets.iter().zip(&found).all(|(it, found)| it.is_within(*found, SAFE))
            {
                let tuned = self.confirm(&changes, progress).await;
                let mut figures = self.targets.iter().zip(&tuned.figures);
                if figures.all(|(target, (_, found))| target.is_within(*found, HOLDS)) {
                    return Ok(tuned);
                }
            }
            // The levels from which the model would have predicted just what was found.
            let mut levels = self.levels(&found);
            last = (guess.clone(), levels.clone());
            for (_, setting) in &guess.settings {
                levels.iter_mut().zip(&setting.shifts).for_each(|(level, shift)| *level -= shift);
            }
            guess = model.improved(guess, &levels);
            if guess.miss > FAR || number >= 2 && (miss > FAR || guess.miss > PROMISING) {
                break;
            }
        }
        Err(last)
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
}
