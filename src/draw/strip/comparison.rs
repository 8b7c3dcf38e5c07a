//! Someone's answer above the right one.

use super::{Layout, StripView, coins, level, squares};
use crate::draw::{Ink, Paper, Scene};
use crate::jumps::Count;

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
