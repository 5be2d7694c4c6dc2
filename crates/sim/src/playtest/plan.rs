//! Playing the runs: one whole, or many a slice at a time.

use super::{Measures, Reading, Summary, key_of};
use crate::{Events, Game, Outcome, Player, Run, STEP, Setup, Span, Time, Tuning, same_name};

/// The game time that a run is given, unless another limit is asked for.
pub const USUAL_SECONDS: f64 = 3600.0;

/// The short names of the first of a [`Sample`]'s readings, and the place of the last of those.
const SHARED_FIGURES: [&str; 3] = ["success", "score", "length"];
pub(super) const LENGTH: usize = 2;

/// What a play-test plays.
#[derive(Clone, Debug)]
pub struct Plan<G: Game> {
    /// The tuning, the level and the first run's seed. Each later run takes the next seed.
    pub setup: Setup<G>,
    /// Who has the first seat.
    pub player: Player,
    /// When a run that has not ended is stopped.
    pub limit: Time,
}

impl<G: Game> Plan<G> {
    /// A plan that stops a run after [`USUAL_SECONDS`].
    pub fn new(setup: Setup<G>, player: Player) -> Self {
        Self { setup, player, limit: Time::from_seconds(USUAL_SECONDS) }
    }

    /// The same with `changes` to fields, each by its place, and beginning `first` runs on.
    pub(super) fn changed(&self, changes: &[(usize, f64)], first: u32) -> Self {
        let mut values = self.setup.tuning.values();
        changes.iter().for_each(|(field, value)| values[*field] = *value);
        let (tuning, seed) = (G::Tuning::from_fn(|field, _| values[field]), self.seed(first));
        Self { setup: Setup { tuning, seed, level: self.setup.level.clone() }, ..*self }
    }

    /// What the game measures, as [`Sample::readings`] has it before anything has happened.
    pub fn figures(&self) -> Vec<Reading> {
        Sample::of(&self.start(self.setup.seed), &Events::default()).readings()
    }

    /// The name of each of those in goals and commands: `success`, `score`, `length`, and then each
    /// of the game's own as a CSV has it.
    pub fn figure_keys(&self) -> Vec<String> {
        let own = self.figures().into_iter().skip(SHARED_FIGURES.len()).map(|it| key_of(it.name));
        SHARED_FIGURES.into_iter().map(str::to_owned).chain(own).collect()
    }

    /// The place of a figure, by its key or its name.
    ///
    /// # Errors
    /// If the game has none such. The message lists those that it has.
    pub fn find_figure(&self, name: &str) -> Result<usize, String> {
        let (keys, figures) = (self.figure_keys(), self.figures());
        let is_it = |(key, figure): (&String, &Reading)| {
            same_name(key, name) || same_name(figure.name, name)
        };
        let found = keys.iter().zip(&figures).position(is_it);
        found.ok_or_else(|| {
            format!("there is no figure `{name}`; the figures are {}", keys.join(", "))
        })
    }

    /// The seed of run `index`, counted from 0.
    pub fn seed(&self, index: u32) -> u64 {
        self.setup.seed.wrapping_add(index.into())
    }

    /// The run of `seed` at its start. Played on, it does again what its [`Sample`] reports.
    pub fn start(&self, seed: u64) -> Run<G> {
        Run::played_by(Setup { seed, ..self.setup.clone() }, self.player)
    }

    /// Plays the whole run of `seed`.
    pub fn play(&self, seed: u64) -> Sample {
        let (mut run, mut events) = (self.start(seed), Events::default());
        run.play_until(self.limit, STEP, &mut events);
        Sample::of(&run, &events)
    }
}

/// What one run showed.
#[derive(Clone, Debug, PartialEq)]
pub struct Sample {
    /// Its seed, from which [`Plan::start`] plays it again.
    pub seed: u64,
    /// How it ended: unfinished, if it was stopped at the limit.
    pub outcome: Outcome,
    /// Its points.
    pub score: u64,
    /// Its length in game time.
    pub seconds: f64,
    /// What the game says of it.
    pub measures: Measures,
}

impl Sample {
    fn of<G: Game>(run: &Run<G>, events: &Events<G::Event>) -> Self {
        let game = run.game();
        Self {
            seed: run.recording().setup.seed,
            outcome: game.outcome(),
            score: game.score(),
            seconds: game.now().seconds(),
            measures: game.measures(events),
        }
    }

    /// The success, the score, the length and then the game's own measures, under the names of
    /// their [figures](super::Figure).
    pub fn readings(&self) -> Vec<Reading> {
        (0..SHARED_FIGURES.len() + self.measures.own.len()).map(|it| self.reading(it)).collect()
    }

    /// The one at this place among those.
    pub(super) fn reading(&self, place: usize) -> Reading {
        match place {
            0 => self.measures.success.clone(),
            1 => Reading::total("Score", "points", self.score as f64),
            LENGTH => Reading::total("Length of game", "s", self.seconds),
            _ => self.measures.own[place - SHARED_FIGURES.len()].clone(),
        }
    }

    /// Whether the run was stopped while one of its readings could still grow.
    pub fn has_cut(&self, reading: &Reading) -> bool {
        reading.grows && !self.outcome.is_over()
    }
}

/// A play-test in progress. How it is sliced makes no difference to what it finds.
#[derive(Clone)]
pub struct Playtest<G: Game> {
    plan: Plan<G>,
    runs: u32,
    playing: Option<Run<G>>,
    events: Events<G::Event>,
    samples: Vec<Sample>,
    summary: Summary,
}

impl<G: Game> Playtest<G> {
    /// A play-test of `runs` runs, none of which has begun.
    pub fn new(plan: Plan<G>, runs: u32) -> Self {
        let (playing, events, samples, summary) = Default::default();
        Self { plan, runs, playing, events, samples, summary }
    }

    /// Plays on for `budget` of game time, from one run into the next.
    pub fn advance(&mut self, mut budget: Span) {
        while budget > Span::ZERO && !self.is_done() {
            let seed = self.plan.seed(self.samples.len() as u32);
            let run = self.playing.get_or_insert_with(|| self.plan.start(seed));
            let from = run.game().now();
            run.play_until(self.plan.limit.min(from + budget), STEP, &mut self.events);
            // A run that ends at once still costs something, or one slice could play them all.
            budget = budget - (run.game().now() - from).max(STEP);
            if run.is_over() || run.game().now() >= self.plan.limit {
                let sample = Sample::of(run, &std::mem::take(&mut self.events));
                self.summary.add(&sample);
                self.samples.push(sample);
                self.playing = None;
            }
        }
    }

    /// What is being played.
    pub fn plan(&self) -> &Plan<G> {
        &self.plan
    }

    /// How many runs are wanted.
    pub fn runs(&self) -> u32 {
        self.runs
    }

    /// Whether they have all been played.
    pub fn is_done(&self) -> bool {
        self.samples.len() >= self.runs as usize
    }

    /// The runs played so far, in the order of their seeds.
    pub fn samples(&self) -> &[Sample] {
        &self.samples
    }

    /// The summary of [`Playtest::samples`].
    pub fn summary(&self) -> &Summary {
        &self.summary
    }
}
