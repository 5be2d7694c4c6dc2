//! The result page.

use super::Desk;
use super::naming::{comparison, unfair_words};
use crate::input::Nav;
use crate::saves::{DailyStatus, Standing};
use crate::{Page, Playable, screens};
use fairstep_sim::{Merit, Purpose};

/// The page opens once nothing has been pressed for this long.
pub(super) const STILL_HANDS_SECONDS: f32 = 0.5;
/// It then takes no input for this long, and for the second after each press that it ignored.
pub(super) const DEAF_SECONDS: f32 = 0.3;
const DEAF_AGAIN_SECONDS: f32 = 0.9;

/// What the page says of a run, beside the game's own figures.
pub(super) struct Summary {
    remarks: String,
    daily_line: Option<String>,
    has_best_to_race: bool,
}

impl<G: Playable> Desk<'_, G> {
    /// How the run stands among others, and whatever sets it apart from a fair one.
    pub(super) fn summarise(&mut self, standing: Option<Standing>) -> Summary {
        let (unfair, merit, offset) =
            (self.replay().unfair(), self.game().merit(), self.shell.utc_offset());
        let day = self.purpose().daily();
        let daily = day.filter(|_| unfair.is_empty());
        let daily = daily.map(|day| DailyStatus::load(&mut self.shell.store, G::ID, day, offset));
        let best = self.table().and_then(|table| table.best(&mut self.shell.store, G::ID));
        let has_merit = !matches!(merit, Merit::Unranked | Merit::Points(0));
        let current = &self.session.current;
        let remarks = [
            standing.filter(|_| has_merit).map(|standing| match standing {
                Standing { equals_best: true, .. } => "Equals your best".to_owned(),
                Standing { place: 0, .. } => "A new best!".to_owned(),
                Standing { place, .. } => format!("Number {} of your best", place + 1),
            }),
            current.rival.as_ref().map(|rival| comparison(merit, rival.merit)),
            day.map(|day| format!("Daily challenge {day}")),
            daily.as_ref().and_then(DailyStatus::streak_words),
            current.notes.slowed.map(|speed| format!("Played at {speed}% speed")),
        ];
        let flaws = unfair.iter().map(|reason| unfair_words(*reason));
        let flaws = flaws.chain((!unfair.is_empty()).then_some("No record"));
        let remarks: Vec<_> = remarks.iter().flatten().map(String::as_str).chain(flaws).collect();
        let races_best = matches!(current.purpose, Purpose::Best { .. });
        Summary {
            remarks: remarks.join(" · "),
            daily_line: daily
                .zip(day)
                .and_then(|(it, day)| it.line(self.shell.name, G::TITLE, day)),
            has_best_to_race: best.is_some() && !races_best && G::races_ghosts(&self.setup().level),
        }
    }

    pub(super) fn result_page(&mut self, page: &mut Page) {
        let Some(Summary { remarks, daily_line, has_best_to_race }) = &self.session.current.summary
        else {
            return self.wait_for_player();
        };
        let (remarks, daily_line, has_best_to_race) =
            (remarks.clone(), daily_line.clone(), *has_best_to_race);
        let is_deaf = self.session.deaf_for > 0.0;
        if is_deaf {
            page.ignore_input();
            self.shell.stir();
            let is_pressed = self.session.quiet_for == 0.0;
            let left = self.session.deaf_for - self.shell.dt;
            self.session.deaf_for = if is_pressed { DEAF_AGAIN_SECONDS } else { left };
        }
        G::result(self, page);
        let outcome = self.game().outcome();
        outcome.causes().iter().for_each(|cause| page.fault(*cause));
        if !remarks.is_empty() {
            page.note(remarks);
        }

        page.second_column();
        match self.purpose() {
            Purpose::Arcade | Purpose::Round(_) | Purpose::File | Purpose::Bot => {
                G::result_items(self, page)
            }
            _ if page.primary("Try again") => self.restart(),
            _ => {}
        }
        if let Some(line) = daily_line.filter(|_| page.button("Share result")) {
            self.share("Daily result", line);
        }
        page.row(|page| {
            if page.button("Watch") {
                self.watch_own_run();
            }
            if page.button("Copy link") {
                self.share_link(&self.replay());
            }
            if page.button("Save") {
                self.save_file(&self.replay());
            }
        });
        let can_rewind = !outcome.causes().is_empty();
        if can_rewind || has_best_to_race {
            page.row(|page| {
                if can_rewind && page.button("Rewind 5 s") {
                    self.rewind();
                }
                if has_best_to_race && page.button("Race your best") {
                    let best =
                        self.against_best(self.setup().level.clone(), self.purpose().daily());
                    best.into_iter().for_each(|(purpose, setup)| self.take_up(purpose, setup));
                }
            });
        }
        page.row(|page| {
            if page.button("Records") {
                let table = self.table();
                screens::open_records(self.shell, G::ID, table);
            }
            if page.button("Home") || !is_deaf && self.shell.devices.navs.contains(&Nav::Back) {
                self.shell.go_home();
            }
        });
    }
}
