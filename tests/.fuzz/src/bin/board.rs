//! Any bytes give a board or an error, however they arrive, and the board's solutions agree.

#![no_main]

use invariant_lab::jumps::{Board, Strategy, Timeline, judge};
use invariant_lab_fuzz::{assert_printable, in_two_chunks};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let whole = Board::read(bytes).map(|parsed| (parsed.value, parsed.notes));
    let cut = Board::read(in_two_chunks(bytes)).map(|parsed| (parsed.value, parsed.notes));
    match (whole, cut) {
        (Ok(whole), Ok(cut)) => {
            assert_eq!(whole, cut);
            whole.1.iter().for_each(assert_printable);
            check_solutions(&whole.0);
        }
        // Of two faults, the one that is met first depends on the cut.
        (Err(error), Err(_)) => assert_printable(error),
        outcomes => panic!("the cut matters: {outcomes:?}"),
    }
});

fn check_solutions(board: &Board) {
    // A wide board would use up the fuzzer's time, and shows nothing new.
    if board.pieces().any(|(square, _)| square.abs() > 300) {
        return;
    }
    assert_eq!(board.to_string().parse().as_ref(), Ok(board));
    let solved = board.solve();
    assert!(judge(board, &solved.to_string().parse().unwrap()).is_accepted());
    let mut by_hand = Timeline::new(board, Strategy::ByHand).unwrap();
    assert!(by_hand.seek(u64::MAX).pieces().eq(solved.squares().iter().map(|&p| (p, 1))));
}
