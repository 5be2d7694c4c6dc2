//! What arrives from outside: an address, a link, a code or a file.

use crate::screens::{Question, Screen};
use crate::shell::{Arrival, Shell};
use crate::{Playable, platform, saves};
use fairstep_sim::find_game;
use fairstep_sim::replay::{Playback, Replay, game_of};
use std::any::Any;

const TOPIC: &str = "open";

/// Checks a replay's code, and gives its `Playback` for the game's session to take.
pub(crate) type Check = fn(&str) -> Result<Box<dyn Any + Send + Sync>, String>;

pub(crate) fn check<G: Playable>(code: &str) -> Result<Box<dyn Any + Send + Sync>, String> {
    let playback = Replay::<G>::from_code(code).and_then(Playback::new);
    Ok(Box::new(playback.map_err(|error| error.to_string())?))
}

impl Shell {
    fn find_game(&self, id: &str) -> Result<usize, String> {
        find_game(&self.listings.iter().map(|listing| listing.id).collect::<Vec<_>>(), id)
    }

    /// Goes to a game by its id, or else opens what `place` holds or names.
    pub(crate) fn go(&mut self, place: &str) -> Result<(), String> {
        let is_a_word = place.len() < 24 && !place.contains(['.', '/', '\\', '#']);
        match self.find_game(place) {
            Ok(game) if self.game == Some(game) => {}
            Ok(game) => self.enter(game),
            Err(unknown) if is_a_word && platform::read_named(place).is_none() => {
                return Err(unknown);
            }
            Err(_) => self.receive(place)?,
        }
        Ok(())
    }

    /// Opens a link, a code, an exported save, or the file that `text` names. Nothing changes
    /// unless the whole of it is sound.
    pub(crate) fn receive(&mut self, text: &str) -> Result<(), String> {
        let mut open = |text: &str| match text.trim_start_matches('\u{feff}').trim_start() {
            save if save.starts_with('{') => saves::import(self, save),
            code => self.open_replay(code),
        };
        match platform::read_named(text.trim()) {
            Some(read) => read
                .and_then(|file| open(&file))
                .map_err(|cause| format!("{}: {cause}", text.trim())),
            None => open(text),
        }
    }

    pub(crate) fn open_replay(&mut self, code: &str) -> Result<(), String> {
        let game = self.find_game(&game_of(code).map_err(|error| error.to_string())?)?;
        let playback = (self.listings[game].check)(code)?;
        if self.game != Some(game) {
            self.enter(game);
            self.back();
        } else if self.screen() == Screen::Play {
            self.open(Screen::Pause);
        }
        if self.screen() != Screen::Replay {
            self.open(Screen::Replay);
        }
        self.arrival = Some(Arrival::Replay(playback));
        Ok(())
    }

    /// Asks for something to open.
    pub(crate) fn ask_to_open(&mut self) {
        let file = if platform::HAS_FORMS { "choose" } else { "drop on the window" };
        let hint =
            format!("Paste a replay's link or code, or {file} a replay or an exported save.");
        self.ask(Question {
            topic: TOPIC,
            title: "Open".into(),
            hint,
            takes_file: true,
            ..Question::default()
        });
    }

    /// Opens whatever has been typed for that, or dropped on the window.
    pub(crate) fn open_arrivals(&mut self) {
        if let Some(question) = self.take_answer(TOPIC)
            && let Err(fault) = self.receive(&question.text)
        {
            self.ask(Question { fault, ..question });
        }
        for dropped in std::mem::take(&mut self.devices.dropped) {
            if let Err(cause) = self.receive(&dropped) {
                self.notify(cause);
            }
        }
    }
}
