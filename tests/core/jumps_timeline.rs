//! Both strategies, against replay and breadth-first search.

use std::collections::HashSet;

use invariant_lab::jumps::{Board, IllegalJump, Jump, Strategy, Timeline};
use proptest::prelude::{prop, prop_assert, prop_assert_eq, proptest};

use crate::{board, boards, dense, seeded};

const STRATEGIES: [Strategy; 2] = [Strategy::ByHand, Strategy::Shortest];

fn assert_replays_legally(start: &Board, strategy: Strategy) {
    let mut timeline = Timeline::new(start, strategy).unwrap();
    let mut board = start.clone();
    timeline.runs().for_each(|run| board.apply(run).unwrap());
    assert!(board.is_final());
    assert!(board.pieces().map(|(square, _)| square).eq(start.solve().squares().iter().copied()));
    assert_eq!(timeline.seek(u64::MAX), &board);
    assert_eq!(timeline.moves(), strategy.moves(start));
}

fn fewest_by_search(start: &Board) -> u64 {
    let mut seen = HashSet::from([start.to_string()]);
    let mut layer = vec![start.clone()];
    let mut moves = 0;
    while !layer.iter().any(Board::is_final) {
        let mut next = Vec::new();
        for board in &layer {
            for jump in
                board.pieces().flat_map(|(square, _)| [Jump::left(square - 2), Jump::right(square)])
            {
                let mut after = board.clone();
                if after.apply(jump.times(1)).is_ok() && seen.insert(after.to_string()) {
                    next.push(after);
                }
            }
        }
        (layer, moves) = (next, moves + 1);
    }
    moves
}

#[test]
fn the_contest_example() {
    let example = board("0:5,3:3");
    let shortest = Timeline::new(&example, Strategy::Shortest).unwrap();
    let runs: Vec<_> = shortest.runs().map(|run| run.to_string()).collect();
    assert_eq!(runs, ["L -2 2", "L -4 1", "R -3 1", "R -1 2", "R 0 1", "R 2 1", "R 3 1"]);
    assert_eq!(
        [0, 2, 3, 10].map(|number| shortest.jump(number)),
        [None, Some(Jump::left(-2)), Some(Jump::left(-4)), None]
    );
    assert_eq!(Strategy::ByHand.moves(&example), 11);
}

#[test]
fn an_illegal_run_changes_nothing() {
    let mut pair = board("0:2,1:1");
    let refusal = IllegalJump::TooFewPieces { square: 1, found: 1, needed: 2 };
    assert_eq!(pair.apply(Jump::right(0).times(2)), Err(refusal));
    assert_eq!(pair.apply(Jump::left(i32::MAX).times(1)), Err(IllegalJump::PastLimit));
    assert_eq!(pair, board("0:2,1:1"));
}

#[test]
fn contest_size_timelines_replay_legally() {
    let mut random = fastrand::Rng::with_seed(4);
    let scattered = dense((0..=10_000).map(|_| random.u64(..=100_000_000)));
    for strategy in STRATEGIES {
        assert_replays_legally(&dense([100_000_000; 10_001]), strategy);
        assert_replays_legally(&scattered, strategy);
    }
}

#[test]
fn by_hand_names_its_limit() {
    let refusal = Timeline::new(&dense(vec![1_000_000_000; 50_000]), Strategy::ByHand).unwrap_err();
    assert!(refusal.to_string().contains("limit of 2000000 runs"));
}

#[test]
fn search_finds_nothing_shorter_than_shortest() {
    for code in 0..256 {
        let board = dense((0..4).map(|square| code >> (2 * square) & 3));
        assert_eq!(board.fewest_moves(), fewest_by_search(&board), "{board}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_timeline_replays_legally(board in boards(60, 1_000_000_000)) {
        for strategy in STRATEGIES {
            assert_replays_legally(&board, strategy);
        }
        prop_assert!(Strategy::Shortest.moves(&board) <= Strategy::ByHand.moves(&board));
    }

    #[test]
    fn seeking_in_any_order_equals_replaying(
        start in boards(10, 40),
        picks in prop::collection::vec(proptest::arbitrary::any::<prop::sample::Index>(), 30),
    ) {
        for strategy in STRATEGIES {
            let mut timeline = Timeline::new(&start, strategy).unwrap();
            let mut replayed = vec![start.clone()];
            for number in 1..=timeline.moves() {
                let mut board = replayed[replayed.len() - 1].clone();
                board.apply(timeline.jump(number).unwrap().times(1)).unwrap();
                prop_assert_eq!(board.weight().exact, start.weight().exact);
                replayed.push(board);
            }
            for moves in picks.iter().map(|pick| pick.index(replayed.len())) {
                prop_assert_eq!(timeline.seek(moves as u64), &replayed[moves]);
            }
        }
    }
}

/// Tidies up a board without towers as `docs/mathematics.md` describes, and checks its bounds.
fn tidied_within_bounds(counts: &[u64]) -> Vec<Jump> {
    const ZERO: usize = 20;
    let mut row = [&[0; ZERO], counts, &[0; ZERO]].concat();
    let start = row.iter().rposition(|&count| count > 0).unwrap_or(0);
    let (mut p, mut leftmost, mut jumps) = (start, start, Vec::new());
    let (mut removals, mut first_kind, mut second_kind, mut steps) = (0, 0, 0, 0);
    let mut quiet_until = usize::MAX;
    while row[..=p].iter().any(|&count| count > 0) {
        let at = p as i32 - ZERO as i32;
        let three = [Jump::left(at - 2), Jump::right(at - 1), Jump::right(at)];
        let (parts, next) = match (row[p - 1], row[p], row[p + 1]) {
            (_, 1.., 1..) => (2..3, p + 2),
            (_, 3.., _) => (0..3, p + 2),
            (0, 2, _) => (0..2, p + 1),
            _ => {
                (p, leftmost, steps) = (p - 1, leftmost.min(p), steps + 1);
                continue;
            }
        };
        assert!(p <= std::mem::replace(&mut quiet_until, usize::MAX), "{counts:?}");
        match (next - p, row[p + 2]) {
            (2, _) => removals += 1,
            (_, 1..) => first_kind += 1,
            _ => (second_kind, quiet_until) = (second_kind + 1, p - 2),
        }
        for &jump in &three[parts] {
            let square = (jump.square + ZERO as i32) as usize;
            let right = if jump == three[0] { -1 } else { 1 };
            for (offset, change) in [(0, -right), (1, -right), (2, right)] {
                row[square + offset] = row[square + offset].checked_add_signed(change).unwrap();
            }
            jumps.push(jump);
        }
        p = next;
    }
    let (pieces, squares) = (counts.iter().sum::<u64>(), (start + 1 - leftmost) as u64);
    assert!(removals <= pieces && first_kind <= removals, "{counts:?}");
    assert!(2 * second_kind <= squares + 3 * pieces && 2 * steps <= 21 * squares, "{counts:?}");
    jumps
}

#[test]
fn tidying_up_takes_linear_time() {
    for digits in 0..3_u64.pow(10) {
        let counts = Vec::from_iter((0..10).map(|place| digits / 3_u64.pow(place) % 3));
        let start = Board::from_pieces((0..).zip(counts.iter().copied())).unwrap();
        let timeline = Timeline::new(&start, Strategy::ByHand).unwrap();
        assert!(timeline.runs().map(|run| run.jump).eq(tidied_within_bounds(&counts)));
    }
}
