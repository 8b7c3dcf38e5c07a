//! Any bytes give a verdict or an error, and the verdict accepts just what a contest judge does.

#![no_main]

use invariant_lab::jumps::{Answer, Board, judge};
use invariant_lab_fuzz::{assert_printable, in_two_chunks, judged_text};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let answer = Answer::read(in_two_chunks(bytes)).inspect_err(|error| assert_printable(error));
    answer.iter().flat_map(|parsed| &parsed.notes).for_each(assert_printable);
    for pieces in [&[][..], &[(0, 1)], &[(0, 5), (3, 3)]] {
        let board = Board::from_pieces(pieces.iter().copied()).unwrap();
        let verdict = answer.as_ref().ok().map(|parsed| judge(&board, &parsed.value));
        verdict.iter().for_each(assert_printable);
        if let Some(text) = judged_text(bytes) {
            let is_accepted = verdict.is_some_and(|verdict| verdict.is_accepted());
            assert_eq!(is_accepted, text == board.solve().to_string());
        }
    }
});
