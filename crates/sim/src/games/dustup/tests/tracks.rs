use super::*;
use crate::{Dice, Level};
use std::f64::consts::TAU;

#[test]
fn the_ring_has_the_length_and_the_edges_of_its_geometry() {
    let track = Track::parse(RING).unwrap();
    assert!((track.length() - (4.0 * 27.0 + TAU * 8.0)).abs() < 1e-9);
    // Everything is a fixed distance from the square that joins the bends' centres.
    let out = |at: V2| (at - V2::new(at.x.clamp(18.0, 45.0), at.y.clamp(18.0, 45.0))).length();
    for station in track.road() {
        assert!((out(station.left()) - 4.0).abs() + (out(station.right()) - 12.0).abs() < 1e-9);
    }
    let [inner, outer] = track.barriers() else { panic!("{:?}", track.barriers()) };
    for (barrier, distance) in [(inner, 3.7), (outer, 12.3)] {
        assert_eq!(barrier.points.first(), barrier.points.last());
        assert!(barrier.points.iter().all(|&at| (out(at) - distance).abs() < 1e-9));
    }
}

#[test]
fn hills_bumps_banks_and_patches_come_out_as_written() {
    let shapes = "hills = [{ x = 31, y = 31, radius = 8, height = 3 }]
        bumps = [{ x = 30, y = 10, height = 2, rise = 4, top = 2, fall = 2 }]
        patches = [{ x = 30, y = 10, radius = 2, surface = \"mud\" }]";
    let track = Track::parse(&format!("{RING}{shapes}")).unwrap();
    let height = |x, y| track.field().height(V2::new(x, y));
    assert_eq!([height(31.0, 31.0), height(35.0, 31.0), height(39.0, 31.0)], [3.0, 1.5, 0.0]);
    for (x, expected) in [(30.0, 0.0), (32.0, 1.0), (35.0, 2.0), (37.0, 1.0), (39.0, 0.0)] {
        assert!((height(x, 12.0) - expected).abs() < 1e-9, "{x}");
    }
    let surfaces = [11.9, 12.1, 16.0].map(|y| track.surface_at(V2::new(30.0, y)));
    assert_eq!(surfaces, [Surface::Mud, Surface::Dirt, Surface::Grass]);

    let banked = Track::parse(&RING.replace(" }", ", z = 1, bank = 0.25 }")).unwrap();
    for (y, expected) in [(14.0, 1.0), (10.0, 2.0), (6.0, 3.0)] {
        assert!((banked.field().height(V2::new(30.0, y)) - expected).abs() < 0.01, "{y}");
    }
}

#[test]
fn a_plan_is_written_back_as_its_own_file_and_stored_as_itself() {
    let mut given = Track::parse(RING).unwrap().plan().clone();
    given.heights = Some((0..4096).map(|index| f64::from(index) / 777.0).collect());
    given.name = "A \"quoted\" name".into();
    let given = Track::bake(given).unwrap();
    assert_eq!(given.field().samples()[2 + 64 * 3], 194.0 / 777.0);
    assert_eq!(Track::parse(&given.plan().to_toml()).as_ref(), Ok(&given));
    for (track, file) in Track::shipped().zip(track::SHIPPED) {
        assert_eq!(track.plan().to_toml(), file);
    }
    let race = Race::default();
    assert_eq!(postcard::from_bytes(&postcard::to_allocvec(&race).unwrap()), Ok(race));
}

#[test]
fn a_file_as_people_save_it_reads_as_a_clean_one() {
    let saved = format!("\u{feff}{}", RING.replace('\n', " # note\r\n").replace("53", "53.0"));
    assert_eq!(Race::parse(&saved).unwrap(), Race::parse(RING).unwrap());
}

#[test]
fn a_bad_track_is_refused_with_its_line_and_cause() {
    let corner = "{ x = 53, y = 53, radius = 8 }";
    let heights = format!("laps = 2\nheights = [\n{}\nnan]", "0,".repeat(4095));
    for (from, to, expected) in [
        (corner, "{ x = 53, y = 66, radius = 8 }", "line 6: the road leaves the field"),
        (corner, "{ x = 53, y = 53, width = 3 }", "line 6: the road is too narrow: `width` is 3"),
        ("laps = 2", "width = 5.9", "line 2: the road is too narrow"),
        ("y = 10 },\n]", "y = 11 },\n]", "line 9: the road is not closed"),
        ("laps = 2", "heights = [1, 2]", "line 2: there are 2 heights, but there must be 4096"),
        ("laps = 2", &heights, "line 5: `height` is NaN"),
        (corner, "{ x = nan, y = 53 }", "line 6: `x` is NaN"),
        (corner, "{ x = 53, y = 53, z = inf }", "line 6: `z` is inf"),
        (corner, "{ x = 53, y = 53, radius = 2 }", "line 6: the bend is too tight"),
        (corner, "{ x = 53, y = 10 }", "line 6: this point is within one cell"),
        (corner, "{ x = 53, y = 53, bnak = 0 }", "line 6: unknown field `bnak`"),
        ("laps = 2", "laps = 0", "line 2: `laps` is 0, but must be a number from 1 to 20"),
        ("laps = 2", "land = \"lava\"", "line 2: unknown variant `lava`"),
        ("\"Ring\"", "\"\"", "line 1: `name` must be one line of 1 to 32"),
    ] {
        let error = Race::parse(&RING.replace(from, to)).unwrap_err().to_string();
        assert!(error.starts_with(expected), "{error}");
    }
}

#[test]
fn an_edited_plan_is_refused_or_can_be_raced_on() {
    let (dice, ring) = (&mut Dice::new(1, "editor"), Track::parse(RING).unwrap());
    let mut baked = 0;
    for _ in 0..40 {
        let mut plan = ring.plan().clone();
        let point = &mut plan.road[1 + dice.below(4) as usize];
        (point.x, point.y) =
            (f64::from(dice.below(64)), [10.0, 30.0, 53.0][dice.below(3) as usize]);
        point.radius = dice.chance(0.5).then(|| dice.between(1.0, 20.0));
        let Ok(track) = Track::bake(plan) else { continue };
        baked += 1;
        assert!(track.field().samples().iter().all(|height| height.is_finite()));
        for (index, station) in track.road().iter().enumerate() {
            let gap = (track.station(index + 1).centre - station.centre).length();
            assert!((0.49..=0.5).contains(&gap) && station.line_curvature.is_finite(), "{gap}");
        }
    }
    assert!((5..35).contains(&baked), "{baked}");
}

#[test]
fn the_daily_challenge_is_a_time_trial_on_a_shipped_track_in_any_car() {
    let (shipped, days) = (Race::shipped(), Vec::from_iter((0..40).map(Race::daily)));
    assert!(days.iter().all(|day| day.mode == Mode::TimeTrial && day.entries[0].is_person()));
    assert!(shipped.len() == 6 && !shipped[0].entries[1].is_person());
    assert!(shipped.iter().all(|race| days.iter().any(|day| day.track == race.track)));
    assert!(Model::ALL.iter().all(|&model| days.iter().any(|day| day.entries[0].model == model)));
}
