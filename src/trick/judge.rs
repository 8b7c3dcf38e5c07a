//! Plays a plan against every finger at once.
//!
//! A finger that is not stuck can step back and forth, so once it can be on a picture, it can be
//! there again after every second move. One breadth-first search, paused between rounds, therefore
//! serves the whole plan: it notes the first move on which each picture can be reached.

use std::collections::HashMap;

use super::opening::best_end;
use super::{Fault, Grid, Picture, Plan, Round, Rules, Setting, Verdict, Walk};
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
    Setting::contest(grid, rules).judge(plan)
}

impl Setting {
    /// Judges `plan`: accepted, or its first fault.
    pub fn judge(&self, plan: &Plan) -> Verdict {
        Judge::new(self).verdict(&plan.as_meant(self), false)
    }

    /// The rules that accept `plan`, if its `verdict` here is that K is out of range.
    pub(crate) fn right_under_other_rules(&self, plan: &Plan, verdict: &Verdict) -> Option<Rules> {
        let Verdict::Wrong { fault: Fault::MovesOutOfRange { .. }, .. } = verdict else {
            return None;
        };
        let other = self.under_other_rules();
        other.judge(plan).is_accepted().then_some(other.rules())
    }
}

/// What the search knows about one picture.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Cell {
    /// The fewest moves, over all rounds, that lead here.
    pub reached_at: Option<u32>,
    pub came_from: Picture,
    pub removed_in: Option<u32>,
}

/// Everything that happened up to the first fault.
#[derive(Clone, Debug)]
pub(super) struct Record {
    pub setting: Setting,
    /// Indexed by picture; the first is unused.
    pub cells: Vec<Cell>,
    /// The moves made in all after each round whose moves were legal, beginning with 0.
    pub totals: Vec<u32>,
    /// The rounds without a fault.
    pub completed: usize,
}

impl Record {
    pub(super) fn cell(&self, picture: Picture) -> Cell {
        self.cells[picture as usize]
    }

    pub(super) fn total(&self) -> u32 {
        self.totals.last().copied().unwrap_or(0)
    }

    pub(super) fn remains_after(&self, picture: Picture, rounds: usize) -> bool {
        !self.setting.is_hole(picture)
            && self.cell(picture).removed_in.is_none_or(|round| round as usize > rounds)
    }

    pub(super) fn is_in_reach(&self, picture: Picture, moves: u32) -> bool {
        self.cell(picture).reached_at.is_some_and(|first| first <= moves)
    }

    /// Whether the finger can be on `picture`, if that remains, after `moves` moves in all.
    pub(super) fn is_possible(&self, picture: Picture, moves: u32) -> bool {
        // Every move changes colour, so the finger is back just after an even number more.
        let spare = self.cell(picture).reached_at.and_then(|first| moves.checked_sub(first));
        spare.is_some_and(|spare| spare.is_multiple_of(2))
    }
}

pub(super) struct Judge {
    pub record: Record,
    /// The pictures first reached on the latest move.
    frontier: Vec<Picture>,
    round_with_moves: HashMap<i64, usize>,
    just_removed: Vec<Picture>,
}

impl Judge {
    pub(super) fn new(setting: &Setting) -> Self {
        let mut cells = vec![Cell::default(); setting.size().last_picture() as usize + 1];
        cells[setting.start() as usize].reached_at = Some(0);
        Self {
            record: Record { setting: setting.clone(), cells, totals: vec![0], completed: 0 },
            frontier: vec![setting.start()],
            round_with_moves: HashMap::new(),
            just_removed: Vec::new(),
        }
    }

    /// In a plan that is still `growing`, a stuck finger counts before the next round is written.
    pub(super) fn verdict(&mut self, plan: &Plan, growing: bool) -> Verdict {
        if let Some(flaw) = plan.flaw.clone().filter(Flaw::hides_values) {
            return Verdict::Format { flaw };
        }
        let rounds = plan.rounds().len();
        if let Err(fault) = plan.rounds().iter().try_for_each(|round| self.play(round)) {
            return self.wrong(self.record.completed + 1, fault);
        }
        let setting = &self.record.setting;
        let left: Vec<Picture> =
            setting.pictures().filter(|&picture| self.remains(picture)).collect();
        match (&left[..], plan.flaw.clone(), self.stuck().filter(|_| growing)) {
            (&[last], None, _) => Verdict::Accepted { last, rounds, fewest: best_end(setting).1 },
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
        let (least, most) = self.record.setting.moves().into_inner();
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

    /// The lowest possible position without a neighbour. The finger got there from a neighbour,
    /// so that neighbour has only just been removed.
    fn stuck(&self) -> Option<Picture> {
        let setting = &self.record.setting;
        (self.just_removed.iter().flat_map(|&gone| setting.neighbours(gone)))
            .filter(|&picture| {
                self.remains(picture) && self.record.is_possible(picture, self.record.total())
            })
            .filter(|&picture| !setting.neighbours(picture).any(|beside| self.remains(beside)))
            .min()
    }

    fn spread(&mut self, moves: u32) {
        let start = self.record.total();
        for now in start + 1..=start + moves {
            if self.frontier.is_empty() {
                break;
            }
            for from in std::mem::take(&mut self.frontier) {
                for picture in self.record.setting.neighbours(from) {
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
        let setting = &self.record.setting;
        let unknown = Fault::NoSuchPicture { picture: number, last: setting.size().last_picture() };
        let picture = setting
            .size()
            .picture(number)
            .filter(|&picture| !setting.is_hole(picture))
            .ok_or(unknown)?;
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
