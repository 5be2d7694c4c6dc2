//! The pause and result pages.

use super::{Desk, Terms};
use crate::input::Nav;
use crate::platform::{self, Errand};
use crate::saves::Slot;
use crate::screens::{self, Screen};
use crate::{Page, Playable};
use fairstep_render::text::grouped;
use fairstep_sim::seed_from_text;

/// For this long the result ignores the keys of play, which may still be being hammered.
const DEAF_SECONDS: f32 = 0.15;
const SEED_TOPIC: &str = "seed";

impl<G: Playable> Desk<'_, G> {
    pub(super) fn pause_page(&mut self, page: &mut Page) {
        page.title(if self.session.current.played { "Paused" } else { "Ready?" });
        if let Some(kind) = self.kind_of_run() {
            page.note(kind);
        }
        let navs = &self.shell.devices.navs;
        if page.primary("Resume") || navs.contains(&Nav::Pause) || navs.contains(&Nav::Back) {
            self.resume();
        }
        page.row(|page| {
            if page.button("Restart") {
                self.restart();
            }
            self.ghost_button(page);
        });
        G::pause_items(self, page);
        page.second_column();
        page.row(|page| {
            if self.session.current.slot != Slot::Usual {
                self.usual_game_button(page);
            } else if page.button("Daily") {
                self.play_daily();
            }
            if page.button("Play a seed") {
                self.ask(
                    SEED_TOPIC,
                    "Play a seed",
                    "Any words or number. The same seed gives everyone the same game.",
                );
            }
        });
        if let Some(seed) = self.answer(SEED_TOPIC, |text| Ok(seed_from_text(text))) {
            self.accept(Terms::seeded(seed));
        }
        page.row(|page| {
            if page.button("Replay") {
                self.watch_own_run();
            }
            self.records_button(page);
        });
        page.row(|page| {
            if page.button("How to play") {
                screens::open_help(self.shell);
            }
            if page.button("Options") {
                self.shell.open(Screen::Options);
            }
        });
        page.row(|page| {
            if platform::HAS_INSPECTOR && page.button("Inspector") {
                self.shell.errands.push(Errand::ToggleInspector);
            }
            if page.button("Menu") {
                self.shell.leave();
            }
        });
    }

    pub(super) fn result_page(&mut self, page: &mut Page, age: f32) {
        if age < DEAF_SECONDS && !self.controls().presses().is_empty() {
            page.ignore_input();
        }
        G::result(self, page);
        let outcome = self.game().outcome();
        outcome.causes().iter().for_each(|cause| page.fault(*cause));
        let remarks = self.remarks();
        if !remarks.is_empty() {
            page.note(remarks.join(" · "));
        }

        page.second_column();
        let daily =
            self.session.current.standing.as_ref().and_then(|standing| standing.daily.as_ref());
        let line = daily
            .zip(self.session.current.notes.daily)
            .and_then(|(daily, day)| daily.line(G::TITLE, day));
        if self.session.terms.is_none() {
            G::result_items(self, page);
        } else {
            page.row(|page| {
                if page.primary("Try again") {
                    self.restart();
                }
                self.usual_game_button(page);
            });
        }
        if let Some(line) = line.filter(|_| page.button("Share result")) {
            self.share("Today's result", line);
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
        if can_rewind || self.can_race_best() {
            page.row(|page| {
                if can_rewind && page.button("Rewind 5 s") {
                    self.rewind();
                }
                self.ghost_button(page);
            });
        }
        page.row(|page| {
            self.records_button(page);
            if page.button("Menu") || self.shell.devices.navs.contains(&Nav::Back) {
                self.shell.leave();
            }
        });
    }

    fn usual_game_button(&mut self, page: &mut Page) {
        if page.button("Usual game") {
            self.play_as_usual();
        }
    }

    /// What sets the run apart from the player's usual game.
    fn kind_of_run(&self) -> Option<String> {
        let notes = self.session.current.notes;
        let terms = self.session.terms.as_ref().map(|terms| match (notes.daily, &terms.rival) {
            (Some(day), _) => format!("Daily challenge {day}"),
            (None, Some((rival, _))) => format!("{} points to beat", grouped(rival.score())),
            (None, None) => "On a chosen seed".to_owned(),
        });
        notes.taken_over.then(|| "Practice".to_owned()).or(terms)
    }

    fn can_race_best(&self) -> bool {
        G::races_ghosts(&self.setup().level) && self.mode().is_some()
    }

    fn ghost_button(&mut self, page: &mut Page) {
        if self.can_race_best() && page.button("Race your best") {
            self.race_best();
        }
    }

    fn records_button(&mut self, page: &mut Page) {
        if page.button("Records") {
            let mode = self.mode();
            screens::open_records(self.shell, G::ID, mode);
        }
    }

    /// How the run stands among others, and whatever sets it apart from a fair one.
    fn remarks(&self) -> Vec<String> {
        let (current, score) = (&self.session.current, self.game().score());
        let standing = current.standing.as_ref();
        let rival =
            self.session.terms.as_ref().and_then(|terms| Some(terms.rival.as_ref()?.0.score()));
        let streak = standing
            .and_then(|standing| Some(standing.daily.as_ref()?.streak(current.notes.daily?)));
        let remarks = [
            standing.and_then(|standing| standing.place).map(|place| match place {
                0 => "A new best!".to_owned(),
                _ => format!("Number {} of your best", place + 1),
            }),
            rival.map(|rival| match score.cmp(&rival) {
                std::cmp::Ordering::Greater => "You beat it!".to_owned(),
                std::cmp::Ordering::Equal => "A dead heat".to_owned(),
                std::cmp::Ordering::Less => format!("{} points short", grouped(rival - score)),
            }),
            current.notes.daily.map(|day| format!("Daily challenge {day}")),
            streak.map(|days| format!("{days}-day streak")),
            current.notes.slowed.map(|speed| format!("Played at {speed}% speed")),
            current.notes.bot.then(|| "Played by the bot".to_owned()),
            current.notes.taken_over.then(|| "Practice".to_owned()),
            current.tuned.then(|| "Tuned".to_owned()),
            (!self.is_fair()).then(|| "No record".to_owned()),
        ];
        remarks.into_iter().flatten().collect()
    }
}
