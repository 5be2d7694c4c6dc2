//! The panel under the game: the bar, the timeline and the plots, and what a click on them does.

use super::bar::{self, Command, Source};
use super::what_if::WhatIf;
use super::{Clock, end_of};
use crate::editing::egui::Ui;
use crate::editing::widgets::note;
use crate::session::{OpenGame, Playable, Screen};
use crate::workbench::state::{Mirrors, Pin};
use fairstep_sim::Time;

impl<G: Playable> Clock<G> {
    pub(in crate::workbench) fn show(
        &mut self,
        ui: &mut Ui,
        open: &mut OpenGame<G>,
        pins: &mut Vec<Pin>,
        mirrors: &Mirrors,
    ) {
        let (now, end) = (open.game().now(), end_of(open));
        let over = open.cabinet.run.is_over();
        let covered = open.showing() == Screen::Pause;
        let command = self.bar.show(ui, self.source, now, covered, over);
        let other = self.what_if.as_ref().map(|what_if| what_if.new.verdict.marks.as_slice());
        let scrubbed = self.timeline.show(ui, now, end, other);
        let present = |pin: &Pin| pin.present(open.game(), mirrors);
        let on_plot = self.plots.show(ui, (now, self.timeline.span), pins, present);
        let on_plot = on_plot.map(|to| to.clamp(Time::START, end)).filter(|to| *to != now);
        let scrubbed = scrubbed.or(on_plot).map(Command::Seek);
        if open.cabinet.preview.is_some() {
            ui.label(note("The run waits while the level being drawn is shown."));
        } else {
            let outcomes = self.what_if.as_ref().map(WhatIf::outcomes);
            let forked = bar::caption(ui, self.source, self.bar.paused, outcomes, self.fork, now);
            self.fork = forked.unwrap_or(self.fork);
        }
        let Some(command) = command.or(scrubbed) else { return };
        if covered {
            open.resume();
        }
        match command {
            Command::Pause => self.bar.paused = true,
            Command::Play if self.source == Source::Past && now >= end && !over => self.go_on(open),
            Command::Play => {
                if self.source != Source::Live && now >= end {
                    self.seek(open, Time::START);
                }
                self.bar.paused = false;
            }
            Command::Step => self.step(open),
            Command::Seek(to) => self.seek(open, to),
            Command::GoOn => self.go_on(open),
            Command::Leave => open.navigation.back(),
            Command::Restart => open.start_over(),
        }
        open.redraw.request();
    }

    fn go_on(&mut self, open: &mut OpenGame<G>) {
        let at_present = self.source == Source::Past && open.game().now() >= end_of(open);
        open.go_on(at_present);
        self.follow(open);
        self.bar.paused = false;
    }
}
