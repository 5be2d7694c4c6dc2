//! What a run is called, and a result in its own units.

use super::{OpenGame, Playable};
use fairstep_render::text::{counted, stopwatch};
use fairstep_sim::replay::{Limits, Replay, Unfair};
use fairstep_sim::{Game, Merit, Purpose};

pub(crate) const TUNED: &str = "Tuned";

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
        Unfair::Tuned => TUNED,
    }
}

/// What lists and the pause page call a run.
pub(crate) fn name_of<G: Playable>(
    purpose: &Purpose,
    level: &G::Level,
    rival: Option<&Rival<G>>,
) -> String {
    let merit = rival.map_or(Merit::Unranked, |rival| rival.merit);
    let target = amount(merit);
    let by_bot = if rival.is_some_and(|rival| rival.replay.notes.bot) { " (bot)" } else { "" };
    match purpose {
        Purpose::Arcade | Purpose::File | Purpose::Bot => G::run_name(level, None),
        Purpose::Round(round) => G::run_name(level, Some(round)),
        Purpose::Daily(day) => format!("Daily {day}"),
        Purpose::Challenge { .. } if merit == Merit::Unranked => {
            format!("To finish: {}", G::run_name(level, None))
        }
        Purpose::Challenge { .. } => format!("To beat: {target}{by_bot}"),
        Purpose::Best { .. } => format!("Your best: {target}"),
        Purpose::Seed(text) => format!("Seed {text}"),
        Purpose::Practice { .. } => "Practice".to_owned(),
    }
}

impl<G: Playable> OpenGame<'_, G> {
    /// Has the HUD and the lists name the player's run, with whatever now keeps it from counting.
    pub(super) fn relabel(&mut self) {
        let unfair = self.replay().unfair();
        let current = &mut self.session.current;
        let flaws = unfair.into_iter().map(unfair_words).filter(|flaw| *flaw != current.name);
        let mut words: Vec<&str> = flaws.collect();
        words.insert(0, &current.name);
        let label = words[usize::from(current.purpose.is_plain())..].join(" · ");
        self.cabinet.label = Some(label).filter(|label| !label.is_empty());
        current.title = words.join(" · ");
    }
}
