//! Points, the streak and lost mugs.

use super::{Barkeep, Event, Id, Log, Loss, Stage};

impl Barkeep {
    /// Serves since the last lost mug.
    pub fn streak(&self) -> u32 {
        self.streak
    }

    /// What the streak multiplies serves, catches and tips by.
    pub fn multiplier(&self) -> u32 {
        (1 + self.streak / self.tuning.streak_step).min(self.tuning.top_multiplier)
    }

    /// Mugs (lives) left.
    pub fn lives(&self) -> u32 {
        self.lives
    }

    /// Why each lost mug was lost, oldest first.
    pub fn losses(&self) -> &[Loss] {
        &self.losses
    }

    /// Each cause of a lost mug once, in the order in which they first came.
    pub(super) fn causes(&self) -> Vec<&'static str> {
        let firsts = self.losses.iter().enumerate().filter(|(n, l)| !self.losses[..*n].contains(l));
        firsts.map(|(_, loss)| loss.phrase()).collect()
    }

    pub(super) fn award(&mut self, each: u32, times: u32) -> u64 {
        let points = u64::from(each) * u64::from(times);
        self.score += points;
        points
    }

    pub(super) fn extend_streak(&mut self, log: &mut Log) {
        let before = self.multiplier();
        self.streak += 1;
        if self.multiplier() > before {
            log.push(self.now, Event::MultiplierRose { multiplier: self.multiplier() });
        }
    }

    pub(super) fn lose_mug(&mut self, cause: Loss, culprit: Id, bar: u8, x: f64, log: &mut Log) {
        self.lives -= 1;
        self.streak = 0;
        self.losses.push(cause);
        log.push(self.now, Event::MugLost { bar, x, cause, culprit, lives: self.lives });
        if self.lives == 0 {
            self.open(Stage::Over);
            log.push(self.now, Event::GameOver { round: self.round, score: self.score });
        }
    }
}
