//! The same input, played again on another tuning.

use super::verdict::Verdict;
use fairstep_sim::{Act, Events, Game, Recording, Run, Span, Time, Timed, Tuning};

/// A path is kept for this long either side of the present, with a point this often.
const REACH: Span = Span::millis(12_000);
const PATH_STEP: Span = Span::millis(100);
/// The paths are worked out again when the present has moved this far.
const DRIFT: Span = Span::millis(4_000);

/// One playing of a recording.
pub(super) struct Take<G: Game> {
    pub(super) verdict: Verdict,
    /// The states around the present.
    pub(super) path: Vec<G>,
    at_present: Option<Run<G>>,
}

impl<G: Game> Take<G> {
    /// Plays `recording` to `end`, and on until it has had as many results as are `wanted`.
    fn of(recording: &Recording<G>, end: Time, wanted: usize, present: Time) -> Self {
        let verdict = Verdict::of(recording, end, wanted);
        let (mut run, mut path, mut at_present) =
            (Run::replay(recording.clone()), Vec::new(), None);
        // It reaches an outcome that lies beyond the recording, however late that is.
        let last = if present + REACH < end { present + REACH } else { verdict.end.max(present) };
        let times = (-REACH.0 / PATH_STEP.0..).map(|point| present + PATH_STEP * point);
        for time in times.skip_while(|it| *it < Time::START).take_while(|it| *it < last + PATH_STEP)
        {
            run.play_until(time.min(last), Span::SECOND, &mut Events::default());
            path.push(run.game().clone());
            if time == present {
                at_present = Some(run.clone());
            }
        }
        Self { verdict, path, at_present }
    }
}

/// `recording`, with `tuning` in force from `fork` on.
fn retuned<G: Game>(recording: &Recording<G>, tuning: &G::Tuning, fork: Time) -> Recording<G> {
    let Recording { mut setup, mut acts } = recording.clone();
    acts.retain(|act| act.at < fork || !matches!(act.what, Act::Retune(_)));
    if fork == Time::START {
        setup.tuning = tuning.clone();
    } else {
        let what = Act::Retune(Box::new(setup.tuning.with_live_fields_of(tuning)));
        acts.insert(acts.partition_point(|act| act.at < fork), Timed { at: fork, what });
    }
    Recording { setup, acts }
}

pub(super) struct WhatIf<G: Game> {
    pub(super) old: Take<G>,
    pub(super) new: Take<G>,
    /// What the new take plays.
    pub(super) recording: Recording<G>,
    /// The count of acts in the old take.
    acts: usize,
    tuning: G::Tuning,
    fork: Time,
    /// The present that it was worked out for; none once the clock has jumped.
    present: Option<Time>,
}

impl<G: Game> WhatIf<G> {
    /// Compares `recording`, which lasts until `end`, with its input on `tuning` from `fork` on.
    /// It also gives the new run at `present`.
    pub(super) fn new(
        recording: &Recording<G>,
        end: Time,
        tuning: G::Tuning,
        fork: Time,
        present: Time,
    ) -> (Self, Option<Run<G>>) {
        let (old, acts) = (Take::of(recording, end, 1, present), recording.acts.len());
        let recording = retuned(recording, &tuning, fork);
        let mut new = Take::of(&recording, end, old.verdict.results.max(1), present);
        let ghost = new.at_present.take();
        (Self { old, new, recording, acts, tuning, fork, present: Some(present) }, ghost)
    }

    /// Whether it is still that of a recording with this many `acts`.
    pub(super) fn holds_for(&self, acts: usize, tuning: &G::Tuning, fork: Time, now: Time) -> bool {
        let near = |present: Time| (present..present + DRIFT).contains(&now);
        (self.acts, &self.tuning, self.fork) == (acts, tuning, fork)
            && self.present.is_some_and(near)
    }

    /// How it ended as played, and how it would have.
    pub(super) fn outcomes(&self) -> [&str; 2] {
        [&self.old.verdict.words, &self.new.verdict.words]
    }

    pub(super) fn expire(&mut self) {
        self.present = None;
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use fairstep_sim::retroburn::{Retroburn, RetroburnTuning};
    use fairstep_sim::{Player, STEP, Setup, Skill};

    #[test]
    fn a_what_if_is_the_run_that_the_same_hands_would_have_played() {
        let [fork, end] = [2.0, 6.0].map(Time::from_seconds);
        let events = &mut Events::default();
        let mut played = Run::<Retroburn>::played_by(Setup::new(3), Player::Bot(Skill::Regular));
        played.play_until(fork + Span::SECOND, STEP, events);
        played.retune(&RetroburnTuning { thrust: 9.0, ..Default::default() });
        played.play_until(end, STEP, events);
        let wanted = RetroburnTuning { gravity: 3.0, ..Default::default() };

        for fork in [Time::START, fork] {
            let tuning = if fork == Time::START { wanted } else { Default::default() };
            let mut by_hand = Run::<Retroburn>::new(Setup { tuning, ..Setup::new(3) });
            for act in &played.recording().acts {
                if let Act::Input(seat, input) = act.what {
                    by_hand.queue(act.at, seat, input);
                }
            }
            by_hand.play_until(fork, STEP, events);
            by_hand.retune(&wanted);
            by_hand.play_until(end, STEP, events);

            let (what_if, ghost) = WhatIf::new(played.recording(), end, wanted, fork, end);
            assert_eq!(ghost.unwrap().game().positions(), by_hand.game().positions());
            let at_end = what_if.old.path.iter().find(|game| game.now() == end).unwrap();
            assert_eq!(at_end.positions(), played.game().positions());
            assert_ne!(by_hand.game().positions(), played.game().positions());
        }
    }

    #[test]
    fn a_what_if_plays_on_to_its_own_crash_from_before_or_after_the_one_that_was_played() {
        let idle = |tuning, seconds| {
            let mut run = Run::<Retroburn>::new(Setup { tuning, ..Setup::new(3) });
            let mut events = Events::default();
            run.play_until(Time::from_seconds(seconds), STEP, &mut events);
            (run, events)
        };
        let lighter = RetroburnTuning { gravity: 0.5, ..Default::default() };
        let crashes = [Default::default(), lighter].map(|it| idle(it, 60.0).1[0].at.seconds());
        assert!(crashes[1] > crashes[0] + 5.0);
        for paused_at in [2.0, crashes[0] + 0.5] {
            let (run, end) = (idle(Default::default(), paused_at).0, Time::from_seconds(paused_at));
            let (what_if, _) = WhatIf::new(run.recording(), end, lighter, Time::START, end);
            for (take, crash) in [what_if.old, what_if.new].iter().zip(crashes) {
                let words = take.verdict.words.replace(" if left alone", "");
                assert_eq!(words != take.verdict.words, crash > paused_at);
                assert!(
                    words.starts_with(&format!("a loss at {crash:.1} s, 0 points (1 lost")),
                    "{words}"
                );
                assert_eq!(take.path.last().unwrap().craft_left(), 2);
            }
        }
    }
}
