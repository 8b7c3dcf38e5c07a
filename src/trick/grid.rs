//! The contest's N×N pictures.

use std::ops::RangeInclusive;

use crate::text::ReadFault;

/// A picture's number: from 1, row by row.
pub type Picture = u32;

/// A grid of N×N pictures. For any other, see [`Setting`](super::Setting).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    size: u32,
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
}
