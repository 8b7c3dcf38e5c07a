//! Draws a user's answer above the right one.

use super::stacks::Stacks;
use super::{Layout, Proportions, StripExtras, StripView, level, squares};
use crate::draw::{Ink, Scene, Surface};
use crate::jumps::Count;

/// A view of both boards if they fit, or else a close view of `place` or of the right answer's
/// start.
pub(crate) fn comparison_view(
    width: f64,
    given: &[i64],
    right: &[i64],
    place: Option<f64>,
) -> StripView {
    let ends = [given, right]
        .into_iter()
        .flat_map(|squares| squares.first().into_iter().chain(squares.last()));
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
    given: &[i64],
    right: &[i64],
    names: [&str; 2],
) -> Scene {
    let count = |squares: &[i64], square: i64| {
        (squares.partition_point(|&other| other <= square)
            - squares.partition_point(|&other| other < square)) as Count
    };
    let mut scene = Scene::new(surface);
    scene.place_rows(0.0..surface.height, names, |row, surface| {
        let mut scene = Scene::new(surface);
        let palette = scene.palette;
        let (pieces, shades) = [(given, palette.wrong), (right, palette.right)][row];
        // The crosses stand where crowding is marked.
        let extras = StripExtras { crowding: true, ..StripExtras::default() };
        let proportions = Proportions { first: 0, last: 0, tallest: 1 };
        let layout = Layout::still(surface, view, proportions, &extras);
        squares::draw(&mut scene, &layout);
        Stacks::new(&layout, &|square| count(pieces, square)).draw(&mut scene, palette.gold);
        for square in layout.visible().filter(|&at| count(given, at) != count(right, at)) {
            squares::highlight(&mut scene, &layout, square, 1, shades);
            if row == 0 {
                let radius = 0.4 * layout.marks.height;
                let at = layout.under(square, layout.marks).moved(0.0, 3.0);
                scene.cross(level::ARCS, Ink::stroke(shades.line, 3.0), at, radius);
            }
        }
        scene
    });
    scene
}
