//! How a recording turns out, if need be some time after its end.

use super::timeline::Mark;
use fairstep_render::text::grouped;
use fairstep_sim::{Events, Game, Recording, Run, Span, Time};

/// Results are counted from this long before a recording's end, and awaited for as long after it.
const WINDOW: Span = Span::millis(60_000);
const LOOK_EVERY: Span = Span::millis(100);

/// A recording, played to an outcome.
pub(super) struct Verdict {
    pub(super) marks: Vec<Mark>,
    pub(super) words: String,
    pub(super) end: Time,
    /// How many losses and gains of points it had in the window. The run's end is more than any.
    pub(super) results: usize,
}

impl Verdict {
    /// Plays `recording` to `end`, and then on, with the controls left as they are, until it has
    /// had `wanted` results.
    pub(super) fn of<G: Game>(recording: &Recording<G>, end: Time, wanted: usize) -> Self {
        let (mut run, mut events) = (Run::replay(recording.clone()), Events::default());
        run.play_until((end - WINDOW).max(Time::START), Span::SECOND, &mut events);
        let mut losses = run.game().measures(&events).losses;
        let (mut results, mut last) = (0, None);
        while !run.is_over() {
            let (now, score, seen) = (run.game().now(), run.game().score(), events.len());
            let limit = if results < wanted { end + WINDOW } else { end };
            if now >= limit {
                break;
            }
            run.advance(LOOK_EVERY.min(limit - now), &mut events);
            let Some(event) = events[seen..].last() else { continue };
            let (at, before) = (event.at.seconds(), losses.len());
            losses = run.game().measures(&events).losses;
            if losses.len() > before || run.game().score() > score {
                let what = if losses.len() > before { "a loss" } else { "scored" };
                (results, last) = (results + 1, Some(format!("{what} at {at:.1} s")));
            }
        }
        let (game, is_over) = (run.game(), run.is_over());
        let now = game.now().seconds();
        let standing = match last {
            _ if is_over => format!("{} at {now:.1} s", game.outcome().name()),
            Some(last) if results >= wanted => last,
            _ => format!("undecided at {now:.1} s"),
        };
        let standing = if game.now() > end { standing + " if left alone" } else { standing };
        let lost = losses.last().map(|causes| {
            format!(" ({} lost, last: {})", losses.len(), causes.join(", ").to_lowercase())
        });
        Self {
            marks: events.iter().map(Mark::of).collect(),
            words: format!(
                "{standing}, {} points{}",
                grouped(game.score()),
                lost.unwrap_or_default()
            ),
            end: game.now(),
            results: if is_over { usize::MAX } else { results },
        }
    }
}
