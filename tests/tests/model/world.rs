//! The two devices, their windows, the calendar, and the model of each device.

use crate::games::{GAMES, Game};
use crate::ledger::{Kept, Ledger};
use crate::window::Window;
use crate::{check, pages};
use fairstep::Launch;
use fairstep_sim::Dice;
use fairstep_sim::daily::Day;
use fairstep_tests::Rig;
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

const MINUTE: u64 = 60_000;
const DAY: u64 = 24 * 60 * MINUTE;
/// An action starts this long after the last, so that it never straddles a midnight.
const TURN: u64 = 10 * MINUTE;
/// The device of each window.
const DEVICES: [usize; 3] = [0, 0, 1];

/// What a walk of the usual length must come to, beside every action.
pub const SIGHTS: [&str; 5] = [FOLLOWED, OVER_TEN, STREAK, TIE, TWO_RACES];
pub const FOLLOWED: &str = "a run that went on in another window";
pub const OVER_TEN: &str = "an eleventh given-up run";
const STREAK: &str = "a streak of two days";
const TIE: &str = "a tie for first";
const TWO_RACES: &str = "two races of one championship";

pub struct World {
    pub dice: Dice,
    /// The game that the player is at.
    pub game: Game,
    pub occurred: BTreeSet<String>,
    /// The window that the player is at.
    at: usize,
    windows: [Option<Window>; 3],
    ledgers: [[Ledger; 4]; 2],
    /// The player's own clock, in milliseconds since 1970, and how many seconds it is ahead of UTC.
    local: u64,
    utc_offset: i32,
    moments: u64,
    root: TempDir,
}

impl World {
    pub fn new(seed: u64) -> Self {
        let (occurred, at, windows, ledgers, moments) = Default::default();
        let (dice, game, root) = (Dice::new(seed, "model"), GAMES[0], TempDir::new().unwrap());
        let (local, utc_offset) = (20_819 * DAY + MINUTE, [0, -4, 9][seed as usize % 3] * 3600);
        Self { dice, game, occurred, at, windows, ledgers, local, utc_offset, moments, root }
    }

    pub fn pick<T: Copy>(&mut self, among: &[T]) -> T {
        among[self.dice.below(among.len() as u32) as usize]
    }

    pub fn note(&mut self, what: impl Into<String>) {
        self.occurred.insert(what.into());
    }

    /// A number that is greater each time.
    pub fn moment(&mut self) -> u64 {
        self.moments += 1;
        self.moments
    }

    pub fn today(&self) -> Day {
        Day((self.local / DAY) as u32)
    }

    fn now(&self) -> u64 {
        self.local.saturating_add_signed(-1000 * i64::from(self.utc_offset))
    }

    pub fn next_turn(&mut self) {
        self.local += TURN;
        let now = self.now();
        self.windows[self.at].iter_mut().for_each(|window| window.wake_at(now));
    }

    pub fn pass_midnights(&mut self, count: u64) {
        self.local = (self.local / DAY + count) * DAY + MINUTE;
        self.next_turn();
    }

    pub fn device(&self) -> usize {
        DEVICES[self.at]
    }

    pub fn ledger(&mut self) -> &mut Ledger {
        &mut self.ledgers[self.device()][self.game as usize]
    }

    fn folder(&self) -> PathBuf {
        self.root.path().join(format!("device-{}", self.device()))
    }

    pub fn file(&self, name: &str, text: &str) -> PathBuf {
        let path = self.root.path().join(name);
        fs::write(&path, text).unwrap();
        path
    }

    fn rig_on(&self, folder: &Path, launch: Launch) -> Rig {
        let (data_dir, clock) = (Some(folder.into()), Some(self.now()));
        pages::launch(Launch { data_dir, clock, ..launch }, self.utc_offset)
    }

    /// Closes the player's window, if it is open, and opens it as `launch` says.
    pub fn relaunch(&mut self, launch: Launch) {
        self.close();
        self.windows[self.at] = Some(Window::new(self.rig_on(&self.folder(), launch), self.now()));
    }

    pub fn close(&mut self) {
        self.windows[self.at].take().into_iter().for_each(Window::close);
        // The clock seeds the runs of a window, so no two may open at one instant.
        self.next_turn();
    }

    pub fn window(&mut self) -> &mut Window {
        if self.windows[self.at].is_none() {
            self.relaunch(Launch::default());
        }
        self.windows[self.at].as_mut().unwrap()
    }

    pub fn rig(&mut self) -> &mut Rig {
        &mut self.window().rig
    }

    /// Goes to the window at `place`, and gives the place of the last.
    pub fn move_to(&mut self, place: usize) -> usize {
        println!("  to window {place}");
        self.windows[self.at].iter_mut().for_each(|window| window.rig.focus(false));
        let last = std::mem::replace(&mut self.at, place);
        self.next_turn();
        last
    }

    /// The place of the other window on the first device.
    pub fn next_door(&self) -> usize {
        usize::from(self.at == 0)
    }

    /// The place of a window on the other device.
    pub fn far_away(&self) -> usize {
        if self.device() == 0 { 2 } else { 0 }
    }

    pub fn is_paused_next_door(&self, run: &Kept) -> bool {
        let other = self.windows[self.next_door()].as_ref().filter(|_| self.device() == 0);
        other.and_then(|it| it.paused.as_ref()).is_some_and(|(_, own)| own.mark == run.mark)
    }

    /// Has the model take in all that the other device holds.
    pub fn import_ledgers(&mut self) {
        let theirs = self.ledgers[1 - self.device()].clone();
        let own = &mut self.ledgers[self.device()];
        own.iter_mut().zip(&theirs).for_each(|(own, theirs)| own.import(theirs));
    }

    /// Does `act` while a plain file stands in the data folder's place.
    pub fn without_storage(&mut self, act: impl FnOnce(&mut Self)) {
        let (folder, away) = (self.folder(), self.root.path().join("away"));
        fs::rename(&folder, &away).unwrap();
        fs::write(&folder, "").unwrap();
        act(self);
        fs::remove_file(&folder).unwrap();
        fs::rename(&away, &folder).unwrap();
    }

    pub fn has_storage(&self) -> bool {
        !self.folder().is_file()
    }

    fn rig_on_copy(&self, within: &Path, game: Game) -> Rig {
        let copy = TempDir::new_in(within).unwrap().keep();
        for file in fs::read_dir(self.folder()).into_iter().flatten().flatten() {
            fs::copy(file.path(), copy.join(file.file_name())).unwrap();
        }
        self.rig_on(&copy, Launch { game: pages::front_door(game), ..Launch::default() })
    }

    /// Compares the model of each of `games` with a fresh app on a copy of the device's folder.
    pub fn check(&mut self, games: &[Game]) {
        for &game in games {
            let copies = TempDir::new().unwrap();
            let shown = pages::read(game, || self.rig_on_copy(copies.path(), game));
            let (streak, race, today) = (shown.streak, shown.next_race, self.today());
            let ledger = &mut self.ledgers[self.device()][game as usize];
            check::compare(game, ledger, shown, today);

            let mut tables = ledger.tables.values();
            let is_tied = tables.any(|it| it.len() > 1 && it[0].0.worth == it[1].0.worth);
            let sights = [(STREAK, streak > 1), (TIE, is_tied), (TWO_RACES, race > 2)];
            sights.into_iter().filter(|(_, is_seen)| *is_seen).for_each(|(it, _)| self.note(it));
        }
    }

    pub fn close_all_and_check(&mut self) {
        for place in 0..DEVICES.len() {
            self.move_to(place);
            self.close();
        }
        self.check(&GAMES);
        self.move_to(self.far_away());
        self.check(&GAMES);
    }
}
