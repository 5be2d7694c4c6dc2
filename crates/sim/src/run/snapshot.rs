//! Going back to an earlier moment of a run, at a cost that does not grow with its recording.

use super::{Act, Run};
use crate::player::Agent;
use crate::{Game, Seat, Time, Timed};
use std::collections::VecDeque;

/// One moment of a [`Run`]: its state, its bots, its queued acts and the length of its recording.
#[derive(Clone)]
pub struct Snapshot<G: Game> {
    game: G,
    queued: VecDeque<Timed<Act<G>>>,
    agents: Vec<(Seat, Agent<G>)>,
    next_think: Time,
    recorded: usize,
}

impl<G: Game> Snapshot<G> {
    /// The state at that moment.
    pub fn game(&self) -> &G {
        &self.game
    }
}

impl<G: Game> Run<G> {
    /// This moment, for [`Run::restore`]. The recording is not copied.
    pub fn snapshot(&self) -> Snapshot<G> {
        Snapshot {
            game: self.game.clone(),
            queued: self.queued.clone(),
            agents: self.agents.clone(),
            next_think: self.next_think,
            recorded: self.recording.acts.len(),
        }
    }

    /// Goes back to `snapshot`, and drops all that has been recorded or queued since.
    ///
    /// The snapshot must be of this run's own past. It can be restored any number of times, but
    /// those taken after it are then of a future that has been dropped, and must be dropped too.
    ///
    /// # Panics
    ///
    /// If the recording is shorter than it was at the snapshot.
    pub fn restore(&mut self, snapshot: &Snapshot<G>) {
        let Snapshot { game, queued, agents, next_think, recorded } = snapshot;
        assert!(*recorded <= self.recording.acts.len(), "the snapshot is not of this run's past");
        self.recording.acts.truncate(*recorded);
        self.game.clone_from(game);
        self.queued.clone_from(queued);
        self.agents.clone_from(agents);
        self.next_think = *next_think;
    }
}
