//! Play-tests that follow what is wanted of them, and are played again only when that changes.

use super::bots::{Bots, Pace};
use super::terms::is_same;
use crate::editing::egui::Ui;
use fairstep_sim::Game;
use fairstep_sim::playtest::{Plan, Playtest};

pub(super) struct LiveTests<G: Game>(Bots<G>);

impl<G: Game> LiveTests<G> {
    pub(super) fn new(pace: Pace) -> Self {
        Self(Bots::new(pace))
    }

    /// Gives `show` a test for each plan and count of runs that is `wanted`, as far as it has got,
    /// and whether any is new.
    pub(super) fn show<T>(
        &mut self,
        ui: &mut Ui,
        wanted: impl IntoIterator<Item = (Plan<G>, u32)>,
        show: impl FnOnce(&mut Ui, &[Playtest<G>], bool) -> T,
    ) -> T {
        let (mut old, mut is_new) = (self.0.take_back().into_iter(), false);
        let test = |(plan, runs)| {
            let kept = old.next().filter(|it| is_same(it.plan(), &plan) && it.runs() == runs);
            is_new |= kept.is_none();
            kept.unwrap_or_else(|| Playtest::new(plan, runs))
        };
        let mut tests: Vec<_> = wanted.into_iter().map(test).collect();
        let frame = ui.cumulative_frame_nr();
        if is_new {
            self.0.give_head_start(&mut tests, frame);
        }
        let shown = show(ui, &tests, is_new);
        if !tests.iter().all(Playtest::is_done) {
            ui.request_repaint();
        }
        self.0.hand_over(tests, frame);
        shown
    }
}
