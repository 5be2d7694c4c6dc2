//! Kinds of customer, the streak, tips, rounds, venues and the bonus round.

use super::*;
use CustomerKind::{Burly, Hurried, Plain, Thirsty};

#[test]
fn a_hurried_customer_is_faster_and_a_burly_one_gives_less_ground() {
    let mut room = Room::new();
    let [hurried, burly] = [room.seat(Hurried, 1, 100.0), room.seat(Burly, 0, 37.75)];
    room.press(Input::Pour).wait(1.0);
    assert_close(&[room.place_of(hurried), room.place_of(burly)], &[86.5, 34.0 + 20.0]);
}

#[test]
fn a_thirsty_customer_stops_at_the_door_until_the_second_drink() {
    let mut room = Room::new();
    let thirsty = room.seat(Thirsty, 0, 73.5);
    room.press(Input::Pour).wait(1.5);
    let Customer { state, thirst, .. } = room.game.customers()[0];
    assert_eq!((room.place_of(thirsty), state, thirst), (100.0, CustomerState::Drinking, 1));
    assert!(room.press(Input::Pour).wait(2.0).game.customers().is_empty());
}

#[test]
fn every_ten_serves_raise_the_multiplier_up_to_five_and_a_loss_resets_it() {
    let mut room = Room::new();
    for _ in 0..60 {
        room.seat(Plain, 0, 73.5);
        room.press(Input::Pour).wait(5.0);
    }
    // A serve is paid before it extends the streak, and its empty after.
    let serves = 50 * 10 * (1 + 2 + 3 + 4 + 5 + 5);
    let catches = 25 * (9 + 10 * (2 + 3 + 4) + 21 * 5);
    assert_eq!((room.game.score(), room.game.multiplier()), (serves + catches, 5));
    assert_times!(room, Event::MultiplierRose { .. }, [46.0, 96.0, 146.0, 196.0]);
    room.press(Input::Pour).wait(2.0);
    assert_eq!((room.game.streak(), room.game.multiplier()), (0, 1));
}

#[test]
fn a_missed_tip_costs_nothing() {
    let mut room = Room::new();
    room.game.streak = 7;
    room.send_home(ItemKind::Tip, 2, 28.0);
    assert_times!(room.wait(2.0), Event::TipMissed { .. }, [1.5]);
    assert_eq!((room.game.lives(), room.game.streak()), (4, 7));
}

#[test]
fn a_caught_tip_starts_the_band_which_holds_the_customers_and_the_doors() {
    let mut room = Room::new();
    let (customer, arrival) = (room.seat(Plain, 1, 50.0), room.game.arrivals.due());
    room.send_home(ItemKind::Tip, 0, 28.0);
    let [began, ends] = [1.0, 5.0].map(Time::from_seconds);
    assert_eq!(room.wait(4.0).game.phase(), Phase { stage: Stage::Band, began, ends });
    assert_eq!((room.place_of(customer), room.game.score()), (42.5, 500));
    assert_eq!(room.game.customers()[0].state, CustomerState::Held);
    assert_eq!(room.wait(2.0).place_of(customer), 35.0);
    assert_eq!(room.game.arrivals.due() - arrival, Span::SECOND * 4);
}

#[test]
fn tips_come_every_20_to_40_seconds_of_serving_time() {
    let (mut served, mut since, mut tips) = (0.0, 0.0, 0);
    for event in played(Skill::Expert, 1, 600.0).1.iter() {
        let now = event.at.seconds();
        match event.what {
            Event::RoundBegan { .. } => since = now,
            Event::RoundCleared { .. } => served += now - since,
            Event::TipSent { .. } => {
                assert!((20.0..=40.0).contains(&(served + now - since)));
                (served, since, tips) = (0.0, now, tips + 1);
            }
            _ => {}
        }
    }
    assert!(tips > 5);
}

#[test]
fn a_round_ends_only_when_its_last_empty_is_home() {
    let mut room = Room::new();
    room.game.to_come = 0;
    room.send_home(ItemKind::Empty, 0, 64.0);
    room.wait(5.6);
    assert_times!(room, Event::RoundCleared { round: 1, points: 500 }, [2.0]);
    assert_times!(room, Event::RoundBegan { round: 2, .. }, [2.0 + 2.0 + 1.5]);
}

#[test]
fn rounds_grow_and_bring_new_customers_through_four_venues_with_bonus_rounds_between() {
    let (mut course, mut guests) = (Vec::new(), Vec::<Vec<CustomerKind>>::new());
    for event in played(Skill::Expert, 1, 600.0).1.iter() {
        match event.what {
            Event::RoundBegan { venue, .. } => {
                course.push(Some(venue));
                guests.push(Vec::new());
            }
            Event::BonusBegan { .. } => course.push(None),
            Event::Entered { who, .. } => guests.last_mut().unwrap().push(who),
            _ => {}
        }
    }
    assert_eq!(course[..12], Venue::ALL.map(|venue| [Some(venue), Some(venue), None]).concat());
    assert_eq!(guests[..4].iter().map(Vec::len).collect::<Vec<_>>(), [12, 16, 20, 24]);
    let debut = |kind| guests.iter().position(|round| round.contains(&kind)).unwrap() + 1;
    assert_eq!([Plain, Hurried, Thirsty, Burly].map(debut), [1, 2, 3, 5]);
}

#[test]
fn arrivals_close_from_a_second_and_a_half_on_0_55() {
    let means = [1, 2, 200].map(|round| BarkeepTuning::default().arrival_gap(round).mean);
    assert_close(&means, &[1.5, 1.5 - 0.95 * 0.18, 0.55]);
}

fn bonus_round(lives: u32) -> Room {
    let mut room = Room::new();
    room.game.lives = lives;
    room.game.announce_bonus();
    room.game.plan();
    room
}

#[test]
fn hitting_every_can_pays_and_wins_back_a_lost_mug() {
    for (before, after) in [(2, 3), (4, 4)] {
        let (mut room, mut aimed) = (bonus_round(before), Id(0));
        while room.wait(0.05).game.phase().stage != Stage::BonusTally {
            let mut cans = room.game.items().iter().filter(|item| item.kind == ItemKind::Can);
            if let Some(&Item { id, bar, .. }) = cans.find(|can| can.id > aimed) {
                aimed = id;
                room.press(Input::WalkTo(bar)).press(Input::Pour).wait(0.3);
            }
        }
        assert_eq!(room.game.bonus(), Bonus { cans: 12, hits: 12 });
        assert_eq!((room.game.lives(), room.game.score()), (after, 12 * 200 + 2_500));
    }
}

#[test]
fn steady_pouring_in_a_bonus_round_neither_costs_mugs_nor_prolongs_it() {
    let mut room = bonus_round(2);
    while room.wait(0.25).game.phase().stage != Stage::BonusTally {
        assert!(room.press(Input::Pour).game.now().seconds() < 1.5 + 12.0 * 0.6 * 1.4 + 2.0);
    }
    let hits = u64::from(room.game.bonus().hits);
    assert!(hits < 12 && room.game.items().is_empty());
    assert_eq!((room.game.lives(), room.game.score()), (2, hits * 200));
}
