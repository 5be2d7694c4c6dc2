//! The better run wins, in each game's own units.

use crate::*;
use fairstep_render::text::{grouped, stopwatch};
use fairstep_sim::barkeep::{Barkeep, BarkeepTuning};
use fairstep_sim::dustup::{Dustup, Model};
use fairstep_sim::jam_jars;

/// In hundredths of a second.
fn finish_time(rig: &mut Rig) -> u64 {
    let time = rig.run::<Dustup>().game().car(Seat::FIRST).finish_time().unwrap();
    (time.seconds() * 100.0).round() as u64
}

fn clock(hundredths: u64) -> String {
    stopwatch(hundredths as f64 / 100.0)
}

#[test]
fn the_dailys_best_is_its_fewest_moves() {
    let mut rig = Rig::new(Some("jam-jars/home"));
    rig.click("daily");
    let more = solve(&mut rig, 1);
    rig.click("try-again");
    let fewer = solve(&mut rig, 0);
    rig.click("try-again");
    assert!(solve(&mut rig, 2) > more && more == fewer + 2);
    rig.click("share-result");
    let line = rig.trace.last("share")["text"].as_str().unwrap().to_owned();
    assert!(line.contains(&format!("· {fewer} moves")), "{line}");
    rig.follow(&["home", "back", "daily"]);
    expect(&mut rig, &format!("Jam Jars: {fewer} moves"));
}

#[test]
fn three_slow_moves_beat_five_quick_ones() {
    let mut rig = Rig::new(Some("jam-jars"));
    rig.wait(60.0);
    assert_eq!(solve(&mut rig, 0), 3);
    expect(&mut rig, "A new best!");
    rig.click("play-again");
    assert_eq!(solve(&mut rig, 1), 5);
    expect(&mut rig, "Number 2 of your best");
    rig.click("records");
    assert!(record_lines(&mut rig)[0].starts_with("3 moves"));
    for (record, detours, verdict) in [
        ("record-2", 0, "You beat it by 2 moves!"),
        ("record-1", 1, "2 moves too many"),
        ("record-1", 0, "A dead heat"),
    ] {
        rig.follow(&[record, "beat-this"]);
        solve(&mut rig, detours);
        expect(&mut rig, verdict);
        rig.click("records");
    }
}

#[test]
fn races_are_ranked_by_the_times_that_they_show() {
    let mut folder = Folder::new();
    let mut rig = folder.open("dustup");
    let mut times = Vec::new();
    for skill in [Skill::Regular, Skill::Expert, Skill::Regular, Skill::Expert, Skill::Expert] {
        finish::<Dustup>(&mut rig, skill);
        times.push(finish_time(&mut rig));
        rig.click("rematch");
    }
    times.sort();
    rig.go_home();
    rig.click("records");
    let shown: Vec<_> = record_lines(&mut rig);
    assert_eq!(shown.len(), times.len());
    assert!(
        shown.iter().zip(times).all(|(line, time)| line.contains(&format!("in {}:", clock(time))))
    );
}

#[test]
fn each_days_daily_has_a_table_and_a_best_of_its_own() {
    let mut folder = Folder::new();
    for date in ["2027-01-02", "2027-01-03"] {
        let mut rig = folder.open("dustup/home");
        rig.click("daily");
        finish::<Dustup>(&mut rig, Skill::Regular);
        expect(&mut rig, "A new best!");
        let level = rig.run::<Dustup>().recording().setup.level.clone();
        rig.click("records");
        expect(&mut rig, &format!("Daily {date}"));
        assert_eq!(record_lines(&mut rig).len(), 1);
        rig.follow(&["back", "race-your-best"]);
        assert!(rig.run::<Dustup>().recording().setup.level == level);
        folder.clock += 24 * HOUR;
    }
}

#[test]
fn racing_your_best_keeps_your_car_and_follows_the_record() {
    let mut rig = Rig::new(Some("dustup/home"));
    rig.follow(&["time-trial", "race"]);
    finish::<Dustup>(&mut rig, Skill::Newcomer);
    let slow = finish_time(&mut rig);
    rig.follow(&["race-setup", "car", "race-your-best"]);
    let model = |rig: &mut Rig| rig.run::<Dustup>().game().car(Seat::FIRST).entry().model;
    let chosen = model(&mut rig);
    assert!(chosen != Model::Buggy && run_name(&mut rig).contains(&clock(slow)));
    finish::<Dustup>(&mut rig, Skill::Expert);
    let fast = finish_time(&mut rig);
    expect(&mut rig, &format!("A new best! · You beat it by {} s!", clock(slow - fast)));
    rig.click("try-again");
    assert!(model(&mut rig) == chosen && run_name(&mut rig).contains(&clock(fast)));
    finish::<Dustup>(&mut rig, Skill::Regular);
    let middling = finish_time(&mut rig);
    expect(&mut rig, &format!("{} s slower", clock(middling - fast)));
}

#[test]
fn a_replay_says_at_once_what_it_scored_and_who_made_it() {
    let tuning = BarkeepTuning { serve_points: 500, ..default() };
    let by_bot = Notes { bot: true, ..default() };
    let (code, game) = link::<Barkeep>(Setup { tuning, ..Setup::new(1) }, Skill::Newcomer, by_bot);
    let (mut rig, points) = (Rig::new(Some(&code)), grouped(game.score()));
    let round = game.round();
    expect(&mut rig, &format!("{points} points, round {round} · Played by the bot · Tuned"));
    rig.click("beat-this");
    assert_eq!(run_name(&mut rig), format!("To beat: {points} points (bot)"));

    let (code, _) = link::<JamJars>(Setup::new(1), Skill::Expert, default());
    let words = Rig::new(Some(&code)).words();
    assert!(words.contains("3 moves, par 5\n") && !words.contains("bot"), "{words}");
}

#[test]
fn a_tie_is_no_new_best_however_quick() {
    let mut rig = Rig::new(Some("barkeep"));
    let mut results = Vec::new();
    for spills in [false, true] {
        let served = rig.trace.events("served").len();
        while rig.run::<Barkeep>().game().customers().is_empty() {
            rig.wait(0.1);
        }
        let bar = rig.run::<Barkeep>().game().customers()[0].bar;
        rig.follow(&[&format!("spot-{bar}"), "pour"]);
        while rig.trace.events("served").len() == served {
            rig.wait(0.1);
        }
        rig.click(&format!("spot-{}", (bar + 2) % 4));
        rig.wait(0.5);
        // Drinks that meet nobody score nothing, and end the game sooner.
        let run = rig.run::<Barkeep>();
        let empty = (0..4).find(|bar| run.game().customers().iter().all(|it| it.bar != *bar));
        rig.click(&format!("spot-{}", empty.unwrap()));
        if spills {
            rig.click("pour");
        }
        rig.wait_for("result");
        let game = rig.run::<Barkeep>().game().clone();
        results.push((game.score(), game.now(), rig.words()));
        rig.click("play-again");
    }
    let [(best, long, first), (tie, short, second)] = &results[..] else { unreachable!() };
    assert!(best == tie && short < long && first.contains("A new best!"), "{results:?}");
    assert!(second.contains("Equals your best") && !second.contains("A new best!"), "{second}");
}

#[test]
fn the_daily_follows_the_players_calendar() {
    let mut folder = Folder::new();
    folder.utc_offset = -4 * 3600;
    let evenings =
        [(18, "2027-01-02", 1), (24 + 21, "2027-01-03", 2), (3 * 24 + 9, "2027-01-05", 1)];
    for (hour, date, streak) in evenings {
        folder.clock = MIDNIGHT + (hour + 4) * HOUR;
        let mut rig = folder.open("");
        rig.follow(&["daily", "jam-jars"]);
        let seed = fairstep_sim::seed_from_text(&format!("jam-jars {date}"));
        let level = <jam_jars::Level as fairstep_sim::Level>::daily(seed);
        assert_eq!(*rig.run::<JamJars>().game().level(), level);
        solve(&mut rig, 0);
        expect(&mut rig, &format!("Daily challenge {date} · {streak}-day streak"));
    }
}
