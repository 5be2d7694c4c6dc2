//! Ties, draws, and how the numbers change from round to round.

use super::*;
use CustomerKind::{Burly, Hurried, Plain, Thirsty};

#[test]
fn an_empty_whose_teetering_ends_just_as_the_keeper_arrives_is_caught() {
    let mut room = Room::new();
    room.game.retune(BarkeepTuning { walk_time: 0.125, ..Default::default() });
    room.send_home(ItemKind::Empty, 1, 32.0);
    room.wait(1.375).press(Input::Down).wait(1.0);
    assert_times!(room, Event::Caught { .. }, [1.5]);
}

#[test]
fn the_room_shows_its_round_who_is_left_and_where_everything_is() {
    let mut room = Room::new();
    room.game.retune(BarkeepTuning { customer_speed: 10.0, ..Default::default() });
    room.seat(Plain, 1, 50.0);
    room.seat(Plain, 2, 60.0);
    room.send_home(ItemKind::Empty, 3, 40.0);
    let game = &mut room.press(Input::Down).wait(1.0).game;
    assert_eq!(
        (game.positions(), game.tuning().customer_speed),
        (vec![40.0, 50.0, 8.0, 1.0], 10.0)
    );
    assert_eq!((game.round(), game.customers_left(), game.outcome()), (1, 14, Outcome::Unfinished));
    game.announce_round();
    assert_eq!((game.round(), game.customers_left()), (2, 18));
    game.begin_bonus(&mut Log::default());
    assert_eq!(game.customers_left(), 2);
}

#[test]
fn each_round_adds_15_percent_to_customers_and_4_percent_to_mugs_and_pushes() {
    let tuning = BarkeepTuning::default();
    let sliding = [ItemKind::Drink, ItemKind::Empty, ItemKind::Tip];
    assert_close(&sliding.map(|kind| tuning.sliding_speed(kind, 6)), &[76.8, 38.4, 28.0]);
    assert_close(&[Plain, Hurried].map(|kind| tuning.walking_speed(kind, 5)), &[12.0, 21.6]);
    assert_close(&[tuning.pushed_speed(6), tuning.arrival_gap(1).spread], &[115.2, 0.6]);
}

#[test]
fn each_unusual_kind_is_15_percent_of_the_crowd_and_30_in_its_own_venue() {
    for (round, percents) in
        [(2, [15, 0, 0]), (3, [15, 30, 0]), (5, [15, 15, 30]), (8, [30, 15, 15])]
    {
        let mut room = Room::new();
        (room.game.round, room.game.to_come) = (round, 2_000);
        (0..2_000).for_each(|_| room.game.admit_customer(&mut room.log));
        for (kind, percent) in [Hurried, Thirsty, Burly].into_iter().zip(percents) {
            let count = room.game.customers().iter().filter(|guest| guest.kind == kind).count();
            assert!(
                count.abs_diff(20 * percent) <= 3 * percent,
                "{count} {kind:?} in round {round}"
            );
        }
    }
}

#[test]
fn cans_stand_in_the_middle_of_the_bars_and_take_the_bars_that_have_no_can_first() {
    let mut room = Room::new();
    let mut places = Vec::new();
    for _ in 0..50 {
        room.game.items.clear();
        room.send_home(ItemKind::Empty, 2, 50.0);
        room.game.to_come = 4;
        (0..4).for_each(|_| room.game.raise_can(&mut room.log));
        let cans = &room.game.items()[1..];
        assert!((0..4).all(|bar| cans.iter().any(|can| can.bar == bar)), "{cans:?}");
        places.extend(cans.iter().map(|can| can.line.at(Time::START)));
    }
    places.sort_by(f64::total_cmp);
    assert!((25.0..27.0).contains(&places[0]) && (83.0..85.0).contains(&places[199]));
}

#[test]
fn a_leaving_customer_takes_no_drink() {
    let mut room = Room::new();
    room.game.retune(BarkeepTuning { push_speed: 8.0, ..Default::default() });
    let customer = room.seat(Plain, 0, 73.5);
    room.press(Input::Pour).wait(0.25).press(Input::Pour).wait(2.0);
    assert_eq!((room.served(), room.game.losses()), (vec![customer], &[Loss::Spilled][..]));
}

#[test]
fn a_second_tip_prolongs_the_band_and_the_last_customer_to_leave_ends_it() {
    let mut room = Room::new();
    room.game.to_come = 0;
    room.seat(Plain, 0, 73.5);
    room.send_home(ItemKind::Tip, 0, 28.0);
    room.send_home(ItemKind::Tip, 0, 56.0);
    let [began, ends] = [1.0, 9.0].map(Time::from_seconds);
    assert_eq!(room.wait(3.0).game.phase(), Phase { stage: Stage::Band, began, ends });
    room.press(Input::Pour).wait(5.0);
    // Held at 66, served at 64 + 2, pushed out, and the empty slides all the way home.
    let bare = 4.0 + 34.0 / 96.0 + 100.0 / 32.0;
    assert_times!(room, Event::BandEnded | Event::RoundCleared { .. }, [bare, bare]);
}

#[test]
fn a_tip_that_is_caught_after_the_last_customer_pays_but_starts_no_band() {
    let mut room = Room::new();
    room.game.to_come = 0;
    room.send_home(ItemKind::Tip, 0, 28.0);
    assert_times!(room.wait(2.0), Event::BandBegan, []);
    assert_eq!(room.game.score(), 500 + 500);
}

#[test]
fn the_venues_and_the_losses_have_their_words() {
    assert_eq!(
        Venue::ALL.map(Venue::name),
        ["Dry Gulch Saloon", "Harbour Tavern", "Timber Lodge", "Station Buffet"]
    );
    assert_eq!(
        [Loss::Unserved, Loss::Dropped, Loss::Spilled].map(Loss::phrase),
        ["A customer reached the taps", "An empty mug fell", "A drink ran off the end"]
    );
}

#[test]
fn teetering_outlasts_a_slow_walk_of_three_bars_by_one_thought() {
    let tuning = BarkeepTuning { walk_time: 1.0, ..Default::default() };
    assert_eq!(tuning.teeter_span(), Span::SECOND * 3 + crate::THINK);
}
