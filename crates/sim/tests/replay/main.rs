//! Replays, through the public API alone.

mod editions;
mod faults;
mod playing;
mod sizes;
mod variables;
mod wrapped;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use fairstep_sim::replay::{Notes, Replay};
use fairstep_sim::*;

/// Calls a generic function for each game.
#[macro_export]
macro_rules! every_game {
    ($check:ident) => {
        $check::<fairstep_sim::barkeep::Barkeep>();
        $check::<fairstep_sim::retroburn::Retroburn>();
        $check::<fairstep_sim::jam_jars::JamJars>();
        $check::<fairstep_sim::dustup::Dustup>();
    };
}

const REGULAR: Player = Player::Bot(Skill::Regular);

fn until<G: Game>(mut run: Run<G>, seconds: f64) -> Run<G> {
    run.play_until(Time::from_seconds(seconds), STEP, &mut Events::default());
    run
}

/// A few seconds with a bit of everything: a tuning, a retune, and an input at an odd instant.
fn eventful<G: Game>(seed: u64) -> Run<G> {
    let dice = &mut Dice::new(seed, "eventful");
    let mut nudged = || {
        let (values, one) = (G::Tuning::random(dice).values(), dice.unit());
        let one = (one * values.len() as f64) as usize;
        G::Tuning::from_fn(|index, field| if index == one { values[index] } else { field.default })
    };
    let (tuning, later) = (nudged(), nudged());
    let level = G::Level::shipped().pop().unwrap();
    let mut run = until(Run::played_by(Setup::<G> { tuning, level, seed }, Player::Random), 2.0);
    run.retune(&later);
    run.queue(Time(2_000_000_011), Seat::FIRST, run.game().random_input(dice));
    until(run, 6.0)
}

fn replay_of<G: Game>(run: &Run<G>) -> Replay<G> {
    Replay::of(run, Notes::default())
}

/// The bytes inside `code`, read as `docs/replays.md` describes.
fn unpacked(code: &str) -> Vec<u8> {
    let deflated = URL_SAFE_NO_PAD.decode(&code["fairstep1-".len()..code.len() - 8]).unwrap();
    miniz_oxide::inflate::decompress_to_vec(&deflated).unwrap()
}

/// A code of any bytes, with a correct checksum.
fn packed(bytes: &[u8]) -> String {
    let deflated = miniz_oxide::deflate::compress_to_vec(bytes, 1);
    checked(&format!("fairstep1-{}", URL_SAFE_NO_PAD.encode(deflated)))
}

fn checked(text: &str) -> String {
    format!("{text}{:08x}", crc32fast::hash(text.as_bytes()))
}
