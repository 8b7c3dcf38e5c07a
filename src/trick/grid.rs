//! The N×N pictures and their geometry.

use std::ops::RangeInclusive;

use crate::text::ReadFault;

/// A picture's number: 1 to N², row by row.
pub type Picture = u32;

/// A grid of N×N pictures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    size: u32,
}

/// The way a finger moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "page", derive(serde::Deserialize, tsify::Tsify))]
#[cfg_attr(feature = "page", serde(rename_all = "kebab-case"))]
pub(crate) enum Heading {
    Up,
    Left,
    Right,
    Down,
}

impl Heading {
    pub(crate) const ALL: [Self; 4] = [Self::Up, Self::Left, Self::Right, Self::Down];
}

impl Grid {
    pub(crate) const SIZES: RangeInclusive<i64> = 2..=100;

    /// The grid with `size` pictures to a side.
    ///
    /// # Errors
    /// Unless `size` is from 2 to 100.
    pub fn new(size: i64) -> Result<Self, ReadFault> {
        if Self::SIZES.contains(&size) {
            Ok(Self { size: size as u32 })
        } else {
            Err(ReadFault::BadSize { found: size })
        }
    }

    /// N.
    pub fn size(self) -> u32 {
        self.size
    }

    pub(crate) fn last_picture(self) -> Picture {
        self.size * self.size
    }

    pub(crate) fn pictures(self) -> RangeInclusive<Picture> {
        1..=self.last_picture()
    }

    /// The picture with this number, if there is one.
    pub(crate) fn picture(self, number: i64) -> Option<Picture> {
        Picture::try_from(number).ok().filter(|picture| self.pictures().contains(picture))
    }

    /// Rows and columns are counted from 0.
    pub(crate) fn at(self, row: u32, column: u32) -> Picture {
        row * self.size + column + 1
    }

    pub(crate) fn row_and_column(self, picture: Picture) -> (u32, u32) {
        ((picture - 1) / self.size, (picture - 1) % self.size)
    }

    /// The number of moves between two pictures while none is removed.
    pub(crate) fn distance(self, from: Picture, to: Picture) -> u32 {
        let (from, to) = (self.row_and_column(from), self.row_and_column(to));
        from.0.abs_diff(to.0) + from.1.abs_diff(to.1)
    }

    /// Whether `picture` has the colour that the finger is on after `moves` moves in all.
    pub(crate) fn has_colour_after(self, picture: Picture, moves: u32) -> bool {
        let (row, column) = self.row_and_column(picture);
        (row + column) % 2 == moves % 2
    }

    pub(crate) fn beside(self, picture: Picture, heading: Heading) -> Option<Picture> {
        let (row, column) = self.row_and_column(picture);
        match heading {
            Heading::Up => (row > 0).then(|| picture - self.size),
            Heading::Left => (column > 0).then(|| picture - 1),
            Heading::Right => (column + 1 < self.size).then(|| picture + 1),
            Heading::Down => (row + 1 < self.size).then(|| picture + self.size),
        }
    }

    pub(crate) fn neighbours(self, picture: Picture) -> impl Iterator<Item = Picture> + Clone {
        Heading::ALL.into_iter().filter_map(move |heading| self.beside(picture, heading))
    }
}
