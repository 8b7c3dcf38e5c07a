//! The olympiad editorial's method: unload towers from a queue, then sweep from right to left.

use std::collections::VecDeque;
use std::ops::ControlFlow;

use super::{Board, Count, Rule, Run, Square};

/// Empty squares kept at each end. Unloading 2^53 pieces reaches 78 squares out.
const MARGIN: usize = 128;

/// One use of a local rule.
#[derive(Clone, Copy, Debug)]
pub(super) struct RuleUse {
    pub rule: Rule,
    pub square: Square,
    pub times: Count,
    /// How many towers stand in the queue as it begins, its own included.
    pub queued: usize,
}

impl RuleUse {
    /// The jumps that carry the rule out.
    pub(super) fn runs(self) -> impl Iterator<Item = Run> {
        self.rule.jumps(self.square).map(move |jump| jump.times(self.times))
    }
}

/// Reports every rule that solving `board` by hand uses, in order.
pub(super) fn solve<B>(
    board: &Board,
    mut visit: impl FnMut(RuleUse) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let Some(extent) = board.extent() else { return ControlFlow::Continue(()) };
    let first = extent.start() - MARGIN as Square;
    let mut counts = [&[0; MARGIN], board.counts_on(extent), &[0; MARGIN]].concat();
    let mut report = |rule, index: usize, times, queued| {
        visit(RuleUse { rule, square: first + index as Square, times, queued })
    };

    let mut towers: VecDeque<usize> = (0..counts.len()).filter(|&p| counts[p] >= 3).collect();
    while let Some(p) = towers.pop_front() {
        let third = counts[p] / 3;
        report(Rule::Unload, p, third, towers.len() + 1)?;
        counts[p] %= 3;
        for side in [p - 2, p + 2] {
            // A square that held three or more is in the queue already.
            if counts[side] < 3 && counts[side] + third >= 3 {
                towers.push_back(side);
            }
            counts[side] += third;
        }
    }

    // Everything right of the cursor is final, so it backs up to the rightmost piece a rule puts down.
    let mut p = counts.iter().rposition(|&count| count > 0).unwrap_or(0);
    while p >= 2 {
        if counts[p] > 0 && counts[p + 1] > 0 {
            report(Rule::Merge, p, 1, 0)?;
            counts[p] -= 1;
            counts[p + 1] -= 1;
            counts[p + 2] += 1;
            p += 2;
        } else if counts[p] >= 3 {
            report(Rule::UnloadThree, p, 1, 0)?;
            counts[p] -= 3;
            counts[p - 2] += 1;
            counts[p + 2] += 1;
            p += 2;
        } else if counts[p] == 2 && counts[p - 1] == 0 {
            report(Rule::Split, p, 1, 0)?;
            counts[p] = 0;
            counts[p - 2] += 1;
            counts[p + 1] += 1;
            p += 1;
        } else {
            p -= 1;
        }
    }
    ControlFlow::Continue(())
}
