//! A seeded player uses the whole app, on two devices and over several days. A plain model says
//! what must be kept, counted and ranked first, and the app must agree after every action.
//!
//! `MODEL_SEED` and `MODEL_STEPS` choose another walk. A failure prints the actions that led to it.

mod actions;
mod championships;
mod check;
mod games;
mod ledger;
mod pages;
mod playing;
mod starting;
mod window;
mod world;

use actions::DECK;
use games::GAMES;
use world::{SIGHTS, World};

const USUAL_SEED: u64 = 1;
const USUAL_STEPS: u64 = 2 * DECK.len() as u64;

fn setting(name: &str, usual: u64) -> u64 {
    std::env::var(name).map_or(usual, |text| text.parse().expect(name))
}

#[test]
fn the_app_keeps_counts_and_ranks_what_the_model_does() {
    let (seed, steps) = (setting("MODEL_SEED", USUAL_SEED), setting("MODEL_STEPS", USUAL_STEPS));
    println!("MODEL_SEED={seed} MODEL_STEPS={steps}");
    let (mut world, mut deck) = (World::new(seed), Vec::new());
    for step in 1..=steps {
        if deck.is_empty() {
            deck = DECK.to_vec();
            world.dice.shuffle(&mut deck);
        }
        println!("step {step}");
        world.perform(deck.pop().unwrap());
        world.check(&[world.game]);
    }
    world.close_all_and_check();

    // Another walk may be too short, or unlucky, to come to everything.
    if (seed, steps) == (USUAL_SEED, USUAL_STEPS) {
        let actions = DECK.map(|action| format!("{action:?}")).into_iter();
        let finishes = GAMES.map(|game| format!("{game:?} finished"));
        let wanted = actions.chain(finishes).chain(SIGHTS.map(String::from));
        let missed: Vec<_> = wanted.filter(|it| !world.occurred.contains(it)).collect();
        assert!(missed.is_empty(), "this walk never came to {missed:?}");
    }
}
