//! Pieces as columns on a log scale, for when the squares are too narrow for coins.

use super::{Layout, level};
use crate::draw::palette::Shades;
use crate::draw::{Ink, Label, Point, Rect, Scene};
use crate::jumps::{Board, Count, Square};

/// Narrower columns would cost more to paint than they show.
pub(super) const NARROWEST_COLUMN: f64 = 2.0;
const SCALE_TYPE: f64 = 15.0;

pub(super) fn height(layout: &Layout, count: Count) -> f64 {
    0.92 * layout.headroom() * layout.proportions.log_share(count)
}

pub(super) fn draw(scene: &mut Scene, layout: &Layout, board: &Board, shades: Shades) {
    let decade = height(layout, 10) - height(layout, 1);
    let step = (2.2 * SCALE_TYPE / decade).ceil().max(1.0) as usize;
    for power in (0..=layout.proportions.highest().ilog10()).step_by(step) {
        let y = layout.surface.snap(layout.floor - height(layout, Count::pow(10, power)));
        let line = Rect::new(48.0, y, layout.surface.width, 1.0);
        scene.add(level::GHOSTS, Ink::fill(scene.palette.text).faded(0.15), line.sharp());
        let at = Point(25.0, y.max(layout.ceiling + 0.7 * SCALE_TYPE));
        scene.power(Label::new("10", at, SCALE_TYPE, scene.palette.text), power.into());
    }
    for column in visible_columns(layout, board) {
        scene.add(level::STACKS, Ink::fill(shades.body), column.sharp());
    }
}

/// Draws a cap at the height that each column has in the goal.
pub(super) fn draw_goal(scene: &mut Scene, layout: &Layout, goal: &Board) {
    for column in visible_columns(layout, goal) {
        let cap = Rect { height: 4.0, ..column };
        scene.add(level::MARKS, Ink::fill(scene.palette.right.wash), column.sharp());
        scene.add(level::GHOSTS, Ink::fill(scene.palette.right.line), cap.sharp());
    }
}

fn visible_columns(layout: &Layout, board: &Board) -> impl Iterator<Item = Rect> {
    let Layout { surface, pitch, floor, .. } = *layout;
    let gap = if pitch >= 4.0 { surface.snap(0.2 * pitch) } else { 0.0 };
    let (first, last) = layout.visible().into_inner();
    columns(board, first as Square, last as Square, pitch).map(move |(square, squares, count)| {
        let [left, right] = [square, square + squares]
            .map(|edge| surface.snap(layout.x(edge.into()) - (pitch - gap) / 2.0));
        let height = surface.snap(height(layout, count));
        Rect::new(left, floor - height, right - left - gap, height)
    })
}

/// The occupied columns: each one's first square, its number of squares and its tallest count.
/// They start on multiples of their width, so panning does not make them flicker.
pub(super) fn columns(
    board: &Board,
    first: Square,
    last: Square,
    pitch: f64,
) -> impl Iterator<Item = (Square, Square, Count)> {
    let squares = (NARROWEST_COLUMN / pitch).ceil().max(1.0) as Square;
    (first.div_euclid(squares)..=last.div_euclid(squares)).filter_map(move |column| {
        let start = column * squares;
        let tallest = board.counts_on(start..=start + squares - 1).iter().copied().max()?;
        (tallest > 0).then_some((start, squares, tallest))
    })
}
