//! A game for one against the bot, or for two, who share the pointer and each throw in their turn.

mod rules;

use fairstep::prelude::*;
use fairstep_render::path::{Path, math::point};
use fairstep_sim::{Game, Outcome, Seat, Timed};
use rules::{Darts, Event, Match, RADIUS, Throw};

/// Where the darts come from.
const HAND: Vec2 = vec2(0.0, 190.0);

#[derive(Component, Clone, PartialEq)]
struct Board;

impl Figure for Board {
    fn draw(&self, pen: &mut Pen) {
        let Palette { ink, accent, second, .. } = Darts::PALETTE;
        pen.disc(0.0, 5.0, RADIUS as f32 + 8.0, Ink::BLACK.faded(0.4));
        for (ring, ink) in (1..=5u8).rev().zip([ink, second, ink, second, accent]) {
            pen.disc(0.0, 0.0, RADIUS as f32 * f32::from(ring) / 5.0, ink);
        }
    }
}

/// The curve from the hand to a point, which is another path wherever the pointer goes.
#[derive(Component, Clone, PartialEq)]
struct Arc(Vec2);

impl Figure for Arc {
    fn draw(&self, pen: &mut Pen) {
        let (mut path, to) = (Path::builder(), self.0);
        path.begin(point(HAND.x, HAND.y));
        path.quadratic_bezier_to(point(to.x / 2.0, to.y - 120.0), point(to.x, to.y));
        path.end(false);
        pen.outline(&path.build(), 3.0, Ink::hex(0x7fd4ff));
        pen.ring(to.x, to.y, 9.0, 3.0, Ink::hex(0x7fd4ff));
    }
}

/// Each player's points, and whose turn it is.
#[derive(Component, Clone, PartialEq)]
struct Scores([u64; 2], Seat);

impl Figure for Scores {
    fn draw(&self, pen: &mut Pen) {
        for (seat, points) in (0..).zip(self.0) {
            let (x, name) = (90.0 * f32::from(seat), format!("Player {}", seat + 1));
            let width = hud::readout(pen, &name, &points.to_string(), x, 0.0, Darts::PALETTE);
            if self.1 == Seat(seat) {
                pen.rect(x, 23.0, width, 3.0, 1.5, Darts::PALETTE.accent);
            }
        }
    }
}

impl View for Darts {
    const PALETTE: Palette = Palette { ground: Ink::hex(0x1d2b24), ..theme::MENU };
    /// Where the pointer is.
    type Look = Option<Vec2>;

    fn mirror(&self, aim: &mut Option<Vec2>, frame: &Frame, stage: &mut Stage, _: &mut Effects) {
        let field = frame.field();
        stage.wash(frame.size, Self::PALETTE.ground);
        stage.set_lens(pose(
            field.center().x,
            field.center().y,
            0.0,
            field.size().min_element() / 420.0,
        ));
        stage.show(0u8, Board, Place::world(vec2(self.board(frame.at) as f32, 0.0), 1.0));
        let flying = self.dart.map(|(Throw(x, y), [left, arrives])| {
            let share = (frame.at - left).seconds() / (arrives - left).seconds();
            HAND.lerp(vec2(x.into(), y.into()), share as f32)
        });
        if let Some(to) = flying.or(*aim) {
            stage.show(0u8, Arc(to), Place::world(Vec2::ZERO, 2.0));
        }
        if frame.hud {
            let scores = Scores([0, 1].map(|seat| self.seat_score(Seat(seat))), self.turn());
            stage.show(0u8, scores, Place::hud(frame.safe.min + vec2(theme::MARGIN, 28.0)));
        }
    }

    fn react(&self, event: &Timed<Event>, _: &mut Option<Vec2>, effects: &mut Effects) {
        if let Event::Hit { aim: Throw(x, y), points } = event.what {
            effects.float(format!("+{points}"), vec2(x.into(), y.into()), Ink::WHITE);
        }
    }

    /// A tap anywhere throws.
    fn spots(&self, _: &Option<Vec2>) -> Vec<Rect> {
        vec![Rect::new(0.0, 0.0, 9999.0, 9999.0)]
    }
}

const THROW: Action = Action::new("throw", "Throw")
    .keys(&[KeyCode::Space], &[KeyCode::KeyW])
    .pad(&[PadControl::Button(GamepadButton::South)]);

impl Playable for Darts {
    const TITLE: &'static str = "Darts";
    const TAGLINE: &'static str = "Aim where it will be";
    const ACTIONS: &'static [Action] = &[THROW];
    const SEATING: Option<Seating> = Some(Seating::new(2, THROW));
    type Host = ();
    type Progress = ();

    fn control(desk: &mut Desk<Self>) {
        let player = desk.players().into_iter().find(|(seat, _)| *seat == desk.game().turn());
        *desk.look() = player.and(desk.pointer());
        if let Some(((seat, device), aim)) = player.zip(desk.pointer())
            && (desk.controls().pressed_on(device, THROW) || !desk.tapped().is_empty())
        {
            desk.send_as(seat, Throw(aim.x.round() as i16, aim.y.round() as i16));
        }
    }

    fn sound(&self, event: &Event, tones: &mut Vec<Tone>) {
        let pitch = if let Event::Hit { points, .. } = event { 200 + 12 * points } else { 140 };
        tones.push(Tone::new(Wave::Triangle, pitch as f32, 0.15));
    }

    fn people(&self) -> Vec<Seat> {
        (0..=u8::from(self.is_pair)).map(Seat).collect()
    }

    fn level_for_players(_: &mut Desk<Self>, _: usize) -> Match {
        Match { is_pair: true }
    }

    fn level_for_one(_: Match) -> Match {
        Match::default()
    }

    fn result(desk: &mut Desk<Self>, page: &mut Page) {
        let game = desk.game();
        let wins = [0, 1].map(|seat| game.seat_outcome(Seat(seat)) == Outcome::Won);
        page.title(match wins {
            [true, true] => "A draw",
            [true, false] => "Player 1 wins",
            [false, _] => "Player 2 wins",
        });
        for seat in 0..2 {
            page.stat(format!("Player {}", seat + 1), game.seat_score(Seat(seat)).to_string());
        }
    }
}

fn main() -> std::process::ExitCode {
    Arcade::new().named("Darts").game::<Darts>().run()
}

#[cfg(test)]
mod tests;
