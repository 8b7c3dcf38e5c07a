//! The pictures and calculations that only the lesson on Jumps needs.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d as Context;

use super::JumpsModel;
use super::picture::JumpsFrame;
use crate::draw::chart::LogChart;
use crate::draw::strip::{self, Figure, Framing, Layout, StripExtras};
use crate::draw::{Motion, Scene, Surface};
use crate::jumps::{
    Count, Jump, LocalGame, PHI, Square, Strategy, Sweep, Timeline, Towers, Trade, WeightsFit,
    continued_left, fibonacci_weight,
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
    /// The weights continued to the left, from right to left, and the first that is not positive.
    continued: Vec<(Square, i64)>,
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

/// The towers of a board, to be lowered with the newest first. That can take a hundred million
/// steps, so the page asks for a few in each frame.
#[wasm_bindgen]
pub(crate) struct TowerStack(Towers);

#[wasm_bindgen]
impl TowerStack {
    /// Lowers up to `most` towers, and returns how many.
    pub fn lower(&mut self, most: usize) -> usize {
        self.0.lower_newest(most)
    }
}

impl JumpsModel {
    /// The timeline above the shortest solution, which stands still once it has ended.
    pub(super) fn routes(
        &mut self,
        motion: Motion,
        framing: Framing,
        names: [&str; 2],
    ) -> Thrown<Scene> {
        let mut shortest = Timeline::new(&self.board, Strategy::Shortest)
            .map_err(|_| Cause::Other(Objection::NoRoute).thrown())?;
        let routes = [&mut self.game.timeline, &mut shortest];
        let mut scene = Scene::new(framing.surface);
        scene.place_rows(0.0..framing.surface.height, &names, |row, surface| {
            let [from, to] = [motion.from, motion.to].map(|at| at.min(routes[row].moves()));
            let motion = Motion { from, to, ..motion };
            let framing = Framing { surface, ..framing };
            strip::scene(routes[row], motion, framing, &StripExtras::default())
        });
        Ok(scene)
    }
}

#[wasm_bindgen]
impl JumpsModel {
    /// The left, top, width and height of the place where the weight of `square` is written.
    #[wasm_bindgen(js_name = weightBox)]
    pub fn weight_box(&self, frame: Ts<JumpsFrame>, square: Square) -> Thrown<Vec<f64>> {
        let extras = StripExtras { powers: true, ..StripExtras::default() };
        Ok(Layout::new(self.read(&frame)?.1, &extras).weight_box(square))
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
        let verdict =
            jumps.last().map(|&last| match Trade::of_jumps([Jump::right(0)]).check(weights) {
                WeightsFit::Unbalanced(square)
                    if is_over || jumps.contains(&Jump::right(square)) =>
                {
                    WeightVerdict::Broken { jump: Jump::right(square) }
                }
                WeightsFit::AllZero if is_over => WeightVerdict::Zero,
                WeightsFit::Fits if is_over => WeightVerdict::Right,
                _ => WeightVerdict::Kept { jump: last },
            });
        let (continued, non_positive) = continued_left(weights);
        to_js(&WeightTrial { totals, verdict, continued, non_positive })
    }

    /// The game after the merges and splits in `words`, which have commas between them.
    #[wasm_bindgen(js_name = localGame)]
    pub fn local_game(&self, words: &str) -> Thrown<Ts<LocalGame>> {
        let illegal = || Cause::Other(Objection::IllegalMove).at("rules");
        to_js(&LocalGame::after(&self.board, words).ok_or_else(illegal)?)
    }

    pub fn sweep(&self) -> Thrown<Ts<Sweep>> {
        to_js(&Sweep::of(&self.board))
    }

    #[wasm_bindgen(js_name = towerStack)]
    pub fn tower_stack(&self) -> TowerStack {
        TowerStack(Towers::of(&self.board))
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

/// Paints the figure on `context`; without one, returns it as SVG.
#[wasm_bindgen(js_name = drawFigure)]
pub fn draw_figure(
    figure: Ts<Figure>,
    surface: Ts<Surface>,
    context: Option<Context>,
) -> Thrown<Option<String>> {
    output(&from_js(&figure)?.draw(from_js(&surface)?), context)
}

/// Paints the chart on `context`; without one, returns it as SVG.
#[wasm_bindgen(js_name = drawChart)]
pub fn draw_chart(chart: Ts<LogChart>, context: Option<Context>) -> Thrown<Option<String>> {
    output(&from_js(&chart)?.scene(), context)
}
