//! Why one board cannot become another: their final boards differ, and so do their weights.

use super::bars::{MARGIN, Scale};
use super::stacks::Stacks;
use super::{Framing, Layout, Proportions, StripExtras, StripView, level, squares};
use crate::draw::{Ink, Point, Rect, Scene, Surface};
use crate::jumps::{Board, Square};

/// A smaller difference in length could pass for none.
const VISIBLE_GAP: f64 = 4.0;
/// On a lower stage, the boards need all of the height.
const LOWEST_WITH_BARS: f64 = 230.0;

/// Draws `ours` above `theirs`, with the square `marked` on both, and their bars if those differ
/// visibly.
pub(crate) fn proof(
    surface: Surface,
    ours: &Board,
    theirs: &Board,
    marked: Square,
    names: [&str; 2],
) -> Scene {
    let mut scene = Scene::new(surface);
    let palette = scene.palette;
    let boards = [ours, theirs];
    let shades = [palette.gold, palette.right];
    let proportions =
        Proportions { first: marked, last: marked, tallest: 1 }.covering(ours).covering(theirs);
    let view = view_of(boards, proportions, marked, surface.width);

    let mut bottom = surface.height;
    let scale =
        Scale::fitting(&boards, surface.width - 2.0 * MARGIN, (0.1 * surface.height).min(48.0));
    if let Some(scale) = scale.filter(|_| surface.height >= LOWEST_WITH_BARS)
        && let totals = boards.map(|board| scale.total(board))
        && let gap @ VISIBLE_GAP.. = (totals[0] - totals[1]).abs()
    {
        bottom -= 2.7 * scale.height;
        let y = |row: usize| bottom + (0.25 + 1.12 * row as f64) * scale.height;
        for row in [0, 1] {
            scale.draw_board(&mut scene, Point(MARGIN, y(row)), boards[row], shades[row]);
        }
        let shorter = usize::from(totals[1] < totals[0]);
        let gap = Rect::new(MARGIN + totals[shorter], y(shorter), gap, scale.height);
        let ink = Ink::fill(palette.wrong.wash).outlined(palette.wrong.line, 2.0).dashed();
        scene.add(level::MARKS, ink, gap.rounded(0.12 * gap.height));
    }

    scene.place_rows(0.0..bottom, &names, |row, surface| {
        let mut scene = Scene::new(surface);
        let layout = Layout::still(Framing { surface, view, proportions }, &StripExtras::default());
        let count = |square| boards[row].count_in_view(square);
        squares::draw(&mut scene, &layout, layout.visible());
        squares::highlight(&mut scene, &layout, marked.into(), 1, palette.wrong);
        Stacks::new(&layout, &count).draw_board(&mut scene, boards[row], shades[row]);
        if layout.shows_coins() {
            let width = layout.square_width();
            let height = layout.floor + layout.square_height;
            let column = Rect::new(layout.x(marked.into()) - width / 2.0, 0.0, width, height);
            let ink = Ink::fill(palette.wrong.wash.mix(palette.background, 0.4));
            let ink = ink.outlined(palette.wrong.line, 1.5).dashed();
            scene.add(level::BACKDROP, ink, column.rounded(layout.corner_radius()));
        }
        scene
    });
    scene
}

/// A close view of `marked`, unless that would make a board with pieces look empty.
fn view_of(boards: [&Board; 2], proportions: Proportions, marked: Square, width: f64) -> StripView {
    let home = StripView::home(proportions, width, marked.into());
    let is_seen = |board: &Board| {
        board.extent().is_none() || board.pieces().any(|(square, _)| home.shows(square))
    };
    if boards.into_iter().all(is_seen) { home } else { StripView::whole(proportions, width) }
}
