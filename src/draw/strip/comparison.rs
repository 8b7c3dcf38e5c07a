//! Someone's answer above the right one.

use super::layout::NARROWEST_TO_FIT;
use super::{Layout, StripView, coins, level, squares};
use crate::draw::{Ink, Paper, Scene};
use crate::jumps::Count;

/// All of both boards if they fit, or else a close view of `place` or of the right answer's start.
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
    let close = StripView::close(place.unwrap_or(first + 2.0), width);
    let across = (last - first + 3.0).max(close.across);
    if width / across >= NARROWEST_TO_FIT {
        StripView { centre: first.midpoint(last), across }
    } else {
        close
    }
}

/// Both lists of squares are sorted. The view must be close enough for coins.
pub(crate) fn comparison(paper: Paper, view: StripView, given: &[i64], right: &[i64]) -> Scene {
    let mut scene = Scene::new(paper);
    let count = |squares: &[i64], square: i64| {
        (squares.partition_point(|&other| other <= square)
            - squares.partition_point(|&other| other < square)) as Count
    };
    let half = paper.height / 2.0;
    let (wrong, correct) = (scene.palette.wrong, scene.palette.right);
    for (row, top, shades) in [(given, 0.0, wrong), (right, half, correct)] {
        let layout = Layout::between(paper, view, top, top + half - 34.0, 1);
        squares::draw_ground(&mut scene, &layout);
        coins::draw_stacks(&mut scene, &layout, &|square| count(row, square));
        for square in
            layout.visible().filter(|&square| count(given, square) != count(right, square))
        {
            squares::highlight(&mut scene, &layout, square, shades);
            if top == 0.0 {
                scene.cross(
                    level::ARCS,
                    Ink::stroke(wrong.line, 3.0),
                    layout.under(square, 16.0),
                    6.0,
                );
            }
        }
    }
    scene
}
