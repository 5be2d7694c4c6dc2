//! Walking, pouring and catching.

use super::*;

#[test]
fn walking_takes_a_tenth_of_a_second_a_bar_by_key_or_by_tap() {
    let (mut keys, mut tap) = (Room::new(), Room::new());
    keys.press(Input::Down).press(Input::Down).press(Input::Down);
    tap.press(Input::WalkTo(3));
    for room in [&mut keys, &mut tap] {
        let game = &room.wait(0.15).game;
        assert_close(&[game.keeper().line.at(game.now())], &[1.5]);
        assert!(!room.wait(0.149).game.keeper().is_at(3));
        assert!(room.wait(0.002).game.keeper().is_at(3));
    }
}

#[test]
fn the_keeper_cannot_walk_out_of_the_room() {
    let mut room = Room::new();
    room.press(Input::Up).press(Input::WalkTo(4)).press(Input::WalkTo(255));
    assert!(room.log.is_empty());
    assert!(room.press(Input::WalkTo(3)).press(Input::Down).wait(1.0).game.keeper().is_at(3));
}

#[test]
fn walking_past_a_bar_catches_nothing() {
    let mut room = Room::new();
    room.send_home(ItemKind::Empty, 1, 1.0);
    room.press(Input::WalkTo(3)).wait(1.0);
    assert_eq!(room.game.losses(), [Loss::Dropped]);
}

#[test]
fn two_empties_that_arrive_together_can_both_be_caught_however_slow_the_walk() {
    for walk_time in [0.1, 1.0] {
        let mut room = Room::new();
        room.game.retune(BarkeepTuning { walk_time, ..Default::default() });
        for bar in [0, 3] {
            room.send_home(ItemKind::Empty, bar, 32.0);
        }
        room.wait(1.0).press(Input::WalkTo(3)).wait(5.0);
        assert_times!(room, Event::Caught { .. }, [1.0, 1.0 + 3.0 * walk_time]);
    }
}

#[test]
fn a_pour_pressed_while_walking_comes_on_arrival() {
    let mut room = Room::new();
    room.press(Input::WalkTo(3)).press(Input::Pour).wait(1.0);
    assert_times!(room, Event::Poured { bar: 3, .. }, [0.3]);
}

#[test]
fn a_pour_waits_for_the_tap_only_if_pressed_just_before_it_is_ready() {
    for (pressed, pours) in [(0.09, vec![0.0]), (0.11, vec![0.0, 0.25]), (0.3, vec![0.0, 0.3])] {
        let mut room = Room::new();
        room.press(Input::Pour).wait(pressed).press(Input::Pour).wait(1.0);
        assert_times!(room, Event::Poured { .. }, pours);
    }
}

#[test]
fn walking_on_drops_a_waiting_pour() {
    let mut room = Room::new();
    room.press(Input::Down).press(Input::Pour).press(Input::Down).wait(1.0);
    assert_times!(room, Event::Poured { .. }, []);
}

#[test]
fn between_rounds_the_keeper_walks_but_cannot_pour() {
    let mut room = Room::new();
    room.game.announce_round();
    room.press(Input::Down).press(Input::Pour).wait(2.0);
    assert_times!(room, Event::Poured { .. }, []);
    assert!(room.game.keeper().is_at(1));
}
