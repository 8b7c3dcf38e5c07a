//! What each cell in view shows, whatever its size.

use super::Frame;
use super::ring_phase::Phase;
use crate::draw::palette::Shades;
use crate::draw::{Colour, Scene, round_colour};
use crate::trick::Picture;

/// How much of its round's colour a picture shows on the map, before it goes.
const MAP_TINT: f64 = 0.6;

#[derive(Clone, Copy, Debug)]
pub(super) struct Cell {
    pub picture: Picture,
    pub is_hole: bool,
    /// The round that removes it, even one that is still to come.
    pub round: Option<usize>,
    /// This goes from 0 for a picture that remains to 1 for a removed picture or a hole.
    pub gone: f64,
    pub face: Colour,
    /// The colour that shows when the picture has gone.
    pub floor: Colour,
    /// The colour of its cross, if it is meant to go.
    pub cross: Option<Colour>,
}

impl Cell {
    pub(super) fn stands(&self) -> bool {
        self.gone < 0.5
    }
}

/// The cells in view, row by row.
pub(super) fn in_view(scene: &Scene, frame: &Frame) -> Vec<Cell> {
    let Frame { layout, passage, extras } = frame;
    let palette = scene.palette;
    let timeline = passage.timeline;
    let rounds = if extras.map { timeline.rounds().len() } else { passage.to.rounds };
    let colours: Vec<Colour> =
        (1..=rounds).map(|round| round_colour(round, extras.sweep, scene.surface.theme)).collect();
    let crosses = crosses(scene, frame);
    let has_tiles = layout.has_tiles();
    // On a slab, rings would be too many and too small, so the cells take their colour instead.
    let phase = (extras.possible && !has_tiles).then(|| Phase::of(passage).nearest());
    let evenly_ringed = palette.light_cell.mix(palette.orange.body, 0.7);
    // Each pair is a cell's colour without a ring and with one.
    let shade = frame.chessboard();
    let light = (palette.light_cell, evenly_ringed.mix(palette.light_ringed, shade));
    let dark = (
        palette.light_cell.mix(palette.dark_cell, shade),
        evenly_ringed.mix(palette.dark_ringed, shade),
    );
    let cell = |picture: Picture| {
        let is_hole = timeline.grid().is_hole(picture);
        let round = timeline.removed_in(picture);
        let colour = round.and_then(|round| colours.get(round - 1).copied());
        let (plain, ringed) =
            if timeline.grid().has_colour_after(picture, 0) { light } else { dark };
        let gone = if is_hole { 1.0 } else { passage.gone(round) };
        let cross = crosses.get(picture as usize).copied().flatten();
        let at_fault = (extras.fault == Some(picture)).then_some(&palette.wrong);
        let choice = extras.choices.contains(&picture).then_some(&palette.orange);
        let face = match (cross.or(at_fault).or(choice), colour) {
            // The reason for a fault lies in the picture's colour, so that has to stay in view.
            (Some(_), _) if has_tiles && extras.chessboard && passage.to.at_fault => plain,
            (Some(shades), _) if has_tiles => shades.wash,
            (Some(shades), _) => shades.body,
            _ if phase.is_some_and(|phase| phase.size(passage, picture) > 0.5) => ringed,
            (_, Some(colour)) if extras.map => plain.mix(colour, MAP_TINT),
            _ => plain,
        };
        let floor = match colour {
            _ if extras.performed => palette.background,
            _ if is_hole && has_tiles => palette.background,
            _ if is_hole => palette.hole,
            Some(colour) => colour,
            None => palette.square,
        };
        Cell { picture, is_hole, round, gone, face, floor, cross: cross.map(|shades| shades.line) }
    };
    let (rows, columns) = layout.in_view();
    let mut cells = Vec::with_capacity(rows.len() * columns.len());
    for row in rows {
        cells.extend(columns.clone().map(|column| cell(timeline.size().at(row, column))));
    }
    cells
}

/// The colour of each picture's cross, indexed by picture. A picture is crossed if a player has
/// picked it, or if the round at fault meant to remove it.
fn crosses<'a>(scene: &'a Scene, frame: &Frame) -> Vec<Option<&'a Shades>> {
    let timeline = frame.passage.timeline;
    let to = frame.passage.to;
    let mut crosses = Vec::new();
    let mut cross = |picture: Picture, shades| {
        crosses.resize(timeline.size().last_picture() as usize + 1, None);
        if let Some(cross) = crosses.get_mut(picture as usize) {
            *cross = Some(shades);
        }
    };
    if to.at_fault && to.moves > 0 && frame.passage.walked == 1.0 {
        for &number in &timeline.plan().rounds()[to.rounds].pictures {
            cross(Picture::try_from(number).unwrap_or(0), &scene.palette.wrong);
        }
    }
    frame.extras.picked.iter().for_each(|&picture| cross(picture, &scene.palette.blue));
    crosses
}
