//! The pictures that the trick is played on, and where the finger starts.

use thiserror::Error;

use super::{Picture, Size};
use crate::text::{ReadFault, fields, parse_number};

/// A grid with holes has at most this many rows × columns.
const MOST_WITH_HOLES: u32 = 900;

/// A rectangle of pictures, which may have holes, and the picture that the finger starts on.
///
/// ```
/// use invariant_lab::trick::{Grid, Rules, Strategy, judge};
///
/// for grid in [Grid::new(6)?, Grid::custom("3x4".parse()?, &[2, 7], 6)?] {
///     let plan = Strategy::Fewest.plan(grid, Rules::Sgu);
///     assert!(judge(grid, Rules::Sgu, &plan).is_accepted());
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    size: Size,
    holes: Holes,
    start: Picture,
}

/// One bit for each picture, which is set for a hole. Its fixed size lets a [`Grid`] be `Copy`.
type Holes = [u64; MOST_WITH_HOLES as usize / 64 + 1];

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

impl Grid {
    /// The finger starts here in the contest, and whenever no start is given.
    pub(crate) const DEFAULT_START: Picture = 1;

    /// The contest's grid: `size` × `size` pictures, with the finger in the top left corner.
    ///
    /// # Errors
    /// Unless `size` is from 2 to 100.
    pub fn new(size: i64) -> Result<Self, ReadFault> {
        Ok(Self { size: Size::square(size)?, holes: Holes::default(), start: Self::DEFAULT_START })
    }

    /// A grid of `size` that lacks the pictures `holes`, with the finger on `start`.
    ///
    /// # Errors
    /// Unless the pictures that are left are two or more, are connected and include `start`; or if
    /// there are holes and rows × columns passes 900.
    pub fn custom(size: Size, holes: &[i64], start: i64) -> Result<Self, BadGrid> {
        let last = size.last_picture();
        if !holes.is_empty() && last > MOST_WITH_HOLES {
            return Err(BadGrid::TooLargeForHoles { last, limit: MOST_WITH_HOLES });
        }
        let start = size.picture(start).ok_or(BadGrid::NoSuchStart { picture: start, last })?;
        let mut grid = Self { size, holes: Holes::default(), start };
        for &picture in holes {
            let hole = size.picture(picture).ok_or(BadGrid::NoSuchHole { picture, last })?;
            grid.holes[hole as usize / 64] |= 1 << (hole % 64);
        }
        if grid.is_hole(start) {
            return Err(BadGrid::StartOnHole { picture: start });
        }
        if grid.pictures().nth(1).is_none() {
            return Err(BadGrid::OnePicture { picture: start });
        }
        let distances = grid.distances_from(start);
        let cut_off = grid.pictures().find(|&picture| distances.to(picture) == UNREACHED);
        cut_off.map_or(Ok(grid), |picture| Err(BadGrid::CutOff { picture, start }))
    }

    /// The rows and columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The picture that the finger starts on.
    pub fn start(&self) -> Picture {
        self.start
    }

    /// Whether `picture` is missing from the outset.
    pub fn is_hole(&self, picture: Picture) -> bool {
        self.holes.get(picture as usize / 64).is_some_and(|bits| bits >> (picture % 64) & 1 == 1)
    }

    pub(crate) fn has_holes(&self) -> bool {
        self.holes != Holes::default()
    }

    /// Whether this is a grid that [`Grid::new`] makes.
    pub(crate) fn is_contest_grid(&self) -> bool {
        Self::new(self.size.rows().into()) == Ok(*self)
    }

    /// The pictures that are not holes, in increasing order.
    pub(crate) fn pictures(&self) -> impl Iterator<Item = Picture> + Clone {
        self.size.pictures().filter(|&picture| !self.is_hole(picture))
    }

    /// Whether `picture` has the colour that the finger is on after `moves` moves in all.
    pub(crate) fn has_colour_after(&self, picture: Picture, moves: u32) -> bool {
        let [here, start] = [picture, self.start].map(|at| self.size.row_and_column(at));
        (here.0 + here.1 + start.0 + start.1) % 2 == moves % 2
    }

    /// The pictures beside `picture` that are not holes.
    pub(crate) fn neighbours(&self, picture: Picture) -> impl Iterator<Item = Picture> + Clone {
        self.size.beside(picture).into_iter().flatten().filter(|&picture| !self.is_hole(picture))
    }

    /// The fewest moves from `origin` to each picture, going around the holes.
    pub(crate) fn distances_from(&self, origin: Picture) -> Distances {
        // Only a grid with holes needs a search, and such a grid is small.
        if !self.has_holes() {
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

/// The distance from one picture to every other. It is indexed by picture, so index 0 is unused.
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

/// Parses a list of pictures such as `2,7`. It does not check that a grid has them.
pub(crate) fn parse_pictures(text: &str) -> Result<Vec<i64>, ReadFault> {
    fields(text).map(|field| parse_number(field.text)).collect()
}
