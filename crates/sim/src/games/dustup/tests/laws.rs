//! The laws see a race that breaks them.

use super::*;

#[test]
fn a_step_through_a_barrier_is_seen_and_one_over_it_is_not() {
    let through = Some("no car passes through a barrier");
    for (to, z, law) in
        [(14.2, 0.0, None), (14.4, 0.0, through), (14.4, 0.4, through), (14.4, 1.1, None)]
    {
        let mut race = ring("", &[Model::Buggy]);
        let before = Body { z, airborne: z > 0.0, ..*race.launch(0, V2::new(25.1, 14.1), EAST) };
        (race.cars[0].before, race.cars[0].body) =
            (before, Body { at: V2::new(25.1, to), ..before });
        assert_eq!(race.broken_law(), law, "to {to} at height {z}");
    }
}

#[test]
fn a_car_in_the_ground_or_in_another_is_seen() {
    let (sunk, merged) = ("no car sinks into the ground", "no car passes through another");
    for (gap, z, law) in [(1.4, 0.0, None), (1.4, -0.01, Some(sunk)), (0.6, 0.0, Some(merged))] {
        let mut race = ring("", &[Model::Buggy; 2]);
        race.launch(0, V2::new(25.0, 10.0), EAST);
        race.launch(1, V2::new(25.0, 10.0 + gap), EAST).z = z;
        assert_eq!(race.broken_law(), law);
    }
}
