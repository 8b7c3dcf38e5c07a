//! Judges the output of a program that reads N until its input ends: 99 plans, back to back.
//!
//! Nothing marks where a plan ends, and a wrong plan may be of any length. So the plans that are
//! whole, with N² − 1 different pictures, are found first, wherever they stand. Only the lines
//! between them are shared out by guessing.

use std::ops::Range;

use crate::text::{MAX_FIELDS, ReadError, ReadFault, check_length, numbers_in};
use crate::trick::{Grid, Plan, Round, Rules, Size, judge, rules_accepting};

/// How the program did for one N.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "page", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "page", serde(rename_all = "camelCase"))]
pub(crate) struct SizeResult {
    pub size: u32,
    /// The lines of this plan.
    pub text: String,
    /// The verdict's code, unless it accepts; `missing` if the output has no round for this N.
    pub code: Option<&'static str>,
    /// The rules under which a wrong plan would be right.
    pub right_under: Option<Rules>,
    /// Whether the plan may begin or end elsewhere. If so, only a run for this N alone can tell.
    pub is_guess: bool,
}

/// The input for a program that plans every N. Each N is on its own line.
pub(crate) fn every_size_input() -> String {
    Size::CONTEST_SIDES.map(|size| format!("{size}\n")).collect()
}

/// Returns a result for each N, in increasing order. It fails only if `text` passes a limit.
pub(crate) fn judge_every_size(text: &str, rules: Rules) -> Result<Vec<SizeResult>, ReadError> {
    let lines = Lines::read(text)?;
    let grids = Vec::from_iter(Size::CONTEST_SIDES.flat_map(Grid::new));
    let plans = lines.whole_plans(&grids, rules);
    let mut results = Vec::new();
    let mut start = 0;
    let mut start_is_guess = false;
    for (index, &grid) in grids.iter().enumerate() {
        let ends = lines.possible_ends(start, grid, &plans[index..]);
        let among_broken = matches!(plans[index..], [None, None, ..]) && ends.start > start;
        let end_is_guess = ends.len() > 1 || among_broken;
        let end = ends.max_by_key(|&end| lines.break_before(end)).unwrap_or(start);
        let text = text[lines.offset(start)..lines.offset(end)].trim_ascii();
        let (code, right_under) =
            if start == end { (Some("missing"), None) } else { outcome(grid, rules, text) };
        results.push(SizeResult {
            size: grid.size().rows(),
            text: text.to_owned(),
            code,
            right_under,
            is_guess: start_is_guess || end_is_guess,
        });
        (start, start_is_guess) = (end, end_is_guess);
    }
    Ok(results)
}

fn outcome(grid: Grid, rules: Rules, text: &str) -> (Option<&'static str>, Option<Rules>) {
    let Ok(plan) = text.parse() else { return (Some(ReadError::CODE), None) };
    let verdict = judge(grid, rules, &plan);
    (verdict.code(), rules_accepting(grid, &plan, &verdict))
}

/// A line with a number on it.
struct Line {
    /// Where its text starts; lines without a number belong to the line above.
    offset: usize,
    /// Whether the line above is blank or has no number.
    follows_gap: bool,
    round: Round,
}

/// The output, read loosely: enough to find the plans, which are then read as any plan is.
struct Lines {
    lines: Vec<Line>,
    /// The number of pictures before each line, and then in all.
    totals: Vec<usize>,
    text_length: usize,
}

impl Lines {
    fn read(text: &str) -> Result<Self, ReadError> {
        check_length(text.len() as u64)?;
        if numbers_in(text).nth(MAX_FIELDS as usize).is_some() {
            return Err(ReadFault::TooManyFields { limit: MAX_FIELDS }.into());
        }
        let mut lines = Vec::new();
        let mut totals = vec![0];
        let mut offset = 0;
        let mut follows_gap = false;
        for line in text.split_inclusive('\n') {
            let mut numbers = numbers_in(line).map(|found| found.value);
            let moves = numbers.next();
            if let Some(moves) = moves {
                let round = Round { moves, pictures: numbers.collect() };
                totals.push(totals[lines.len()] + round.pictures.len());
                lines.push(Line { offset, follows_gap, round });
            }
            (offset, follows_gap) = (offset + line.len(), moves.is_none());
        }
        Ok(Self { lines, totals, text_length: text.len() })
    }

    /// Where the text of line `index` starts.
    fn offset(&self, index: usize) -> usize {
        if index == 0 { 0 } else { self.lines.get(index).map_or(self.text_length, |l| l.offset) }
    }

    /// The lines of each grid's plan, if it is whole. The search starts from the largest grid,
    /// because a part of a large plan can pass for a small one, but not the other way round.
    fn whole_plans(&self, grids: &[Grid], rules: Rules) -> Vec<Option<Range<usize>>> {
        let (mut plans, mut limit) = (vec![None; grids.len()], self.lines.len());
        for (plan, &grid) in plans.iter_mut().zip(grids).rev() {
            let is_right = |lines: &Range<usize>| {
                let rounds = self.lines[lines.clone()].iter().map(|line| line.round.clone());
                judge(grid, rules, &Plan::from_iter(rounds)).is_accepted()
            };
            let mut whole = (1..=limit).rev().filter_map(|end| self.whole_plan_before(end, grid));
            let last = whole.next();
            // Before a broken plan, a run that reaches into it can be whole too.
            *plan = match last {
                Some(last) if last.end < limit => {
                    [last.clone()].into_iter().chain(whole.take(3)).find(is_right).or(Some(last))
                }
                last => last,
            };
            limit = plan.as_ref().map_or(limit, |plan| plan.start);
        }
        plans
    }

    /// The lines that end at `end` and remove all but one of the pictures, once each.
    fn whole_plan_before(&self, end: usize, grid: Grid) -> Option<Range<usize>> {
        let pictures = grid.size().rows().pow(2) as usize;
        let before = self.totals[end].checked_sub(pictures - 1)?;
        // An empty round at either end may be the neighbour's, so it is left out.
        let start = self.totals.partition_point(|&total| total <= before) - 1;
        if self.totals[start] != before || self.totals[end - 1] == self.totals[end] {
            return None;
        }
        let mut seen = vec![false; pictures];
        let is_new = |&picture: &i64| {
            let slot = usize::try_from(picture - 1).ok().and_then(|index| seen.get_mut(index));
            slot.is_some_and(|seen| !std::mem::replace(seen, true))
        };
        let mut removed = self.lines[start..end].iter().flat_map(|line| &line.round.pictures);
        removed.all(is_new).then_some(start..end)
    }

    /// Where the plan for `grid` may end, if it begins at `start`. `plans` begins with its own.
    fn possible_ends(
        &self,
        start: usize,
        grid: Grid,
        plans: &[Option<Range<usize>>],
    ) -> Range<usize> {
        let next_whole = plans[1..].iter().flatten().next();
        let limit = next_whole.map_or(self.lines.len(), |plan| plan.start);
        let (first, last) = match plans {
            [Some(own), Some(_), ..] => (own.end, limit),
            [Some(own), None, ..] => {
                // Empty rounds that follow may be either plan's.
                let total = self.totals[own.end];
                (own.end, (self.totals.partition_point(|&other| other <= total) - 1).min(limit))
            }
            [None, None, ..] => self.ends_among_broken_plans(start..limit, grid.size().rows()),
            _ => (limit, limit),
        };
        first..last + 1
    }

    /// The first and last possible end of the plan for `size`, with which `lines` begin.
    fn ends_among_broken_plans(&self, lines: Range<usize>, size: u32) -> (usize, usize) {
        // No smaller grid has the pictures of a grid's bottom row, so they show whose plan it is.
        let bottom_row_of = |size: i64, from: usize| {
            let row = size * size - size + 1..=size * size;
            let removes = |line: &Line| line.round.pictures.iter().any(|p| row.contains(p));
            (from..lines.end).find(|&index| removes(&self.lines[index]))
        };
        if let Some(own) = bottom_row_of(size.into(), lines.start)
            && let Some(next) = bottom_row_of(i64::from(size) + 1, own + 1)
        {
            return (own + 1, next);
        }
        // Otherwise the plan is taken to be of about the right length.
        let end_after = |pictures: u32| {
            let total = self.totals[lines.start] + pictures as usize;
            self.totals.partition_point(|&other| other <= total)
        };
        let first = end_after(size * size / 3).min(lines.end);
        (first, (end_after(size * size * 3 / 2) - 1).clamp(first, lines.end))
    }

    /// How likely a plan is to begin at line `index`: after a gap, or where K starts afresh.
    fn break_before(&self, index: usize) -> (bool, u64, bool) {
        match (self.lines[..index].last(), self.lines.get(index)) {
            (Some(above), Some(line)) => {
                let before = above.round.moves;
                let moves = line.round.moves;
                (line.follows_gap, before.abs_diff(moves), moves < before)
            }
            _ => (true, u64::MAX, true),
        }
    }
}
