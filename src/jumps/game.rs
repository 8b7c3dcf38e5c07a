//! A player's own jumps towards a goal, measured against par.

use std::rc::Rc;

use super::board::MAX_EXACT;
use super::rule::Reason;
use super::shortest::NetJumps;
use super::{
    Board, Count, Decision, Goal, GoalKind, IllegalJump, Jump, NoRoute, Rule, Run, Timeline,
};

/// A game is a timeline that the player writes. Undo and redo only move along it, so every method
/// takes `made`, the number of moves made on the board in view.
#[derive(Clone, Debug)]
pub(crate) struct Game {
    pub timeline: Timeline,
    /// Every frame of the picture takes the goal, whose board may be two million squares wide.
    pub goal: Rc<Goal>,
    decision: Decision,
    turns: Vec<Turn>,
}

/// One item of a game's link: a run by the player, or a route that the page played for them.
#[derive(Clone, Copy, Debug)]
struct Turn {
    /// The player's jump. The page's route has none.
    jump: Option<Jump>,
    /// The number of moves made before it.
    start: Count,
    /// Its length, before a later turn cut it short.
    whole: Count,
}

impl Game {
    pub(crate) fn new(board: &Board, goal: Goal) -> Self {
        let decision = goal.decide(board);
        Self { timeline: Timeline::empty(board), goal: goal.into(), decision, turns: Vec::new() }
    }

    pub(crate) fn decision(&self) -> &Decision {
        &self.decision
    }

    pub(crate) fn is_won(&mut self, made: Count) -> bool {
        self.goal.is_met(self.timeline.seek(made))
    }

    /// Makes `run`, and forgets the moves that had been undone.
    pub(crate) fn play(&mut self, made: Count, run: Run) -> Result<(), IllegalJump> {
        self.timeline.seek(made).permits(run)?;
        // The other half of the exact range is kept for finishing the game.
        if made.saturating_add(run.times) > MAX_EXACT / 2 {
            return Err(IllegalJump::PastLimit);
        }
        self.begin_turn(made, Some(run.jump), run.times);
        self.timeline.push(run, Reason::alone(Rule::Chosen, run));
        Ok(())
    }

    /// The fewest moves to the goal; at the start, that is par. An impossible goal has no such
    /// number, and for a square to reach it is not known.
    pub(crate) fn remaining(&mut self, made: Count) -> Option<Count> {
        if self.goal.kind() == GoalKind::Reach {
            return None;
        }
        self.jumps(made).ok().map(|jumps| jumps.moves())
    }

    /// The first move of the route, unless the goal is met or impossible.
    pub(crate) fn hint(&mut self, made: Count) -> Option<Jump> {
        self.jumps(made).ok()?.runs().next().map(|run| run.jump)
    }

    /// Appends the route to the goal, or changes nothing.
    pub(crate) fn finish(&mut self, made: Count) -> Result<(), NoRoute> {
        // A route that was stopped part of the way is resumed, so that it stays one item of the
        // link.
        let last = self.turns.iter().rfind(|turn| turn.start < made);
        let from = last.filter(|turn| turn.jump.is_none()).map_or(made, |turn| turn.start);
        let jumps = self.jumps(from)?;
        if jumps.moves().saturating_add(from) > MAX_EXACT {
            return Err(NoRoute::PastLimit);
        }
        self.begin_turn(from, None, jumps.moves());
        jumps.runs().for_each(|run| self.timeline.push(run, Reason::shortest(run)));
        Ok(())
    }

    /// How many of the first `made` moves the page made.
    pub(crate) fn moves_by_page(&self, made: Count) -> Count {
        self.turns_within(made).filter(|(turn, _)| turn.jump.is_none()).map(|(_, kept)| kept).sum()
    }

    fn jumps(&mut self, made: Count) -> Result<NetJumps, NoRoute> {
        self.goal.jumps(self.timeline.seek(made), &self.decision)
    }

    fn begin_turn(&mut self, made: Count, jump: Option<Jump>, whole: Count) {
        self.timeline.truncate(made);
        let start = self.timeline.moves();
        self.turns.truncate(self.turns.partition_point(|turn| turn.start < start));
        self.turns.push(Turn { jump, start, whole });
    }

    /// The turns that have some of the first `made` moves, each with how many.
    fn turns_within(&self, made: Count) -> impl Iterator<Item = (Turn, Count)> + '_ {
        let ends = self.turns.iter().skip(1).map(|next| next.start).chain([self.timeline.moves()]);
        (self.turns.iter().zip(ends))
            .map(move |(&turn, end)| (turn, end.min(made).saturating_sub(turn.start)))
            .take_while(|&(_, kept)| kept > 0)
    }

    /// All the moves, as a link writes them.
    pub(crate) fn to_link(&self) -> String {
        self.link_after(Count::MAX)
    }

    /// The first `made` moves, as a link writes them: `L-2x2,R-1` for the player's, `F` for the
    /// page's route to the goal, and `Fx5` for the first five moves of that route.
    pub(crate) fn link_after(&self, made: Count) -> String {
        let write = |(turn, kept): (Turn, Count)| {
            let (name, implied) = match turn.jump {
                Some(jump) => (format!("{}{}", jump.times(1).letter(), jump.square), 1),
                None => ("F".to_owned(), turn.whole),
            };
            if kept == implied { name } else { format!("{name}x{kept}") }
        };
        self.turns_within(made).map(write).collect::<Vec<_>>().join(",")
    }

    /// The game in a link, unless a move in it is malformed or illegal.
    pub(crate) fn from_link(board: &Board, goal: Goal, link: &str) -> Option<Self> {
        let mut game = Self::new(board, goal);
        link.split_terminator(',').try_for_each(|word| game.replay(word))?;
        Some(game)
    }

    fn replay(&mut self, word: &str) -> Option<()> {
        let (name, times) = match word.split_once('x') {
            Some((name, times)) => (name, Some(times.parse().ok().filter(|&times| times > 0)?)),
            None => (word, None),
        };
        let made = self.timeline.moves();
        let jump = match name.split_at_checked(1)? {
            ("L", square) => Jump::left(square.parse().ok()?),
            ("R", square) => Jump::right(square.parse().ok()?),
            ("F", "") => {
                self.finish(made).ok()?;
                let whole = self.timeline.moves() - made;
                let kept = times.unwrap_or(whole);
                return (kept <= whole).then(|| self.timeline.truncate(made + kept));
            }
            _ => return None,
        };
        self.play(made, jump.times(times.unwrap_or(1))).ok()
    }
}

#[cfg(test)]
mod tests;
