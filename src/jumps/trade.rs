//! A rule that trades some pieces for others, and the check of a learner's weights against it.

use super::{Board, Jump, Square};

/// A rule of a game on the strip, given as the squares that it takes from and gives to.
///
/// The squares are offsets from the square p where the rule is applied, and one is listed once for
/// each piece. "Two on p become one on p + 1" takes from `[0, 0]` and gives to `[1]`.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "page", derive(serde::Serialize, tsify::Tsify))]
pub(crate) struct Trade {
    pub takes: Vec<Square>,
    pub gives: Vec<Square>,
}

/// Whether a list of weights is an invariant of a [`Trade`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WeightsFit {
    /// Applying the rule on this square changes the total. It is the leftmost such square.
    Unbalanced(Square),
    /// Every weight is zero, which fits any rule and tells no boards apart.
    AllZero,
    /// Both sides of the rule weigh the same on every square.
    Fits,
}

impl Trade {
    /// What `jumps` do in all. A piece that one puts down and a later one takes is left out.
    pub(crate) fn of_jumps(jumps: impl IntoIterator<Item = Jump>) -> Self {
        let mut takes = Vec::new();
        let mut gives = Vec::new();
        for jump in jumps {
            for square in jump.takes() {
                match gives.iter().position(|&given| given == square) {
                    Some(index) => _ = gives.remove(index),
                    None => takes.push(square),
                }
            }
            gives.extend(jump.gives());
        }
        Self { takes, gives }
    }

    pub(crate) fn reversed(self) -> Self {
        Self { takes: self.gives, gives: self.takes }
    }

    /// The board after the trade, unless it lacks the pieces.
    pub(crate) fn apply(&self, board: &Board) -> Option<Board> {
        let mut next = board.clone();
        for &square in &self.takes {
            if next.count(square) == 0 {
                return None;
            }
            next.take_one(square);
        }
        for &square in &self.gives {
            next.place(square.into(), 1).ok()?;
        }
        Some(next)
    }

    /// Checks the weights of squares 0, 1, 2, … wherever the rule touches only those squares.
    pub(crate) fn check(&self, weights: &[i32]) -> WeightsFit {
        let offsets = || self.takes.iter().chain(&self.gives).copied();
        let first = -offsets().min().unwrap_or(0);
        let end = weights.len() as Square - offsets().max().unwrap_or(0);
        let weigh = |side: &[Square], square: Square| -> i64 {
            side.iter().map(|offset| i64::from(weights[(square + offset) as usize])).sum()
        };
        let is_unbalanced =
            |&square: &Square| weigh(&self.takes, square) != weigh(&self.gives, square);
        match (first..end).find(is_unbalanced) {
            Some(square) => WeightsFit::Unbalanced(square),
            None if weights.iter().all(|&weight| weight == 0) => WeightsFit::AllZero,
            None => WeightsFit::Fits,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::WeightsFit::{AllZero, Fits, Unbalanced};
    use super::*;

    #[test]
    fn weights_fit_a_rule_exactly_when_they_follow_its_equation() {
        let carry = Trade { takes: vec![0, 0], gives: vec![1] };
        let spread = Trade { takes: vec![0, 0], gives: vec![-1, 1] };
        let jumps = [Jump::right(0), Jump::left(0)].map(|jump| Trade::of_jumps([jump]));
        // These are all the lists of four weights from −1 to 8.
        for digits in 0..10_000 {
            let weights = [1, 10, 100, 1000].map(|place| digits / place % 10 - 1);
            let [a, b, c, d] = weights;
            let expected = |equations: &[(Square, bool)]| {
                let broken = equations.iter().find(|(_, holds)| !holds);
                let otherwise = if weights == [0; 4] { AllZero } else { Fits };
                broken.map_or(otherwise, |&(square, _)| Unbalanced(square))
            };
            for jump in &jumps {
                assert_eq!(jump.check(&weights), expected(&[(0, a + b == c), (1, b + c == d)]));
            }
            let doubling = [(0, b == 2 * a), (1, c == 2 * b), (2, d == 2 * c)];
            assert_eq!(carry.check(&weights), expected(&doubling));
            let equal_steps = [(1, b - a == c - b), (2, c - b == d - c)];
            assert_eq!(spread.check(&weights), expected(&equal_steps));
        }
    }
}
