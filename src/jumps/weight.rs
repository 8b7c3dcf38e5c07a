//! The invariant: a piece on square p weighs φ^p.

use super::{Board, Square};

/// The golden ratio, for which φ² = φ + 1.
pub(crate) const PHI: f64 = 1.618_033_988_749_895;
/// Past this, a + bφ is too long to read.
const READABLE: i128 = 1_000_000_000_000;

/// The total weight of a board, which no jump changes.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify))]
#[non_exhaustive]
pub struct Weight {
    /// `(a, b)` such that the weight is exactly a + bφ, where both have at most 12 digits.
    pub exact: Option<(i64, i64)>,
    /// The leading digits, from 1 to below 10 and rounded to eight digits; 0 for an empty board.
    pub mantissa: f64,
    /// The weight is about `mantissa` times ten to this power.
    pub exponent: i32,
}

impl Board {
    /// The total weight.
    pub fn weight(&self) -> Weight {
        let Some((extent, (exponent, fraction))) = self.extent().zip(self.log_weight()) else {
            return Weight { exact: Some((0, 0)), mantissa: 0.0, exponent: 0 };
        };
        let mantissa = (10_f64.powf(fraction) * 1e7).round() / 1e7;
        let (mantissa, exponent) =
            if mantissa < 10.0 { (mantissa, exponent) } else { (1.0, exponent + 1) };
        Weight { exact: self.exact_weight(*extent.start(), *extent.end()), mantissa, exponent }
    }

    /// Computes a + bφ by Horner's rule, from each end in to square 0. It gives up as soon as a
    /// number overflows.
    fn exact_weight(&self, leftmost: Square, rightmost: Square) -> Option<(i64, i64)> {
        let count = |square| i128::from(self.count(square));
        let right = (0..=rightmost).rev().try_fold((0_i128, 0_i128), |(a, b), square| {
            Some((b.checked_add(count(square))?, a.checked_add(b)?))
        })?;
        let left = (leftmost..0).try_fold((0_i128, 0_i128), |(a, b), square| {
            let a = a.checked_add(count(square))?;
            Some((b.checked_sub(a)?, a))
        })?;
        let readable = |sum: Option<i128>| {
            sum.filter(|sum| (1 - READABLE..READABLE).contains(sum)).map(|sum| sum as i64)
        };
        Some((readable(right.0.checked_add(left.0))?, readable(right.1.checked_add(left.1))?))
    }
}

/// Another weight that no jump changes: 1, 2, 3, 5, … from square 0, continued both ways while it is
/// short enough to write under a square.
pub(crate) fn fibonacci_weight(square: i64) -> Option<i64> {
    let forward = (0..square.min(40)).fold((1, 2), |(here, next), _| (next, here + next));
    let (weight, _) = (square.max(-40)..0).fold(forward, |(here, next), _| (next - here, here));
    (square.abs() < 40).then_some(weight)
}

/// Continues the weights of squares 0, 1, 2, … to the left so that jumps keep the total, at least
/// to square −1 and until one is zero or negative. Returns all squares with their weights from the
/// right, and the rightmost whose weight is not positive. At least two weights must be given.
pub(crate) fn continued_left(given: &[i32]) -> (Vec<(Square, i64)>, (Square, i64)) {
    let mut weights = Vec::from_iter((0..).zip(given.iter().map(|&weight| i64::from(weight))));
    weights.reverse();
    // The loop ends because positive whole numbers cannot shrink for ever.
    loop {
        let (square, here) = weights[weights.len() - 1];
        let (_, right) = weights[weights.len() - 2];
        weights.push((square - 1, right - here));
        if let Some(&snag) = weights.iter().find(|weight| weight.1 <= 0) {
            return (weights, snag);
        }
    }
}
