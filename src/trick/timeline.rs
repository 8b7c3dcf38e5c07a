//! A plan that can be read at any moment, up to its first fault.
//!
//! A *tick* counts moves and removals alike: a round of K moves takes K + 1 ticks. A wrong plan ends
//! with one more tick, which shows its fault.

use super::judge::Judge;
use super::record::Record;
use super::{Fault, Grid, Picture, Plan, Round, Rules, Size, Verdict, Walk};

/// A plan played out against every finger at once.
#[derive(Clone, Debug)]
pub struct Timeline {
    record: Record,
    plan: Plan,
    verdict: Verdict,
    /// A growing plan with pictures left is not at fault, only unfinished.
    growing: bool,
}

/// What has happened by some tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "page", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "page", serde(rename_all = "camelCase"))]
pub(crate) struct Moment {
    /// The rounds completed.
    pub rounds: usize,
    /// The moves made in the next round.
    pub moves: u32,
    /// The moves made in all.
    pub total: u32,
    pub at_fault: bool,
}

/// Why pictures can be removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "page", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "page", serde(rename_all = "kebab-case"))]
pub(crate) enum Safety {
    WrongColour,
    TooFar,
    /// Some pictures have the wrong colour, and the others are too far.
    Mixed,
}

impl Timeline {
    /// Plays `plan` as far as it is right.
    pub fn new(grid: Grid, rules: Rules, plan: &Plan) -> Self {
        Self::play(grid, rules, plan, false)
    }

    /// Plays a plan that a player is still writing.
    pub(crate) fn growing(grid: Grid, rules: Rules, plan: &Plan) -> Self {
        Self::play(grid, rules, plan, true)
    }

    fn play(grid: Grid, rules: Rules, plan: &Plan, growing: bool) -> Self {
        let mut judge = Judge::new(grid, rules);
        let plan = plan.intended(grid, rules).into_owned();
        let verdict = judge.verdict(&plan, growing);
        Self { record: judge.record, plan, verdict, growing }
    }

    /// The judgement on the plan.
    pub fn verdict(&self) -> &Verdict {
        &self.verdict
    }

    /// The rounds before the first fault.
    pub fn rounds(&self) -> &[Round] {
        &self.plan.rounds()[..self.record.completed]
    }

    /// The number of rounds that the judge looks at: those without a fault, and then the one at fault.
    pub(crate) fn rounds_played(&self) -> usize {
        self.plan.rounds().len().min(self.record.completed + 1)
    }

    /// Where the finger can be after `rounds` rounds, in increasing order. A number past the end
    /// stands for the last round without a fault.
    pub fn possible_after(&self, rounds: usize) -> Vec<Picture> {
        self.possible_at(self.moment(self.tick(rounds, 0))).collect()
    }

    /// The pictures that the finger can be on at `moment`, in increasing order.
    pub(crate) fn possible_at(&self, moment: Moment) -> impl Iterator<Item = Picture> {
        self.size().pictures().filter(move |&picture| self.is_possible(picture, moment))
    }

    /// The pictures that are left after `rounds` rounds, in increasing order.
    pub(crate) fn remaining_after(&self, rounds: usize) -> impl Iterator<Item = Picture> {
        self.size().pictures().filter(move |&picture| self.remains_after(picture, rounds))
    }

    pub(crate) fn grid(&self) -> &Grid {
        &self.record.grid
    }

    pub(crate) fn rules(&self) -> Rules {
        self.record.rules
    }

    pub(crate) fn size(&self) -> Size {
        self.grid().size()
    }

    pub(crate) fn plan(&self) -> &Plan {
        &self.plan
    }

    pub(crate) fn fault(&self) -> Option<Fault> {
        match self.verdict {
            Verdict::Wrong { fault: Fault::PicturesLeft { .. }, .. } if self.growing => None,
            Verdict::Wrong { fault, .. } => Some(fault),
            _ => None,
        }
    }

    pub(crate) fn counterexample(&self) -> Option<Walk> {
        Walk::to_fault(&self.record, self.fault()?)
    }

    /// The moves made in all after each round whose moves are legal, beginning with 0.
    pub(crate) fn totals(&self) -> &[u32] {
        &self.record.totals
    }

    pub(crate) fn last_tick(&self) -> u32 {
        self.record.total() + self.record.completed as u32 + u32::from(self.fault().is_some())
    }

    /// The tick `moves` moves into the round after `rounds`, as far as the timeline goes.
    pub(crate) fn tick(&self, rounds: usize, moves: u32) -> u32 {
        let rounds = rounds.min(self.record.completed);
        let start = self.totals()[rounds];
        let end = self.totals().get(rounds + 1).copied().unwrap_or(start);
        start.saturating_add(moves).min(end) + rounds as u32
    }

    /// The last tick at which `total` moves have been made in all.
    pub(crate) fn tick_after(&self, total: u32) -> u32 {
        let rounds = self.totals().partition_point(|&earlier| earlier <= total) - 1;
        total + rounds.min(self.record.completed) as u32
    }

    pub(crate) fn moment(&self, tick: u32) -> Moment {
        let mut rounds = 0;
        let mut beyond = self.record.completed + 1;
        while beyond - rounds > 1 {
            let middle = rounds.midpoint(beyond);
            if self.tick(middle, 0) <= tick { rounds = middle } else { beyond = middle }
        }
        let moves = tick.min(self.tick(rounds, u32::MAX)) - self.tick(rounds, 0);
        let at_fault = self.fault().is_some() && tick >= self.last_tick();
        Moment { rounds, moves, total: self.totals()[rounds] + moves, at_fault }
    }

    /// The round that `tick` belongs to, counted from 1. The start is round 0.
    pub(crate) fn round_at(&self, tick: u32) -> usize {
        let Moment { rounds, moves, at_fault, .. } = self.moment(tick);
        (rounds + usize::from(moves > 0 || at_fault)).min(self.rounds_played())
    }

    /// The ticks at which the player pauses: the start, each round's last move, each removal, and a
    /// fault.
    pub(crate) fn stops(&self) -> Vec<u32> {
        let ends = |rounds| [self.tick(rounds, 0), self.tick(rounds, u32::MAX)];
        let mut stops = Vec::from_iter((0..=self.record.completed).flat_map(ends));
        stops.push(self.last_tick());
        stops.dedup();
        stops
    }

    /// The round that removes `picture`, counted from 1, unless the plan fails first.
    pub(crate) fn removed_in(&self, picture: Picture) -> Option<usize> {
        let round = self.record.cell(picture).removed_in? as usize;
        (round <= self.record.completed).then_some(round)
    }

    /// A hole never remains, and no round removes it.
    pub(crate) fn remains_after(&self, picture: Picture, rounds: usize) -> bool {
        self.record.remains_after(picture, rounds)
    }

    /// The fewest moves, over all rounds, that lead to `picture`.
    pub(crate) fn reached_at(&self, picture: Picture) -> Option<u32> {
        self.record.cell(picture).reached_at
    }

    pub(crate) fn is_possible(&self, picture: Picture, moment: Moment) -> bool {
        self.remains_after(picture, moment.rounds) && self.record.is_possible(picture, moment.total)
    }

    /// Why the completed round `round` can remove what it does. Colour is named where it suffices.
    pub(crate) fn round_safety(&self, round: usize) -> Option<Safety> {
        let pictures = &self.rounds().get(round.checked_sub(1)?)?.pictures;
        let total = self.totals()[round];
        let all = |test: &dyn Fn(Picture) -> bool| {
            pictures.iter().all(|&picture| test(picture as Picture))
        };
        Some(if all(&|picture| !self.grid().has_colour_after(picture, total)) {
            Safety::WrongColour
        } else if all(&|picture| self.reached_at(picture).is_none_or(|first| first > total)) {
            Safety::TooFar
        } else {
            Safety::Mixed
        })
    }

    /// Why `picture` is safe in the round that removes it. If one reason covers the whole round,
    /// that is the reason given.
    pub(crate) fn picture_safety(&self, picture: Picture) -> Option<Safety> {
        let round = self.removed_in(picture)?;
        Some(match self.round_safety(round)? {
            Safety::Mixed if self.grid().has_colour_after(picture, self.totals()[round]) => {
                Safety::TooFar
            }
            Safety::Mixed => Safety::WrongColour,
            single => single,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::trick::Strategy;

    fn timeline(size: i64, plan: &str) -> Timeline {
        Timeline::new(
            Grid::new(size).unwrap(),
            Rules::Sgu,
            &plan.replace('/', "\n").parse().unwrap(),
        )
    }

    #[test]
    fn stops_fall_after_the_moves_and_after_the_removal() {
        let cases: [(&str, &[u32]); 4] = [
            ("3 1 3 7 9 / 5 2 4 6 8", &[0, 3, 4, 9, 10]),
            ("3 1 3 7 9 / 6 2 4 6 8", &[0, 3, 4, 10, 11]),
            ("4 2 4 6 8 / 5 3 5 7 9", &[0, 4, 5, 6]),
            ("", &[0, 1]),
        ];
        for (plan, ticks) in cases {
            assert_eq!(timeline(3, plan).stops(), ticks);
        }
    }

    #[test]
    fn the_diagonal_plan_uses_distance_once_and_then_colour() {
        let grid = Grid::new(6).unwrap();
        let timeline = Timeline::new(grid, Rules::Sgu, &Strategy::Diagonal.plan(grid, Rules::Sgu));
        assert_eq!(timeline.round_safety(1), Some(Safety::TooFar));
        assert!((2..=7).all(|round| timeline.round_safety(round) == Some(Safety::WrongColour)));
        assert_eq!(timeline.picture_safety(1), None);
        assert_eq!(timeline.moment(timeline.tick(2, 9)).total, 6 + 7 + 9);
    }

    #[test]
    fn a_mixed_round_gives_each_picture_its_own_reason() {
        let timeline = timeline(4, "4 2 16");
        assert_eq!(timeline.round_safety(1), Some(Safety::Mixed));
        assert_eq!(timeline.picture_safety(2), Some(Safety::WrongColour));
        assert_eq!(timeline.picture_safety(16), Some(Safety::TooFar));
    }

    #[test]
    fn a_growing_plan_is_at_fault_as_soon_as_it_strands_a_finger() {
        let growing = |plan: &str| {
            Timeline::growing(Grid::new(3).unwrap(), Rules::Sgu, &plan.parse().unwrap())
        };
        assert_eq!(growing("4 2 4 6 8").fault(), Some(Fault::FingerStuck { picture: 1 }));
        assert_eq!(growing("4 2").fault(), None);
    }
}
