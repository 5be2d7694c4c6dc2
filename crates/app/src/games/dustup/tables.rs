//! The tables of records: one for each shipped track's time trial, and for each skill of rivals.

use fairstep_sim::Skill;
use fairstep_sim::dustup::{Entry, Race, Track};

/// The id and the name of each kind of table. The races are in the order of the skills.
const KINDS: [(&str, &str); 4] = [
    ("newcomer", "Newcomer race"),
    ("regular", "Regular race"),
    ("expert", "Expert race"),
    ("trial", "Time trial"),
];

/// Such as `trial/2`, for the third shipped track. New tracks therefore go at the end.
pub fn id_of(race: &Race) -> Option<String> {
    let (track, model) = (&race.track, race.entries.first()?.model);
    let number = Track::shipped().position(|shipped| shipped == *track)?;
    let races = Skill::ALL.map(|skill| Race::new(track.clone(), Entry::lineup(&[model], skill)));
    let mut kinds = races.into_iter().chain([Race::time_trial(track.clone(), model)]).zip(KINDS);
    kinds.find(|(usual, _)| usual == race).map(|(_, (kind, _))| format!("{kind}/{number}"))
}

pub fn name_of(id: &str) -> Option<String> {
    let (kind, number) = id.split_once('/')?;
    let (_, name) = KINDS.into_iter().find(|(own, _)| *own == kind)?;
    Some(format!("{name} · {}", Track::shipped().nth(number.parse().ok()?)?.plan().name))
}
