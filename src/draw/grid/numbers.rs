//! What is written on the cells: a picture's number, or i + j.

use super::cell::Cell;
use super::{Frame, Layout};
use crate::draw::{Anchor, Colour, Label, Point, Rect, Scene};

const SMALLEST_TYPE: f64 = 8.5;
/// Type sizes in the middle of a cell, as shares of the pitch.
const USUAL: f64 = 0.18;
const LARGE: f64 = 0.26;

pub(super) fn draw(scene: &mut Scene, frame: &Frame, cell: &Cell) {
    let Frame { layout, passage, extras } = frame;
    let is_current = cell.round.is_some() && cell.round == passage.round_on_show();
    // In the middle of a small tile, a sum would pass for the picture's number.
    let sum = (extras.sums && is_current && (layout.is_roomy() || !cell.stands())).then(|| {
        let (row, column) = passage.timeline.size().row_and_column(cell.picture);
        (row + column + 2).to_string()
    });
    // Writing fades out as a tile starts to sink, and the floor's fades in.
    let ground = cell.face.mix(cell.floor, cell.gone);
    let colour = ground.mix(scene.palette.text, (2.0 * cell.gone - 1.0).abs());
    let mut number = (extras.numbers && cell.stands()).then(|| cell.picture.to_string());
    if layout.is_roomy()
        && let Some(number) = number.take().filter(|_| cell.gone == 0.0 || !extras.performed)
    {
        write_in_corner(scene, layout, layout.tile(cell.picture), number, colour);
    }
    // On a map, a number in the middle of a tile is its round's.
    let number = number.filter(|_| !extras.map);
    let is_sum = sum.is_some();
    let Some(text) = sum.or(number).filter(|_| cell.cross.is_none()) else { return };
    // On a tile it has to fit inside a ring.
    let (at, room) = if cell.stands() {
        (layout.spot(cell.picture), 0.7 * layout.pitch)
    } else {
        (layout.cell(cell.picture).centre(), 0.85 * layout.pitch)
    };
    let share = if is_sum { LARGE } else { USUAL };
    let size = (share * (0.7 * layout.pitch + 36.0)).min(Label::size_to_fit(&text, room));
    if size >= SMALLEST_TYPE {
        let label = Label::new(text, at, size, colour);
        scene.label(if is_sum { label.bold() } else { label });
    }
}

fn write_in_corner(scene: &mut Scene, layout: &Layout, tile: Rect, text: String, colour: Colour) {
    let size = (0.17 * layout.pitch).clamp(10.5, 0.08 * layout.pitch + 12.0);
    let across = 0.085 * layout.pitch;
    let down = 0.065 * layout.pitch + 0.5 * size;
    let size = size.min(Label::size_to_fit(&text, tile.width - 1.5 * across));
    let label = Label::new(text, Point(tile.x + across, tile.y + down), size, colour);
    scene.label(label.bold().anchored(Anchor::Start));
}

/// Labels lie over every shape, so a shape that is meant to cover some has to remove them.
pub(super) fn erase_near(scene: &mut Scene, centre: Point, radius: f64) {
    scene.labels.retain(|label| {
        let Point(x, y) = label.bounds().centre();
        (x - centre.0).hypot(y - centre.1) > radius + 0.4 * label.size
    });
}

/// Removes the labels that would be cut off, because half a number reads as another number.
pub(super) fn keep_within(scene: &mut Scene, corner: Point) {
    let surface = scene.surface;
    scene.labels.retain(|label| {
        let Rect { x, y, width, height } = label.bounds();
        x >= corner.0 && y >= corner.1 && x + width <= surface.width && y + height <= surface.height
    });
}
