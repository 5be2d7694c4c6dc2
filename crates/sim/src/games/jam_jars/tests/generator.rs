//! Dealing, and the measure of difficulty.

use super::*;

#[test]
fn difficulty_is_the_share_of_casual_games_that_get_stuck() {
    assert_eq!(difficulty(&shelf("4 ABAB BABA - -")), 0);
    assert_eq!(difficulty(&shelf("4 ABBA ABBA -")), 100);
    // Of the three first pours, only the one from the last jar leads anywhere.
    assert!((55..=78).contains(&difficulty(&shelf("4 CAAB BBAA BCCC -"))));
}

#[test]
fn a_generated_level_has_its_minimum_and_is_near_the_wanted_difficulty() {
    let mut missed = 0;
    for wanted in (0..=100).step_by(5) {
        let level = generate(7, wanted);
        assert_eq!(level.minimum, Some(shortest(&level.shelf).len() as u32));
        missed += difficulty(&level.shelf).abs_diff(wanted);
    }
    assert!(missed < 21 * 7, "{missed}");
}

#[test]
fn endless_play_climbs_and_depends_only_on_its_seed_and_number() {
    assert_eq!(endless(3, 1), endless(3, 1));
    assert_ne!(endless(3, 1).shelf, endless(4, 1).shelf);
    assert_ne!(endless(3, 31).shelf, endless(3, 32).shelf);
    let rated = [1, 12, u32::MAX - 1].map(|number| difficulty(&endless(3, number).shelf));
    assert!(rated[0] < 25 && (25..75).contains(&rated[1]) && rated[2] >= 75, "{rated:?}");
}

#[test]
fn even_the_tightest_shapes_deal_solvable_shelves() {
    let dice = &mut Dice::new(1, "test");
    for (fruits, jars_each, capacity) in [(2, 1, 2), (2, 15, 2), (12, 1, 6)] {
        let shelf = Shape::new(fruits, jars_each, capacity, 1).unwrap().deal(dice);
        assert!(!shelf.is_solved());
        assert_solves(shelf, &shortest(&shelf));
    }
}
