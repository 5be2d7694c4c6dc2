//! Finding the bots time to play, without holding up the game's frames.

use bevy::platform::time::Instant;
use fairstep_sim::playtest::Playtest;
use fairstep_sim::{Game, Span};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread::JoinHandle;
use std::time::Duration;

/// The game time played between two chances to stop.
const SLICE: Span = Span::millis(500);
/// What new tests get at once, so that the frame of a change has something to plot.
const HEAD_START: Duration = Duration::from_millis(8);
/// A thread that no frame has called back stops after this long.
const LONGEST_ALONE: Duration = Duration::from_secs(1);
/// Within frames, the bots get this share of the time that the rest of the last one took, within
/// these limits.
const SHARE: f32 = 0.6;
const SHORTEST: Duration = Duration::from_millis(2);
const LONGEST: Duration = Duration::from_millis(250);
const COUNTED_SLICES: u32 = 40;

/// When the bots play. It makes no difference to what they find.
#[derive(Clone, Copy)]
pub(in crate::workbench) enum Pace {
    /// On a thread, from one frame until the next.
    BetweenFrames,
    /// For a share of each frame, since a page has no threads.
    WithinFrames,
    /// For a number of slices in each frame, however long they take.
    Counted,
}

impl Default for Pace {
    fn default() -> Self {
        if cfg!(target_arch = "wasm32") { Self::WithinFrames } else { Self::BetweenFrames }
    }
}

type Tests<G> = Vec<Playtest<G>>;

/// Those who play the tests, and hold them from one frame until the next.
pub(super) struct Bots<G: Game> {
    pace: Pace,
    tests: Tests<G>,
    /// The thread that has the tests, and the flag that calls it back.
    thread: Option<JoinHandle<Tests<G>>>,
    called: Arc<AtomicBool>,
    /// When they last stopped, and in which frame.
    stopped: Option<(Instant, u64)>,
}

impl<G: Game> Bots<G> {
    pub(super) fn new(pace: Pace) -> Self {
        Self { pace, tests: Vec::new(), thread: None, called: Arc::default(), stopped: None }
    }

    /// Takes the tests back, which waits for one slice at most.
    pub(super) fn take_back(&mut self) -> Tests<G> {
        self.called.store(true, Relaxed);
        match self.thread.take() {
            Some(thread) => thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
            None => std::mem::take(&mut self.tests),
        }
    }

    /// Plays new tests for a moment, within the frame numbered `frame`.
    pub(super) fn give_head_start(&mut self, tests: &mut [Playtest<G>], frame: u64) {
        if !matches!(self.pace, Pace::Counted) {
            let began = Instant::now();
            play(tests, |_| began.elapsed() < HEAD_START);
            self.stopped = Some((Instant::now(), frame));
        }
    }

    /// Hands over the tests in the frame numbered `frame`, to be played on.
    pub(super) fn hand_over(&mut self, mut tests: Tests<G>, frame: u64) {
        let began = Instant::now();
        match self.pace {
            _ if tests.iter().all(Playtest::is_done) => {}
            Pace::BetweenFrames => {
                self.called = Arc::default();
                let (called, mut tests) = (self.called.clone(), std::mem::take(&mut tests));
                self.thread = Some(std::thread::spawn(move || {
                    play(&mut tests, |_| !called.load(Relaxed) && began.elapsed() < LONGEST_ALONE);
                    tests
                }));
            }
            Pace::WithinFrames => {
                let last = self.stopped.filter(|(_, last)| frame <= last + 1);
                let share = last.map_or(SHORTEST, |(at, _)| at.elapsed().mul_f32(SHARE));
                play(&mut tests, |_| began.elapsed() < share.clamp(SHORTEST, LONGEST));
                self.stopped = Some((Instant::now(), frame));
            }
            Pace::Counted => play(&mut tests, |slices| slices < COUNTED_SLICES),
        }
        self.tests = tests;
    }
}

/// Plays a slice of the test that is furthest behind, and more while `go_on` accepts their count.
fn play<G: Game>(tests: &mut [Playtest<G>], go_on: impl Fn(u32) -> bool) {
    let (mut slices, share) =
        (0, |test: &Playtest<G>| test.samples().len() as u32 * 1000 / test.runs());
    while let Some(test) = tests.iter_mut().filter(|it| !it.is_done()).min_by_key(|it| share(it)) {
        let played = test.samples().len();
        while test.samples().len() == played {
            test.advance(SLICE);
            slices += 1;
            if !go_on(slices) {
                return;
            }
        }
    }
}

/// The share of the tests' runs that have been played.
pub(super) fn share_played<G: Game>(tests: &[Playtest<G>]) -> f32 {
    let played: usize = tests.iter().map(|test| test.samples().len()).sum();
    played as f32 / tests.iter().map(Playtest::runs).sum::<u32>().max(1) as f32
}

#[cfg(test)]
mod tests {
    use super::*;
    use fairstep_sim::playtest::Plan;
    use fairstep_sim::{Player, Setup, Skill, retroburn::Retroburn};

    #[test]
    fn at_every_pace_the_bots_find_what_whole_runs_do() {
        let plan = Plan::<Retroburn>::new(Setup::new(1), Player::Bot(Skill::Newcomer));
        let whole: Vec<_> = (1..=3).map(|seed| plan.play(seed)).collect();
        for pace in [Pace::BetweenFrames, Pace::WithinFrames, Pace::Counted] {
            let mut tests = [0, 2, 3].map(|runs| Playtest::new(plan.clone(), runs)).to_vec();
            let (mut bots, mut frames) = (Bots::new(pace), 0..);
            bots.give_head_start(&mut tests[..2], 0);
            while !tests.iter().all(Playtest::is_done) {
                bots.hand_over(tests, frames.next().unwrap());
                tests = bots.take_back();
            }
            let found: Vec<_> = tests.iter().map(Playtest::samples).collect();
            assert_eq!(found, [&[], &whole[..2], &whole]);
        }
    }
}
