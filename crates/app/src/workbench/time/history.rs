//! The pinned values through a whole run, found by playing it again off the screen.

use crate::workbench::state::Pin;
use bevy::reflect::TypeRegistry;
use fairstep_render::{MirrorProbe, View};
use fairstep_sim::{Events, Recording, Run, Span, Time};

/// Samples are this far apart, or in a long run far enough for there to be about `SAMPLES`.
const FINEST: Span = Span::per_second(30);
const SAMPLES: i64 = 1500;
const SAMPLES_A_FRAME: usize = 400;

pub(super) struct History<G: View> {
    run: Run<G>,
    probe: MirrorProbe<G>,
    /// Each pin's value, at times in order.
    samples: Vec<(Time, Vec<Option<f64>>)>,
    /// The end, and the count of acts, that the samples have reached.
    reached: Option<(Time, usize)>,
}

impl<G: View> History<G> {
    pub(super) fn new(recording: &Recording<G>) -> Self {
        let run = Run::replay(recording.clone());
        Self { run, probe: MirrorProbe::default(), samples: Vec::new(), reached: None }
    }

    /// Takes a frame's share of the samples up to `end`, and says whether it now has all.
    pub(super) fn extend(
        &mut self,
        (recording, end): (&Recording<G>, Time),
        pins: &[Pin],
        registry: &TypeRegistry,
    ) -> bool {
        let (goal, interval) =
            (Some((end, recording.acts.len())), FINEST.max(Span(end.0 / SAMPLES)));
        if self.reached == goal {
            return true;
        }
        self.run.catch_up(recording);
        // The last sample follows the end until it is a whole interval on.
        if matches!(&self.samples[..], [.., before, last] if last.0 - before.0 < interval) {
            self.samples.pop();
        }
        for _ in 0..SAMPLES_A_FRAME {
            let at = self.samples.last().map_or(Time::START, |last| end.min(last.0 + interval));
            self.run.play_until(at, Span::SECOND, &mut Events::default());
            let game = self.run.game();
            self.probe.mirror(game);
            let values = pins.iter().map(|pin| pin.probed(game, &self.probe, registry));
            self.samples.push((at, values.collect()));
            if at == end {
                self.reached = goal;
                return true;
            }
        }
        false
    }

    /// The samples of the pin at `index`. A thing that is not in the game has no value.
    pub(super) fn of(&self, index: usize) -> Vec<(Time, Option<f64>)> {
        self.samples.iter().map(|(at, values)| (*at, values[index])).collect()
    }
}
