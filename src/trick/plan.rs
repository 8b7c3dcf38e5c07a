//! A magician's plan, and its text.

use std::borrow::Cow;
use std::collections::HashSet;
use std::fmt;
use std::io::Read;
use std::str::FromStr;

use super::{Grid, Rules, Size, Verdict, judge};
use crate::text::{Flaw, Output, Parsed, ReadError, Rows};

/// No K may repeat and none passes 10,000, so a longer plan is at fault within this many rounds.
const MAX_ROUNDS: usize = 10_001;

/// One line of a plan. The numbers are as written, so they may be out of range.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify))]
pub struct Round {
    /// K, the number of moves.
    pub moves: i64,
    /// The pictures that are removed after them.
    pub pictures: Vec<i64>,
}

/// A plan, right or wrong. It displays as one line per round.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Plan {
    rounds: Vec<Round>,
    pub(super) flaw: Option<Flaw>,
    /// The text, if it can be read in more ways than one.
    ambiguous: Option<Box<Output>>,
}

impl Plan {
    /// Reads a plan. What a contest judge would reject is remembered for the verdict.
    ///
    /// # Errors
    /// If the text holds a mistyped number, or passes a limit.
    pub fn read(source: impl Read) -> Result<Parsed<Self>, ReadError> {
        let Parsed { value: output, notes } = Output::read_plan(source)?;
        let mut plan = Self::from_rows(&output.rows(), output.flaw.clone());
        plan.ambiguous = output.doubt.is_some().then(|| output.into());
        Ok(Parsed { value: plan, notes })
    }

    fn from_rows(rows: &Rows, flaw: Option<Flaw>) -> Self {
        let rounds = (rows.iter().take(MAX_ROUNDS))
            .map(|(_, row)| Round { moves: row[0], pictures: row[1..].to_vec() })
            .collect();
        Self { rounds, flaw, ambiguous: None }
    }

    /// The plan to play. A text that mixes words and numbers can be read in several ways. For such a
    /// text, this is the first reading with right values, or else an empty plan whose flaw names the line.
    pub(super) fn intended(&self, grid: Grid, rules: Rules) -> Cow<'_, Self> {
        let Some(output) = &self.ambiguous else { return Cow::Borrowed(self) };
        let mut readings = output.readings().map(|rows| Self::from_rows(&rows, self.flaw.clone()));
        let is_right = |plan: &Self| !matches!(judge(grid, rules, plan), Verdict::Wrong { .. });
        let unreadable = || Self { flaw: output.doubt.clone(), ..Self::default() };
        Cow::Owned(readings.find(is_right).unwrap_or_else(unreadable))
    }

    /// The rounds, in order.
    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    /// The grid that the plan seems written for: the smallest that has all its pictures, provided
    /// that the plan removes nearly all of that grid.
    pub fn likely_grid(&self) -> Option<Grid> {
        let pictures =
            HashSet::<&i64>::from_iter(self.rounds.iter().flat_map(|round| &round.pictures));
        let highest = **pictures.iter().max()?;
        let size = Size::CONTEST_SIDES.into_iter().find(|size| size * size >= highest)?;
        Grid::new(size).ok().filter(|_| pictures.len() as i64 + size > size * size)
    }

    /// The N that the plan seems written for, if `grid` is a full square of another size. On any
    /// other shape, a right plan can look like the plan for a square.
    pub(crate) fn other_likely_side(&self, grid: Grid) -> Option<u32> {
        let side = grid.size().contest_side().filter(|_| !grid.has_holes())?;
        self.likely_grid()?.size().contest_side().filter(|&likely| likely != side)
    }

    /// Whether the first line is only N, for `size` or for the grid that the rest is written for.
    pub(crate) fn starts_with_size(&self, size: Size) -> bool {
        let Some(first) = self.rounds.first().filter(|first| first.pictures.is_empty()) else {
            return false;
        };
        let sizes = [size].into_iter().chain(self.likely_grid().map(|grid| grid.size()));
        // For N = 2, `2 / 3 4 / 5 2 3` is the classic empty round, not an echo of N.
        first.moves > 2
            && sizes.filter_map(Size::contest_side).any(|side| first.moves == side.into())
    }
}

impl FromIterator<Round> for Plan {
    fn from_iter<I: IntoIterator<Item = Round>>(rounds: I) -> Self {
        Self { rounds: rounds.into_iter().collect(), ..Self::default() }
    }
}

impl FromStr for Plan {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Ok(Self::read(text.as_bytes())?.value)
    }
}

impl fmt::Display for Plan {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rounds.iter().try_for_each(|round| {
            write!(out, "{}", round.moves)?;
            round.pictures.iter().try_for_each(|picture| write!(out, " {picture}"))?;
            writeln!(out)
        })
    }
}
