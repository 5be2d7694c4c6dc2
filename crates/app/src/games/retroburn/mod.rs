//! Retroburn's controls and pages.

mod sounds;
mod teaching;

use crate::prelude::*;
use fairstep_render::retroburn::{Look, sketch_wreck};
use fairstep_sim::Game;
use fairstep_sim::Seat;
use fairstep_sim::retroburn::{Event, Input, Retroburn, Worlds};
use serde::{Deserialize, Serialize};

const LEFT: Action = Action::new("left", "Left")
    .keys(&[KeyCode::ArrowLeft], &[KeyCode::KeyA])
    .pad(&[PadControl::StickLeft, PadControl::Button(GamepadButton::DPadLeft)])
    .button(Hand::Steering, Icon::traced("M8 8C9-3 1-7-8-4M-4-10L-8-4L-2 1"));
const RIGHT: Action = Action::new("right", "Right")
    .keys(&[KeyCode::ArrowRight], &[KeyCode::KeyD])
    .pad(&[PadControl::StickRight, PadControl::Button(GamepadButton::DPadRight)])
    .button(Hand::Steering, Icon::traced("M-8 8C-9-3-1-7 8-4M4-10L8-4L2 1"));
const BURN: Action = Action::new("burn", "Burn")
    .keys(&[KeyCode::Space, KeyCode::ArrowUp], &[KeyCode::KeyW])
    .pad(&[
        PadControl::Button(GamepadButton::RightTrigger2),
        PadControl::Button(GamepadButton::South),
    ])
    .button(
        Hand::Acting,
        Icon::solid("M0-10C1-5 7-2 7 3C7 11-7 11-7 3C-7 0-5-2-4-4L-2 0C0-3-1-7 0-10z"),
    );
const NEW_GAME: Action =
    Action::new("new-game", "New game").keys(&[KeyCode::KeyR], &[]).by_letter();

/// What Retroburn keeps between launches.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    hide_path: bool,
}

/// How many sites have been landed on, for a run that is in flight or over.
fn landings(game: &Retroburn) -> u32 {
    game.site().number - 1
}

impl Playable for Retroburn {
    const TITLE: &'static str = "Retroburn";
    const TAGLINE: &'static str = "Set it down gently";
    const ACTIONS: &'static [Action] = &[LEFT, RIGHT, BURN, NEW_GAME];
    const LESSONS: &'static [Lesson] = teaching::LESSONS;
    const TUNE: Tune = sounds::TUNE;
    type Host = teaching::Coach;
    type Progress = Progress;

    fn control(desk: &mut Desk<Self>) {
        if desk.controls().pressed(NEW_GAME) {
            return desk.restart();
        }
        let controls = desk.controls();
        let (throttle, turn) = (controls.level(None, BURN), controls.axis(None, LEFT, RIGHT));
        if controls.pressed(BURN) && desk.game().is_ready_to_relaunch() {
            desk.send(Input::Relaunch);
        }
        desk.hold(Seat::FIRST, Input::Throttle(throttle));
        desk.hold(Seat::FIRST, Input::Turn(turn));
    }

    fn sound(&self, event: &Event, tones: &mut Vec<Tone>) {
        sounds::of_event(event, tones);
    }

    fn drones(&self) -> Vec<Drone> {
        sounds::drones(self)
    }

    fn headline(&self) -> String {
        format!("{}, site {}", text::counted(self.score(), "point"), self.site().number)
    }

    fn races_ghosts(_: &Worlds) -> bool {
        true
    }

    fn started(desk: &mut Desk<Self>) {
        desk.look().prompting =
            desk.is_learning() && desk.is_fair() || teaching::was_taken_over(desk);
    }

    fn prompt(desk: &mut Desk<Self>) -> Option<String> {
        teaching::prompt(desk)
    }

    fn prompt_place(_: &Look, frame: &Frame) -> Vec2 {
        vec2(frame.clear.center().x, frame.clear.max.y - 26.0)
    }

    fn resembles_level(text: &str) -> bool {
        text.contains("[[world]]")
    }

    fn apply_options(progress: &Progress, look: &mut Look) {
        look.hide_path = progress.hide_path;
    }

    fn option_items(desk: &mut Desk<Self>, page: &mut Page) {
        let mut shown = !desk.progress().hide_path;
        if page.named("predicted-path").toggle("Predicted path", &mut shown) {
            desk.progress_mut().hide_path = !shown;
        }
    }

    fn result(desk: &mut Desk<Self>, page: &mut Page) {
        let game = desk.game();
        let world = game.site().world;
        page.title(format!("Lost on {}", game.world().name));
        let wreck = Art::new(world, move |pen, rect| {
            let (at, scale) = (rect.center(), (rect.width() / 200.0).min(1.0));
            pen.with(pose(at.x, at.y, 0.0, scale), |pen| sketch_wreck(pen, world));
        });

        page.row(|page| {
            page.figure("Score", text::grouped(game.score()));
            page.art(56.0, wreck);
            page.figure("Landings", landings(game).to_string());
        });
    }
}
