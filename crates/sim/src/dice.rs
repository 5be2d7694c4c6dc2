//! Seeded random draws that are the same on every platform.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};
use serde::{Serialize, Serializer};
use std::hash::Hasher;

/// One random stream. Each purpose has its own, so that a new draw in one place moves no other.
///
/// Draws are built here from raw words: stored seeds must outlive any library's choice of method.
#[derive(Clone, Debug, PartialEq)]
pub struct Dice(ChaCha8Rng);

impl Dice {
    /// The stream that `seed` gives for `purpose`, such as `"arrivals"`.
    pub fn new(seed: u64, purpose: &str) -> Self {
        let mut words = ChaCha8Rng::seed_from_u64(seed);
        words.set_stream(hash_bytes(purpose.as_bytes()));
        Self(words)
    }

    /// A seed for further streams.
    pub fn seed(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number in `[0, 1)`.
    pub fn unit(&mut self) -> f64 {
        (self.0.next_u64() >> 11) as f64 / (1u64 << 53) as f64
    }

    /// A number from `low` up to `high`.
    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * self.unit()
    }

    /// A whole number below `count`, or 0 if `count` is 0.
    pub fn below(&mut self, count: u32) -> u32 {
        ((u128::from(self.0.next_u64()) * u128::from(count)) >> 64) as u32
    }

    /// True with the given probability.
    pub fn chance(&mut self, probability: f64) -> bool {
        self.unit() < probability
    }

    /// Puts `items` in a uniformly random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}

impl Serialize for Dice {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let words = &self.0;
        (words.get_seed(), words.get_stream(), words.get_word_pos()).serialize(serializer)
    }
}

/// The seed that a person means by `text`, less the space around it: the number, if it is all
/// digits and fits, and otherwise its hash.
pub fn seed_from_text(text: &str) -> u64 {
    let text = text.trim();
    let number = text.parse().ok().filter(|_| !text.starts_with('+'));
    number.unwrap_or_else(|| hash_bytes(text.as_bytes()))
}

/// FNV-1a, which is the same on every platform.
pub(crate) fn hash_bytes(bytes: &[u8]) -> u64 {
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(bytes);
    hasher.finish()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stream_depends_on_its_seed_and_its_purpose() {
        let first = |seed, purpose| Dice::new(seed, purpose).seed();
        assert_eq!(first(1, "tips"), first(1, "tips"));
        assert_ne!(first(1, "tips"), first(2, "tips"));
        assert_ne!(first(1, "tips"), first(1, "arrivals"));
    }

    #[test]
    fn digits_are_their_number_and_other_text_is_its_published_fnv_hash() {
        assert_eq!(seed_from_text(" 007\r\n"), 7);
        assert_eq!(seed_from_text("18446744073709551615"), u64::MAX);
        assert_eq!(seed_from_text("\tfoobar "), 0x8594_4171_f739_67e8);
        assert_ne!(seed_from_text("+7"), 7);
    }

    #[test]
    fn every_order_of_three_is_equally_likely() {
        let mut dice = Dice::new(7, "test");
        let mut seen = std::collections::BTreeMap::new();
        for _ in 0..60_000 {
            let mut items = [0, 1, 2];
            dice.shuffle(&mut items);
            *seen.entry(items).or_insert(0) += 1;
        }
        assert_eq!(seen.len(), 6);
        assert!(seen.values().all(|count| (9_600..10_400).contains(count)));
    }

    #[test]
    fn a_chance_comes_up_as_often_as_stated() {
        let mut dice = Dice::new(7, "test");
        let hits = (0..40_000).filter(|_| dice.chance(0.25)).count();
        assert!((9_700..10_300).contains(&hits), "{hits}");
    }

    #[test]
    fn each_draw_is_that_share_of_its_range_that_one_word_is_of_all_words() {
        for seed in 0..100 {
            let dice = || Dice::new(seed, "test");
            let share = dice().seed() as f64 / libm::exp2(64.0);
            assert!((dice().unit() - share).abs() < 1e-15);
            assert!((dice().between(-3.0, 7.0) - (10.0 * share - 3.0)).abs() < 1e-14);
            assert_eq!([dice().below(1_000), dice().below(0)], [(1_000.0 * share) as u32, 0]);
            assert!(!dice().chance(dice().unit()) && dice().chance(dice().unit().next_up()));
        }
    }

    #[test]
    fn a_draw_changes_what_is_stored() {
        let mut dice = Dice::new(7, "test");
        let before = postcard::to_allocvec(&dice).unwrap();
        dice.unit();
        assert_ne!(postcard::to_allocvec(&dice).unwrap(), before);
    }
}
