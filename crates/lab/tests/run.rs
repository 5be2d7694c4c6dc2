//! `fairstep-lab tuning`, `run` and `verify`, through the real binary.

mod support;

use fairstep_sim::jam_jars::JamJars;
use fairstep_sim::replay::Replay;
use fairstep_sim::{Player, STEP_RATES, seed_from_text};
use serde_json::Value;
use std::fs;
use support::lab;
use tempfile::TempDir;

const GAMES: [&str; 4] = ["barkeep", "retroburn", "jam-jars", "dustup"];

fn object(words: &str) -> Value {
    let ran = lab(&format!("{words} --json"), "");
    assert_eq!((ran.status, ran.errors.as_str()), (0, ""), "{words}");
    ran.objects().remove(0)
}

/// The path of a new file.
fn file(folder: &TempDir, name: &str, contents: impl AsRef<[u8]>) -> String {
    let path = folder.path().join(name);
    fs::write(&path, contents).unwrap();
    path.display().to_string()
}

#[test]
fn a_run_is_the_same_at_every_step_rate_for_every_game_and_player() {
    for (game, player) in GAMES.iter().flat_map(|game| Player::ALL.map(|p| (game, p.name()))) {
        let words = format!("run {game} --player {player} --seed 3 --seconds 45.01");
        let [first, others @ ..] = STEP_RATES.map(|hz| object(&format!("{words} --hz {hz}")));
        assert!(others.iter().all(|other| *other == first), "{words}");
        assert_eq!(first["outcome"] == "unfinished", first["seconds"] == 45.01, "{words}");
    }
}

#[test]
fn a_printed_tuning_loads_back_and_changes_nothing() {
    let folder = TempDir::new().unwrap();
    for game in GAMES {
        let printed = lab(&format!("tuning {game}"), "").out;
        let path =
            file(&folder, "tuning.toml", format!("\u{feff}{}", printed.replace('\n', "\r\n")));
        let words = format!("run {game} --seconds 10");
        assert_eq!(object(&format!("{words} --tuning {path}")), object(&words));
        let keys = printed.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
        assert_eq!(keys.count(), object(&format!("tuning {game}")).as_object().unwrap().len());
    }
}

#[test]
fn any_text_is_a_seed() {
    let run = |seed: &str| object(&format!("run barkeep --seconds 10 --seed {seed}"));
    assert_eq!(run("marmalade"), run(&seed_from_text("marmalade").to_string()));
    assert_ne!(run("marmalade"), run("jam"));
}

#[test]
fn a_recorded_run_verifies_to_the_same_result_as_a_file_or_a_link() {
    let folder = TempDir::new().unwrap();
    for (game, seconds) in GAMES.iter().flat_map(|game| [(game, 0), (game, 1), (game, 200)]) {
        let path = file(&folder, "run.fairstep", "");
        let run = object(&format!("run {game} --seconds {seconds} --record {path}"));
        let text = fs::read_to_string(&path).unwrap();
        assert_eq!(text.find('\n'), Some(text.len() - 1));
        let link = format!("http://localhost/#{}", text.trim());
        for path in [path, file(&folder, "LINK.TXT", &link), link] {
            let verified = object(&format!("verify {path}"));
            for key in ["outcome", "score", "seconds", "hash"] {
                assert_eq!(verified[key], run[key], "{game}, {key}");
            }
            assert!(
                verified["game"] == *game && verified["bot"] == true && verified["tuned"] == false
            );
        }
    }
}

#[test]
fn verify_goes_through_every_file_and_exits_as_the_worst_does() {
    let folder = TempDir::new().unwrap();
    let good = file(&folder, "good", "");
    object(&format!("run jam-jars --record {good}"));
    let code = fs::read_to_string(&good).unwrap();
    let mut replay = Replay::<JamJars>::from_code(&code).unwrap();
    replay.recording.acts.pop();
    let (wrong, cut) =
        (file(&folder, "wrong", replay.to_code()), file(&folder, "cut", &code[..30]));

    let ran = lab(&format!("verify {wrong} {good}"), "");
    let complaint = format!("error: {wrong}: This replay does not reproduce its result.\n");
    assert_eq!((ran.status, &ran.errors), (1, &complaint));
    assert!(ran.out.starts_with(&format!("{good}: jam-jars, won after")), "{}", ran.out);
    let ran = lab(&format!("verify {cut} {wrong} {good} --json"), "");
    let complaints = format!("error: {cut}: This replay was cut short or altered.\n{complaint}");
    assert_eq!((ran.status, ran.objects().len(), ran.errors), (2, 1, complaints));
}

#[test]
fn bad_input_exits_with_2_and_its_cause() {
    let folder = TempDir::new().unwrap();
    let file = |name, contents: &[u8]| file(&folder, name, contents);
    let absent = folder.path().join("absent/file").display().to_string();
    let (toml, huge) = (file("a.toml", b"\nmugs = 0"), file("huge", &vec![b'a'; 2 << 20]));
    let wordy =
        file("wordy", format!("shelf = '3 AAB BBA -'\nname = '{}'", "x".repeat(121)).as_bytes());
    for (words, cause) in [
        ("tuning pong".into(), "there is no game `pong`; the games are barkeep, "),
        ("freeze pong".into(), "there is no game `pong`"),
        ("run barkeep --hz 0".into(), "'--hz <HZ>'"),
        ("run barkeep --seconds nan".into(), "must be a number from 0 to 86400"),
        ("run barkeep --seconds 1,500".into(), "`1,500` may be 1.500 or 1500"),
        ("run barkeep --player me".into(), "the players are idle, "),
        (format!("run barkeep --tuning {toml}"), "a.toml, line 2: `mugs` is 0, but must be"),
        (format!("run dustup --tuning {toml}"), "a.toml, line 2: unknown key `mugs`"),
        (format!("run barkeep --tuning {absent}"), "absent/file: "),
        (format!("run barkeep --level {toml}"), "this game has no level files"),
        (format!("run dustup --level {toml}"), "a.toml, line 2: unknown field `mugs`"),
        (format!("run jam-jars --level {wordy}"), "one line of at most 120 characters"),
        ("verify".into(), "<FILE>..."),
        (format!("verify {absent}"), "absent/file: "),
        (format!("verify {toml}"), "a.toml: This is not a Fairstep replay."),
        (format!("verify {}", file("empty", b"")), "This is not a Fairstep replay."),
        (format!("verify {}", file("binary", b"\xff\xfe")), "UTF-8"),
        (format!("verify {}", file("later", b"fairstep2-AA")), "from a newer version"),
        (format!("verify {huge}"), "over the limit of 1 MiB"),
    ] {
        let ran = lab(&words, "");
        assert_eq!((ran.status, ran.out.as_str()), (2, ""), "{words}");
        assert!(ran.errors.contains(cause), "{words}: {}", ran.errors);
    }
}

#[test]
fn a_record_replaces_only_a_replay_and_one_that_cannot_be_written_exits_with_1() {
    let folder = TempDir::new().unwrap();
    let level = file(&folder, "mine.toml", "shelf = '2 AB BA -'");
    let refused = lab(&format!("run jam-jars --level {level} --record {level}"), "");
    assert!(refused.status == 2 && refused.errors.contains("mine.toml: it is not a replay"));
    assert_eq!(fs::read_to_string(&level).unwrap(), "shelf = '2 AB BA -'");

    let replay = file(&folder, "run", "");
    for game in ["jam-jars", "barkeep"] {
        object(&format!("run {game} --seconds 5 --record {replay}"));
    }
    assert_eq!(object(&format!("verify {replay}"))["game"], "barkeep");
    let code = fs::read_to_string(&replay).unwrap();
    for kept in [format!("fairstep-lab verify {code}"), code.repeat(2), format!("{code}My best")] {
        let notes = file(&folder, "notes", &kept);
        let status = lab(&format!("run jam-jars --record {notes}"), "").status;
        assert_eq!((status, fs::read_to_string(&notes).unwrap()), (2, kept));
    }
    let failed = lab(&format!("run jam-jars --record {replay}/absent"), "");
    assert!(failed.status == 1 && failed.errors.contains("run/absent: "), "{}", failed.errors);
}

#[test]
fn names_and_numbers_are_read_as_people_type_them() {
    assert_eq!(
        object(
            "playtest #BarKeep --runs 2 --player EXPERT --seconds 4,5 --sweep First-Gap=0,750:2:0,5"
        ),
        object(
            "playtest barkeep --runs 2 --player expert --seconds 4.5 --sweep first_gap=0.75:2:0.5"
        )
    );
}
