//! Pieces as bars on a log scale, for when the squares are too narrow for coins.

use super::{Layout, level};
use crate::draw::{Ink, Point, Rect, Scene, Shape};
use crate::jumps::{Board, Count, Square};

pub(super) fn height(layout: &Layout, count: Count) -> f64 {
    0.92 * layout.headroom() * layout.log_share(count)
}

pub(super) fn draw(scene: &mut Scene, layout: &Layout, board: &Board) {
    let highest_power = (3 * layout.tallest).max(10).ilog10();
    for power in (0..=highest_power).step_by(if highest_power > 4 { 2 } else { 1 }) {
        let y = layout.paper.snap(layout.floor - height(layout, Count::pow(10, power)));
        let line = Shape::Line(vec![Point(40.0, y), Point(layout.paper.width, y)]);
        scene.add(level::GROUND, Ink::stroke(scene.palette.rule, 1.0), line);
        scene.power("10", power.into(), Point(22.0, y), 13.0, scene.palette.muted);
    }
    let ink = Ink::fill(scene.palette.gold.body);
    let gap = if layout.pitch >= 4.0 { layout.paper.snap(0.2 * layout.pitch) } else { 0.0 };
    let (first, last) = layout.visible().into_inner();
    for (square, squares, count) in columns(board, first as Square, last as Square, layout.pitch) {
        let left_edge =
            |square: Square| layout.paper.snap(layout.x(square.into()) - layout.pitch / 2.0);
        let (x, height) = (left_edge(square), layout.paper.snap(height(layout, count)));
        let bar =
            Rect::new(x, layout.floor - height, left_edge(square + squares) - x - gap, height);
        scene.add(level::STACKS, ink, bar.sharp());
    }
}

/// The occupied columns, each at least one unit wide: its first square, its number of squares and
/// its tallest count. They start on multiples of their width, so panning does not make them flicker.
pub(super) fn columns(
    board: &Board,
    first: Square,
    last: Square,
    pitch: f64,
) -> impl Iterator<Item = (Square, Square, Count)> {
    let squares = (1.0 / pitch).ceil().max(1.0) as Square;
    (first.div_euclid(squares)..=last.div_euclid(squares)).filter_map(move |column| {
        let start = column * squares;
        let tallest = board.counts_on(start..=start + squares - 1).iter().copied().max()?;
        (tallest > 0).then_some((start, squares, tallest))
    })
}
