//! Each limit of a track file, as `docs/tracks.md` gives it.

use super::*;

type Edit = fn(&mut TrackPlan, f64);

fn furnished() -> TrackPlan {
    let mut plan = ring_track("").plan().clone();
    plan.hills = vec![Hill { x: 9.0, y: 9.0, radius: 5.0, height: 1.0 }];
    plan.bumps =
        vec![Bump { x: 9.0, y: 9.0, height: 1.0, rise: 2.0, top: 0.0, fall: 2.0, count: 1 }];
    plan.patches = vec![Patch { x: 9.0, y: 9.0, radius: 2.0, surface: Surface::Ice }];
    plan
}

/// The first fault of `plan`. The last thing checked is made wrong, so that nothing is baked.
fn first_fault(mut plan: TrackPlan) -> Option<Fault> {
    plan.heights = Some(Vec::new());
    Track::bake(plan).err().filter(|fault| fault.key != "heights")
}

#[test]
fn each_number_may_be_at_either_end_of_its_range_and_no_further() {
    let limits: [(&str, f64, f64, Edit); 18] = [
        ("laps", 1.0, 20.0, |plan, value| plan.laps = value as u32),
        ("width", 6.0, 16.0, |plan, value| plan.width = value),
        ("barrier", 0.0, 4.0, |plan, value| plan.barrier = value),
        ("road", -64.0, 128.0, |plan, value| plan.road[2].x = value),
        ("road", -64.0, 128.0, |plan, value| plan.road[2].y = value),
        ("road", 1.0, 64.0, |plan, value| plan.road[2].radius = Some(value)),
        ("road", -16.0, 16.0, |plan, value| plan.road[2].z = value),
        ("road", -0.6, 0.6, |plan, value| plan.road[2].bank = value),
        ("road", 0.0, 4.0, |plan, value| plan.road[2].barrier = Some(value)),
        ("hills", 0.0, 63.0, |plan, value| plan.hills[0].x = value),
        ("hills", 1.0, 64.0, |plan, value| plan.hills[0].radius = value),
        ("hills", -16.0, 16.0, |plan, value| plan.hills[0].height = value),
        ("bumps", -4.0, 4.0, |plan, value| plan.bumps[0].height = value),
        ("bumps", 1.0, 20.0, |plan, value| plan.bumps[0].rise = value),
        ("bumps", 0.0, 20.0, |plan, value| plan.bumps[0].top = value),
        ("bumps", 1.0, 16.0, |plan, value| plan.bumps[0].count = value as u32),
        ("patches", 0.0, 63.0, |plan, value| plan.patches[0].y = value),
        ("patches", 1.0, 32.0, |plan, value| plan.patches[0].radius = value),
    ];
    for (key, least, most, edit) in limits {
        let blamed = [least - 1.0, least, most, most + 1.0].map(|value| {
            let mut plan = furnished();
            edit(&mut plan, value);
            first_fault(plan).map(|fault| fault.key)
        });
        assert_eq!(blamed, [Some(key), None, None, Some(key)], "{least} to {most}");
    }
}

#[test]
fn a_list_holds_64_items_and_a_name_one_line() {
    let hills =
        |count| first_fault(TrackPlan { hills: furnished().hills.repeat(count), ..furnished() });
    assert_eq!(hills(64), None);
    assert_eq!(hills(65).unwrap().cause, "`hills` has 65 items, but may have at most 64");
    let refused =
        |name: &str| first_fault(TrackPlan { name: name.into(), ..furnished() }).is_some();
    assert_eq!([&"é".repeat(32), &"é".repeat(33), "a\nb"].map(refused), [false, true, true]);
}

#[test]
fn neighbouring_points_are_at_least_a_cell_apart() {
    let blamed = |x| {
        let mut plan = furnished();
        plan.road.insert(1, Point { x, y: 10.0, ..Point::default() });
        first_fault(plan).map(|fault| fault.index)
    };
    assert_eq!([31.0, 30.9].map(blamed), [None, Some(Some(1))]);
}

#[test]
fn a_bend_and_the_edge_of_the_field_leave_room_for_the_barriers() {
    let fault =
        |from, to: &str| Track::parse(&RING.replacen(from, to, 1)).err().map(|e| e.to_string());
    assert_eq!(fault("radius = 8", "radius = 4.6"), None);
    let tight = "line 5: the bend is too tight: its radius is 4.5, but its width needs 4.6";
    assert_eq!(fault("radius = 8", "radius = 4.5").unwrap(), tight);

    for (y, fits) in [("y = 4.61", true), ("y = 4.59", false)] {
        assert_eq!(Track::parse(&RING.replace("y = 10", y)).is_ok(), fits);
    }
    // The nearer point is blamed, whichever edge leaves.
    let mirrored =
        |text: &str| text.replace("x =", "t =").replace("y =", "x =").replace("t =", "y =");
    for (corner, line) in [("{ x = 62, y = 53", "line 6"), ("{ x = 110, y = 53", "line 5")] {
        let text = RING.replace("{ x = 53, y = 53", corner);
        for text in [mirrored(&text), text] {
            let error = Track::parse(&text).unwrap_err().to_string();
            assert!(error.starts_with(&format!("{line}: the road leaves the field")), "{error}");
        }
    }
}
