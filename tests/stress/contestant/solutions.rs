//! A solution to each puzzle that is right, but for the behaviour named. The tests of the page's
//! ladder of inputs use this file too.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

/// The behaviours that give a wrong answer or a panic on some legal board.
pub const JUMPS_FAULTS: [&str; 18] = [
    "nothing-left-of-0",
    "array-from-0",
    "array-to-10000",
    "array-from--39",
    "array-to-10039",
    "short-counts",
    "signed-total",
    "unsigned-total",
    "few-lines",
    "lines-to-9999",
    "squares-to-9999",
    "counts-below-10^8",
    "no-split",
    "no-merge",
    "one-sweep",
    "nothing-if-final",
    "commas",
    "prompt",
];

/// The behaviours that give a wrong plan for some N, under SGU's rules.
pub const TRICK_FAULTS: [&str; 11] = [
    "neerc",
    "empty-round",
    "stuck",
    "same-moves",
    "even-moves",
    "moves-by-4",
    "last-round-missing",
    "removes-all",
    "counts-from-0",
    "byte-pictures",
    "array-to-9999",
];

type Board = BTreeMap<i64, i64>;

pub fn jumps(input: &str, behaviour: &str) -> String {
    let numbers: Vec<i64> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let mut board: Board = numbers[1..].chunks(2).map(|p| (p[0], p[1])).collect();
    let (given, total) = (board.clone(), board.values().sum::<i64>());
    match behaviour {
        "short-counts" => board.values_mut().for_each(|count| *count %= 1 << 16),
        "signed-total" => assert!(i32::try_from(total).is_ok(), "overflow"),
        "unsigned-total" => assert!(u32::try_from(total).is_ok(), "overflow"),
        "few-lines" => assert!(board.len() <= 30, "too many lines"),
        "lines-to-9999" => assert!(board.len() < 10_000, "too many lines"),
        "squares-to-9999" => board.retain(|&square, _| square < 10_000),
        "counts-below-10^8" => board.values_mut().for_each(|count| *count %= 100_000_000),
        // No fault: the contest promises it.
        "first-is-0" => {
            let count = board.pop_first().unwrap().1;
            board.insert(0, count);
        }
        _ => {}
    }
    unload(&mut board, behaviour);
    settle(&mut board, behaviour);
    board.retain(|_, count| *count > 0);
    let squares: Vec<String> = board.keys().map(i64::to_string).collect();
    match behaviour {
        "commas" => squares.join(", "),
        "prompt" => format!("Enter square 1: {}Press any key", squares.join(" ")),
        "nothing-if-final" if board == given => String::new(),
        _ => squares.join(" "),
    }
}

/// Brings every square down to two pieces.
fn unload(board: &mut Board, behaviour: &str) {
    let mut unsettled: VecDeque<i64> = board.keys().copied().collect();
    while let Some(p) = unsettled.pop_front() {
        let count = board[&p];
        if count >= 3 {
            let k = if behaviour == "one-at-a-time" { 1 } else { count / 3 };
            for (square, change) in [(p, -3 * k), (p - 2, k), (p + 2, k)] {
                let before = if square == p { 0 } else { board.get(&square).copied().unwrap_or(0) };
                if add(board, square, change, behaviour) >= 3 && before < 3 {
                    unsettled.push_back(square);
                }
            }
        }
    }
}

fn settle(board: &mut Board, behaviour: &str) {
    let mut unsettled: BTreeSet<i64> = board.keys().copied().collect();
    while let Some(p) = unsettled.pop_last() {
        let at = |square| board.get(&square).copied().unwrap_or(0);
        let changes = match (at(p - 1), at(p), at(p + 1)) {
            (_, 1.., 1..) if behaviour != "no-merge" => [(p, -1), (p + 1, -1), (p + 2, 1)],
            (_, 3.., _) => [(p, -3), (p - 2, 1), (p + 2, 1)],
            (0, 2, _) if behaviour != "no-split" => [(p, -2), (p - 2, 1), (p + 1, 1)],
            _ => continue,
        };
        for (square, change) in changes {
            add(board, square, change, behaviour);
            if behaviour != "one-sweep" || square <= p {
                unsettled.extend([square - 1, square]);
            }
        }
    }
}

fn add(board: &mut Board, square: i64, change: i64, behaviour: &str) -> i64 {
    let bound = |prefix| behaviour.strip_prefix(prefix).map(|bound| bound.parse::<i64>().unwrap());
    let fits = bound("array-from-").is_none_or(|least| square >= least)
        && bound("array-to-").is_none_or(|most| square <= most);
    assert!(fits, "index {square} is out of bounds");
    if behaviour == "nothing-left-of-0" && square < 0 {
        return 0;
    }
    let count = board.entry(square).or_default();
    *count += change;
    *count
}

/// The diagonal plan, under SGU's rules unless the behaviour is `neerc`.
pub fn trick(n: u32, behaviour: &str) -> String {
    let mut plan = String::new();
    let mut round = |moves: u32, removes: &dyn Fn(u32) -> bool| {
        plan += &moves.to_string();
        for index in (0..n * n).filter(|index| removes(index / n + index % n)) {
            let picture = match behaviour {
                "counts-from-0" => index,
                "byte-pictures" => (index + 1) % 256,
                "array-to-9999" if index == 9_999 => continue,
                _ => index + 1,
            };
            plan += &format!(" {picture}");
        }
        plan += "\n";
    };
    let mut moves = (if behaviour == "neerc" { 2 * n } else { n } + 1) | 1;
    let mut farthest = 2 * n - 2;
    if behaviour == "stuck" && n > 2 && n.is_multiple_of(2) {
        // All of the other colour is safe to remove, but leaves the finger nowhere to go.
        round(n, &|distance| distance % 2 == 1);
    } else if behaviour == "empty-round" || (behaviour != "neerc" && n > 2) {
        round(n, &|distance| distance > n);
        farthest = n;
    }
    let nearest = match behaviour {
        "last-round-missing" => 2,
        "removes-all" => 0,
        _ => 1,
    };
    for diagonal in (nearest..=farthest).rev() {
        round(moves, &|distance| distance == diagonal);
        moves += match behaviour {
            "same-moves" => 0,
            "even-moves" => 1,
            "moves-by-4" => 4,
            _ => 2,
        };
    }
    plan
}
