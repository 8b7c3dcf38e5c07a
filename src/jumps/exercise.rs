//! Random boards with goals. A third of the goals are impossible, and look like the others.

use std::ops::RangeInclusive;

use fastrand::Rng;
use strum::EnumIter;

use super::{Board, Count, Goal, GoalKind, Jump, PHI, Square, within_limits};

/// A board, and what to do with it.
#[derive(Clone, Debug)]
pub(crate) struct Exercise {
    pub board: Board,
    pub goal: Goal,
}

/// The board and its goal differ in weight by less than this factor, so a glance does not decide.
const NEAR: f64 = 1.15;

/// How hard a random board is to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter)]
#[cfg_attr(feature = "page", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
#[cfg_attr(feature = "page", serde(rename_all = "kebab-case"))]
pub(crate) enum Level {
    Easy,
    Medium,
    Hard,
}

impl Level {
    pub(crate) fn exercise(self, kind: GoalKind, seed: u64) -> Exercise {
        let mut random = Rng::with_seed(seed);
        let is_possible = random.u32(0..3) > 0;
        match kind {
            GoalKind::Final => Exercise { board: self.board(seed), goal: Goal::Final },
            GoalKind::Board => self.board_to_board(is_possible, &mut random),
            GoalKind::Reach => self.board_to_square(is_possible, &mut random),
        }
    }

    fn board(self, seed: u64) -> Board {
        let mut random = Rng::with_seed(seed);
        loop {
            let board = self.scatter(&mut random);
            if self.par().contains(&board.fewest_moves()) {
                return board;
            }
        }
    }

    /// The fewest moves that a game of this level takes.
    fn par(self) -> RangeInclusive<Count> {
        match self {
            Self::Easy => 2..=4,
            Self::Medium => 6..=10,
            Self::Hard => 14..=24,
        }
    }

    /// A few pieces on the first squares from 0.
    fn scatter(self, random: &mut Rng) -> Board {
        let (width, pieces) = match self {
            Self::Easy => (5, 3..=5),
            Self::Medium => (6, 6..=9),
            Self::Hard => (8, 11..=16),
        };
        within_limits((0..random.u32(pieces)).map(|_| (random.i32(0..width), 1)))
    }

    /// A possible goal is a few jumps away from the board. An impossible one is a few jumps away
    /// from a copy of the board with one piece moved by a square.
    fn board_to_board(self, is_possible: bool, random: &mut Rng) -> Exercise {
        loop {
            let board = self.scatter(random);
            let twin = nudged(&board, random);
            let origin = if is_possible { &board } else { &twin };
            let goal = wander(origin, random.u64(self.par()), random);
            let is_far_enough =
                origin.route_to(&goal).is_ok_and(|route| self.par().contains(&route.moves()));
            if is_far_enough && is_near(weight(&board), weight(&twin)) {
                return Exercise { board, goal: Goal::Board(goal) };
            }
        }
    }

    /// The board weighs a little more than a piece on the square, or a little less.
    fn board_to_square(self, is_possible: bool, random: &mut Rng) -> Exercise {
        let lead = match self {
            Self::Easy => 2,
            Self::Medium => 3,
            Self::Hard => 4,
        };
        loop {
            let board = self.scatter(random);
            let square = board.extent().map_or(0, |extent| *extent.end()) + lead;
            let can_reach = board.furthest_square() >= Some(square);
            if can_reach == is_possible && is_near(weight(&board), PHI.powi(square)) {
                return Exercise { board, goal: Goal::Reach(square) };
            }
        }
    }
}

/// `board` with one piece moved to a neighbouring square.
fn nudged(board: &Board, random: &mut Rng) -> Board {
    let squares: Vec<Square> = board.pieces().map(|(square, _)| square).collect();
    let from = squares[random.usize(..squares.len())];
    let to = if random.bool() { from - 1 } else { from + 1 };
    let mut nudged = within_limits(board.pieces().chain([(to, 1)]));
    nudged.take_one(from);
    nudged
}

/// `board` after up to `moves` random jumps, of which none undoes another or strays far left.
fn wander(board: &Board, moves: u64, random: &mut Rng) -> Board {
    const LEFTMOST: Square = -2;
    let mut board = board.clone();
    let mut made = Vec::<Jump>::new();
    for _ in 0..moves {
        let undoes = |jump: Jump| made.iter().any(|&old| old.square == jump.square && old != jump);
        let choices: Vec<Jump> = (board.pieces())
            .flat_map(|(square, _)| [Jump::left(square - 2), Jump::right(square)])
            .filter(|&jump| jump.square >= LEFTMOST && !undoes(jump))
            .filter(|jump| board.permits(jump.times(1)).is_ok())
            .collect();
        let Some(jump) = random.choice(choices) else { break };
        board.apply(jump.times(1)).expect("the jump is permitted");
        made.push(jump);
    }
    board
}

fn weight(board: &Board) -> f64 {
    board.pieces().map(|(square, count)| count as f64 * PHI.powi(square)).sum()
}

fn is_near(one: f64, other: f64) -> bool {
    one < other * NEAR && other < one * NEAR
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use strum::IntoEnumIterator;

    use super::*;

    #[test]
    fn a_third_of_the_goals_are_impossible_and_all_are_near_in_weight() {
        for (level, kind) in
            Level::iter().flat_map(|level| [(level, GoalKind::Board), (level, GoalKind::Reach)])
        {
            let mut impossible = 0;
            let mut seen = HashSet::new();
            for seed in 0..300 {
                let Exercise { board, goal } = level.exercise(kind, seed);
                assert_eq!(goal.kind(), kind);
                assert!(!goal.is_met(&board));
                let ends = goal.decide(&board).goal;
                let wanted: f64 = ends.squares().iter().map(|&square| PHI.powi(square)).sum();
                assert!((0.86..1.16).contains(&(wanted / weight(&board))));
                match goal.route(&board) {
                    Ok(route) if kind == GoalKind::Board => {
                        assert!(level.par().contains(&route.moves()));
                    }
                    Ok(route) => assert!((2..=30).contains(&route.moves()), "{}", route.moves()),
                    Err(_) => impossible += 1,
                }
                seen.insert(board.to_link());
            }
            assert!((75..=125).contains(&impossible), "{level:?} {kind:?}: {impossible}");
            assert!(seen.len() > 50, "{level:?} {kind:?}: {}", seen.len());
        }
    }
}
