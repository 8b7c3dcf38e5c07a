//! The golden ratio, and the lesson's search for it.

/// The golden ratio, for which φ² = φ + 1.
pub(crate) const PHI: f64 = 1.618_033_988_749_895;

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
    /// The value that the slider snaps to from x. It snaps to φ, which is too hard to hit by hand.
    pub rest: f64,
}

impl Weighing {
    pub(crate) fn with_base(x: f64) -> Self {
        let miss = (x - PHI).abs();
        let rest = if miss < 0.05 { (100.0 * PHI).round() / 100.0 } else { x };
        Self { before: 1.0 + x, after: x * x, balanced: miss < 0.005, rest }
    }
}
