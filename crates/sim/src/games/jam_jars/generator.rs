//! Dealing solvable shelves from a seed, the same on every platform.

use super::{Budget, CAPACITIES, Fruit, Level, MAX_FRUITS, MAX_JARS, Shelf, difficulty};
use super::{Solvability, SolvabilityTest, Solver};
use crate::Dice;

/// The search that one candidate gets. One that needs more is passed over, which also keeps
/// hints on dealt levels quick.
const TRIAL: Budget = Budget { nodes: 12_000, ..Budget::QUICK };
/// The shuffles tried before a shape counts as too tight for luck.
const SHUFFLES: u32 = 200;
/// The proven shelves among which [`generate`] chooses.
const CANDIDATES: usize = 5;
/// How near to the wanted difficulty is near enough.
const TOLERANCE: u32 = 4;

/// The size of a deal, which starts with every jar full or empty.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    fruits: u8,
    jars_each: u8,
    capacity: u8,
    empty: u8,
}

const fn shape(fruits: u8, jars_each: u8, capacity: u8, empty: u8) -> Shape {
    Shape { fruits, jars_each, capacity, empty }
}

/// For each fifth of the scale, shapes whose deals often rate within it.
const LADDER: [[Shape; 4]; 5] = [
    [shape(5, 1, 4, 2), shape(6, 1, 3, 2), shape(5, 1, 5, 2), shape(4, 2, 4, 2)],
    [shape(6, 1, 4, 2), shape(7, 1, 4, 2), shape(6, 1, 5, 2), shape(5, 2, 4, 2)],
    [shape(8, 1, 4, 2), shape(8, 1, 3, 2), shape(7, 1, 5, 2), shape(6, 1, 6, 2)],
    [shape(9, 1, 4, 2), shape(10, 1, 3, 2), shape(8, 1, 5, 2), shape(7, 1, 6, 2)],
    [shape(10, 1, 4, 2), shape(11, 1, 4, 2), shape(12, 1, 4, 2), shape(9, 1, 5, 2)],
];

impl Shape {
    /// `fruits` that fill `jars_each` jars of `capacity` layers, beside `empty` empty jars.
    /// A shape past the limits, or with nothing to play, is refused with the cause.
    pub fn new(fruits: u32, jars_each: u32, capacity: u32, empty: u32) -> Result<Self, String> {
        let jars = u64::from(fruits) * u64::from(jars_each) + u64::from(empty);
        if !(2..=MAX_FRUITS as u32).contains(&fruits) {
            Err(format!("a deal has 2 to {MAX_FRUITS} fruits, not {fruits}"))
        } else if !u8::try_from(capacity).is_ok_and(|capacity| CAPACITIES.contains(&capacity)) {
            Err(format!("the capacity is from 2 to 8, not {capacity}"))
        } else if jars_each == 0 {
            Err("each fruit fills at least one jar".to_owned())
        } else if empty == 0 {
            Err("a deal needs at least one empty jar, or nothing can be poured".to_owned())
        } else if jars > MAX_JARS as u64 {
            Err(format!("that makes {jars} jars, and the limit is {MAX_JARS}"))
        } else {
            Ok(shape(fruits as u8, jars_each as u8, capacity as u8, empty as u8))
        }
    }

    /// An even shuffle, which may well have no solution.
    pub fn shuffled(self, dice: &mut Dice) -> Shelf {
        let mut layers = self.sorted_layers();
        dice.shuffle(&mut layers);
        self.filled_with(&layers)
    }

    /// A shelf that is proven solvable, and not sorted already.
    pub fn deal(self, dice: &mut Dice) -> Shelf {
        let fresh = |shelf: &Shelf| !(0..shelf.jar_count()).any(|jar| shelf.is_complete(jar));
        let mut shuffles = (0..SHUFFLES).map(|_| self.shuffled(dice));
        shuffles.find(|shelf| fresh(shelf) && solvable(shelf)).unwrap_or_else(|| self.stirred(dice))
    }

    /// For shapes so tight that hardly any shuffle can be solved: starts sorted, and keeps each
    /// swap of two layers that leaves a solution.
    fn stirred(self, dice: &mut Dice) -> Shelf {
        let mut layers = self.sorted_layers();
        let count = layers.len() as u32;
        let mut swaps = 0;
        while swaps < 8 * count || self.filled_with(&layers).is_solved() {
            let [a, b] = [(); 2].map(|()| dice.below(count) as usize);
            layers.swap(a, b);
            if !solvable(&self.filled_with(&layers)) {
                layers.swap(a, b);
            }
            swaps += 1;
        }
        self.filled_with(&layers)
    }

    fn sorted_layers(self) -> Vec<Fruit> {
        let each = usize::from(self.jars_each * self.capacity);
        (0..self.fruits).flat_map(|fruit| std::iter::repeat_n(Fruit(fruit), each)).collect()
    }

    fn filled_with(self, layers: &[Fruit]) -> Shelf {
        let jars = self.fruits * self.jars_each + self.empty;
        let mut shelf = Shelf::of_empty_jars(self.capacity, jars);
        for (place, &fruit) in layers.iter().enumerate() {
            shelf.push(place / usize::from(self.capacity), fruit);
        }
        shelf
    }
}

fn solvable(shelf: &Shelf) -> bool {
    SolvabilityTest::new(shelf, TRIAL).run(u64::MAX) == Some(Solvability::Solvable)
}

/// A level with its proven minimum, whose measured [`difficulty`] is near `wanted` (0 to 100).
pub fn generate(seed: u64, wanted: u32) -> Level {
    let wanted = wanted.min(100);
    let dice = &mut Dice::new(seed, &format!("deal at {wanted}"));
    let shapes = &LADDER[(wanted as usize / 20).min(LADDER.len() - 1)];
    let shape = shapes[dice.below(shapes.len() as u32) as usize];
    let mut proven = || loop {
        let shelf = shape.deal(dice);
        let level = Level::from_answer(shelf, &Solver::new(&shelf, TRIAL).finish());
        if let Some(level) = level.ok().filter(|level| level.minimum.is_some()) {
            break (difficulty(&shelf).abs_diff(wanted), level);
        }
    };
    let mut nearest = proven();
    for _ in 1..CANDIDATES {
        if nearest.0 > TOLERANCE {
            nearest = std::cmp::min_by_key(nearest, proven(), |(miss, _)| *miss);
        }
    }
    Level { name: Level::GENERATED.to_owned(), ..nearest.1 }
}

/// Level `number` of endless play, counted from 1. Difficulty climbs by 4 a level up to 96, and
/// every fifth level is a breather at half of that.
pub fn endless(seed: u64, number: u32) -> Level {
    let climb = number.min(24) * 4;
    let wanted = if number.is_multiple_of(5) { climb / 2 } else { climb };
    let seed = Dice::new(seed, &format!("endless {number}")).seed();
    Level { name: format!("Batch {number}"), ..generate(seed, wanted) }
}
