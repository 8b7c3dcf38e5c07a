//! The final board, fast, without the moves that lead to it.
//!
//! For even k, L(k) pieces on p weigh as much as one on p − k and one on p + k, where L is the Lucas
//! sequence. Passes that trade whole squares at once bring every count down to a few pieces in
//! branch-free loops, and the by-hand method finishes the rest.

use std::ops::ControlFlow;

use super::by_hand::{MARGIN, settle};
use super::{Board, Count, Square};

pub(super) fn final_squares(board: &Board) -> Vec<Square> {
    let Some(extent) = board.extent() else { return Vec::new() };
    let margin = [0; 2 * MARGIN];
    let first = extent.start() - margin.len() as Square;
    let mut counts = [&margin, board.counts_on(extent), &margin].concat();
    let mut spare = vec![0; counts.len()];
    trade::<20, 15127>(&mut counts, &mut spare);
    trade::<12, 322>(&mut counts, &mut spare);
    trade::<8, 47>(&mut counts, &mut spare);
    trade::<6, 18>(&mut counts, &mut spare);
    trade::<4, 7>(&mut counts, &mut spare);
    for _ in 0..4 {
        trade::<2, 3>(&mut counts, &mut spare);
    }
    let ControlFlow::Continue(()) =
        settle::<std::convert::Infallible>(&mut counts, first, |_| ControlFlow::Continue(()));
    (first..).zip(counts).filter(|&(_, count)| count > 0).map(|(square, _)| square).collect()
}

fn trade<const K: usize, const LUCAS: Count>(counts: &mut [Count], traded: &mut [Count]) {
    for (count, traded) in counts.iter_mut().zip(traded.iter_mut()) {
        *traded = *count / LUCAS;
        *count %= LUCAS;
    }
    for ((count, left), right) in counts[K..].iter_mut().zip(&*traded).zip(&traded[2 * K..]) {
        *count += left + right;
    }
}
