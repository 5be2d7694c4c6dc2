//! The positions met so far. A hash only finds a candidate; the jars themselves are compared.

use super::members;
use super::stacks::Jar;

const FIRST_CAPACITY: usize = 256;
/// Kept back from a budget for all that a search holds besides its table.
const RESERVE_BYTES: u64 = 4 << 20;

/// A hash in the high half and an entry's number, from 1, in the low half; 0 when vacant.
type Slot = u64;

/// An entry's number.
#[derive(Clone, Copy, Debug)]
pub struct Entry(u32);

/// What is known of a position.
#[derive(Clone, Copy, Debug)]
struct Note {
    tag: u8,
    value: u8,
}

/// A map from jars, in any order, and a tag to one byte.
#[derive(Clone, Debug)]
pub struct Table {
    slots: Vec<Slot>,
    jars: Vec<Jar>,
    notes: Vec<Note>,
    most_entries: usize,
}

impl Table {
    /// A table for positions of `width` jars that stays within `bytes`, even while it grows.
    pub fn new(width: usize, bytes: u64) -> Self {
        let entry = width * size_of::<Jar>() + size_of::<Note>() + 2 * size_of::<Slot>();
        let affordable = bytes.saturating_sub(RESERVE_BYTES) / (entry as u64 * 3 / 2);
        Self {
            slots: vec![0; 2 * FIRST_CAPACITY],
            jars: Vec::with_capacity(FIRST_CAPACITY * width),
            notes: Vec::with_capacity(FIRST_CAPACITY),
            most_entries: 1 << affordable.clamp(FIRST_CAPACITY as u64, 1 << 24).ilog2(),
        }
    }

    /// Whether there is no room for another entry. Ask before [`Table::entry`].
    pub fn is_full(&self) -> bool {
        self.notes.len() >= self.most_entries
    }

    /// Finds a position, or adds it with the value 0. `hash` is the sum of the jars' hashes.
    pub fn entry(&mut self, hash: u32, jars: &[Jar], tag: u8) -> Entry {
        if self.notes.len() * 2 == self.slots.len() {
            self.grow();
        }
        let hash = hash.wrapping_add(u32::from(tag).wrapping_mul(0x9E37_79B9));
        let mask = self.slots.len() - 1;
        let mut place = hash as usize & mask;
        while let slot @ 1.. = self.slots[place] {
            let index = slot as u32 as usize - 1;
            if (slot >> 32) as u32 == hash
                && self.notes[index].tag == tag
                && same_in_any_order(jars, &self.jars[index * jars.len()..][..jars.len()])
            {
                return Entry(index as u32);
            }
            place = (place + 1) & mask;
        }
        self.jars.extend_from_slice(jars);
        self.notes.push(Note { tag, value: 0 });
        self.slots[place] = Slot::from(hash) << 32 | self.notes.len() as Slot;
        Entry(self.notes.len() as u32 - 1)
    }

    pub fn value(&mut self, entry: Entry) -> &mut u8 {
        &mut self.notes[entry.0 as usize].value
    }

    #[cold]
    fn grow(&mut self) {
        let mut slots = vec![0; self.slots.len() * 2];
        let mask = slots.len() - 1;
        for &slot in self.slots.iter().filter(|&&slot| slot != 0) {
            let mut place = (slot >> 32) as usize & mask;
            while slots[place] != 0 {
                place = (place + 1) & mask;
            }
            slots[place] = slot;
        }
        self.slots = slots;
    }
}

fn same_in_any_order(ours: &[Jar], theirs: &[Jar]) -> bool {
    let pairs = ours.iter().zip(theirs).rev();
    let moved = pairs.fold(0, |moved, (ours, theirs)| moved << 1 | u32::from(ours != theirs));
    let mut unmatched = moved;
    members(moved).all(|jar| {
        let twin = members(unmatched).find(|&at| theirs[usize::from(at)] == ours[usize::from(jar)]);
        twin.inspect(|twin| unmatched ^= 1 << twin).is_some()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn positions_with_one_hash_are_told_apart_but_jar_order_is_not() {
        let mut table = Table::new(3, 0);
        let mut entry = |jars: [u16; 3], tag| table.entry(7, &jars.map(Jar), tag).0;
        assert_eq!(entry([1, 1, 2], 0), 0);
        assert_eq!(entry([1, 2, 2], 0), 1);
        assert_eq!(entry([2, 1, 1], 0), 0);
        assert_eq!(entry([2, 2, 1], 0), 1);
        assert_eq!(entry([2, 1, 1], 1), 2);
    }
}
