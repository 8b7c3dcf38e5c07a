//! The built-in plans, against their specification and exhaustive search.

use std::collections::{BTreeMap, HashSet};

use fastrand::Rng;
use invariant_lab::trick::{Grid, NoPlan, Rules, Strategy, Verdict, fewest_ending_on, judge};

use crate::lines;
use crate::trick_judge::{Simulation, pictures, random_grid};

fn grid(size: i64) -> Grid {
    Grid::new(size).unwrap()
}

#[test]
fn known_plans() {
    let six = "6 18 23 24 28 29 30 33 34 35 36/7 12 17 22 27 32/9 6 11 16 21 26 31/\
               11 5 10 15 20 25/13 4 9 14 19/15 3 8 13/17 2 7/";
    for (strategy, size, rules, plan) in [
        (Strategy::Diagonal, 6, Rules::Sgu, six),
        (Strategy::Diagonal, 2, Rules::Sgu, "3 4/5 2 3/"),
        (Strategy::Diagonal, 3, Rules::Neerc, "7 9/9 6 8/11 3 5 7/13 2 4/"),
        (Strategy::Fewest, 3, Rules::Sgu, "3 1 3 7 9/5 2 4 6 8/"),
    ] {
        assert_eq!(strategy.plan(grid(size), rules).to_string(), lines(plan));
    }
}

/// The checksums are those of release 0.1.0's output.
#[test]
fn plans_for_full_squares_never_change() {
    let checksum = |text: String| {
        text.bytes().fold(0_u64, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()))
    };
    for (rules, released) in [
        (Rules::Sgu, [0x097825d94bb7527a, 0x80e00dccb80c9c86, 0x574ae3f809267ebe]),
        (Rules::Neerc, [0x1b53a27640910ff9, 0x8cb48d1141f0eaec, 0xf6434494b628d2f2]),
    ] {
        let [diagonal, fewest] = [Strategy::Diagonal, Strategy::Fewest].map(|strategy| {
            (2..=100).map(|size| strategy.plan(grid(size), rules).to_string()).collect()
        });
        let ends = (2..=9).flat_map(|size| (1..=size * size).map(move |end| (grid(size), end)));
        let chosen =
            ends.map(|(grid, end)| fewest_ending_on(grid, rules, end).unwrap().to_string());
        assert_eq!([diagonal, fewest, chosen.collect()].map(checksum), released);
    }
}

#[test]
fn the_diagonal_plan_is_exactly_as_specified() {
    for size in 3..=100 {
        let sum = |picture: i64| (picture - 1) / size + (picture - 1) % size + 2;
        let plan = Strategy::Diagonal.plan(grid(size), Rules::Sgu);
        let (first, rest) = plan.rounds().split_first().unwrap();
        assert_eq!((first.moves, rest.len() as i64), (size, size));
        assert!(
            first
                .pictures
                .iter()
                .copied()
                .eq((1..=size * size).filter(|&picture| sum(picture) > size + 2))
        );
        let odd_moves = (size + 1..).filter(|moves| moves % 2 == 1);
        for ((round, diagonal), moves) in rest.iter().zip((3..=size + 2).rev()).zip(odd_moves) {
            assert_eq!(round.moves, moves);
            assert!(
                round
                    .pictures
                    .iter()
                    .copied()
                    .eq((1..=size * size).filter(|&picture| sum(picture) == diagonal))
            );
        }
    }
}

#[test]
fn every_built_in_plan_passes_with_the_stated_rounds() {
    for size in 2..=100_usize {
        let middle = ((size.div_ceil(2) - 1) * (size + 1) + 1) as u32;
        let sgu_fewest = (size - 1).max(2);
        let neerc_fewest = size - size % 2;
        for (strategy, rules, last, rounds, fewest) in [
            (Strategy::Diagonal, Rules::Sgu, 1, if size == 2 { 2 } else { size + 1 }, sgu_fewest),
            (Strategy::Diagonal, Rules::Neerc, 1, 2 * size - 2, neerc_fewest),
            (Strategy::Fewest, Rules::Sgu, middle, sgu_fewest, sgu_fewest),
            (Strategy::Fewest, Rules::Neerc, middle, neerc_fewest, neerc_fewest),
        ] {
            let grid = grid(size as i64);
            assert_eq!(
                judge(grid, rules, &strategy.plan(grid, rules)),
                Verdict::Accepted { last, rounds, fewest }
            );
        }
    }
}

#[test]
fn a_plan_ends_on_any_picture() {
    for (size, rules) in (2..=9).flat_map(|size| [(size, Rules::Sgu), (size, Rules::Neerc)]) {
        for end in 1..=size * size {
            let verdict =
                judge(grid(size), rules, &fewest_ending_on(grid(size), rules, end).unwrap());
            assert!(
                matches!(verdict, Verdict::Accepted { last, .. } if i64::from(last) == end),
                "{verdict}"
            );
        }
    }
}

#[test]
fn no_last_picture_takes_fewer_rounds_than_the_middle() {
    for (size, rules) in (2..=20).flat_map(|size| [(size, Rules::Sgu), (size, Rules::Neerc)]) {
        let rounds = |end| fewest_ending_on(grid(size), rules, end).unwrap().rounds().len();
        let middle = Strategy::Fewest.plan(grid(size), rules).rounds().len();
        assert_eq!((1..=size * size).map(rounds).min(), Some(middle), "N = {size}");
    }
}

#[test]
fn the_odd_moves_run_out_for_the_far_corner_from_62_on() {
    let to_corner = |size| fewest_ending_on(grid(size), Rules::Sgu, size * size);
    assert!(judge(grid(61), Rules::Sgu, &to_corner(61).unwrap()).is_accepted());
    assert_eq!(
        to_corner(62),
        Err(NoPlan::OddMovesRunOut { picture: 3844, needed: 121, available: 118 })
    );
    assert_eq!(
        fewest_ending_on(grid(3), Rules::Sgu, 10),
        Err(NoPlan::NoSuchPicture { picture: 10, last: 9 })
    );
}

/// Tries every removal after every K that can matter. It lets K repeat, which can only help a
/// plan, so its counts are lower bounds.
fn fewest_by_search(grid: Grid, rules: Rules) -> BTreeMap<i64, usize> {
    let count = pictures(grid).count();
    let least = i64::from(*rules.moves(grid).start());
    let mut fewest = BTreeMap::new();
    let mut layer = HashSet::from([Simulation::new(grid)]);
    for rounds in 1..=count {
        let mut next = HashSet::new();
        for state in layer.iter().filter(|state| state.stuck().is_none()) {
            let mut walked = state.clone();
            walked.walk(least - 1);
            for _ in 0..count + 2 {
                walked.walk(1);
                let safe = Vec::from_iter(&walked.remaining - &walked.possible);
                for subset in 1..1_u32 << safe.len() {
                    let mut after = walked.clone();
                    after.remaining.retain(|picture| {
                        !(0..safe.len()).any(|i| subset >> i & 1 == 1 && safe[i] == *picture)
                    });
                    next.insert(after);
                }
            }
        }
        for state in next.iter().filter(|state| state.remaining.len() == 1) {
            fewest.entry(*state.remaining.first().unwrap()).or_insert(rounds);
        }
        layer = next;
    }
    fewest
}

#[test]
fn exhaustive_search_finds_no_fewer_rounds_for_any_last_picture() {
    let mut random = Rng::with_seed(1710);
    for rules in [Rules::Sgu, Rules::Neerc] {
        let squares = [2, 3].map(grid);
        let others = std::iter::repeat_with(|| random_grid(4, &mut random));
        let small = others.filter(|&grid| pictures(grid).count() <= 9).take(60);
        for grid in squares.into_iter().chain(small) {
            let rounds = |end| (end, fewest_ending_on(grid, rules, end).unwrap().rounds().len());
            let planned = pictures(grid).map(rounds).collect();
            assert_eq!(fewest_by_search(grid, rules), planned, "{grid:?}");
        }
    }
}
