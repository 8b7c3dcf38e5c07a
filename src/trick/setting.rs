//! All that is settled before a plan is written: the pictures, the finger's start and the rules.

use std::ops::RangeInclusive;

use thiserror::Error;

use super::{Grid, Heading, Picture, Rules, Size};
use crate::text::{ReadFault, fields, parse_number};

/// A grid of any shape, the picture that the finger starts on, and the rules.
///
/// ```
/// use invariant_lab::trick::{Rules, Setting, Strategy};
///
/// let setting = Setting::new("3x4".parse()?, &[2, 7], 6, Rules::Sgu)?;
/// let plan = setting.plan(Some(Strategy::Fewest), None)?;
/// assert!(setting.judge(&plan).is_accepted());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setting {
    size: Size,
    /// Indexed by picture, as far as the last hole.
    holes: Vec<bool>,
    start: Picture,
    rules: Rules,
}

/// Why the trick cannot be played on a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[cfg_attr(feature = "page", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "page", serde(tag = "kind", rename_all = "kebab-case"))]
#[non_exhaustive]
#[expect(missing_docs, reason = "each message documents its variant")]
pub enum BadGrid {
    #[error("there is no picture {picture} to make a hole: pictures go from 1 to {last}")]
    NoSuchHole { picture: i64, last: Picture },
    #[error("there is no picture {picture} to start on: pictures go from 1 to {last}")]
    NoSuchStart { picture: i64, last: Picture },
    #[error("with holes, rows × columns is at most {limit}, but the last picture is {last}")]
    TooLargeForHoles { last: Picture, limit: u32 },
    #[error("the finger cannot start on picture {picture}, which is a hole")]
    StartOnHole { picture: Picture },
    #[error("picture {picture} is the only one, and the finger needs two")]
    OnePicture { picture: Picture },
    #[error("the grid falls apart: picture {picture} is cut off from the start, picture {start}")]
    CutOff { picture: Picture, start: Picture },
}

impl Setting {
    /// Where the finger starts in the contest, and wherever no start is given.
    pub(crate) const DEFAULT_START: Picture = 1;
    /// The most rows × columns of a grid with holes.
    pub(crate) const MOST_WITH_HOLES: u32 = 900;

    /// A grid of `size` that lacks the pictures `holes`, with the finger on `start`.
    ///
    /// # Errors
    /// Unless the pictures that are left are two or more, are connected and include `start`; or if
    /// there are holes and rows × columns passes 900.
    pub fn new(size: Size, holes: &[i64], start: i64, rules: Rules) -> Result<Self, BadGrid> {
        let last = size.last_picture();
        if !holes.is_empty() && last > Self::MOST_WITH_HOLES {
            return Err(BadGrid::TooLargeForHoles { last, limit: Self::MOST_WITH_HOLES });
        }
        let start = size.picture(start).ok_or(BadGrid::NoSuchStart { picture: start, last })?;
        let mut setting = Self { size, holes: Vec::new(), start, rules };
        for &picture in holes {
            let hole = size.picture(picture).ok_or(BadGrid::NoSuchHole { picture, last })? as usize;
            setting.holes.resize(setting.holes.len().max(hole + 1), false);
            setting.holes[hole] = true;
        }
        if setting.is_hole(start) {
            return Err(BadGrid::StartOnHole { picture: start });
        }
        if setting.pictures().nth(1).is_none() {
            return Err(BadGrid::OnePicture { picture: start });
        }
        let distances = setting.distances_from(start);
        let cut_off = setting.pictures().find(|&picture| distances.to(picture) == UNREACHED);
        cut_off.map_or(Ok(setting), |picture| Err(BadGrid::CutOff { picture, start }))
    }

    /// The contest's setting: a full square, with the finger in its top left corner.
    pub fn contest(grid: Grid, rules: Rules) -> Self {
        Self { size: grid.into(), holes: Vec::new(), start: Self::DEFAULT_START, rules }
    }

    /// The rows and columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The picture that the finger starts on.
    pub fn start(&self) -> Picture {
        self.start
    }

    /// Whose limits on K apply.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub(super) fn under_other_rules(&self) -> Self {
        let rules = match self.rules {
            Rules::Sgu => Rules::Neerc,
            Rules::Neerc => Rules::Sgu,
        };
        Self { rules, ..self.clone() }
    }

    /// Whether `picture` is missing from the outset.
    pub fn is_hole(&self, picture: Picture) -> bool {
        self.holes.get(picture as usize) == Some(&true)
    }

    /// The K that a round may have.
    pub fn moves(&self) -> RangeInclusive<u32> {
        self.rules.moves_on(self.size)
    }

    /// The holes, rising.
    pub(crate) fn holes(&self) -> impl Iterator<Item = Picture> + Clone {
        (0..self.holes.len() as Picture).filter(|&picture| self.is_hole(picture))
    }

    /// The pictures that are no holes, rising.
    pub(crate) fn pictures(&self) -> impl Iterator<Item = Picture> + Clone {
        self.size.pictures().filter(|&picture| !self.is_hole(picture))
    }

    /// Whether `picture` has the colour that the finger is on after `moves` moves in all.
    pub(crate) fn has_colour_after(&self, picture: Picture, moves: u32) -> bool {
        let [here, start] = [picture, self.start].map(|at| self.size.row_and_column(at));
        (here.0 + here.1 + start.0 + start.1) % 2 == moves % 2
    }

    /// The pictures beside `picture` that are no holes.
    pub(crate) fn neighbours(&self, picture: Picture) -> impl Iterator<Item = Picture> + Clone {
        let beside = Heading::ALL.map(|heading| self.size.beside(picture, heading));
        beside.into_iter().flatten().filter(|&picture| !self.is_hole(picture))
    }

    /// The fewest moves from `origin` to each picture, round the holes.
    pub(crate) fn distances_from(&self, origin: Picture) -> Distances {
        // Only a grid with holes needs a search, and such a grid is small.
        if self.holes.is_empty() {
            return Distances::on_full_grid(self.size, origin);
        }
        let mut distances = vec![UNREACHED; self.size.last_picture() as usize + 1];
        distances[origin as usize] = 0;
        let mut queue = std::collections::VecDeque::from([origin]);
        while let Some(from) = queue.pop_front() {
            for picture in self.neighbours(from) {
                if distances[picture as usize] == UNREACHED {
                    distances[picture as usize] = distances[from as usize] + 1;
                    queue.push_back(picture);
                }
            }
        }
        Distances(distances)
    }
}

const UNREACHED: u32 = u32::MAX;

/// How far each picture is from one of them. Indexed by picture; the first is unused.
pub(crate) struct Distances(Vec<u32>);

impl Distances {
    fn on_full_grid(size: Size, origin: Picture) -> Self {
        let (row, column) = size.row_and_column(origin);
        let mut distances = Vec::with_capacity(size.last_picture() as usize + 1);
        distances.push(UNREACHED);
        for down in (0..size.rows()).map(|other| other.abs_diff(row)) {
            distances.extend((0..size.columns()).map(|other| down + other.abs_diff(column)));
        }
        Self(distances)
    }

    pub(crate) fn to(&self, picture: Picture) -> u32 {
        self.0[picture as usize]
    }
}

/// A list of pictures such as `2,7`. They are as written, so they may be out of range.
pub(crate) fn parse_pictures(text: &str) -> Result<Vec<i64>, ReadFault> {
    fields(text).map(|field| parse_number(field.text)).collect()
}
