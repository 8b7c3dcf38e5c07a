//! The pictures and calculations that only the lesson on Jumps needs.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d as Context;

use super::JumpsModel;
use super::picture::JumpsFrame;
use crate::draw::strip::{self, FigureWords, Layout, StripExtras, Weights};
use crate::draw::{Motion, Scene, Surface, signed};
use crate::jumps::{
    Board, Count, Game, Goal, Jump, PHI, Rule, Square, Strategy, Timeline, Trade, Weighing,
    WeightsFit, continued_left, fibonacci_weight,
};
use crate::web::page::canvas::output;
use crate::web::page::{Cause, Objection, Thrown, from_js, to_js};

/// The result of testing a learner's weights for squares 0, 1, 2, … on the moves made so far.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct WeightTrial {
    /// The board's total at the start and after each of those moves.
    totals: Vec<i64>,
    /// There is no verdict before the first move.
    verdict: Option<WeightVerdict>,
    /// The square and weight at which the weights, continued to the left, stop being positive.
    non_positive: (Square, i64),
}

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum WeightVerdict {
    /// This jump changed the total.
    Broken { jump: Jump },
    /// The total has held up to this jump, and more moves are to come.
    Kept { jump: Jump },
    /// Every weight is zero.
    Zero,
    /// No jump changes the total.
    Right,
}

/// The steps whose arguments have figures of whole boards.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Argument {
    Impossible,
    Lighter,
    Unique,
    Ending,
    Recap,
}

/// A merge of `square` with its right neighbour, or a split of a pair on it.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct LocalMove {
    /// The move as a link writes it, such as `M0` or `S-2`.
    word: String,
    is_split: bool,
    square: Square,
}

/// A game of merges and splits.
#[derive(Serialize, Tsify)]
pub(crate) struct LocalGame {
    /// Its jumps, as a link writes them.
    game: String,
    last: Option<LocalMove>,
    pieces: Count,
    offers: Vec<LocalMove>,
}

impl LocalMove {
    fn all_on(board: &Board) -> Vec<Self> {
        let offer = |square, is_split| {
            let word = format!("{}{square}", if is_split { 'S' } else { 'M' });
            Self { word, is_split, square }
        };
        let on_square = |(square, count): (Square, Count)| {
            let split = (count > 1).then(|| offer(square, true));
            split.into_iter().chain((board.count(square + 1) > 0).then(|| offer(square, false)))
        };
        board.pieces().flat_map(on_square).collect()
    }
}

fn local_game(board: &Board, words: &str) -> Option<LocalGame> {
    let mut game = Game::new(board, Goal::Final);
    let mut made = 0;
    let mut last = None;
    for word in words.split_terminator(',') {
        let mut offers = LocalMove::all_on(game.timeline.seek(made)).into_iter();
        let chosen = offers.find(|offer| offer.word == word)?;
        for jump in if chosen.is_split { Rule::Split } else { Rule::Merge }.jumps(chosen.square) {
            game.play(made, jump.times(1)).ok()?;
            made += 1;
        }
        last = Some(chosen);
    }
    let link = game.to_link();
    let board = game.timeline.seek(made);
    let pieces = board.pieces().map(|(_, count)| count).sum();
    Some(LocalGame { game: link, last, pieces, offers: LocalMove::all_on(board) })
}

#[wasm_bindgen]
impl JumpsModel {
    /// Draws the timeline above the shortest solution, which stands still once it has ended.
    #[wasm_bindgen(js_name = drawRoutes)]
    pub fn draw_routes(
        &mut self,
        frame: Ts<JumpsFrame>,
        context: Option<Context>,
    ) -> Thrown<Option<String>> {
        let JumpsFrame { motion, surface, view, names, .. } = from_js(&frame)?;
        let mut shortest = Timeline::new(&self.board, Strategy::Shortest)
            .map_err(|_| Cause::Other(Objection::NoRoute).thrown())?;
        let routes = [&mut self.game.timeline, &mut shortest];
        let proportions = self.proportions;
        let mut scene = Scene::new(surface);
        scene.place_rows(0.0..surface.height, [&names.0, &names.1], |row, surface| {
            let [from, to] = [motion.from, motion.to].map(|at| at.min(routes[row].moves()));
            let motion = Motion { from, to, ..motion };
            strip::scene(routes[row], proportions, motion, surface, view, &StripExtras::default())
        });
        output(&scene, context)
    }

    /// Draws the figure for one part of an argument about this board.
    #[wasm_bindgen(js_name = drawArgument)]
    pub fn draw_argument(
        &self,
        argument: Ts<Argument>,
        part: u32,
        surface: Ts<Surface>,
        words: Ts<FigureWords>,
        context: Option<Context>,
    ) -> Thrown<Option<String>> {
        let words = from_js(&words)?;
        let start = &self.board;
        let [end, goal] = self.final_boards();
        let figure = match from_js(&argument)? {
            Argument::Impossible => words.impossible(start, part),
            Argument::Lighter => words.lighter(start, &end, part),
            Argument::Unique => words.unique([&end, &goal], part),
            Argument::Ending => words.ending(start, part),
            Argument::Recap => words.recap(start, &end, part),
        };
        output(&figure.draw(from_js(&surface)?), context)
    }

    /// Draws the strip with its weights as decimals, which a learner can add up.
    #[wasm_bindgen(js_name = drawDecimals)]
    pub fn draw_decimals(
        &mut self,
        frame: Ts<JumpsFrame>,
        context: Option<Context>,
    ) -> Thrown<Option<String>> {
        let frame = from_js(&frame)?;
        let JumpsFrame { motion, surface, view, .. } = frame;
        let goal = self.game.goal().clone();
        let layout = Layout::new(surface, view, self.proportions, &StripExtras::default());
        let decimals =
            strip::decimal_weights(PHI, layout.square_at(0.0)..=layout.square_at(surface.width));
        let weights = Weights::Given(&decimals);
        let extras = StripExtras { weights, bars: false, ..frame.extras(&goal) };
        let timeline = &mut self.game.timeline;
        output(&strip::scene(timeline, self.proportions, motion, surface, view, &extras), context)
    }

    /// Draws the strip with the wall, and a meter that shows so many `pieces`.
    #[wasm_bindgen(js_name = drawLimits)]
    pub fn draw_limits(
        &mut self,
        frame: Ts<JumpsFrame>,
        pieces: u32,
        words: Ts<FigureWords>,
        context: Option<Context>,
    ) -> Thrown<Option<String>> {
        let JumpsFrame { motion, surface, view, .. } = from_js(&frame)?;
        let words = from_js(&words)?;
        let extras = StripExtras::default();
        let timeline = &mut self.game.timeline;
        // The view is fixed, so it needs no overview, which would lie over the meter.
        let proportions = strip::Proportions { first: 0, last: 0, ..self.proportions };
        let mut scene = strip::scene(timeline, proportions, motion, surface, view, &extras);
        let layout = Layout::new(surface, view, proportions, &extras);
        strip::draw_wall(&mut scene, &layout, strip::wall_of(&self.board), &words.wall);
        words.meter(&self.board, pieces.into(), false).draw(&mut scene);
        output(&scene, context)
    }

    /// Draws the strip with the weights `given` from square 0 on, or else with Fibonacci weights.
    #[wasm_bindgen(js_name = drawWeights)]
    pub fn draw_weights(
        &mut self,
        frame: Ts<JumpsFrame>,
        given: Option<Vec<i32>>,
        unknown_from: Option<Square>,
        context: Option<Context>,
    ) -> Thrown<Option<String>> {
        let JumpsFrame { motion, surface, view, .. } = from_js(&frame)?;
        let write = |(square, weight): (Square, i32)| (square, signed(weight.into()));
        let given = given.map(|weights| Vec::from_iter((0..).zip(weights).map(write)));
        let weights = given.as_deref().map_or(Weights::Fibonacci, Weights::Given);
        let extras = StripExtras { weights, unknown_from, ..StripExtras::default() };
        let timeline = &mut self.game.timeline;
        output(&strip::scene(timeline, self.proportions, motion, surface, view, &extras), context)
    }

    /// The left, top, width and height of the place where `draw_weights` writes under `square`.
    #[wasm_bindgen(js_name = weightBox)]
    pub fn weight_box(&self, frame: Ts<JumpsFrame>, square: Square) -> Thrown<Vec<f64>> {
        let JumpsFrame { surface, view, .. } = from_js(&frame)?;
        let extras = StripExtras { weights: Weights::Fibonacci, ..StripExtras::default() };
        let area = Layout::new(surface, view, self.proportions, &extras).weight_box(square);
        Ok(vec![area.x, area.y, area.width, area.height])
    }

    /// Tests `weights` on the first `moves` moves. A jump that changes the total is reported only
    /// once the learner has seen it happen.
    #[wasm_bindgen(js_name = tryWeights)]
    pub fn try_weights(&mut self, moves: f64, weights: &[i32]) -> Thrown<Ts<WeightTrial>> {
        let made = moves as Count;
        let timeline = &mut self.game.timeline;
        let total_after = |moves| {
            let board = timeline.seek(moves);
            let on_square = |(square, &weight)| board.count(square) as i64 * i64::from(weight);
            (0..).zip(weights).map(on_square).sum()
        };
        let totals = (0..=made).map(total_after).collect();

        let steps = (1..=made).filter_map(|number| timeline.step_of(number));
        let jumps: Vec<Jump> = steps.map(|step| step.run.jump).collect();
        let is_over = made == timeline.moves();
        let verdict = jumps.last().map(|&last| match Trade::from(last).check(weights) {
            WeightsFit::Unbalanced(square) if is_over || jumps.contains(&Jump::right(square)) => {
                WeightVerdict::Broken { jump: Jump::right(square) }
            }
            WeightsFit::AllZero if is_over => WeightVerdict::Zero,
            WeightsFit::Fits if is_over => WeightVerdict::Right,
            _ => WeightVerdict::Kept { jump: last },
        });
        to_js(&WeightTrial { totals, verdict, non_positive: continued_left(weights).1 })
    }

    /// The game after the merges and splits in `words`, which have commas between them.
    #[wasm_bindgen(js_name = localGame)]
    pub fn local_game(&self, words: &str) -> Thrown<Ts<LocalGame>> {
        let illegal = || Cause::Other(Objection::IllegalMove).at("rules");
        to_js(&local_game(&self.board, words).ok_or_else(illegal)?)
    }
}

#[wasm_bindgen(js_name = fibonacciWeight)]
pub fn fibonacci_weight_of(square: Square) -> Option<f64> {
    fibonacci_weight(square.into()).map(|weight| weight as f64)
}

#[wasm_bindgen(js_name = goldenRatio)]
pub fn golden_ratio() -> f64 {
    PHI
}

#[wasm_bindgen]
pub fn weigh(base: f64) -> Thrown<Ts<Weighing>> {
    to_js(&Weighing::with_base(base))
}

#[wasm_bindgen(js_name = drawWeighing)]
pub fn draw_weighing(
    surface: Ts<Surface>,
    base: f64,
    square: Square,
    context: Option<Context>,
) -> Thrown<Option<String>> {
    output(&strip::weighing(base, square).draw(from_js(&surface)?), context)
}

#[wasm_bindgen(js_name = drawLeftwards)]
pub fn draw_leftwards(
    surface: Ts<Surface>,
    weights: &[i32],
    part: u32,
    context: Option<Context>,
) -> Thrown<Option<String>> {
    output(&strip::leftwards(weights, part).draw(from_js(&surface)?), context)
}
