//! Names each round once, on the band of pictures that it removes.

use super::Frame;
use super::cell::Cell;
use crate::draw::{Label, Point, Scene};

const LARGEST_TYPE: f64 = 20.0;

/// A square of cells that all belong to one round.
#[derive(Clone, Copy)]
struct Square {
    side: u32,
    /// The index of its bottom right cell.
    corner: usize,
}

/// Writes a round's name where its band has the most room. A narrow band gets only the number.
pub(super) fn draw(scene: &mut Scene, frame: &Frame, cells: &[Cell]) {
    let Frame { layout, passage, extras } = frame;
    let shows_picture_numbers =
        extras.numbers && layout.has_tiles() && cells.iter().any(Cell::stands);
    let name = extras.round_name.as_deref().unwrap_or("Round #");
    for (round, Square { side, corner }) in largest_squares(frame, cells) {
        let (row, column) = passage.timeline.size().row_and_column(cells[corner].picture);
        let cell = &cells[corner - side as usize / 2 * (layout.in_view().1.len() + 1)];
        let block = layout.block(row + 1 - side..row + 1, column + 1 - side..column + 1);
        let (room, at, size) = if cell.stands() && layout.is_roomy() {
            // On a tile, the name keeps below the ring.
            let tile = layout.tile(cell.picture);
            let foot = Point(tile.centre().0, tile.bottom() - layout.lip() - 0.12 * layout.pitch);
            (tile.width, foot, 0.15 * layout.pitch)
        } else if cell.stands() && layout.has_tiles() {
            (0.8 * layout.pitch, layout.spot(cell.picture), 0.45 * layout.pitch)
        } else {
            (block.width, block.centre(), 0.07 * block.width + 9.0)
        };
        let ground = cell.face.mix(cell.floor, cell.gone);
        let ink = if cell.stands() { scene.palette.text } else { scene.palette.on_round };
        let colour = ground.mix(ink, (2.0 * cell.gone - 1.0).abs());
        let size = size.clamp(Label::SMALLEST, LARGEST_TYPE);
        let number = round.to_string();
        // In a gap between numbered tiles, a bare number would pass for a picture's.
        let is_among_tiles = shows_picture_numbers && !cell.stands();
        let fitting = [Some(name.replace('#', &number)), (!is_among_tiles).then_some(number)]
            .into_iter()
            .flatten()
            .find_map(|text| Label::new(text, at, size, colour).shrunk(room));
        scene.labels.extend(fitting.filter(|label| label.size <= room && cell.cross.is_none()));
    }
}

/// The largest square in each round's band. Of equal ones, it takes the middle one.
fn largest_squares(frame: &Frame, cells: &[Cell]) -> Vec<(usize, Square)> {
    let Frame { layout, passage, extras } = frame;
    // A sum takes the middle of each cell of the current round.
    let summed = passage.round_on_show().filter(|_| extras.sums && layout.has_tiles());
    let band = |cell: &Cell| {
        cell.round.filter(|&round| (extras.map || !cell.stands()) && Some(round) != summed)
    };
    let columns = layout.in_view().1.len();
    let mut sides = vec![0_u32; cells.len()];
    let mut bands: Vec<Vec<Square>> = vec![Vec::new(); passage.timeline.rounds().len() + 1];
    for (corner, cell) in cells.iter().enumerate() {
        let Some(round) = band(cell) else { continue };
        let side_before = |back: usize| {
            if cells[corner - back].round == cell.round { sides[corner - back] } else { 0 }
        };
        let is_inside = corner >= columns && corner % columns > 0;
        let side = if is_inside {
            1 + side_before(1).min(side_before(columns)).min(side_before(columns + 1))
        } else {
            1
        };
        sides[corner] = side;
        let largest = &mut bands[round];
        if largest.first().is_some_and(|square| square.side < side) {
            largest.clear();
        }
        if largest.first().is_none_or(|square| square.side == side) {
            largest.push(Square { side, corner });
        }
    }
    let middle = |squares: &Vec<Square>| squares.get(squares.len() / 2).copied();
    bands
        .iter()
        .enumerate()
        .filter_map(|(round, squares)| Some((round, middle(squares)?)))
        .collect()
}
