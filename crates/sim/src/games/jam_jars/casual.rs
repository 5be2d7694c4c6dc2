//! A plausible player who never looks ahead, and difficulty measured by how often they get stuck.

use super::solver::members;
use super::{MAX_FRUITS, Pour, Shelf};
use crate::Dice;

/// The games that rate one shelf.
const GAMES: u32 = 100;

/// A pour that looks good at a glance, drawn evenly from the first of these kinds that has one:
/// a whole run onto its own fruit, a run from a mixed jar into an empty one, an unmixed jar onto
/// a mixed one. Each joins two runs or uncovers one, so a game of them ends.
pub(super) fn casual_pour(shelf: &Shelf, dice: &mut Dice) -> Option<Pour> {
    let mut topped_by = [0u32; MAX_FRUITS];
    let mut empty = None;
    for (jar, layers) in (0..).zip(shelf.jars()) {
        match layers.last() {
            Some(fruit) => topped_by[usize::from(fruit.0)] |= 1 << jar,
            None => empty = Some(jar),
        }
    }
    let (mut joins, mut last_resorts) = (Vec::new(), Vec::new());
    for jars in topped_by.into_iter().filter(|jars| jars & jars.wrapping_sub(1) != 0) {
        for from in members(jars) {
            let highest = usize::from(shelf.capacity() - shelf.top_run(from));
            for to in members(jars).filter(|&to| to != from && shelf.jar(to).len() <= highest) {
                let buries = !shelf.is_mixed(from) && shelf.is_mixed(to);
                if buries { &mut last_resorts } else { &mut joins }.push(Pour { from, to });
            }
        }
    }
    if let (true, Some(to)) = (joins.is_empty(), empty) {
        let mixed = (0..shelf.jar_count()).filter(|&jar| shelf.is_mixed(jar));
        joins.extend(mixed.map(|from| Pour { from, to }));
    }
    let pours = if joins.is_empty() { last_resorts } else { joins };
    pours.get(dice.below(pours.len() as u32) as usize).copied()
}

/// How hard a shelf is, from 0 to 100: in how many of 100 games a player who takes any
/// good-looking pour, and never undoes, gets stuck. The same shelf always gets the same figure.
pub fn difficulty(shelf: &Shelf) -> u32 {
    let mut dice = Dice::new(0, "difficulty");
    let gets_stuck = |_: &u32| {
        let mut shelf = *shelf;
        while casual_pour(&shelf, &mut dice).is_some_and(|pour| shelf.pour(pour).is_ok()) {}
        (0..shelf.jar_count()).any(|jar| shelf.is_mixed(jar))
    };
    (0..GAMES).filter(gets_stuck).count() as u32
}
