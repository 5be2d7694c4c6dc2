//! All that a game's controls and pages may see and do.

use super::{OpenGame, Playable, Screen};
use crate::input::{Action, Controls, Device, Hardware};
use crate::platform::Question;
use crate::saves::Design;
use crate::sound::Tone;
use fairstep_sim::replay::Unfair;
use fairstep_sim::{Purpose, Round, Seat, Setup};

/// The open game, as its [`Playable`] hooks have it.
pub struct Desk<'a, G: Playable>(pub(super) OpenGame<'a, G>);

/// The run.
impl<G: Playable> Desk<'_, G> {
    /// The state. On the home page, and on pages over it, this is a run that nobody plays.
    pub fn game(&self) -> &G {
        self.0.game()
    }

    /// What the run started from.
    pub fn setup(&self) -> &Setup<G> {
        self.0.setup()
    }

    /// What the run is for.
    pub fn purpose(&self) -> &Purpose {
        self.0.purpose()
    }

    /// Whether the run is a day's challenge.
    pub fn is_daily(&self) -> bool {
        self.purpose().daily().is_some()
    }

    /// Whether a person played the whole run on the default tuning, so that it may count as progress.
    pub fn is_fair(&self) -> bool {
        self.0.replay().unfair().is_empty()
    }

    /// Whether the bot played any of the run, or a person took it up from a replay.
    pub fn is_practice(&self) -> bool {
        self.0.replay().unfair().iter().any(|reason| *reason != Unfair::Tuned)
    }

    /// Whether a person has begun to play the run, and it has yet to end.
    pub fn is_under_way(&self) -> bool {
        self.0.session.current.touched && !self.0.cabinet.run.is_over()
    }

    /// Has `input` act now, for the first seat.
    pub fn send(&mut self, input: G::Input) {
        self.send_as(Seat::FIRST, input);
    }

    /// The same, if `action` was pressed in this frame.
    pub fn send_on(&mut self, action: Action, input: G::Input) {
        if self.controls().pressed(action) {
            self.send(input);
        }
    }

    /// Has `input` act now, for `seat`.
    pub fn send_as(&mut self, seat: Seat, input: G::Input) {
        self.0.send(seat, input);
    }

    /// Sets a held control: sends `input` unless it is the last of its variant that was held.
    pub fn hold(&mut self, seat: Seat, input: G::Input) {
        self.0.hold(seat, input);
    }

    /// Keeps the game's clock from running in this frame, as before a race is started.
    pub fn hold_clock(&mut self) {
        self.0.session.holds_clock = true;
    }
}

/// Starting. No run in progress is lost by it: each stays on the game's home page.
impl<G: Playable> Desk<'_, G> {
    /// A fresh seed, or the one that the command line gave.
    pub fn next_seed(&mut self) -> u64 {
        self.0.seeds.draw()
    }

    /// Starts a game for its own sake on `level`, and closes every page.
    pub fn start(&mut self, level: G::Level) {
        self.0.start_level(Purpose::Arcade, level);
    }

    /// Goes on with `round` if it is in progress, and otherwise starts it on `level`.
    pub fn start_round(&mut self, round: Round, level: G::Level) {
        self.0.start_level(Purpose::Round(round), level);
    }

    /// Starts a level that the player brought, and that no page could start again.
    pub fn start_brought(&mut self, level: G::Level) {
        self.0.start_level(Purpose::File, level);
    }

    /// Starts a run on `level` against the ghost of the best in its table, if there is one.
    pub fn race_best(&mut self, level: G::Level) {
        self.0.race_best(level, None);
    }

    /// Starts again for the same purpose. A run that was under way can be taken back.
    pub fn restart(&mut self) {
        self.0.restart();
    }

    /// Goes back to the run that this one restarted, and says whether there was one.
    pub fn undo_restart(&mut self) -> bool {
        self.0.undo_restart()
    }

    /// Whether a person has begun `round`, and left it unfinished.
    pub fn has_begun(&self, round: &Round) -> bool {
        self.0.begun(&Purpose::Round(round.clone())).is_some()
    }
}

/// The player's hands.
impl<G: Playable> Desk<'_, G> {
    /// This frame's actions.
    pub fn controls(&self) -> &Controls {
        &self.0.session.controls
    }

    /// Each seat that a person is playing now, with their device, for [`Controls`] to be asked
    /// about. A lone person has none, and plays with any.
    pub fn players(&self) -> Vec<(Seat, Option<Device>)> {
        self.0.players()
    }

    /// How many people have joined on the Players page.
    pub fn joined(&self) -> usize {
        self.0.session.joined.len()
    }

    /// The [spots](fairstep_render::View::spots) tapped or clicked in this frame, in order.
    pub fn tapped(&self) -> Vec<usize> {
        let spots = self.game().spots(&self.0.cabinet.picture.look);
        let spot_at = |tap: &bevy::math::Vec2| spots.iter().position(|spot| spot.contains(*tap));
        self.controls().taps.iter().filter_map(spot_at).collect()
    }

    /// Where the mouse or the latest finger is, in the coordinates of the game's world.
    pub fn pointer(&self) -> Option<bevy::math::Vec2> {
        Some(self.0.cabinet.lens.inverse().transform_point2(self.0.devices.pointer?))
    }

    /// Whether a finger or the mouse was used last, rather than keys or a pad.
    pub fn is_pointing(&self) -> bool {
        self.0.devices.is_pointing()
    }

    /// Whether a finger was used last.
    pub fn is_touching(&self) -> bool {
        self.0.devices.last == Hardware::Touch
    }

    /// Whether `device` can be used now: a pad may have been unplugged.
    pub fn is_connected(&self, device: Device) -> bool {
        self.0.is_connected(device)
    }

    /// The name of the first control for `action` on `device`, such as `Space`.
    pub fn control_name(&self, device: Device, action: Action) -> String {
        self.0.bindings().first_label(&action, device)
    }
}

/// What the game remembers.
impl<G: Playable> Desk<'_, G> {
    /// What lasts while the game is open.
    pub fn host(&mut self) -> &mut G::Host {
        &mut self.0.session.host
    }

    /// What is kept between launches.
    pub fn progress(&self) -> &G::Progress {
        self.0.progress()
    }

    /// The same, to change; it is saved at the end of the frame.
    pub fn progress_mut(&mut self) -> &mut G::Progress {
        &mut self.0.session.saved.progress
    }

    /// The levels in the designer's folder, for the game's picker. The folder is read again
    /// whenever the game, or one of its own pages, opens.
    pub fn designs(&self) -> &[Design<G>] {
        &self.0.session.designs.sound
    }

    /// Whether the first play has yet to teach the game.
    pub fn is_learning(&self) -> bool {
        !self.0.session.saved.learned
    }

    /// Ends the teaching for good, unless this is practice, where somebody else got this far.
    pub fn finish_learning(&mut self) {
        if self.is_learning() && !self.is_practice() {
            self.0.session.saved.learned = true;
        }
    }
}

/// The screen and the speaker.
impl<G: Playable> Desk<'_, G> {
    /// The picture's memory, for what only the controls know, such as the chosen jar.
    pub fn look(&mut self) -> &mut G::Look {
        &mut self.0.cabinet.picture.look
    }

    /// Real seconds since the last frame.
    pub fn frame_seconds(&self) -> f32 {
        self.0.time.delta_secs()
    }

    /// Asks for more frames, for work that goes on while nothing moves.
    pub fn stay_awake(&mut self) {
        self.0.redraw.request();
    }

    /// Plays sounds that no event of the rules gives.
    pub fn play(&mut self, tones: impl IntoIterator<Item = Tone>) {
        self.0.speaker.tones.extend(tones);
    }

    /// Shows a line for a moment, over any page.
    pub fn notify(&mut self, text: impl Into<String>) {
        self.0.notify(text);
    }

    /// Opens the game's own page `name`, which [`Playable::page`] fills. Play waits meanwhile.
    pub fn open(&mut self, name: &'static str) {
        self.0.read_designs();
        self.0.navigation.open(Screen::Own(name));
    }

    /// Opens the page on which people join.
    pub fn open_players(&mut self) {
        self.0.navigation.open(Screen::Players);
    }

    /// Closes the open page.
    pub fn back(&mut self) {
        self.0.navigation.back();
    }

    /// Closes every page, and plays on; or with no run on the screen, goes to the home page.
    pub fn resume(&mut self) {
        self.0.resume();
    }

    /// Shows the run under the pause page, so that the player can get ready.
    pub fn wait_for_player(&mut self) {
        self.0.pause();
    }

    /// Hands `text` to the player to copy or share, under a `title` such as `Shelf code`.
    pub fn share(&mut self, title: &str, text: String) {
        self.0.share(title, text);
    }

    /// Asks for a line of text. The page that asked gets it from [`Desk::answer`].
    pub fn ask(&mut self, topic: &'static str, title: &str, hint: &str) {
        let (title, hint) = (title.to_owned(), hint.to_owned());
        self.0.questions.ask(Question { topic, title, hint, ..Question::default() });
    }

    /// Gives the answer on `topic`, if one has come, to `read`. If that refuses it, the player
    /// sees the reason and can mend the text.
    pub fn answer<T>(
        &mut self,
        topic: &str,
        read: impl FnOnce(&str) -> Result<T, String>,
    ) -> Option<T> {
        self.0.questions.answer(topic, read)
    }
}

/// For an [`Editor`](super::Editor).
#[cfg(feature = "inspector")]
impl<G: Playable> Desk<'_, G> {
    /// The designer's tuning, which the next run starts on.
    pub fn tuning(&self) -> &G::Tuning {
        self.0.tuning
    }

    /// Starts a run on `level`, in place of whatever is being played or watched. If the designer
    /// is in another window, it waits for them.
    pub fn try_out(&mut self, level: G::Level) {
        self.0.try_out(level);
    }

    /// Shows the start of `level` in the game's own view, while the run waits. An editor calls it
    /// in each frame for which it wants that.
    pub fn show_level(&mut self, level: G::Level) {
        self.0.show_level(level);
    }
}
