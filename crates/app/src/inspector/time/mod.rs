//! The run's clock in the designer's hands: pause, step, speed, scrubbing and what-ifs.
//!
//! Scrubbing watches the run's own replay, so the run itself waits untouched until the designer
//! goes on from an earlier moment.

mod bar;
mod paths;
mod timeline;
mod what_if;

use super::egui::{self, Ui};
use crate::screens::Screen;
use crate::{Desk, Playable};
use bar::{Bar, Source, Wish};
use fairstep_sim::{STEP, Span, Time};
use serde_json::json;
use timeline::Timeline;
use what_if::{Take, WhatIf};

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
}

impl<G: Playable> Default for Clock<G> {
    fn default() -> Self {
        let (bar, timeline, charted, source, anchor, latest, fork, what_if) = Default::default();
        Self { bar, timeline, charted, source, anchor, latest, fork, what_if }
    }
}

/// The last instant of what is on the screen.
fn end_of<G: Playable>(desk: &Desk<G>) -> Time {
    desk.playback().map_or(desk.game().now(), |playback| playback.replay().end())
}

impl<G: Playable> Clock<G> {
    pub(super) fn is_engaged(&self) -> bool {
        self.charted.is_some()
    }

    /// Sets the pace of this frame's steps, and keeps the game's own pages out of the way.
    pub(super) fn pace(&mut self, desk: &mut Desk<G>) {
        let opening = !self.is_engaged();
        if opening {
            self.latest = desk.tuning().clone();
        }
        self.follow(desk);
        let retuned = std::mem::replace(&mut self.latest, desk.tuning().clone()) != self.latest;
        let shell = desk.shell();
        let (screen, left) = (shell.screen(), shell.devices.interrupted || shell.devices.away);
        match screen {
            Screen::Pause if opening || retuned || left => {
                desk.resume();
                self.bar.paused = true;
            }
            // Its Resume must resume.
            Screen::Pause => self.bar.paused = false,
            Screen::Result if retuned => self.seek(desk, Time::NEVER),
            _ => {}
        }
        let watching = desk.playback().is_some() && desk.shell().screen() == Screen::Replay;
        let usual = if watching { STEP } else { desk.cabinet().stride };
        let speed = if self.bar.paused { 0.0 } else { self.bar.speed };
        desk.cabinet().stride = Span::from_seconds(usual.seconds() * speed);
        if usual > Span::ZERO && speed != 0.0 && speed != 1.0 {
            desk.mark_as_practice();
        }
    }

    /// Hands the run back as the workbench closes.
    pub(super) fn let_go(&mut self, desk: &mut Desk<G>) {
        if self.source == Source::Past && desk.shell().screen() == Screen::Replay {
            desk.back();
        }
        if self.bar.paused && desk.shell().screen() == Screen::Play {
            desk.shell().open(Screen::Pause);
            desk.cabinet().stride = Span::ZERO;
        }
        desk.restore_ghost();
        desk.cabinet().overlay = false;
        *self = Self::default();
    }

    /// Starts a new timeline if another run has come on the screen, and says whether one has.
    fn follow(&mut self, desk: &mut Desk<G>) -> bool {
        if self.charted.replace(desk.showings()) == Some(desk.showings()) {
            return false;
        }
        let (was, watching) = (self.source, desk.playback().is_some());
        self.source = if watching { Source::Replay } else { Source::Live };
        let fresh = desk.game().now() == Time::START;
        self.bar.paused = if fresh { desk.shell().devices.away } else { was != Source::Live };
        if fresh || was != Source::Past {
            self.anchor = desk.tuning().clone();
        }
        (self.fork, self.what_if) = (Time::START, None);
        desk.restore_ghost();
        self.timeline = Timeline::default();
        self.timeline.marks = Take::of(desk.recording().clone(), end_of(desk), None).marks;
        true
    }

    /// Takes in what this frame's steps did.
    pub(super) fn chart(&mut self, desk: &mut Desk<G>) {
        if !self.is_engaged() {
            return;
        }
        if !self.follow(desk) && self.source == Source::Live {
            let marks = &mut self.timeline.marks;
            marks.extend(desk.cabinet().events.iter().map(timeline::Mark::of));
        }
        let (now, end) = (desk.game().now(), end_of(desk));
        if self.source != Source::Live && now >= end && !self.bar.paused {
            self.bar.paused = true;
            if now > end {
                self.seek(desk, end);
            }
        }
        self.compare(desk);
    }

    /// Keeps the what-if in step with the sliders and the clock.
    fn compare(&mut self, desk: &mut Desk<G>) {
        let (now, tuning) = (desk.game().now(), desk.tuning().clone());
        let live = self.source == Source::Live && !self.bar.paused && !desk.cabinet().run.is_over();
        if live || now == Time::START && self.source == Source::Live {
            self.anchor = tuning.clone();
        }
        if tuning == self.anchor {
            if self.what_if.take().is_some() {
                desk.restore_ghost();
            }
        } else if !self.what_if.as_ref().is_some_and(|old| old.holds_for(&tuning, self.fork, now)) {
            let (what_if, ghost) =
                WhatIf::new(desk.recording(), end_of(desk), tuning, self.fork, now);
            (self.what_if, desk.cabinet().ghost) = (Some(what_if), ghost);
            desk.stay_awake();
        }
    }

    fn seek(&mut self, desk: &mut Desk<G>, to: Time) {
        if desk.playback().is_none() {
            desk.review();
            if desk.playback().is_none() {
                return;
            }
            (self.charted, self.source) = (Some(desk.showings()), Source::Past);
        }
        desk.seek(to);
        self.bar.paused = true;
        self.what_if.iter_mut().for_each(WhatIf::expire);
    }

    fn step(&mut self, desk: &mut Desk<G>) {
        self.bar.paused = true;
        if desk.playback().is_none() || desk.game().now() < end_of(desk) {
            desk.mark_as_practice();
            desk.cabinet().advance(STEP);
            self.what_if.iter_mut().for_each(WhatIf::expire);
        }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, desk: &mut Desk<G>) {
        let (now, end) = (desk.game().now(), end_of(desk));
        let over = desk.cabinet().run.is_over();
        let covered = desk.shell().showing == Screen::Pause;
        let wish = self.bar.show(ui, self.source, now, covered, over);
        let other = self.what_if.as_ref().map(|what_if| what_if.new.marks.as_slice());
        let scrubbed = self.timeline.show(ui, now, end, other).map(Wish::Seek);
        let outcomes = self.what_if.as_ref().map(|it| [&*it.old.verdict, &*it.new.verdict]);
        let forked = bar::caption(ui, self.source, self.bar.paused, outcomes, self.fork, now);
        self.fork = forked.unwrap_or(self.fork);
        let Some(wish) = wish.or(scrubbed) else { return };
        if covered {
            desk.resume();
        }
        match wish {
            Wish::Pause => self.bar.paused = true,
            Wish::Play if self.source == Source::Past && now >= end && !over => self.go_on(desk),
            Wish::Play => {
                if self.source != Source::Live && now >= end {
                    self.seek(desk, Time::START);
                }
                self.bar.paused = false;
            }
            Wish::Step => self.step(desk),
            Wish::Seek(to) => self.seek(desk, to),
            Wish::GoOn => self.go_on(desk),
            Wish::Leave => desk.back(),
            Wish::Restart => desk.start_over(),
        }
        desk.stay_awake();
    }

    fn go_on(&mut self, desk: &mut Desk<G>) {
        let at_present = self.source == Source::Past && desk.game().now() >= end_of(desk);
        desk.go_on(at_present);
        self.follow(desk);
        self.bar.paused = false;
    }

    /// Draws where the player went, and would have gone, over the game.
    pub(super) fn draw_paths(
        &self,
        context: &egui::Context,
        stage: egui::Rect,
        desk: &mut Desk<G>,
    ) {
        let Some(WhatIf { old, new, .. }) = &self.what_if else { return };
        if desk.shell().is_covered() {
            return;
        }
        let (now, scale) = (desk.game().now(), desk.shell().viewport.scale);
        let (lens, look) = (desk.cabinet().lens, desk.look());
        let place = |game: &G| {
            let place = lens.transform_point2(game.whereabouts(look)?) * scale;
            Some((game.now(), egui::pos2(place.x, place.y)))
        };
        let [old, new] = [old, new].map(|take| take.path.iter().filter_map(place).collect());
        paths::draw(context, stage, now, old, new);
    }

    pub(super) fn status(&self, desk: &Desk<G>) -> serde_json::Value {
        let what_if = self.what_if.as_ref().map(|it| [&it.old.verdict, &it.new.verdict]);
        let at = self.bar.paused.then(|| desk.game().now().seconds());
        json!({ "source": self.source, "seed": desk.setup().seed, "paused_at": at, "speed": self.bar.speed, "what_if": what_if })
    }
}
