//! What arrives from outside: an address, a link, a code, a level or a file.

use crate::screens::{Question, Screen};
use crate::shell::{Arrival, Shell};
use crate::{Playable, platform, transfer};
use fairstep_sim::replay::{Playback, Replay, ReplayError, game_of};
use fairstep_sim::{Level, file, find_game};

const TOPIC: &str = "open";
/// What follows a game's id in the address of its home page.
pub(crate) const HOME: &str = "/home";
const UNKNOWN: &str = "This is not a replay, a level, an exported save or the name of a game.";

/// Checks a text, and gives what the game's session is to take up.
pub(crate) type Reader = fn(&str) -> Result<Arrival, String>;

pub(crate) fn read_replay<G: Playable>(code: &str) -> Result<Arrival, String> {
    let playback = Replay::<G>::from_code(code).and_then(Playback::new);
    Ok(Arrival::Replay(Box::new(playback.map_err(|error| error.to_string())?)))
}

pub(crate) fn read_level<G: Playable>(text: &str) -> Result<Arrival, String> {
    let level = file::load(G::TITLE, Ok(text.as_bytes()), G::Level::parse);
    Ok(Arrival::Level(Box::new(level.map_err(|fault| fault.to_string())?)))
}

impl Shell {
    fn find_game(&self, id: &str) -> Result<usize, String> {
        find_game(&self.listings.iter().map(|listing| listing.id).collect::<Vec<_>>(), id)
    }

    /// Goes to a game or its home page by its id, or else opens what `place` holds or names.
    pub(crate) fn go(&mut self, place: &str) -> Result<(), String> {
        let is_a_word = place.len() < 24 && !place.contains(['.', '/', '\\', '#', ' ']);
        let id = place.strip_suffix(HOME).unwrap_or(place);
        match self.find_game(id) {
            Ok(game) if id != place => self.enter(game, Arrival::Home),
            Ok(game) if self.game == Some(game) && self.has_open(Screen::Play) => {}
            Ok(game) => self.enter(game, Arrival::Play),
            Err(unknown) if is_a_word && platform::read_named(place).is_none() => {
                return Err(unknown);
            }
            Err(_) => self.receive(place)?,
        }
        Ok(())
    }

    /// Opens `text`, or the file that it names. Nothing changes unless it is sound.
    pub(crate) fn receive(&mut self, text: &str) -> Result<(), String> {
        match platform::read_named(text.trim()) {
            Some(read) => read
                .and_then(|file| self.open_text(&file))
                .map_err(|cause| format!("{}: {cause}", text.trim())),
            None => self.open_text(text),
        }
    }

    fn open_text(&mut self, text: &str) -> Result<(), String> {
        let text = text.trim_start_matches('\u{feff}').trim();
        if text.starts_with('{') {
            return transfer::import(self, text);
        }
        let (game, arrival) = match game_of(text) {
            Ok(id) => {
                let game = self.find_game(&id)?;
                (game, (self.listings[game].read_replay)(text)?)
            }
            Err(fault) if fault == ReplayError::NotAReplay || !text.contains("fairstep") => {
                self.read_place(text).map_or_else(|| self.read_level(text), Ok)?
            }
            Err(fault) => return Err(fault.to_string()),
        };
        if self.game == Some(game) && matches!(arrival, Arrival::Replay(_)) {
            // The player's own run waits under it.
            self.arrival = Some(arrival);
        } else {
            self.enter(game, arrival);
        }
        Ok(())
    }

    /// The game that `text` names or links to, or whose daily result it shares.
    fn read_place(&self, text: &str) -> Option<(usize, Arrival)> {
        let name = text.rsplit('#').next()?.trim_end_matches(HOME);
        self.listings.iter().enumerate().find_map(|(game, listing)| {
            if [listing.id, listing.title].iter().any(|own| own.eq_ignore_ascii_case(name)) {
                return Some((game, Arrival::Card));
            }
            text.contains(&format!("· {} daily ", listing.title)).then_some((game, Arrival::Daily))
        })
    }

    fn read_level(&self, text: &str) -> Result<(usize, Arrival), String> {
        let mut refusal = None;
        for (game, listing) in self.listings.iter().enumerate() {
            match (listing.read_level)(text) {
                Ok(arrival) => return Ok((game, arrival)),
                Err(cause) if (listing.resembles_level)(text) => refusal = refusal.or(Some(cause)),
                Err(_) => {}
            }
        }
        Err(refusal.unwrap_or(UNKNOWN.to_owned()))
    }

    /// Asks for something to open.
    pub(crate) fn ask_to_open(&mut self) {
        self.ask_for_file(
            "Open",
            "Paste a link, a replay's code, a shelf code or a level",
            "a file",
        );
    }

    /// Asks for an exported save.
    pub(crate) fn ask_to_import(&mut self) {
        self.ask_for_file("Import saves", "Nothing here is replaced. Paste an export", "its file");
    }

    fn ask_for_file(&mut self, title: &str, paste: &str, file: &str) {
        let hint = match platform::HAS_FORMS {
            true => format!("{paste}, or choose {file}."),
            false => format!("{paste}, or drop {file} on the window."),
        };
        let title = title.to_owned();
        self.ask(Question { topic: TOPIC, title, hint, takes_file: true, ..Question::default() });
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
