//! `fairstep-lab playtest`, through the real binary.

mod support;

use fairstep_sim::playtest::{Plan, Playtest};
use fairstep_sim::{Player, Setup, Skill, Span, retroburn::Retroburn};
use support::lab;

fn printed(words: &str) -> String {
    let ran = lab(words, "");
    assert_eq!((ran.status, ran.errors.as_str()), (0, ""), "{words}");
    ran.out
}

#[test]
fn any_number_of_threads_prints_the_same() {
    for game in
        ["barkeep --runs 9", "retroburn --runs 9", "dustup --runs 3", "jam-jars --runs 5000"]
    {
        let on = |threads| printed(&format!("playtest {game} --threads {threads} --json"));
        assert_eq!(on(1), on(5));
    }
}

#[test]
fn the_figures_are_those_of_a_sliced_play_test() {
    let plan = Plan::<Retroburn>::new(Setup::new(7), Player::Bot(Skill::Newcomer));
    let mut test = Playtest::new(plan, 12);
    while !test.is_done() {
        test.advance(Span::millis(777));
    }
    let expected = serde_json::to_string(&test.summary().report()).unwrap();
    let out = printed("playtest retroburn --runs 12 --seed 7 --player newcomer --json");
    assert_eq!(out.trim_end(), expected);
}

#[test]
fn the_figures_add_up_from_single_runs() {
    let run = |seed| lab(&format!("run barkeep --seed {seed} --seconds 90 --json"), "").objects();
    let runs = [4, 5, 6].map(run).concat();
    let sum = |key: &str| runs.iter().map(|run| run[key].as_f64().unwrap()).sum::<f64>();
    let report = &lab("playtest barkeep --runs 3 --seed 4 --seconds 90 --json", "").objects()[0];
    assert_eq!(report["runs"], 3);
    assert_eq!(report["seconds"], sum("seconds"));
    assert!((report["score"]["mean"].as_f64().unwrap() - sum("score") / 3.0).abs() < 1e-9);
    assert_eq!(report["unfinished"], runs.iter().filter(|r| r["outcome"] == "unfinished").count());
}

#[test]
fn people_get_a_table() {
    let out = printed("playtest barkeep --runs 5 --player idle");
    let line = out.lines().find(|line| line.starts_with("A customer reached the taps")).unwrap();
    let words: Vec<_> = line.split_whitespace().skip(5).collect();
    assert_eq!(words, ["100.0%", "39.4%", "to", "100.0%", "20"]);
}

#[test]
fn a_sweep_prints_a_row_for_each_value_over_the_tuning_file() {
    let path = format!("{}/one-craft.toml", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&path, "\u{feff}craft = 1\r\n").unwrap();
    let plain = format!("playtest retroburn --runs 4 --tuning {path}");
    let sweep = format!("{plain} --sweep tank=40:240:100");
    let out = printed(&sweep);
    let rows: Vec<std::collections::HashMap<String, Option<f64>>> =
        csv::Reader::from_reader(out.as_bytes()).deserialize().map(Result::unwrap).collect();
    assert_eq!(rows.iter().flat_map(|row| row["tank"]).collect::<Vec<_>>(), [40.0, 140.0, 240.0]);
    assert!(rows[0]["cause_ran_out_of_fuel"] > rows[2]["cause_ran_out_of_fuel"]);

    let [swept, plain] = [sweep, plain].map(|words| lab(&format!("{words} --json"), "").objects());
    assert_eq!(swept[2]["score"], plain[0]["score"]);
    assert_eq!(rows[2]["score"], plain[0]["score"]["mean"].as_f64());
    assert_eq!(plain[0]["causes"][0]["count"], 4);
}

#[test]
fn bad_input_is_refused_with_its_cause_before_any_run() {
    for (words, cause) in [
        ("--runs 0", "1..=1000000"),
        ("--runs 99999999999", "1..=1000000"),
        ("--threads 0", "1..=256"),
        ("--seconds nan", "from 0 to 86400"),
        ("--level missing.toml", "missing.toml"),
        ("--sweep gravity", "FIELD=FROM:TO:STEP"),
        ("--sweep gravity=1:2", "FIELD=FROM:TO:STEP"),
        ("--sweep gravty=1:2:1", "unknown key `gravty`"),
        ("--sweep gravity=1:inf:1", "`inf` is not a number"),
        ("--sweep gravity=1:2:0", "a step of 0 does not lead from 1 to 2"),
        ("--sweep gravity=2:1:1", "a step of 1 does not lead from 2 to 1"),
        ("--sweep gravity=1:2:1e-300", "at most 1000 values"),
        ("--sweep gravity=1:900:1", "must be a number from"),
        ("--sweep craft=1:2:0.5", "`craft` is 1.5, but must be a whole number"),
        ("--sweep gravity=1:2:0.5 --runs 500000", "make 1500000 runs"),
    ] {
        let ran = lab(&format!("playtest retroburn {words}"), "");
        assert_eq!((ran.status, ran.out.as_str()), (2, ""), "{words}");
        assert!(ran.errors.contains(cause), "{words}: {}", ran.errors);
    }
}
