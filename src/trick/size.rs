//! Rows and columns, and how they number the pictures.

use std::fmt;
use std::io::Read;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::text::{
    LineReader, LineSink, Parsed, ReadError, ReadFault, excerpt, fields, looks_like_number,
    parse_number,
};

/// A picture's number: from 1, row by row.
pub type Picture = u32;

/// What people write between rows and columns. The last two are Cyrillic.
const TIMES: [char; 6] = ['x', 'X', '×', '*', 'х', 'Х'];
const MAX_SIZES: u32 = 1_000_000;

/// A grid's rows and columns. It reads and displays as `6` for 6×6, and otherwise as `3x4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    rows: u32,
    columns: u32,
}

impl Size {
    pub(crate) const SIDES: RangeInclusive<i64> = 1..=100;
    /// The values of N that the contest allows.
    pub(crate) const CONTEST_SIDES: RangeInclusive<i64> = 2..=100;

    /// `rows` by `columns`.
    ///
    /// # Errors
    /// Unless both are from 1 to 100.
    pub fn new(rows: i64, columns: i64) -> Result<Self, ReadFault> {
        match [rows, columns].into_iter().find(|side| !Self::SIDES.contains(side)) {
            Some(found) => Err(ReadFault::BadSide { found }),
            None => Ok(Self { rows: rows as u32, columns: columns as u32 }),
        }
    }

    /// The number of rows.
    pub fn rows(self) -> u32 {
        self.rows
    }

    /// The number of columns.
    pub fn columns(self) -> u32 {
        self.columns
    }

    /// The limits on K take this side as N.
    pub(crate) fn longer_side(self) -> u32 {
        self.rows.max(self.columns)
    }

    /// The contest's N × N, for an N that the contest allows.
    pub(crate) fn square(side: i64) -> Result<Self, ReadFault> {
        if !Self::CONTEST_SIDES.contains(&side) {
            return Err(ReadFault::BadSize { found: side });
        }
        Self::new(side, side)
    }

    /// Returns N if this is one of the contest's squares.
    pub(crate) fn contest_side(self) -> Option<u32> {
        (Self::square(self.rows.into()) == Ok(self)).then_some(self.rows)
    }

    pub(crate) fn last_picture(self) -> Picture {
        self.rows * self.columns
    }

    /// Every picture's number, whether or not it is a hole.
    pub(crate) fn pictures(self) -> RangeInclusive<Picture> {
        1..=self.last_picture()
    }

    /// The picture with this number, if there is one.
    pub(crate) fn picture(self, number: i64) -> Option<Picture> {
        Picture::try_from(number).ok().filter(|picture| self.pictures().contains(picture))
    }

    /// Rows and columns are counted from 0.
    pub(crate) fn at(self, row: u32, column: u32) -> Picture {
        row * self.columns + column + 1
    }

    pub(crate) fn row_and_column(self, picture: Picture) -> (u32, u32) {
        ((picture - 1) / self.columns, (picture - 1) % self.columns)
    }

    /// The next picture up, left, right and down, whether or not it is a hole.
    pub(crate) fn beside(self, picture: Picture) -> [Option<Picture>; 4] {
        let (row, column) = self.row_and_column(picture);
        [
            (row > 0).then(|| picture - self.columns),
            (column > 0).then(|| picture - 1),
            (column + 1 < self.columns).then(|| picture + 1),
            (row + 1 < self.rows).then(|| picture + self.columns),
        ]
    }
}

impl FromStr for Size {
    type Err = ReadFault;

    fn from_str(text: &str) -> Result<Self, ReadFault> {
        // A number comes first, because `1×10^2` is one.
        let not_a_number = match parse_number(text.trim()) {
            Ok(side) => return Self::square(side),
            Err(fault) => fault,
        };
        let sides = text.split_once(TIMES).filter(|(rows, _)| looks_like_number(rows.trim()));
        let (rows, columns) = sides.ok_or(not_a_number)?;
        match (parse_number(rows.trim()), parse_number(columns.trim())) {
            (Ok(rows), Ok(columns)) => Self::new(rows, columns),
            _ => Err(ReadFault::NotASize { found: excerpt(text) }),
        }
    }
}

impl fmt::Display for Size {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.contest_side() {
            Some(side) => write!(out, "{side}"),
            None => write!(out, "{}x{}", self.rows, self.columns),
        }
    }
}

/// Reads the contest's input: one N after another. Each may be rows and columns, too.
pub(crate) fn read_sizes(source: impl Read) -> Result<Parsed<Vec<Size>>, ReadError> {
    LineReader::read(Vec::<Size>::new(), source)
}

impl LineSink for Vec<Size> {
    type Value = Parsed<Vec<Size>>;

    fn line(&mut self, line: u32, text: &str) -> Result<(), ReadError> {
        for field in fields(text) {
            let size = field.text.parse::<Size>().map_err(|fault| fault.at(line))?;
            if self.len() == MAX_SIZES as usize {
                return Err(ReadFault::TooManyFields { limit: MAX_SIZES }.at(line));
            }
            self.push(size);
        }
        Ok(())
    }

    fn finish(self) -> Result<Self::Value, ReadError> {
        if self.is_empty() {
            Err(ReadFault::Empty.into())
        } else {
            Ok(Parsed { value: self, notes: Vec::new() })
        }
    }
}
