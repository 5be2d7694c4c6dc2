//! Giving a game from another crate a local type. See [`wrap_game!`](crate::wrap_game).

use crate::{Bot, Dice, Game, Seat, Skill};
use std::ops::Deref;

#[doc(hidden)]
pub use serde;

/// Declares a type that is the same [`Game`] as the one inside it: the same id, replays, hashes
/// and bot.
///
/// Rust lets a crate implement `View` and `Playable` only for a type of its own. With this, the
/// rules can stay in a crate with no Bevy. The type dereferences to the rules.
///
/// ```
/// # #[cfg(feature = "barkeep")] {
/// use fairstep_sim::{Game, barkeep::Barkeep};
///
/// fairstep_sim::wrap_game! {
///     /// Barkeep, to be drawn in another way.
///     pub struct Saloon(Barkeep);
/// }
/// assert_eq!(Saloon::ID, Barkeep::ID);
/// # }
/// ```
#[macro_export]
macro_rules! wrap_game {
    ($(#[$attribute:meta])* $visibility:vis struct $name:ident($rules:ty);) => {
        $(#[$attribute])*
        #[derive(Clone, Debug)]
        $visibility struct $name($rules);

        impl ::std::ops::Deref for $name {
            type Target = $rules;
            fn deref(&self) -> &$rules {
                &self.0
            }
        }

        // A run's hash is of what this writes.
        impl $crate::wrap::serde::Serialize for $name {
            fn serialize<S: $crate::wrap::serde::Serializer>(
                &self,
                serializer: S,
            ) -> ::std::result::Result<S::Ok, S::Error> {
                $crate::wrap::serde::Serialize::serialize(&self.0, serializer)
            }
        }

        // Defaulted items too, or the wrapper would answer with the default and not as the rules do.
        #[deny(clippy::missing_trait_methods)]
        impl $crate::Game for $name {
            const ID: &'static str = <$rules as $crate::Game>::ID;
            const EDITIONS: &'static str = <$rules as $crate::Game>::EDITIONS;
            const SEATS: u8 = <$rules as $crate::Game>::SEATS;
            const LONGEST_REPLAY: $crate::Span = <$rules as $crate::Game>::LONGEST_REPLAY;
            const VARIABLES: &'static [$crate::Variable] = <$rules as $crate::Game>::VARIABLES;

            type Tuning = <$rules as $crate::Game>::Tuning;
            type Level = <$rules as $crate::Game>::Level;
            type Input = <$rules as $crate::Game>::Input;
            type Event = <$rules as $crate::Game>::Event;
            type Bot = $crate::wrap::WrappedBot<$rules>;

            fn start(tuning: Self::Tuning, level: &Self::Level, seed: u64) -> Self {
                Self($crate::Game::start(tuning, level, seed))
            }
            fn input(
                &mut self,
                seat: $crate::Seat,
                input: Self::Input,
                events: &mut $crate::Events<Self::Event>,
            ) {
                $crate::Game::input(&mut self.0, seat, input, events)
            }
            fn step(&mut self, dt: $crate::Span, events: &mut $crate::Events<Self::Event>) {
                $crate::Game::step(&mut self.0, dt, events)
            }
            fn retune(&mut self, tuning: Self::Tuning) {
                $crate::Game::retune(&mut self.0, tuning)
            }
            fn acts_from(field: &str) -> Option<&'static str> {
                <$rules as $crate::Game>::acts_from(field)
            }
            fn variable(&self, name: &str) -> Option<f64> {
                $crate::Game::variable(&self.0, name)
            }
            fn set_variable(
                &mut self,
                name: &str,
                value: f64,
                events: &mut $crate::Events<Self::Event>,
            ) {
                $crate::Game::set_variable(&mut self.0, name, value, events)
            }
            fn tuning(&self) -> &Self::Tuning {
                $crate::Game::tuning(&self.0)
            }
            fn now(&self) -> $crate::Time {
                $crate::Game::now(&self.0)
            }
            fn outcome(&self) -> $crate::Outcome {
                $crate::Game::outcome(&self.0)
            }
            fn score(&self) -> u64 {
                $crate::Game::score(&self.0)
            }
            fn merit(&self) -> $crate::Merit {
                $crate::Game::merit(&self.0)
            }
            fn seat_outcome(&self, seat: $crate::Seat) -> $crate::Outcome {
                $crate::Game::seat_outcome(&self.0, seat)
            }
            fn seat_score(&self, seat: $crate::Seat) -> u64 {
                $crate::Game::seat_score(&self.0, seat)
            }
            fn seat_merit(&self, seat: $crate::Seat) -> $crate::Merit {
                $crate::Game::seat_merit(&self.0, seat)
            }
            fn random_input(&self, dice: &mut $crate::Dice) -> Self::Input {
                $crate::Game::random_input(&self.0, dice)
            }
            fn positions(&self) -> Vec<f64> {
                $crate::Game::positions(&self.0)
            }
            fn broken_law(&self) -> Option<&'static str> {
                $crate::Game::broken_law(&self.0)
            }
            fn rivals(&self) -> Vec<($crate::Seat, $crate::Skill)> {
                $crate::Game::rivals(&self.0)
            }
            fn measures(&self, events: &[$crate::Timed<Self::Event>]) -> $crate::playtest::Measures {
                $crate::Game::measures(&self.0, events)
            }
        }
    };
}

/// The bot of `G`, as it plays a type that wraps `G`.
#[derive(Clone)]
pub struct WrappedBot<G: Game>(G::Bot);

impl<G: Game, W: Game<Input = G::Input> + Deref<Target = G>> Bot<W> for WrappedBot<G> {
    fn new(skill: Skill, seat: Seat, dice: Dice) -> Self {
        Self(G::Bot::new(skill, seat, dice))
    }

    fn decide(&mut self, game: &W, send: &mut Vec<G::Input>) {
        self.0.decide(game, send);
    }
}

// Clippy only checks the macro for a missing method where it is used in this crate.
#[cfg(all(test, feature = "barkeep"))]
#[test]
fn a_wrapper_has_the_id_of_its_rules() {
    wrap_game! { struct Saloon(crate::barkeep::Barkeep); }
    assert_eq!(Saloon::ID, "barkeep");
}
