//! Playing at 120 steps a second. An item is a second of game time.

use crate::SEED;
use divan::counter::ItemsCount;
use divan::{Bencher, black_box_drop};
use fairstep_sim::barkeep::{Barkeep, BarkeepTuning};
use fairstep_sim::dustup::{Dustup, Race, Track};
use fairstep_sim::jam_jars::JamJars;
use fairstep_sim::retroburn::Retroburn;
use fairstep_sim::*;

const SECONDS: [i64; 3] = [30, 300, 3000];

fn played<G: Game>(mut run: Run<G>, end: Time) -> Run<G> {
    run.play_until(end, STEP, &mut Events::default());
    run
}

fn by_the_expert<G: Game>(setup: Setup<G>) -> Run<G> {
    Run::played_by(setup, Player::Bot(Skill::Expert))
}

/// Times runs of `setups`, one after another, until they have lasted `seconds`. `again` gives the
/// start of a run like one that the expert played.
fn time<G: Game>(
    bencher: Bencher,
    seconds: i64,
    setups: impl Iterator<Item = Setup<G>>,
    again: fn(&Recording<G>) -> Run<G>,
) {
    let mut left = Span::SECOND * seconds;
    let within_the_time = |setup: Setup<G>| {
        let run = (left > Span::ZERO).then(|| played(by_the_expert(setup), Time::START + left))?;
        left = left - (run.game().now() - Time::START);
        Some(run)
    };
    let runs: Vec<_> = setups.map_while(within_the_time).collect();
    bencher.counter(ItemsCount::new(seconds as u64)).bench_local(|| {
        for run in &runs {
            black_box_drop(played(again(run.recording()), run.game().now()));
        }
    });
}

fn every_level<G: Game>() -> impl Iterator<Item = Setup<G>> {
    let levels = G::Level::shipped().into_iter().cycle();
    levels.zip(SEED..).map(|(level, seed)| Setup { level, ..Setup::new(seed) })
}

fn from_its_inputs<G: Game>(recording: &Recording<G>) -> Run<G> {
    Run::replay(recording.clone())
}

fn by_its_bots<G: Game>(recording: &Recording<G>) -> Run<G> {
    by_the_expert(recording.setup.clone())
}

#[divan::bench(types = [Barkeep, Retroburn, JamJars, Dustup], args = SECONDS)]
fn steps<G: Game>(bencher: Bencher, seconds: i64) {
    time::<G>(bencher, seconds, every_level(), from_its_inputs);
}

#[divan::bench(types = [Barkeep, Retroburn, JamJars, Dustup], args = SECONDS)]
fn steps_and_bots<G: Game>(bencher: Bencher, seconds: i64) {
    time::<G>(bencher, seconds, every_level(), by_its_bots);
}

#[divan::bench(args = Track::shipped())]
fn four_cars_and_bots(bencher: Bencher, track: &Track) {
    let setups = (SEED..).map(|seed| Setup { level: Race::on(track.clone()), ..Setup::new(seed) });
    time::<Dustup>(bencher, 30, setups, by_its_bots);
}

/// An item is an input, with that many drinks on a bar.
#[divan::bench(args = [3, 30, 300])]
fn barkeep_inputs_among_drinks(bencher: Bencher, drinks: i64) {
    let crowded = "bar_length = 300\ndrink_speed = 8\npour_gap = 0.05\ncustomer_speed = 1";
    let tuning = BarkeepTuning::parse(crowded).expect("it is in range");
    let (mut game, events) = (Barkeep::start(tuning, &NoLevel, SEED), &mut Events::default());
    while (game.items().len() as i64) < drinks {
        game.input(Seat::FIRST, barkeep::Input::Pour, events);
        game.step(Span::millis(50), events);
    }
    let input = || game.input(Seat::FIRST, barkeep::Input::Up, events);
    bencher.counter(ItemsCount::new(1u8)).bench_local(input);
}
