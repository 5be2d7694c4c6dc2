//! Each game's best results, table by table, each with its replay.

use super::Store;
use fairstep_sim::daily::Day;
use fairstep_sim::{Merit, seed_from_text};
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

const TABLE_LENGTH: usize = 10;
/// What a daily run has in place of an id.
const DAILY_MODE: &str = "Daily";
/// In the key of every record that has its merit.
const RANKED: &str = "ranked.";

/// The runs that are ranked together.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Table {
    /// By the id that the game gives it.
    Mode(String),
    Daily(Day),
}

impl Table {
    fn prefix(&self, game: &str) -> String {
        let id = match self {
            Self::Mode(id) => id.clone(),
            Self::Daily(day) => format!("{DAILY_MODE}/{}", day.0),
        };
        format!("{}{RANKED}{:016x}.", Record::prefix(game), seed_from_text(&id))
    }

    /// Its ten best.
    pub(crate) fn load(&self, store: &mut Store, game: &str) -> Vec<Record> {
        let mut records = Record::under(store, &self.prefix(game));
        records.truncate(TABLE_LENGTH);
        records
    }

    pub(crate) fn best(&self, store: &mut Store, game: &str) -> Option<Record> {
        self.load(store, game).into_iter().next()
    }

    /// Every table of `game` that has a record, with its ten best.
    pub(crate) fn load_all(store: &mut Store, game: &str) -> Vec<(Self, Vec<Record>)> {
        let mut tables = std::collections::BTreeMap::<_, Vec<_>>::new();
        for record in Record::under(store, &(Record::prefix(game) + RANKED)) {
            let records = tables.entry(record.table()).or_default();
            records.extend((records.len() < TABLE_LENGTH).then_some(record));
        }
        tables.into_iter().collect()
    }
}

/// Where a result stands in its table.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Standing {
    /// Counted from 0.
    pub(crate) place: usize,
    /// Whether it is as good as the best, and no better.
    pub(crate) equals_best: bool,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Record {
    mode: String,
    /// When it was set; or for a daily run, the date of its challenge.
    pub(crate) day: Day,
    #[serde(default = "unranked")]
    pub(crate) merit: Merit,
    /// When it was set, in milliseconds since 1970.
    #[serde(default)]
    pub(crate) set_at: u64,
    pub(crate) score: u64,
    pub(crate) seconds: f64,
    pub(crate) headline: String,
    /// The game speed in percent, if it was under 100.
    pub(crate) slowed: Option<u8>,
    pub(crate) replay: String,
}

fn unranked() -> Merit {
    Merit::Unranked
}

impl Record {
    /// A record in `table`, set on `day`, with its figures yet to be filled in.
    pub(crate) fn blank(table: Table, day: Day, replay: String) -> Self {
        let (mode, day) = match table {
            Table::Mode(id) => (id, day),
            Table::Daily(day) => (DAILY_MODE.to_owned(), day),
        };
        let (set_at, score, seconds, headline, slowed) = Default::default();
        Self { mode, day, merit: unranked(), set_at, score, seconds, headline, slowed, replay }
    }

    pub(crate) fn table(&self) -> Table {
        if self.mode == DAILY_MODE {
            Table::Daily(self.day)
        } else {
            Table::Mode(self.mode.clone())
        }
    }

    pub(crate) fn prefix(game: &str) -> String {
        format!("record-{game}.")
    }

    /// The keys of the records that were stored with no merit.
    pub(crate) fn unranked_keys(store: &Store, game: &str) -> Vec<String> {
        let prefix = Self::prefix(game);
        let mut keys = store.keys(&prefix);
        keys.retain(|key| !key[prefix.len()..].starts_with(RANKED));
        keys
    }

    fn key(&self, game: &str) -> String {
        format!("{}{:016x}", self.table().prefix(game), seed_from_text(&self.replay))
    }

    /// Best first, and among equals whichever was set first.
    fn order(&self) -> impl Ord + use<> {
        (Reverse(self.merit), self.set_at, self.day)
    }

    fn under(store: &mut Store, prefix: &str) -> Vec<Self> {
        let mut records: Vec<Self> =
            store.keys(prefix).iter().filter_map(|key| store.load(key)).collect();
        records.sort_by_key(Self::order);
        records
    }

    pub(crate) fn is_stored(&self, store: &mut Store, game: &str) -> bool {
        store.load::<Self>(&self.key(game)).is_some()
    }

    pub(crate) fn save(&self, store: &mut Store, game: &str) {
        store.save(&self.key(game), self);
    }

    /// Stores this if it is among the ten best, and says where it stands. It removes nothing.
    pub(crate) fn add(&self, store: &mut Store, game: &str) -> Option<Standing> {
        let table = self.table().load(store, game);
        let place = table.partition_point(|other| other.order() <= self.order());
        let equals_best = table.first().is_some_and(|best| best.merit == self.merit);
        if place < TABLE_LENGTH && !self.is_stored(store, game) {
            self.save(store, game);
        }
        (place < TABLE_LENGTH || equals_best).then_some(Standing { place, equals_best })
    }

    /// As [`Record::add`], for a run that has just been played: the one that it pushes out goes.
    pub(crate) fn file(&self, store: &mut Store, game: &str) -> Option<Standing> {
        let before = Self::under(store, &self.table().prefix(game));
        let is_new = before.iter().all(|other| other.replay != self.replay);
        let standing = self.add(store, game)?;
        if is_new && standing.place < TABLE_LENGTH && before.len() >= TABLE_LENGTH {
            before.last().into_iter().for_each(|worst| store.remove(&worst.key(game)));
        }
        Some(standing)
    }
}
