//! What `jumps check` says.

use invariant_lab::jumps::judge;

use crate::board;

fn verdict(input: &str, answer: &str) -> String {
    judge(&board(input), &answer.parse().unwrap()).to_string()
}

#[test]
fn each_fault_and_slip_is_named() {
    let cases: [(&str, &[&str]); 13] = [
        ("2\n0 5\n3 3\n", &["wrong: not-rising", "this looks like an input"]),
        ("\x1b[1;32m-4 -1 1 3 5\x1b[0m", &["wrong: format", "line 1 has extra text"]),
        ("-4 -1 1 3 5", &["accepted: the final board, with 5 pieces"]),
        ("-4 1 -1 3 5", &["wrong: not-rising: square -1 comes after 1"]),
        ("-4 -1 1 1 3 5", &["wrong: not-rising: square 1 is repeated"]),
        ("5 3 1 -1 -4", &["wrong: not-rising", "from right to left"]),
        ("-4 -1 1 2 5", &["wrong: neighbours: squares 1 and 2", "square 2, which should be empty"]),
        ("-6 -5 -1 1 3 5", &["wrong: neighbours: squares -6 and -5", "the weight is right"]),
        (
            "1 3 5",
            &[
                "wrong: different-weight",
                "square -4, which should hold a piece",
                "negative squares are missing",
            ],
        ),
        ("96 99 101 103 105", &["wrong: different-weight", "shifted by 100"]),
        ("-4 -1 1 3", &["wrong: different-weight", "square 5, which should hold a piece"]),
        (
            "-4 -1 1 3 5 4000000000",
            &["wrong: different-weight", "square 4000000000, which should be empty"],
        ),
        ("", &["wrong: different-weight", "square -4"]),
    ];
    for (answer, parts) in cases {
        let verdict = verdict("0:5,3:3", answer);
        assert!(
            verdict.starts_with(parts[0]) && parts.iter().all(|part| verdict.contains(part)),
            "{verdict}"
        );
    }
}

#[test]
fn no_slip_is_named_where_none_fits() {
    assert!(verdict("0:5,3:3", "-4 -1 1 3 7").ends_with("square 5, which should hold a piece"));
}

#[test]
fn an_answer_may_lie_beyond_the_input_limit() {
    assert!(verdict("1000000:2", "999998 1000001").starts_with("accepted"));
}
