//! The small things that a player does with a run, each in the app and in the model.

use crate::check::Listed;
use crate::games::Game;
use crate::ledger::{Aim, Kept};
use crate::pages;
use crate::world::{FOLLOWED, OVER_TEN, World};

impl World {
    fn on_screen(&mut self) -> Listed {
        let game = self.game;
        let rig = self.rig();
        pages::pause(rig);
        Listed { mark: game.see(rig).mark, label: pages::label(rig), is_given_up: false }
    }

    /// The stored run that is on the screen, if the model knows it.
    fn recognise(&mut self, is_given_up: bool, suits: impl Fn(Aim) -> bool) -> Option<Kept> {
        let listed = self.on_screen();
        let runs = self.ledger().runs.iter().filter(|run| listed.is(run) && suits(run.aim));
        runs.max_by_key(|run| (run.given_up.is_some() == is_given_up, run.is_owed)).cloned()
    }

    fn set_paused(&mut self, run: Kept) {
        println!("  at {:?} {}", run.aim, run.mark);
        if let Aim::Race(race) = run.aim {
            self.ledger().championships.open(race);
        }
        self.window().paused = Some((self.game, run));
    }

    pub fn take_paused(&mut self) -> Kept {
        self.window().paused.take().expect("a run is paused").1
    }

    pub fn is_paused(&mut self) -> bool {
        let game = self.game;
        self.window().paused.as_ref().is_some_and(|(own, _)| *own == game)
    }

    fn reopened(&mut self, run: Kept) {
        let run = self.ledger().hold(run);
        if self.is_paused_next_door(&run) {
            self.ledger().allow_twin(&run);
        }
        self.set_paused(run);
    }

    /// A page has brought back a stored run.
    pub fn brought_back(&mut self, was_given_up: bool) {
        let run = self.recognise(was_given_up, |_| true);
        let run = run.unwrap_or_else(|| panic!("stray run: {:?}", self.on_screen()));
        self.reopened(run);
    }

    fn begun(&mut self, aim: Aim) {
        let Listed { mark, label, .. } = self.on_screen();
        assert!(label.as_ref().is_none_or(|it| aim.is_called(it)), "{aim:?} is called {label:?}");
        let run = self.ledger().begin(aim, mark);
        self.set_paused(run);
    }

    /// The player has asked for `aim`.
    pub fn started(&mut self, aim: Aim) {
        if aim.is_single() && self.ledger().has_begun(aim) {
            let run = self.recognise(false, |own| own == aim).filter(Kept::is_touched);
            self.reopened(run.unwrap_or_else(|| panic!("lost run: {aim:?} started again")));
        } else {
            self.begun(aim);
        }
    }

    /// What the game starts when nothing in particular is asked for.
    pub fn opening(&mut self) -> Aim {
        let game = self.game;
        match game {
            Game::JamJars => Aim::Level(self.ledger().first_unsolved_level()),
            Game::Dustup if pages::shows_race_of_championship(self.rig()) => {
                Aim::Race(self.ledger().championships.next())
            }
            _ => Aim::Arcade,
        }
    }

    /// The app has gone straight into play, with a stored run or a new one.
    pub fn arrived(&mut self) {
        if let Some(run) = self.recognise(false, |_| true).filter(|run| run.given_up.is_none()) {
            return self.reopened(run);
        }
        let aim = self.opening();
        self.started(aim);
    }

    pub fn go_home(&mut self) {
        let game = self.game;
        if pages::enter(self.rig(), game) {
            self.arrived();
            pages::enter(self.rig(), game);
        }
        self.window().paused = None;
    }

    /// Plays the paused run for a moment or to its end, and stops on the pause page or the result.
    pub fn play(&mut self, to_the_end: bool) {
        let (game, mut run) = (self.game, self.take_paused());
        self.ledger().release(&run);
        if !pages::resume(self.rig()) {
            let further = self.recognise(false, |aim| aim == run.aim);
            self.reopened(further.expect("only a run of another window pauses this one"));
            self.note(FOLLOWED);
            return self.play(to_the_end);
        }
        let mut dice = fairstep_sim::Dice::new(self.dice.seed(), "play");
        game.play(self.rig(), &mut dice, to_the_end);
        pages::pause(self.rig());
        let seen = game.see(self.rig());
        println!("  played to {} {}, over: {}", seen.headline, seen.mark, seen.is_over);
        if seen.is_over {
            let moment = self.moment();
            self.ledger().outlived.extend(run.past.iter().chain([&run.mark]));
            let is_best = self.ledger().finish(run.aim, &seen, moment);
            // With no storage, the app cannot know the records.
            if self.has_storage() {
                assert_eq!(pages::says_new_best(self.rig()), is_best, "wrong order: a new best");
            }
            self.note(format!("{game:?} finished"));
        } else {
            run.past.push(std::mem::replace(&mut run.mark, seen.mark));
            self.window().paused = Some((game, self.ledger().hold(run)));
        }
    }

    pub fn gave_up(&mut self, run: &Kept) {
        let moment = self.moment();
        if self.ledger().give_up(run, moment) {
            self.note(OVER_TEN);
        }
    }

    /// Nothing is kept of an untouched run that another has replaced.
    fn replaced(&mut self, run: &Kept) {
        if run.is_touched() { self.gave_up(run) } else { self.ledger().release(run) }
    }

    /// Gives the run that was restarted.
    pub fn restart(&mut self) -> Kept {
        pages::restart(self.rig());
        let run = self.take_paused();
        self.replaced(&run);
        self.begun(run.aim);
        run
    }

    pub fn undo_restart(&mut self, restarted: &Kept) {
        pages::undo_restart(self.rig());
        assert!(self.on_screen().is(restarted), "lost run: the undo did not give {restarted:?}");
        let undone = self.take_paused();
        self.brought_back(true);
        self.replaced(&undone);
    }
}
