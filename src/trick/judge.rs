//! Plays a plan against every finger at once.
//!
//! A finger that is not stuck can step back and forth, so once it can be on a picture, it can be
//! there again after every second move. One breadth-first search, paused between rounds, therefore
//! serves the whole plan: it notes the first move on which each picture can be reached.

use std::collections::HashMap;

use super::opening::best_end;
use super::record::{Cell, Record};
use super::{Fault, Grid, Picture, Plan, Round, Rules, Verdict, Walk};
use crate::text::Flaw;

/// Judges `plan`: accepted, or its first fault.
///
/// ```
/// use invariant_lab::trick::{Grid, Rules, judge};
///
/// let verdict = judge(Grid::new(3)?, Rules::Sgu, &"4 2 4 6 8\n5 3 5 7 9".parse()?);
/// assert!(verdict.to_string().starts_with("wrong: finger-stuck: round 2"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn judge(grid: Grid, rules: Rules, plan: &Plan) -> Verdict {
    Judge::new(grid, rules).verdict(&plan.intended(grid, rules), false)
}

/// If `verdict` says that a K is out of range, returns the rules that would accept `plan`.
pub(crate) fn rules_accepting(grid: Grid, plan: &Plan, verdict: &Verdict) -> Option<Rules> {
    let Verdict::Wrong { fault: Fault::MovesOutOfRange { .. }, .. } = verdict else {
        return None;
    };
    Rules::ALL.into_iter().find(|&rules| judge(grid, rules, plan).is_accepted())
}

pub(super) struct Judge {
    pub record: Record,
    /// The pictures first reached on the latest move.
    frontier: Vec<Picture>,
    round_with_moves: HashMap<i64, usize>,
    just_removed: Vec<Picture>,
}

impl Judge {
    pub(super) fn new(grid: Grid, rules: Rules) -> Self {
        let mut cells = vec![Cell::default(); grid.size().last_picture() as usize + 1];
        cells[grid.start() as usize].reached_at = Some(0);
        Self {
            record: Record { grid, rules, cells, totals: vec![0], completed: 0 },
            frontier: vec![grid.start()],
            round_with_moves: HashMap::new(),
            just_removed: Vec::new(),
        }
    }

    /// If a player is still writing the plan (`growing`), a stuck finger is a fault at once,
    /// without waiting for the next round.
    pub(super) fn verdict(&mut self, plan: &Plan, growing: bool) -> Verdict {
        if let Some(flaw) = plan.flaw.clone().filter(Flaw::hides_values) {
            return Verdict::Format { flaw };
        }
        let rounds = plan.rounds().len();
        if let Err(fault) = plan.rounds().iter().try_for_each(|round| self.play(round)) {
            return self.wrong(self.record.completed + 1, fault);
        }
        let grid = &self.record.grid;
        let left: Vec<Picture> = grid.pictures().filter(|&picture| self.remains(picture)).collect();
        match (&left[..], plan.flaw.clone(), self.stuck().filter(|_| growing)) {
            (&[last], None, _) => {
                Verdict::Accepted { last, rounds, fewest: best_end(*grid, self.record.rules).1 }
            }
            (&[_], Some(flaw), _) => Verdict::Format { flaw },
            (_, _, Some(picture)) => self.wrong(rounds + 1, Fault::FingerStuck { picture }),
            _ => self.wrong(rounds, Fault::PicturesLeft { count: left.len() as u32 }),
        }
    }

    fn wrong(&self, round: usize, fault: Fault) -> Verdict {
        let walk = Walk::to_fault(&self.record, fault).map(|walk| walk.legs(&self.record.totals));
        Verdict::Wrong { round, fault, walk: walk.unwrap_or_default() }
    }

    fn play(&mut self, round: &Round) -> Result<(), Fault> {
        let number = self.record.completed + 1;
        let (least, most) = self.record.rules.moves(self.record.grid).into_inner();
        let moves = round.moves;
        if !(least.into()..=most.into()).contains(&moves) {
            return Err(Fault::MovesOutOfRange { moves, least, most });
        }
        if let Some(earlier) = self.round_with_moves.insert(moves, number) {
            return Err(Fault::MovesRepeated { moves, earlier });
        }
        if let Some(picture) = self.stuck() {
            return Err(Fault::FingerStuck { picture });
        }
        self.spread(moves as u32);
        if round.pictures.is_empty() {
            return Err(Fault::NothingRemoved);
        }
        self.just_removed.clear();
        round.pictures.iter().try_for_each(|&picture| self.remove(picture, number))?;
        self.record.completed = number;
        Ok(())
    }

    fn remains(&self, picture: Picture) -> bool {
        self.record.cell(picture).removed_in.is_none()
    }

    /// Finds the lowest picture that the finger can be on and that has no neighbour left. The
    /// finger came from a neighbour, so only the latest removals need to be looked at.
    fn stuck(&self) -> Option<Picture> {
        let grid = &self.record.grid;
        (self.just_removed.iter().flat_map(|&gone| grid.neighbours(gone)))
            .filter(|&picture| {
                self.remains(picture) && self.record.is_possible(picture, self.record.total())
            })
            .filter(|&picture| !grid.neighbours(picture).any(|beside| self.remains(beside)))
            .min()
    }

    fn spread(&mut self, moves: u32) {
        let start = self.record.total();
        for now in start + 1..=start + moves {
            if self.frontier.is_empty() {
                break;
            }
            for from in std::mem::take(&mut self.frontier) {
                for picture in self.record.grid.neighbours(from) {
                    let cell = &mut self.record.cells[picture as usize];
                    if cell.reached_at.is_none() && cell.removed_in.is_none() {
                        (cell.reached_at, cell.came_from) = (Some(now), from);
                        self.frontier.push(picture);
                    }
                }
            }
        }
        self.record.totals.push(start + moves);
    }

    fn remove(&mut self, number: i64, round: usize) -> Result<(), Fault> {
        let grid = &self.record.grid;
        let unknown = Fault::NoSuchPicture { picture: number, last: grid.size().last_picture() };
        let picture =
            grid.size().picture(number).filter(|&picture| !grid.is_hole(picture)).ok_or(unknown)?;
        if let Some(earlier) = self.record.cell(picture).removed_in {
            return Err(Fault::RemovedTwice { picture, earlier: earlier as usize });
        }
        if self.record.is_possible(picture, self.record.total()) {
            return Err(Fault::FingerRemoved { picture });
        }
        self.record.cells[picture as usize].removed_in = Some(round as u32);
        self.just_removed.push(picture);
        Ok(())
    }
}
