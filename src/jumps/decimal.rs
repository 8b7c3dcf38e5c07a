//! A weight as a decimal number, in which every digit is right.

use super::{Board, PHI, Square};

/// Pieces this far left of the rightmost one are lost in an `f64`, however many they are.
const SIGNIFICANT_SQUARES: Square = 200;
/// log₁₀ φ in units of 1 / `LOG_UNIT`. An `f64` would lose six digits on the furthest squares.
const LOG_PHI: i128 = 208_987_640_249_978_733_769_272_089;
const LOG_UNIT: i128 = 10_i128.pow(27);
/// A bound on an estimate's relative error. Each significant square adds at most three roundings.
const ERROR: f64 = 2e-13;

/// A weight that is within half a unit of the last of its digits.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "page", derive(serde::Serialize, tsify::Tsify))]
pub(crate) struct Decimal {
    pub digits: String,
    /// The power of ten to multiply by, which is 0 for a weight of ordinary size.
    pub power: i32,
}

impl Board {
    /// The common logarithm of the board's weight, as a whole part and a fraction from 0 to below 1,
    /// unless the board is empty.
    pub(super) fn log_weight(&self) -> Option<(i32, f64)> {
        // a + bφ would cancel or overflow in floating point; a sum of positive terms does neither.
        let top = *self.extent()?.end();
        let relative = (self.counts_on(top - SIGNIFICANT_SQUARES..=top).iter())
            .fold(0.0, |sum, &count| sum / PHI + count as f64);
        let of_top = i128::from(top) * LOG_PHI;
        let rest = relative.log10() + (of_top % LOG_UNIT) as f64 / LOG_UNIT as f64;
        let whole = (of_top / LOG_UNIT) as i32 + rest.floor() as i32;
        Some((whole, rest - rest.floor()))
    }

    pub(crate) fn decimal_weight(&self) -> Decimal {
        let Some((whole, fraction)) = self.log_weight() else {
            return Decimal { digits: "0".to_owned(), power: 0 };
        };
        // A weight just short of a power of ten is written 1.00000, and never 10.00000.
        let magnitude = whole + i32::from(fraction > 1.0 - 1e-6);
        let (power, places) = match magnitude {
            0..=5 => (0, 3),
            -2..0 => (0, 5),
            _ => (magnitude, 5),
        };
        let estimate = 10_f64.powf(f64::from(whole - power) + fraction);
        let [low, high] =
            [1.0 - ERROR, 1.0 + ERROR].map(|factor| format!("{:.places$}", estimate * factor));
        // If the last digit could round either way, it is left out. The one before is then certain.
        let digits = if low == high { low } else { format!("{estimate:.*}", places - 1) };
        Decimal { digits, power }
    }
}

impl Decimal {
    /// Whether the digits fail to show which of two weights is the heavier.
    pub(crate) fn looks_like(&self, other: &Self) -> bool {
        // This counts in whole numbers, because parsing an `f64` would add 14 kB to the page.
        let finest = self.places().max(other.places());
        let last_place = |decimal: &Self| 10_i64.pow((finest - decimal.places()) as u32);
        let value = |decimal: &Self| {
            decimal.digits.replace('.', "").parse::<i64>().expect("digits") * last_place(decimal)
        };
        let unit = last_place(self).max(last_place(other));
        self.power == other.power && 4 * (value(self) - value(other)).abs() < 3 * unit
    }

    fn places(&self) -> usize {
        self.digits.split_once('.').map_or(0, |(_, places)| places.len())
    }
}

#[cfg(test)]
mod tests;
