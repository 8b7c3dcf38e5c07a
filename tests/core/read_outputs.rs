//! Answers and plans, which are held to a contest judge's standard.

use invariant_lab::jumps::{self, Answer};
use invariant_lab::trick::{self, Grid, Plan, Rules};
use proptest::prelude::*;

use crate::read_boards::saved_forms;
use crate::{board, seeded};

fn on_answer(bytes: impl AsRef<[u8]>) -> String {
    let judged = |answer| jumps::judge(&board("0:5,3:3"), &answer).to_string();
    Answer::read(bytes.as_ref())
        .map_or_else(|error| error.to_string(), |parsed| judged(parsed.value))
}

fn on_plan(bytes: impl AsRef<[u8]>) -> String {
    let judged = |plan| trick::judge(Grid::new(3).unwrap(), Rules::Sgu, &plan).to_string();
    Plan::read(bytes.as_ref()).map_or_else(|error| error.to_string(), |parsed| judged(parsed.value))
}

#[test]
fn every_encoding_is_accepted() {
    for form in saved_forms("-4 -1 1 3 5\n") {
        assert!(on_answer(&form).starts_with("accepted"), "{form:?}");
    }
    for form in saved_forms("3 1 3 7 9\n5 2 4 6 8\n") {
        assert!(on_plan(&form).starts_with("accepted"), "{form:?}");
    }
}

#[test]
fn words_in_another_code_page_are_extra_text() {
    // This is the start of "Press any key" on Chinese Windows, in GBK.
    let paused = on_answer(b"-4 -1 1 3 5\xc7\xeb\xb0\xb4\xc8\xce");
    assert!(paused.contains("the values are right, but line 1 has extra text"), "{paused}");
    assert!(on_answer(b"-4\xa0-1 1 3 5").ends_with("save it as UTF-8"));
}

#[test]
fn right_values_in_the_wrong_form_name_the_cause() {
    let answers = [
        ("-4, -1, 1, 3, 5", "line 1 has \",\" (a comma)"),
        ("[-4 -1 1 3 5]", "line 1 has \"[\""),
        ("\"-4\" \"-1\" \"1\" \"3\" \"5\"", "line 1 has \"\"\""),
        ("−4 -1 1 3 5", "line 1 has \"−4\""),
        ("-4 -1 1 3 5.0", "line 1 has \"5.0\""),
        ("-4 -1 +1 3 5", "line 1 has \"+1\""),
        ("-4\u{a0}-1 1 3 5", "line 1 has the odd space U+00A0"),
        ("debug: n = 2\n-4 -1 1 3 5", "line 1 has extra text, \"debug: n = 2\""),
        ("-4 -1 1 3 5\n12 ms", "line 2 has extra text"),
        ("-4 -1 1 3 5\n0.003s", "line 2 has extra text, \"0.003s\""),
        ("0.25\n-4 -1 1 3 5", "line 1 has extra text, \"0.25\""),
        ("answer=-4 -1 1 3 5", "line 1 has extra text"),
        ("['-4', '-1', '1', '3', '5']", "line 1 has \"[\""),
        ("\"-4 -1 1 3 5\"", "line 1 has \"\"\""),
        ("-4 -1 1 3 5.", "line 1 has \".\""),
        ("-4\x1a-1 1 3 5", "line 1 has the odd space U+001A"),
        ("Case 1: -4 -1 1 3 5", "line 1 has extra text"),
        ("5\n-4 -1 1 3 5", "line 1 is an extra line"),
        ("-4\n-1\n1\n3\n5", "line 2 is an extra line"),
    ];
    let plans = [
        ("3,1,3,7,9\n5,2,4,6,8", "line 1 has \",\""),
        ("3 1 3 7 9\n5: 2 4 6 8", "line 2 has \":\""),
        ("3 1 3 7 9 / 5 2 4 6 8", "line 1 has \"/\""),
        ("3 1 3 7 9\nleft = 5\n5 2 4 6 8", "line 2 has extra text"),
        ("3 1 3 7 9\n5 2 4 6 8\n12ms", "line 3 has extra text"),
        ("3 1 3 7 9\x1a\n5 2 4 6 8", "line 1 has the odd space U+001A"),
        ("K=3: 1 3 7 9\nK=5: 2 4 6 8", "line 1 has extra text"),
        ("N = 3\nRound 1: 3 1 3 7 9\nRound 2: 5 2 4 6 8", "line 1 has extra text"),
        ("Round 1: 3 1 3 7 9\nRound 2: 5 2 4 6 8", "line 1 has extra text"),
    ];
    let verdicts = (answers.map(|(text, cause)| (on_answer(text), cause)).into_iter())
        .chain(plans.map(|(text, cause)| (on_plan(text), cause)));
    for (verdict, cause) in verdicts {
        assert!(
            verdict.starts_with(&format!("wrong: format: the values are right, but {cause}")),
            "{verdict}"
        );
    }
}

#[test]
fn wrong_values_are_judged_whatever_their_form() {
    assert!(on_answer("1, 3, 5").starts_with("wrong: different-weight"));
    assert!(on_plan("N=3\n3,1,3,7,9\n6,2,4,6,8").starts_with("wrong: finger-removed: round 2"));
}

fn on_board(input: &str, answer: &str) -> String {
    jumps::judge(&board(input), &answer.parse().unwrap()).to_string()
}

fn on_smallest_plan(plan: &str) -> String {
    trick::judge(Grid::new(2).unwrap(), Rules::Sgu, &plan.parse().unwrap()).to_string()
}

#[test]
fn a_prompt_costs_no_number_and_adds_none() {
    for verdict in [
        on_smallest_plan("Enter N: 3 4\n5 2 3"),
        on_smallest_plan("Enter N: 3 4 / 5 2 3"),
        on_smallest_plan("Enter N (2-100): 3 4\n5 2 3Press any key"),
        on_smallest_plan("N = 3 4\nleft: 1 2 3\n5 2 3\nleft: 1\ntook 0.25 s"),
        on_smallest_plan("请输入N：3 4\n5 2 3请按任意键继续. . ."),
        on_smallest_plan("Round 1: K=3, remove 4\nRound 2: K=5, remove 2 3"),
        on_smallest_plan(">3 4\n5 2 3"),
        on_answer("-4 -1 1 3 5Press any key"),
        on_answer("-4 -1 1 3 5Done"),
        on_answer("Square 1: Square 2: -4 -1 1 3 5 (took 12 ms)"),
        on_answer("n = 2\nAnswer:-4 -1 1 3 5\nTime: 3 ms"),
        on_answer("at -4\nat -1\nat 1\nat 3\nat 5"),
        on_board("0:1", "Enter square 1: 0"),
    ] {
        let expected = "wrong: format: the values are right, but line 1 has extra text";
        assert!(verdict.starts_with(expected), "{verdict}");
    }
}

#[test]
fn wrong_values_among_words_get_no_fault_but_their_line() {
    for (verdict, line) in [
        (on_smallest_plan("Enter N: 3 4\n6 2 3"), 1),
        (on_smallest_plan("3 4\n5 2Press any key"), 2),
        (on_smallest_plan("Round 1: 2\nRound 2: 3 4\nRound 3: 5 2 3"), 1),
        (on_plan("Enter N: 3\n5 2 4 6 8"), 1),
        (on_answer("Answer: -4 -1 1 3 5 7"), 1),
        (on_answer("Answer: -4 -1 1 3 5 7.5"), 1),
        (on_answer("start\n-4 -1 1 3 6Press any key"), 2),
        (on_board("0:1,1:1", "Enter square 2: 7"), 1),
    ] {
        let expected = format!("wrong: unreadable: line {line} mixes text and numbers, ");
        assert!(verdict.starts_with(&expected), "{verdict}");
    }
    // Words alone leave no doubt.
    assert!(on_answer("Enter the board:\n1 3 5").starts_with("wrong: different-weight"));
}

#[test]
fn a_timeline_plays_the_round_behind_a_prompt() {
    let plan = "Enter N: 3 4\n5 2 3".parse().unwrap();
    assert_eq!(trick::Timeline::new(Grid::new(2).unwrap(), Rules::Sgu, &plan).rounds().len(), 2);
}

#[test]
fn a_skipped_line_gets_a_note_and_a_flood_of_them_one_more() {
    let text = format!("{}3 1 3 7 9\n", "trace\n".repeat(25));
    let notes = Plan::read(text.as_bytes()).unwrap().notes;
    assert_eq!(notes[0].to_string(), "line 1 was skipped: \"trace\"");
    assert_eq!(notes[10].to_string(), "15 more lines were skipped");
}

#[test]
fn only_the_lines_that_are_left_out_get_notes() {
    let notes = |text: &str| -> Vec<_> {
        Plan::read(text.as_bytes()).unwrap().notes.iter().map(ToString::to_string).collect()
    };
    let labelled = "start\nN = 3\nRound 1: 3 1 3\n5 2";
    assert_eq!(notes(labelled), ["line 1 was skipped: \"start\"", "line 2 was skipped: \"N = 3\""]);
    assert_eq!(notes("in/out/err").len(), 1);
}

#[test]
fn typos_and_floods_are_errors() {
    assert!(on_plan("3 1 3 7 9\n5 2 4 6 8x").starts_with("line 2: \"8x\" is not a number"));
    assert!(
        on_answer("18446744073709551612 1")
            .starts_with("line 1: \"18446744073709551612\" is too large")
    );
    assert!(on_answer("1O").starts_with("line 1: \"1O\" is not a number"));
    assert!(on_answer("998 1,002").starts_with("line 1: \"998 1,002\" is ambiguous"));
    for line in ["y\n", ";\n"] {
        assert!(on_answer(line.repeat(2_000_001)).contains("limit of 2000000"), "{line}");
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn nothing_panics_and_only_plain_text_is_accepted(
        gaps in prop::collection::vec("( | | | | | |\t|\n|,|/|\\[|\"|:|x|0|-|−|\u{a0}|\\PC){1,2}", 10),
    ) {
        let joined = |values: &[i32]| values.iter().zip(&gaps).map(|(value, gap)| format!("{value}{gap}")).collect::<String>();
        let answer = joined(&[-4, -1, 1, 3, 5]);
let plan = joined(&[3, 1, 3, 7, 9, 5, 2, 4, 6, 8]);
        let tokens = |text: &str| text.split_ascii_whitespace().collect::<Vec<_>>().join(" ");
        let plain_answer = tokens(&answer) == "-4 -1 1 3 5" && !answer.trim().contains('\n');
        prop_assert_eq!(on_answer(&answer).starts_with("accepted"), plain_answer);
        prop_assert!(!on_plan(&plan).starts_with("accepted") || tokens(&plan) == "3 1 3 7 9 5 2 4 6 8");
    }
}
