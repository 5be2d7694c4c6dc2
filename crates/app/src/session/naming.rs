//! What a run is called, and a result in its own units.

use super::Playable;
use fairstep_render::text::{counted, stopwatch};
use fairstep_sim::replay::{Limits, Replay, Unfair};
use fairstep_sim::{Game, Merit, Purpose};

/// The run to beat.
pub(crate) struct Rival<G: Game> {
    pub(super) replay: Replay<G>,
    pub(super) merit: Merit,
}

impl<G: Game> Rival<G> {
    pub(super) fn of(purpose: &Purpose) -> Option<Self> {
        let replay = Replay::<G>::from_code_within(purpose.rival()?, Limits::Saved).ok()?;
        Some(Self { merit: replay.verify().ok()?.game().merit(), replay })
    }
}

/// Such as `1,200 points`, `3 moves` or `58.26 s`.
pub(crate) fn amount(merit: Merit) -> String {
    match merit {
        Merit::Unranked => "no finish".to_owned(),
        Merit::Points(points) => counted(points, "point"),
        Merit::Moves(moves) => counted(moves, "move"),
        Merit::Hundredths(time @ ..6000) => stopwatch(time as f64 / 100.0) + " s",
        Merit::Hundredths(time) => stopwatch(time as f64 / 100.0),
    }
}

/// How `own` did against `rival`.
pub(super) fn comparison(own: Merit, rival: Merit) -> String {
    match own.gap(rival) {
        _ if own == Merit::Unranked => "Not beaten".to_owned(),
        _ if own == rival => "A dead heat".to_owned(),
        None => "You beat it!".to_owned(),
        Some(gap) if own > rival => format!("You beat it by {}!", amount(gap)),
        Some(gap @ Merit::Moves(_)) => format!("{} too many", amount(gap)),
        Some(gap @ Merit::Hundredths(_)) => format!("{} slower", amount(gap)),
        Some(gap) => format!("{} short", amount(gap)),
    }
}

pub(super) fn unfair_words(reason: Unfair) -> &'static str {
    match reason {
        Unfair::Bot => "Played by the bot",
        Unfair::Practice => "Practice",
        Unfair::Tuned => "Tuned",
    }
}

/// What lists and the pause page call a run.
pub(crate) fn name_of<G: Playable>(
    purpose: &Purpose,
    level: &G::Level,
    rival: Option<&Rival<G>>,
) -> String {
    let target = amount(rival.map_or(Merit::Unranked, |rival| rival.merit));
    let by_bot = if rival.is_some_and(|rival| rival.replay.notes.bot) { " (bot)" } else { "" };
    match purpose {
        Purpose::Arcade | Purpose::File | Purpose::Bot => G::run_name(level, None),
        Purpose::Round(round) => G::run_name(level, Some(round)),
        Purpose::Daily(day) => format!("Daily {day}"),
        Purpose::Challenge { .. } => format!("To beat: {target}{by_bot}"),
        Purpose::Best { .. } => format!("Your best: {target}"),
        Purpose::Seed(text) => format!("Seed {text}"),
        Purpose::Practice { .. } => "Practice".to_owned(),
    }
}
