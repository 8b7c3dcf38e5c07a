//! A plan that can be read at any moment, up to its first fault.
//!
//! A *tick* counts moves and removals alike: a round of K moves takes K + 1 ticks. A wrong plan ends
//! with one more tick, which shows its fault.

use std::collections::HashSet;

use super::judge::{Judge, intended_plan};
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
        let plan = intended_plan(grid, rules, plan).into_owned();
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

    /// Whether every picture that is left after `rounds` rounds can be reached from the start.
    pub(crate) fn is_connected_after(&self, rounds: usize) -> bool {
        let mut unvisited: HashSet<Picture> = self.remaining_after(rounds).collect();
        let mut to_visit = vec![self.grid().start()];
        while let Some(picture) = to_visit.pop() {
            if unvisited.remove(&picture) {
                to_visit.extend(self.grid().neighbours(picture));
            }
        }
        unvisited.is_empty()
    }

    /// If the completed round `round` removes pictures of just one diagonal, returns their
    /// row + column. Rounds, rows and columns all count from 1, as in the contest program.
    pub(crate) fn diagonal_removed_in(&self, round: usize) -> Option<u32> {
        let pictures = &self.rounds().get(round.checked_sub(1)?)?.pictures;
        let mut sums = pictures.iter().map(|&picture| {
            let (row, column) = self.size().row_and_column(picture as Picture);
            (row + 1) + (column + 1)
        });
        let first = sums.next()?;
        sums.all(|sum| sum == first).then_some(first)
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

    /// The tick of a *stop*. The player pauses at two stops in each round: after its moves, and
    /// after its removal.
    pub(crate) fn tick_of_stop(&self, stop: usize) -> u32 {
        if stop >= self.last_stop() {
            return self.last_tick();
        }
        self.tick(stop / 2, if stop % 2 == 1 { u32::MAX } else { 0 })
    }

    pub(crate) fn last_stop(&self) -> usize {
        self.totals().len() - 1 + self.record.completed + usize::from(self.fault().is_some())
    }

    /// The last stop at or before `tick`.
    pub(crate) fn stop_at(&self, tick: u32) -> usize {
        if tick >= self.last_tick() {
            return self.last_stop();
        }
        let Moment { rounds, moves, .. } = self.moment(tick);
        2 * rounds + usize::from(moves > 0 && tick == self.tick(rounds, u32::MAX))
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
        } else if all(&|picture| !self.record.is_in_reach(picture, total)) {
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
            let timeline = timeline(3, plan);
            let stops = 0..=timeline.last_stop();
            assert_eq!(stops.map(|stop| timeline.tick_of_stop(stop)).collect::<Vec<_>>(), ticks);
            for tick in 0..=timeline.last_tick() {
                assert_eq!(timeline.stop_at(tick) + 1, ticks.partition_point(|&stop| stop <= tick));
            }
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

    /// The contest program counts the sum down from N + 2, after a first round of several diagonals.
    #[test]
    fn the_diagonals_are_those_of_the_contest_program() {
        for side in 4..=100 {
            let grid = Grid::new(side.into()).unwrap();
            let plan = Strategy::Diagonal.plan(grid, Rules::Sgu);
            let timeline = Timeline::new(grid, Rules::Sgu, &plan);
            let found = (0..=side as usize + 2).map(|round| timeline.diagonal_removed_in(round));
            let countdown = (3..=side + 2).rev().map(Some);
            assert!(found.eq([None, None].into_iter().chain(countdown).chain([None])), "{side}");
        }
    }

    #[test]
    fn what_is_left_is_connected_if_it_makes_a_grid() {
        let mut random = fastrand::Rng::with_seed(20);
        let mut outcomes = HashSet::new();
        for _ in 0..300 {
            // Five moves end on the other colour, so these pictures are all safe.
            let removed = [1, 3, 6, 8, 9, 11, 14, 16].into_iter().filter(|_| random.u8(..3) == 0);
            let pictures = Vec::from_iter(removed);
            let expected = Grid::custom("4".parse().unwrap(), &pictures, 1).is_ok();
            let plan = Plan::from_iter([Round { moves: 5, pictures }]);
            let timeline = Timeline::new(Grid::new(4).unwrap(), Rules::Sgu, &plan);
            assert_eq!(timeline.is_connected_after(1), expected, "{plan}");
            outcomes.insert(expected);
        }
        assert_eq!(outcomes.len(), 2);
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
