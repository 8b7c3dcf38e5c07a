//! The part of the picture that does not move: cells, numbers, bands and the line round what remains.
//!
//! A board is one stamp, so a canvas paints it once. When it changes, the new one fades in over the old.

use super::bands::Bands;
use super::{Frame, GridExtras, Layout, Passage, icons, level, marks};
use crate::draw::{Anchor, Colour, Ink, Label, Palette, Point, Rect, Scene, Shape, Stamp};
use crate::trick::Picture;

/// Below this pitch, lines between all the pictures would cover them, so every tenth is drawn.
const SMALLEST_RULED: f64 = 5.0;

/// All that can differ between two boards of one step.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Look {
    /// The rounds whose pictures have gone.
    pub rounds: usize,
    /// Whether the next round's pictures are outlined.
    pub outlines_next: bool,
    pub is_at_fault: bool,
    pub chessboard: bool,
    pub icons: bool,
}

/// The latest boards of one timeline, with what they were made from. A large one is slow to make.
#[derive(Default)]
pub(crate) struct Boards(Vec<((Look, Layout, GridExtras), Stamp)>);

impl Boards {
    pub(super) fn get(&mut self, on: &Scene, frame: &Frame, look: Look) -> Stamp {
        let key = (look, frame.layout, GridExtras { seconds: None, ..frame.extras.clone() });
        let kept = self.0.iter().position(|board| board.0 == key).map(|index| self.0.remove(index));
        self.0.insert(0, kept.unwrap_or_else(|| (key, stamp(on, frame, look))));
        self.0.truncate(2);
        self.0[0].1.clone()
    }
}

fn stamp(on: &Scene, frame: &Frame, look: Look) -> Stamp {
    let Frame { layout, passage, extras } = frame;
    let timeline = passage.timeline;
    let palette = on.palette;
    let mut scene = Scene::new(on.surface);
    let last = if extras.map { timeline.rounds().len() } else { look.rounds };
    let bands = Bands::new(on, frame, if extras.performed { 0 } else { last });
    // Painting the numbers is slow, so an edit keeps a board without holes, and `draw_edges` adds them.
    let stands = |picture: Picture| extras.editing || timeline.remains_after(picture, look.rounds);
    let (rows, columns) = layout.in_view();
    let whole = layout.block(rows, columns.clone());

    let floor = layout.pictures().map(|picture| {
        if stands(picture) {
            let is_dark = look.chessboard && !timeline.grid().has_colour_after(picture, 0);
            return if is_dark { palette.dark_cell } else { palette.light_cell };
        }
        let round = timeline.removed_in(picture).filter(|_| !extras.performed);
        round.map_or(palette.background, |round| bands.tint(picture, round))
    });
    let floor = Shape::Raster(whole, columns.len(), floor.collect());
    scene.add(level::FLOOR, Ink::fill(palette.background), floor);

    // In a performance, a picture that goes leaves no trace of the plan.
    let is_drawn = |picture: Picture| stands(picture) || !extras.performed;
    draw_rules(&mut scene, layout, look, is_drawn);
    if !extras.editing {
        draw_edges(&mut scene, frame, look.rounds);
    }
    if !extras.performed {
        bands.draw(&mut scene, frame, look.rounds);
    }
    draw_marks(&mut scene, frame, look);

    let is_picture = |at: Picture| extras.editing || !timeline.grid().is_hole(at);
    for picture in
        layout.pictures().filter(|&at| layout.is_detailed() && is_drawn(at) && is_picture(at))
    {
        if look.icons {
            icons::draw(&mut scene, layout, picture);
        }
        let is_muted = !stands(picture) && !passage.is_over_after(look.rounds);
        if extras.numbers {
            let label = number(layout, picture, look.icons, palette.text);
            let muted = |label| Label { colour: palette.on_round, weight: 400, ..label };
            scene.labels.extend(label.map(|label| if is_muted { muted(label) } else { label }));
        }
    }
    // Half a number would read as another number.
    let surface = Rect::new(0.0, 0.0, layout.surface.width, layout.surface.height);
    scene.labels.retain(|label| surface.contains(label.bounds()));
    scene.into_stamp(whole.inset(-layout.line_width() - 2.0).within(surface))
}

/// A picture's number. It stands in the middle, unless an icon is there.
fn number(layout: &Layout, picture: Picture, has_icon: bool, colour: Colour) -> Option<Label> {
    let size = layout.number_size()?;
    let label = Label::new(picture.to_string(), layout.centre(picture), size, colour).bold();
    if !has_icon {
        return Some(label);
    }
    let cell = layout.cell(picture);
    let size = (0.17 * layout.pitch).clamp(10.5, 0.08 * layout.pitch + 12.0).min(size);
    let at = Point(cell.x + 0.08 * layout.pitch, cell.y + 0.07 * layout.pitch + 0.5 * size);
    Some(Label { at, size, ..label }.anchored(Anchor::Start))
}

fn draw_rules(scene: &mut Scene, layout: &Layout, look: Look, is_drawn: impl Fn(Picture) -> bool) {
    // Small cells are told apart by the chessboard, and lines would only grey it.
    if look.chessboard && !layout.is_detailed() {
        return;
    }
    let spacing: u32 = if layout.pitch >= SMALLEST_RULED { 1 } else { 10 };
    let strength = (0.02 * layout.pitch * f64::from(spacing)).min(0.18);
    let ink = Ink::fill(scene.palette.cell_edge).faded(strength);
    let width = scene.surface.snap(0.01 * layout.pitch).clamp(scene.surface.pixel, 2.0);
    let is_rule = |line: u32, one, other| line.is_multiple_of(spacing) && (one || other);
    for line in layout.lines(width, is_drawn, is_rule) {
        scene.add(level::RULES, ink, line.sharp());
    }
}

/// Outlines the pictures that are meant to go: by the next round, or by a player's choice.
fn draw_marks(scene: &mut Scene, frame: &Frame, look: Look) {
    let Frame { layout, passage, extras } = frame;
    let timeline = passage.timeline;
    let palette = scene.palette;
    if let Some(round) = timeline.plan().rounds().get(look.rounds).filter(|_| look.outlines_next) {
        let pictures = round.pictures.iter().filter_map(|&number| timeline.size().picture(number));
        let shades = if look.is_at_fault { palette.wrong } else { palette.blue };
        marks::dashed(scene, layout, &Vec::from_iter(pictures), shades.line);
    }
    marks::tint(scene, layout, &extras.picked, palette.blue.body);
    marks::dashed(scene, layout, &extras.picked, palette.blue.line);
}

/// The line round what remains after `rounds`, and the holes. A hole has slanting lines, which join
/// those of the next, or else is dark if it is too small for them.
pub(super) fn draw_edges(scene: &mut Scene, frame: &Frame, rounds: usize) {
    let Frame { layout, passage: Passage { timeline, .. }, extras } = frame;
    let Palette { background, cell_edge, hole, .. } = *scene.palette;
    let stands = |picture| timeline.remains_after(picture, rounds);
    marks::border(scene, layout, stands, cell_edge, layout.line_width());

    let cell = Rect::new(0.0, 0.0, layout.pitch, layout.pitch);
    let mut parts = vec![(Ink::fill(background), cell.inset(2.0).sharp())];
    let lines = (layout.pitch / 14.0).clamp(2.0, 8.0) as u32;
    let at = |across: f64, down: f64| Point(across * cell.width, down * cell.height);
    for index in 0..2 * lines {
        let reach = (f64::from(index) + 0.5) / f64::from(lines);
        let [near, far] = [(reach - 1.0).max(0.0), reach.min(1.0)];
        let ink = Ink::stroke(background.mix(cell_edge, 0.35), 1.5);
        parts.push((ink, Shape::Line(vec![at(near, far), at(far, near)])));
    }
    let hatching = Stamp { bounds: cell.inset(-1.0), parts };
    for picture in layout.pictures().filter(|&at| !extras.performed && timeline.grid().is_hole(at))
    {
        let cell = layout.cell(picture);
        if layout.is_detailed() {
            scene.stamp(level::RULES, Point(cell.x, cell.y), hatching.clone());
        } else {
            scene.add(level::RULES, Ink::fill(hole), cell.sharp());
        }
    }
}
