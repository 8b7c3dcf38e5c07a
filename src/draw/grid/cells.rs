//! The cells: plain, or in the colour of the round that removes them.

use super::{GridExtras, Layout, Passage, icons, level};
use crate::draw::palette::Shades;
use crate::draw::{Anchor, Colour, Ink, Label, Point, Scene, round_colour};
use crate::trick::Picture;

/// How much of its round's colour a picture shows on the map, before it goes.
const MAP_TINT: f64 = 0.42;
/// A cell this large has room for two numbers.
pub(super) const ROOMY: f64 = 34.0;
const SMALLEST_TYPE: f64 = 8.5;
const LARGEST_TYPE: f64 = 30.0;

pub(super) fn draw(scene: &mut Scene, layout: &Layout, passage: Passage, extras: &GridExtras) {
    let Passage { timeline, from, to, fraction } = passage;
    let palette = scene.palette;
    let bordered = layout.pitch >= 20.0;
    let plain =
        if bordered { palette.light_cell } else { palette.light_cell.mix(palette.rule, 0.4) };
    // Cells that touch need not be drawn where they have the colour of one sheet under them all.
    let sheet = (!layout.has_gaps())
        .then(|| Ink::fill(if extras.chessboard { palette.light_cell } else { plain }));
    if let Some(sheet) = sheet {
        scene.add(level::CELLS, sheet, layout.frame().sharp());
    }
    for picture in layout.visible() {
        let ground = match (extras.chessboard, timeline.setting().has_colour_after(picture, 0)) {
            (true, true) => palette.light_cell,
            (true, false) => palette.dark_cell,
            (false, _) => plain,
        };
        let round = timeline.removed_in(picture).filter(|&round| extras.map || round <= to.rounds);
        let gone = match round {
            Some(round) if round <= from.rounds => 1.0,
            Some(round) if round <= to.rounds => fraction,
            _ => 0.0,
        };
        let tint = if extras.map { gone.max(MAP_TINT) } else { gone };
        let mut ink =
            Ink::fill(round.map_or(ground, |round| ground.mix(round_colour(round), tint)));
        if bordered && gone < 1.0 {
            ink = ink.outlined(palette.rule, 1.0);
        }
        if Some(ink) != sheet {
            scene.add(level::CELLS, ink, layout.outline(picture, 0.0));
        }

        let text = if gone > 0.5 { palette.on_round } else { palette.text };
        if extras.icons && gone < 1.0 {
            icons::draw(scene, layout, timeline.size(), picture, 1.0 - gone);
        }
        let in_middle = round.filter(|_| {
            gone > 0.5 || extras.map && !(extras.possible && timeline.is_possible(picture, to))
        });
        // A small cell holds one number, and on the map that means a round.
        let numbered = extras.numbers && (layout.pitch >= ROOMY || !extras.map);
        label(scene, layout, picture, in_middle, numbered, text, gone > 0.5);
        if round == Some(to.rounds) && to.moves == 0 && layout.has_gaps() {
            let ink = Ink::stroke(palette.text, layout.line_width());
            scene.add(level::OUTLINES, ink, layout.outline(picture, 0.0));
        }
    }
    if !layout.has_gaps() {
        scene.add(
            level::OUTLINES,
            Ink::stroke(palette.rule, 1.0),
            layout.frame().inset(-0.5).sharp(),
        );
    }
    // The round at fault shows what it meant to remove.
    if to.at_fault && to.moves > 0 {
        let listed = timeline.plan().rounds()[to.rounds]
            .pictures
            .iter()
            .take(timeline.size().last_picture() as usize);
        for picture in listed.filter_map(|&number| timeline.size().picture(number)) {
            cross_out(scene, layout, picture, palette.wrong);
        }
    }
}

/// The round's number in the middle, and the picture's in the corner, where they fit.
fn label(
    scene: &mut Scene,
    layout: &Layout,
    picture: Picture,
    round: Option<usize>,
    numbered: bool,
    colour: Colour,
    is_gone: bool,
) {
    if !layout.has_gaps() {
        return;
    }
    let cell = layout.cell(picture);
    let roomy = layout.pitch >= ROOMY;
    if let Some(round) = round {
        let text = if roomy { format!("R{round}") } else { round.to_string() };
        let size = Label::size_to_fit(&text, 0.92 * cell.width)
            .min(if roomy { 0.32 } else { 0.55 } * layout.pitch)
            .min(LARGEST_TYPE);
        let at =
            cell.centre().moved(0.0, if roomy && numbered { 0.06 * layout.pitch } else { 0.0 });
        if size >= SMALLEST_TYPE {
            let label = Label::new(text, at, size, colour);
            scene.label(if is_gone { label.bold() } else { label });
        }
    }
    if numbered && roomy {
        let size = (0.19 * layout.pitch).clamp(9.5, 20.0);
        let at = Point(cell.x + 0.36 * size, cell.y + 0.8 * size);
        scene.label(Label::new(picture.to_string(), at, size, colour).anchored(Anchor::Start));
    } else if numbered
        && round.is_none()
        && Label::size_to_fit(&picture.to_string(), cell.width) >= 9.0
        && layout.pitch >= 20.0
    {
        scene.label(Label::new(picture.to_string(), cell.centre(), 9.0, colour));
    }
}

pub(super) fn cross_out(scene: &mut Scene, layout: &Layout, picture: Picture, shades: Shades) {
    if !layout.has_gaps() {
        scene.add(level::OUTLINES, Ink::fill(shades.line), layout.cell(picture).sharp());
        return;
    }
    let ink = Ink::stroke(shades.line, layout.line_width() + 0.5);
    scene.add(level::OUTLINES, ink, layout.outline(picture, -1.0));
    scene.cross(level::TRAIL, ink, layout.centre(picture), 0.2 * layout.pitch);
}
