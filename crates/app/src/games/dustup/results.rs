//! The result of a race, the standings and the podium.

use super::progress::Contest;
use super::{PODIUM, SETUP, STANDINGS, sound};
use crate::prelude::*;
use fairstep_render::dustup::art::{self, Line};
use fairstep_render::dustup::people;
use fairstep_sim::dustup::{Championship, Dustup, Entry, Mode, Placing, Standing};
use fairstep_sim::{Game, Seat, Span};
use text::stopwatch;

const ROW: f32 = 35.0;

fn time(span: Option<Span>) -> String {
    span.map_or("–".to_owned(), |span| stopwatch(span.seconds()))
}

/// A line with no figures yet. A person who races `alone` is "You".
fn line(seat: Seat, entry: Entry, name: &'static str, alone: bool) -> Line {
    let person = entry.is_person();
    let name = if person && alone { "You" } else { name };
    Line { seat, model: entry.model, name, person, aside: String::new(), value: String::new() }
}

fn table(page: &mut Page, lines: Vec<Line>) {
    let height = ROW * lines.len() as f32;
    page.art(height, Art::new(lines.clone(), move |pen, rect| art::table(pen, &lines, rect)));
}

fn wins(name: &str) -> String {
    if name == "You" { "You win!".to_owned() } else { format!("{name} wins") }
}

pub fn of_race(desk: &mut Desk<Dustup>, page: &mut Page) {
    let race = desk.game();
    let (results, alone) = (race.results(), people(race).count() == 1);
    if race.mode() == Mode::TimeTrial {
        let car = race.car(Seat::FIRST);
        page.title(&race.track().plan().name);
        page.figure("Time", time(car.finish_time()));
        for (lap, span) in (1..).zip(car.lap_times()) {
            let best = if Some(*span) == car.best_lap() { " · best" } else { "" };
            page.stat(format!("Lap {lap}{best}"), time(Some(*span)));
        }
    } else {
        let row = |placing: &Placing| {
            let car = race.car(placing.seat);
            let value = placing
                .time
                .map_or(format!("On lap {}", race.lap(car.seat())), |at| time(Some(at)));
            Line { value, ..line(car.seat(), car.entry(), car.name(), alone) }
        };
        let lines: Vec<_> = results.iter().map(row).collect();
        page.title(results[0].time.map_or("Time up".to_owned(), |_| wins(lines[0].name)));
        table(page, lines);
        let label = if alone { "Your best lap" } else { "Players’ best lap" };
        page.stat(label, time(people(race).filter_map(|car| car.best_lap()).min()));
    }
    page.stat("Score", text::grouped(race.score()));
}

fn standing_lines(series: &Championship) -> Vec<Line> {
    let standings = series.standings();
    let alone = standings.iter().filter(|it| it.entry.is_person()).count() == 1;
    let row = |standing: &Standing| Line {
        aside: format!("+{}", standing.gained),
        value: format!("{} {}", standing.points, if standing.points == 1 { "pt" } else { "pts" }),
        ..line(standing.seat, standing.entry, standing.name, alone)
    };
    standings.iter().map(row).collect()
}

/// Adds the result page's first buttons.
pub fn items(desk: &mut Desk<Dustup>, page: &mut Page) {
    let round = desk.purpose().round().cloned();
    let counted = |round: &Round| desk.progress().championships.has_counted(round, desk.game());
    if let Some(round) = round.as_ref().filter(|round| counted(round)) {
        if page.named("standings").primary("Standings") {
            open_standings(desk, round.series);
        }
        return;
    }
    round.iter().for_each(|_| page.note("This race does not count in the championship."));
    let (id, again) = match desk.game().mode() {
        Mode::TimeTrial => ("try-again", "Try again"),
        _ => ("rematch", "Rematch"),
    };
    page.row(|page| {
        if page.named(id).primary(again) {
            desk.restart();
        }
        if page.named("race-setup").button("Race setup") {
            desk.open(SETUP);
        }
    });
}

pub fn open_standings(desk: &mut Desk<Dustup>, id: u64) {
    desk.host().standings_of = id;
    desk.open(STANDINGS);
}

pub fn open_podium(desk: &mut Desk<Dustup>, id: u64) {
    desk.host().standings_of = id;
    desk.open(PODIUM);
    desk.play(sound::fanfare());
}

fn shown_championship(desk: &mut Desk<Dustup>) -> Option<Championship> {
    let id = desk.host().standings_of;
    desk.progress().championships.get(id)
}

pub fn standings(desk: &mut Desk<Dustup>, page: &mut Page) {
    let Some(series) = shown_championship(desk) else { return desk.back() };
    let id = desk.host().standings_of;
    page.title("Standings");
    page.heading(format!("After race {} of {}", series.results().len(), series.tracks().len()));
    table(page, standing_lines(&series));
    let Some(next) = series.next_race() else {
        if page.named("to-the-podium").primary("To the podium") {
            open_podium(desk, id);
        }
        return;
    };
    page.second_column();
    let track = next.track.clone();
    page.heading(format!("Next: {}", track.plan().name));
    let map = Art::new(&next.track.plan().name, move |pen, rect| art::map(pen, &track, rect));
    page.art(4.0 * ROW, map);
    page.note(&next.track.plan().idea);
    if page.named("next-race").primary("Next race") {
        let round = desk.progress().championships.next_of(id);
        desk.progress_mut().championships.turn_to(&round);
        desk.start_round(round, next);
    }
}

pub fn podium(desk: &mut Desk<Dustup>, page: &mut Page) {
    let Some(series) = shown_championship(desk) else { return desk.back() };
    let lines = standing_lines(&series);
    page.title("Champion");
    let drawn = lines.clone();
    page.art(216.0, Art::new(("podium", &lines), move |pen, rect| art::podium(pen, &drawn, rect)));
    page.second_column();
    page.figure(format!("With {}", lines[0].value), wins(lines[0].name));
    if page.named("new-championship").primary("New championship") {
        desk.progress_mut().contest = Contest::Championship;
        desk.open(SETUP);
    }
}
