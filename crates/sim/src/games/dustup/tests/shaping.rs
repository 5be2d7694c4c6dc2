//! The heights and surfaces that are baked around the road.

use super::*;

fn heights<const N: usize>(track: &Track, points: [(f64, f64); N]) -> [f64; N] {
    points.map(|(x, y)| track.field().height(V2::new(x, y)))
}

#[track_caller]
fn assert_near<const N: usize>(found: [f64; N], wanted: [f64; N]) {
    let near = found.iter().zip(wanted).all(|(found, wanted)| (found - wanted).abs() < 0.01);
    assert!(near, "{found:?} is not {wanted:?}");
}

#[test]
fn a_raised_road_has_a_level_shoulder_and_then_slopes_to_the_land_in_five_cells() {
    let track = Track::parse(&format!("{}width = 8.4", RING.replace(" }", ", z = 2 }"))).unwrap();
    let across = [10.0, 15.0, 16.0, 19.0, 20.0].map(|y| (30.0, y));
    assert_near(heights(&track, across), [2.0, 2.0, 2.0 * 0.896, 2.0 * 0.104, 0.0]);
}

#[test]
fn a_negative_bank_lifts_the_left_edge_and_its_shoulder() {
    let track =
        Track::parse(&format!("{}width = 8.4", RING.replace(" }", ", bank = -0.5 }"))).unwrap();
    let across = [5.0, 6.0, 10.0, 15.0, 16.0].map(|y| (30.0, y));
    assert_near(heights(&track, across), [0.0, 0.1, 2.1, 4.6, 4.6 * 0.896]);
}

#[test]
fn whoops_repeat_as_often_as_written_and_fall_away_beside_the_road() {
    let bumps = "bumps = [{ x = 30, y = 12, height = 1.5, rise = 3, fall = 2, count = 2 }]";
    let track = ring_track(&format!("width = 8.4\n{bumps}"));
    let along = [29.0, 31.0, 33.0, 34.0, 35.0, 36.0, 38.0, 39.0, 41.0].map(|x| (x, 9.0));
    assert_near(heights(&track, along), [0.0, 0.5, 1.5, 0.75, 0.0, 0.5, 1.5, 0.75, 0.0]);
    let across = [3.0, 4.0, 5.0, 15.0, 16.0, 17.0].map(|y| (33.0, y));
    assert_near(heights(&track, across), [0.0, 0.75, 1.5, 1.5, 0.75, 0.0]);
}

#[test]
fn a_cell_is_road_when_its_middle_is_within_a_quarter_of_a_cell_of_the_road() {
    let track = ring_track("");
    for index in (0..Field::SAMPLES).step_by(3).filter(|index| index % 64 < 63 && index / 64 < 63) {
        let at = Field::position(index) + V2::new(0.5, 0.5);
        let out = (at - V2::new(at.x.clamp(18.0, 45.0), at.y.clamp(18.0, 45.0))).length();
        let past_the_edge = (out - 8.0).abs() - 4.0;
        if (past_the_edge - 0.25).abs() > 0.02 {
            let expected = if past_the_edge < 0.25 { Surface::Dirt } else { Surface::Grass };
            assert_eq!(track.surface_at(at), expected, "{at:?}");
        }
    }
}

#[test]
fn a_later_patch_covers_an_earlier_one_up_to_its_rim() {
    let track = ring_track(
        "patches = [{ x = 30, y = 10, radius = 3, surface = \"mud\" },
            { x = 30, y = 10, radius = 1, surface = \"ice\" }]",
    );
    let surfaces = [30.9, 31.0, 32.9, 33.0].map(|x| track.surface_at(V2::new(x, 10.0)));
    assert_eq!(surfaces, [Surface::Ice, Surface::Mud, Surface::Mud, Surface::Dirt]);
}

#[test]
fn a_file_that_gives_only_a_name_and_a_road_has_the_usual_values() {
    let track = Track::parse(&RING.replace("laps = 2\n", "")).unwrap();
    let TrackPlan { laps, width, barrier, surface, land, .. } = *track.plan();
    assert_eq!((laps, width, barrier, surface, land), (4, 8.0, 1.0, Surface::Dirt, Surface::Grass));
    assert_eq!(format!("{track:?}"), "Track(\"Ring\")");
    assert_ne!(track, ring_track(""));
}
