use super::edits::{self, FORMAT, Kind, MOST_ITEMS, fresh_loop};
use super::trial::Trial;
use crate::inspector::form::Verdict;
use fairstep_sim::dustup::{Track, TrackPlan};
use fairstep_sim::{Dice, Skill, V2};

fn height(plan: &TrackPlan, x: f64, y: f64) -> f64 {
    Track::bake(plan.clone()).unwrap().field().height(V2::new(x, y))
}

#[test]
fn a_point_joins_the_nearest_straight_and_a_fault_blames_it() {
    let mut plan = fresh_loop();
    let point = edits::add(&mut plan, Kind::Point, V2::new(31.1, 45.2)).unwrap();
    assert_eq!((point, plan.road[3].x, plan.road[3].y), ((Kind::Point, 3), 31.0, 45.0));
    assert!(Track::bake(plan.clone()).is_ok());
    edits::shift(&mut plan, point, V2::new(31.0, 64.0));
    let fault = Track::bake(plan.clone()).unwrap_err();
    assert_eq!(edits::culprit(&plan, &fault), Some(point), "{fault}");
    edits::remove(&mut plan, point);
    let lengths = [plan, fresh_loop()].map(|plan| Track::bake(plan).unwrap().length());
    assert_eq!(lengths[0], lengths[1]);
}

#[test]
fn whatever_is_done_the_file_reopens_as_the_same_plan() {
    let (mut plan, mut dice, mut text) = (fresh_loop(), Dice::new(1, "edits"), String::new());
    for _ in 0..120 {
        let kind = [Kind::Point, Kind::Point, Kind::Bump, Kind::Patch][dice.below(4) as usize];
        let at = V2::new(f64::from(dice.below(90)) - 13.0, f64::from(dice.below(90)) - 13.0);
        match (dice.below(5), edits::nearest(&plan, kind, at, f64::MAX)) {
            (0, Some(item)) => edits::remove(&mut plan, item),
            (1, Some(item)) => edits::shift(&mut plan, item, at),
            (2, Some((Kind::Point, index))) => edits::start_at(&mut plan, index),
            (3, _) => assert!(edits::lift(&mut plan, at, 8.0, 0.3)),
            _ => assert!(edits::add(&mut plan, kind, at).is_some()),
        }
        text = (FORMAT.write)(&plan, &text);
        assert_eq!((FORMAT.parse)(&text).as_ref(), Ok(&plan), "{text}");
    }
}

#[test]
fn the_brush_lifts_the_ground_by_as_much_whether_or_not_it_is_frozen() {
    let mut plan = fresh_loop();
    let heights = Some(edits::frozen(&Track::bake(plan.clone()).unwrap()));
    for plan in [&mut TrackPlan { heights, ..plan.clone() }, &mut plan] {
        for rise in [1.5, 1.0, -0.5] {
            assert!(edits::lift(plan, V2::new(30.0, 30.0), 8.0, rise));
        }
        assert_eq!([30.0, 34.0, 38.0].map(|x| height(plan, x, 30.0)), [2.0, 1.0, 0.0]);
        assert_eq!(Track::parse(&(FORMAT.write)(plan, "")).unwrap().plan(), plan);
    }
    assert_eq!(plan.hills.len(), 1);
    let grew =
        (0..100).filter(|&n| edits::lift(&mut plan, V2::ZERO, 9.0 + f64::from(n) / 9.0, 0.1));
    assert_eq!(grew.count(), MOST_ITEMS - 1);
    assert!(Track::bake(plan).is_ok());
}

#[test]
fn saving_keeps_comments_and_a_file_that_cannot_be_drawn_is_refused() {
    let old = format!("# Mine\n{}", fresh_loop().to_toml()).replace("laps = 3", "laps = 3 # short");
    let plan = TrackPlan { laps: 5, ..fresh_loop() };
    assert_eq!((FORMAT.write)(&plan, &old), old.replace("laps = 3", "laps = 5"));
    let fault = (FORMAT.parse)(&old.replace("x = 53, y = 53", "x = nan, y = 53")).unwrap_err();
    assert_eq!(fault.line, Some(13), "{fault}");
}

#[test]
fn the_rival_s_path_is_one_lap_of_the_time_that_is_shown() {
    let track = Track::bake(fresh_loop()).unwrap();
    let mut trial = Trial::new(&track, &Default::default(), Skill::Expert);
    trial.advance();
    assert!(matches!(trial.verdict(), Verdict::Open(_)));
    while !trial.is_over() {
        trial.advance();
    }
    let Verdict::Good(words) = trial.verdict() else { panic!("{:?}", trial.verdict()) };
    let seconds: f64 = words.split(' ').nth_back(1).unwrap().parse().unwrap();
    assert!((trial.path.len() as f64 / 20.0 - seconds).abs() < 0.15, "{words}");
    let driven: f64 = trial.path.windows(2).map(|pair| (pair[1].at - pair[0].at).length()).sum();
    assert!((0.85..1.1).contains(&(driven / track.length())), "{driven}");
}
