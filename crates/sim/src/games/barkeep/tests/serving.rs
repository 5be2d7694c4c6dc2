//! Serving, and the three losses. Expected times are worked out from the default numbers.

use super::*;
use CustomerKind::Plain;

#[test]
fn one_long_step_in_which_a_drink_passes_three_customers_serves_the_nearest() {
    let mut dice = Dice::new(1, "order");
    for _ in 0..20 {
        let mut places = [10.0, 18.0, 26.0];
        dice.shuffle(&mut places);
        let mut room = Room::new();
        let ids = places.map(|x| room.seat(Plain, 0, x));
        room.press(Input::Pour).wait(0.5);
        assert_eq!(room.served(), [ids[places.iter().position(|x| *x == 10.0).unwrap()]]);
        assert_times!(room, Event::Served { .. }, [(10.0 - 2.0) / (64.0 + 7.5)]);
    }
}

#[test]
fn of_two_customers_already_within_reach_the_nearer_is_served() {
    let mut room = Room::new();
    let [_, nearer] = [1.9, 1.0].map(|x| room.seat(Plain, 0, x));
    assert_eq!(room.press(Input::Pour).served(), [nearer]);
}

#[test]
fn a_served_customer_slides_back_drinks_sends_an_empty_and_walks_on() {
    let mut room = Room::new();
    let customer = room.seat(Plain, 0, 37.75);
    room.press(Input::Pour).wait(4.0);
    // Served after 0.5 s at 34, and so pushed to 74.
    let sent = 0.5 + 40.0 / 96.0 + 0.6;
    assert_times!(room, Event::EmptySent { .. }, [sent]);
    assert_times!(room, Event::Caught { .. }, [sent + 74.0 / 32.0]);
    assert_close(&[room.place_of(customer)], &[74.0 - 7.5 * (4.0 - sent)]);
    assert_eq!((room.game.lives(), room.game.score()), (4, 50 + 25));
}

#[test]
fn a_customer_pushed_out_of_the_door_leaves_and_still_sends_an_empty() {
    let mut room = Room::new();
    room.seat(Plain, 0, 73.5);
    room.press(Input::Pour).wait(5.0);
    let left = 1.0 + 34.0 / 96.0;
    assert_times!(room, Event::Left { .. }, [left]);
    assert_times!(room, Event::Caught { .. }, [left + 100.0 / 32.0]);
    assert!(room.game.customers().is_empty());
}

#[test]
fn a_customer_served_with_a_mug_in_hand_sends_both_empties() {
    let mut room = Room::new();
    let customer = room.seat(Plain, 0, 10.0);
    room.press(Input::Pour).wait(0.25).press(Input::Pour).wait(6.0);
    assert_eq!(room.served(), [customer; 2]);
    assert_eq!(room.times(|event| matches!(event, Event::Caught { .. })).len(), 2);
}

#[test]
fn a_customer_at_the_taps_costs_a_mug_and_only_they_go() {
    let mut room = Room::new();
    let [_, behind] = [15.0, 60.0].map(|x| room.seat(Plain, 2, x));
    room.wait(4.0);
    assert_times!(room, Event::MugLost { cause: Loss::Unserved, bar: 2, lives: 3, .. }, [2.0]);
    assert_eq!((room.game.customers().len(), room.place_of(behind)), (1, 30.0));
}

#[test]
fn an_empty_at_an_unattended_bar_teeters_and_then_costs_a_mug() {
    let mut room = Room::new();
    room.send_home(ItemKind::Empty, 1, 32.0);
    room.wait(3.0);
    assert_times!(room, Event::Teetered { .. }, [1.0]);
    assert_times!(room, Event::MugLost { cause: Loss::Dropped, bar: 1, lives: 3, .. }, [1.5]);
}

#[test]
fn a_drink_with_nobody_on_its_own_bar_runs_off_the_end_and_costs_a_mug() {
    let mut room = Room::new();
    room.seat(Plain, 1, 50.0);
    room.press(Input::Pour).wait(3.0);
    assert_times!(room, Event::MugLost { cause: Loss::Spilled, lives: 3, .. }, [100.0 / 64.0]);
}

#[test]
fn the_fourth_lost_mug_stops_the_clock_and_every_cause_is_listed() {
    let mut room = Room::new();
    room.send_home(ItemKind::Empty, 1, 16.0);
    for x in [15.0, 22.5, 30.0] {
        room.seat(Plain, 2, x);
    }
    room.press(Input::Pour).wait(10.0);
    let causes = [Loss::Dropped, Loss::Spilled, Loss::Unserved].map(Loss::phrase);
    assert_eq!(room.game.outcome(), Outcome::Lost(causes.to_vec()));
    assert_eq!((room.game.now().seconds(), room.game.losses().len()), (3.0, 4));
    assert_times!(room, Event::GameOver { round: 1, score: 0 }, [3.0]);
}

#[test]
fn a_retune_changes_the_speed_of_what_is_already_moving() {
    let mut room = Room::new();
    room.seat(Plain, 2, 45.0);
    room.wait(2.0).game.retune(BarkeepTuning { customer_speed: 30.0, ..Default::default() });
    assert_times!(room.wait(5.0), Event::MugLost { .. }, [3.0]);
}
