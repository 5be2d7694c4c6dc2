//! The page that chooses the mode, the track, the car and the rivals.

use super::progress::Contest;
use super::{PLAYERS, STANDINGS};
use crate::prelude::*;
use fairstep_render::dustup::{Car, art};
use fairstep_sim::dustup::{Dustup, Model, Race, Track};
use fairstep_sim::{Game, Seat, Skill};

const CONTESTS: [Contest; 3] = [Contest::SingleRace, Contest::Championship, Contest::TimeTrial];

/// The race that the choices come to, for those who have joined.
pub fn chosen_race(desk: &mut Desk<Dustup>) -> Race {
    let people = desk.host().seats.len();
    desk.progress().race(people, desk.designs())
}

/// Adds a choice among `values`, and gives the new one if it changed.
fn choose<T: Clone + PartialEq>(
    page: &mut Page,
    label: &str,
    now: &T,
    values: &[T],
    names: &[&str],
) -> Option<T> {
    let mut index = values.iter().position(|value| value == now).unwrap_or(0);
    page.choice(label, &mut index, names).then(|| values[index].clone())
}

pub fn fill(desk: &mut Desk<Dustup>, page: &mut Page) {
    page.title("Race setup");
    let race = chosen_race(desk);
    let (contest, under_way) = (desk.progress().contest, desk.progress().under_way());
    let names = ["Single race", "Championship", "Time trial"];
    if let Some(contest) = choose(page, "Mode", &contest, &CONTESTS, &names) {
        desk.progress_mut().contest = contest;
    }
    let plan = race.track.plan();
    if contest == Contest::Championship {
        let done = under_way.as_ref().map_or(0, |series| series.results().len());
        page.stat(format!("Race {} of {}", done + 1, Track::SHIPPED), &plan.name);
    } else {
        choose_track(desk, page, &race.track);
    }
    let track = race.track.clone();
    // A designer's track may have the name of another.
    let key = (&plan.name, track.length().to_bits(), desk.progress().design.clone());
    page.art(132.0, Art::new(key, move |pen, rect| art::map(pen, &track, rect)));
    page.note(&plan.idea);

    page.second_column();
    if under_way.is_some() {
        page.text("This championship keeps the cars and drivers that it began with.");
        page.row(|page| {
            if page.button("Standings") {
                desk.open(STANDINGS);
            }
            if page.button("Start over") {
                desk.progress_mut().start_over();
            }
        });
    } else {
        choose_cars(desk, page, &race);
    }
    let chosen = chosen_race(desk);
    page.row(|page| {
        if page.button("Players") {
            desk.open(PLAYERS);
        }
        if page.named("race").primary(if under_way.is_some() { "Continue" } else { "Race" }) {
            desk.start(chosen.clone());
        } else if chosen != race && !desk.is_under_way() {
            desk.preview(chosen.clone());
        }
    });
}

/// The shipped tracks, and then those of the designer's folder.
fn choose_track(desk: &mut Desk<Dustup>, page: &mut Page, now: &Track) {
    let shipped = Track::shipped().map(|track| track.plan().name.clone());
    let designed = desk.designs().iter().map(|design| design.level.track.plan().name.clone());
    let names: Vec<_> = shipped.chain(designed).collect();
    let design = desk.progress().design(desk.designs());
    let index = design.map(|index| Track::SHIPPED + index);
    let mut index = index.or_else(|| Track::shipped().position(|track| track == *now)).unwrap_or(0);
    if page.choice("Track", &mut index, &names) {
        let file = index.checked_sub(Track::SHIPPED).map(|own| desk.designs()[own].file.clone());
        let progress = desk.progress_mut();
        (progress.track, progress.design) = (names[index].clone(), file);
    }
    if let Some(index) = design {
        page.note(format!("From {}", desk.designs()[index].file));
    }
}

fn choose_cars(desk: &mut Desk<Dustup>, page: &mut Page, race: &Race) {
    let (model, rivals) = (desk.progress().cars[0], desk.progress().rivals);
    if let Some(model) = choose(page, "Car", &model, &Model::ALL, &Model::ALL.map(Model::name)) {
        desk.progress_mut().cars[0] = model;
    }
    let handling = desk.game().tuning().handling(model);
    let traits =
        [("Speed", handling.speed), ("Grip", handling.grip), ("Springs", handling.springs.sqrt())];
    page.art(80.0, Art::new(model, move |pen, rect| showroom(pen, model, traits, rect)));
    page.note(model.character());
    if race.entries.len() > desk.host().seats.len().max(1) {
        let names = ["Newcomers", "Regulars", "Experts"];
        if let Some(rivals) = choose(page, "Rivals", &rivals, &Skill::ALL, &names) {
            desk.progress_mut().rivals = rivals;
        }
    }
}

/// A car beside bars for its `traits`, each of which is 1 for a usual car.
fn showroom(pen: &mut Pen, model: Model, traits: [(&str, f64); 3], rect: Rect) {
    let (palette, split) = (Dustup::PALETTE, rect.min.x + rect.width() * 0.42);
    pen.plate(Rect { max: rect.max.with_x(split), ..rect }, theme::CORNER, palette.accent);
    let at = vec2(rect.min.x.midpoint(split), rect.center().y + 15.0);
    art::car(pen, &Car::parked(Seat::FIRST, model), at, 18.0);
    for ((name, value), row) in traits.into_iter().zip([-1.0, 0.0, 1.0]) {
        let (y, left) = (rect.center().y + 24.0 * row, split + 72.0);
        pen.text(name, split + 12.0, y, Type::new(theme::SMALL + 2.0, palette.quiet()));
        let pitch = (rect.max.x - left) / 5.0;
        for pip in (0..5u8).map(f32::from) {
            let lit = f64::from(pip) < (3.0 + (value - 1.0) * 10.0).round().max(1.0);
            let (height, ink) = if lit { (12.0, palette.accent) } else { (4.0, palette.raised()) };
            pen.rect(left + pip * pitch, y - height / 2.0, pitch - 3.0, height, 2.0, ink);
        }
    }
}
