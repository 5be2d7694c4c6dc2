//! The contract between a game and the app around it.

use crate::sound::{Drone, Tone, Tune};
use crate::{Action, Design, Desk, Page};
use bevy::math::{Vec2, vec2};
use fairstep_render::{Frame, Pen, View};
use serde::Serialize;
use serde::de::DeserializeOwned;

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
/// run's level say what is being played, and keep in [`Playable::Host`] only what may be lost.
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

    /// What the controls and pages remember while the game is open.
    type Host: Default + Send + Sync + 'static;
    /// What is kept between launches, as JSON. Give new fields `#[serde(default)]`, and write
    /// [`Playable::merge`], without which the last window or import to save it wins.
    type Progress: Default + Serialize + DeserializeOwned + Send + Sync + 'static;

    /// Turns this frame's controls into inputs. Called while a person is playing.
    fn control(desk: &mut Desk<Self>);

    /// Adds the sound of `event` to `tones`.
    fn sound(&self, event: &Self::Event, tones: &mut Vec<Tone>);

    /// The continuous sounds of this state, such as engines: four at most, in a fixed order.
    fn drones(&self) -> Vec<Drone> {
        Vec::new()
    }

    /// The level that choosing the game's card starts.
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

    /// The level that the bot plays on the card and in the attract mode.
    fn demo_level(_seed: u64) -> Self::Level {
        Self::Level::default()
    }

    /// The table of records in which a run on `level` competes, such as `Level 12`; or none, as
    /// for a race of several people. The name is stored, so never change it.
    fn mode(level: &Self::Level) -> Option<String> {
        (*level == Self::Level::default()).then(|| "Arcade".to_owned())
    }

    /// Whether this finished run belongs in a table of records at all.
    fn earns_record(&self) -> bool {
        self.score() > 0
    }

    /// The result in a few words, for a table of records or a line to share.
    fn headline(&self) -> String {
        format!("{} points", fairstep_render::text::grouped(self.score()))
    }

    /// Whether a run on `level` can race the [ghost](View::ghost) of another.
    fn races_ghosts(_level: &Self::Level) -> bool {
        false
    }

    /// Called when any run has been set up, before its first step.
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

    /// Adds the game's own buttons to the pause page, such as one that opens its level picker.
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
        if page.primary("Play again") {
            desk.restart();
        }
    }

    /// The game's level editor: a tab of the workbench.
    #[cfg(feature = "inspector")]
    fn editor() -> Option<Box<dyn crate::inspector::Editor<Self>>> {
        None
    }

    /// Folds in what another window, or an imported save, has achieved.
    fn merge(_progress: &mut Self::Progress, _other: Self::Progress) {}
}
