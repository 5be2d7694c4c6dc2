//! What the player may do in one step.

use crate::games::{GAMES, Game};
use crate::ledger::{Aim, TEN};
use crate::pages;
use crate::starting::SHELVES;
use crate::world::World;
use Action::*;
use fairstep::Launch;
use fairstep_sim::seed_from_text;

#[derive(Clone, Copy, Debug)]
pub enum Action {
    NewGame,
    Level,
    Endless,
    ShelfCode,
    Seed,
    Daily,
    BeatThis,
    TakeOver,
    Championship,
    ChangeSetup,
    StartOver,
    TakeBackChampionship,
    Continue,
    Play,
    Finish,
    Rematch,
    Restart,
    RestartOften,
    UndoRestart,
    GiveUp,
    TakeBack,
    Relaunch,
    LaunchSeed,
    LaunchLevel,
    Midnight,
    SecondWindow,
    OtherDevice,
    Import,
    FailingStorage,
}

/// The steps are dealt from this, so that a short walk has every action.
#[rustfmt::skip]
pub const DECK: [Action; 40] = [
    NewGame, NewGame, Level, Endless, ShelfCode, Seed, Daily, Daily, BeatThis, BeatThis, TakeOver,
    Championship, Championship, Championship, ChangeSetup, StartOver, TakeBackChampionship,
    Continue, Continue, Play, Finish, Finish, Finish, Rematch, Restart, RestartOften, UndoRestart,
    GiveUp, TakeBack, Relaunch, LaunchSeed, LaunchLevel, Midnight, SecondWindow, SecondWindow,
    OtherDevice, Import, Import, FailingStorage, FailingStorage,
];

impl World {
    pub fn perform(&mut self, action: Action) {
        self.next_turn();
        self.game = match action {
            Level | Endless | ShelfCode | LaunchLevel | Rematch => Game::JamJars,
            Championship | ChangeSetup | StartOver | TakeBackChampionship => Game::Dustup,
            _ if self.dice.chance(0.4) => self.pick(&GAMES),
            _ => self.game,
        };
        println!("  {action:?} in {:?}, on device {}, {}", self.game, self.device(), self.today());
        self.act(action);
        self.note(format!("{action:?}"));
    }

    fn act(&mut self, action: Action) {
        match action {
            NewGame | Level | Endless | ShelfCode | Seed | Daily | BeatThis | TakeOver => {
                self.start(action);
                self.maybe_play();
            }
            Championship => {
                for _ in 0..self.dice.below(3) {
                    self.start(Championship);
                    self.play(true);
                }
                self.start(Championship);
                self.maybe_play();
            }
            ChangeSetup => self.change_setup_mid_race(),
            StartOver => self.start_over(),
            TakeBackChampionship => self.take_back_championship(),
            Continue => {
                self.continue_any();
                self.maybe_play();
            }
            Play | Finish => {
                self.have_run();
                self.play(matches!(action, Finish));
            }
            Rematch => self.rematch(),
            Restart => {
                self.have_run();
                self.restart();
                self.maybe_play();
            }
            RestartOften => self.undo_oldest_restart(),
            UndoRestart => self.restart_and_undo(),
            GiveUp => self.give_up(),
            TakeBack => self.take_back(),
            Relaunch | LaunchSeed | LaunchLevel => self.launch_into_play(action),
            Midnight => self.midnight(),
            SecondWindow => self.second_window(),
            OtherDevice => {
                self.move_to(self.far_away());
                self.act(Continue);
            }
            Import => self.import(),
            FailingStorage => self.failing_storage(),
        }
    }

    /// Leaves a run untouched, plays it a little, or finishes it.
    fn maybe_play(&mut self) {
        let to_the_end = self.pick(&[None, Some(false), Some(false), Some(true), Some(true)]);
        to_the_end.into_iter().for_each(|to_the_end| self.play(to_the_end));
    }

    /// Solves one shelf with moves to spare, and then twice in as few as each other.
    fn rematch(&mut self) {
        for wastes_moves in [true, false, false] {
            self.start(Daily);
            if wastes_moves {
                self.play(false);
            }
            self.play(true);
        }
    }

    fn restart_and_undo(&mut self) {
        self.have_touched_run();
        let restarted = self.restart();
        if self.dice.chance(0.5) {
            self.play(false);
        }
        if self.is_paused() {
            self.undo_restart(&restarted);
        }
    }

    /// Nine more restarts leave the first as the oldest that can still be undone.
    fn undo_oldest_restart(&mut self) {
        let other = if self.game == Game::JamJars { ShelfCode } else { NewGame };
        self.start(other);
        self.play(false);
        let restarted = self.restart();
        self.play(false);
        self.start(other);
        for _ in 1..TEN {
            self.play(false);
            self.restart();
        }
        self.bring_back(false, 1);
        self.undo_restart(&restarted);
        self.restart();
    }

    fn give_up(&mut self) {
        self.continue_any();
        let run = self.take_paused();
        pages::give_up(self.rig());
        self.gave_up(&run);
    }

    fn take_back(&mut self) {
        if !self.bring_back_any(true) {
            self.give_up();
            assert!(self.bring_back_any(true), "lost run: nothing can be taken back");
        }
        self.maybe_play();
    }

    fn change_setup_mid_race(&mut self) {
        let kind = self.pick(&[NewGame, Championship]);
        self.start(kind);
        self.play(false);
        self.go_home();
        let which = self.dice.below(4) as usize;
        pages::change_setup(self.rig(), which);
        assert!(self.bring_back(false, 0), "lost run: none after the change");
        self.play(true);
    }

    fn start_over(&mut self) {
        while !self.is_in_championship() {
            self.act(Championship);
        }
        self.go_home();
        pages::start_over(self.rig());
        self.turn_to_new_championship();
    }

    fn take_back_championship(&mut self) {
        // The page tells them apart only by how far they have got.
        let distinct = |world: &mut Self| {
            let others = world.ledger().championships.others();
            let count = |number| others.iter().filter(|race| race.number == number).count();
            others.iter().copied().find(|race| count(race.number) == 1)
        };
        let race = loop {
            if let Some(race) = distinct(self) {
                break race;
            }
            self.act(Championship);
            self.start_over();
        };
        self.go_home();
        pages::take_back_championship(self.rig(), race.number);
        self.ledger().championships.open(race);
    }

    fn launch_into_play(&mut self, how: Action) {
        let code = self.pick(&SHELVES);
        self.relaunch(Launch {
            game: Some(self.game.id().to_owned()),
            seed: matches!(how, LaunchSeed).then(|| "5".to_owned()),
            level: matches!(how, LaunchLevel).then(|| self.file("shelf.txt", code)),
            ..Launch::default()
        });
        if matches!(how, LaunchLevel) {
            self.started(Aim::Shelf(code))
        } else {
            self.arrived()
        }
        if matches!(how, LaunchSeed) {
            let (game, aim) = (self.game, self.window().paused.as_ref().unwrap().1.aim);
            let seed = game.see(self.rig()).seed;
            assert!(aim != Aim::Arcade || seed == seed_from_text("5"), "`--seed` gave {seed}");
        }
        self.maybe_play();
        // Every run of a window with `--seed` would start alike.
        if matches!(how, LaunchSeed) {
            self.close();
        }
    }

    /// A daily that is begun before midnight is finished after it, for its own day.
    fn midnight(&mut self) {
        self.start(Daily);
        self.play(false);
        let count = self.pick(&[1, 1, 1, 2]);
        self.pass_midnights(count);
        if self.dice.chance(0.5) {
            self.act(Relaunch);
        }
        self.act(Finish);
        self.start(Daily);
        self.play(true);
    }

    /// One run is paused in both windows, and each does something with it.
    fn second_window(&mut self) {
        if self.device() != 0 {
            self.move_to(0);
        }
        self.have_touched_run();
        let first = self.move_to(self.next_door());
        assert!(self.bring_back(false, 0), "lost run: none in this window");
        let action = self.pick(&[Play, Play, Play, Finish, Restart]);
        self.act(action);
        if self.dice.chance(0.5) {
            self.close();
        }
        self.check(&[self.game]);
        self.move_to(first);
        let action = self.pick(&[Play, Play, Finish, Restart, NewGame]);
        self.act(action);
    }

    fn import(&mut self) {
        let own = self.move_to(self.far_away());
        self.relaunch(Launch::default());
        let export = pages::export(self.rig());
        self.close();
        self.move_to(own);
        let file = self.file("export.json", &export);
        pages::open_file(self.rig(), &file);
        self.window().paused = None;
        self.import_ledgers();
        self.check(&GAMES);
    }

    /// Once storage is back, the app must catch up by itself, or as it closes.
    fn failing_storage(&mut self) {
        self.have_touched_run();
        let action = self.pick(&[Play, Finish, Finish, Restart]);
        self.without_storage(|world| world.act(action));
        if self.dice.chance(0.5) { self.close() } else { self.rig().wait(1.5) }
    }
}
