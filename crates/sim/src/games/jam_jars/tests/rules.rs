//! Pours, refusals, undo, the move count and the score.

use super::*;
use crate::Outcome;

#[test]
fn each_refusal_gives_its_reason_and_costs_nothing() {
    let level = level("4 ABAB BA AB -", 9);
    for (input, refusal, reason) in [
        (pour(3, 1), Refusal::Empty, "That jar is empty"),
        (pour(2, 0), Refusal::Full, "That jar is full"),
        (pour(1, 1), Refusal::SameJar, "A jar cannot pour into itself"),
        (pour(0, 1), Refusal::OtherFruit, "Another fruit is on top"),
        (pour(0, 4), Refusal::NoSuchJar, "There is no such jar"),
        (pour(255, 3), Refusal::NoSuchJar, "There is no such jar"),
        (Input::Undo, Refusal::NothingToUndo, "There is nothing to undo"),
    ] {
        let mut game = start(&level);
        assert_eq!(send(&mut game, [input]), [Event::Refused { input, refusal, reason }]);
        assert_eq!((*game.shelf(), game.moves()), (level.shelf, 0));
    }
}

#[test]
fn a_run_moves_together_as_one_move() {
    let mut game = start(&level("4 ABBB BAAA -", 9));
    let layers = Poured { from: 0, to: 2, fruit: Fruit(1), count: 3, left: 1, level: 3 };
    assert_eq!(send(&mut game, [pour(0, 2)]), [Event::Poured { layers }]);
    assert_eq!((*game.shelf(), game.moves()), (shelf("4 A BAAA BBB"), 1));
}

#[test]
fn only_as_many_layers_move_as_fit() {
    let mut game = start(&level("4 ABBB AAB A", 9));
    send(&mut game, [pour(0, 1)]);
    assert_eq!(*game.shelf(), shelf("4 ABB AABB A"));
}

#[test]
fn an_undo_takes_back_just_the_layers_poured_and_costs_a_move() {
    let level = level("4 ABBB AAB A", 9);
    let mut game = start(&level);
    let events = send(&mut game, [pour(0, 1), Input::Undo]);
    let layers = Poured { from: 1, to: 0, fruit: Fruit(1), count: 1, left: 3, level: 4 };
    assert_eq!(events[1], Event::Undone { layers });
    assert_eq!((*game.shelf(), game.moves()), (level.shelf, 2));
}

#[test]
fn an_undo_reports_the_heights_that_it_leaves() {
    let events = send(&mut start(&level("4 ABBB BAAA -", 9)), [pour(0, 2), Input::Undo]);
    let layers = Poured { from: 2, to: 0, fruit: Fruit(1), count: 3, left: 0, level: 4 };
    assert_eq!(events[1], Event::Undone { layers });
}

#[test]
fn any_number_of_undos_retraces_the_pours() {
    let dice = &mut Dice::new(1, "test");
    for _ in 0..50 {
        let shelf = Shape::new(3, 2, 5, 2).unwrap().shuffled(dice);
        let mut game = start(&Level { shelf, ..Level::default() });
        let mut before = Vec::new();
        while let Some(pour) = any_pour(game.shelf(), dice).filter(|_| before.len() < 12) {
            before.push(*game.shelf());
            send(&mut game, [pour]);
        }
        for &shelf in before.iter().rev() {
            send(&mut game, [Input::Undo]);
            assert_eq!(*game.shelf(), shelf);
        }
        assert_eq!(game.moves() as usize, 2 * before.len());
    }
}

#[test]
fn a_restart_resets_the_shelf_and_the_moves_but_not_a_hint() {
    let level = level("4 ABAB BABA - -", 9);
    let mut game = start(&level);
    send(&mut game, [pour(0, 2), Input::Hint, pour(1, 3), Input::Restart]);
    assert_eq!((*game.shelf(), game.moves(), game.history()), (level.shelf, 0, &[][..]));
    assert!(game.hinted());
}

#[test]
fn a_shelf_is_solved_only_when_its_jars_are_full() {
    let mut game = start(&level("4 AA AA BBBB", 9));
    assert_eq!((game.outcome(), game.score()), (Outcome::Unfinished, 0));
    let events = send(&mut game, [pour(0, 1)]);
    assert_eq!(events[1], Event::JarCompleted { jar: 1, fruit: Fruit(0) });
    assert_eq!(events[2], Event::Solved { moves: 1, points: 150, marks: game.marks() });
    assert_eq!(game.outcome(), Outcome::Won);
}

#[test]
fn the_bonus_is_paid_at_and_under_par_but_not_over_it_or_after_a_hint() {
    let result = |par, first: &[Input]| {
        let mut game = start(&Level { minimum: Some(3), ..level("3 AAB BBA -", par) });
        send(&mut game, [first, &[pour(0, 2), pour(1, 0), pour(1, 2)]].concat());
        (game.score(), game.marks().count())
    };
    let slip = [pour(0, 2), Input::Undo];
    assert_eq!(result(5, &[]), (150, 3));
    assert_eq!(result(6, &slip), (150, 2));
    assert_eq!(result(5, &slip), (150, 2));
    assert_eq!(result(4, &slip), (100, 1));
    assert_eq!(result(5, &[Input::Hint]), (100, 1));
}

#[test]
fn a_shelf_tells_its_mixed_jars_and_its_allowed_pours() {
    let shelf = shelf("3 BAA AB B -");
    assert_eq!([0, 1, 2, 3].map(|jar| shelf.is_mixed(jar)), [true, true, false, false]);
    let pours = Vec::from_iter(shelf.pours().map(|pour| (pour.from, pour.to)));
    assert_eq!(pours, [(0, 3), (1, 2), (1, 3), (2, 1), (2, 3)]);
    assert_eq!((shelf.jar_count(), format!("{shelf:?}")), (4, "`3 BAA AB B -`".to_owned()));
}

#[test]
fn a_game_shows_its_history_its_clock_and_its_new_tuning() {
    let mut game = start(&level("4 ABBB BAAA -", 9));
    let tuning = JamTuning { undo_cost: 3, ..Default::default() };
    game.retune(tuning);
    send(&mut game, [pour(0, 2), pour(1, 0), Input::Undo]);
    game.step(crate::Span::SECOND * 2, &mut Events::default());
    assert_eq!(game.history(), [game.level().shelf.preview(Pour { from: 0, to: 2 }).unwrap()]);
    assert_eq!((game.moves(), game.hinted(), game.now().seconds()), (5, false, 2.0));
    assert_eq!((game.positions(), game.tuning()), (vec![1.0, 4.0, 3.0], &tuning));
    assert_eq!(JamJars::LONGEST_REPLAY.seconds(), 365.0 * 24.0 * 3_600.0);
}
