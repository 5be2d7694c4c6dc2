//! No text gives anything but a sound replay or a refusal.

use crate::*;
use fairstep_sim::barkeep::{self, Barkeep};
use fairstep_sim::dustup::Dustup;
use fairstep_sim::jam_jars::{self, JamJars};
use fairstep_sim::replay::ReplayError::{self, *};
use fairstep_sim::replay::{MOST_INPUTS, MOST_RETUNES, Playback, game_of};

fn refusal<G: Game>(text: &str) -> Option<ReplayError> {
    Replay::<G>::from_code(text).and_then(|replay| replay.verify()).err()
}

fn sample<G: Game>() -> Replay<G> {
    replay_of(&until(Run::played_by(Setup::new(1), Player::Random), 20.0))
}

fn refusal_after<G: Game>(change: impl FnOnce(&mut Recording<G>)) -> Option<ReplayError> {
    let mut replay = sample::<G>();
    change(&mut replay.recording);
    refusal::<G>(&replay.to_code())
}

/// `code` with some of the bytes inside it replaced, and its checksum corrected.
fn forged(code: &str, old: &[u8], new: &[u8]) -> String {
    let mut bytes = unpacked(code);
    let at = bytes.windows(old.len()).position(|window| window == old).unwrap();
    bytes.splice(at..at + old.len(), new.iter().copied());
    packed(&bytes)
}

#[test]
fn every_cut_and_every_wrong_letter_is_refused() {
    let code = sample::<Barkeep>().to_code();
    for at in 0..code.len() {
        let expected = Err(if at < "fairstep1-".len() { NotAReplay } else { Damaged });
        assert_eq!(game_of(&code[..at]), expected);
        for letter in ["x", "é", ""].into_iter().filter(|letter| *letter != &code[at..=at]) {
            assert_eq!(game_of(&[&code[..at], letter, &code[at + 1..]].concat()), expected);
        }
    }
}

#[test]
fn a_link_opens_as_chat_leaves_it() {
    let code = sample::<Barkeep>().to_code();
    let (front, back) = code.split_at(30);
    let site = "https://fairstep2-x.example/fairstep1-a/";
    for text in [
        format!("{site}#{code}."),
        format!("Beat my Fairstep run ({site}#{code}), if you can"),
        format!("{site}%23{code}"),
        format!("{site}#{code} is my best #1"),
        format!("[fairstep run]({site}#{code})"),
        format!("Try this. _{code}_ now"),
        format!("> {front}\r\n> {back} thanks"),
        format!("__{site}#{code}__"),
        format!("{site}#{code}—beat it"),
        format!("[{site}#{front}…]({site}#{code})"),
        format!("Try it.{code}"),
        format!("F{}", &code[1..]),
        format!("| {front}\n| {back}"),
        format!("{front}=\r\n{back}"),
        format!("{front}\u{ad}\u{2060}{back}"),
        format!("https://mail.example/?url=a%2F%23{front}%0D%0A{back}&sure=100%"),
        code.replace('-', "%2D").replace('_', "\\_"),
        code.replace('-', "\u{2011}"),
    ] {
        assert_eq!(
            Replay::<Barkeep>::from_code(&text).map(|it| it.to_code()),
            Ok(code.clone()),
            "{text}"
        );
    }
    assert_eq!(game_of(&format!("{site}#barkeep")), Err(NotAReplay));
    assert_eq!(game_of(&format!("{site}#{front} and words")), Err(Damaged));
}

#[test]
fn what_only_a_later_version_knows_is_called_newer() {
    let code = sample::<Barkeep>().to_code();
    assert_eq!(refusal::<Barkeep>("fairstep2-anything"), Some(Newer));
    // After the id come the seed and the edition.
    let mut bytes = unpacked(&code);
    bytes[b"\x07barkeep\x01".len()] = 99;
    assert_eq!(refusal::<Barkeep>(&packed(&bytes)), Some(Newer));
    let mut tuned = sample::<Barkeep>();
    tuned.recording.setup.tuning.mugs += 1;
    assert_eq!(
        refusal::<Barkeep>(&forged(&tuned.to_code(), b"\x04mugs", b"\x04jugs")),
        Some(Newer)
    );
    assert_eq!(refusal::<Dustup>(&code), Some(OtherGame));
    assert_eq!(game_of(&forged(&code, b"barkeep", b"\x1b[2J..!")), Err(Damaged));
}

#[test]
fn what_no_file_or_run_could_hold_is_refused() {
    let changes: [fn(&mut Recording<Barkeep>); 8] = [
        |recording| recording.setup.tuning.mugs = 0,
        |recording| recording.setup.tuning.walk_time = f64::NAN,
        |recording| recording.acts.reverse(),
        |recording| recording.acts[0].at = Time(-1),
        |recording| recording.acts.last_mut().unwrap().at = Time::NEVER,
        |recording| recording.acts[0].what = Act::Input(Seat(4), barkeep::Input::Up),
        |recording| {
            let tuning = barkeep::BarkeepTuning { walk_time: -1.0, ..Default::default() };
            recording.acts[0].what = Act::Retune(Box::new(tuning));
        },
        |recording| {
            let only_at_the_start = barkeep::BarkeepTuning { mugs: 5, ..Default::default() };
            recording.acts[0].what = Act::Retune(Box::new(only_at_the_start));
        },
    ];
    assert_eq!(changes.map(refusal_after), [Some(Damaged); 8]);

    let changes: [fn(&mut jam_jars::Level); 6] = [
        |level| level.par = 1,
        |level| level.minimum = Some(4),
        |level| level.shelf = "2 AB BA".parse().unwrap(),
        |level| level.shelf = "2 AA -".parse().unwrap(),
        |level| level.name = "two\nlines".into(),
        |level| level.lesson = Some("x".repeat(121)),
    ];
    for change in changes {
        assert_eq!(refusal_after::<JamJars>(|r| change(&mut r.setup.level)), Some(Damaged));
    }
    let code = sample::<Dustup>().to_code();
    let narrow = forged(&code, b"\x02{}", b"\x11{track={width=1}}");
    assert_eq!(refusal::<Dustup>(&narrow), Some(Damaged));
    for opening in [&b"["[..], b"{a=", b"a."] {
        let deep = [b"{a=", &opening.repeat(60_000)[..], b"b=1}"].concat();
        let deep = postcard::to_allocvec(&deep).unwrap();
        assert_eq!(refusal::<Dustup>(&forged(&code, b"\x02{}", &deep)), Some(Damaged));
    }
}

#[test]
fn a_result_that_the_inputs_do_not_give_is_refused() {
    let solved = replay_of(&until(Run::<JamJars>::played_by(Setup::new(1), REGULAR), 600.0));
    let changes: [fn(&mut Recording<JamJars>); 4] = [
        |recording| recording.setup.tuning.par_bonus += 1,
        |recording| drop(recording.acts.pop()),
        |recording| recording.acts.iter_mut().for_each(|act| act.at = Time::START),
        |recording| recording.acts.push(recording.acts.last().unwrap().clone()),
    ];
    for change in changes {
        let mut replay = solved.clone();
        change(&mut replay.recording);
        assert_eq!(refusal::<JamJars>(&replay.to_code()), Some(WrongResult));
        assert_eq!(Playback::new(replay).err(), Some(WrongResult));
    }
}

#[test]
fn each_limit_is_allowed_and_one_more_is_too_large() {
    let input = Act::Input(Seat::FIRST, jam_jars::Input::Restart);
    for (what, most) in [(input, MOST_INPUTS), (Act::Retune(Box::default()), MOST_RETUNES)] {
        let act = Timed { at: Time::START, what };
        let with = |count| refusal_after::<JamJars>(|r| r.acts = vec![act.clone(); count]);
        let unplayed = |refusal: Option<_>| refusal.filter(|refusal| *refusal != WrongResult);
        assert_eq!([most, most + 1].map(with).map(unplayed), [None, Some(TooLarge)]);
    }
    let lasting = |span| {
        let mut run = Run::<JamJars>::new(Setup::new(1));
        run.advance(JamJars::LONGEST_REPLAY + span, &mut Events::default());
        refusal::<JamJars>(&replay_of(&run).to_code())
    };
    assert_eq!([Span::ZERO, Span::UNIT].map(lasting), [None, Some(TooLarge)]);
    let long_name = refusal_after::<JamJars>(|r| r.setup.level.name = "x".repeat(256 << 10));
    assert_eq!(long_name, Some(TooLarge));
    assert_eq!(game_of(&" ".repeat((1 << 20) + 1)), Err(TooLarge));
    assert_eq!(game_of(&packed(&vec![0; 3 << 20])), Err(TooLarge));
}

/// `FAIRSTEP_MUTANTS` asks for a longer search.
#[test]
fn altered_bytes_under_a_correct_checksum_are_refused_or_sound() {
    fn check<G: Game>() {
        let count = std::env::var("FAIRSTEP_MUTANTS").map_or(150, |count| count.parse().unwrap());
        let originals = [0, 1, 2].map(|seed| unpacked(&replay_of(&eventful::<G>(seed)).to_code()));
        let (dice, mut played) = (&mut Dice::new(1, G::ID), 0);
        for original in originals.iter().cycle().take(count) {
            let mut bytes = original.clone();
            for _ in 0..=dice.below(2) {
                let (at, byte) = (dice.below(bytes.len() as u32) as usize, dice.below(256) as u8);
                match dice.below(8) {
                    0 => bytes.truncate(at + 1),
                    1 => bytes.insert(at, byte),
                    2 => drop(bytes.splice(at..at, vec![0xff; usize::from(byte % 10)])),
                    3 | 4 => bytes[at] = byte,
                    _ => bytes[at] ^= 1 << (byte % 8),
                }
            }
            let Ok(replay) = Replay::<G>::from_code(&packed(&bytes)) else { continue };
            let Recording { setup, acts } = &replay.recording;
            assert_eq!(G::Tuning::parse(&setup.tuning.to_toml()).as_ref(), Ok(&setup.tuning));
            assert!(acts.iter().map(|act| act.at).chain([replay.end()]).is_sorted());
            played += 1;
            if let Ok(run) = replay.verify() {
                assert_eq!((run.game().score(), run.game().now()), (replay.score(), replay.end()));
            }
        }
        assert!((count / 20..count).contains(&played), "{played} of {count}");
    }
    every_game!(check);
}

#[test]
fn altered_compressed_data_under_a_correct_checksum_never_panics() {
    let code = sample::<Barkeep>().to_code();
    let body = &code[..code.len() - 8];
    let damaged = ("fairstep1-".len()..body.len()).filter(|&at| {
        assert_eq!(game_of(&checked(&body[..at])), Err(Damaged));
        refusal::<Barkeep>(&checked(&[&body[..at], "_", &body[at + 1..]].concat())).is_some()
    });
    assert!(damaged.count() > body.len() / 2);
}
