//! What arrives from outside: an address, a link, a code, a level or a file.

use super::navigation::NavigateSystems;
use super::transfer::{self, Documents};
use super::{Arrival, Catalog, Navigation, Screen};
use crate::OpenError;
use crate::input::Devices;
use crate::platform::{self, Incoming, Notice, Question, Request};
use crate::saves::{self, Options, Shared, Store};
use crate::ui::Questions;
use bevy::prelude::*;
use fairstep_sim::replay::{ReplayError, game_of};
use fairstep_sim::{find_game, same_name};

const TOPIC: &str = "open";
/// What follows a game's id in the address of its home page.
pub(crate) const HOME: &str = "/home";

/// Something that has been read and found sound, and is to be opened.
#[derive(Message)]
pub(crate) enum Opening {
    Menu,
    /// By its place in the catalog.
    Game(usize, Arrival),
    Import(Documents),
}

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Opening>().add_systems(
        PreUpdate,
        (read_arrivals, open.run_if(on_message::<Opening>)).chain().in_set(NavigateSystems::Open),
    );
}

/// Reads whatever has been typed into Open, dropped on the window or put in the address.
fn read_arrivals(
    mut incoming: MessageReader<Incoming>,
    mut questions: ResMut<Questions>,
    mut openings: MessageWriter<Opening>,
    (mut notices, mut requests): (MessageWriter<Notice>, MessageWriter<Request>),
    (catalog, devices): (Res<Catalog>, Res<Devices>),
) {
    let mut explain = |text: &str, fault: OpenError| {
        if matches!(fault, OpenError::Replay(ReplayError::Newer) | OpenError::UnknownGame(_)) {
            requests.write(Request::OpenInNewerRelease(text.to_owned()));
        }
        fault.to_string()
    };
    let read = |text: &str| catalog.read(text).map_err(|fault| explain(text, fault));
    openings.write_batch(questions.answer(TOPIC, read));
    let from_page = incoming.read().filter_map(|message| match message {
        Incoming::Go(None) => Some(("", Ok(Opening::Menu))),
        Incoming::Go(Some(place)) => Some((place.as_str(), catalog.locate(place))),
        Incoming::Dropped(text) => Some((text.as_str(), catalog.read(text))),
        _ => None,
    });
    let dropped = devices.dropped.iter().map(|name| (name.as_str(), catalog.read(name)));
    for (text, read) in from_page.chain(dropped) {
        match read {
            Ok(opening) => _ = openings.write(opening),
            Err(fault) => _ = notices.write(Notice(explain(text, fault))),
        }
    }
}

fn open(
    mut openings: ResMut<Messages<Opening>>,
    mut navigation: ResMut<Navigation>,
    mut notices: MessageWriter<Notice>,
    (mut store, mut options): (ResMut<Store>, ResMut<Shared<Options>>),
    catalog: Res<Catalog>,
) {
    for opening in openings.drain() {
        let is_open = matches!(opening, Opening::Game(game, _) if navigation.game == Some(game));
        match opening {
            Opening::Menu => navigation.leave(),
            Opening::Game(_, Arrival::Play) if is_open && navigation.has_open(Screen::Play) => {}
            // The player's own run waits under it.
            Opening::Game(_, replay @ Arrival::Replay(_)) if is_open => {
                navigation.arrival = Some(replay);
            }
            Opening::Game(game, arrival) => navigation.enter(game, arrival),
            Opening::Import(documents) => {
                let importers = catalog.games.iter().map(|game| game.import);
                let report = transfer::import(documents, importers, &mut store, &mut options);
                notices.write(Notice(report));
                navigation.leave();
            }
        }
    }
}

impl Catalog {
    fn find(&self, id: &str) -> Result<usize, OpenError> {
        find_game(&self.ids(), id).map_err(OpenError::UnknownGame)
    }

    /// A game or its home page by its id, or else what `place` holds or names.
    pub(crate) fn locate(&self, place: &str) -> Result<Opening, OpenError> {
        let is_a_word = place.len() < 24 && !place.contains(['.', '/', '\\', '#', ' ']);
        let id = place.strip_suffix(HOME).unwrap_or(place);
        match self.find(id) {
            Ok(game) if id != place => Ok(Opening::Game(game, Arrival::Home)),
            Ok(game) => Ok(Opening::Game(game, Arrival::Play)),
            Err(unknown) if is_a_word && platform::read_named(place).is_none() => {
                self.read_name(place).ok_or(unknown)
            }
            Err(_) => self.read(place),
        }
    }

    /// What `text` holds, or the file that it names.
    fn read(&self, text: &str) -> Result<Opening, OpenError> {
        let Some(file) = platform::read_named(text.trim()) else { return self.read_text(text) };
        let read = file.map_err(OpenError::from).and_then(|file| self.read_text(&file));
        read.map_err(|cause| OpenError::InFile { name: text.trim().into(), cause: cause.into() })
    }

    fn read_text(&self, text: &str) -> Result<Opening, OpenError> {
        let text = text.trim_start_matches('\u{feff}').trim();
        // A shelf may be written in braces too, but with no keys.
        if text.starts_with('{') && (text.contains(':') || self.read_level(text).is_err()) {
            return saves::decode(text.as_bytes()).map(Opening::Import).map_err(OpenError::Save);
        }
        match game_of(text) {
            Ok(id) => {
                let game = self.find(&id)?;
                Ok(Opening::Game(game, (self.games[game].read_replay)(text)?))
            }
            Err(fault) if fault == ReplayError::NotAReplay || !text.contains("fairstep") => {
                self.read_name(text).map_or_else(|| self.read_level(text), Ok)
            }
            Err(fault) => Err(fault.into()),
        }
    }

    /// The game that `text` names or links to, or whose daily result it shares.
    fn read_name(&self, text: &str) -> Option<Opening> {
        let after_address = text.rsplit('#').next()?.rsplit("%23").next()?;
        // A link ends at a space, and chat leaves the sentence's marks on it.
        let place = if after_address == text { text } else { after_address.split(' ').next()? };
        let place = place.trim_matches(|mark: char| !mark.is_alphanumeric()).to_lowercase();
        let name = place.trim_end_matches(HOME);
        self.games.iter().enumerate().find_map(|(game, info)| {
            if [info.id, info.title].iter().any(|own| same_name(own, name)) {
                let arrival = if name != place { Arrival::Home } else { Arrival::Card };
                return Some(Opening::Game(game, arrival));
            }
            let is_shared_line = text.contains(&format!("· {} daily ", info.title));
            is_shared_line.then_some(Opening::Game(game, Arrival::Daily))
        })
    }

    fn read_level(&self, text: &str) -> Result<Opening, OpenError> {
        let mut refusal = None;
        for (game, info) in self.games.iter().enumerate() {
            match (info.read_level)(text) {
                Ok(arrival) => return Ok(Opening::Game(game, arrival)),
                Err(cause) if (info.resembles_level)(text) => refusal = refusal.or(Some(cause)),
                Err(_) => {}
            }
        }
        Err(refusal.unwrap_or(OpenError::Unrecognised))
    }
}

/// A question whose answer is opened. Its hint begins with `paste`, and goes on to offer `file`.
pub(crate) fn question_to_open(title: &str, paste: &str, file: &str) -> Question {
    let hint = match platform::HAS_FORMS {
        true => format!("{paste}, or choose {file}."),
        false if platform::takes_dropped_files() => {
            format!("{paste}, or drop {file} on the window.")
        }
        false => format!("{paste}, or the path of {file}."),
    };
    Question { topic: TOPIC, title: title.to_owned(), hint, takes_file: true, ..default() }
}
