//! The picture of the grid trick.

mod cells;
mod fingers;
mod icons;
mod layout;

pub(crate) use fingers::Fingers;
pub(crate) use layout::{GridView, Layout};

use super::{Ink, Motion, Paper, Scene, ease};
use crate::trick::{Moment, Picture, Timeline, Verdict};

/// Levels in the scene, from the bottom up.
mod level {
    pub const CELLS: u16 = 0;
    pub const ICONS: u16 = 1;
    pub const OUTLINES: u16 = 2;
    pub const RINGS: u16 = 3;
    pub const TRAIL: u16 = 4;
    pub const FINGERS: u16 = 5;
    pub const CURSOR: u16 = 7;
}

/// What is drawn besides the pictures that remain and those that are gone.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "page", derive(serde::Deserialize, tsify::Tsify))]
#[cfg_attr(feature = "page", serde(default, rename_all = "camelCase"))]
pub(crate) struct GridExtras {
    pub chessboard: bool,
    pub numbers: bool,
    /// The rounds still to come, in pale colours.
    pub map: bool,
    /// A ring wherever the finger can be.
    pub possible: bool,
    /// A different little picture in each cell of a small grid.
    pub icons: bool,
    /// Whether a particular finger would give a question away.
    pub hide_fingers: bool,
    /// The picture that has the pointer or the keyboard.
    pub cursor: Option<Picture>,
    /// Pictures that a player has picked for removal.
    pub picked: Vec<Picture>,
    /// Pictures that a player's finger can move to.
    pub choices: Vec<Picture>,
}

/// A timeline between two moments.
#[derive(Clone, Copy, Debug)]
struct Passage<'a> {
    timeline: &'a Timeline,
    from: Moment,
    to: Moment,
    fraction: f64,
}

/// The grid at `motion`, counted in ticks.
pub(crate) fn scene(
    timeline: &Timeline,
    fingers: Fingers,
    motion: Motion,
    paper: Paper,
    view: GridView,
    extras: &GridExtras,
) -> Scene {
    let mut scene = Scene::new(paper);
    let layout = Layout::new(paper, view, timeline.size());
    let [from, to] =
        [motion.from, motion.to].map(|tick| timeline.moment(tick.min(u32::MAX.into()) as u32));
    let fraction = if from == to { 1.0 } else { ease(motion.fraction) };
    let passage = Passage { timeline, from, to, fraction };

    cells::draw(&mut scene, &layout, passage, extras);
    if extras.possible {
        fingers::draw_possible(&mut scene, &layout, passage);
    }
    if !extras.hide_fingers {
        fingers.draw(&mut scene, &layout, passage);
    }
    mark_ending(&mut scene, &layout, passage);

    let (palette, width) = (scene.palette, layout.line_width());
    for &picture in &extras.picked {
        cells::cross_out(&mut scene, &layout, picture, palette.blue);
    }
    for &picture in &extras.choices {
        let frame = layout.outline(picture, -width);
        scene.add(level::OUTLINES, Ink::stroke(palette.orange.line, width).dashed(), frame);
    }
    if let Some(picture) = extras.cursor {
        scene.add(
            level::CURSOR,
            Ink::stroke(palette.blue.line, width + 1.0),
            layout.outline(picture, 1.0),
        );
    }
    scene
}

/// Frames the last picture, or the picture at fault.
fn mark_ending(
    scene: &mut Scene,
    layout: &Layout,
    Passage { timeline, to, fraction, .. }: Passage,
) {
    let (picture, shades) =
        match (timeline.verdict(), timeline.fault().and_then(|fault| fault.picture())) {
            (_, Some(picture)) if to.at_fault => (picture, scene.palette.wrong),
            (&Verdict::Accepted { last, rounds, .. }, _) if to.rounds == rounds => {
                (last, scene.palette.right)
            }
            _ => return,
        };
    // On a large grid the frame is much larger than its cell, or nobody would find it.
    let spread = (9.0 - layout.pitch / 2.0).max(1.0) + 14.0 * (1.0 - fraction);
    scene.add(
        level::CURSOR,
        Ink::stroke(shades.line, layout.line_width() + 2.0),
        layout.outline(picture, spread),
    );
}
