//! Follows the pieces that a rule uses, from one of its jumps to the next.

use super::{Count, Jump, Rule, Square, Step};

/// One use of a rule, part of the way through. Each of its jumps is made `times` in a row.
#[derive(Clone, Debug)]
pub(crate) struct RuleProgress {
    pub jumps: Vec<Jump>,
    times: Count,
    /// The number of single jumps that have been made.
    made: Count,
}

impl RuleProgress {
    /// One jump that is made `times` in a row, as a rule of its own.
    pub(crate) fn alone(jump: Jump, times: Count, made: Count) -> Self {
        Self { jumps: vec![jump], times, made }
    }

    /// The by-hand rule that `step` is part of, if any, after `moves` moves of the timeline.
    pub(crate) fn of(step: Step, moves: Count) -> Option<Self> {
        if matches!(step.rule, Rule::Spread | Rule::Gather | Rule::Chosen) {
            return None;
        }
        let jumps = Vec::from_iter(step.rule.jumps(step.rule_square));
        let earlier = jumps.iter().position(|&jump| jump == step.run.jump)? as Count;
        let times = step.run.times;
        Some(Self { jumps, times, made: earlier * times + moves - step.start })
    }

    /// How many of the rule's jumps have begun.
    pub(crate) fn begun(&self) -> Count {
        self.made.div_ceil(self.times)
    }

    pub(crate) fn is_over(&self) -> bool {
        self.made == self.jumps.len() as Count * self.times
    }

    /// How many of the rule's pieces stand on `square` now.
    pub(crate) fn pieces_on(&self, square: Square) -> Count {
        let at_start = (-self.change(square, Count::MAX)).max(0);
        (at_start + self.change(square, self.made)) as Count
    }

    /// How many of them will stand there at its end.
    pub(crate) fn ending_on(&self, square: Square) -> Count {
        self.change(square, Count::MAX).max(0) as Count
    }

    /// What the first `moves` of the rule's single jumps add to `square`.
    fn change(&self, square: Square, moves: Count) -> i64 {
        let changes = (0..).zip(&self.jumps).map(|(index, jump)| {
            let made = moves.saturating_sub(index * self.times).min(self.times) as i64;
            let gained = i64::from(jump.gives().contains(&square));
            made * (gained - i64::from(jump.takes().contains(&square)))
        });
        changes.sum()
    }
}
