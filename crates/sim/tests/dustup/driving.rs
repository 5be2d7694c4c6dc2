//! How it feels, as seen by a driver who has only the keys.

use fairstep_sim::dustup::*;
use fairstep_sim::*;
use std::collections::VecDeque;

/// Holds the throttle, and taps full lock toward the middle of the road ahead.
struct Keys {
    run: Run<Dustup>,
    events: Events<Event>,
    /// Decisions on their way to the fingers.
    late: VecDeque<i8>,
}

impl Keys {
    fn new(track: Track, model: Model, thinks_late: usize) -> Self {
        let setup = Setup { level: Race::time_trial(track, model), ..Setup::new(1) };
        Self { run: Run::new(setup), events: Events::default(), late: vec![0; thinks_late].into() }
    }

    fn car(&self) -> &Car {
        self.run.game().car(Seat::FIRST)
    }

    fn pose(&self) -> Pose {
        self.run.game().pose(Seat::FIRST, self.run.game().now())
    }

    /// Drives for one thought, and then sends `also`, which has the last word.
    fn drive(&mut self, also: Option<Input>) {
        let ahead = self.car().station() + 6 + (0.8 * self.car().speed()) as usize;
        let aim = self.run.game().track().station(ahead).centre - self.pose().at;
        let left = aim.rotate(-self.pose().heading).angle();
        self.late.push_back(if left.abs() < 0.2 { 0 } else { -7 * left.signum() as i8 });
        let steer = Input::Steer(self.late.pop_front().unwrap());
        for input in [steer, Input::Throttle(15), Input::Brake(false)].into_iter().chain(also) {
            self.run.send(Seat::FIRST, input, &mut self.events);
        }
        self.run.advance(THINK, &mut self.events);
    }

    /// The race's clock on reaching `station`.
    fn until(&mut self, station: usize, mut also: impl FnMut(&Self) -> Option<Input>) -> f64 {
        while !(station..station + 9).contains(&self.car().station()) {
            assert!(!self.run.is_over());
            self.drive(also(self));
        }
        self.run.game().clock().seconds()
    }

    fn count(&self, counts: fn(&Event) -> bool) -> usize {
        self.events.iter().filter(|event| counts(&event.what)).count()
    }
}

fn shipped(name: &str) -> Track {
    Track::shipped().find(|track| track.plan().name == name).unwrap()
}

fn station_at(track: &Track, x: f64, y: f64) -> usize {
    track.road().iter().position(|at| (at.centre - V2::new(x, y)).length() < 1.0).unwrap()
}

#[test]
fn a_newcomer_who_holds_the_throttle_and_steers_200_ms_late_gets_round_every_track() {
    for (track, model) in Track::shipped().flat_map(|track| Model::ALL.map(|m| (track.clone(), m)))
    {
        let mut keys = Keys::new(track.clone(), model, 6);
        while !keys.run.is_over() {
            keys.drive(None);
        }
        let lap = keys.run.game().clock().seconds() / f64::from(track.plan().laps);
        let put_back = keys.count(|event| matches!(event, Event::PutBack { .. }));
        println!("{track:?} {model:?}: {lap:.1} s a lap, {put_back} put back");
        assert!(keys.run.game().outcome() == Outcome::Won && lap < 30.0 && put_back <= 1);
    }
}

#[test]
fn a_held_slide_through_a_hairpin_is_quicker_than_braking_for_it() {
    let track = shipped("Switchback");
    let apex = station_at(&track, 44.0, 31.0);
    let through = |limit: f64| {
        let (mut keys, mut slid) = (Keys::new(track.clone(), Model::Buggy, 0), 0.0);
        let entered = keys.until(apex - 40, |_| None);
        let left = keys.until(apex + 50, |keys| {
            let bending = (apex - 22..apex + 10).contains(&keys.car().station());
            slid += f64::from(bending && keys.car().is_sliding()) * THINK.seconds();
            (bending && keys.car().speed() > limit).then_some(Input::Brake(true))
        });
        println!("at most {limit}: {:.2} s, sliding for {slid:.2} s", left - entered);
        (left - entered, slid)
    };
    let [slide, tidy, crawl] = [99.0, 9.0, 5.0].map(through);
    assert!(slide.1 > 0.5 && crawl.1 < 0.2);
    assert!(slide.0 + 0.2 < tidy.0 && slide.0 + 1.0 < crawl.0);
}

#[test]
fn a_jump_taken_badly_costs_time() {
    let ramp = shipped("Crossfire");
    let flat = Track::bake(TrackPlan { bumps: Vec::new(), ..ramp.plan().clone() }).unwrap();
    let lip = station_at(&ramp, 29.5, 31.0);
    let cost_of_a_swerve = |track: &Track| {
        let [straight, swerved] = [0, 7].map(|level| {
            let mut keys = Keys::new(track.clone(), Model::Buggy, 0);
            keys.until(lip + 70, |keys| {
                (lip - 6..lip + 1).contains(&keys.car().station()).then_some(Input::Steer(level))
            })
        });
        swerved - straight
    };
    let (on_the_ramp, on_the_flat) = (cost_of_a_swerve(&ramp), cost_of_a_swerve(&flat));
    println!("a swerve costs {on_the_ramp:.2} s on the ramp, and {on_the_flat:.2} s on the flat");
    assert!(on_the_ramp > 0.3 && on_the_ramp > on_the_flat + 0.25);
}

#[test]
fn the_big_jump_clears_the_traffic_on_the_crossing() {
    let mut keys = Keys::new(shipped("Crossfire"), Model::Buggy, 0);
    keys.until(station_at(keys.run.game().track(), 35.5, 31.0), |_| None);
    assert!(keys.car().is_airborne() && keys.pose().z > 2.0 * Car::HEIGHT, "{:?}", keys.pose());
}
