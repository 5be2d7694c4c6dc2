//! All that a game's controls and pages may see and do.

use super::{Current, Session};
use crate::input::Hardware;
use crate::saves::Slot;
use crate::screens::{Question, Screen};
use crate::shell::Shell;
use crate::sound::Tone;
use crate::{Action, Cabinet, Controls, Design, Device, Playable};
use fairstep_sim::replay::{Notes, Replay};
use fairstep_sim::{Player, Run, Seat, Setup, Skill};
use std::mem::discriminant;

/// The open game, as its [`Playable`] hooks have it.
pub struct Desk<'a, G: Playable> {
    pub(super) session: &'a mut Session<G>,
    pub(super) cabinet: &'a mut Cabinet<G>,
    pub(super) shell: &'a mut Shell,
    pub(super) tuning: &'a G::Tuning,
}

/// The run.
impl<G: Playable> Desk<'_, G> {
    /// The state.
    pub fn game(&self) -> &G {
        self.cabinet.run.game()
    }

    /// What the run started from.
    pub fn setup(&self) -> &Setup<G> {
        &self.cabinet.run.recording().setup
    }

    /// Whether the run is the day's challenge.
    pub fn is_daily(&self) -> bool {
        self.session.current.notes.daily.is_some()
    }

    /// Whether a person played the whole run on the default tuning, so that it may count as progress.
    pub fn is_fair(&self) -> bool {
        !self.is_practice() && !self.session.current.tuned
    }

    /// Whether the bot played the run, or a person took it up from a replay.
    pub fn is_practice(&self) -> bool {
        self.session.current.notes.bot || self.session.current.notes.taken_over
    }

    /// Whether a person has begun to play the run, and it has yet to end.
    pub fn is_under_way(&self) -> bool {
        self.session.current.touched && !self.cabinet.run.is_over()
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
        self.session.current.touched = true;
        self.cabinet.run.send(seat, input, &mut self.cabinet.events);
    }

    /// Sets a held control: sends `input` unless it is the last of its variant that was held.
    pub fn hold(&mut self, seat: Seat, input: G::Input) {
        let held = &mut self.session.current.held;
        if !held.contains(&(seat, input)) {
            let same = |(own, old): &mut (Seat, G::Input)| {
                *own == seat && discriminant(old) == discriminant(&input)
            };
            let replaced = held.extract_if(.., same).count() > 0;
            held.push((seat, input));
            // The first value only says where the hands are, which is not yet playing.
            self.session.current.touched |= replaced;
            self.cabinet.run.send(seat, input, &mut self.cabinet.events);
        }
    }

    /// A fresh seed, or the one that the command line gave.
    pub fn next_seed(&mut self) -> u64 {
        self.shell.next_seed()
    }

    /// Starts a run on `level`, and closes every page.
    pub fn start(&mut self, level: G::Level) {
        self.preview(level);
        self.resume();
    }

    /// Starts again on the same level; and on the same seed, in a daily run or a challenge.
    pub fn restart(&mut self) {
        self.forget_run();
        if !self.try_again() {
            self.preview(self.setup().level.clone());
        }
        self.resume();
    }

    /// Sets up what the game's card starts.
    pub(super) fn start_afresh(&mut self) {
        let seed = self.next_seed();
        let level = self.session.given_level.take();
        let level = level.or_else(|| G::opening_design(self.progress(), self.designs()));
        self.preview(level.unwrap_or_else(|| G::opening_level(self.progress(), seed)));
    }

    /// Shows the run under the pause page, so that the player can get ready.
    pub fn wait_for_player(&mut self) {
        self.resume();
        self.shell.open(Screen::Pause);
    }

    /// Sets up a run on `level` behind the open page, which stays.
    pub fn preview(&mut self, level: G::Level) {
        let setup = Setup { tuning: self.tuning.clone(), level, seed: self.next_seed() };
        let bot = self.session.bot;
        let run =
            if bot { Run::played_by(setup, Player::Bot(Skill::Regular)) } else { Run::new(setup) };
        self.session.terms = None;
        self.install(run, Notes { bot, ..Notes::default() });
    }

    pub(super) fn install(&mut self, run: Run<G>, notes: Notes) {
        let slot = match notes.daily {
            Some(_) => Slot::Daily,
            None if notes.taken_over || self.session.terms.is_some() => Slot::Challenge,
            None => Slot::Usual,
        };
        let (traced, tuned) = (run.recording().acts.len(), Replay::of(&run, notes).is_tuned());
        self.cabinet.replace(run);
        self.session.showings += 1;
        self.cabinet.ghost = self.ghost();
        self.session.current = Current { notes, slot, traced, tuned, ..Current::default() };
        let seed = self.setup().seed;
        self.shell.trace.write("start", || serde_json::json!({ "game": G::ID, "seed": seed }));
        self.shell.stir();
        G::started(self);
    }

    pub(super) fn mark_tuning(&mut self) {
        self.session.current.tuned |= *self.game().tuning() != G::Tuning::default();
    }
}

/// The player's hands.
impl<G: Playable> Desk<'_, G> {
    /// This frame's actions.
    pub fn controls(&self) -> &Controls {
        &self.session.controls
    }

    /// The [spots](fairstep_render::View::spots) tapped or clicked in this frame, in order.
    pub fn tapped(&self) -> Vec<usize> {
        let spots = self.game().spots(&self.cabinet.picture.look);
        let spot_at = |tap: &bevy::math::Vec2| spots.iter().position(|spot| spot.contains(*tap));
        self.controls().taps.iter().filter_map(spot_at).collect()
    }

    /// Whether a finger or the mouse was used last, rather than keys or a pad.
    pub fn is_pointing(&self) -> bool {
        self.shell.is_pointing()
    }

    /// Whether a finger was used last.
    pub fn is_touching(&self) -> bool {
        self.shell.devices.last == Hardware::Touch
    }

    /// Whether `device` can be used now: a pad may have been unplugged.
    pub fn is_connected(&self, device: Device) -> bool {
        !matches!(device, Device::Pad(pad) if !self.shell.devices.pads.contains(&pad))
    }

    /// The name of the first control for `action` on `device`, such as `Space`.
    pub fn control_name(&self, device: Device, action: Action) -> String {
        let bindings = self.shell.bindings(self.shell.topic);
        let labels = match device.set() {
            Some(set) => bindings.labels(&action, set),
            None => bindings.labels_on(&action, Hardware::Touch),
        };
        labels.into_iter().next().unwrap_or_default()
    }
}

/// What the game remembers.
impl<G: Playable> Desk<'_, G> {
    /// What lasts while the game is open.
    pub fn host(&mut self) -> &mut G::Host {
        &mut self.session.host
    }

    /// What is kept between launches.
    pub fn progress(&self) -> &G::Progress {
        &self.session.kept.progress
    }

    /// The same, to change; it is saved at the end of the frame.
    pub fn progress_mut(&mut self) -> &mut G::Progress {
        self.session.kept_changed = true;
        &mut self.session.kept.progress
    }

    /// The levels in the designer's folder, for the game's picker. The folder is read again
    /// whenever the game, or one of its own pages, opens.
    pub fn designs(&self) -> &[Design<G>] {
        &self.session.designs.sound
    }

    /// Whether the first play has yet to teach the game.
    pub fn is_learning(&self) -> bool {
        !self.session.kept.learned
    }

    /// Ends the teaching for good.
    pub fn finish_learning(&mut self) {
        self.session.kept_changed |= !std::mem::replace(&mut self.session.kept.learned, true);
    }
}

/// The screen and the speaker.
impl<G: Playable> Desk<'_, G> {
    /// The picture's memory, for what only the controls know, such as the chosen jar.
    pub fn look(&mut self) -> &mut G::Look {
        &mut self.cabinet.picture.look
    }

    /// Real seconds since the last frame.
    pub fn frame_seconds(&self) -> f32 {
        self.shell.dt
    }

    /// Asks for more frames, for work that goes on while nothing moves.
    pub fn stay_awake(&mut self) {
        self.shell.stir();
    }

    /// Plays sounds that no event of the rules gives.
    pub fn play(&mut self, tones: impl IntoIterator<Item = Tone>) {
        self.shell.speaker.tones.extend(tones);
    }

    /// Shows a line for a moment, over any page.
    pub fn notify(&mut self, text: impl Into<String>) {
        self.shell.notify(text);
    }

    /// Opens the game's own page `name`, which [`Playable::page`] fills. Play waits meanwhile.
    pub fn open(&mut self, name: &'static str) {
        self.session.designs.refresh(self.shell);
        self.shell.open(Screen::Own(name));
    }

    /// Closes the open page.
    pub fn back(&mut self) {
        self.shell.back();
    }

    /// Closes every page, and plays on.
    pub fn resume(&mut self) {
        self.shell.return_to(Screen::Play);
    }

    /// Hands `text` to the player to copy or share, under a `title` such as `Shelf code`.
    pub fn share(&mut self, title: &str, text: String) {
        self.shell.share(title, text);
    }

    /// Asks for a line of text. The page that asked gets it from [`Desk::answer`].
    pub fn ask(&mut self, topic: &'static str, title: &str, hint: &str) {
        self.shell.ask(Question {
            topic,
            title: title.into(),
            hint: hint.into(),
            ..Question::default()
        });
    }

    /// Gives the answer on `topic`, if one has come, to `read`. If that refuses it, the player
    /// sees the reason and can mend the text.
    pub fn answer<T>(
        &mut self,
        topic: &str,
        read: impl FnOnce(&str) -> Result<T, String>,
    ) -> Option<T> {
        self.shell.answer(topic, read)
    }
}
