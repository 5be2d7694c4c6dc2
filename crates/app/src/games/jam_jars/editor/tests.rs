use super::draft::{Draft, FORMAT};
use super::proof::Proof;
use crate::inspector::form::Verdict;
use fairstep_sim::jam_jars::{Campaign, Fruit, Level};
use fairstep_sim::{Dice, Level as _};

fn draft(code: &str) -> Draft {
    (FORMAT.parse)(&format!("shelf = '{code}'")).unwrap()
}

fn verdict(draft: &Draft) -> Verdict {
    let mut proof = None;
    loop {
        let verdict = Proof::follow(&mut proof, draft);
        if !proof.as_ref().is_some_and(Proof::is_searching) {
            return verdict;
        }
    }
}

#[test]
fn paint_falls_to_the_bottom_and_layers_are_swapped_moved_and_erased() {
    let mut draft = Draft::empty();
    draft.paint((0, 2), Fruit(0));
    draft.paint((0, 1), Fruit(1));
    draft.paint((2, 0), Fruit(2));
    assert_eq!(draft.code(), "4 ABA - C - -");
    draft.carry((0, 0), (2, 0));
    draft.carry((0, 1), (4, 3));
    assert_eq!(draft.code(), "4 CA - A - B");
    draft.erase((0, 1));
    draft.remove_jar();
    assert_eq!(draft.code(), "4 C - A B");
}

#[test]
fn a_shuffle_keeps_the_fruit_and_the_heights() {
    let (mut draft, dice) = (draft("4 AAAA BBB B CCCC -"), &mut Dice::new(1, "test"));
    draft.shuffle(dice);
    assert_eq!(draft.jars.iter().map(Vec::len).collect::<Vec<_>>(), [4, 3, 1, 4, 0]);
    assert_eq!([0, 1, 2].map(|fruit| draft.layers_of(Fruit(fruit))), [4; 3]);
    assert!(!draft.shelf().unwrap().is_complete(0));
}

#[test]
fn the_verdict_gives_the_minimum_or_what_to_mend() {
    let good = draft("4 ABAB BABA - -");
    assert_eq!(verdict(&good), Verdict::Good("Solvable in 7 pours, and no fewer.".into()));
    for (draft, words) in [
        (Draft { par: Some(6), ..good }, "Par cannot be met: the shelf takes 7 pours"),
        (draft("4 ABAB BABA"), "cannot be solved"),
        (draft("4 AAAA BBBB -"), "sorted already"),
        (
            draft("4 ABAB BAA -"),
            "(B) has 3 layers and cannot fill jars of 4: add 1, or take away 3",
        ),
        (Draft::empty(), "The jars are empty"),
    ] {
        assert!(matches!(verdict(&draft), Verdict::Bad(text) if text.contains(words)), "{words}");
        assert_eq!((FORMAT.parse)(&(FORMAT.write)(&draft, "")), Ok(draft), "a draft reopens");
    }
}

#[test]
fn the_game_reads_back_what_is_saved() {
    for level in &Campaign::levels()[..12] {
        let draft = Draft { par: Some(level.par), ..level.into() };
        assert_eq!(Level::parse(&(FORMAT.write)(&draft, "")).as_ref(), Ok(level));
    }
}

#[test]
fn saving_keeps_comments_and_drops_a_minimum_that_may_no_longer_hold() {
    let old = "\u{feff}# Mine\r\nname = 'Duo'\r\nshelf = '3 AAB BBA -' # easy\r\nminimum = 3\r\n";
    let mut draft = (FORMAT.parse)(old).unwrap();
    draft.carry((0, 1), (1, 1));
    draft.par = Some(9);
    let new = "# Mine\r\nname = 'Duo'\r\nshelf = \"3 ABB BAA -\" # easy\r\npar = 9\r\n";
    assert_eq!((FORMAT.write)(&draft, old), new);
}

#[test]
fn a_file_that_cannot_be_drawn_is_refused_with_its_line() {
    let fault = (FORMAT.parse)("name = 'x'\nshelf = '2 AAA -'").unwrap_err();
    assert!(fault.to_string().starts_with("line 2: jar 1 is overfull"), "{fault}");
}
