//! Makes a failing board smaller for as long as it still fails.
//!
//! Every step drops squares, lowers counts or moves squares left, and leaves a piece on square 0, so
//! a board that is legal in the contest stays legal.

use std::cell::Cell;
use std::collections::HashSet;
use std::hash::BuildHasher;

use super::boards::Pieces;
use crate::jumps::Square;

/// Shrinks `pieces` until no step helps, or `fails` stops it with an error.
///
/// While `is_coarse` is set, only large steps are tried. That suits time-outs, which are slow to find
/// and do not begin at an exact size.
pub(super) fn shrink<Stop>(
    pieces: &mut Pieces,
    is_coarse: &Cell<bool>,
    fails: &mut dyn FnMut(&Pieces) -> Result<bool, Stop>,
) -> Result<(), Stop> {
    let mut shrinker = Shrinker { pieces, is_coarse, fails, tried: HashSet::new() };
    shrinker.tried.insert(shrinker.tried.hasher().hash_one(&*shrinker.pieces));
    loop {
        let before = shrinker.pieces.clone();
        // Steps that act on the whole board come first, in case time runs out.
        shrinker.trim_ends()?;
        shrinker.close_gap(1)?;
        shrinker.cap_counts()?;
        shrinker.drop_ranges()?;
        for index in 0..shrinker.pieces.len() {
            shrinker.lower_count(index)?;
            shrinker.close_gap(index + 1)?;
        }
        if *shrinker.pieces == before {
            return Ok(());
        }
    }
}

struct Shrinker<'a, Stop> {
    pieces: &'a mut Pieces,
    is_coarse: &'a Cell<bool>,
    fails: &'a mut dyn FnMut(&Pieces) -> Result<bool, Stop>,
    /// The hashes of the boards tried.
    tried: HashSet<u64>,
}

impl<Stop> Shrinker<'_, Stop> {
    fn trim_ends(&mut self) -> Result<(), Stop> {
        self.minimize(1, self.pieces.len() as u64, |pieces, kept| pieces.truncate(kept as usize))?;
        self.minimize(1, self.pieces.len() as u64, |pieces, kept| {
            pieces.drain(..pieces.len() - kept as usize);
        })
    }

    fn cap_counts(&mut self) -> Result<(), Stop> {
        let tallest = self.pieces.iter().map(|piece| piece.1).max().unwrap_or(1);
        self.minimize(1, tallest, |pieces, cap| {
            pieces.iter_mut().for_each(|piece| piece.1 = piece.1.min(cap));
        })
    }

    fn lower_count(&mut self, index: usize) -> Result<(), Stop> {
        self.minimize(1, self.pieces[index].1, |pieces, count| pieces[index].1 = count)
    }

    /// Moves the piece at `index` left, if there is one, and with it all that follow.
    fn close_gap(&mut self, index: usize) -> Result<(), Stop> {
        let Some(&(now, _)) = self.pieces.get(index) else { return Ok(()) };
        let free = self.pieces[index - 1].0 + 1;
        self.minimize(free as u64, now as u64, |pieces, square| {
            pieces[index..].iter_mut().for_each(|piece| piece.0 -= now - square as Square);
        })
    }

    fn drop_ranges(&mut self) -> Result<(), Stop> {
        let mut length = self.pieces.len() / 2;
        while length > 0 {
            let mut start = 0;
            while start + length <= self.pieces.len() && length < self.pieces.len() {
                let rest = [&self.pieces[..start], &self.pieces[start + length..]].concat();
                if !self.keep_if_failing(rest)? {
                    start += length;
                }
            }
            length /= 2;
        }
        Ok(())
    }

    /// Looks for the least value, from `least` up to `now`, that `set` can put in and still fail.
    /// It climbs from below, since small values are the likeliest and the quickest to run.
    fn minimize(
        &mut self,
        least: u64,
        now: u64,
        set: impl Fn(&mut Pieces, u64),
    ) -> Result<(), Stop> {
        let original = self.pieces.clone();
        let coarse = self.is_coarse.get();
        let mut fails_with = |value| {
            let mut candidate = original.clone();
            set(&mut candidate, value);
            self.keep_if_failing(candidate)
        };
        let mut low = least;
        let mut high = now;
        let mut probe = least;
        while probe < high {
            if fails_with(probe)? {
                high = probe;
            } else {
                low = probe + 1;
                probe = least + ((probe - least + 1) * if coarse { 10 } else { 2 }) - 1;
            }
        }
        while low < high && !coarse {
            let middle = low.midpoint(high);
            if fails_with(middle)? { high = middle } else { low = middle + 1 }
        }
        Ok(())
    }

    /// Keeps `candidate` if it fails. A legal board has a piece on square 0, so a candidate without
    /// one is moved there. If that passes, it stays in place and gets one piece on square 0, since
    /// the fault may depend on its position.
    fn keep_if_failing(&mut self, candidate: Pieces) -> Result<bool, Stop> {
        let first = candidate[0].0;
        let moved = candidate.iter().map(|&(square, count)| (square - first, count)).collect();
        Ok(self.keep_legal_if_failing(moved)?
            || first > 0 && self.keep_legal_if_failing([&[(0, 1)], &candidate[..]].concat())?)
    }

    fn keep_legal_if_failing(&mut self, candidate: Pieces) -> Result<bool, Stop> {
        let is_new = self.tried.insert(self.tried.hasher().hash_one(&candidate));
        let fails = is_new && (self.fails)(&candidate)?;
        if fails {
            *self.pieces = candidate;
        }
        Ok(fails)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    type Fault = fn(&Pieces) -> bool;

    fn shrunk(fault: Fault, is_coarse: bool, mut runs_left: u32) -> (Pieces, bool) {
        let mut pieces = Vec::from_iter((0..10_000).map(|at| (at, at as u64 * 999 + 1)));
        let outcome = shrink::<()>(&mut pieces, &Cell::new(is_coarse), &mut |pieces| {
            assert!(pieces[0].0 == 0 && pieces.is_sorted_by(|left, right| left.0 < right.0));
            assert!(pieces.iter().all(|piece| piece.1 > 0));
            runs_left = runs_left.checked_sub(1).ok_or(())?;
            Ok(fault(pieces))
        });
        (pieces, outcome.is_ok())
    }

    const TALL: Fault = |pieces| pieces.iter().any(|piece| piece.1 > 65_535);

    #[test]
    fn a_contest_size_board_shrinks_to_the_edge_of_its_fault() {
        let far: Fault = |pieces| pieces.iter().any(|piece| piece.0 > 9_000);
        let wide: Fault = |pieces| pieces[pieces.len() - 1].0 - pieces[0].0 > 500;
        assert_eq!(shrunk(TALL, false, 300), (vec![(0, 65_536)], true));
        assert_eq!(shrunk(far, false, 300), (vec![(0, 1), (9_001, 1)], true));
        assert_eq!(shrunk(wide, false, 300), (vec![(0, 1), (501, 1)], true));
    }

    #[test]
    fn coarse_shrinking_takes_few_runs() {
        let (pieces, finished) = shrunk(TALL, true, 25);
        assert!(finished && pieces.len() == 1 && (65_536..=100_000).contains(&pieces[0].1));
    }

    #[test]
    fn a_stop_leaves_the_smallest_failure_so_far() {
        let (pieces, finished) = shrunk(TALL, false, 10);
        assert!(!finished && pieces.len() < 10_000 && TALL(&pieces));
    }
}
