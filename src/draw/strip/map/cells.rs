//! Works out the shade of each cell of the map, in one pass over the runs.

use std::ops::Range;

use super::rows::Rows;
use crate::jumps::{Count, Square, Timeline};

/// The number of shades, with shade 0 for an empty square.
pub(super) const SHADES: usize = 32;

/// The cells that a picture needs. Column `c` starts on square `c * squares_per_column`, so that
/// panning does not regroup the squares.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Request {
    pub columns: Range<Square>,
    pub squares_per_column: Square,
    pub rows: usize,
    /// The tallest tower of the start and the goal.
    pub tallest: Count,
}

/// The cells of one timeline's last map. They reach past both sides of the view, so that playing
/// and most panning need no new pass.
#[derive(Default)]
pub(crate) struct MapCache {
    held: Request,
    shades: Vec<u8>,
}

impl MapCache {
    /// The shades of the requested cells, row by row.
    pub(super) fn shades(
        &mut self,
        timeline: &mut Timeline,
        rows: Rows,
        request: &Request,
    ) -> impl Iterator<Item = &[u8]> {
        let Range { start, end } = request.columns;
        let is_held = self.held == Request { columns: self.held.columns.clone(), ..*request }
            && (self.held.columns.start <= start && end <= self.held.columns.end);
        if !is_held {
            let margin = end - start;
            self.held = Request { columns: start - margin..end + margin, ..*request };
            self.shades = shade_cells(timeline, rows, &self.held);
        }
        let skipped = (start - self.held.columns.start) as usize;
        let wanted = request.columns.len();
        self.shades.chunks(self.held.columns.len()).map(move |row| &row[skipped..][..wanted])
    }
}

/// Gives a count its shade, on a log scale from one piece to twice the tallest tower, since jumps
/// can pile a square higher.
pub(super) fn log_scale(tallest: Count) -> impl Fn(Count) -> usize {
    let top = (2.0 * tallest as f64).max(4.0);
    // This is the least count of each shade from 1 on.
    let least: [Count; SHADES - 1] = std::array::from_fn(|step| match step {
        0 => 1,
        _ => top.powf(step as f64 / (SHADES - 2) as f64).round().max(2.0) as Count,
    });
    move |count| least.partition_point(|&least| least <= count)
}

/// How many squares of a column have each shade. This gives the column's darkest shade after any
/// change, with no need to look at its other squares, of which there may be thousands.
#[derive(Clone, Default)]
struct Tally {
    squares: [i32; SHADES],
    /// Bit `s` is set if some square has shade `s`.
    present: u32,
}

impl Tally {
    fn add(&mut self, shade: usize, squares: i32) {
        self.squares[shade] += squares;
        self.present &= !(1 << shade);
        self.present |= u32::from(self.squares[shade] > 0) << shade;
    }

    fn darkest(&self) -> u8 {
        self.present.checked_ilog2().unwrap_or(0) as u8
    }
}

/// Each cell has the shade of the tallest tower in its column.
fn shade_cells(timeline: &mut Timeline, rows: Rows, request: &Request) -> Vec<u8> {
    let Request { ref columns, squares_per_column, .. } = *request;
    let shade = log_scale(request.tallest);
    let squares = columns.start * squares_per_column..columns.end * squares_per_column;
    let mut tallies = vec![Tally::default(); columns.len()];
    let start = timeline.seek(0);
    for (column, tally) in columns.clone().zip(&mut tallies) {
        let first = column * squares_per_column;
        for &count in start.counts_on(first..=first + squares_per_column - 1) {
            tally.add(shade(count), 1);
        }
    }

    let mut shades = Vec::with_capacity(request.rows * columns.len());
    for row in 0..request.rows {
        let moves = rows.sample(timeline, row, request.rows);
        timeline.seek_reporting(moves, |board, square, change| {
            if squares.contains(&square) {
                let count = board.count(square);
                let tally = &mut tallies[((square - squares.start) / squares_per_column) as usize];
                tally.add(shade(count.wrapping_add_signed(-change)), -1);
                tally.add(shade(count), 1);
            }
        });
        shades.extend(tallies.iter().map(Tally::darkest));
    }
    shades
}
