//! One spectator's finger: a player's own, a seeded random one, or the one that is slowest to catch.

use fastrand::Rng;

use super::{Picture, Timeline, Verdict};

/// The letters of a link, in the order of [`super::Size::beside`].
const LETTERS: [char; 4] = ['U', 'L', 'R', 'D'];

/// Why a finger cannot move to a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "page", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "page", serde(rename_all = "kebab-case"))]
pub(crate) enum Refusal {
    NotANeighbour,
    Removed,
    Hole,
    TrickOver,
}

/// A legal walk from the start, as far as it has got.
#[derive(Clone, Debug)]
pub(crate) struct Finger {
    /// The picture after each move.
    path: Vec<Picture>,
}

impl Finger {
    /// A finger that has not moved yet.
    pub(crate) fn at_start(timeline: &Timeline) -> Self {
        Self { path: vec![timeline.grid().start()] }
    }

    /// A finger that wanders through the whole plan.
    pub(crate) fn random(timeline: &Timeline, seed: u64) -> Self {
        let mut finger = Self::at_start(timeline);
        finger.wander(timeline, 0, u32::MAX, seed);
        finger
    }

    /// The finger that shows why no plan is shorter. In round 1 it gets as far from the last picture
    /// as it can, and then it only paces back and forth. The plan must peel rings around that picture.
    pub(crate) fn pacing(timeline: &Timeline) -> Option<Self> {
        let &Verdict::Accepted { last, .. } = timeline.verdict() else { return None };
        let grid = timeline.grid();
        let totals = timeline.totals();
        let from_last = grid.distances_from(last);
        let farthest = timeline.possible_after(1).into_iter().max_by_key(|&at| from_last.to(at))?;
        let from_farthest = grid.distances_from(farthest);
        let mut finger = Self::at_start(timeline);
        for round in totals.windows(2) {
            let goal = if round[0] == 0 { &from_farthest } else { &from_last };
            for made in round[0]..round[1] {
                let to = if round[0] > 0 && made > round[0] {
                    finger.at(made - 1)
                } else {
                    finger.choices(timeline, made).min_by_key(|&to| goal.to(to))?
                };
                finger.path.push(to);
            }
        }
        Some(finger)
    }

    pub(crate) fn moves(&self) -> u32 {
        self.path.len() as u32 - 1
    }

    /// The picture after `moves` moves in all.
    pub(crate) fn at(&self, moves: u32) -> Picture {
        self.path[moves.min(self.moves()) as usize]
    }

    /// The pictures that the move after `made` moves can go to.
    pub(crate) fn choices<'a>(
        &self,
        timeline: &'a Timeline,
        made: u32,
    ) -> impl Iterator<Item = Picture> + Clone + use<'a> {
        let rounds = rounds_before(timeline, made);
        (timeline.grid().neighbours(self.at(made)))
            .filter(move |&to| rounds.is_some_and(|rounds| timeline.remains_after(to, rounds)))
    }

    /// Moves to `to` after `made` moves, and forgets any later ones.
    pub(crate) fn step(
        &mut self,
        timeline: &Timeline,
        made: u32,
        to: Picture,
    ) -> Result<(), Refusal> {
        rounds_before(timeline, made).ok_or(Refusal::TrickOver)?;
        if timeline.grid().is_hole(to) {
            return Err(Refusal::Hole);
        }
        if !timeline.grid().neighbours(self.at(made)).any(|beside| beside == to) {
            return Err(Refusal::NotANeighbour);
        }
        if !self.choices(timeline, made).any(|choice| choice == to) {
            return Err(Refusal::Removed);
        }
        self.path.truncate(made as usize + 1);
        self.path.push(to);
        Ok(())
    }

    /// Moves at random after `made` moves, until `total` are made or the plan is over.
    pub(crate) fn wander(&mut self, timeline: &Timeline, made: u32, total: u32, seed: u64) {
        let mut random = Rng::with_seed(seed);
        self.path.truncate(made as usize + 1);
        while self.moves() < total {
            let mut choices = self.choices(timeline, self.moves());
            // Drawn as a `u32`, so that a seed gives the same walk natively and in wasm.
            let index = random.u32(..choices.clone().count().max(1) as u32);
            let Some(to) = choices.nth(index as usize) else { break };
            self.path.push(to);
        }
    }

    /// The walk as a link writes it: `RDL…`.
    pub(crate) fn to_link(&self, timeline: &Timeline) -> String {
        let letter = |pair: &[Picture]| {
            let beside = timeline.size().beside(pair[0]);
            beside.iter().position(|&to| to == Some(pair[1])).map(|heading| LETTERS[heading])
        };
        self.path.windows(2).filter_map(letter).collect()
    }

    /// Reads the walk in a link. Returns `None` if a move is malformed or illegal.
    pub(crate) fn from_link(timeline: &Timeline, link: &str) -> Option<Self> {
        let mut finger = Self::at_start(timeline);
        for letter in link.chars() {
            let heading = LETTERS.iter().position(|&known| known == letter)?;
            let to = timeline.size().beside(finger.at(finger.moves()))[heading]?;
            finger.step(timeline, finger.moves(), to).ok()?;
        }
        Some(finger)
    }
}

/// Counts the rounds that are over once `made` moves are made. Returns `None` if no move follows.
fn rounds_before(timeline: &Timeline, made: u32) -> Option<usize> {
    let begun = timeline.totals().partition_point(|&total| total <= made);
    (begun < timeline.totals().len()).then(|| begun - 1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::trick::{Grid, Rules, Strategy};

    fn timeline(size: i64, strategy: Strategy) -> Timeline {
        let grid = Grid::new(size).unwrap();
        Timeline::new(grid, Rules::Sgu, &strategy.plan(grid, Rules::Sgu))
    }

    #[test]
    fn every_random_finger_is_where_it_can_be_and_is_caught() {
        for (size, strategy) in
            (2..12).flat_map(|size| [(size, Strategy::Diagonal), (size, Strategy::Fewest)])
        {
            let timeline = timeline(size, strategy);
            let &Verdict::Accepted { last, .. } = timeline.verdict() else { panic!("N = {size}") };
            for seed in 0..10 {
                let finger = Finger::random(&timeline, seed);
                for moment in (0..=timeline.last_tick()).map(|tick| timeline.moment(tick)) {
                    assert!(timeline.is_possible(finger.at(moment.total), moment));
                }
                assert_eq!(finger.at(u32::MAX), last);
                let restored = Finger::from_link(&timeline, &finger.to_link(&timeline)).unwrap();
                assert_eq!(restored.path, finger.path);
            }
        }
    }

    #[test]
    fn the_pacing_finger_is_legal_and_needs_every_round() {
        for size in 2..12 {
            let timeline = timeline(size, Strategy::Fewest);
            let finger = Finger::pacing(&timeline).unwrap();
            let replayed = Finger::from_link(&timeline, &finger.to_link(&timeline)).unwrap();
            assert_eq!(replayed.path, finger.path);
            let place = |moves| timeline.size().row_and_column(finger.at(moves));
            let (row, column) = place(u32::MAX);
            for (rounds_left, &total) in (0..).zip(timeline.totals()[1..].iter().rev()) {
                let here = place(total);
                assert_eq!(here.0.abs_diff(row) + here.1.abs_diff(column), rounds_left);
            }
            for round in timeline.totals()[1..].windows(2) {
                assert!((round[0] + 2..=round[1]).all(|made| place(made) == place(made - 2)));
            }
        }
    }

    /// Links name a walk by its seed, so a new random generator must not change it.
    #[test]
    fn a_seed_keeps_its_walk() {
        let timeline = timeline(4, Strategy::Fewest);
        assert_eq!(Finger::random(&timeline, 1 << 32).to_link(&timeline), "RRLRDDLUDURLUDDU");
    }

    #[test]
    fn a_finger_leaves_its_own_start_and_keeps_off_the_holes() {
        let grid = Grid::custom("3x4".parse().unwrap(), &[2, 7], 6).unwrap();
        let timeline = Timeline::new(grid, Rules::Sgu, &Strategy::Diagonal.plan(grid, Rules::Sgu));
        assert_eq!(Finger::from_link(&timeline, "DR").unwrap().path, [6, 10, 11]);
        assert!(Finger::from_link(&timeline, "U").is_none());
        assert_eq!(Finger::at_start(&timeline).step(&timeline, 0, 7), Err(Refusal::Hole));
        assert_eq!((timeline.remains_after(7, 0), timeline.removed_in(7)), (false, None));
        for path in (0..20).map(|seed| Finger::random(&timeline, seed).path) {
            assert!(path.ends_with(&[6]) && !path.contains(&2) && !path.contains(&7));
        }
    }

    #[test]
    fn a_refused_move_says_why() {
        let timeline = timeline(3, Strategy::Fewest);
        let mut finger = Finger::from_link(&timeline, "RDR").unwrap();
        assert_eq!(finger.step(&timeline, 3, 9), Err(Refusal::Removed));
        assert_eq!(finger.step(&timeline, 3, 4), Err(Refusal::NotANeighbour));
        finger.wander(&timeline, 3, u32::MAX, 1);
        assert_eq!(finger.step(&timeline, 8, 2), Err(Refusal::TrickOver));
        assert!(Finger::from_link(&timeline, "U").is_none());
    }
}
