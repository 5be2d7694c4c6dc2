//! The laws see a flight that breaks them.

use super::*;

#[test]
fn a_craft_in_the_ground_or_out_of_range_is_seen() {
    let broken = |x, height| Flight::from(above(x, height)).game.broken_law();
    assert_eq!([broken(0.0, 0.0), broken(120.0, 50.0)], [None; 2]);
    assert_eq!(broken(0.0, -0.2), Some("the craft never enters the ground"));
    assert_eq!(broken(120.2, 50.0), Some("the craft never flies on out of range"));
}
