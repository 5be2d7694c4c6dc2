//! How long a link is, for a modelled hand. `--nocapture` prints the figures.

use crate::*;
use fairstep_sim::dustup::{self, Dustup, Model, Race, Track};
use fairstep_sim::retroburn::{self, Retroburn};

/// An address, and its `#`.
const ADDRESS: usize = 81;

#[derive(Clone, Copy, Debug)]
enum Hand {
    /// Presses and releases, at this many a game second.
    Keys(f64),
    /// Moves of one to three levels either way, at this many a game second.
    Stick(f64),
}

/// The longer link of two frame rates, at 100%, 75% and 50% speed. `controls` steer and throttle.
fn links<G: Game>(
    level: &G::Level,
    seconds: f64,
    hand: Hand,
    controls: [fn(i8) -> G::Input; 2],
) -> [usize; 3] {
    let link = |frame_rate: u32, percent: u8| {
        let dice = &mut Dice::new(frame_rate.into(), "hand");
        let mut run = Run::<G>::new(Setup { level: level.clone(), ..Setup::new(dice.seed()) });
        let (speed, mut held) = (f64::from(percent) / 100.0, [0_i8; 2]);
        let (Hand::Keys(rate) | Hand::Stick(rate)) = hand;
        for frame in 0..(seconds / speed * f64::from(frame_rate)) as i64 {
            if !dice.chance(rate * speed / f64::from(frame_rate)) {
                continue;
            }
            let control = usize::from(dice.chance(0.3));
            let (range, old) = ([-7..=7, 0..=15][control].clone(), held[control]);
            let side = if dice.chance(0.5) { 1 } else { -1 };
            let stride = side * [1, 1, 1, 1, 2, 2, 3][dice.below(7) as usize];
            held[control] = match hand {
                Hand::Keys(_) if old != 0 => 0,
                Hand::Keys(_) => [7 * side, 15][control],
                Hand::Stick(_) if range.contains(&(old + stride)) => old + stride,
                Hand::Stick(_) => old - stride,
            };
            let steps = frame * 120 / i64::from(frame_rate);
            let at = Time(steps * STEP.0 * i64::from(percent) / 100);
            run.queue(at, Seat::FIRST, controls[control](held[control]));
        }
        let run = until(run, seconds);
        assert!(run.recording().acts.len() as f64 > 0.8 * rate * seconds);
        let notes =
            Notes { slowed: Some(percent), daily: Some(daily::Day(20_820)), ..Notes::default() };
        ADDRESS + Replay::of(&run, notes).to_code().len()
    };
    let links = [100, 75, 50].map(|percent| link(60, percent).max(link(144, percent)));
    println!("{}, {seconds} s, {hand:?}: {links:?}", G::ID);
    links
}

fn all_under(limit: usize, links: &[usize]) -> bool {
    links.iter().all(|link| *link < limit)
}

#[test]
fn a_landing_fits_600_characters_on_keys_and_twice_that_on_a_stick() {
    let controls = [retroburn::Input::Turn, |level| retroburn::Input::Throttle(level as u8)];
    let link = |hand| links::<Retroburn>(&Default::default(), 30.0, hand, controls);
    assert!(all_under(600, &link(Hand::Keys(6.0))));
    assert!(all_under(1200, &[15.0, 20.0].map(Hand::Stick).map(link).concat()));
    // The busiest stick at half speed is over: each finer instant costs one more bit.
    let [full, three_quarters, half] = link(Hand::Stick(25.0));
    assert!(all_under(1200, &[full, three_quarters]) && half < 1300);
}

#[test]
fn a_time_trial_fits_2000_characters_on_keys_and_twice_that_on_a_stick() {
    let controls = [dustup::Input::Steer, |level| dustup::Input::Throttle(level as u8)];
    let level = Race::time_trial(Track::shipped().last().unwrap(), Model::HotRod);
    let link = |hand| links::<Dustup>(&level, 90.0, hand, controls);
    assert!(all_under(2000, &link(Hand::Keys(10.0))));
    assert!(all_under(4000, &[15.0, 20.0, 25.0].map(Hand::Stick).map(link).concat()));
}
