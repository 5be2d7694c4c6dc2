//! Getting a run onto the screen: a new one, or one that is stored.

use crate::actions::Action::{self, *};
use crate::games::Game;
use crate::ledger::Aim;
use crate::pages;
use crate::world::World;

pub const SHELVES: [&str; 2] = ["4 AABB BBAA - -", "4 ABBA BAAB - -"];

impl World {
    pub fn start(&mut self, what: Action) {
        self.go_home();
        let is_dustup = self.game == Game::Dustup;
        let aim = match what {
            Level => {
                let number = self.pick(&[1, 1, 2, 4]);
                pages::level(self.rig(), number);
                Aim::Level(number)
            }
            Endless => {
                pages::endless(self.rig());
                Aim::Batch(self.ledger().batches + 1)
            }
            ShelfCode => {
                let code = self.pick(&SHELVES);
                pages::shelf_code(self.rig(), code);
                Aim::Shelf(code)
            }
            Seed => {
                let text = self.pick(&["plum", "42"]);
                pages::seed(self.rig(), text);
                Aim::Seed(text)
            }
            Daily => {
                pages::daily(self.rig());
                Aim::Daily(self.today())
            }
            BeatThis | TakeOver => self.follow_link(matches!(what, BeatThis)),
            Championship => {
                let by_play = self.dice.chance(0.5);
                let by_play = pages::championship(self.rig(), by_play);
                let has_ended = self.ledger().championships.has_just_ended();
                // The setup page begins a new one, with the cars that it shows.
                if !by_play && !has_ended && !self.is_in_championship() {
                    self.turn_to_new_championship();
                }
                Aim::Race(self.ledger().championships.next())
            }
            _ if is_dustup => {
                let is_trial = self.dice.chance(0.5);
                pages::race(self.rig(), is_trial);
                Aim::Arcade
            }
            _ if pages::new_game(self.rig()) => self.opening(),
            // The next level is in progress, so its card is among the runs.
            _ => return self.start(Level),
        };
        self.started(aim);
    }

    fn follow_link(&mut self, to_beat: bool) -> Aim {
        let (today, game) = (self.today(), self.game);
        let seed = self.pick(&[7, today.seed(game.id())]);
        let file = self.file("link.fairstep", &game.link(seed));
        pages::open_file(self.rig(), &file);
        if to_beat {
            pages::beat_this(self.rig());
            return Aim::Beat(seed, Some(today).filter(|_| seed != 7));
        }
        pages::take_over(self.rig());
        Aim::Practice(seed)
    }

    /// Brings back the run at `place` in a list, latest first, unless that is empty.
    pub fn bring_back(&mut self, is_given_up: bool, place: usize) -> bool {
        self.go_home();
        let has_one = pages::bring_back(self.rig(), is_given_up, |count| place % count);
        has_one.then(|| self.brought_back(is_given_up)).is_some()
    }

    pub fn bring_back_any(&mut self, is_given_up: bool) -> bool {
        let place = self.dice.below(1000) as usize;
        self.bring_back(is_given_up, place)
    }

    pub fn continue_any(&mut self) {
        if !self.bring_back_any(false) {
            self.start(NewGame);
        }
    }

    pub fn have_run(&mut self) {
        if !self.is_paused() {
            self.continue_any();
        }
    }

    pub fn have_touched_run(&mut self) {
        self.have_run();
        self.play(false);
        if !self.is_paused() {
            self.have_touched_run();
        }
    }

    pub fn is_in_championship(&mut self) -> bool {
        let race = self.ledger().championships.next();
        race.number > 1 || self.ledger().has_begun(Aim::Race(race))
    }

    pub fn turn_to_new_championship(&mut self) {
        let moment = self.moment();
        self.ledger().championships.start_over(moment);
    }
}
