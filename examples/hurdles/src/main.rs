//! A fifth game, from outside the engine's crates. `hurdles lab ...` is its command line.

mod rules;

use fairstep::prelude::*;
use fairstep_sim::{Game, Timed};
use rules::{Event, Hurdles, Jump};

/// The track, the runner and the next hurdle, each drawn once and then only moved.
#[derive(Component, Clone, PartialEq)]
struct Prop(&'static str, Ink);

impl Figure for Prop {
    fn draw(&self, pen: &mut Pen) {
        pen.stroke(self.0, 9.0, self.1);
    }
}

const RUNNER: &str =
    "M6-72a5 5 0 1 0 .1 0M2-52L-2-28L16-18L12-4M-2-28L-12-14L-24-12M-16-42L2-52L20-40";

impl View for Hurdles {
    const PALETTE: Palette = Palette { ground: Ink::hex(0x14332e), ..theme::MENU };
    type Look = ();

    fn mirror(&self, _: &mut (), frame: &Frame, stage: &mut Stage, _: &mut Effects) {
        let Palette { ground, ink, accent, second } = Self::PALETTE;
        stage.wash(frame.size, ground);
        stage.set_lens(pose(frame.size.x * 0.25, frame.size.y * 0.65, 0.0, frame.size.x / 600.0));
        let runner = vec2(0.0, -110.0 * self.height(frame.at) as f32);
        let hurdle = vec2(260.0 * (self.next.due() - frame.at).seconds() as f32, 0.0);
        stage.show(0u8, Prop("M-200 5H500", second), Place::world(Vec2::ZERO, 1.0));
        stage.show(1u8, Prop("M-14 0L0-50L14 0", ink), Place::world(hurdle, 2.0));
        stage.show(2u8, Prop(RUNNER, accent), Place::world(runner, 3.0));
    }

    fn react(&self, event: &Timed<Event>, _: &mut (), effects: &mut Effects) {
        match event.what {
            Event::Jumped => {}
            Event::Cleared => {
                effects.float(self.score().to_string(), vec2(0.0, -200.0), Ink::WHITE)
            }
            Event::Tripped => effects.shake(12.0),
        }
    }
}

const JUMP: Action = Action::new("jump", "Jump")
    .keys(&[KeyCode::Space], &[])
    .pad(&[PadControl::Button(GamepadButton::South)])
    .button(Hand::Acting, Icon::UP);

impl Playable for Hurdles {
    const TITLE: &'static str = "Hurdles";
    const TAGLINE: &'static str = "Time your jump";
    const ACTIONS: &'static [Action] = &[JUMP];
    type Host = ();
    type Progress = ();

    fn control(desk: &mut Desk<Self>) {
        if desk.controls().pressed(JUMP) {
            desk.send(Jump);
        }
    }

    fn sound(&self, event: &Event, tones: &mut Vec<Tone>) {
        tones.push(Tone::new(Wave::Triangle, [330.0, 660.0, 80.0][event.clone() as usize], 0.2));
    }
}

fn main() -> std::process::ExitCode {
    match std::env::args().nth(1).as_deref() {
        Some("lab") => {
            fairstep_lab::Lab::new().game::<Hurdles>().main_from(std::env::args().skip(1))
        }
        _ => Arcade::fairstep().game::<Hurdles>().run(),
    }
}

#[test]
fn hurdles_conforms() {
    fairstep_sim::conformance::Suite::<Hurdles>::default().check().unwrap();
}
