//! Times Dustup on one core: `cargo run --release -p fairstep-sim --example dustup_speed`.

use fairstep_sim::dustup::{Dustup, Race, Track};
use fairstep_sim::{Events, Player, Run, STEP, Setup, Skill, Time};
use std::hint::black_box;
use std::time::Instant;

/// The least of many tries, since other work on the machine only ever adds time.
fn least_seconds(mut work: impl FnMut()) -> f64 {
    let timed = |_| {
        let began = Instant::now();
        work();
        began.elapsed().as_secs_f64()
    };
    (0..100).map(timed).fold(f64::MAX, f64::min)
}

fn main() {
    for track in Track::shipped() {
        let bake = least_seconds(|| drop(black_box(Track::bake(track.plan().clone()))));
        let setup = Setup::<Dustup> { level: Race::on(track.clone()), ..Setup::new(1) };
        let mut grid = Run::played_by(setup, Player::Bot(Skill::Regular));
        grid.play_until(Time::from_seconds(3.0), STEP, &mut Events::default());
        let race = least_seconds(|| {
            let mut run = grid.clone();
            run.play_until(Time::from_seconds(33.0), STEP, &mut Events::default());
            black_box(run);
        });
        let name = &track.plan().name;
        println!(
            "{name:14} bakes in {:.1} ms, races at {:.0} × real time",
            bake * 1e3,
            30.0 / race
        );
    }
}
