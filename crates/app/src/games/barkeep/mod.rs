//! Barkeep's controls, sound and pages.

mod sounds;
mod teaching;
mod tune;

use crate::prelude::*;
use fairstep_sim::Game;
use fairstep_sim::barkeep::{Barkeep, Event, Input};

const UP: Action = Action::new("up", "Up a bar")
    .keys(&[KeyCode::ArrowUp], &[KeyCode::KeyW])
    .pad(&[PadControl::Button(GamepadButton::DPadUp), PadControl::StickUp]);
const DOWN: Action = Action::new("down", "Down a bar")
    .keys(&[KeyCode::ArrowDown], &[KeyCode::KeyS])
    .pad(&[PadControl::Button(GamepadButton::DPadDown), PadControl::StickDown]);
const POUR: Action = Action::new("pour", "Pour")
    .keys(&[KeyCode::Space], &[])
    .pad(&[PadControl::Button(GamepadButton::South)])
    .button(Hand::Acting, MUG);

const MUG: Icon =
    Icon { fill: "M-9-4Q-12-9-6-10Q-3-13 0-10Q7-11 5-4z", stroke: "M-8-4V9H4V-4M4-2H9V5H4M-2 0V5" };

impl Playable for Barkeep {
    const TITLE: &'static str = "Barkeep";
    const TAGLINE: &'static str = "Slide drinks, catch empties";
    const ACTIONS: &'static [Action] = &[UP, DOWN, POUR];
    const LESSONS: &'static [Lesson] = teaching::LESSONS;
    const TUNE: Tune = tune::RAG;

    type Host = ();
    type Progress = ();

    fn control(desk: &mut Desk<Self>) {
        // Taps come first: a pour in the same frame is meant for the tapped bar.
        for bar in desk.tapped() {
            desk.send(Input::WalkTo(bar as u8));
        }
        for (_, action) in desk.controls().presses() {
            let inputs = [(UP, Input::Up), (DOWN, Input::Down), (POUR, Input::Pour)];
            if let Some((_, input)) = inputs.into_iter().find(|(own, _)| *own == action) {
                desk.send(input);
            }
        }
    }

    fn sound(&self, event: &Event, tones: &mut Vec<Tone>) {
        sounds::of_event(self, *event, tones);
    }

    fn drones(&self) -> Vec<Drone> {
        sounds::drones(self)
    }

    fn headline(&self) -> String {
        format!("{}, round {}", text::counted(self.score(), "point"), self.round())
    }

    fn prompt(desk: &mut Desk<Self>) -> Option<String> {
        teaching::prompt(desk).map(Into::into)
    }

    /// Over the front of the lowest bar, where nothing happens.
    fn prompt_place(look: &Self::Look, _: &Frame) -> Vec2 {
        look.prompt_place()
    }

    fn result(desk: &mut Desk<Self>, page: &mut Page) {
        let game = desk.game();
        page.title("Closing time");
        page.figure("Score", text::grouped(game.score()));
        page.stat(format!("Round {}", game.round()), game.venue().name());
    }
}
