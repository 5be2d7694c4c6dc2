//! A replay holds a plan and not its ground, so a plan must give the same ground for ever.

use super::*;

const HILLY: &str = "name = \"Hilly\"
road = [
  { x = 28, y = 8 },
  { x = 56, y = 9, radius = 9, z = 2, bank = 0.3, width = 9, surface = \"sand\" },
  { x = 50, y = 55, radius = 8, z = -1 },
  { x = 30, y = 24, radius = 7, z = 3, bank = -0.2, surface = \"snow\" },
  { x = 7, y = 55, radius = 6 },
  { x = 7, y = 8, radius = 8, z = 1 },
  { x = 28, y = 8 },
]
hills = [{ x = 20, y = 18, radius = 9, height = 2.5 }]
bumps = [{ x = 44, y = 9, height = 0.6, rise = 3, top = 1, fall = 2, count = 3 }]";

#[test]
fn a_plan_gives_the_ground_that_stored_replays_were_driven_on() {
    let track = Track::parse(HILLY).unwrap();
    let surface = |index| track.surface_at(Field::position(index));
    let ground = (&track.field().samples()[..], Vec::from_iter((0..Field::SAMPLES).map(surface)));
    assert_eq!(crc32fast::hash(&postcard::to_allocvec(&ground).unwrap()), 1_927_542_208);
}
