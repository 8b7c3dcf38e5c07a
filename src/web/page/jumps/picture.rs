//! Draws Jumps, and finds what lies under a point of the picture.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d as Context;

use super::JumpsModel;
use crate::draw::strip::{self, Framing, Layout, Map, MapWords, Overview, StripExtras, StripView};
use crate::draw::{Motion, Point, Surface};
use crate::jumps::{Board, Count, Impossible, Jump, Square};
use crate::web::page::canvas::output;
use crate::web::page::{Thrown, from_js, to_js};

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct JumpsFrame {
    motion: Motion,
    surface: Surface,
    view: StripView,
    /// The names of the two rows, in a proof or a comparison.
    names: (String, String),
    /// The name of the row that a comparison has above those two.
    input_name: String,
    shows_proof: bool,
    extras: StripExtras,
    /// The words on the map, if it is shown.
    map: Option<MapWords>,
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

impl JumpsModel {
    /// Reads a frame from JavaScript, and finds where its strip and its map lie.
    pub(super) fn read(
        &self,
        frame: &Ts<JumpsFrame>,
    ) -> Thrown<(JumpsFrame, Framing, Option<Map>)> {
        let mut frame = from_js(frame)?;
        frame.extras.goal = self.game.goal.clone();
        let JumpsFrame { surface, view, .. } = frame;
        let proportions = self.proportions;
        let roomy = (frame.extras.worksheet)
            .then(|| StripView::to_write_on(proportions, &self.board, surface.width));
        let view = roomy.flatten().unwrap_or(view);
        let map = frame.map.is_some().then(|| Map::new(surface, &self.game.timeline));
        let surface = map.map_or(surface, |map| map.strip_surface());
        Ok((frame, Framing { surface, view, proportions }, map))
    }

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
        let (frame, framing, map) = self.read(&frame)?;
        let JumpsFrame { motion, surface, view, ref names, .. } = frame;
        let names = [names.0.as_str(), names.1.as_str()];
        let proof = self.game.decision().impossible.filter(|_| frame.shows_proof);
        let scene = if frame.has_rival {
            self.routes(motion, framing, names)?
        } else if let Some([given, right]) = &self.compared {
            let names = [frame.input_name.as_str(), names[0], names[1]];
            strip::comparison(surface, view, &self.board, [given, right], names)
        } else if let Some(proof) = proof {
            let (Impossible::DifferentWeight { square, .. }
            | Impossible::TooFar { square, .. }
            | Impossible::NoPieces { square }) = proof;
            let [ours, theirs] = self.final_boards();
            strip::proof(surface, &ours, &theirs, square, names)
        } else {
            let timeline = &mut self.game.timeline;
            let mut scene = strip::scene(timeline, motion, framing, &frame.extras);
            if let Some((map, words)) = map.zip(frame.map) {
                map.draw(&mut scene, timeline, &mut self.map_cache, framing);
                map.annotate(&mut scene, timeline, motion, &words);
            }
            scene
        };
        output(&scene, context)
    }

    pub fn hit(&mut self, frame: Ts<JumpsFrame>, x: f64, y: f64) -> Thrown<Ts<StripHit>> {
        let (JumpsFrame { motion, extras, .. }, framing, map) = self.read(&frame)?;
        let point = Point(x, y);
        let layout = Layout::new(framing, &extras);
        let overview = Overview::new(framing);
        to_js(&StripHit {
            square: layout.square_at(x),
            coin: layout.coin_at(point, self.game.timeline.seek(motion.to)),
            jump: extras.held.and_then(|(from, _)| layout.drop(from, point)),
            place: overview.map(|overview| overview.place_at(x)),
            is_on_overview: overview.is_some_and(|overview| overview.contains(point)),
            moves: map.map(|map| map.moves_at(&self.game.timeline, y)),
            is_on_map: map.is_some_and(|map| map.contains(point)),
        })
    }
}
