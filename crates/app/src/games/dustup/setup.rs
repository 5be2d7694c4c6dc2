//! The page that chooses the mode, the track, the car and the rivals.

use super::progress::Contest;
use super::{SETUP, results};
use crate::prelude::*;
use fairstep_render::dustup::{CarFigure, art};
use fairstep_sim::dustup::{Dustup, Model, Race, Track};
use fairstep_sim::{Game, Seat, Skill};

const CONTESTS: [Contest; 3] = [Contest::SingleRace, Contest::Championship, Contest::TimeTrial];
const IDS: [&str; 3] = ["single-race", "championship", "time-trial"];
const NAMES: [&str; 3] = ["Single race", "Championship", "Time trial"];

const FLAG: Icon = Icon { fill: "M-6-8H1V-3H-6zM1-3H8V2H1z", stroke: "M-6 9V-8H8V2H-6" };
const PODIUM: Icon = Icon::traced("M-9 8V0H-3V-7H3V3H9V8z");
const WATCH: Icon = Icon::traced("M0-6a7.5 7.5 0 1 0 .1 0M0 2L3-2M-3-10H3");

/// The race of `contest` that the choices come to, for those who have joined.
fn race_of(desk: &Desk<Dustup>, contest: Contest) -> Race {
    let people = desk.joined();
    desk.progress().race(contest, people, desk.designs())
}

/// The next round of the championship, once it has been begun.
fn round_under_way(desk: &Desk<Dustup>) -> Option<Round> {
    let round = desk.progress().championships.next_round();
    (round.number > 1 || desk.has_begun(&round)).then_some(round)
}

/// Starts the race of `contest`, or goes on with the championship's.
pub fn start(desk: &mut Desk<Dustup>, contest: Contest) {
    let race = race_of(desk, contest);
    if contest != Contest::Championship {
        return desk.start(race);
    }
    if round_under_way(desk).is_none() && desk.progress().championships.finished().is_none() {
        start_over(desk);
    }
    desk.start_round(desk.progress().championships.next_round(), race);
}

fn start_over(desk: &mut Desk<Dustup>) {
    let seed = desk.next_seed();
    desk.progress_mut().championships.start_over(seed);
}

/// Adds a card for each kind of race.
pub fn home_items(desk: &mut Desk<Dustup>, page: &mut Page) {
    let (progress, all) = (desk.progress(), Track::SHIPPED);
    let next = progress.championships.next_round().number as usize;
    let under_way = round_under_way(desk);
    let finished = progress.championships.finished().filter(|_| under_way.is_none());
    let (standing, done) = match (under_way, finished) {
        (Some(_), _) => (format!("Race {next} of {all}"), next - 1),
        (None, Some(_)) => ("See the podium".to_owned(), all),
        (None, None) => (format!("{all} races for points"), 0),
    };
    let cards = [
        Card::new(FLAG, NAMES[0], "Against three rivals"),
        Card::new(PODIUM, NAMES[1], standing).progress(done, all),
        Card::new(WATCH, NAMES[2], "Against the clock"),
    ];
    for ((contest, id), card) in CONTESTS.into_iter().zip(IDS).zip(cards) {
        if page.named(id).card(card) {
            desk.progress_mut().contest = contest;
            match finished.filter(|_| contest == Contest::Championship) {
                Some(id) => results::open_podium(desk, id),
                None => desk.open(SETUP),
            }
        }
    }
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
    let contest = desk.progress().contest;
    let race = race_of(desk, contest);
    let under_way = round_under_way(desk).filter(|_| contest == Contest::Championship);
    if let Some(contest) = choose(page.named("mode"), "Mode", &contest, &CONTESTS, &NAMES) {
        desk.progress_mut().contest = contest;
    }
    let plan = race.track.plan();
    if contest == Contest::Championship {
        let number = under_way.as_ref().map_or(1, |round| round.number);
        page.stat(format!("Race {number} of {}", Track::SHIPPED), &plan.name);
    } else {
        choose_track(desk, page, &race.track);
    }
    let track = race.track.clone();
    // A designer's track may have the name of another.
    let key = (&plan.name, track.length().to_bits(), desk.progress().design.clone());
    page.art(132.0, Art::new(key, move |pen, rect| art::map(pen, &track, rect)));
    page.note(&plan.idea);

    page.second_column();
    if let Some(round) = &under_way {
        page.text("This championship keeps the cars and drivers that it began with.");
        page.row(|page| {
            if round.number > 1 && page.named("standings").button("Standings") {
                results::open_standings(desk, round.series);
            }
            if page.named("start-over").button("Start over") {
                desk.host().started_over = Some(round.clone());
                start_over(desk);
            }
        });
    } else {
        choose_cars(desk, page, &race);
    }
    let label = match (&under_way, race.people(), desk.joined()) {
        (Some(_), ..) => "Continue".to_owned(),
        (None, 1, 0 | 1) => "Race".to_owned(),
        (None, 1, _) => "Race, Player 1 alone".to_owned(),
        (None, count, _) => format!("Race with {count} players"),
    };
    page.row(|page| {
        if contest == Contest::TimeTrial {
            if <Dustup as Playable>::mode(&race).is_some()
                && page.named("race-your-best").button("Race your best")
            {
                desk.race_best(race.clone());
            }
        } else if under_way.is_none() && page.named("players").button("Players") {
            desk.open_players();
        }
        if page.named("race").primary(&label) {
            start(desk, contest);
        }
    });
    if contest == Contest::Championship {
        other_championships(desk, page);
    }
}

/// Ways back to the championships that were started over, imported or finished.
fn other_championships(desk: &mut Desk<Dustup>, page: &mut Page) {
    let championships = &desk.progress().championships;
    let (mut others, finished) = (championships.others(), championships.finished());
    let own = championships.next_round();
    // One whose first race is unfinished is not stored yet.
    let unstored = |round: &Round| round.number == 1 && *round != own;
    others.extend(desk.host().started_over.clone().filter(unstored));
    for (number, round) in (1..).zip(others) {
        let detail = format!("At race {} of {}", round.number, Track::SHIPPED);
        if page.named(format!("take-back-{number}")).entry("Take back", &detail) {
            desk.progress_mut().championships.turn_to(&round);
        }
    }
    if let Some(id) = finished
        .filter(|_| page.named("final-standings").entry("Final standings", "Last championship"))
    {
        results::open_standings(desk, id);
    }
}

/// The shipped tracks, and then those of the designer's folder.
fn choose_track(desk: &mut Desk<Dustup>, page: &mut Page, now: &Track) {
    let shipped = Track::shipped().map(|track| track.plan().name.clone());
    let designed = desk.designs().iter().map(|design| design.level.track.plan().name.clone());
    let names: Vec<_> = shipped.chain(designed).collect();
    let design = desk.progress().design(desk.designs());
    let index = design.map(|index| Track::SHIPPED + index);
    let mut index = index.or_else(|| Track::shipped().position(|track| track == *now)).unwrap_or(0);
    if page.named("track").choice("Track", &mut index, &names) {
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
    if let Some(model) =
        choose(page.named("car"), "Car", &model, &Model::ALL, &Model::ALL.map(Model::name))
    {
        desk.progress_mut().cars[0] = model;
    }
    let handling = desk.game().tuning().handling(model);
    let traits =
        [("Speed", handling.speed), ("Grip", handling.grip), ("Springs", handling.springs.sqrt())];
    page.art(80.0, Art::new(model, move |pen, rect| showroom(pen, model, traits, rect)));
    page.note(model.character());
    if race.entries.len() > race.people() {
        let names = ["Newcomers", "Regulars", "Experts"];
        if let Some(rivals) = choose(page.named("rivals"), "Rivals", &rivals, &Skill::ALL, &names) {
            desk.progress_mut().rivals = rivals;
        }
    }
}

/// A car beside bars for its `traits`, each of which is 1 for a usual car.
fn showroom(pen: &mut Pen, model: Model, traits: [(&str, f64); 3], rect: Rect) {
    let (palette, split) = (Dustup::PALETTE, rect.min.x + rect.width() * 0.42);
    pen.plate(Rect { max: rect.max.with_x(split), ..rect }, theme::CORNER, palette.accent);
    let at = vec2(rect.min.x.midpoint(split), rect.center().y + 15.0);
    art::car(pen, &CarFigure::parked(Seat::FIRST, model), at, 18.0);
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

/// A person's car on its stand, for their card on the Players page.
pub fn player_art(person: usize, model: Model) -> Art {
    let seat = Seat(person as u8);
    Art::new((seat, model), move |pen, rect| {
        let middle = rect.center();
        pen.oval(middle.x, middle.y + 12.0, 58.0, 24.0, Dustup::PALETTE.accent);
        art::badge(pen, seat, rect.min.x + 20.0, rect.min.y + 20.0, 11.0);
        art::car(pen, &CarFigure::parked(seat, model), middle + vec2(0.0, 13.0), 19.5);
    })
}
