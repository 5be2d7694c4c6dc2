//! Times saving, opening and seeking in half an hour of each game, with 25 more inputs a second
//! than the bots send. Each figure is the best of ten tries.

use fairstep_sim::barkeep::Barkeep;
use fairstep_sim::dustup::{Dustup, Race};
use fairstep_sim::jam_jars::{Campaign, JamJars};
use fairstep_sim::replay::{Notes, Playback, Replay};
use fairstep_sim::retroburn::Retroburn;
use fairstep_sim::*;
use std::hint::black_box;
use std::time::Instant;

const LENGTH: Span = Span::millis(30 * 60_000);

fn milliseconds<T>(work: impl Fn() -> T) -> f64 {
    let once = |_| {
        let began = Instant::now();
        black_box(work());
        began.elapsed().as_secs_f64() * 1e3
    };
    (0..10).map(once).fold(f64::MAX, f64::min)
}

/// `fidget` gives an input that leaves the run going.
fn measure<G: Game>(
    level: G::Level,
    tuning: &str,
    player: Player,
    fidget: fn(&G, &mut Dice) -> G::Input,
) {
    let setup = Setup { tuning: G::Tuning::parse(tuning).expect("it is in range"), level, seed: 1 };
    let (mut run, dice) = (Run::<G>::played_by(setup, player), &mut Dice::new(1, "fidgets"));
    let events = &mut Events::default();
    while !run.is_over() && run.game().now() < Time::START + LENGTH {
        run.advance(STEP, events);
        if dice.chance(25.0 * STEP.seconds()) {
            run.send(Seat::FIRST, fidget(run.game(), dice), events);
        }
    }
    let save = || Replay::of(&run, Notes::default()).to_code();
    let code = save();
    let open = || Replay::<G>::from_code(&code).and_then(Playback::new).expect("it verifies");
    let (playback, end) = (open(), run.game().now());
    // The slowest seeks are those to just before a checkpoint.
    let seek = |part| milliseconds(|| playback.run_at(Time(end.0 / 64 * part - 1)));
    println!(
        "{}: {:.0} s, {} inputs, {} characters; save {:.1} ms, open {:.0} ms, slowest seek {:.1} ms",
        G::ID,
        end.seconds(),
        run.recording().acts.len(),
        code.len(),
        milliseconds(save),
        milliseconds(open),
        (1..=64).map(seek).fold(0.0, f64::max),
    );
}

fn main() {
    let expert = Player::Bot(Skill::Expert);
    let no_bar = |_: &Barkeep, dice: &mut Dice| barkeep::Input::WalkTo(4 + dice.below(8) as u8);
    measure::<Barkeep>(NoLevel, "mugs = 9\ncustomer_speed_up = 0\nlast_gap = 1.5", expert, no_bar);
    let hover = |game: &Retroburn, dice: &mut Dice| {
        let least = if game.pose(game.now()).velocity.y < 0.0 { 6 } else { 2 };
        retroburn::Input::Throttle(least + dice.below(4) as u8)
    };
    let calm = "tank = 2000\nburn_rate = 0.5\nstart_drift = 0";
    measure::<Retroburn>(Default::default(), calm, Player::Idle, hover);
    let shelf = Campaign::levels().last().expect("levels are shipped").clone();
    measure::<JamJars>(shelf, "", Player::Idle, Game::random_input);
    let race =
        Race { laps: Race::MOST_LAPS, entries: vec![Default::default(); 4], ..Race::default() };
    measure::<Dustup>(race, "lap_limit = 90", Player::Idle, Game::random_input);
}
