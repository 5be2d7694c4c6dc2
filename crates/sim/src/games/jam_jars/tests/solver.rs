//! The solver, the solvability test and the advisor, against a plain breadth-first search.

use super::*;
use std::collections::HashSet;

/// Tries every pour, and assumes only that the order of the jars does not matter.
fn breadth_first(start: &Shelf) -> Option<usize> {
    let in_any_order = |shelf: &Shelf| {
        let packed = |jar: &[Fruit]| jar.iter().fold(1u64, |all, f| all << 5 | u64::from(f.0));
        let mut jars: Vec<_> = shelf.jars().map(packed).collect();
        jars.sort_unstable();
        jars
    };
    let (mut seen, mut frontier, mut pours) = (HashSet::new(), vec![*start], 0);
    while !frontier.iter().any(Shelf::is_solved) {
        let mut next = Vec::new();
        for (shelf, pour) in frontier.iter().flat_map(|s| s.pours().map(move |pour| (s, pour))) {
            let mut after = *shelf;
            after.pour(pour.into()).unwrap();
            if seen.insert(in_any_order(&after)) {
                next.push(after);
            }
        }
        (frontier, pours) = (Some(next).filter(|next| !next.is_empty())?, pours + 1);
    }
    Some(pours)
}

/// Layers dropped into any jar with room, or a deal after some random pours.
fn small_shelf(dice: &mut Dice) -> Shelf {
    let (fruits, jars_each) =
        [(3, 1), (4, 1), (5, 1), (2, 2), (2, 3), (3, 2)][dice.below(6) as usize];
    let capacity = 2 + dice.below(24 / (fruits * jars_each) - 1);
    let empty = 1 + u32::from(fruits * jars_each * capacity <= 16 && dice.chance(0.3));
    let mut shelf = Shape::new(fruits, jars_each, capacity, empty).unwrap().shuffled(dice);
    if dice.chance(0.5) {
        let dealt = shelf;
        shelf = Shelf::of_empty_jars(dealt.capacity(), dealt.jar_count());
        for &fruit in dealt.jars().flatten() {
            let mut jars = std::iter::repeat_with(|| dice.below(dealt.jar_count().into()) as u8);
            let jar = jars.find(|&jar| shelf.jar(jar).len() < capacity as usize).unwrap();
            shelf.push(jar.into(), fruit);
        }
    }
    for _ in 0..dice.below(4) {
        any_pour(&shelf, dice).map(|pour| shelf.pour(pour));
    }
    shelf
}

/// A solvable shelf whose minimum is out of a quick search's reach.
pub(super) fn hard_shelf() -> Shelf {
    shelf(
        "6 KCVOFK PWCOQQ ULGJJI NDMQUL EGDEFY OANNEX IKFMVO DMBIGS CMIRXL DJXHQW NLLYSM URKECX \
         YRPRJA RYWZZE DHMGUH JUTZZI FHPSCC ZVRHTW KHPQBV IBBWDJ TQGKBE TPFVLA WZAOYF XSTTSV \
         OXNGSA ABPYUN - - - -",
    )
}

fn assert_agrees(shelf: Shelf, least: Option<usize>) {
    let answer = Solver::new(&shelf, Budget::GAME).finish();
    match &answer {
        Answer::Shortest(pours) => assert_eq!(Some(pours.len()), least, "{shelf}"),
        other => assert_eq!((other, least), (&Answer::Unsolvable, None), "{shelf}"),
    }
    let mut test = SolvabilityTest::new(&shelf, Budget::GAME);
    let verdict = least.map_or(Solvability::Unsolvable, |_| Solvability::Solvable);
    assert_eq!(test.run(u64::MAX), Some(verdict), "{shelf}");
    assert_eq!(test.solution().is_some(), least.is_some());
    for pours in answer.pours().into_iter().chain(test.solution().as_deref()) {
        assert_solves(shelf, pours);
    }
}

#[test]
fn both_searches_agree_with_breadth_first_search() {
    let dice = &mut Dice::new(1, "test");
    let mut solvable = 0;
    for _ in 0..1_000 {
        let shelf = small_shelf(dice);
        let least = breadth_first(&shelf);
        solvable += u32::from(least.is_some());
        assert_agrees(shelf, least);
    }
    assert!((300..900).contains(&solvable), "{solvable}");
}

/// Past the reach of breadth-first search, a minimum is still one more than the best pour leaves.
#[test]
fn on_larger_shelves_the_minimum_is_one_more_than_after_the_best_pour() {
    let dice = &mut Dice::new(5, "test");
    let least = |shelf: &Shelf| Solver::new(shelf, Budget::GAME).finish().pours().map(<[_]>::len);
    for (fruits, jars_each, capacity) in [(10, 1, 4), (7, 1, 7), (4, 2, 5)].repeat(25) {
        let mut shelf = Shape::new(fruits, jars_each, capacity, 2).unwrap().shuffled(dice);
        for _ in 0..dice.below(8) {
            any_pour(&shelf, dice).map(|pour| shelf.pour(pour));
        }
        let after = shelf.pours().filter_map(|pour| {
            let mut after = shelf;
            after.pour(pour.into()).unwrap();
            least(&after)
        });
        assert_agrees(shelf, after.min().map(|pours| pours + 1));
    }
}

#[test]
fn shelves_that_trip_shortcuts_get_the_right_answer() {
    for (code, least) in [
        ("2 - -", Some(0)),
        ("3 A A A", Some(2)),
        ("2 AB BA", None),
        // Only with a partial pour.
        ("4 BCC AAC BBB AAC", Some(6)),
        // Only by pouring an unmixed jar onto a mixed one.
        ("4 AAAB CBBC ACBC -", Some(8)),
        // Only by emptying a jar that is complete already.
        ("4 ACCC ABBC BA BA AAAA", Some(8)),
        // Pours are left, but they only go back and forth.
        ("4 BAA CAA BCB CCB", None),
    ] {
        assert_eq!(breadth_first(&shelf(code)), least, "{code}");
        assert_agrees(shelf(code), least);
    }
}

#[test]
fn slices_of_any_size_give_the_same_answer_and_none_runs_long() {
    let dice = &mut Dice::new(2, "test");
    for slice in [1, 7, 100, 999] {
        let shelf = Shape::new(18, 1, 4, 2).unwrap().shuffled(dice);
        let mut solver = Solver::new(&shelf, Budget::GAME);
        let answer = loop {
            let before = solver.nodes();
            let answer = solver.run(slice);
            assert!(solver.nodes() - before < slice + 50);
            if let Some(answer) = answer {
                break answer;
            }
        };
        assert_eq!(answer, Solver::new(&shelf, Budget::GAME).finish());
    }
}

#[test]
fn out_of_work_or_memory_it_claims_no_minimum_but_still_finds_a_way() {
    let shelf = hard_shelf();
    for budget in
        [Budget { nodes: 30_000, ..Budget::GAME }, Budget { bytes: 5 << 20, ..Budget::LAB }]
    {
        let mut solver = Solver::new(&shelf, budget);
        let answer = solver.finish();
        assert!(solver.nodes() < 100_000);
        assert!(!answer.hint().unwrap().shortest);
        assert_solves(shelf, answer.pours().unwrap());
    }
    let nothing = Budget { nodes: 0, bytes: 0 };
    assert_eq!(Solver::new(&shelf, nothing).finish(), Answer::GaveUp(None));
    assert_eq!(
        Advisor::new(&start(&level(&shelf.to_string(), 9)), nothing).run(9),
        Some(Advice::Unknown)
    );
}

#[test]
fn following_unproven_hints_one_at_a_time_solves_the_shelf() {
    let dice = &mut Dice::new(3, "test");
    for (fruits, jars_each) in [(8, 1), (4, 2), (3, 3)].repeat(5) {
        let mut shelf = Shape::new(fruits, jars_each, 6, 2).unwrap().deal(dice);
        for _ in 0..150 {
            let mut test = SolvabilityTest::new(&shelf, Budget::GAME);
            test.run(u64::MAX);
            test.solution().unwrap().first().map(|&pour| shelf.pour(pour));
        }
        assert!(shelf.is_solved(), "{shelf}");
    }
}

#[test]
fn the_advisor_counts_the_undos_back_to_the_last_solvable_shelf() {
    let dice = &mut Dice::new(4, "test");
    let mut deepest = 0;
    for _ in 0..150 {
        let mut game = start(&Level { shelf: small_shelf(dice), ..Level::default() });
        let mut undos = breadth_first(game.shelf()).map(|_| 0);
        for _ in 0..6 {
            let Some(pour) = any_pour(game.shelf(), dice) else { break };
            send(&mut game, [pour]);
            undos = undos.map(|undos| undos + u32::from(breadth_first(game.shelf()).is_none()));
        }
        let mut advisor = Advisor::new(&game, Budget::GAME);
        let advice = std::iter::repeat_with(|| advisor.run(3)).flatten().next().unwrap();
        let expected = if undos == Some(0) { Advice::Solvable } else { Advice::DeadEnd { undos } };
        assert_eq!(advice, expected, "{}", game.level().shelf);
        deepest = deepest.max(undos.unwrap_or(0));
    }
    assert!(deepest >= 4, "{deepest}");
}
