//! The contract between a game and the app around it.

use super::{Desk, Seating};
use crate::input::Action;
use crate::saves::Design;
use crate::sound::{Drone, Tone, Tune};
use crate::ui::{Art, Page};
use bevy::math::{Vec2, vec2};
use fairstep_render::{Frame, Pen, View};
use fairstep_sim::{Merit, Round, Seat};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// The id of a game's one table of records, unless it has tables of its own.
const ARCADE: &str = "arcade";

/// One point of a game's how-to-play page.
#[derive(Clone, Copy)]
pub struct Lesson {
    /// Draws its picture, within 30 units of the origin.
    pub picture: fn(&mut Pen),
    /// One or two short sentences. `{id}` stands for the control of the action with that id.
    pub text: &'static str,
}

/// How a game is played: its controls, its sound and any pages of its own. It decides no rule.
///
/// The engine also starts runs by itself, on any level: from a file, a link or a save. So let the
/// run's level and its [purpose](Desk::purpose) say what is being played, and keep in
/// [`Playable::Host`] only what may be lost.
pub trait Playable: View {
    /// The name that players see.
    const TITLE: &'static str;
    /// A few words for the card on the menu.
    const TAGLINE: &'static str;
    /// What a player can do, and the default controls for it.
    const ACTIONS: &'static [Action];
    /// The how-to-play page. The engine adds the controls.
    const LESSONS: &'static [Lesson] = &[];
    /// The music.
    const TUNE: Tune = Tune::SILENCE;
    /// How long the outcome is left in view before the result covers it.
    const OUTCOME_SECONDS: f32 = 0.8;
    /// How people join, if several can play at one machine. The engine then adds the Players page,
    /// keeps each seat's device, and stops the clock while a seat has none.
    const SEATING: Option<Seating> = None;

    /// What the controls and pages remember while the game is open.
    type Host: Default + Send + Sync + 'static;
    /// What is kept between launches, as JSON. Give new fields `#[serde(default)]`. A window
    /// writes only the fields that it changed; [`Playable::merge`] joins those that two have.
    type Progress: Default + Serialize + DeserializeOwned + Send + Sync + 'static;

    /// Turns this frame's controls into inputs. Called while a person is playing.
    fn control(desk: &mut Desk<Self>);

    /// Adds the sound of `event` to `tones`.
    fn sound(&self, event: &Self::Event, tones: &mut Vec<Tone>);

    /// The continuous sounds of this state, such as engines: four at most, in a fixed order.
    fn drones(&self) -> Vec<Drone> {
        Vec::new()
    }

    /// The level that Play starts.
    fn opening_level(_progress: &Self::Progress, _seed: u64) -> Self::Level {
        Self::Level::default()
    }

    /// The level that it starts instead, if the player has chosen one of [`Desk::designs`].
    fn opening_design(
        _progress: &Self::Progress,
        _designs: &[Design<Self>],
    ) -> Option<Self::Level> {
        None
    }

    /// The round of one of the game's own modes that `level` is, for a player who has got this far.
    /// It is asked of the opening level, and the answer is saved with the run.
    fn round_of(_progress: &Self::Progress, _level: &Self::Level) -> Option<Round> {
        None
    }

    /// The same, for a run that release 0.1 saved, which did not say what it was for.
    #[doc(hidden)]
    fn round_of_old_run(progress: &Self::Progress, level: &Self::Level) -> Option<Round> {
        Self::round_of(progress, level)
    }

    /// Whether a stored run of `round` is still to be finished. One that is not, such as a race of
    /// a championship that was started over, is listed as given up.
    fn awaits(_progress: &Self::Progress, _round: &Round) -> bool {
        true
    }

    /// What a run on `level` is called, such as `Level 4` or `Race 2 of 6`.
    fn run_name(level: &Self::Level, round: Option<&Round>) -> String {
        let numbered = round.map(|round| format!("Round {}", round.number));
        numbered
            .or_else(|| Some(Self::mode_name(&Self::mode(level)?)))
            .unwrap_or("Your own level".to_owned())
    }

    /// The seats of this run that people play, in the order of the players' numbers.
    fn people(&self) -> Vec<Seat> {
        vec![Seat::FIRST]
    }

    /// The level that the Players page starts, for `_count` people.
    fn level_for_players(_desk: &mut Desk<Self>, _count: usize) -> Self::Level {
        Self::Level::default()
    }

    /// The name and the picture of what `_person` has chosen on the Players page, such as a car.
    fn player_choice(_progress: &Self::Progress, _person: usize) -> Option<(String, Art)> {
        None
    }

    /// Moves that choice on by `_step`, which is 1 or -1.
    fn change_choice(_desk: &mut Desk<Self>, _person: usize, _step: i32) {}

    /// Called as `_person` leaves, before those who joined later move up.
    fn player_left(_desk: &mut Desk<Self>, _person: usize) {}

    /// `level` for one person to play alone, as when they set out to beat a run of several.
    fn level_for_one(level: Self::Level) -> Self::Level {
        level
    }

    /// Whether a pasted `text` that is no sound level was meant as one of this game's, so that the
    /// player should be told what is wrong with it.
    fn resembles_level(_text: &str) -> bool {
        false
    }

    /// The level that the bot plays on the card and in the attract mode.
    fn demo_level(_seed: u64) -> Self::Level {
        Self::Level::default()
    }

    /// The id of the table of records in which a run on `level` competes, such as `level-12`; or
    /// none, as for a race of several people. It is stored, so never change it.
    fn mode(level: &Self::Level) -> Option<String> {
        (*level == Self::Level::default()).then(|| ARCADE.to_owned())
    }

    /// What players see that table called.
    fn mode_name(id: &str) -> String {
        if id == ARCADE { "Arcade" } else { id }.to_owned()
    }

    /// Whether this finished run belongs in a table of records at all.
    fn earns_record(&self) -> bool {
        self.merit() != Merit::Unranked
    }

    /// The result so far in a few words, for a list of runs, a table of records or a line to share.
    /// It shows the run's [merit](fairstep_sim::Game::merit).
    fn headline(&self) -> String {
        fairstep_render::text::counted(self.score(), "point")
    }

    /// Whether a run on `level` can race the [ghost](View::ghost) of another.
    fn races_ghosts(_level: &Self::Level) -> bool {
        false
    }

    /// Called when any run has come on the screen: a new one, or one that was stored.
    fn started(_desk: &mut Desk<Self>) {}

    /// Called once when a run reaches its outcome.
    fn finished(_desk: &mut Desk<Self>) {}

    /// One short line to show in play, such as the next thing to learn while
    /// [`Desk::is_learning`]. `{id}` stands for the control of the action with that id.
    fn prompt(_desk: &mut Desk<Self>) -> Option<String> {
        None
    }

    /// Where the middle of the prompt goes, so that it covers no play. It is 34 units high on
    /// one line, and 56 on two.
    fn prompt_place(_look: &Self::Look, frame: &Frame) -> Vec2 {
        vec2(frame.clear.center().x, frame.clear.max.y - 34.0)
    }

    /// Adds a [card](Page::card) to the home page for each of the game's own modes.
    fn home_items(_desk: &mut Desk<Self>, _page: &mut Page) {}

    /// Adds the game's own switches to the options page.
    fn option_items(_desk: &mut Desk<Self>, _page: &mut Page) {}

    /// Gives the picture of any run or replay the choices that those switches made.
    fn apply_options(_progress: &Self::Progress, _look: &mut Self::Look) {}

    /// Adds to the pause page what concerns the run on the screen.
    fn pause_items(_desk: &mut Desk<Self>, _page: &mut Page) {}

    /// Fills the game's own page `name`, which [`Desk::open`] opened.
    fn page(_name: &'static str, _desk: &mut Desk<Self>, _page: &mut Page) {}

    /// Gives the result page its title and figures. The engine adds the causes of a loss.
    fn result(desk: &mut Desk<Self>, page: &mut Page) {
        let lost = !desk.game().outcome().causes().is_empty();
        page.title(if lost { "Game over" } else { "Well played" });
        page.figure("Score", fairstep_render::text::grouped(desk.game().score()));
    }

    /// Adds the result page's first buttons. The first of them is one press away.
    fn result_items(desk: &mut Desk<Self>, page: &mut Page) {
        if page.named("play-again").primary("Play again") {
            desk.restart();
        }
    }

    /// The game's level editor: a tab of the workbench.
    #[cfg(feature = "inspector")]
    fn editor() -> Option<Box<dyn super::Editor<Self>>> {
        None
    }

    /// Folds in what another window, or an imported save, has achieved. Doing so twice must
    /// change nothing more.
    fn merge(_progress: &mut Self::Progress, _other: Self::Progress) {}
}
