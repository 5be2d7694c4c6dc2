//! Reading tuning and tracks.

use crate::SEED;
use divan::Bencher;
use divan::counter::BytesCount;
use fairstep_sim::dustup::{Bump, DustupTuning, Hill, Track, TrackPlan};
use fairstep_sim::{Dice, Tuning};

#[divan::bench(args = Track::shipped())]
fn bake(track: &Track) -> Track {
    Track::bake(track.plan().clone()).expect("it was baked before")
}

fn time_track(bencher: Bencher, plan: TrackPlan) {
    let text = plan.to_toml();
    bencher.bench(|| Track::parse(&text).expect("it is within the limits"));
}

#[divan::bench(args = [1, 6, 60])]
fn read_track_with_hills_and_bumps(bencher: Bencher, count: usize) {
    let (mut plan, dice) = (Track::default().plan().clone(), &mut Dice::new(SEED, "tracks"));
    (plan.hills, plan.bumps) = Default::default();
    for _ in 0..count {
        let [x, y, radius] = [63.0, 63.0, 20.0].map(|most| dice.between(1.0, most));
        let [height, rise, top, fall] = [2.0, 4.0, 4.0, 4.0].map(|most| dice.between(1.0, most));
        plan.hills.push(Hill { x, y, radius, height });
        plan.bumps.push(Bump { x, y, height, rise, top, fall, count: 1 + dice.below(4) });
    }
    time_track(bencher, plan);
}

#[divan::bench]
fn read_track_with_all_heights(bencher: Bencher) {
    let track = Track::default();
    let heights = Some(track.field().samples().to_vec());
    time_track(bencher, TrackPlan { heights, ..track.plan().clone() });
}

#[divan::bench(args = [1, 6, 60])]
fn read_tuning_of_fields(bencher: Bencher, fields: usize) {
    let wild = DustupTuning::random(&mut Dice::new(SEED, "tuning")).to_toml();
    let blocks = wild.split_inclusive("\n\n").filter(|block| block.contains(" = "));
    let text: String = blocks.take(fields).collect();
    let read = || DustupTuning::parse(&text).expect("it is in range");
    bencher.counter(BytesCount::of_str(&text)).bench(read);
}
