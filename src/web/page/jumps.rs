//! A Jumps timeline on the page: a solution to watch, or a game. Move numbers cross as `f64`, which
//! holds every one of them exactly.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::board::JumpsBoard;
use super::canvas::Drawing;
use super::{Thrown, from_js, thrown, to_js};
use crate::draw::strip::{self, Layout, Overview, Proportions, StripView};
use crate::draw::{Motion, Paper, Point};
use crate::jumps::{
    Count, Game, Goal, IllegalJump, Jump, Square, Step, Strategy, Timeline, Weight,
};

const QUEUE_SHOWN: usize = 12;
const PIECES_TOLD: usize = 24;

/// What the page says about the board after some move.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct JumpsFacts {
    /// The front of the queue of towers, and its whole length.
    queue: Vec<Square>,
    queued: usize,
    weight: Weight,
    is_final: bool,
    /// The occupied squares from a little left of the last jump, or all of them if they are few.
    pieces: Vec<(Square, Count)>,
    all_pieces: bool,
}

#[derive(Default, serde::Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Weights {
    #[default]
    Hidden,
    Powers,
    Fibonacci,
}

/// What the page asks to be drawn besides the pieces.
#[derive(Default, serde::Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
pub(crate) struct StripExtras {
    weights: Weights,
    unknown_from: Option<Square>,
    bars: bool,
    crowding: bool,
    selected: Option<Square>,
    preview: Option<Jump>,
}

#[derive(Serialize, Tsify)]
pub(crate) struct Offer {
    jump: Jump,
    refusal: Option<IllegalJump>,
}

#[derive(Serialize, Tsify)]
pub(crate) struct StripHit {
    square: Square,
    /// The place on the strip that the overview shows at this point, if the point is on it.
    overview: Option<f64>,
}

#[wasm_bindgen]
pub(crate) struct JumpsStage {
    game: Game,
    proportions: Proportions,
}

impl JumpsStage {
    fn new(mut game: Game) -> Self {
        Self { proportions: Proportions::of(&mut game.timeline), game }
    }

    fn refit(&mut self) {
        let now = Proportions::of(&mut self.game.timeline);
        self.proportions.first = self.proportions.first.min(now.first);
        self.proportions.last = self.proportions.last.max(now.last);
    }
}

#[wasm_bindgen]
impl JumpsStage {
    /// There is none if the solution is too long for a timeline.
    pub fn solution(input: &JumpsBoard, strategy: Ts<Strategy>) -> Thrown<Option<JumpsStage>> {
        let timeline = Timeline::new(&input.board, from_js(&strategy)?).ok();
        Ok(timeline.map(|timeline| {
            let mut game = Game::new(&input.board, Goal::Final);
            game.timeline = timeline;
            Self::new(game)
        }))
    }

    /// There is none if the moves are damaged.
    pub fn game(input: &JumpsBoard, moves: &str) -> Option<JumpsStage> {
        let mut stage = Self::new(Game::from_link(&input.board, Goal::Final, moves)?);
        // Room for the first jumps, so that the view holds still.
        stage.proportions.first = stage
            .proportions
            .first
            .min(input.board.extent().map_or(0, |extent| *extent.start()) - 3);
        stage.proportions.last =
            stage.proportions.last.max(input.board.extent().map_or(0, |extent| *extent.end()) + 3);
        Some(stage)
    }

    pub fn moves(&self) -> f64 {
        self.game.timeline.moves() as f64
    }

    pub fn runs(&self) -> usize {
        self.game.timeline.runs().len()
    }

    #[wasm_bindgen(js_name = runsDone)]
    pub fn runs_done(&self, moves: f64) -> usize {
        self.game.timeline.runs_done(moves as Count)
    }

    #[wasm_bindgen(js_name = startOf)]
    pub fn start_of(&self, runs: usize) -> f64 {
        self.game.timeline.start_of(runs) as f64
    }

    pub fn step(&self, index: usize) -> Thrown<Option<Ts<Step>>> {
        self.game.timeline.step(index).as_ref().map(to_js).transpose()
    }

    pub fn count(&mut self, moves: f64, square: Square) -> f64 {
        self.game.timeline.seek(moves as Count).count(square) as f64
    }

    pub fn facts(&mut self, moves: f64) -> Thrown<Ts<JumpsFacts>> {
        let (timeline, moves) = (&mut self.game.timeline, moves as Count);
        let step = timeline.step_of(moves);
        let (queued, queue) =
            (timeline.queue(moves).len(), timeline.queue(moves).take(QUEUE_SHOWN).collect());
        let board = timeline.seek(moves);
        let all_pieces = board.pieces().nth(PIECES_TOLD).is_none();
        let from =
            step.filter(|_| !all_pieces).map_or(Square::MIN, |step| step.run.jump.square - 8);
        let pieces =
            board.pieces().skip_while(|&(square, _)| square < from).take(PIECES_TOLD).collect();
        let (weight, is_final) = (board.weight(), board.is_final());
        to_js(&JumpsFacts { queue, queued, weight, is_final, pieces, all_pieces })
    }

    pub fn offers(&mut self, moves: f64, square: Square) -> Thrown<Vec<Ts<Offer>>> {
        let board = self.game.timeline.seek(moves as Count);
        let offer =
            |jump: Jump| to_js(&Offer { jump, refusal: board.permits(jump.times(1)).err() });
        Game::jumps_from(square).into_iter().map(offer).collect()
    }

    pub fn play(&mut self, moves: f64, jump: Ts<Jump>) -> Thrown<()> {
        self.game.play(moves as Count, from_js(&jump)?.times(1)).map_err(thrown)?;
        self.refit();
        Ok(())
    }

    pub fn remaining(&mut self, moves: f64) -> f64 {
        self.game.remaining(moves as Count).unwrap_or(0) as f64
    }

    pub fn hint(&mut self, moves: f64) -> Thrown<Option<Ts<Jump>>> {
        self.game.hint(moves as Count).as_ref().map(to_js).transpose()
    }

    pub fn finish(&mut self, moves: f64) {
        let _ = self.game.finish(moves as Count);
        self.refit();
    }

    pub fn link(&self) -> String {
        self.game.to_link()
    }

    /// The view to start from, close to `action` unless the whole timeline fits.
    pub fn home(&self, width: f64, action: f64) -> Thrown<Ts<StripView>> {
        to_js(&StripView::home(self.proportions, width, action))
    }

    pub fn whole(&self, width: f64) -> Thrown<Ts<StripView>> {
        to_js(&StripView::whole(self.proportions, width))
    }

    pub fn bounded(&self, width: f64, view: Ts<StripView>) -> Thrown<Ts<StripView>> {
        to_js(&from_js(&view)?.bounded(self.proportions, width))
    }

    pub fn hit(
        &self,
        paper: Ts<Paper>,
        view: Ts<StripView>,
        x: f64,
        y: f64,
    ) -> Thrown<Ts<StripHit>> {
        let (paper, view) = (from_js(&paper)?, from_js(&view)?);
        to_js(&StripHit {
            square: Layout::new(paper, view, self.proportions, &Default::default()).square_at(x),
            overview: Overview::new(paper, view, self.proportions, 0.0)
                .and_then(|overview| overview.hit(Point(x, y))),
        })
    }

    pub fn draw(
        &mut self,
        motion: Ts<Motion>,
        paper: Ts<Paper>,
        view: Ts<StripView>,
        extras: Ts<StripExtras>,
    ) -> Thrown<Drawing> {
        let (motion, paper, view, extras) =
            (from_js(&motion)?, from_js(&paper)?, from_js(&view)?, from_js(&extras)?);
        let StripExtras { weights, unknown_from, bars, crowding, selected, preview } = extras;
        let weights = match weights {
            Weights::Hidden => strip::Weights::Hidden,
            Weights::Powers => strip::Weights::Powers,
            Weights::Fibonacci => strip::Weights::Fibonacci,
        };
        let extras = strip::StripExtras {
            weights,
            unknown_from,
            bars,
            crowding,
            selected,
            preview,
            ..Default::default()
        };
        Ok(Drawing(strip::scene(
            &mut self.game.timeline,
            self.proportions,
            motion,
            paper,
            view,
            &extras,
        )))
    }
}
