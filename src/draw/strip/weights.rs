//! What is written under the squares.

use super::{Layout, StripExtras, level};
use crate::draw::{Ink, Label, Rect, Scene};
use crate::jumps::PHI;

/// The weight of a piece on `square` as a rounded decimal, unless it would have too many digits.
pub(super) fn decimal(square: i64) -> Option<String> {
    let places = match square {
        -11..=-8 => 3,
        -7..=4 => 2,
        5..=9 => 1,
        10..=19 => 0,
        _ => return None,
    };
    Some(if square == 0 { "1".to_owned() } else { format!("{:.places$}", PHI.powi(square as i32)) })
}

pub(super) fn draw(scene: &mut Scene, layout: &Layout, extras: &StripExtras) {
    let (first, last) = layout.visible().into_inner();
    let ems = Label::power_ems("φ", first).max(Label::power_ems("φ", last));
    let width = 0.88 * layout.pitch;
    let power_size = (0.64 * layout.weights.height).min(width / ems).floor();
    let decimal_size = (0.56 * layout.weights.height).min(width / Label::ems("0.00")).floor();
    for square in layout.visible() {
        if let Some(texts) = &extras.weights {
            if let Some((_, text)) = texts.iter().find(|given| square == given.0.into()) {
                write(scene, layout, square, text.trim());
            }
        } else if extras.powers {
            let at = layout.under(square, layout.weights);
            let colour = scene.palette.muted;
            let label = decimal(square).map(|text| Label::new(text, at, decimal_size, colour));
            if let Some(label) = label.and_then(|label| label.shrunk(width)) {
                scene.label_if_free(label);
            } else if power_size >= Label::SMALLEST {
                scene.power(Label::new("φ", at, power_size, colour), square);
            }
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
    if scene.number_if_free(label.bold(), 0.86 * layout.pitch) && weight.is_empty() {
        draw_box(scene, layout, square, layout.weights);
    }
}

fn draw_box(scene: &mut Scene, layout: &Layout, square: i64, row: Rect) {
    let centre = layout.under(square, row).moved(0.0, 2.0);
    let frame = Rect::around(centre, 0.8 * layout.pitch, row.height - 5.0);
    let ink = Ink::stroke(scene.palette.muted, 1.0).dashed();
    scene.add(level::GROUND, ink, frame.rounded(layout.corner_radius()));
}
