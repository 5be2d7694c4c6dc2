//! The road, its gates and its barriers, against plane geometry and brute force.

use super::*;
use crate::Dice;
use std::f64::consts::{PI, TAU};

/// A figure of eight whose straights cross at right angles, with a loop of radius 10 at each end.
const EIGHT: &str = "name = \"Eight\"
width = 6
road = [
  { x = 20, y = 31, barrier = 2, surface = \"ice\" },
  { x = 51, y = 31, radius = 10 },
  { x = 51, y = 51, radius = 10, barrier = 0 },
  { x = 31, y = 51, radius = 10 },
  { x = 31, y = 7, radius = 10 },
  { x = 7, y = 7, radius = 10 },
  { x = 7, y = 31, radius = 10 },
  { x = 20, y = 31 },
]";
static CROSSING: LazyLock<Track> = LazyLock::new(|| Track::parse(EIGHT).unwrap());

fn distance_to_piece(at: V2, from: V2, to: V2) -> f64 {
    let share = (at - from).dot(to - from) / (to - from).dot(to - from);
    (from.lerp(to, share.clamp(0.0, 1.0)) - at).length()
}

#[test]
fn bends_that_would_overlap_shrink_until_a_regular_polygon_is_its_inscribed_circle() {
    for (sides, way, radius) in [(5, 1.0, None), (3, -1.0, Some(50.0))] {
        let angle = TAU / f64::from(sides);
        let corner = |index: u32| {
            let at = V2::from_angle(0.3 + way * angle * f64::from(index % sides));
            let V2 { x, y } = MIDDLE + at * (20.1 / libm::cos(angle / 2.0));
            Point { x, y, radius, ..Point::default() }
        };
        let road = (0..=sides).map(corner).collect();
        let track = Track::bake(TrackPlan { road, ..ring_track("").plan().clone() }).unwrap();
        assert_close([track.length(), track.road().len() as f64], [TAU * 20.1, 253.0]);
        for (index, station) in (0..).zip(track.road()) {
            let out = V2::from_angle(0.3 + way * TAU * f64::from(index) / 253.0);
            assert_at(station.centre, MIDDLE + out * 20.1);
            assert_at(station.forward, out.perp() * way);
            assert_close([station.curvature], [way / 20.1]);
        }
    }
}

#[test]
fn a_bend_fits_the_shorter_of_its_two_straights() {
    // The start line leaves 20 cells on one side and 23 on the other, and the far corners ask for 8.
    let text = RING.replace("y = 10, radius = 8", "y = 10, radius = 30");
    let track = Track::parse(&text).unwrap();
    let mut radii = Vec::from_iter(track.road().iter().map(|s| s.curvature).filter(|&c| c != 0.0));
    radii.dedup_by(|a, b| (*a - *b).abs() < 1e-9);
    assert_close(<[f64; 3]>::try_from(radii).unwrap().map(f64::recip), [23.0, 8.0, 20.0]);
    assert_close([track.length()], [4.0 * 43.0 - (2.0 - PI / 2.0) * (23.0 + 16.0 + 20.0)]);
}

#[test]
fn the_width_blends_from_point_to_point_and_gates_come_evenly_about_every_12_cells() {
    let points = "{ x = 20, y = 10, width = 6 },\n{ x = 40, y = 10, width = 10 },";
    let text = RING.replacen("{ x = 30, y = 10 },", points, 1).replace("x = 30", "x = 20");
    let track = Track::parse(&text).unwrap();
    for station in &track.road()[..40] {
        let t = (station.centre.x - 20.0) / 20.0;
        assert_close([station.half_width], [3.0 + 2.0 * (3.0 * t * t - 2.0 * t * t * t)]);
    }
    assert_eq!((track.road().len(), track.gates().len()), (317, 13));
    for (number, gate) in track.gates().iter().enumerate() {
        assert_eq!(gate.station, number * 317 / 13);
        assert_eq!(gate.reach, track.station(gate.station + 317).half_width + 2.0);
    }
}

#[test]
fn barriers_open_at_a_crossing_and_take_their_height_from_the_last_point() {
    let standing = |x, y| {
        let near = |run: &&Barrier| {
            run.points
                .windows(2)
                .any(|piece| distance_to_piece(V2::new(x, y), piece[0], piece[1]) < 0.01)
        };
        CROSSING.barriers().iter().find(near).map(|run| run.height)
    };
    for side in [-3.3, 3.3] {
        let along = [-3.6, -2.9, 0.0, 2.9, 3.6];
        assert_eq!(
            along.map(|x| standing(31.0 + x, 31.0 + side)),
            [Some(2.0), None, None, None, Some(2.0)]
        );
        assert_eq!(
            along.map(|y| standing(31.0 + side, 31.0 + y)),
            [Some(1.0), None, None, None, Some(1.0)]
        );
        assert_eq!(standing(41.0, 51.0 + side), None);
    }
    assert!(CROSSING.barriers().iter().all(|run| run.height > 0.0 && run.points.len() > 1));
    let surfaces = [(24.0, 31.0), (41.0, 51.0)].map(|(x, y)| CROSSING.surface_at(V2::new(x, y)));
    assert_eq!(surfaces, [Surface::Ice, Surface::Dirt]);
}

#[test]
fn every_piece_of_barrier_that_a_car_can_touch_is_listed_near_it() {
    let dice = &mut Dice::new(1, "rails");
    for piece in CROSSING.barriers().iter().flat_map(|run| run.points.windows(2)) {
        for _ in 0..12 {
            let at = piece[dice.below(2) as usize] + V2::from_angle(dice.between(-PI, PI)) * 0.999;
            let rails = CROSSING.rails_near(at);
            assert!(
                rails.iter().any(|rail| [rail.from, rail.from + rail.along] == piece),
                "{at:?}"
            );
            assert!(rails.iter().all(|rail| (rail.from - at).length() < 4.0));
        }
    }
    let edge = Track::parse(&RING.replace("53", "58.3")).unwrap();
    assert!(!edge.rails_near(V2::new(63.2, 30.0)).is_empty());
}

#[test]
fn a_car_is_followed_both_ways_along_its_own_road_through_the_crossing() {
    let count = CROSSING.road().len();
    for index in 0..count {
        let at = CROSSING.station(index).across(2.0);
        for from in [index + 7, index + count - 7, index] {
            assert_eq!(CROSSING.follow(from % count, at), index);
        }
    }
}

#[test]
fn a_point_that_is_off_a_straight_only_by_rounding_is_no_bend() {
    let track = Track::parse(&RING.replace("x = 30, y = 10", "x = 30, y = 10.000001")).unwrap();
    assert_eq!(track.road()[0].curvature, 0.0);
}
