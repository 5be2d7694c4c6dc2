//! The same input, played again on another tuning.

use super::timeline::Mark;
use fairstep_render::text::grouped;
use fairstep_sim::{Act, Events, Game, Outcome, Recording, Run, Span, Time, Timed, Tuning};

/// A path is kept for this long either side of the present, with a point this often.
const REACH: Span = Span::millis(12_000);
const PATH_STEP: Span = Span::millis(100);
/// The paths are worked out again when the present has moved this far.
const DRIFT: Span = Span::millis(4_000);
/// After a run that has ended, the other has this long to access an end of its own.
const GRACE: Span = Span::millis(10_000);

/// One playing of a recording.
pub(super) struct Take<G: Game> {
    pub(super) marks: Vec<Mark>,
    /// How it stands at its end, in words.
    pub(super) verdict: String,
    is_over: bool,
    /// The states around the present.
    pub(super) path: Vec<G>,
    at_present: Option<Run<G>>,
}

impl<G: Game> Take<G> {
    pub(super) fn of(recording: Recording<G>, end: Time, present: Option<Time>) -> Self {
        let (mut run, mut events) = (Run::replay(recording), Events::default());
        let (mut path, mut at_present) = (Vec::new(), None);
        if let Some(present) = present {
            let points = REACH.0 / PATH_STEP.0;
            let times = (-points..=points).map(|point| present + PATH_STEP * point);
            for time in times.filter(|time| (Time::START..=end).contains(time)) {
                run.play_until(time, Span::SECOND, &mut events);
                path.push(run.game().clone());
                if time == present {
                    at_present = Some(run.clone());
                }
            }
        }
        run.play_until(end, Span::SECOND, &mut events);
        let game = run.game();
        let losses = game.measures(&events).losses;
        let standing = match game.outcome() {
            Outcome::Unfinished => "going on".to_owned(),
            ended => format!("{} at {:.1} s", ended.name(), game.now().seconds()),
        };
        let last = losses.last().map(|causes| {
            format!(" ({} lost, last: {})", losses.len(), causes.join(", ").to_lowercase())
        });
        let verdict =
            format!("{standing}, {} points{}", grouped(game.score()), last.unwrap_or_default());
        let marks = events.iter().map(Mark::of).collect();
        Self { marks, verdict, is_over: run.is_over(), path, at_present }
    }
}

/// `recording`, with `tuning` in force from `fork` on.
fn retuned<G: Game>(recording: &Recording<G>, tuning: &G::Tuning, fork: Time) -> Recording<G> {
    let Recording { mut setup, mut acts } = recording.clone();
    acts.retain(|act| act.at < fork || matches!(act.what, Act::Input(..)));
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
        let present = Some(present);
        let old = Take::of(recording.clone(), end, present);
        let end = if old.is_over { end + GRACE } else { end };
        let mut new = Take::of(retuned(recording, &tuning, fork), end, present);
        let ghost = new.at_present.take();
        (Self { old, new, tuning, fork, present }, ghost)
    }

    pub(super) fn holds_for(&self, tuning: &G::Tuning, fork: Time, now: Time) -> bool {
        let near = |present: Time| (present..present + DRIFT).contains(&now);
        self.tuning == *tuning && self.fork == fork && self.present.is_some_and(near)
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
            assert_eq!(what_if.old.path.last().unwrap().positions(), played.game().positions());
            assert_ne!(by_hand.game().positions(), played.game().positions());
        }
    }
}
