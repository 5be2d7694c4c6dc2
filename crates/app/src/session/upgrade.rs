//! Bringing up to date the runs that were stored with no purpose, and the records with no merit.

use super::Playable;
use super::filing::{table_of, with_figures};
use super::naming::{Rival, name_of};
use super::progress::SavedProgress;
use crate::saves::{Record, SavedRun, SlotRun, Store};
use fairstep_sim::replay::{Limits, Replay};
use fairstep_sim::{Merit, Purpose, Run, Setup};

/// Each old document goes only once its successor is stored.
pub(crate) fn upgrade<G: Playable>(store: &mut Store) {
    for (slot, key) in SlotRun::keys(G::ID).iter().enumerate() {
        let Some(old) = store.load(key) else { continue };
        let mut kept = SavedProgress::<G>::shared();
        kept.refresh(store);
        match with_purpose::<G>(old, slot > 0, &kept.progress) {
            Some(run) => {
                store.save(&run.new_key(G::ID), &run);
                store.remove(key);
            }
            None => store.set_aside(key, |_| Some(super::keeping::UNPLAYABLE)),
        }
    }
    for key in Record::unranked_keys(store, G::ID) {
        if let Some(old) = store.load(&key) {
            ranked::<G>(old).save(store, G::ID);
            store.remove(&key);
        }
    }
}

/// `old` with the purpose that its slot and its notes imply, if it can be played back.
pub(crate) fn with_purpose<G: Playable>(
    old: SlotRun,
    is_set_game: bool,
    progress: &G::Progress,
) -> Option<SavedRun> {
    let replay = Replay::<G>::from_code_within(&old.replay, Limits::Saved).ok()?;
    let (run, setup, daily) = (replay.verify().ok()?, &replay.recording.setup, replay.notes.daily);
    let purpose = match (old.rival, daily) {
        (Some(rival), _) => Purpose::Challenge { rival, daily },
        (None, Some(day)) => Purpose::Daily(day),
        _ if replay.notes.taken_over => {
            Purpose::Practice { from: replay.end(), acts: replay.recording.acts.len() as u32 }
        }
        _ if is_set_game => Purpose::Seed(setup.seed.to_string()),
        _ => G::round_of_old_run(progress, &setup.level).map_or(Purpose::Arcade, Purpose::Round),
    };
    Some(SavedRun {
        name: name_of::<G>(&purpose, &setup.level, Rival::of(&purpose).as_ref()),
        headline: run.game().headline(),
        replay: old.replay,
        purpose,
        saved_at: old.saved_at,
        touched: true,
        ..SavedRun::default()
    })
}

/// `old` with the merit of its replay. One that no longer plays back keeps its place by its score.
fn ranked<G: Playable>(mut old: Record) -> Record {
    let replay = Replay::<G>::from_code_within(&old.replay, Limits::Saved);
    if let Ok((run, replay)) = replay.and_then(|replay| Ok((replay.verify()?, replay))) {
        let table = table_of::<G>(&replay.recording.setup.level, replay.notes.daily);
        let table = table.unwrap_or_else(|| old.table());
        return with_figures(Record::blank(table, old.day, old.replay), &replay, run.game());
    }
    if let Merit::Points(_) = Run::<G>::new(Setup::new(0)).game().merit() {
        old.merit = Merit::Points(old.score);
    }
    old
}
