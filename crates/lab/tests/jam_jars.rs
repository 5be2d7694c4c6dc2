//! `fairstep-lab solve` and `deal`, through the real binary.

mod support;

use serde_json::json;
use support::lab;

#[test]
fn solve_answers_each_line_and_an_unsolvable_shelf_is_no_failure() {
    let codes = "\u{feff}3 aab  bb a\r\n\r\n2 AB BA\r\n2 AA -\r\n";
    let ran = lab("solve --json", codes);
    let expected = [
        json!({"status": "solved", "pours": 2, "moves": [[0, 1], [2, 0]]}),
        json!({"status": "unsolvable", "pours": null, "moves": []}),
        json!({"status": "solved", "pours": 0, "moves": []}),
    ];
    assert_eq!((ran.status, ran.objects()), (0, expected.to_vec()));
    assert_eq!(lab("solve", codes).out, "2 pours: 0>1 2>0\nunsolvable\n0 pours: sorted already\n");
}

#[test]
fn giving_up_is_status_1_and_the_other_shelves_are_still_answered() {
    let ran = lab("solve --json --nodes 4", "4 ABAB BABA - -\n2 A A\n");
    let statuses: Vec<_> = ran.objects().iter().map(|answer| answer["status"].clone()).collect();
    assert_eq!((ran.status, statuses), (1, vec![json!("gave_up"), json!("solved")]));
    assert!(ran.errors.contains("gave up on 1 of 2 shelves, at the budget of 4 nodes"));
}

#[test]
fn bad_input_is_status_2_with_its_cause() {
    for (words, input, cause) in [
        ("solve", "\n2 AAB B", "standard input, line 2: jar 1 is overfull"),
        ("solve", &"A".repeat(5_000), "line 1: the line is over the limit of 4096 bytes"),
        ("solve missing.txt", "", "missing.txt: "),
        ("deal --fruits 27", "", "2 to 26 fruits"),
        ("deal --fruits 4 --capacity 260", "", "from 2 to 8, not 260"),
        ("deal --fruits 4 --empty 0", "", "at least one empty jar"),
        ("deal --fruits 26 --empty 7", "", "33 jars"),
    ] {
        let ran = lab(words, input);
        assert_eq!((ran.status, ran.out.as_str()), (2, ""), "{words}");
        assert!(ran.errors.contains(cause), "{}", ran.errors);
    }
}

#[test]
fn dealt_shelves_have_their_shape_and_the_minimum_that_solve_finds() {
    let words = "deal --fruits 7 --capacity 5 --empty 2 --count 6 --seed 9";
    let codes = lab(words, "").out;
    assert_ne!(codes, lab(&words.replace('9', "8"), "").out);
    let (dealt, solved) = (lab(&format!("{words} --json"), ""), lab("solve --json", &codes));
    assert_eq!(solved.objects().len(), 6);
    for ((code, dealt), solved) in codes.lines().zip(dealt.objects()).zip(solved.objects()) {
        let lengths: Vec<_> = code.split(' ').map(str::len).collect();
        assert_eq!(lengths, [1, 5, 5, 5, 5, 5, 5, 5, 1, 1]);
        assert_eq!((&dealt["shelf"], &dealt["pours"]), (&json!(code), &solved["pours"]));
        assert_eq!(solved["status"], "solved");
    }
}
