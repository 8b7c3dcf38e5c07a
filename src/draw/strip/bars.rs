//! The invariant as length: each piece is a bar of length φ^p, and the bars lie end to end.

use super::flight::Flight;
use super::{Layout, level, shades_of};
use crate::draw::palette::Shades;
use crate::draw::{Anchor, Ink, Label, Paper, Point, Rect, Scene, Shape, ease, lerp};
use crate::jumps::{Board, Count, Direction, PHI, Square, Weighing};

/// Bars further left of the rightmost piece than this are thinner than a pixel, however many.
const VISIBLE_SQUARES: Square = 80;
const HEIGHT: f64 = 30.0;
const MARGIN: f64 = 24.0;

/// Bars of one square, side by side.
#[derive(Clone, Copy, Debug)]
struct Group {
    square: Square,
    count: Count,
    bar_length: f64,
}

impl Group {
    fn length(self) -> f64 {
        self.count as f64 * self.bar_length
    }

    fn draw(self, scene: &mut Scene, level: u16, corner: Point, shades: Shades) {
        if self.length() < 0.25 {
            return;
        }
        let ink = Ink::fill(shades.wash).outlined(shades.line, 1.25);
        // Bars too thin to tell apart are drawn as one.
        let (bars, length) =
            if self.bar_length >= 4.0 { (self.count, self.bar_length) } else { (1, self.length()) };
        let label_width = 14.0 + 7.0 * self.square.to_string().len() as f64;
        for bar in 0..bars {
            let bar = Rect::new(corner.0 + bar as f64 * length, corner.1, length, HEIGHT);
            scene.add(level, ink, bar.rounded(3.0));
            if bars == self.count && length >= label_width {
                scene.power(
                    "φ",
                    self.square.into(),
                    bar.centre().moved(0.0, 1.0),
                    15.0,
                    scene.palette.text,
                );
            }
        }
    }
}

pub(super) fn draw(scene: &mut Scene, layout: &Layout, board: &Board, flight: Option<Flight>) {
    let Some(extent) = board.extent() else { return };
    let top = *extent.end();
    let squares = top - VISIBLE_SQUARES..=top + 2;
    let relative = |square: Square| PHI.powi(square - top);
    let total: f64 =
        squares.clone().map(|square| board.count(square) as f64 * relative(square)).sum();
    let full_length = layout.paper.width - 2.0 * MARGIN;
    let group =
        |square, count| Group { square, count, bar_length: relative(square) * full_length / total };
    let (gold, y) = (scene.palette.gold, layout.bars_top + HEIGHT + 6.0);

    let mut x = MARGIN;
    for square in squares {
        let staying = group(
            square,
            board.count(square) - flight.map_or(0, |flight| flight.lifted_from(square)),
        );
        let Some(flight) = flight.filter(|flight| flight.run.jump.square + 1 == square) else {
            staying.draw(scene, level::STACKS, Point(x, y), gold);
            x += staying.length();
            continue;
        };
        // The bars that are traded rise, change places with those that stay on the middle square,
        // and come down. They fuse or split half way.
        let fused = match flight.run.jump.direction {
            Direction::Right => flight.fraction,
            Direction::Left => 1.0 - flight.fraction,
        };
        let slide = ease((fused - 0.2) / 0.6);
        let lift = (HEIGHT + 3.0) * ease(fused.min(1.0 - fused) / 0.2);
        let [short, long, whole] =
            [-1, 0, 1].map(|offset| group(square + offset, flight.run.times));
        staying.draw(scene, level::STACKS, Point(x + lerp(whole.length(), 0.0, slide), y), gold);
        let corner = Point(x + lerp(0.0, staying.length(), slide), y - lift);
        let shades = shades_of(flight.run.jump, scene.palette);
        if fused < 0.5 {
            short.draw(scene, level::FLYING, corner, shades);
            long.draw(scene, level::FLYING, corner.moved(short.length(), 0.0), shades);
        } else {
            whole.draw(scene, level::FLYING, corner, shades);
        }
        x += staying.length() + whole.length();
    }
    let [left, right] = [MARGIN, MARGIN + full_length].map(|x| Point(x, y + HEIGHT + 4.0));
    let gauge = vec![left, left.moved(0.0, 6.0), right.moved(0.0, 6.0), right];
    scene.add(level::MARKS, Ink::stroke(scene.palette.muted, 1.5), Shape::Line(gauge));
}

/// The two sides of a jump as bars, if a piece on p weighed `base`^p.
pub(crate) fn weighing(paper: Paper, base: f64) -> Scene {
    let mut scene = Scene::new(paper);
    let (palette, weighing) = (scene.palette, Weighing::with_base(base));
    let (left, height) = (0.06 * paper.width, (0.17 * paper.height).min(76.0));
    let unit = 0.72 * paper.width / weighing.before.max(weighing.after).max(3.0);
    let rows = [-1.2, 0.2].map(|offset| paper.height / 2.0 + offset * height);
    let bars = [
        (0, Rect::new(left, rows[0], unit, height), palette.gold),
        (1, Rect::new(left + unit, rows[0], unit * base, height), palette.gold),
        (2, Rect::new(left, rows[1], unit * weighing.after, height), palette.blue),
    ];
    let size = (0.4 * height).min(paper.width / 20.0);
    for (power, bar, shades) in bars {
        scene.add(
            level::STACKS,
            Ink::fill(shades.wash).outlined(shades.line, 2.0),
            bar.rounded(8.0),
        );
        if bar.width > 1.4 * size {
            scene.power("x", power, bar.centre(), size, palette.text);
        }
    }
    let longer = left + unit * weighing.before.max(weighing.after);
    let colour = if weighing.balanced { palette.right.line } else { palette.muted };
    for (y, weight) in rows.into_iter().zip([weighing.before, weighing.after]) {
        let label = Label::new(
            format!("{weight:.2}"),
            Point(longer + 14.0, y + height / 2.0),
            size,
            colour,
        );
        scene.label(label.bold().anchored(Anchor::Start));
    }
    let end = left + unit * weighing.before;
    let ink = Ink { dashed: !weighing.balanced, ..Ink::stroke(colour, 3.0) };
    let plumb = vec![Point(end, rows[0] - 0.4 * height), Point(end, rows[1] + 1.4 * height)];
    scene.add(level::ARCS, ink, Shape::Line(plumb));
    scene
}
