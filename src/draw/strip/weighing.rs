//! The search for a weight that a jump keeps.

use super::bars::draw_gap;
use super::coin::Coin;
use super::level;
use crate::draw::{Anchor, Ink, Label, Point, Rect, Scene, Shape, Surface};
use crate::jumps::Weighing;

/// Draws the two sides of a jump as bars, as if a piece on p weighed `base`^p.
pub(crate) fn weighing(surface: Surface, base: f64) -> Scene {
    let mut scene = Scene::new(surface);
    let palette = scene.palette;
    let weighing = Weighing::with_base(base);
    let left = (0.05 * surface.width).max(16.0);
    let height = (0.25 * surface.height).min(0.24 * surface.width).min(124.0);
    let unit = (surface.width - 2.0 * left) / weighing.before.max(weighing.after).max(2.7);
    let [upper, lower] =
        [(-1.05, weighing.before), (0.05, weighing.after)].map(|(offset, weight)| {
            Rect::new(left, surface.height / 2.0 + offset * height, unit * weight, height)
        });
    let bars = [
        (0, Rect { width: unit, ..upper }, palette.gold),
        (1, Rect { x: left + unit, width: unit * base, ..upper }, palette.gold),
        (2, lower, palette.blue),
    ];
    let size = (0.42 * height).round();
    let coin = Coin::with_radius(0.3 * height);
    for (power, bar, shades) in bars {
        let ink = Ink::fill(shades.wash).outlined(shades.line, 2.0);
        scene.add(level::STACKS, ink, bar.rounded(0.12 * height));
        // Each bar is one piece, so it shows a coin if it has room for one.
        let text = Label::power_ems("x", power) * size;
        let mut at = bar.centre();
        if bar.width > text + 2.8 * coin.radius {
            let seat = at.moved(-text / 2.0 - 0.1 * coin.radius, coin.thickness / 2.0);
            scene.stamp(level::FLYING, seat, coin.solid(1, palette.gold));
            at.0 += 1.1 * coin.radius;
        }
        if bar.width > text {
            scene.power("x", power, at, size, palette.text);
        }
    }
    let size = (0.36 * height).round().max(14.0);
    let colour = if weighing.balanced { palette.right.line } else { palette.text };
    let sums = [
        (format!("1 + {base:.2} = {:.2}", weighing.before), upper.y - 0.9 * size),
        (format!("{base:.2} × {base:.2} = {:.2}", weighing.after), lower.bottom() + 0.9 * size),
    ];
    for (sum, y) in sums {
        let label = Label::new(sum, Point(left, y), size, colour).bold().anchored(Anchor::Start);
        scene.label_if_free(label.fitted(surface.width - 2.0 * left));
    }
    if weighing.balanced {
        let ends = [upper.y - 0.2 * size, lower.bottom() + 0.2 * size];
        let plumb = ends.map(|y| Point(upper.right(), y));
        scene.add(level::ARCS, Ink::stroke(colour, 5.0), Shape::Line(plumb.into()));
    } else {
        draw_gap(&mut scene, [upper, lower]);
    }
    scene
}
