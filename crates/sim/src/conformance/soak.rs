//! Many runs, each on a tuning, a level and a player that its seed picks.

use super::{Broken, Witness, replays, retunes_without_a_jump, stays_sane};
use crate::{Dice, Game, Level, Player, Run, Setup, Skill, Span, Time, Tuning};

const MOST_RETUNES: u32 = 3;
/// The share of runs that are also played back, which doubles their cost.
const REPLAYED: f64 = 0.125;

/// What the runs of a soak are drawn from.
#[derive(Clone, Debug)]
pub struct Soak<G: Game> {
    /// The levels, which the seeds take in turn.
    pub levels: Vec<G::Level>,
    /// The longest that a run is played.
    pub length: Span,
}

impl<G: Game> Soak<G> {
    /// Runs of up to `length` on every shipped level.
    pub fn new(length: Span) -> Self {
        Self { levels: G::Level::shipped(), length }
    }

    /// Plays and checks the run of `seed`, and gives the game time that it lasted.
    pub fn run(&self, seed: u64) -> Result<Span, Broken> {
        let dice = &mut Dice::new(seed, "soak");
        let skill = Skill::ALL.get(dice.below(4) as usize);
        let player = skill.map_or(Player::Random, |&skill| Player::Bot(skill));
        let level = self.levels[(seed % self.levels.len() as u64) as usize].clone();
        let setup = Setup { tuning: any_tuning(dice), level, seed };
        self.check(Run::played_by(setup, player), dice).map_err(|broken| Broken {
            case: format!("{}, soak seed {seed}, {}", broken.case, player.name()),
            ..broken
        })
    }

    fn check(&self, run: Run<G>, dice: &mut Dice) -> Result<Span, Broken> {
        let (mut witness, end) = (Witness::of(run), Time::START + self.length);
        for _ in 0..dice.below(MOST_RETUNES + 1) {
            // Mostly early, since a harsh tuning soon ends a run.
            let now = witness.run.game().now();
            let wait = Span::from_seconds((end - now).seconds() * dice.unit() * dice.unit());
            witness = witness.watched_until(now + wait)?;
            witness = retunes_without_a_jump(witness, &any_tuning(dice))?;
        }
        witness = witness.watched_until(end)?;
        stays_sane(&witness, end)?;
        if dice.chance(REPLAYED) {
            replays(&witness)?;
        }
        Ok(witness.run.game().now() - Time::START)
    }
}

/// Half of these change only a few fields, so that a bot gets far enough to meet the late game.
fn any_tuning<T: Tuning>(dice: &mut Dice) -> T {
    let (wild, share) = (T::random(dice).values(), if dice.chance(0.5) { 1.0 } else { 0.2 });
    T::from_fn(|index, field| if dice.chance(share) { wild[index] } else { field.default })
}
