//! Draws Jumps, and finds what lies under a point of the picture.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d as Context;

use super::JumpsModel;
use crate::draw::strip::{
    self, Layout, Map, MapWords, Meter, Overview, StripExtras, StripView, Weights,
};
use crate::draw::{Motion, Point, Surface};
use crate::jumps::{Board, Count, Goal, Impossible, Jump, Square};
use crate::web::page::canvas::output;
use crate::web::page::{Thrown, from_js, to_js};

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct JumpsFrame {
    pub(super) motion: Motion,
    pub(super) surface: Surface,
    pub(super) view: StripView,
    /// The names of the two rows, in a proof or a comparison.
    pub(super) names: (String, String),
    /// The name of the row that a comparison has above those two.
    input_name: String,
    pub(super) shows_proof: bool,
    powers: bool,
    bars: bool,
    crowding: bool,
    cursor: bool,
    rule: bool,
    finish: bool,
    /// Whether there are boxes to write in, and room for the final board.
    worksheet: bool,
    /// The words on the map, if it is shown.
    map: Option<MapWords>,
    selected: Option<Square>,
    preview: Option<Jump>,
    /// The square that a dragged coin came from, and the x and y where it is now.
    held: Option<(Square, f64, f64)>,
    /// A lesson's own weights, to write under these squares.
    #[serde(default)]
    weights: Option<Vec<(Square, String)>>,
    #[serde(default)]
    meter: Option<Meter>,
    /// Whether the shortest solution plays below the timeline.
    #[serde(default)]
    has_rival: bool,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct StripHit {
    square: Square,
    /// The square whose stack is at the point.
    coin: Option<Square>,
    /// The jump that dropping the dragged coin here would make, whether or not it is legal.
    jump: Option<Jump>,
    /// The position on the strip that the overview shows at the point's x.
    place: Option<f64>,
    is_on_overview: bool,
    /// The number of moves made in the row of the map that is nearest to the point.
    moves: Option<Count>,
    is_on_map: bool,
}

impl JumpsFrame {
    pub(super) fn extras<'a>(&'a self, goal: &'a Goal) -> StripExtras<'a> {
        let usual = if self.powers { Weights::Powers } else { Weights::Hidden };
        StripExtras {
            meter: self.meter.as_ref(),
            weights: self.weights.as_deref().map_or(usual, Weights::Given),
            bars: self.bars,
            crowding: self.crowding,
            cursor: self.cursor,
            rule: self.rule,
            finish: self.finish,
            worksheet: self.worksheet,
            selected: self.selected,
            preview: self.preview,
            held: self.held.map(|(square, x, y)| (square, Point(x, y))),
            goal: if let Goal::Board(board) = goal { Some(board) } else { None },
            reach: if let &Goal::Reach(square) = goal { Some(square) } else { None },
        }
    }
}

impl JumpsModel {
    /// The final boards of the start and of the goal.
    pub(super) fn final_boards(&self) -> [Board; 2] {
        let decision = self.game.decision();
        [&decision.start, &decision.goal].map(|end| Board::of(end.squares()))
    }
}

#[wasm_bindgen]
impl JumpsModel {
    /// Paints the frame on `context`; without one, returns it as SVG.
    pub fn draw(
        &mut self,
        frame: Ts<JumpsFrame>,
        context: Option<Context>,
    ) -> Thrown<Option<String>> {
        let frame = from_js(&frame)?;
        let JumpsFrame { motion, surface, view, .. } = frame;
        let names = [frame.names.0.as_str(), frame.names.1.as_str()];
        let proof = self.game.decision().impossible.filter(|_| frame.shows_proof);
        let scene = match (&self.compared, proof) {
            _ if frame.has_rival => self.routes(&frame)?,
            (Some([given, right]), _) => {
                let names = [frame.input_name.as_str(), names[0], names[1]];
                strip::comparison(surface, view, &self.board, [given, right], names)
            }
            (
                _,
                Some(
                    Impossible::DifferentWeight { square, .. }
                    | Impossible::TooFar { square, .. }
                    | Impossible::NoPieces { square },
                ),
            ) => {
                let [ours, theirs] = self.final_boards();
                strip::proof(surface, &ours, &theirs, square, names)
            }
            _ => {
                let goal = self.game.goal().clone();
                let timeline = &mut self.game.timeline;
                let extras = frame.extras(&goal);
                let roomy = (frame.worksheet)
                    .then(|| StripView::to_write_on(self.proportions, &self.board, surface.width));
                let view = roomy.flatten().unwrap_or(view);
                let map = frame.map.as_ref().map(|words| (Map::new(surface, timeline), words));
                let surface = map.map_or(surface, |(map, _)| map.strip_surface());
                let mut scene =
                    strip::scene(timeline, self.proportions, motion, surface, view, &extras);
                if let Some((map, words)) = map {
                    map.draw(&mut scene, timeline, &mut self.map_cache, self.proportions, view);
                    map.annotate(&mut scene, timeline, motion, words);
                }
                scene
            }
        };
        output(&scene, context)
    }

    pub fn hit(&mut self, frame: Ts<JumpsFrame>, x: f64, y: f64) -> Thrown<Ts<StripHit>> {
        let frame = from_js(&frame)?;
        let point = Point(x, y);
        let JumpsFrame { motion, surface, view, held, .. } = frame;
        let map = frame.map.is_some().then(|| Map::new(surface, &self.game.timeline));
        let surface = map.map_or(surface, |map| map.strip_surface());
        let layout = Layout::new(surface, view, self.proportions, &frame.extras(self.game.goal()));
        let overview = Overview::new(surface, view, self.proportions);
        to_js(&StripHit {
            square: layout.square_at(x),
            coin: layout.coin_at(point, self.game.timeline.seek(motion.to)),
            jump: held.and_then(|(from, ..)| layout.drop(from, point)),
            place: overview.map(|overview| overview.place_at(x)),
            is_on_overview: overview.is_some_and(|overview| overview.contains(point)),
            moves: map.map(|map| map.moves_at(&self.game.timeline, y)),
            is_on_map: map.is_some_and(|map| map.contains(point)),
        })
    }
}
