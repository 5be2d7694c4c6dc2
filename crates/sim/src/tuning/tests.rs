//! What a declaration of fields gives.

use crate::{Dice, Tuning};

crate::tuning! {
    struct Ball {
        "Ball" {
            /// How hard the ground pulls.
            gravity: f64 = 9.8, "m/s²", 0.5..=30.0;
            /// Balls in hand.
            balls: u32 = 3, "", 1..=9, at_start;
        }
    }
}

#[test]
fn a_field_allows_its_range_with_both_ends_and_a_count_only_whole_numbers() {
    let [gravity, balls] = [Ball::FIELDS[0], Ball::FIELDS[1]];
    assert_eq!([gravity.range(), balls.range()], ["0.5 to 30 m/s²", "1 to 9"]);
    assert!([0.5, 2.5, 30.0].into_iter().all(|value| gravity.allows(value)));
    assert!(![0.49, 30.01, f64::NAN].into_iter().any(|value| gravity.allows(value)));
    assert_eq!([1.0, 2.5, 9.0, 10.0].map(|value| balls.allows(value)), [true, false, true, false]);
}

#[test]
fn one_changed_field_leaves_the_others_and_is_all_that_is_written_as_a_change() {
    let changed = Ball::default().with_field("balls", 5.0).unwrap();
    assert_eq!(changed, Ball { gravity: 9.8, balls: 5 });
    let (all, changes) = (changed.to_toml(), changed.changes_to_toml());
    assert!(all.contains("gravity = 9.8") && !changes.contains("gravity"), "{all}{changes}");
    assert_eq!([Ball::parse(&all), Ball::parse(&changes)], [Ok(changed), Ok(changed)]);
}

#[test]
fn a_random_tuning_favours_the_limits_and_the_default_and_covers_the_rest() {
    let dice = &mut Dice::new(1, "test");
    let drawn: Vec<_> = (0..1_200).map(|_| Ball::random(dice)).collect();
    for (gravity, sixths) in [(0.5, 1), (30.0, 1), (9.8, 2)] {
        let count = drawn.iter().filter(|ball| ball.gravity == gravity).count();
        assert!(count.abs_diff(200 * sixths) < 50, "{count} of {gravity}");
    }
    let others = drawn.iter().filter(|ball| ![0.5, 9.8, 30.0].contains(&ball.gravity));
    assert!(
        others
            .into_iter()
            .all(|ball| (0.5..30.0).contains(&ball.gravity) && ball.gravity.fract() > 0.0)
    );
    assert!((1..=9).all(|balls| drawn.iter().any(|ball| ball.balls == balls)));
}

#[test]
fn a_random_count_is_rounded_and_not_cut_down() {
    let dice = &mut Dice::new(2, "test");
    // A sixth are at each limit, and rounding gives each a sixteenth of the third that is spread.
    let balls = Vec::from_iter((0..6_000).map(|_| Ball::random(dice).balls));
    for limit in [1, 9] {
        let count = balls.iter().filter(|&&balls| balls == limit).count();
        assert!(count.abs_diff(1_125) < 75, "{count} of {limit}");
    }
}
