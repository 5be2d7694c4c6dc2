//! All that a game's controls and pages may see and do.

use super::Session;
use crate::input::Hardware;
use crate::screens::{Question, Screen};
use crate::shell::Shell;
use crate::sound::Tone;
use crate::{Action, Cabinet, Controls, Design, Device, Playable};
use fairstep_sim::replay::Unfair;
use fairstep_sim::{Player, Purpose, Run, Seat, Setup, Skill};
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
    /// The state. On the home page, and on pages over it, this is a run that nobody plays.
    pub fn game(&self) -> &G {
        self.cabinet.run.game()
    }

    /// What the run started from.
    pub fn setup(&self) -> &Setup<G> {
        &self.cabinet.run.recording().setup
    }

    /// What the run is for.
    pub fn purpose(&self) -> &Purpose {
        &self.session.current.purpose
    }

    /// Whether the run is a day's challenge.
    pub fn is_daily(&self) -> bool {
        self.purpose().daily().is_some()
    }

    /// Whether a person played the whole run on the default tuning, so that it may count as progress.
    pub fn is_fair(&self) -> bool {
        self.replay().unfair().is_empty()
    }

    /// Whether the bot played any of the run, or a person took it up from a replay.
    pub fn is_practice(&self) -> bool {
        self.replay().unfair().iter().any(|reason| *reason != Unfair::Tuned)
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

    /// Shows the run under the pause page, so that the player can get ready.
    pub fn wait_for_player(&mut self) {
        self.resume();
        self.shell.open(Screen::Pause);
    }

    /// Keeps the game's clock from running in this frame, as while a seat is empty.
    pub fn hold_clock(&mut self) {
        self.session.holds_clock = true;
    }

    /// Has the bot play `seat` from now on, which makes the run practice.
    pub fn give_to_bot(&mut self, seat: Seat) {
        let idle = Run::replay(self.cabinet.run.recording().clone());
        let run = std::mem::replace(&mut self.cabinet.run, idle);
        self.cabinet.run = run.with_player(seat, Player::Bot(Skill::Regular));
        self.session.current.notes.taken_over = true;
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

    /// Shows the buttons on the screen in the next frame, whatever was used last.
    pub fn keep_buttons(&mut self) {
        self.session.keeps_buttons = true;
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

    /// Ends the teaching for good, unless this is practice, where somebody else got this far.
    pub fn finish_learning(&mut self) {
        if self.is_learning() && !self.is_practice() {
            self.session.kept.learned = true;
        }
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

    /// Closes every page, and plays on; or with no run on the screen, goes to the home page.
    pub fn resume(&mut self) {
        self.shell.go_home();
        if self.session.has_run {
            self.shell.open(Screen::Play);
        }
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
