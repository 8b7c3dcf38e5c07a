//! A magician's plan, and its text.

use std::borrow::Cow;
use std::fmt;
use std::io::Read;
use std::str::FromStr;

use super::{Grid, Setting, Size, Verdict};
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
    doubtful: Option<Box<Output>>,
}

impl Plan {
    /// Reads a plan. What a contest judge would reject is remembered for the verdict.
    ///
    /// # Errors
    /// If the text holds a mistyped number, or passes a limit.
    pub fn read(source: impl Read) -> Result<Parsed<Self>, ReadError> {
        let Parsed { value: output, notes } = Output::read_plan(source)?;
        let mut plan = Self::from_rows(&output.rows(), output.flaw.clone());
        plan.doubtful = output.doubt.is_some().then(|| output.into());
        Ok(Parsed { value: plan, notes })
    }

    fn from_rows(rows: &Rows, flaw: Option<Flaw>) -> Self {
        let rounds = (rows.iter().take(MAX_ROUNDS))
            .map(|(_, row)| Round { moves: row[0], pictures: row[1..].to_vec() })
            .collect();
        Self { rounds, flaw, doubtful: None }
    }

    /// The plan to play. Of a text that mixes words and numbers, that is the reading whose values
    /// are right; failing that, no rounds at all, with a flaw that names the line.
    pub(super) fn as_meant(&self, setting: &Setting) -> Cow<'_, Self> {
        let Some(output) = &self.doubtful else { return Cow::Borrowed(self) };
        let mut readings = output.readings().map(|rows| Self::from_rows(&rows, self.flaw.clone()));
        let right = readings.find(|plan| !matches!(setting.judge(plan), Verdict::Wrong { .. }));
        Cow::Owned(right.unwrap_or_else(|| Self { flaw: output.doubt.clone(), ..Self::default() }))
    }

    /// The rounds, in order.
    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    /// The grid that the plan seems written for: the smallest that has all its pictures, provided
    /// that the plan removes nearly all of that grid.
    pub fn likely_grid(&self) -> Option<Grid> {
        let pictures = self.rounds.iter().flat_map(|round| &round.pictures);
        let highest = *pictures.clone().max()?;
        let size = Grid::SIZES.into_iter().find(|size| size * size >= highest)?;
        Grid::new(size).ok().filter(|_| pictures.count() as i64 + size > size * size)
    }

    /// The likely grid, if `setting` is a full square of another size. On any other shape a right
    /// plan can look like a square's.
    pub(crate) fn other_likely_grid(&self, setting: &Setting) -> Option<Grid> {
        let grid = setting.size().square().filter(|_| setting.holes().next().is_none())?;
        self.likely_grid().filter(|&likely| likely != grid)
    }

    /// Whether the first line is only N, for `size` or for the grid that the rest is written for.
    pub(crate) fn starts_with_size(&self, size: impl Into<Size>) -> bool {
        let Some(first) = self.rounds.first().filter(|first| first.pictures.is_empty()) else {
            return false;
        };
        // For N = 2, `2 / 3 4 / 5 2 3` is the classic empty round, not an echo of N.
        first.moves > 2
            && [size.into().square(), self.likely_grid()]
                .into_iter()
                .flatten()
                .any(|grid| first.moves == grid.size().into())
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
