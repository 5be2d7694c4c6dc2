//! The run's clock in the designer's hands: pause, step, speed, scrubbing and what-ifs.
//!
//! Scrubbing watches the run's own replay, so the run itself waits untouched until the designer
//! goes on from an earlier moment.

mod bar;
mod history;
mod panel;
mod paths;
mod plots;
mod timeline;
mod verdict;
mod what_if;

use super::state::Pin;
use crate::session::Screen;
use crate::session::{OpenGame, Playable};
use bar::{Bar, Source};
use bevy::reflect::TypeRegistry;
use fairstep_sim::{STEP, Span, Time};
use plots::Plots;
use serde_json::json;
use timeline::Timeline;
use what_if::WhatIf;

pub(super) struct Clock<G: Playable> {
    bar: Bar,
    timeline: Timeline,
    /// The count of showings that the timeline is of. None while the workbench is closed.
    charted: Option<u32>,
    source: Source,
    /// The tuning when the run was last live, or when the replay began, and in the last frame.
    anchor: G::Tuning,
    latest: G::Tuning,
    /// Where a what-if parts from the run.
    fork: Time,
    what_if: Option<WhatIf<G>>,
    plots: Plots<G>,
}

impl<G: Playable> Default for Clock<G> {
    fn default() -> Self {
        let (bar, timeline, charted, source, anchor, latest, fork, what_if) = Default::default();
        Self {
            bar,
            timeline,
            charted,
            source,
            anchor,
            latest,
            fork,
            what_if,
            plots: Plots::default(),
        }
    }
}

/// The last instant of what is on the screen.
fn end_of<G: Playable>(open: &OpenGame<G>) -> Time {
    open.playback().map_or(open.game().now(), |playback| playback.replay().end())
}

impl<G: Playable> Clock<G> {
    pub(super) fn is_engaged(&self) -> bool {
        self.charted.is_some()
    }

    /// Sets the pace of this frame's steps, and keeps the game's own pages out of the way.
    pub(super) fn pace(&mut self, open: &mut OpenGame<G>) {
        let opening = !self.is_engaged();
        if opening {
            self.latest = open.tuning.clone();
        }
        self.follow(open);
        let retuned = std::mem::replace(&mut self.latest, open.tuning.clone()) != self.latest;
        let (screen, left) =
            (open.navigation.screen(), open.devices.interrupted || open.devices.away);
        match screen {
            Screen::Pause if opening || retuned || left => {
                open.resume();
                self.bar.paused = true;
            }
            // Its Resume must resume.
            Screen::Pause => self.bar.paused = false,
            Screen::Result if retuned => self.seek(open, Time::NEVER),
            _ => {}
        }
        self.bar.paused |= open.cabinet.preview.is_some();
        let watching = open.playback().is_some() && open.navigation.screen() == Screen::Replay;
        let usual = if watching { STEP } else { open.cabinet.stride };
        let speed = if self.bar.paused { 0.0 } else { self.bar.speed };
        open.cabinet.stride = Span::from_seconds(usual.seconds() * speed);
        if usual > Span::ZERO && speed != 0.0 && speed != 1.0 {
            open.mark_as_practice();
        }
    }

    /// Hands the run back as the workbench closes.
    pub(super) fn let_go(&mut self, open: &mut OpenGame<G>) {
        if self.source == Source::Past && open.navigation.screen() == Screen::Replay {
            open.navigation.back();
        }
        if self.bar.paused && open.navigation.screen() == Screen::Play {
            open.navigation.open(Screen::Pause);
            open.cabinet.stride = Span::ZERO;
        }
        open.restore_ghost();
        (open.cabinet.overlay, open.cabinet.trails, open.cabinet.preview) = Default::default();
        *self = Self::default();
    }

    /// Starts a new timeline if another run has come on the screen, and says whether one has.
    fn follow(&mut self, open: &mut OpenGame<G>) -> bool {
        if self.charted.replace(open.session.showings) == Some(open.session.showings) {
            return false;
        }
        let (was, watching) = (self.source, open.playback().is_some());
        self.source = if watching { Source::Replay } else { Source::Live };
        let fresh = open.game().now() == Time::START;
        self.bar.paused = if fresh { open.devices.away } else { was != Source::Live };
        if fresh || was != Source::Past {
            self.anchor = open.tuning.clone();
        }
        (self.fork, self.what_if) = (Time::START, None);
        open.restore_ghost();
        (self.timeline, self.plots) = Default::default();
        self.timeline.marks = verdict::Verdict::of(open.recording(), end_of(open), 0).marks;
        true
    }

    /// Takes in what this frame's steps did.
    pub(super) fn chart(&mut self, open: &mut OpenGame<G>) {
        if !self.is_engaged() {
            return;
        }
        if !self.follow(open) && self.source == Source::Live {
            let marks = &mut self.timeline.marks;
            marks.extend(open.cabinet.events.iter().map(timeline::Mark::of));
        }
        let (now, end) = (open.game().now(), end_of(open));
        if self.source != Source::Live && now >= end && !self.bar.paused {
            self.bar.paused = true;
            if now > end {
                self.seek(open, end);
            }
        }
        self.compare(open);
    }

    /// Keeps the what-if in step with the sliders and the clock.
    fn compare(&mut self, open: &mut OpenGame<G>) {
        let (now, tuning) = (open.game().now(), open.tuning.clone());
        let live = self.source == Source::Live && !self.bar.paused && !open.cabinet.run.is_over();
        if live || now == Time::START && self.source == Source::Live {
            self.anchor = tuning.clone();
        }
        let acts = open.recording().acts.len();
        if tuning == self.anchor {
            if self.what_if.take().is_some() {
                open.restore_ghost();
            }
        } else if !self
            .what_if
            .as_ref()
            .is_some_and(|old| old.holds_for(acts, &tuning, self.fork, now))
        {
            let (what_if, ghost) =
                WhatIf::new(open.recording(), end_of(open), tuning, self.fork, now);
            (self.what_if, open.cabinet.ghost) = (Some(what_if), ghost);
            self.plots.what_if = None;
            open.redraw.request();
        }
    }

    fn seek(&mut self, open: &mut OpenGame<G>, to: Time) {
        if open.playback().is_none() {
            open.review();
            if open.playback().is_none() {
                return;
            }
            (self.charted, self.source) = (Some(open.session.showings), Source::Past);
        }
        open.seek(to);
        self.bar.paused = true;
        self.what_if.iter_mut().for_each(WhatIf::expire);
    }

    fn step(&mut self, open: &mut OpenGame<G>) {
        self.bar.paused = true;
        if open.playback().is_none() || open.game().now() < end_of(open) {
            open.mark_as_practice();
            open.cabinet.advance(STEP);
            self.what_if.iter_mut().for_each(WhatIf::expire);
        }
    }

    /// Brings the plots of `pins` up to date.
    pub(super) fn plot(&mut self, open: &mut OpenGame<G>, pins: &[Pin], registry: &TypeRegistry) {
        let other = self.what_if.as_ref().map(|it| (&it.recording, it.new.verdict.end));
        if !self.plots.update(pins, [Some((open.recording(), end_of(open))), other], registry) {
            open.redraw.request();
        }
    }

    pub(super) fn is_paused(&self) -> bool {
        self.bar.paused
    }

    /// Has the game's picture show where the player went, and would have gone.
    pub(super) fn lay_trails(&self, open: &mut OpenGame<G>) {
        let trails = self.what_if.as_ref().map_or_else(Vec::new, |it| paths::of(it, open));
        if trails != open.cabinet.trails {
            open.cabinet.trails = trails;
            open.redraw.request();
        }
    }

    pub(super) fn status(&self, open: &OpenGame<G>) -> serde_json::Value {
        let what_if = self.what_if.as_ref().map(WhatIf::outcomes);
        let at = self.bar.paused.then(|| open.game().now().seconds());
        json!({ "source": self.source, "seed": open.setup().seed, "paused_at": at, "speed": self.bar.speed, "what_if": what_if, "pins": self.plots.status() })
    }
}
