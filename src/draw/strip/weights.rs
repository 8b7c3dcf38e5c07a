//! What is written under the squares.

use super::layout::Row;
use super::{Layout, StripExtras, Weights, level};
use crate::draw::{Ink, Label, Rect, Scene, signed};
use crate::jumps::fibonacci_weight;

pub(super) fn draw(scene: &mut Scene, layout: &Layout, extras: &StripExtras) {
    let (first, last) = layout.visible().into_inner();
    let ems = Label::power_ems("φ", first).max(Label::power_ems("φ", last));
    let power_size = (0.64 * layout.weights.height).min(0.88 * layout.pitch / ems).floor();
    for square in layout.visible() {
        match extras.weights {
            Weights::Powers if power_size >= Label::SMALLEST => {
                let at = layout.under(square, layout.weights);
                scene.power("φ", square, at, power_size, scene.palette.muted);
            }
            Weights::Fibonacci if extras.unknown_from.is_some_and(|from| square >= from.into()) => {
                write(scene, layout, square, "");
            }
            Weights::Fibonacci => {
                if let Some(weight) = fibonacci_weight(square) {
                    write(scene, layout, square, &signed(weight));
                }
            }
            Weights::Given(texts) => {
                if let Some((_, text)) = texts.iter().find(|given| square == given.0.into()) {
                    write(scene, layout, square, text.trim());
                }
            }
            Weights::Hidden | Weights::Powers => {}
        }
        if extras.worksheet {
            draw_box(scene, layout, square, layout.boxes);
        }
    }
}

fn write(scene: &mut Scene, layout: &Layout, square: i64, weight: &str) {
    let (text, colour) = match weight {
        "" => ("?", scene.palette.muted),
        _ => (weight, scene.palette.blue.line),
    };
    let at = layout.under(square, layout.weights);
    let size = 0.66 * layout.weights.height;
    let label = Label::new(text, at.moved(0.0, 2.0), size.round(), colour);
    let label = label.bold().shrunk(0.86 * layout.pitch);
    if label.is_some_and(|label| scene.label_if_free(label)) && weight.is_empty() {
        draw_box(scene, layout, square, layout.weights);
    }
}

fn draw_box(scene: &mut Scene, layout: &Layout, square: i64, row: Row) {
    let centre = layout.under(square, row).moved(0.0, 2.0);
    let frame = Rect::around(centre, 0.8 * layout.pitch, row.height - 5.0);
    let ink = Ink::stroke(scene.palette.muted, 1.0).dashed();
    scene.add(level::GROUND, ink, frame.rounded(layout.corner_radius()));
}
