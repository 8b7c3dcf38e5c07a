//! The figures of the search for weights that every jump keeps.

use super::figure::{Bars, Figure, Light, Row, decimal_weights};
use crate::draw::signed;
use crate::jumps::{PHI, Square, continued_left};

/// With more squares than this, the weights would not fit on a phone.
const MOST_SQUARES: Square = 9;

/// The jump right from `square`, with both of its sides on the strip at once.
fn jump_from(square: Square, weights: Vec<(Square, String)>) -> Row<'static> {
    let target = square + 2;
    let stacks =
        vec![(target, 1, Light::Blue), (square + 1, 1, Light::Orange), (square, 1, Light::Orange)];
    Row { name: "", stacks, weights, arrows: vec![(square, target), (square + 1, target)] }
}

/// Writes `value` to two decimals, after a sign that says whether those are exact.
fn result(value: f64) -> String {
    let is_exact = (100.0 * value - (100.0 * value).round()).abs() < 1e-9;
    format!("{} {value:.2}", if is_exact { '=' } else { '≈' })
}

/// Weighs the two sides of the jump from `square`, if each square weighs `base` times the last.
pub(crate) fn weighing(base: f64, square: Square) -> Figure<'static> {
    let [first, second, third] = [0, 1, 2].map(|offset| base.powi(square + offset));
    let sums = [
        format!("{first:.2} + {second:.2} {}", result(first + second)),
        format!("{second:.2} × {base:.2} {}", result(third)),
    ];
    let squares = -3..=5;
    let row = jump_from(square, decimal_weights(base, squares.clone()));
    // The bars are seen to grow when the jump slides from 0 to 1.
    let bars = Bars { base, full: PHI.powi(3), sums, gap: String::new() };
    Figure { bars: Some(bars), ..Figure::new(squares, vec![row]) }
}

/// Shows the weights `given` from square 0 on, then one more on their left, and then all of them
/// as far as the rightmost that is not positive.
pub(crate) fn leftwards(given: &[i32], part: u32) -> Figure<'static> {
    let (weights, (snag, _)) = continued_left(given);
    let from = |first: Square| {
        let shown = weights.iter().filter(|weight| weight.0 >= first);
        shown.map(|&(square, weight)| (square, signed(weight))).collect()
    };
    let (first, row) = match part {
        ..=1 => (-2, jump_from(0, from(0))),
        2 => (-2, jump_from(-1, from(-1))),
        _ => {
            let stacks = vec![(snag, 1, Light::Orange)];
            (snag.min(-2), Row { stacks, weights: from(snag.min(-1)), ..Row::default() })
        }
    };
    let last = (given.len() as Square).min(first + MOST_SQUARES) - 1;
    let weights = row.weights.iter().filter(|weight| weight.0 <= last).cloned().collect();
    Figure::new(first..=last, vec![Row { weights, ..row }])
}
