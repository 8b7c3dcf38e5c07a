//! Holds the variants against a breadth-first search that has its own copy of the rules.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::Variant::{Carry, Spread};
use super::*;

/// A board as the sorted list of its pieces' squares.
type Pieces = Vec<Square>;

fn pieces_of(board: &Board) -> Pieces {
    board.pieces().flat_map(|(square, count)| vec![square; count as usize]).collect()
}

fn traded(pieces: &Pieces, takes: &[Square], gives: &[Square]) -> Option<Pieces> {
    let mut next = pieces.clone();
    for taken in takes {
        next.remove(next.iter().position(|square| square == taken)?);
    }
    next.extend(gives);
    next.sort_unstable();
    Some(next)
}

/// The search's strip goes on far to the right, and for Spread to the left as well.
fn neighbours(variant: Variant, pieces: &Pieces) -> BTreeSet<Pieces> {
    let sides: Vec<_> = match variant {
        Carry => (0..20).map(|p| (vec![p, p], vec![p + 1])).collect(),
        Spread => (-20..20).map(|p| (vec![p, p], vec![p - 1, p + 1])).collect(),
    };
    let both_ways =
        |(one, other): &(Pieces, Pieces)| [traded(pieces, one, other), traded(pieces, other, one)];
    sides.iter().flat_map(both_ways).flatten().collect()
}

fn distances(variant: Variant, from: Pieces) -> BTreeMap<Pieces, usize> {
    let mut found = BTreeMap::new();
    let mut queue = VecDeque::from([(from, 0)]);
    while let Some((pieces, distance)) = queue.pop_front() {
        found.entry(pieces).or_insert_with_key(|pieces| {
            queue.extend(neighbours(variant, pieces).into_iter().map(|next| (next, distance + 1)));
            distance
        });
    }
    found
}

#[test]
fn the_first_goal_can_be_reached_and_the_second_cannot() {
    let carry = distances(Carry, pieces_of(&Carry.start()));
    assert_eq!(carry[&vec![0; 13]], 0);
    assert_eq!(carry[&vec![0, 2, 3]], 10);
    assert_eq!(Carry.impossible_goal(), Goal::Reach(4));
    assert!(carry.keys().all(|pieces| !pieces.contains(&4)));

    let spread = distances(Spread, pieces_of(&Spread.start()));
    assert_eq!(spread[&vec![0; 5]], 0);
    assert_eq!(spread[&vec![-2, -1, 0, 1, 2]], 5);
    assert_eq!(Spread.impossible_goal(), Goal::Board(Board::of(&[-1, 0, 1, 2, 3])));
    assert!(!spread.contains_key(&vec![-1, 0, 1, 2, 3]));
}

#[test]
fn every_board_has_the_moves_and_the_distance_that_the_search_finds() {
    for variant in [Carry, Spread] {
        let goal = pieces_of(&variant.possible_goal());
        for (pieces, distance) in distances(variant, goal) {
            let board = Board::of(&pieces);
            let after = |offer: &VariantMove| pieces_of(&offer.trade.apply(&board).unwrap());
            let offered: BTreeSet<_> = variant.moves_on(&board).iter().map(after).collect();
            assert_eq!(offered, neighbours(variant, &pieces));

            let game = VariantGame { variant, board, last: None, has_won: distance == 0 };
            let route = game.route();
            assert_eq!(route.len(), distance);
            assert!(route.iter().fold(game, |game, word| game.with_move(word).unwrap()).has_won);
        }
    }
}

#[test]
fn weights_are_a_proof_exactly_when_they_rule_the_goal_out_on_every_board() {
    for (variant, goal) in [(Carry, vec![4]), (Spread, vec![-1, 0, 1, 2, 3])] {
        let boards = distances(variant, pieces_of(&variant.start()));
        let first = *variant.squares().start();
        let mut proofs = 0;
        // The weights mix the two families that fit, and are otherwise off on one square.
        for digits in 0..5 * 5 * 5 * 4 {
            let [constant, step, power] = [1, 5, 25].map(|place| digits / place % 5 - 2);
            let mut weights = Vec::from_iter(
                variant.squares().map(|p| constant + step * p + (power << (p - first))),
            );
            let spoilt = (digits / 125) as usize;
            weights[spoilt] += i32::from(spoilt > 0);
            let weigh = |pieces: &Pieces| -> i64 {
                pieces.iter().map(|square| i64::from(weights[(square - first) as usize])).sum()
            };
            let totals: BTreeSet<_> = boards.keys().map(weigh).collect();
            let total = *totals.first().unwrap();
            match variant.judge(&weights) {
                WeightsUse::Unbalanced { trade, taken, given } => {
                    assert_eq!((taken, given), (weigh(&trade.takes), weigh(&trade.gives)));
                    assert_ne!(taken, given);
                    continue;
                }
                WeightsUse::Zero => assert!(weights.iter().all(|&weight| weight == 0)),
                WeightsUse::Counting => assert!(weights.iter().all(|&other| other == weights[0])),
                WeightsUse::Negative => assert!(weights.iter().all(|&weight| weight < 0)),
                WeightsUse::Proof { board, goal: needed } => {
                    assert_eq!((board, needed), (total, weigh(&goal)));
                    assert!(if variant == Carry { board < needed } else { board != needed });
                    proofs += 1;
                }
            }
            assert_eq!(totals.len(), 1);
        }
        // These are the positive multiples of the powers, and the weights with a step other than 0.
        assert_eq!(proofs, if variant == Carry { 2 } else { 20 });
    }
}
