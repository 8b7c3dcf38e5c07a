//! What is written on the cells: a picture's number, its round's, or i + j.

use super::cell::Cell;
use super::{Frame, Layout};
use crate::draw::{Anchor, Colour, Label, Point, Scene};

const SMALLEST_TYPE: f64 = 8.5;

pub(super) fn draw(scene: &mut Scene, frame: &Frame, cell: &Cell) {
    let Frame { layout, passage, extras } = frame;
    let (palette, to) = (scene.palette, passage.to);
    // The round on show: the one whose pictures have just gone, or go next.
    let is_current = cell.round == Some(to.rounds + usize::from(to.moves > 0));
    let moves_are_over =
        || to.moves == 0 || passage.timeline.totals().get(to.rounds + 1) == Some(&to.total);
    let sum = (extras.sums && is_current && passage.walked == 1.0 && moves_are_over()).then(|| {
        let (row, column) = passage.timeline.size().row_and_column(cell.picture);
        (row + column + 2).to_string()
    });
    let round = cell.round.map(|round| format!("R{round}"));
    // Writing fades out as a tile starts to sink, and the floor's fades in.
    let ground = cell.face.mix(cell.floor, cell.gone);
    let faded = |colour: Colour| ground.mix(colour, (2.0 * cell.gone - 1.0).abs());
    let (loud, quiet) = (faded(palette.text), faded(palette.on_round));
    let tile_middle = layout.centre(cell.picture);

    if !cell.stands() {
        let middle = layout.cell(cell.picture).centre();
        match (sum, round) {
            _ if extras.performed => {}
            (Some(sum), _) => write(scene, layout, sum, middle, 0.26, loud, true),
            (_, Some(round)) => {
                let is_loud = is_current && !extras.sums;
                write(
                    scene,
                    layout,
                    round,
                    middle,
                    0.18,
                    if is_loud { loud } else { quiet },
                    is_loud,
                );
            }
            _ => {}
        }
        return;
    }
    let number = extras.numbers.then(|| cell.picture.to_string());
    let round = round.filter(|_| extras.map);
    if layout.is_roomy() {
        let tile = layout.tile(cell.picture);
        let size = (0.17 * layout.pitch).clamp(10.5, 0.08 * layout.pitch + 12.0);
        let Point(across, down) = Point(0.085 * layout.pitch, 0.065 * layout.pitch + 0.5 * size);
        if let Some(number) = number.filter(|_| cell.gone == 0.0 || !extras.performed) {
            let label = Label::new(number, Point(tile.x + across, tile.y + down), size, loud);
            scene.label(label.bold().anchored(Anchor::Start));
        }
        if let Some(sum) = sum {
            write(scene, layout, sum, layout.spot(cell.picture), 0.26, loud, true);
        } else if let Some(round) = round {
            let at =
                Point(tile.x + tile.width - across, tile.y + tile.height - layout.lip() - down);
            scene.label(Label::new(round, at, 0.9 * size, loud).anchored(Anchor::End));
        }
    } else if cell.cross.is_none() {
        let is_sum = sum.is_some();
        if let Some(text) = sum.or(round).or(number) {
            write(scene, layout, text, tile_middle, 0.18, loud, is_sum);
        }
    }
}

/// Writes `text` at `share` of the pitch, or larger in a small cell, unless it cannot be read.
fn write(
    scene: &mut Scene,
    layout: &Layout,
    text: String,
    at: Point,
    share: f64,
    colour: Colour,
    is_bold: bool,
) {
    let size =
        (share * (0.7 * layout.pitch + 36.0)).min(Label::size_to_fit(&text, 0.85 * layout.pitch));
    if size >= SMALLEST_TYPE {
        let label = Label::new(text, at, size, colour);
        scene.label(if is_bold { label.bold() } else { label });
    }
}
