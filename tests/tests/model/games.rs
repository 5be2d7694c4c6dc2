//! Playing each game quickly, and reading a run off the screen.

use bevy::prelude::KeyCode;
use fairstep::Playable;
use fairstep_sim::barkeep::Barkeep;
use fairstep_sim::dustup::Dustup;
use fairstep_sim::jam_jars::{Budget, JamJars, Solver};
use fairstep_sim::replay::{Notes, Replay};
use fairstep_sim::retroburn::Retroburn;
use fairstep_sim::{
    Dice, Events, Level, Player, Run, STEP, Seat, Setup, Skill, Span, Time, seed_from_text,
};
use fairstep_tests::Rig;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Game {
    Barkeep,
    Retroburn,
    JamJars,
    Dustup,
}

pub const GAMES: [Game; 4] = [Game::Barkeep, Game::Retroburn, Game::JamJars, Game::Dustup];

/// Tells one state of one run from every other.
pub type Mark = u64;

/// The facts of a run.
#[derive(Clone, Debug)]
pub struct Seen {
    pub mark: Mark,
    pub seed: u64,
    pub is_over: bool,
    pub headline: String,
    /// What the game calls the table of its level.
    pub table: Option<String>,
    /// More is better. A race that was not finished has none.
    pub worth: Option<i64>,
}

trait Played: Playable {
    fn worth(&self) -> Option<i64> {
        Some(self.score() as i64)
    }

    /// Works a real control, so that the app knows that a person is playing.
    fn touch(rig: &mut Rig) {
        for is_down in [true, false] {
            rig.key(KeyCode::ArrowUp, is_down);
            rig.frames(2);
        }
    }

    fn play_on(run: &mut Run<Self>, dice: &mut Dice) {
        hand_to(run, Player::Bot(Skill::Regular), STEP * i64::from(dice.below(400)));
    }

    fn finish(run: &mut Run<Self>, dice: &mut Dice) {
        hand_to(run, Player::Bot(Skill::Regular), Span::SECOND * i64::from(dice.below(3) * 15));
        hand_to(run, Player::Random, Span::SECOND * 3600);
    }
}

fn hand_to<G: Playable>(run: &mut Run<G>, player: Player, span: Span) {
    let mut own = run.clone().with_player(Seat::FIRST, player);
    own.play_until(own.game().now() + span, Span::SECOND, &mut Events::default());
    *run = own.take_over();
}

impl Played for Barkeep {}

impl Played for Retroburn {}

impl Played for Dustup {
    fn worth(&self) -> Option<i64> {
        Some(-(self.car(Seat::FIRST).finish_time()?.seconds() * 100.0).round() as i64)
    }

    fn finish(run: &mut Run<Self>, dice: &mut Dice) {
        let skill = if dice.chance(0.5) { Skill::Regular } else { Skill::Expert };
        hand_to(run, Player::Bot(skill), Span::SECOND * 3600);
    }
}

impl Played for JamJars {
    fn worth(&self) -> Option<i64> {
        Some(-i64::from(self.moves()))
    }

    /// Pours and undoes it, which costs moves and never spoils the shelf.
    fn touch(rig: &mut Rig) {
        let shelf = *rig.run::<Self>().game().shelf();
        let pour = shelf.pours().next().expect("the shelf can be solved");
        [pour.from, pour.to].iter().for_each(|jar| rig.click(&format!("spot-{jar}")));
        rig.press(KeyCode::KeyZ);
    }

    fn play_on(run: &mut Run<Self>, dice: &mut Dice) {
        hand_to(run, Player::Idle, STEP * i64::from(dice.below(4000)));
    }

    fn finish(run: &mut Run<Self>, dice: &mut Dice) {
        let answer = Solver::new(run.game().shelf(), Budget::GAME).finish();
        for pour in answer.pours().expect("the shelf can be solved") {
            Self::play_on(run, dice);
            run.send(Seat::FIRST, (*pour).into(), &mut Events::default());
        }
    }
}

fn code_of<G: Played>(run: &Run<G>) -> String {
    Replay::of(run, Notes::default()).to_code()
}

fn facts<G: Played>(run: &Run<G>) -> Seen {
    let (game, setup) = (run.game(), &run.recording().setup);
    // A race that waits on the grid notes where the hands are each time that it is opened.
    let unbegun = (game.now() == Time::START).then(|| Run::new(setup.clone()));
    let marked = unbegun.as_ref().unwrap_or(run);
    Seen {
        mark: seed_from_text(&code_of(marked)) ^ marked.hash(),
        seed: setup.seed,
        is_over: run.is_over(),
        headline: game.headline(),
        table: G::mode(&setup.level).map(|id| G::mode_name(&id)),
        worth: game.worth(),
    }
}

/// Evaluates `$body` with `$G` as the type of `$game`.
macro_rules! with_type {
    ($game:expr, $G:ident => $body:expr) => {
        with_type!($game, $G, $body, Barkeep Retroburn JamJars Dustup)
    };
    ($game:expr, $G:ident, $body:expr, $($name:ident)*) => {
        match $game {
            $(Game::$name => {
                type $G = $name;
                $body
            })*
        }
    };
}

impl Game {
    pub fn id(self) -> &'static str {
        with_type!(self, G => <G as fairstep_sim::Game>::ID)
    }

    /// The run on the screen.
    pub fn see(self, rig: &mut Rig) -> Seen {
        with_type!(self, G => facts(rig.run::<G>()))
    }

    /// The run that a replay's code plays back to.
    pub fn read(self, code: &str) -> Seen {
        with_type!(self, G => facts(&Replay::<G>::from_code(code).unwrap().verify().unwrap()))
    }

    /// Plays the run on the screen for a moment, or to its end.
    pub fn play(self, rig: &mut Rig, dice: &mut Dice, to_the_end: bool) {
        with_type!(self, G => {
            // No two tries begin at one instant, so neither is the other played further.
            hand_to(rig.run::<G>(), Player::Idle, Span::from_seconds(dice.between(0.0, 0.1)));
            G::touch(rig);
            G::play_on(rig.run::<G>(), dice);
            if to_the_end && !rig.run::<G>().is_over() {
                G::finish(rig.run::<G>(), dice);
                assert!(rig.run::<G>().is_over(), "the bot did not finish");
            }
        });
    }

    /// The code of a friend's finished run on `seed`, the same each time.
    pub fn link(self, seed: u64) -> String {
        with_type!(self, G => {
            let mut run = Run::<G>::new(Setup { level: Level::daily(seed), ..Setup::new(seed) });
            G::finish(&mut run, &mut Dice::new(seed, "friend"));
            code_of(&run)
        })
    }
}
