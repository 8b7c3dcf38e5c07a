//! The final board, in one pass, without the moves that lead to it.
//!
//! Two towers on neighbouring squares walk from right to left: every piece of the right one jumps
//! left, and the pieces on the square just reached join in. The towers grow by a factor of φ with
//! each step. But F(k − 1) pieces on p and F(k) on p + 1 weigh just as much as one piece on p + k,
//! where F is the Fibonacci sequence, so whenever the towers hold that many they trade them for it.
//!
//! This is the greedy way to write a number in base φ, with k digits of lookahead. The towers
//! keep nearly the ratio φ, so one trade a step is enough to hold them down. Left of the board
//! nothing disturbs the ratio, the trades are exactly the greedy ones, and the towers run out.
//! A trade that comes too late for want of further lookahead leaves two neighbours, which merge.

use std::hint::select_unpredictable;

use super::{Board, Count, Square};

/// The lookahead k. With this value the towers fit in 64 bits, and are still far larger than the
/// 2^53 pieces that a square may add to them.
const REACH: Square = 90;
/// F(k − 1) and F(k).
const PRICE: Towers = {
    let mut towers = Towers { left: 0, right: 1 };
    let mut k = 1;
    while k < REACH {
        (towers, k) = (towers.step_left(0), k + 1);
    }
    towers
};

/// The trades of this many steps are recorded in the bits of one word, so that no step has to
/// branch.
const BATCH: usize = u64::BITS as usize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Towers {
    left: Count,
    right: Count,
}

impl Towers {
    const EMPTY: Self = Self { left: 0, right: 0 };

    /// The towers one square further left, where `count` pieces stand.
    const fn step_left(self, count: Count) -> Self {
        Self { left: count + self.right, right: self.left + self.right }
    }

    /// Walks left over `counts`. Bit i of the result tells of a trade at `counts[i]`.
    fn walk(&mut self, counts: &[Count]) -> u64 {
        counts.iter().rev().fold(0, |trades, &count| {
            let Self { left, right } = self.step_left(count);
            let can_pay = (left >= PRICE.left) & (right >= PRICE.right);
            self.left = select_unpredictable(can_pay, left.wrapping_sub(PRICE.left), left);
            self.right = select_unpredictable(can_pay, right.wrapping_sub(PRICE.right), right);
            trades << 1 | u64::from(can_pay)
        })
    }
}

pub(super) fn final_squares(board: &Board) -> Vec<Square> {
    let Some(extent) = board.extent() else { return Vec::new() };
    let mut square = extent.end() + 1;
    let mut batches = board.counts_on(extent).rchunks(BATCH);
    let mut towers = Towers::EMPTY;
    let mut falling = Vec::new();
    while let Some(counts) = batches.next().or((towers != Towers::EMPTY).then_some(&[0; BATCH])) {
        square -= counts.len() as Square;
        let mut trades = towers.walk(counts);
        while let Some(bit) = trades.checked_ilog2() {
            trades ^= 1 << bit;
            put(&mut falling, square + bit as Square + REACH);
        }
    }
    falling.reverse();
    falling
}

/// Adds a piece left of all others to a final board, and keeps it final.
fn put(falling: &mut Vec<Square>, mut square: Square) {
    while falling.pop_if(|leftmost| *leftmost == square + 1).is_some() {
        square += 2;
    }
    falling.push(square);
}
