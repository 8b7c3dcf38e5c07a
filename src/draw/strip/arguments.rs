//! The figures for the lesson's arguments about whole boards. A `part` is counted from 1, and is 0
//! before the argument begins.

use std::cmp::Ordering;

use super::figure::Light::{Blue, Faded, Missing, Orange, Plain};
use super::figure::{Bars, Figure, Row};
use super::limits::{Meter, wall_of};
use super::weighing::weighing;
use crate::jumps::{Board, Count, PHI, Rule};

/// The words in the figures, in the page's language.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "page", derive(serde::Deserialize, tsify::Tsify))]
pub(crate) struct FigureWords {
    /// The names of two boards that are compared.
    pub a: String,
    pub b: String,
    pub start: String,
    pub end: String,
    /// The names of the two jumps of a split.
    pub first: String,
    pub second: String,
    pub weighs: String,
    /// The names of a gap between two bars that cannot close, and of one that puts a goal too far.
    pub gap: String,
    pub short: String,
    pub wall: String,
    pub pieces: String,
}

/// A board with a piece for each of `squares`.
fn count(board: &Board) -> Count {
    board.pieces().map(|(_, count)| count).sum()
}

impl FigureWords {
    /// Two boards, with a square to spare on each side of their pieces.
    fn pair<'a>(&'a self, rows: [Row<'a>; 2], bars: Option<Bars>) -> Figure<'a> {
        let squares = || rows.iter().flat_map(|row| &row.stacks).map(|stack| stack.0);
        let squares = squares().min().unwrap_or(0) - 1..=squares().max().unwrap_or(0) + 1;
        Figure { weighs: &self.weighs, bars, ..Figure::new(squares, rows.into()) }
    }

    /// The whole of `start` is lighter than one piece just beyond its final board.
    pub(crate) fn impossible(&self, start: &Board, part: u32) -> Figure<'_> {
        let goal = wall_of(start);
        let light = if part == 2 { Faded } else { Orange };
        let stacks = start.pieces().map(|(square, count)| (square, count, light));
        let one = (goal, 1, if part == 1 { Missing } else { Blue });
        let row = Row::weighed("", stacks.chain([one]).collect());
        let bars = (part > 2).then(|| Bars::with_gap(&self.short));
        Figure { bars, ..Figure::new(row.stacks[0].0 - 1..=goal + 1, vec![row]) }
    }

    /// The pieces of `start` merge into `end`, so they are lighter without their leftmost. From
    /// part 3 on, their row is one piece longer.
    pub(crate) fn lighter(&self, start: &Board, end: &Board, part: u32) -> Figure<'_> {
        let mut squares = Vec::from_iter(start.pieces().map(|(square, _)| square));
        let leftmost = squares.first().copied().unwrap_or(0);
        if part > 2 {
            squares.splice(..1, [leftmost - 2, leftmost - 1]);
        }
        let light = |square| if part > 1 && square == squares[0] { Missing } else { Orange };
        let rows =
            [Row::of(&self.start, &Board::of(&squares), light), Row::of(&self.end, end, |_| Blue)];
        let bars = Bars::with_gap(if part > 1 { &self.gap } else { "" });
        Figure { squares: leftmost - 2..=wall_of(end) - 1, ..self.pair(rows, Some(bars)) }
    }

    /// The rightmost difference between two final boards decides which is heavier.
    pub(crate) fn unique(&self, boards: [&Board; 2], part: u32) -> Figure<'_> {
        let squares = boards.iter().flat_map(|board| board.pieces()).map(|(square, _)| square);
        let deciding = squares.filter(|&at| boards[0].count(at) != boards[1].count(at)).max();
        let row = |name, board: &Board| {
            let is_heavier = deciding.is_some_and(|square| board.count(square) > 0);
            Row::of(name, board, |square| match (part, Some(square).cmp(&deciding)) {
                (0, _) | (1, Ordering::Greater) => Plain,
                (2.., Ordering::Equal) => Blue,
                (3.., Ordering::Less) if !is_heavier => Orange,
                _ => Faded,
            })
        };
        let rows = [row(&self.a, boards[0]), row(&self.b, boards[1])];
        let bars = (part > 2).then(|| Bars::with_gap(&self.gap));
        Figure { marked: deciding.filter(|_| part > 1), ..self.pair(rows, bars) }
    }

    pub(crate) fn meter(&self, start: &Board, pieces: Count, is_lit: bool) -> Meter<'_> {
        Meter { word: &self.pieces, pieces, most: count(start), is_lit }
    }

    /// A split as its two jumps, the meter, the wall, and then two splits of `start` that each move
    /// a piece towards the wall.
    pub(crate) fn ending(&self, start: &Board, part: u32) -> Figure<'_> {
        let end = &Board::of(start.solve().squares());
        let wall = wall_of(start);
        let squares = end.extent().map_or(0, |extent| *extent.start())..=wall;
        match part {
            ..=1 => self.split(),
            2 => {
                let row =
                    |name, board| Row { weights: Vec::new(), ..Row::of(name, board, |_| Plain) };
                let rows = vec![row(&self.start, start), row(&self.end, end)];
                let meter = Some(self.meter(start, count(end), true));
                Figure { meter, ..Figure::new(squares, rows) }
            }
            3 => Figure { wall: Some((wall, &self.wall)), ..self.impossible(start, part) },
            _ => Figure {
                wall: Some((wall, &self.wall)),
                ..Figure::new(squares, vec![after_splits(start, part - 3)])
            },
        }
    }

    fn split(&self) -> Figure<'_> {
        let first = Row {
            name: &self.first,
            stacks: vec![(-2, 1, Orange), (-1, 1, Orange), (0, 1, Plain)],
            arrows: vec![(0, -2), (0, -1)],
            ..Row::default()
        };
        let second = Row {
            name: &self.second,
            stacks: vec![(-2, 1, Plain), (-1, 1, Missing), (0, 1, Missing), (1, 1, Blue)],
            arrows: vec![(-1, 1), (0, 1)],
            ..Row::default()
        };
        Figure::new(-3..=2, vec![first, second])
    }

    /// A figure from each of the earlier arguments, and then `start` and `end` with their weights.
    pub(crate) fn recap(&self, start: &Board, end: &Board, part: u32) -> Figure<'_> {
        let both = |upper, lower, bars| {
            let rows = [Row::of(&self.start, start, |_| upper), Row::of(&self.end, end, |_| lower)];
            self.pair(rows, bars)
        };
        match part {
            0 => both(Plain, Plain, None),
            1 => weighing(PHI, 1),
            2 => self.unique([&Board::of(&[-1, 5, 7]), &Board::of(&[0, 2, 4, 7])], 3),
            3 => self.ending(&Board::of(&[0, 2, 2]), 4),
            _ => both(Blue, Orange, Some(Bars::with_gap(""))),
        }
    }
}

/// Splits the rightmost pair so many times, and lights the piece that moved right last.
fn after_splits(start: &Board, splits: u32) -> Row<'static> {
    let mut board = start.clone();
    let mut last = 0;
    for _ in 0..splits {
        let Some((square, _)) = board.pieces().filter(|piece| piece.1 > 1).last() else { break };
        for jump in Rule::Split.jumps(square) {
            board.apply(jump.times(1)).expect("a pair can be split");
        }
        last = square;
    }
    let row = Row::of("", &board, |square| match square.cmp(&(last + 1)) {
        Ordering::Less => Faded,
        Ordering::Equal => Blue,
        Ordering::Greater => Plain,
    });
    Row { weights: Vec::new(), arrows: vec![(last, last + 1)], ..row }
}
