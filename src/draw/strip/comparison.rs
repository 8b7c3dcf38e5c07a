//! Draws the input, a user's answer and the right one, each above the next.

use super::stacks::Stacks;
use super::{Framing, Layout, Proportions, StripExtras, StripView, level, squares};
use crate::draw::{Ink, Scene, Shape, Surface};
use crate::jumps::{Board, Count};

/// A lower stage shows only the two answers.
const LOWEST_WITH_INPUT: f64 = 300.0;

/// A view of both boards if they fit, or else a close view of `place` or of the right answer's
/// start.
pub(crate) fn comparison_view(
    width: f64,
    given: &[i64],
    right: &[i64],
    place: Option<f64>,
) -> StripView {
    let ends = [given.first(), given.last(), right.first(), right.last()].into_iter().flatten();
    let [first, last] =
        [ends.clone().min(), ends.max()].map(|end| end.map_or(0.0, |&square| square as f64));
    let whole = StripView::spanning(first, last, width);
    if whole.is_legible(width) {
        whole
    } else {
        StripView::close(place.unwrap_or(first + 2.0), width, 1)
    }
}

/// Both lists of squares are sorted. The view must be close enough for coins.
pub(crate) fn comparison(
    surface: Surface,
    view: StripView,
    input: &Board,
    [given, right]: [&[i64]; 2],
    names: [&str; 3],
) -> Scene {
    let count = |squares: &[i64], square: i64| {
        (squares.partition_point(|&other| other <= square)
            - squares.partition_point(|&other| other < square)) as Count
    };
    let draw_row = |row: usize, surface| {
        let mut scene = Scene::new(surface);
        let palette = scene.palette;
        let pieces = |square: i64| match row {
            0 => input.count_in_view(square),
            _ => count([given, right][row - 1], square),
        };
        // The crosses stand where crowding is marked.
        let extras = StripExtras { crowding: true, ..StripExtras::default() };
        let proportions = Proportions { first: 0, last: 0, tallest: 1 };
        let proportions = if row == 0 { proportions.covering(input) } else { proportions };
        let layout = Layout::still(Framing { surface, view, proportions }, &extras);
        squares::draw(&mut scene, &layout, layout.visible());
        Stacks::new(&layout, &pieces).draw(&mut scene, palette.gold);
        let shades = if row == 1 { palette.wrong } else { palette.right };
        for square in layout.visible().filter(|&at| row > 0 && count(given, at) != count(right, at))
        {
            squares::highlight(&mut scene, &layout, square, 1, shades);
            if row == 1 {
                let radius = 0.3 * layout.marks.height;
                let at = layout.under(square, layout.marks).moved(0.0, 1.0);
                for slope in [radius, -radius] {
                    let ends = vec![at.moved(-radius, -slope), at.moved(radius, slope)];
                    scene.add(level::ARCS, Ink::stroke(shades.line, 3.0), Shape::Line(ends));
                }
            }
        }
        scene
    };
    let mut scene = Scene::new(surface);
    let first = usize::from(surface.height < LOWEST_WITH_INPUT);
    scene.place_rows(0.0..surface.height, &names[first..], |row, room| draw_row(first + row, room));
    scene
}
