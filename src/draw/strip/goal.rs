//! Draws the goal of a game, which is a board or a square to reach. Both are green and never
//! dashed.

use super::coin::Coin;
use super::stacks::Stacks;
use super::{level, skyline, squares};
use crate::draw::{Ink, Label, Point, Rect, Scene, Shape, grouped};
use crate::jumps::{Board, Goal, Square};

pub(super) fn draw(scene: &mut Scene, stacks: &Stacks, goal: &Goal) {
    match goal {
        Goal::Board(board) => draw_board(scene, stacks, board),
        Goal::Reach(square) => draw_flag(scene, stacks, *square),
        Goal::Final => {}
    }
}

/// Draws each stack of the goal as an outline for the coins to fill, with its count under the
/// square.
fn draw_board(scene: &mut Scene, stacks: &Stacks, goal: &Board) {
    let layout = stacks.layout;
    let green = scene.palette.right;
    let background = scene.palette.background;
    if !layout.shows_coins() {
        return skyline::draw_goal(scene, layout, goal);
    }
    let outline = Ink::fill(green.wash).outlined(green.line, 0.7 * layout.line_width());
    for square in layout.visible() {
        let wanted = goal.count_in_view(square);
        if wanted == 0 {
            continue;
        }
        // The outline is wider than a coin, so that it shows around the coins inside it.
        let (coin, coins) = stacks.coins(wanted);
        let rim = (0.15 * coin.radius).max(2.5).min(layout.pitch / 2.0 - coin.radius - 0.5);
        let glass = Coin { radius: coin.radius + rim, depth: coin.depth + 0.7 * rim, ..coin };
        let face = green.wash.mix(background, 0.5);
        scene.stamp(level::MARKS, stacks.seat_on(square, 0), glass.pile(coins, outline, face));

        let is_met = (stacks.count)(square) == wanted;
        let (ink, colour) = if is_met {
            (Ink::fill(green.line), background)
        } else {
            (outline, scene.palette.text)
        };
        let at = layout.under(square, layout.goal).moved(0.0, 1.0);
        let height = 0.8 * layout.goal.height;
        let label = Label::new(grouped(wanted), at, (0.72 * height).round(), colour);
        let Some(label) = label.bold().shrunk(layout.square_width() - 4.0) else { continue };
        let width = (label.bounds().width + 0.8 * height).min(layout.square_width());
        if scene.label_if_free(label) {
            scene.add(level::MARKS, ink, Rect::around(at, width, height).rounded(height));
        }
    }
}

fn draw_flag(scene: &mut Scene, stacks: &Stacks, square: Square) {
    let layout = stacks.layout;
    let size = (0.42 * layout.unit).max(20.0).min(0.4 * layout.headroom());
    let summit = stacks.summit(square.into());
    let top = (summit.1 - 1.1 * size).min(layout.floor - 2.6 * size).max(layout.ceiling);
    if layout.shows_coins() {
        squares::highlight(scene, layout, square.into(), 1, scene.palette.right);
    }
    plant_flag(scene, Point(summit.0, layout.floor), top, size);
}

/// Draws a pole from `foot` up to the height `top`, with a pennant `size` long.
pub(super) fn plant_flag(scene: &mut Scene, foot: Point, top: f64, size: f64) {
    let green = scene.palette.right;
    let top = Point(foot.0, top);
    let ink = Ink::fill(green.body).outlined(green.line, (0.07 * size).max(1.5));
    let pennant = vec![top, top.moved(size, 0.38 * size), top.moved(0.0, 0.76 * size)];
    scene.add(level::MARKS, ink, Shape::Line(vec![foot, top]));
    scene.add(level::MARKS, ink, Shape::Polygon(pennant));
}
