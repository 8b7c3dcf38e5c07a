//! The one board that a board ends as.

use std::fmt;

use super::{Board, Square};

/// A board on which no two pieces share a square or are neighbours. It displays as SKO.OUT.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FinalBoard {
    pub(super) squares: Vec<Square>,
}

impl FinalBoard {
    /// The occupied squares, rising.
    pub fn squares(&self) -> &[Square] {
        &self.squares
    }

    /// The board read as a numeral in base φ, unless that takes more than `longest` digits.
    pub(crate) fn numeral(&self, longest: usize) -> Option<String> {
        let highest = self.squares.last().map_or(0, |&square| square.max(0));
        let lowest = self.squares.first().map_or(0, |&square| square.min(0));
        if (highest - lowest) as usize >= longest {
            return None;
        }
        let mut numeral = String::new();
        for square in (lowest..=highest).rev() {
            if square == -1 {
                numeral.push('.');
            }
            numeral.push(if self.squares.binary_search(&square).is_ok() { '1' } else { '0' });
        }
        Some(numeral)
    }
}

impl Board {
    /// The final board, in time linear in the board's width.
    pub fn solve(&self) -> FinalBoard {
        FinalBoard { squares: super::normalize::final_squares(self) }
    }
}

impl fmt::Display for FinalBoard {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        // The formatter costs more per call than a square does, so it is handed batches.
        let mut batch = String::new();
        let mut digits = itoa::Buffer::new();
        let mut gap = "";
        for squares in self.squares.chunks(256) {
            batch.clear();
            for &square in squares {
                batch.push_str(std::mem::replace(&mut gap, " "));
                batch.push_str(digits.format(square));
            }
            out.write_str(&batch)?;
        }
        Ok(())
    }
}
