//! A player's own jumps, measured against par.

use super::board::MAX_EXACT;
use super::shortest::NetJumps;
use super::strategy::Reason;
use super::{Board, Count, FinalBoard, IllegalJump, Jump, Rule, Run, Timeline};

/// A game is a timeline that the player writes. Undo and redo are seeking, so every method takes
/// the number of moves `made` on the board in view.
#[derive(Clone, Debug)]
pub(crate) struct Game {
    pub timeline: Timeline,
    pub goal: FinalBoard,
}

impl Game {
    pub(crate) fn new(board: &Board) -> Self {
        Self { timeline: Timeline::empty(board), goal: board.solve() }
    }

    /// The three jumps that use a piece on `square`, legal or not.
    pub(crate) fn jumps_from(square: super::Square) -> [Jump; 3] {
        [Jump::left(square - 2), Jump::right(square - 1), Jump::right(square)]
    }

    /// Makes `run`, and forgets the moves that had been undone.
    pub(crate) fn play(&mut self, made: Count, run: Run) -> Result<(), IllegalJump> {
        self.timeline.seek(made).permits(run)?;
        // The other half of the exact range is kept for finishing the game.
        if made + run.times > MAX_EXACT / 2 {
            return Err(IllegalJump::PastLimit);
        }
        self.timeline.truncate(made);
        self.timeline.push(run, Reason::alone(Rule::Chosen, run));
        Ok(())
    }

    /// The fewest moves to the end; at the start, that is par.
    pub(crate) fn remaining(&mut self, made: Count) -> Count {
        self.net_jumps(made).moves()
    }

    /// A move on a shortest path.
    pub(crate) fn hint(&mut self, made: Count) -> Option<Jump> {
        self.net_jumps(made).runs().next().map(|run| run.jump)
    }

    /// Appends a shortest path to the end.
    pub(crate) fn finish(&mut self, made: Count) {
        self.timeline.truncate(made);
        for run in self.net_jumps(made).runs() {
            self.timeline.push(run, Reason::shortest(run));
        }
    }

    fn net_jumps(&mut self, made: Count) -> NetJumps {
        NetJumps::between(self.timeline.seek(made), &self.goal)
    }

    /// The moves as a link writes them: `L-2x2,R-1`, and then `F` if the game was finished for the player.
    pub(crate) fn to_link(&self) -> String {
        let write = |run: Run| match run.times {
            1 => format!("{}{}", run.letter(), run.jump.square),
            times => format!("{}{}x{times}", run.letter(), run.jump.square),
        };
        let is_chosen = |&index: &usize| {
            self.timeline.step(index).is_some_and(|step| step.rule == Rule::Chosen)
        };
        let all = self.timeline.runs().len();
        let played = (0..all).rfind(is_chosen).map_or(0, |last| last + 1);
        let finish = (played < all).then(|| "F".to_owned());
        self.timeline.runs().take(played).map(write).chain(finish).collect::<Vec<_>>().join(",")
    }

    /// The game in a link, unless a move in it is malformed or illegal.
    pub(crate) fn from_link(board: &Board, link: &str) -> Option<Self> {
        let mut game = Self::new(board);
        let played = link.strip_suffix('F').filter(|rest| rest.is_empty() || rest.ends_with(','));
        for word in played.unwrap_or(link).split_terminator(',') {
            let (jump, times) = word.split_once('x').unwrap_or((word, "1"));
            let (letter, square) = jump.split_at_checked(1)?;
            let jump = match letter {
                "L" => Jump::left(square.parse().ok()?),
                "R" => Jump::right(square.parse().ok()?),
                _ => return None,
            };
            let times = times.parse().ok().filter(|&times| times > 0)?;
            game.play(game.timeline.moves(), jump.times(times)).ok()?;
        }
        if played.is_some() {
            game.finish(game.timeline.moves());
        }
        Some(game)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::jumps::Level;

    fn example() -> Board {
        "0:5,3:3".parse().unwrap()
    }

    #[test]
    fn following_hints_takes_exactly_par_moves() {
        for seed in 0..200 {
            let board = [Level::Easy, Level::Medium, Level::Hard][seed % 3].board(seed as u64);
            let mut game = Game::new(&board);
            let mut made = 0;
            while let Some(jump) = game.hint(made) {
                game.play(made, jump.times(1)).unwrap();
                made += 1;
            }
            assert_eq!(made, board.fewest_moves());
            assert!(game.timeline.seek(made).is_final());
        }
    }

    #[test]
    fn a_detour_costs_two_moves() {
        let mut game = Game::new(&example());
        game.play(0, Jump::left(1).times(1)).unwrap();
        assert_eq!(game.remaining(1), 10);
        game.finish(1);
        assert_eq!(game.timeline.moves(), 11);
        assert!(game.timeline.seek(11).is_final());
        assert_eq!(game.to_link(), "L1,F");
        assert_eq!(Game::from_link(&example(), "L1,F").unwrap().timeline.moves(), 11);
    }

    #[test]
    fn a_move_in_the_middle_of_a_run_replaces_the_rest() {
        let mut game = Game::from_link(&example(), "L-2x3,R-1").unwrap();
        game.play(2, Jump::left(1).times(1)).unwrap();
        assert_eq!(game.to_link(), "L-2x2,L1");
        assert_eq!(game.timeline.seek(3).to_link(), "-2:2,-1:2,0:3,1:1,2:1,3:2");
    }

    #[test]
    fn an_illegal_move_names_the_square_and_keeps_the_redo_list() {
        let mut game = Game::from_link(&example(), "L-2").unwrap();
        let refusal = IllegalJump::TooFewPieces { square: 1, found: 0, needed: 1 };
        assert_eq!(game.play(0, Jump::right(0).times(1)), Err(refusal));
        assert_eq!(game.to_link(), "L-2");
    }

    #[test]
    fn damaged_links_are_refused() {
        let huge = "L-2x18446744073709551615";
        for link in
            ["R0", "L-2x6", "L-2x0", "L", "é1", "X1", ",", "L1F", "F,L1", "R2147483647", huge]
        {
            assert!(Game::from_link(&example(), link).is_none(), "{link}");
        }
    }
}
