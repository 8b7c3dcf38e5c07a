//! The olympiad editorial's method: unload towers from a queue, then sweep from right to left.

use std::collections::VecDeque;

use super::rule::Reason;
use super::{Board, Count, Rule, Run, Square};

/// Empty squares kept at each end. Unloading 2^53 pieces reaches 78 squares out.
const MARGIN: usize = 128;

/// The counts of a board, and its towers in the order in which they arose.
pub(crate) struct Towers {
    counts: Vec<Count>,
    waiting: VecDeque<usize>,
}

impl Towers {
    pub(crate) fn of(board: &Board) -> Self {
        let pieces = board.extent().map_or(&[][..], |extent| board.counts_on(extent));
        let counts = [&[0; MARGIN], pieces, &[0; MARGIN]].concat();
        let waiting = (0..counts.len()).filter(|&p| counts[p] >= 3).collect();
        Self { counts, waiting }
    }

    /// Lowers up to `most` towers from a stack in place of the queue, and returns how many.
    pub(crate) fn lower_newest(&mut self, most: usize) -> usize {
        (0..most).map_while(|_| self.waiting.pop_back().map(|p| self.lower(p))).count()
    }

    #[inline]
    fn lower(&mut self, p: usize) {
        let third = self.counts[p] / 3;
        self.counts[p] %= 3;
        for side in [p - 2, p + 2] {
            // A square that held three or more is waiting already.
            if self.counts[side] < 3 && self.counts[side] + third >= 3 {
                self.waiting.push_back(side);
            }
            self.counts[side] += third;
        }
    }
}

/// Reports every run that solving `board` by hand makes, in order.
pub(super) fn solve<E>(
    board: &Board,
    mut visit: impl FnMut(Run, Reason) -> Result<(), E>,
) -> Result<(), E> {
    let first = board.extent().map_or(0, |extent| *extent.start()) - MARGIN as Square;
    let mut report = |rule: Rule, index: usize, times, queued| {
        let reason = Reason { rule, square: first + index as Square, queued };
        rule.jumps(reason.square).try_for_each(|jump| visit(jump.times(times), reason))
    };

    let mut towers = Towers::of(board);
    while let Some(p) = towers.waiting.pop_front() {
        report(Rule::Unload, p, towers.counts[p] / 3, towers.waiting.len() + 1)?;
        towers.lower(p);
    }
    let mut counts = towers.counts;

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
    Ok(())
}
