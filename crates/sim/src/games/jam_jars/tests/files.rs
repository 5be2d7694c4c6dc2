//! Shelf codes and level files.

use super::*;
use crate::Level as _;

#[test]
fn a_code_reads_the_same_however_it_is_typed() {
    for text in ["4 abab BaBa - -", "\u{feff}\r\n  4\tABAB   BABA - - \r\n\r\n"] {
        let shelves: Vec<_> = Shelf::parse_list(text).map(Result::unwrap).collect();
        assert_eq!(shelves, [shelf(text)]);
        assert_eq!(shelves[0].to_string(), "4 ABAB BABA - -");
    }
}

#[test]
fn each_fault_of_a_code_is_refused_with_its_line_and_cause() {
    for (code, cause) in [
        ("ABAB BAB -", "capacity from 2 to 8"),
        ("AB AB BA BA -", "could hold 2 layers or 4"),
        ("2 A1 1A -", "jar 1 holds '1'"),
        ("[[0,1],[1,0],[]]", "jar 1 holds '0'"),
        ("1 A -", "capacity from 2 to 8"),
        ("9 AAAAAAAAA -", "capacity from 2 to 8"),
        ("4", "no jars"),
        ("4 ABA BABAB -", "jar 2 is overfull"),
        ("4 ABAB BAB -", "fruit A (3 in all) do not fill whole jars of 4"),
        ("4 --AA AA", "jar 1 holds '-', which is unclear"),
        ("4 ABAB BABA --", "jar 3 holds '-', which is unclear"),
        ("2 AB BA --", "jar 3 holds '-', which is unclear"),
        ("3 112 220 100", "jar 2 holds '0', which may be a fruit or a free layer"),
        ("[[1,2,1,2],[2,1,2,1],[],[", "a bracket or a quote has no partner"),
        ("'AAB', 'BB', ''A'", "a bracket or a quote has no partner"),
        ("4,ABAB,BABA,,", "jar 3 is blank"),
        ("ABAB||BABA|-", "jar 2 is blank"),
        ("4 ABAB BABA * *", "jar 3 holds '*'"),
        ("2 AÉ", "jar 1 holds 'É'"),
        (&format!("2 AA{}", " -".repeat(32)), "limit of 32"),
        (&format!("8 {}", "A".repeat(100_000)), "jar 1 is overfull"),
    ] {
        let text = format!("2 AA\n\n{code}");
        let error = Shelf::parse_list(&text).find_map(Result::err).unwrap().to_string();
        assert!(error.starts_with("line 3: ") && error.contains(cause), "{error}");
    }
}

#[test]
fn a_bare_code_is_a_level_with_a_proven_minimum() {
    let read = Level::parse("\u{feff}\r\n4 abab baba - -\r\n").unwrap();
    assert_eq!((read.shelf, read.minimum, read.par), (shelf("4 ABAB BABA - -"), Some(7), 9));
}

#[test]
fn a_level_file_keeps_its_name_par_and_lesson() {
    let text = "\u{feff}name = 'Test'\r\nshelf = '3 aab bba -'\r\npar = 4\r\nlesson = 'Pour.'\r\n";
    let lesson = Some("Pour.".to_owned());
    assert_eq!(
        Level::parse(text),
        Ok(Level { minimum: Some(3), lesson, ..level("3 AAB BBA -", 4) })
    );
}

#[test]
fn each_fault_of_a_level_file_is_refused_with_its_cause() {
    for (text, cause) in [
        ("", "there is no shelf"),
        ("2 AB BA -\n2 AB BA -", "one shelf code"),
        ("4 ABBA ABBA -", "cannot be solved"),
        ("2 AA -", "sorted already"),
        ("par = 3", "missing field `shelf`"),
        ("par = 3\nshelf = '2 ABA B'", "line 2: jar 1 is overfull"),
        ("shelf = '2 AB BA -'\nparr = 3", "line 2: unknown field `parr`"),
        ("shelf = '2 AB BA -'\npar = 2", "line 2: `par` cannot be met: it must be at least 3"),
        ("shelf = '2 AB BA -'\nminimum = 4", "line 2: `minimum` is wrong"),
    ] {
        let error = Level::parse(text).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_stated_minimum_is_dropped_when_it_cannot_be_proven() {
    let hard = super::solver::hard_shelf();
    let read = Level::parse(&format!("shelf = '{hard}'\nminimum = 150")).unwrap();
    assert_eq!(read.minimum, None);
}

#[test]
fn a_level_is_stored_and_read_back_unchanged() {
    let bytes = postcard::to_allocvec(&Level::default()).unwrap();
    assert_eq!(postcard::from_bytes(&bytes), Ok(Level::default()));
}

#[test]
fn par_leaves_two_moves_and_a_tenth_unless_the_only_solution_known_may_be_long() {
    let (shelf, pours) = (shelf("4 ABAB BABA - -"), vec![Pour { from: 0, to: 2 }; 31]);
    for (answer, par, minimum) in [
        (Answer::Shortest(pours.clone()), 36, Some(31)),
        (Answer::GaveUp(Some(pours)), 31, None),
        (Answer::GaveUp(None), 8 + 2, None),
    ] {
        let level = Level::from_answer(shelf, &answer).unwrap();
        assert_eq!((level.par, level.minimum), (par, minimum));
    }
}

#[test]
fn a_level_is_sound_as_a_file_would_be() {
    let good = Level { minimum: Some(3), ..level("2 AB BA -", 3) };
    let named = |name: String| Level { name, ..good.clone() };
    for (level, sound) in [
        (good.clone(), true),
        (named("é".repeat(120)), true),
        (named("é".repeat(121)), false),
        (Level { lesson: Some("a\tb".into()), ..good.clone() }, false),
        (Level { par: 2, ..good.clone() }, false),
        (Level { minimum: Some(4), ..good.clone() }, false),
        (level("4 ABBA ABBA -", 9), false),
        (Level::default(), true),
    ] {
        let read = Level::parse(&toml::to_string(&level).unwrap());
        assert_eq!((level.is_sound(), read.as_ref() == Ok(&level)), (sound, sound), "{level:?}");
    }
    assert_eq!(Level::shipped(), Campaign::levels());
}

#[test]
fn a_shelf_may_have_32_jars_and_a_file_of_comments_is_not_a_code() {
    assert_eq!(shelf(&format!("2 AA{}", " -".repeat(31))).jar_count(), 32);
    assert!(Level::parse("# To do").unwrap_err().to_string().contains("missing field `shelf`"));
}

#[test]
fn the_daily_level_is_dealt_from_its_seed() {
    assert_eq!(Level::daily(7), generate(7, 50));
}

#[test]
fn a_shelf_is_the_same_however_people_write_it() {
    for written in [
        "4 abab, baba, -, -",
        "4: 1212 | 2121 | _ | _",
        "1212 2121 - -",
        "4 ABAB BABA – —",
        "ABAB BABA - -",
        r#"{"abab", "baba", "", ""}"#,
        "['ABAB','BABA','','']",
        "[[1,2,1,2],[2,1,2,1],[],[]]",
        r#"4 [["a", "b", "a", "b"], ["b", "a", "b", "a"], [], []]"#,
        r#"["ABAB", "BABA", " ", " ",]"#,
        "4 [ABAB BABA - -]",
        "4,ABAB,BABA,-,-,,,",
        "|ABAB|BABA|-|-|",
        "4 ABAB/BABA/-/-",
        "4 ABAB BABA - []",
        "4 ABAB BABA () ()",
        "4 [A,B,A,B] BABA - -",
        "[1212][2121][][]",
        "((1,2,1,2),(2,1,2,1),(),())",
        "[4, [1,2,1,2], [2,1,2,1], [], []]",
        "4 A,B,A,B | B,A,B,A | - | -",
        "4 A B A B, B A B A, -, -",
        "4 A,B,A,B B,A,B,A - -",
        "4 ABAB BABA ---- ....",
        "“4 ABAB BABA - -”.",
        "> **4 ABAB BABA \\- \\-**",
        "```4 ABAB BABA - -```",
        "\u{200b}`4\u{a0}ABAB BABA \u{2010} \u{2011}` # par = 9",
        "```text\n4 ABAB BABA - -\n```\n",
        "# Mine\r\n4\r\nABAB\r\nBABA\r\n-\r\n-\r\n",
        "A B A B\nB A B A\n-\n-",
        "[\n  [\n    1,\n    2,\n    1,\n    2\n  ],\n  [2, 1, 2, 1],\n  [],\n  []\n]",
        "```toml\nshelf =\u{a0}“4 ABAB BABA - -”\n```",
    ] {
        let shelf = Level::parse(written).map(|level| level.shelf.to_string());
        assert_eq!(shelf.as_deref(), Ok("4 ABAB BABA - -"), "{written}");
    }
}

#[test]
fn short_jars_and_fruits_past_nine_are_read_in_every_form() {
    for (written, clean) in [
        ("3 AAB BB- A..", "3 AAB BB A"),
        ("[[1],[1,2,2],[2,1]]", "3 A ABB BA"),
        ("2 A A B B", "2 A A B B"),
        ("2: A, A, B, B", "2 A A B B"),
        ("[[12,1],[1],[12]]", "2 LA A L"),
        ("[[12],[12]]", "2 L L"),
    ] {
        assert_eq!(written.parse::<Shelf>().map(String::from).as_deref(), Ok(clean), "{written}");
    }
}

#[test]
fn a_list_of_codes_may_have_comments_and_a_fence() {
    let list = Shelf::parse_list("```\n# Easy\n2 AB BA - # first\n3 AAB BB A\n```");
    assert_eq!(Vec::from_iter(list), [Ok(shelf("2 AB BA -")), Ok(shelf("3 AAB BB A"))]);
}
