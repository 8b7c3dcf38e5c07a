//! The two limits that make merging and splitting end: a count of the pieces, and a wall.

use super::bars::MARGIN;
use super::{Layout, level};
use crate::draw::{Anchor, Ink, Label, Point, Rect, Scene};
use crate::jumps::{Count, Square};

/// The number of pieces on the board, out of those that it started with.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "page", derive(serde::Deserialize, tsify::Tsify))]
pub(crate) struct Meter {
    pub word: String,
    pub pieces: Count,
    pub most: Count,
    pub lit: bool,
}

impl Meter {
    /// Draws the meter in the top left corner, and returns the height that it takes.
    pub(crate) fn draw(&self, scene: &mut Scene) -> f64 {
        let palette = scene.palette;
        let shades = if self.lit { palette.blue } else { palette.gold };
        let size = (0.075 * scene.surface.height).min(scene.surface.width / 24.0);
        let size = size.clamp(13.0, 28.0).round();
        for index in 0..self.most {
            let cell = Rect::new(MARGIN + 1.2 * size * index as f64, 0.4 * size, size, size);
            let ink = if index < self.pieces {
                Ink::fill(shades.body).outlined(shades.line, 1.5)
            } else {
                Ink::stroke(palette.muted, 1.5).dashed()
            };
            scene.add(level::ARCS, ink, cell.rounded(0.2 * size));
        }
        let at = Point(MARGIN + size * (1.2 * self.most as f64 + 0.3), 0.9 * size);
        let label = Label::new(format!("{} {}", self.word, self.pieces), at, size, shades.line);
        scene.label_if_free(label.bold().anchored(Anchor::Start));
        1.8 * size
    }
}

/// Draws a wall of bricks along the left edge of `square`, with `word` beside its top.
pub(super) fn draw_wall(scene: &mut Scene, layout: &Layout, square: Square, word: &str) {
    const BRICKS: u32 = 7;
    let palette = scene.palette;
    let height = (0.9 * layout.headroom()).min(2.2 * layout.pitch.max(48.0));
    let width = (0.11 * layout.pitch).max(5.0);
    let left = layout.x(square.into()) - layout.pitch / 2.0 - width / 2.0;
    let brick = height / f64::from(BRICKS);
    let ink = Ink::fill(palette.muted).outlined(palette.background, 1.0);
    for index in 1..=BRICKS {
        let top = layout.floor - f64::from(index) * brick;
        scene.add(level::STACKS, ink, Rect::new(left, top, width, brick).rounded(1.5));
    }
    let size = layout.type_size().min(24.0);
    let at = Point(left - 5.0, layout.floor - height + 0.6 * size);
    scene.label_if_free(Label::new(word, at, size, palette.text).bold().anchored(Anchor::End));
}
