//! The page on which people join, make their choices and leave.

use crate::input::{Action, Device, Hardware};
use crate::session::{Occupant, OpenGame, Playable, SEAT_TONE, Seating, join_tones};
use crate::ui::{Art, Page};
use fairstep_render::prelude::*;
use theme::{BODY, CORNER, SMALL};

fn join<G: Playable>(game: &mut OpenGame<G>, device: Device) {
    game.session.joined.push(device);
    game.speaker.tones.extend(join_tones());
}

fn leave<G: Playable>(game: &mut OpenGame<G>, person: usize) {
    G::player_left(&mut game.desk(), person);
    game.session.joined.remove(person);
    game.speaker.tones.extend(SEAT_TONE.run("A4 E4", 0.07));
}

fn change<G: Playable>(game: &mut OpenGame<G>, person: usize, backward: bool) {
    G::change_choice(&mut game.desk(), person, if backward { -1 } else { 1 });
    game.speaker.tones.extend(SEAT_TONE.run("A4", 0.0));
}

/// Acts on one press, and says whether it changed who has joined.
fn take_press<G: Playable>(
    game: &mut OpenGame<G>,
    seating: Seating,
    (device, action): (Device, Action),
) -> bool {
    let (before, leaves) = (game.session.joined.len(), seating.leave == Some(action));
    match (game.session.joined.iter().position(|own| *own == device), seating.choose) {
        (None, _) if !leaves && before < seating.most => join(game, device),
        (Some(person), _) if leaves => leave(game, person),
        (Some(person), Some(pair)) if pair.contains(&action) => {
            change(game, person, action == pair[0])
        }
        _ => {}
    }
    game.session.joined.len() != before
}

/// Acts on a tap `at` these shares of the card of `person`.
fn take_tap<G: Playable>(game: &mut OpenGame<G>, person: usize, at: Vec2) {
    let joined = &game.session.joined;
    if person >= joined.len() {
        let screen = (game.devices.last == Hardware::Touch).then_some(Device::Screen);
        let others =
            (0..2).map(Device::Keys).chain(game.devices.pads.clone().into_iter().map(Device::Pad));
        let mut devices = screen.into_iter().chain(others).chain([Device::Screen]);
        match devices.find(|device| game.is_connected(*device) && !joined.contains(device)) {
            Some(device) => join(game, device),
            None => game.notify("Plug in a pad for another player."),
        }
    } else if at.x > 0.66 && at.y < 0.33 {
        leave(game, person);
    } else {
        change(game, person, at.x < 0.4);
    }
}

pub(super) fn fill<G: Playable>(game: &mut OpenGame<G>, page: &mut Page) {
    let Some(seating) = G::SEATING else { return game.navigation.back() };
    page.title("Players");
    page.widen();
    // The keys that make a choice must not also move the focus.
    page.hold_focus("start");
    for (person, device) in game.session.joined.clone().into_iter().enumerate().rev() {
        if !game.is_connected(device) {
            leave(game, person);
        }
    }
    for press in game.session.controls.presses() {
        if take_press(game, seating, press) {
            page.ignore_input();
        }
    }

    let joined = game.session.joined.clone();
    page.grid(vec2(140.0, 148.0), |page| {
        for person in 0..seating.most {
            let device = joined.get(person).map(|device| game.device_name(*device));
            let choice = G::player_choice(game.progress(), person);
            let key = (person, device.clone(), choice.as_ref().map(|(name, _)| name.clone()));
            let card = SeatCard { person, device, choice, palette: G::PALETTE };
            let art = Art::new(key, move |pen, rect| card.draw(pen, rect));
            if let Some(at) = page.tile_with_parts(format!("seat-{}", person + 1), art) {
                take_tap(game, person, at);
            }
        }
    });
    let [first, second, pad] = [Device::Keys(0), Device::Keys(1), Device::Pad(0)]
        .map(|device| game.bindings().first_label(&seating.join, device));
    let join = seating.join.label.to_lowercase();
    page.text(format!(
        "Choose a free seat, or press {join}: {first}, {second}, or {pad} on a pad."
    ));
    let choosing =
        seating.choose.map(|[back, on]| format!("{} and {} choose.", back.label, on.label));
    let leaving = seating.leave.map(|action| format!("{} leaves.", action.label));
    let hints: Vec<_> = [choosing, leaving].into_iter().flatten().collect();
    if !hints.is_empty() {
        page.note(hints.join(" "));
    }
    if joined.len() < 2 {
        if page.named("start").primary("Done") {
            game.navigation.back();
        }
    } else if page.named("start").primary(&format!(
        "{} with {} players",
        seating.start,
        joined.len()
    )) {
        let level = G::level_for_players(&mut game.desk(), joined.len());
        game.desk().start(level);
    }
}

/// Adds to the pause page who has which seat, and ways to change that.
pub(super) fn add_seats<G: Playable>(game: &mut OpenGame<G>, page: &mut Page) {
    if let Some((person, call)) = game.empty_seat().zip(game.call_to_empty_seat()) {
        page.note(call);
        if page.named("seat-bot").button("Let a bot play, as practice") {
            game.seat_bot(person);
        }
    } else if !game.session.seats.is_empty() {
        let name =
            |it: &Occupant| it.device().map_or("a bot".to_owned(), |it| game.device_name(it));
        let seats = (1..).zip(&game.session.seats).map(|(n, it)| format!("{n}: {}", name(it)));
        page.note(format!("Player {}", seats.collect::<Vec<_>>().join(" · ")));
        if page.named("change-seats").button("Change seats") {
            let held = game.session.seats.iter_mut().filter(|it| **it != Occupant::Bot);
            held.for_each(|occupant| *occupant = Occupant::Nobody);
        }
    }
}

/// One seat: who has it, with what, and what they have chosen.
struct SeatCard {
    person: usize,
    device: Option<String>,
    choice: Option<(String, Art)>,
    palette: Palette,
}

impl SeatCard {
    fn draw(&self, pen: &mut Pen, rect: Rect) {
        let (palette, Rect { min, max }, middle) = (self.palette, rect, rect.center());
        let words = |size, ink| Type::new(size, ink).centered().within(rect.width() - 72.0);
        let number = |pen: &mut Pen, at: Vec2, size: f32| {
            pen.disc(at.x, at.y, size * 0.75, palette.accent);
            let style = Type::new(size, palette.ground).centered();
            pen.text(&(self.person + 1).to_string(), at.x, at.y, style);
        };
        let Some(device) = &self.device else {
            pen.border(rect.inflate(-1.0), CORNER, 2.0, palette.raised());
            number(pen, min + 20.0, SMALL + 1.0);
            pen.disc(middle.x, middle.y - 6.0, 24.0, palette.raised());
            pen.icon(super::PLUS, middle.x, middle.y - 6.0, 28.0, palette.accent);
            return pen.text("Free seat", middle.x, max.y - 22.0, words(BODY, palette.quiet()));
        };
        pen.plate(rect, CORNER, palette.raised());
        pen.text(device, middle.x, min.y + 20.0, words(SMALL + 2.0, palette.ink));
        pen.icon(Icon::CROSS, max.x - 20.0, min.y + 20.0, 16.0, palette.accent);
        let Some((name, art)) = &self.choice else {
            return number(pen, middle + Vec2::Y * 10.0, 44.0);
        };
        art.draw(pen, rect);
        pen.text(name, middle.x, max.y - 22.0, words(BODY, palette.ink));
        pen.icon(Icon::LEFT, min.x + 18.0, max.y - 22.0, 18.0, palette.accent);
        pen.icon(Icon::RIGHT, max.x - 18.0, max.y - 22.0, 18.0, palette.accent);
    }
}
