//! The by-hand method's sweep as a list of choices, for a learner to make one at a time.

use super::rule::Reason;
use super::{Board, Count, Rule, Square, Trade, by_hand};

/// The sweep's rules, in the order in which it tries them.
const RULES: [Rule; 3] = [Rule::Merge, Rule::UnloadThree, Rule::Split];

#[cfg_attr(feature = "page", derive(serde::Serialize, tsify::Tsify))]
pub(crate) struct Sweep {
    pub turns: Vec<SweepTurn>,
    /// The number of jumps in the whole solution.
    pub end: Count,
}

/// One use of a rule in the sweep.
#[cfg_attr(feature = "page", derive(serde::Serialize, tsify::Tsify))]
pub(crate) struct SweepTurn {
    /// The number of jumps made before it.
    pub start: Count,
    pub square: Square,
    /// What Merge, Three and Split would each do on that square.
    pub choices: Vec<Trade>,
    /// The index of the choice that the method makes.
    pub chosen: usize,
    /// The square that the cursor goes back to afterwards.
    pub back: Square,
}

impl Sweep {
    pub(crate) fn of(board: &Board) -> Self {
        let mut turns = Vec::new();
        let mut made = 0;
        let _ = by_hand::solve::<()>(board, |run, Reason { rule, square, .. }| {
            let chosen = RULES.iter().position(|&choice| choice == rule);
            if let Some(chosen) = chosen.filter(|_| rule.opens_with(square, run.jump)) {
                let choices = RULES.map(|rule| Trade::of_jumps(rule.jumps(square))).into();
                let (_, back) = rule.span(square);
                turns.push(SweepTurn { start: made, square, choices, chosen, back });
            }
            made += run.times;
            Ok(())
        });
        Self { turns, end: made }
    }
}
