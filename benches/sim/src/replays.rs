//! Saving, opening and seeking in runs of so many seconds, with 25 more inputs a second than the
//! bots send.

use crate::SEED;
use divan::Bencher;
use fairstep_sim::barkeep::Barkeep;
use fairstep_sim::dustup::{Dustup, Race};
use fairstep_sim::jam_jars::{Campaign, JamJars};
use fairstep_sim::replay::{Notes, Playback, Replay};
use fairstep_sim::retroburn::Retroburn;
use fairstep_sim::*;

const SECONDS: [i64; 3] = [18, 180, 1800];

/// How to keep a game going for half an hour.
trait Lasting: Game {
    const TUNING: &str = "";
    const PLAYER: Player = Player::Idle;

    fn level() -> Self::Level {
        Self::Level::default()
    }

    fn fidget(&self, dice: &mut Dice) -> Self::Input {
        self.random_input(dice)
    }
}

impl Lasting for Barkeep {
    const TUNING: &str = "mugs = 9\ncustomer_speed_up = 0\nlast_gap = 1.5";
    const PLAYER: Player = Player::Bot(Skill::Expert);

    fn fidget(&self, dice: &mut Dice) -> barkeep::Input {
        barkeep::Input::WalkTo(barkeep::BARS + dice.below(8) as u8)
    }
}

impl Lasting for Retroburn {
    const TUNING: &str = "tank = 2000\nburn_rate = 0.5\nstart_drift = 0";

    fn fidget(&self, dice: &mut Dice) -> retroburn::Input {
        let least = if self.pose(self.now()).velocity.y < 0.0 { 6 } else { 2 };
        retroburn::Input::Throttle(least + dice.below(4) as u8)
    }
}

impl Lasting for JamJars {
    fn level() -> jam_jars::Level {
        Campaign::levels().last().expect("levels are shipped").clone()
    }
}

impl Lasting for Dustup {
    const TUNING: &str = "lap_limit = 90";

    fn level() -> Race {
        Race { laps: Race::MOST_LAPS, entries: vec![Default::default(); 4], ..Race::default() }
    }
}

fn run_of<G: Lasting>(seconds: i64) -> Run<G> {
    let tuning = G::Tuning::parse(G::TUNING).expect("it is in range");
    let mut run = Run::<G>::played_by(Setup { tuning, level: G::level(), seed: SEED }, G::PLAYER);
    let (events, dice) = (&mut Events::default(), &mut Dice::new(SEED, "fidgets"));
    for _ in 0..seconds * 120 {
        assert!(!run.is_over(), "{} ended early", G::ID);
        run.advance(STEP, events);
        if dice.chance(25.0 * STEP.seconds()) {
            run.send(Seat::FIRST, run.game().fidget(dice), events);
        }
    }
    run
}

fn code_of<G: Game>(run: &Run<G>) -> String {
    Replay::of(run, Notes::default()).to_code()
}

fn playback_of<G: Game>(code: &str) -> Playback<G> {
    Replay::from_code(code).and_then(Playback::new).expect("it verifies")
}

#[divan::bench(types = [Barkeep, Retroburn, JamJars, Dustup], args = SECONDS)]
fn save<G: Lasting>(bencher: Bencher, seconds: i64) {
    let run = run_of::<G>(seconds);
    bencher.bench_local(|| code_of(&run));
}

#[divan::bench(types = [Barkeep, Retroburn, JamJars, Dustup], args = SECONDS)]
fn open_and_verify<G: Lasting>(bencher: Bencher, seconds: i64) {
    let code = code_of(&run_of::<G>(seconds));
    bencher.bench_local(|| playback_of::<G>(&code));
}

/// The slowest seeks: those to just before each of the 64 checkpoints.
#[divan::bench(types = [Barkeep, Retroburn, JamJars, Dustup], args = SECONDS, sample_size = 1)]
fn seek<G: Lasting>(bencher: Bencher, seconds: i64) {
    let playback = playback_of::<G>(&code_of(&run_of::<G>(seconds)));
    let interval = playback.replay().end().0 / 64;
    let mut times = (1..=64).cycle().map(|part| Time(interval * part - 1));
    bencher.bench_local(|| times.next().map(|time| playback.run_at(time)));
}
