//! A ranking or a search, played while the game goes on.

use super::bots::{Bots, Pace, share_played};
use crate::editing::egui::{self, Ui};
use crate::editing::widgets::{button, note};
use fairstep_sim::Game;
use fairstep_sim::playtest::{Playtest, Step, Study};

pub(super) struct Job<G: Game, T> {
    study: Study<G, T>,
    bots: Bots<G>,
}

impl<G: Game, T> Job<G, T> {
    pub(super) fn new(study: Study<G, T>, pace: Pace) -> Self {
        Self { study, bots: Bots::new(pace) }
    }

    /// Plays on any `job`, and shows how far it is. It ends when the designer stops it, or with what
    /// it has found.
    pub(super) fn show(job: &mut Option<Self>, ui: &mut Ui) -> Option<T> {
        let Self { study, bots } = job.as_mut()?;
        let mut tests = bots.take_back();
        if tests.iter().all(Playtest::is_done) {
            match study.resume(tests) {
                Step::Play(next) => tests = next,
                Step::Done(found) => return job.take().map(|_| found),
            }
        }
        let is_stopped = button(ui, "Stop").clicked();
        progress_bar(ui, share_played(&tests));
        ui.label(note(study.purpose()));
        ui.request_repaint();
        match is_stopped {
            true => *job = None,
            false => bots.hand_over(tests, ui.cumulative_frame_nr()),
        }
        None
    }
}

pub(super) fn progress_bar(ui: &mut Ui, share: f32) {
    ui.add(egui::ProgressBar::new(share).desired_width(80.0).desired_height(6.0));
}
