//! The picture of the grid trick.

mod axes;
mod bands;
mod cell;
mod fingers;
mod hand;
mod icons;
mod layout;
mod marks;
mod numbers;
mod pace;
mod passage;
mod ring_phase;
mod rings;
mod spotlight;
#[cfg(test)]
mod tests;
mod tiles;
mod view;

pub(crate) use fingers::Fingers;
pub(crate) use layout::{GridView, Layout};
pub(crate) use pace::Pace;
pub(crate) use passage::Passage;

use super::{Motion, Point, Scene, Surface, ease};
use crate::trick::{Picture, Size, Timeline};
use passage::part;

/// The share of a step's moves during which a new chessboard fades in.
const CHESSBOARD_FADE: f64 = 0.15;

/// Levels in the scene, from the bottom up.
mod level {
    pub const FLOOR: u16 = 0;
    pub const EDGES: u16 = 1;
    pub const FACES: u16 = 2;
    /// From here up, things may change with every frame.
    pub const SINKING_FLOOR: u16 = 3;
    pub const SINKING_EDGES: u16 = 4;
    pub const SINKING_FACES: u16 = 5;
    pub const RINGS: u16 = 6;
    pub const ICONS: u16 = 7;
    pub const MARKS: u16 = 8;
    pub const FRAMES: u16 = 9;
    pub const TRAIL: u16 = 10;
    pub const FINGERS: u16 = 11;
    pub const AXES: u16 = 12;
}

/// What is drawn besides the pictures that remain and those that are gone.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "page", derive(serde::Deserialize, tsify::Tsify))]
#[cfg_attr(feature = "page", serde(default, rename_all = "camelCase"))]
pub(crate) struct GridExtras {
    pub chessboard: bool,
    /// The chessboard was not there before this step, so it fades in.
    pub chessboard_is_new: bool,
    pub numbers: bool,
    /// Shows the little pictures of a small grid, until the rings need their room.
    pub icons: bool,
    /// A round's name in the page's language, with `#` for its number. The default is English.
    pub round_name: Option<String>,
    /// How long the step is on screen, if that may differ from its time at normal speed.
    pub seconds: Option<f64>,
    /// Shows the rounds that are still to come, in pale colours.
    pub map: bool,
    /// Draws a ring wherever the finger can be.
    pub possible: bool,
    /// The rounds' colours are spread over this many rounds. See [`sweep`].
    pub sweep: usize,
    /// Shows the trick as an audience sees it: icons that vanish, until the last fills the stage.
    pub performed: bool,
    /// Shows the program's i and j, and their sum on the current round's pictures.
    pub sums: bool,
    /// Shows only the grid, its holes and its start, whatever the motion.
    pub editing: bool,
    /// A picture that an edit would cut off.
    pub fault: Option<Picture>,
    /// Hides the fingers, which would give a question's answer away. The start is still shown.
    pub hide_fingers: bool,
    /// The picture that has the pointer or the keyboard.
    pub cursor: Option<Picture>,
    /// Pictures that a player has picked for removal.
    pub picked: Vec<Picture>,
    /// Pictures where a learner thinks that the finger can be.
    pub marked: Vec<Picture>,
    /// Draws a diamond wherever the finger can be after one diagonal move. It ignores removals.
    pub cheating: bool,
    /// Pictures that a player's finger can move to.
    pub choices: Vec<Picture>,
    pub spotlight: spotlight::Spotlight,
}

/// The rounds for the hue to run over while a plan is still growing. It is the length of the
/// diagonal plan on a full square, and it depends on the grid alone, so no round changes colour.
pub(crate) fn sweep(size: Size) -> usize {
    size.longer_side() as usize + 1
}

/// All that one frame is drawn from.
struct Frame<'a> {
    layout: Layout,
    passage: Passage<'a>,
    extras: &'a GridExtras,
}

impl Frame<'_> {
    /// How far the chessboard has faded in, from 0 to 1.
    fn chessboard(&self) -> f64 {
        match self.extras {
            GridExtras { chessboard: false, .. } => 0.0,
            GridExtras { chessboard_is_new: false, .. } => 1.0,
            _ => ease(part(self.passage.walked, 0.0, CHESSBOARD_FADE)),
        }
    }

    /// The picture that is taking the whole stage, and how far it has grown.
    fn finale(&self) -> Option<(Picture, f64)> {
        self.passage.finale().filter(|_| self.extras.performed)
    }
}

/// Draws the grid at `motion`, which is counted in ticks.
pub(crate) fn scene(
    timeline: &Timeline,
    fingers: Fingers,
    motion: Motion,
    surface: Surface,
    view: GridView,
    extras: &GridExtras,
) -> Scene {
    let GridExtras { chessboard, numbers, sums, editing, fault, cursor, .. } = *extras;
    let bare =
        GridExtras { chessboard, numbers, sums, editing, fault, cursor, ..GridExtras::default() };
    let (extras, motion) = if editing { (&bare, Motion::at_rest(0)) } else { (extras, motion) };
    let fingers = if editing || extras.hide_fingers { Fingers::Spectators(&[]) } else { fingers };

    let layout = Layout::new(surface, view, timeline.size(), extras);
    let mut frame =
        Frame { layout, passage: Passage::new(timeline, motion, extras.seconds), extras };
    if let Some((last, fraction)) = frame.finale() {
        frame.layout = layout.closing_in_on(last, fraction);
    }

    let mut scene = Scene::new(surface);
    let cells = cell::in_view(&scene, &frame);
    if cells.is_empty() {
        return scene;
    }
    if frame.layout.has_tiles() {
        scene.moving_level = level::SINKING_FLOOR;
    }
    tiles::draw(&mut scene, &frame, &cells);
    if frame.layout.has_tiles() {
        icons::draw(&mut scene, &frame, &cells);
        for cell in &cells {
            numbers::draw(&mut scene, &frame, cell);
        }
    }
    if !extras.performed {
        bands::draw(&mut scene, &frame, &cells);
    }
    if extras.possible && frame.layout.has_tiles() {
        rings::draw(&mut scene, &frame, &cells);
    }
    if extras.possible {
        rings::draw_reach(&mut scene, &frame, &cells);
    }
    if extras.cheating {
        rings::draw_cheats(&mut scene, &frame);
    }
    marks::draw(&mut scene, &frame);
    spotlight::draw(&mut scene, &frame, &cells);
    fingers.draw(&mut scene, &frame);
    numbers::keep_within(&mut scene, Point(0.0, 0.0));
    if sums {
        axes::draw(&mut scene, &frame.layout);
    }
    scene
}
