//! The invariant: a piece on square p weighs φ^p.

use super::decimal::Logarithm;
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
        let Some((extent, logarithm)) = self.extent().zip(self.log_weight()) else {
            return Weight { exact: Some((0, 0)), mantissa: 0.0, exponent: 0 };
        };
        let Logarithm { whole: exponent, fraction } = logarithm;
        let mantissa = (10_f64.powf(fraction) * 1e7).round() / 1e7;
        let (mantissa, exponent) =
            if mantissa < 10.0 { (mantissa, exponent) } else { (1.0, exponent + 1) };
        Weight { exact: self.exact_weight(*extent.start(), *extent.end()), mantissa, exponent }
    }

    /// Horner's rule, from each end in to square 0. It gives up as soon as a number overflows.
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

/// The two sides of the jump right at 0, if a piece on p weighed x^p.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "page", derive(serde::Serialize, tsify::Tsify))]
pub(crate) struct Weighing {
    /// x⁰ + x¹.
    pub before: f64,
    /// x².
    pub after: f64,
    /// Whether x is φ to two decimals, the step of the lesson's slider.
    pub balanced: bool,
    /// Where that slider comes to rest from x. It is drawn to φ, or no finger could hit it.
    pub rest: f64,
}

impl Weighing {
    pub(crate) fn with_base(x: f64) -> Self {
        let miss = (x - PHI).abs();
        let rest = if miss < 0.05 { (100.0 * PHI).round() / 100.0 } else { x };
        Self { before: 1.0 + x, after: x * x, balanced: miss < 0.005, rest }
    }
}
