//! The picture of the grid trick.

mod bands;
mod board;
mod fingers;
mod hand;
mod icons;
mod layout;
mod legend;
mod marks;
mod pace;
mod passage;
mod rings;
mod spotlight;
#[cfg(test)]
mod tests;
mod view;

pub(crate) use board::Boards;
pub(crate) use layout::{GridView, Layout};
pub(crate) use legend::Legend;
pub(crate) use pace::Pace;
pub(crate) use passage::Passage;
pub(crate) use view::ViewChange;

use super::{Motion, Point, Scene, Surface, ease};
use crate::trick::{Finger, Moment, Picture, Timeline};
use board::Look;
use passage::part;

/// The share of a step's moves during which a new chessboard fades in, or the icons fade out.
const OPENING_FADE: f64 = 0.25;
/// Outlines fade in at the end of the moves, as the rings leave those pictures for the last time.
const CLOSING_FADE: f64 = 0.1;
/// Outside a performance, a grid with more pictures than this has no icons.
const MOST_ICONS: u32 = 64;

/// Levels in the scene, from the bottom up.
mod level {
    pub const FLOOR: u16 = 0;
    pub const RULES: u16 = 1;
    pub const BANDS: u16 = 2;
    pub const LIT_RIM: u16 = 3;
    pub const LIT_BAND: u16 = 4;
    pub const TINTS: u16 = 5;
    pub const BORDERS: u16 = 6;
    pub const RINGS: u16 = 7;
    pub const ICONS: u16 = 8;
    pub const FRAMES: u16 = 9;
    pub const TRAIL: u16 = 10;
    pub const FINGERS: u16 = 11;
    pub const LEGEND: u16 = 12;
    pub const BADGES: u16 = 13;
}

/// What is drawn besides the pictures that remain and those that are gone.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "page", derive(serde::Deserialize, tsify::Tsify))]
#[cfg_attr(feature = "page", serde(default, rename_all = "camelCase"))]
pub(crate) struct GridExtras {
    pub chessboard: bool,
    /// The chessboard was not there before this step, so it fades in.
    pub chessboard_is_new: bool,
    pub numbers: bool,
    /// Shows the little drawings of a small grid, until the first move.
    pub icons: bool,
    /// Once a round's moves are over, outlines the pictures that it removes.
    pub outlines: bool,
    /// The round whose band stands out.
    pub lit: Option<usize>,
    /// Draws the plan beside the grid, which then takes a square at the left.
    pub legend: Option<Legend>,
    /// How long the step is on screen, if that may differ from its time at normal speed.
    pub seconds: Option<f64>,
    /// Shows the rounds that are still to come, in pale colours.
    pub map: bool,
    /// Draws a ring wherever the finger can be.
    pub possible: bool,
    /// The rounds' colours are spread over this many rounds.
    pub sweep: usize,
    /// Shows the trick as an audience sees it: icons that vanish, until the last fills the stage.
    pub performed: bool,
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

/// All that one frame is drawn from.
struct Frame<'a> {
    layout: Layout,
    passage: Passage<'a>,
    extras: &'a GridExtras,
}

impl Frame<'_> {
    /// The board that is on show, the one that is fading in over it, and how far that has got.
    fn looks(&self) -> (Look, Look, f64) {
        let Self { layout, passage, extras } = self;
        let Passage { timeline, from, to, walked, settled, .. } = *passage;
        let is_small = layout.is_roomy() && timeline.size().last_picture() <= MOST_ICONS;
        let at = |moment: Moment| Look {
            rounds: moment.rounds,
            outlines_next: moment.moves > 0
                && timeline.totals()[moment.rounds + 1] == moment.total
                && (extras.outlines || moment.at_fault),
            is_at_fault: moment.at_fault,
            chessboard: extras.chessboard,
            icons: if extras.performed {
                layout.is_roomy() || !extras.numbers
            } else {
                extras.icons && is_small && !extras.map && moment == Moment::default()
            },
        };
        if let Some(fraction) = extras.spotlight.shading {
            let [plain, shaded] = [false, true].map(|chessboard| Look { chessboard, ..at(to) });
            return (plain, shaded, ease(fraction));
        }
        if walked < 1.0 {
            let chessboard = extras.chessboard && !extras.chessboard_is_new;
            let walking = Look { rounds: from.rounds, outlines_next: false, ..at(to) };
            if walked > 1.0 - CLOSING_FADE && from.rounds == to.rounds && !to.at_fault {
                return (walking, at(to), part(walked, 1.0 - CLOSING_FADE, 1.0));
            }
            return (Look { chessboard, ..at(from) }, walking, part(walked, 0.0, OPENING_FADE));
        }
        let outlines_next = from.total == to.total && at(from).outlines_next;
        (Look { rounds: from.rounds, outlines_next, ..at(to) }, at(to), ease(settled))
    }

    /// The picture that is taking the whole stage, and how far it has grown.
    fn finale(&self) -> Option<(Picture, f64)> {
        self.passage.finale().filter(|_| self.extras.performed)
    }
}

/// A request for one picture of the grid. Its motion is counted in ticks.
#[cfg_attr(feature = "page", derive(serde::Deserialize, tsify::Tsify))]
pub(crate) struct GridFrame {
    pub motion: Motion,
    pub surface: Surface,
    pub view: GridView,
    pub extras: GridExtras,
}

pub(crate) fn scene(
    timeline: &Timeline,
    spectators: &[Finger],
    asked: &GridFrame,
    boards: &mut Boards,
) -> Scene {
    let GridFrame { motion, surface, view, ref extras } = *asked;
    let GridExtras { chessboard, numbers, editing, fault, cursor, .. } = *extras;
    let plain = GridExtras { possible: true, hide_fingers: true, ..GridExtras::default() };
    let bare = GridExtras { chessboard, numbers, editing, fault, cursor, ..plain };
    let (extras, motion) = if editing { (&bare, Motion::at_rest(0)) } else { (extras, motion) };

    let layout = Layout::new(surface, view, timeline.size(), extras);
    let mut frame =
        Frame { layout, passage: Passage::new(timeline, motion, extras.seconds), extras };
    if let Some((last, fraction)) = frame.finale() {
        frame.layout = layout.closing_in_on(last, fraction);
    }

    let mut scene = Scene::new(surface);
    if frame.layout.pictures().next().is_none() {
        return scene;
    }
    let (old, new, fraction) = frame.looks();
    let opacity = if old == new { 1.0 } else { fraction };
    if opacity < 1.0 {
        scene.stamp(level::FLOOR, Point(0.0, 0.0), boards.get(&scene, &frame, old));
    }
    let board = boards.get(&scene, &frame, new);
    scene.faded_stamp(level::FLOOR, Point(0.0, 0.0), board, opacity);
    if editing {
        board::draw_edges(&mut scene, &frame, 0);
    }
    if extras.possible {
        rings::draw(&mut scene, &frame);
    }
    if extras.cheating {
        rings::draw_cheats(&mut scene, &frame);
    }
    marks::draw(&mut scene, &frame);
    spotlight::draw(&mut scene, &frame);
    fingers::draw(&mut scene, &frame, spectators);
    if let Some(legend) = &extras.legend {
        scene.labels.retain(|label| label.bounds().right() <= surface.height);
        legend.draw(&mut scene, &frame);
    }
    scene
}
