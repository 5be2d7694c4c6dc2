//! `levels`, `compare`, `rank` and `tune`, and the options that they share, through the real binary.

mod support;

use serde_json::Value;
use support::lab;

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

fn playtest(words: &str) -> Value {
    lab(&format!("playtest {words} --json"), "").objects().remove(0)
}

#[test]
fn a_long_game_is_played_to_its_end_or_else_its_figures_are_bounds() {
    let words = "barkeep --player expert --set First-Gap=2,8 --runs 30";
    let [whole, cut] = ["", " --seconds 600"].map(|limit| playtest(&format!("{words}{limit}")));
    assert!(whole["unfinished"] == 0 && number(&whole["length"]["low"]) > 640.0);
    for (report, is_bound) in [(whole, false), (cut, true)] {
        assert_eq!(report["length"]["is_lower_bound"], is_bound);
        assert_eq!(report["length"]["median_is_lower_bound"], is_bound);
        assert_eq!(report["score"]["high"].is_null(), is_bound);
    }
}

#[test]
fn the_percentiles_are_those_of_the_rows_and_no_other_kind_of_file_is_replaced() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let words = format!("retroburn --runs 11 --csv {}", file.path().display());
    let report = [playtest(&words), playtest(&words)];
    let rows = csv::Reader::from_path(&file).unwrap().into_deserialize();
    let score = |row: std::collections::HashMap<String, String>| row["score"].parse().unwrap();
    let mut scores: Vec<f64> = rows.map(Result::unwrap).map(score).collect();
    scores.sort_by(f64::total_cmp);
    let percentiles = ["p10", "median", "p90"].map(|key| number(&report[1]["score"][key]));
    assert_eq!(percentiles, [scores[1], scores[5], scores[9]]);

    std::fs::write(&file, "gravity = 2").unwrap();
    assert_eq!(lab(&format!("playtest {words}"), "").status, 2);
    assert_eq!(std::fs::read_to_string(&file).unwrap(), "gravity = 2");
}

#[test]
fn a_trucks_field_shows_once_the_truck_is_chosen_and_the_sweep_says_which_car_it_measured() {
    let sweep = "playtest dustup --runs 2 --level thunder-bowl --with rivals=none \
                 --sweep truck_speed=0.5:1:0.5 --json";
    for (with, car, differs) in [("", "Buggy", false), (" --with Car=truck", "Truck", true)] {
        let ran = lab(&format!("{sweep}{with}"), "");
        assert!(ran.errors.contains(&format!("Thunder Bowl, car: {car}, rivals: None")));
        assert_eq!(ran.objects()[0]["length"] != ran.objects()[1]["length"], differs);
    }
}

#[test]
fn on_every_shipped_level_and_the_manuals_examples_a_better_bot_does_better() {
    let folder = tempfile::tempdir().unwrap();
    for (game, manual, runs) in [
        ("barkeep", "", 20),
        ("retroburn", include_str!("../../../docs/retroburn.md"), 40),
        ("jam-jars", include_str!("../../../docs/jam-jars.md"), 20),
        ("dustup", include_str!("../../../docs/tracks.md"), 3),
    ] {
        let names = lab(&format!("levels {game}"), "").out.replace(' ', "-");
        let mut levels: Vec<_> = names.lines().map(str::to_owned).collect();
        for (index, block) in manual.split("```toml").skip(1).enumerate() {
            let path = folder.path().join(format!("{game}-{index}"));
            std::fs::write(&path, block.split("```").next().unwrap()).unwrap();
            levels.push(path.display().to_string());
        }
        for level in levels {
            let reports = ["newcomer", "regular", "expert"]
                .map(|it| playtest(&format!("{game} --level {level} --player {it} --runs {runs}")));
            let means = |figure: &str| reports.each_ref().map(|it| number(&it[figure]["mean"]));
            assert!(means("success").is_sorted() && means("score").is_sorted(), "{game} {level}");
        }
    }
}

#[test]
fn a_comparison_is_the_difference_of_two_play_tests_for_each_skill() {
    let rows = lab("compare retroburn --set gravity=2.5 --runs 10 --json", "").objects();
    for player in ["newcomer", "regular", "expert"] {
        let row = rows.iter().find(|it| it["player"] == player && it["figure"] == "success");
        let [against, yours] = ["", " --set gravity=2.5"]
            .map(|set| playtest(&format!("retroburn --runs 10 --player {player}{set}")));
        let change = number(&yours["success"]["mean"]) - number(&against["success"]["mean"]);
        assert!((number(&row.unwrap()["effect"]) - change).abs() < 1e-9);
    }
}

#[test]
fn a_ranking_has_every_field_and_points_do_not_lengthen_a_game() {
    let effects = lab("rank barkeep --figure length --player newcomer --json", "").objects();
    let fields = lab("tuning barkeep --json", "").objects().remove(0);
    assert_eq!(effects.len(), fields.as_object().unwrap().len());
    assert!(effects.iter().map(|it| -number(&it["effect"]).abs()).is_sorted());
    let of = |field: &str| effects.iter().find(|it| it["field"] == field).unwrap();
    assert!(number(&of("first_gap")["low"]) > 0.0 && number(&of("customer_speed")["high"]) < 0.0);
    assert!(of("serve_points")["effect"] == 0.0 && of("serve_points")["is_clear"] == false);
}

#[test]
fn a_tuned_preset_holds_on_other_seeds() {
    let ran = lab("tune barkeep --goal newcomer:length:median=120 --most 1 --lock mugs", "");
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, &ran.out).unwrap();
    let keys: Vec<_> = ran.out.lines().filter(|it| it.starts_with(char::is_alphabetic)).collect();
    assert!(ran.status == 0 && keys.len() == 1 && !keys[0].starts_with("mugs"), "{}", ran.out);
    let path = file.path().display();
    let report =
        playtest(&format!("barkeep --player newcomer --seed 7777 --runs 500 --tuning {path}"));
    assert!((number(&report["length"]["median"]) - 120.0).abs() <= 6.0);
}

#[test]
fn a_goal_that_cannot_be_met_prints_no_preset_and_says_how_near_it_came() {
    let ran = lab("tune jam-jars --goal expert:moves_to_solve:mean<2", "");
    assert_eq!((ran.status, ran.out.as_str()), (1, ""));
    assert!(ran.errors.contains("expert:moves_to_solve:mean<2 is missed: 3.00"), "{}", ran.errors);
}

#[test]
fn bad_input_is_refused_with_its_cause_and_what_is_allowed() {
    for (words, cause) in [
        ("rank barkeep --figure fun", "the figures are success, score, length, rounds_cleared"),
        ("tune barkeep --goal expert:fun:mean=1", "the figures are success"),
        ("tune barkeep --goal expert:length:mean=1,500", "may be 1.500 or 1500"),
        ("tune barkeep --goal expert:length:mean=9 --most 9", "at most 8 fields"),
        ("run barkeep --set mugs=0", "from 1 to 9"),
        ("run barkeep --set mugs", "FIELD=VALUE"),
        ("run barkeep --with car=truck", "nothing to choose"),
        ("run dustup --with car=tank", "choose from Buggy, Truck, Hot Rod"),
        ("run dustup --level Nowhere", "no such file, nor shipped level"),
    ] {
        let ran = lab(words, "");
        assert!(ran.status == 2 && ran.errors.contains(cause), "{words}: {}", ran.errors);
    }
}
