//! The final board and the weight, against known answers and big-integer arithmetic.

use invariant_lab::jumps::{Board, Jump, Strategy};
use num_bigint::BigUint;
use proptest::prelude::{Just, prop, prop_assert_eq, prop_oneof, proptest};

use crate::{board, boards, dense, seeded};

/// Jumps keep the sum of F(p + shift) over all pieces. With a shift that puts every piece well
/// inside the sequence, the greedy (Zeckendorf) form of that sum is the final board.
fn by_fibonacci_sum(board: &Board) -> Vec<i32> {
    let pieces: Vec<_> = board.pieces().collect();
    let (Some(first), Some(last)) = (pieces.first(), pieces.last()) else { return Vec::new() };
    let origin = first.0 - 150;
    let mut fibonacci = vec![BigUint::from(1_u8), BigUint::from(2_u8)];
    while fibonacci.len() < (last.0 - origin + 150) as usize {
        fibonacci.push(fibonacci.iter().rev().take(2).sum());
    }
    let mut sum: BigUint =
        pieces.iter().map(|&(square, count)| &fibonacci[(square - origin) as usize] * count).sum();
    let mut squares = Vec::new();
    for (index, term) in fibonacci.iter().enumerate().rev() {
        if *term <= sum {
            sum -= term;
            squares.push(origin + index as i32);
        }
    }
    squares.reverse();
    squares
}

#[test]
fn small_known_answers() {
    let tower = "-38 -34 -25 -20 -17 -12 -8 -5 0 4 7 12 16 19 24 27 29 31 33 38";
    for (input, answer, fewest) in [
        ("0:5,3:3", "-4 -1 1 3 5", 9),
        ("0:0", "", 0),
        ("0:1", "0", 0),
        ("0:2", "-2 1", 2),
        ("0:1,1:1,2:1", "0 3", 1),
        ("0:10", "-4 -2 2 4", 14),
        ("0:24157817,1:39088169", "38", 63_245_985),
        ("0:10^8", tower, 189_442_704),
    ] {
        assert_eq!(board(input).solve().to_string(), answer);
        assert_eq!(board(input).fewest_moves(), fewest, "{input}");
    }
}

/// The boards follow the olympiad booklet's descriptions of its tests.
#[test]
fn contest_size_known_answers() {
    let tall = 100_000_000;
    let ripple = dense((0..10_000).map(|p| if p % 9_999 == 0 { 3 } else { 2 }));
    let towers = dense((0..=9_520).map(|p| if p % 80 == 0 { tall } else { 0 }));
    for (board, pieces, first, last, sum, fewest) in [
        (board("0:1e8,10000:1e8"), 40, -38, 10_038, 200_162, 378_885_408),
        (ripple, 5_001, -2, 10_002, 25_005_001, 15_003),
        (towers, 2_400, -38, 9_558, 11_433_720, 22_733_124_480),
        (dense([tall; 10_000]), 5_007, -38, 10_039, 25_004_993, 1_000_055_273_649),
    ] {
        let solved = board.solve();
        let squares = solved.squares();
        assert_eq!((squares.len(), squares[0], squares[squares.len() - 1]), (pieces, first, last));
        assert_eq!(squares.iter().sum::<i32>(), sum);
        assert_eq!(Strategy::Shortest.moves(&board), fewest);
    }
}

/// A055778 in The On-Line Encyclopedia of Integer Sequences.
#[test]
fn pieces_left_from_one_tower() {
    let expected =
        "1 2 2 3 3 3 2 3 4 4 5 4 4 4 5 4 4 2 3 4 4 5 5 5 4 5 6 6 7 5 5 5 6 5 5 4 5 6 6 7";
    let found: Vec<_> =
        (1..=40).map(|count| dense([count]).solve().squares().len().to_string()).collect();
    assert_eq!(found.join(" "), expected);
}

#[test]
fn every_board_of_six_squares_with_up_to_three_pieces_each() {
    for code in 0..4096 {
        let board = dense((0..6).map(|square| code >> (2 * square) & 3));
        assert_eq!(board.solve().squares(), by_fibonacci_sum(&board), "{board}");
    }
}

#[test]
fn long_regular_boards() {
    for pattern in [&[2][..], &[1], &[1, 0], &[2, 0], &[2, 1], &[0, 0, 3], &[1_000_000_000]] {
        for end in 0..4 {
            let board = dense(pattern.iter().copied().cycle().take(700).chain([end, 1]));
            assert_eq!(board.solve().squares(), by_fibonacci_sum(&board), "{pattern:?} {end}");
        }
    }
}

#[test]
fn counts_far_past_the_input_limit() {
    let mut spread = board("0:1e9");
    let answer = spread.solve();
    for square in (-32..=-2).rev() {
        spread.apply(Jump::left(square).times(spread.count(square + 2))).unwrap();
    }
    assert!(spread.count(-31) > 1 << 50);
    assert_eq!(spread.solve(), answer);
}

/// The normalizer works in batches of 64 squares and looks 90 ahead; the widths pass both twice.
#[test]
fn a_carry_crosses_boards_of_every_width() {
    for pairs in 0..100 {
        let board = dense([1].into_iter().chain([1, 0].repeat(pairs)).chain([1]));
        assert_eq!(board.solve().squares(), [2 * pairs as i32 + 2]);
    }
}

#[test]
fn the_tallest_towers_on_the_farthest_squares() {
    let left = board("-1000000:1e9");
    let right = board("1000000:1e9");
    assert_eq!(
        board("-1000000:1e9,1000000:1e9").solve().squares(),
        [by_fibonacci_sum(&left), by_fibonacci_sum(&right)].concat()
    );
}

/// The Fibonacci sum of the widest board has millions of bits, so it is compared modulo a prime.
#[test]
fn the_widest_boards_keep_their_weight() {
    const PRIME: u128 = (1 << 61) - 1;
    let residue = |board: &dyn Fn(i32) -> u64| {
        let mut term = 1;
        let mut next = 2;
        (-1_000_200..1_000_200).fold(0, |sum, square| {
            (term, next) = (next, (term + next) % PRIME);
            (sum + term * u128::from(board(square))) % PRIME
        })
    };
    let mut random = fastrand::Rng::with_seed(1997);
    for least in [0, 1_000_000_000] {
        let pieces = (-1_000_000..=1_000_000).map(|p| (p, random.u64(least..=1_000_000_000)));
        let board = Board::from_pieces(pieces).unwrap();
        let solved = board.solve();
        let squares = solved.squares();
        assert!(squares.is_sorted_by(|left, right| left + 1 < *right));
        assert_eq!(
            residue(&|square| squares.binary_search(&square).is_ok().into()),
            residue(&|square| board.count(square))
        );
    }
}

#[test]
fn weights() {
    let weight = board("0:5,3:3").weight();
    assert_eq!((weight.exact, weight.mantissa, weight.exponent), (Some((8, 6)), 1.7708204, 1));
    let far_left = board("-40:1").weight();
    assert_eq!(
        (far_left.exact, far_left.mantissa, far_left.exponent),
        (Some((165_580_141, -102_334_155)), 4.3701303, -9)
    );
    let far_right = board("10000:1").weight();
    assert_eq!((far_right.exact, far_right.exponent), (None, 2089));
    let tower = board("0:1e8");
    let solved =
        Board::from_pieces(tower.solve().squares().iter().map(|&square| (square, 1))).unwrap();
    assert_eq!(solved.weight(), tower.weight());
    assert_eq!((tower.weight().mantissa, tower.weight().exponent), (1.0, 8));
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_normalizer_agrees_with_the_fibonacci_sum(board in boards(200, 1_000_000_000)) {
        prop_assert_eq!(board.solve().squares().to_vec(), by_fibonacci_sum(&board));
    }

    /// Long even stretches keep the weight just short of a carry, or leave the towers empty.
    #[test]
    fn it_agrees_on_regular_stretches_at_either_end_of_the_strip(
        stretches in prop::collection::vec(
            (prop::collection::vec(prop_oneof![9 => 0..=2_u64, 1 => Just(1_000_000_000)], 1..=2), 1..120_usize),
            1..6,
        ),
        at_left_end: bool,
    ) {
        let counts: Vec<_> = stretches.iter().flat_map(|(unit, times)| unit.repeat(*times)).collect();
        let first = if at_left_end { -1_000_000 } else { 1_000_001 - counts.len() as i32 };
        let board = Board::from_pieces((first..).zip(counts)).unwrap();
        prop_assert_eq!(board.solve().squares().to_vec(), by_fibonacci_sum(&board));
    }

    /// Left jumps pile a board up to the most that a square can hold, and must change nothing.
    #[test]
    fn it_agrees_on_the_tallest_boards_that_jumps_reach(mut board in boards(100, 1_000_000_000)) {
        let answer = by_fibonacci_sum(&board);
        for square in (-150..150).rev() {
            let room = (1 << 53) - 1 - board.count(square).max(board.count(square + 1));
            board.apply(Jump::left(square).times(board.count(square + 2).min(room))).unwrap();
        }
        prop_assert_eq!(board.solve().squares().to_vec(), answer);
    }
}
