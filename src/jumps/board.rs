//! Pieces on the strip.

use std::fmt;
use std::ops::RangeInclusive;

use super::{Count, IllegalJump, Run, Square};
use crate::text::ReadFault;

pub(super) const MAX_SQUARE: Square = 1_000_000;
pub(super) const MAX_PIECES: Count = 1_000_000_000;
/// Jumps may pile up more than an input holds, but never more than a JavaScript
/// number holds exactly.
pub(super) const MAX_EXACT: Count = (1 << 53) - 1;

/// Finitely many pieces on a strip with no ends. It displays as SKO.IN.
#[derive(Clone, Debug, Default)]
pub struct Board {
    /// The square of `counts[0]`. There may be empty squares at either end.
    first: Square,
    counts: Vec<Count>,
}

impl Board {
    /// A board from `(square, count)` pairs in any order; repeats add up.
    ///
    /// # Errors
    /// If a square lies beyond ±1,000,000 or would hold more than 10^9 pieces.
    pub fn from_pieces(
        pieces: impl IntoIterator<Item = (Square, Count)>,
    ) -> Result<Self, ReadFault> {
        let mut board = Self::default();
        for (square, count) in pieces {
            board.place(square.into(), count)?;
        }
        Ok(board)
    }

    /// A board with a piece for each of `squares`, which may lie past the limits on input.
    pub(crate) fn of(squares: &[Square]) -> Self {
        let mut board = Self::default();
        for &square in squares {
            board.cover(square..=square);
            let index = board.index(square);
            board.counts[index] += 1;
        }
        board
    }

    /// The number of pieces on `square`.
    pub fn count(&self, square: Square) -> Count {
        self.counts.get(self.index(square)).copied().unwrap_or(0)
    }

    /// The same for a square of a view, which may be panned past any [`Square`].
    pub(crate) fn count_in_view(&self, square: i64) -> Count {
        Square::try_from(square).map_or(0, |square| self.count(square))
    }

    /// The occupied squares, rising, each with its count.
    pub fn pieces(&self) -> impl Iterator<Item = (Square, Count)> + '_ {
        (self.first..).zip(self.counts.iter().copied()).filter(|&(_, count)| count > 0)
    }

    /// Whether every two neighbouring squares hold at most one piece between them.
    pub fn is_final(&self) -> bool {
        self.pieces().all(|(square, count)| count + self.count(square + 1) <= 1)
    }

    /// Makes the jumps of `run`, or none of them.
    ///
    /// # Errors
    /// If a square lacks the pieces.
    pub fn apply(&mut self, run: Run) -> Result<(), IllegalJump> {
        self.permits(run)?;
        if run.times > 0 {
            self.cover(run.jump.squares());
            self.shift(run.jump.square, run.net_right());
        }
        Ok(())
    }

    /// Checks that the jumps of `run` are legal, without making them.
    pub(crate) fn permits(&self, run: Run) -> Result<(), IllegalJump> {
        if run.jump.square.checked_add(2).is_none() {
            return Err(IllegalJump::PastLimit);
        }
        if let Some(square) = run.jump.takes().find(|&square| self.count(square) < run.times) {
            let found = self.count(square);
            return Err(IllegalJump::TooFewPieces { square, found, needed: run.times });
        }
        if run.jump.gives().any(|square| self.count(square) + run.times > MAX_EXACT) {
            return Err(IllegalJump::PastLimit);
        }
        Ok(())
    }

    /// The number of pieces on all the squares.
    pub(crate) fn piece_count(&self) -> Count {
        self.counts.iter().sum()
    }

    /// The squares from the leftmost piece to the rightmost, unless the board is empty.
    pub(crate) fn extent(&self) -> Option<RangeInclusive<Square>> {
        let left = self.counts.iter().position(|&count| count > 0)?;
        let right = self.counts.iter().rposition(|&count| count > 0)?;
        Some(self.first + left as Square..=self.first + right as Square)
    }

    /// The counts on `squares`, leaving out some or all of the empty ones at either end.
    pub(crate) fn counts_on(&self, squares: RangeInclusive<Square>) -> &[Count] {
        let clamped =
            |square: i64| (square - i64::from(self.first)).clamp(0, self.counts.len() as i64);
        let start = clamped((*squares.start()).into());
        let end = clamped(i64::from(*squares.end()) + 1).max(start);
        &self.counts[start as usize..end as usize]
    }

    /// Adds pieces within the limits on input.
    #[inline(always)]
    pub(crate) fn place(&mut self, square: i64, count: Count) -> Result<(), ReadFault> {
        // Most lines of most inputs name the square just past the storage.
        let next = i64::from(self.first) + self.counts.len() as i64;
        if square == next && square.abs() <= MAX_SQUARE.into() && count <= MAX_PIECES {
            self.counts.push(count);
            return Ok(());
        }
        self.place_anywhere(square, count)
    }

    fn place_anywhere(&mut self, square: i64, count: Count) -> Result<(), ReadFault> {
        let square = square_within_limits(square)?;
        if count > MAX_PIECES.saturating_sub(self.count(square)) {
            return Err(ReadFault::TooManyPieces { square, limit: MAX_PIECES });
        }
        self.cover(square..=square);
        let index = self.index(square);
        self.counts[index] += count;
        Ok(())
    }

    /// Reserves storage for this many more squares.
    pub(super) fn reserve(&mut self, squares: usize) {
        self.counts.reserve(squares);
    }

    /// Takes one piece off `square`, if there is one.
    pub(crate) fn take_one(&mut self, square: Square) {
        let index = self.index(square);
        if let Some(count) = self.counts.get_mut(index) {
            *count = count.saturating_sub(1);
        }
    }

    /// Makes `net_right` right jumps at `square`, or left jumps if negative. The caller must make
    /// sure that they are legal, and that [`Self::cover`] has given the squares storage.
    #[inline]
    pub(super) fn shift(&mut self, square: Square, net_right: i64) {
        let index = self.index(square);
        let three = &mut self.counts[index..index + 3];
        three[0] = three[0].wrapping_add_signed(-net_right);
        three[1] = three[1].wrapping_add_signed(-net_right);
        three[2] = three[2].wrapping_add_signed(net_right);
    }

    /// Makes the jumps of [`super::Jump::unloading`] `times` times, or undoes them if that is
    /// negative. The caller has the same duties as for [`Self::shift`].
    #[inline]
    pub(super) fn unload(&mut self, tower: Square, times: i64) {
        let index = self.index(tower);
        let five = &mut self.counts[index - 2..index + 3];
        five[0] = five[0].wrapping_add_signed(times);
        five[2] = five[2].wrapping_add_signed(-3 * times);
        five[4] = five[4].wrapping_add_signed(times);
    }

    /// Makes sure that `squares` have storage.
    #[inline]
    pub(super) fn cover(&mut self, squares: RangeInclusive<Square>) {
        if self.counts.is_empty() {
            self.first = *squares.start();
        }
        if *squares.start() < self.first {
            // Growing by half the length keeps the time linear when squares come in falling order.
            let extra = ((self.first - squares.start()) as usize).max(self.counts.len() / 2);
            self.counts.splice(..0, std::iter::repeat_n(0, extra));
            self.first -= extra as Square;
        }
        let needed = self.index(*squares.end()) + 1;
        if needed > self.counts.len() {
            self.counts.resize(needed, 0);
        }
    }

    /// A square left of the storage wraps round to an index past its end.
    #[inline]
    fn index(&self, square: Square) -> usize {
        square.wrapping_sub(self.first) as u32 as usize
    }

    /// The board as a link writes it: `0:5,3:3`.
    pub(crate) fn to_link(&self) -> String {
        // Growing would copy a long link several times.
        let tallest = self.counts.iter().max().map_or(0, |count| count.to_string().len());
        let mut link = String::with_capacity(self.pieces().count() * (tallest + "-999999:,".len()));
        let mut digits = itoa::Buffer::new();
        for (square, count) in self.pieces() {
            link.push_str(digits.format(square));
            link.push(':');
            link.push_str(digits.format(count));
            link.push(',');
        }
        match link.pop() {
            Some(_) => link,
            None => "0:0".to_owned(),
        }
    }
}

pub(super) fn square_within_limits(square: i64) -> Result<Square, ReadFault> {
    if square.unsigned_abs() > MAX_SQUARE as u64 {
        return Err(ReadFault::SquareOutOfRange { found: square.to_string(), limit: MAX_SQUARE });
    }
    Ok(square as Square)
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        self.pieces().eq(other.pieces())
    }
}

impl Eq for Board {}

impl fmt::Display for Board {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(out, "{}", self.pieces().count())?;
        self.pieces().try_for_each(|(square, count)| writeln!(out, "{square} {count}"))
    }
}
