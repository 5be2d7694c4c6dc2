//! Slicing a play-test, and stepping a sweep.

use crate::playtest::{Plan, Playtest, Sweep};
use crate::{Game, Player, Setup, Skill, Span, Time};

fn slices_give_the_whole_runs<G: Game>(seconds: f64) {
    let (setup, limit) = (Setup::<G>::new(u64::MAX), Time::from_seconds(seconds));
    let plan = Plan { setup, player: Player::Bot(Skill::Newcomer), limit };
    let whole = [u64::MAX, 0, 1].map(|seed| plan.play(seed));
    for slice in [Span(12_345_679), Span::SECOND, Span(i64::MAX)] {
        let (mut test, mut slices) = (Playtest::new(plan.clone(), 3), 0);
        while !test.is_done() {
            test.advance(slice);
            slices += 1;
        }
        assert_eq!(test.samples(), whole, "{}", G::ID);
        let needed = test.summary().report().unwrap().seconds / slice.seconds();
        assert!(f64::from(slices) >= needed - 1e-6, "a slice overran its budget");
    }
}

#[test]
fn any_slicing_gives_the_samples_of_whole_runs() {
    slices_give_the_whole_runs::<crate::barkeep::Barkeep>(60.0);
    slices_give_the_whole_runs::<crate::retroburn::Retroburn>(90.0);
    slices_give_the_whole_runs::<crate::jam_jars::JamJars>(60.0);
    slices_give_the_whole_runs::<crate::dustup::Dustup>(6.0);
    slices_give_the_whole_runs::<crate::barkeep::Barkeep>(0.0);
}

#[test]
fn a_sweep_has_the_values_that_a_person_would_write() {
    let values = |text: &str| text.parse::<Sweep>().unwrap().values;
    assert_eq!(values("x=0.1:0.3:0.1"), [0.1, 0.2, 0.3]);
    assert_eq!(values("x = 3 : 0.5 : -1"), [3.0, 2.0, 1.0]);
    assert_eq!(values("x=2:2:1"), [2.0]);
    assert_eq!(values("x=1:1000:1").len(), 1000);
}
