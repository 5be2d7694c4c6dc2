//! A fifth game, from outside the engine's crates. `hurdles lab ...` is its command line.

mod rules;

use fairstep::prelude::*;
use fairstep_lab::Lab;
use fairstep_sim::{Game, Time, Timed};
use rules::{Event, Hurdles, Jump};

/// A line drawing, which is made into a mesh once and then only moved.
#[derive(Component, Clone, PartialEq)]
struct Prop(&'static str, Ink);

impl Figure for Prop {
    fn draw(&self, pen: &mut Pen) {
        pen.stroke(self.0, 9.0, self.1);
    }
}

const RUNNING: &str = "M6-72a4 4 0 1 0 .1 0M2-52L-2-28L8-16L0-4M-2-28L-8-4M-10-36L2-52L14-36";
const LEAPING: &str = "M9-72a4 4 0 1 0 .1 0M4-52L-2-28L18-20L16-4M-2-28L-26-10M-16-44L4-52L24-44";
const HURDLE: &str = "M-11 0V-48M11 0V-48M-19-48H19M-19-32H19";
const TRACK: &str = "M-200 5H700M-200 50H700M-130 28h40m90 0h40m90 0h40m90 0h40m90 0h40m90 0h40";

impl View for Hurdles {
    const PALETTE: Palette = Palette { ground: Ink::hex(0x14332e), ..theme::MENU };
    type Look = ();

    fn mirror(&self, _: &mut (), frame: &Frame, stage: &mut Stage, _: &mut Effects) {
        let Palette { ground, ink, accent, second } = Self::PALETTE;
        stage.wash(frame.size, ground);
        stage.set_lens(pose(frame.size.x * 0.25, frame.size.y * 0.65, 0.0, frame.size.x / 600.0));
        let (run, height) = (260.0 * frame.at.seconds() as f32, self.height(frame.at) as f32);
        let place = |at: Time| Place::world(vec2(260.0 * at.seconds() as f32 - run, 0.0), 2.0);
        let legs = if height > 0.0 || run % 65.0 < 32.0 { LEAPING } else { RUNNING };
        stage.show(0u8, Prop(TRACK, second), Place::world(vec2(-run % 130.0, 0.0), 1.0));
        stage.show(1u8, Prop(HURDLE, ink), place(self.next.due()));
        stage.show(2u8, Prop(HURDLE, ink), place(self.last));
        stage.show(3u8, Prop(legs, accent), Place::world(vec2(0.0, -110.0 * height), 3.0));
        hud::score(self.score(), Self::PALETTE, frame, stage);
    }

    fn react(&self, event: &Timed<Event>, _: &mut (), effects: &mut Effects) {
        match event.what {
            Event::Jumped => {}
            Event::Cleared => effects.float("+1", vec2(60.0, -120.0), Ink::WHITE),
            Event::Tripped => effects.shake(12.0),
        }
    }
}

const PAD: &[PadControl] = &[PadControl::Button(GamepadButton::South)];
const JUMP: Action = Action::new("jump", "Jump").keys(&[KeyCode::Space], &[]).pad(PAD);

impl Playable for Hurdles {
    const TITLE: &'static str = "Hurdles";
    const TAGLINE: &'static str = "Time your jump";
    const ACTIONS: &'static [Action] = &[JUMP.button(Hand::Acting, Icon::UP)];
    type Host = ();
    type Progress = ();

    fn control(desk: &mut Desk<Self>) {
        desk.send_on(JUMP, Jump);
    }

    fn sound(&self, event: &Event, tones: &mut Vec<Tone>) {
        tones.push(Tone::new(Wave::Triangle, [330.0, 660.0, 80.0][event.clone() as usize], 0.2));
    }
}

fn main() -> std::process::ExitCode {
    match std::env::args().nth(1).as_deref() {
        Some("lab") => Lab::new().game::<Hurdles>().main_from(std::env::args().skip(1)),
        _ => Arcade::fairstep().named("Fivestep").game::<Hurdles>().run(),
    }
}

#[cfg(test)]
mod tests;
