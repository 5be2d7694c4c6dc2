//! In steady play, a step of an action game allocates nothing.

use allocation_counter::measure;
use fairstep_sim::barkeep::Barkeep;
use fairstep_sim::dustup::Dustup;
use fairstep_sim::retroburn::{self, Retroburn};
use fairstep_sim::*;

/// Has bots play every level, and then counts the allocations of each `step` and `input` as their
/// recordings are played back. Only a step with an event that is `unsteady` may make any.
fn allocates_nothing<G: Game>(seeds: u64, seconds: f64, unsteady: fn(&G::Event) -> bool) {
    let mut events_seen = 0;
    for (seed, level) in (0..seeds).zip(G::Level::shipped().into_iter().cycle()) {
        let setup = Setup::<G> { level, ..Setup::new(seed) };
        let mut game = G::start(setup.tuning.clone(), &setup.level, seed);
        let mut run = Run::played_by(setup, Player::Bot(Skill::ALL[seed as usize % 3]));
        // The caller keeps the list of events, so its room is made once.
        let mut events = Events::default();
        run.play_until(Time::from_seconds(seconds), STEP, &mut events);
        events_seen += events.drain().count();

        let mut acts = run.recording().acts.iter().peekable();
        while game.now() < run.game().now() {
            let counted = measure(|| match acts.next_if(|act| act.at <= game.now()) {
                Some(Timed { what: Act::Input(seat, input), .. }) => {
                    game.input(*seat, *input, &mut events);
                }
                _ => game.step(STEP, &mut events),
            });
            let excused = events.iter().any(|event| unsteady(&event.what));
            assert!(counted.count_total == 0 || excused, "at {:?}: {events:?}", game.now());
            events.drain().for_each(drop);
        }
        assert_eq!(game.score(), run.game().score());
    }
    assert!(events_seen > 30, "{events_seen} events prove little");
}

#[test]
fn the_counter_sees_an_allocation() {
    assert_eq!(measure(|| drop(std::hint::black_box(Box::new(1)))).count_total, 1);
}

#[test]
fn barkeep_never_allocates() {
    allocates_nothing::<Barkeep>(6, 600.0, |_| false);
}

#[test]
fn retroburn_allocates_only_for_a_new_site_or_a_crash() {
    use retroburn::Event::{Crashed, Launched};
    let unsteady = |event: &_| matches!(event, Launched { retry: false, .. } | Crashed { .. });
    allocates_nothing::<Retroburn>(6, 600.0, unsteady);
}

#[test]
fn dustup_never_allocates() {
    allocates_nothing::<Dustup>(6, 120.0, |_| false);
}
