//! The ground's outline, and the search for contact with it.

use super::super::contact::next_look;
use super::super::hull::{OUTLINE, RADIUS, placed};
use super::*;
use crate::motion::Trajectory;
use crate::{Dice, Level};

fn site_over(peaks: &[V2]) -> Site {
    Flight::over(peaks, above(0.0, 100.0), Default::default()).game.site().clone()
}

/// How far the search lets a craft at `pose` move before it looks again.
fn hop(site: &Site, pose: Pose) -> Option<f64> {
    let arc =
        Trajectory::coasting(Time::START, Pose { velocity: V2::new(0.0, -1.0), ..pose }, V2::ZERO);
    next_look(site, &arc, Time::START).map(Time::seconds)
}

#[test]
fn the_hull_is_symmetrical_and_within_its_radius() {
    for corner in OUTLINE {
        assert!(OUTLINE.contains(&V2::new(-corner.x, corner.y)) && corner.length() <= RADIUS);
    }
}

#[test]
fn the_ground_is_straight_between_its_corners_and_level_beyond_them() {
    let corners = [(2.0, 5.0), (6.0, 13.0), (7.0, 3.0), (9.0, 4.0)].map(|(x, y)| V2::new(x, y));
    let terrain = Terrain::through(corners.to_vec());
    let heights = [-9.0, 2.0, 3.0, 6.0, 6.5, 99.0].map(|x| terrain.height_at(x));
    assert_eq!((heights, terrain.summit()), ([5.0, 5.0, 7.0, 13.0, 8.0, 4.0], 13.0));
    assert_eq!([terrain.between(6.0, 7.0), terrain.between(5.9, 7.1)], [&corners[1..3], &corners]);
    assert_eq!((PADS[1].centre(), PADS[1].width()), (V2::new(37.5, 0.0), 15.0));
}

#[test]
fn the_search_hops_by_the_height_above_the_summit_or_the_nearby_ground_or_by_the_true_gap() {
    let site = site_over(&[V2::new(50.0, 0.0), V2::new(51.0, 20.0), V2::new(52.0, 0.0)]);
    // The bounds treat the craft as a disc, which reaches 1 below its feet.
    for (x, height, expected) in [
        (0.0, 60.0, 39.0),
        (0.0, 25.0, 4.0),
        (0.0, 10.0, 4.0),
        (0.0, 3.5, 2.5),
        (38.0, 3.5, 2.5),
        (64.0, 3.5, 2.5),
        (0.0, 2.0, 2.0),
        (0.0, 0.25, 0.25),
        (51.0, 20.5, 0.5),
        (118.0, 60.0, 2.0),
        // The peak is in sight, on either side, and beyond the farthest that the search looks.
        (43.0, 8.0, 4.0),
        (59.0, 8.0, 4.0),
    ] {
        let found = hop(&site, above(x, height)).unwrap();
        assert!((found - expected).abs() < 1e-8, "{found} at {x}, {height}");
    }
    assert_eq!([above(0.0, 0.0), above(120.0, 60.0)].map(|pose| hop(&site, pose)), [None; 2]);
}

/// The least distance from 300 points around the hull to the ground, and whether any is under it.
fn sampled_gap(site: &Site, pose: &Pose) -> (f64, bool) {
    let hull = placed(OUTLINE, pose);
    let around =
        (0..300).map(|i| hull[i / 50].lerp(hull[(i / 50 + 1) % 6], (i % 50) as f64 / 50.0));
    around.fold((f64::MAX, false), |(least, under), point| {
        let to_piece = |piece: &[V2]| {
            let along = piece[1] - piece[0];
            let share = ((point - piece[0]).dot(along) / along.dot(along)).clamp(0.0, 1.0);
            (piece[0].lerp(piece[1], share) - point).length()
        };
        let least = site.terrain.points().windows(2).map(to_piece).fold(least, f64::min);
        (least, under || point.y < site.terrain.height_at(point.x))
    })
}

#[test]
fn beside_a_peak_the_hop_is_the_sampled_gap_however_the_craft_is_turned() {
    let site = site_over(&[V2::new(47.0, 0.0), V2::new(50.0, 20.0), V2::new(52.0, 0.0)]);
    let (dice, mut hits) = (&mut Dice::new(1, "test"), 0);
    for _ in 0..150 {
        let position = V2::new(dice.between(42.5, 57.5), dice.between(10.0, 21.0 + RADIUS));
        let pose = Pose { position, angle: dice.between(-3.1, 3.1), ..Pose::default() };
        let ((gap, under), found) = (sampled_gap(&site, &pose), hop(&site, pose));
        hits += u32::from(under);
        assert!(found.is_none() == under || gap < 0.06, "{pose:?}");
        assert!(found.is_none_or(|found| (found - gap.min(4.0)).abs() < 0.06), "{pose:?}");
    }
    assert!((30..120).contains(&hits), "{hits}");
}

#[test]
fn a_needle_is_met_at_the_first_clock_unit_from_either_side() {
    let needle = [V2::new(19.9, 0.0), V2::new(20.0, 50.5), V2::new(20.1, 0.0)];
    for side in [-1.0, 1.0] {
        let launch = Pose { velocity: V2::new(-side, 0.0), ..above(20.0 + side * 3.6, 50.0) };
        let tuning = RetroburnTuning { gravity: 0.0, ..Default::default() };
        let flight = Flight::over(&needle, launch, tuning).wait(2.0);
        // The foot meets the needle half a metre below its tip.
        assert!((flight.first().at.seconds() - (1.0 - 0.05 / 50.5)).abs() < 2e-9);
    }
}

const ROUGH: &str =
    "[[world]]\nname='Rough'\ngravity=1.5\nwind=0.2\nrelief=40\nroughness=0.6\nplateau=0.5";

#[test]
fn pads_and_launches_fill_their_stated_ranges() {
    let (tuning, worlds) = (RetroburnTuning::default(), Worlds::parse(ROUGH).unwrap());
    let sites = Vec::from_iter((0..150).map(|seed| Site::new(&tuning, &worlds, seed, 3)));
    let assert_fills = |value: &dyn Fn(&Site) -> f64, low: f64, high: f64| {
        let mut shares =
            Vec::from_iter(sites.iter().map(|site| (value(site) - low) / (high - low)));
        shares.sort_by(f64::total_cmp);
        let (least, most) = (shares[0], shares[149]);
        assert!((0.0..0.06).contains(&least) && (0.94..=1.0).contains(&most), "{least} to {most}");
    };
    assert_fills(&|site| site.pads[0].height, 4.0, 24.0);
    assert_fills(&|site| site.launch.position.x.abs(), 12.0, 36.0);
    assert_fills(&|site| site.launch.velocity.x.abs(), 1.5 * 1.16, 3.0 * 1.16);
    // A pad keeps 11 from each end of its slot of 60, and the narrow one is 8.4 wide by now.
    assert_fills(&|site| (site.pads[2].left + 90.0) % 60.0, 11.0, 49.0 - 8.4);
    for site in &sites {
        let widths = site.pads.map(|pad| pad.width() - hull::STANCE);
        assert!(
            widths.iter().zip([19.0, 10.0, 5.0]).all(|(w, room)| (w - 0.64 * room).abs() < 1e-9)
        );
        assert!(site.launch.position.x * site.launch.velocity.x < 0.0);
        assert!(site.pads.iter().all(|pad| site.terrain.height_at(pad.centre().x) == pad.height));
        assert_eq!((site.reach, site.ceiling), (120.0, 153.0));
    }
    let leftward = |value: &dyn Fn(&Site) -> f64| sites.iter().filter(|s| value(s) < 0.0).count();
    assert!((50..100).contains(&leftward(&|site| site.launch.velocity.x)));
    assert!((50..100).contains(&leftward(&|site| site.pull(&tuning).x)));
}

#[test]
fn a_launch_is_raised_to_clear_the_peaks_by_ten_metres() {
    let tuning = RetroburnTuning { start_height: 40.0, wind: 3.0, ..Default::default() };
    let game = Retroburn::start(tuning, &Worlds::parse(ROUGH).unwrap(), 1);
    assert_eq!(game.site().launch.position.y, game.site().terrain.summit() + 10.0 + LEG);
    assert_eq!((game.pull().x.abs(), game.pull().y), (0.2 * 3.0, -1.5 * 1.62));
    assert_eq!(game.world().name, "Rough");
}
