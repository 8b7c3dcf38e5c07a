//! A plan on the page. Positions are ticks.

mod fingers;
mod view;

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::reading::Notes;
use super::{Thrown, from_js, thrown, to_js};
use crate::draw;
use crate::text::ReadError;
use crate::trick::{
    Finger, Grid, Heading, Moment, Picture, Plan, Rules, Safety, Setting, Size, Strategy, Timeline,
    Verdict, Walk, fewest_ending_on,
};

#[derive(Serialize, Tsify)]
pub(crate) struct RoundFacts {
    moves: i64,
    /// The number of pictures that it lists.
    count: usize,
    /// There is none for the round at fault.
    safety: Option<Safety>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct PictureFacts {
    /// Counted from 1.
    row: u32,
    column: u32,
    light: bool,
    gone: bool,
    possible: bool,
    removed_in: Option<usize>,
    safety: Option<Safety>,
    reached_at: Option<u32>,
}

/// The limits on K, and a K to offer for the next round.
#[derive(Serialize, Tsify)]
pub(crate) struct MovesRange {
    least: u32,
    most: u32,
    offered: u32,
}

#[wasm_bindgen]
pub(crate) struct TrickStage {
    timeline: Timeline,
    notes: Notes,
    spectators: Vec<Finger>,
    counterexample: Option<Walk>,
}

/// The CSS colour of a round, counted from 1.
#[wasm_bindgen(js_name = roundColour)]
pub fn round_colour(round: usize) -> String {
    draw::round_colour(round, 7, draw::Theme::Light).to_string()
}

fn grid_of(size: f64) -> Thrown<Grid> {
    Grid::new(size as i64).map_err(|fault| thrown(ReadError::from(fault)))
}

/// Throws a `ReadError` unless there is a grid of this size.
#[wasm_bindgen(js_name = checkSize)]
pub fn check_size(size: f64) -> Thrown<()> {
    grid_of(size).map(drop)
}

impl TrickStage {
    fn new(timeline: Timeline, notes: Notes) -> Self {
        Self { counterexample: timeline.counterexample(), timeline, notes, spectators: Vec::new() }
    }

    fn grid(&self) -> Size {
        self.timeline.size()
    }

    fn on_grid(&self, picture: Picture) -> Thrown<Picture> {
        Ok(self.grid().picture(picture.into()).ok_or_else(|| JsError::new("no such picture"))?)
    }
}

#[wasm_bindgen]
impl TrickStage {
    /// Throws a `NoPlan` if no plan ends on `end`.
    #[wasm_bindgen(js_name = builtIn)]
    pub fn built_in(
        size: f64,
        rules: Ts<Rules>,
        strategy: Ts<Strategy>,
        end: Option<f64>,
    ) -> Thrown<Self> {
        let (grid, rules) = (grid_of(size)?, from_js(&rules)?);
        let plan = match end {
            Some(end) => fewest_ending_on(grid, rules, end as i64).map_err(thrown)?,
            None => from_js(&strategy)?.plan(grid, rules),
        };
        Ok(Self::new(Timeline::new(grid, rules, &plan), Notes::default()))
    }

    /// A written plan; a `growing` one is a game in progress. Throws a `ReadError`.
    pub fn written(size: f64, rules: Ts<Rules>, text: &str, growing: bool) -> Thrown<Self> {
        let (grid, rules) = (grid_of(size)?, from_js(&rules)?);
        let parsed = Plan::read(text.as_bytes()).map_err(thrown)?;
        let play = if growing { Timeline::growing } else { Timeline::in_setting };
        Ok(Self::new(play(&Setting::contest(grid, rules), &parsed.value), Notes(parsed.notes)))
    }

    pub fn size(&self) -> u32 {
        self.grid().longer_side()
    }

    pub fn verdict(&self) -> Thrown<Ts<Verdict>> {
        to_js(self.timeline.verdict())
    }

    pub fn notes(&self) -> Thrown<Ts<Notes>> {
        to_js(&self.notes)
    }

    #[wasm_bindgen(js_name = planText)]
    pub fn plan_text(&self) -> String {
        self.timeline.plan().to_string()
    }

    #[wasm_bindgen(js_name = likelySize)]
    pub fn likely_size(&self) -> Option<u32> {
        self.timeline.plan().likely_grid().map(Grid::size)
    }

    #[wasm_bindgen(js_name = startsWithSize)]
    pub fn starts_with_size(&self) -> bool {
        self.timeline.plan().starts_with_size(self.grid())
    }

    #[wasm_bindgen(js_name = movesRange)]
    pub fn moves_range(&self) -> Thrown<Ts<MovesRange>> {
        let (least, most) = self.timeline.setting().moves().into_inner();
        to_js(&MovesRange {
            least,
            most,
            offered: self.timeline.setting().unused_moves(self.timeline.rounds()),
        })
    }

    /// The rounds before the first fault.
    pub fn completed(&self) -> usize {
        self.timeline.rounds().len()
    }

    /// Round `number`, counted from 1.
    pub fn round(&self, number: usize) -> Thrown<Option<Ts<RoundFacts>>> {
        let round = self.timeline.plan().rounds().get(number.wrapping_sub(1));
        let safety = self.timeline.round_safety(number);
        round
            .map(|round| {
                to_js(&RoundFacts { moves: round.moves, count: round.pictures.len(), safety })
            })
            .transpose()
    }

    #[wasm_bindgen(js_name = lastTick)]
    pub fn last_tick(&self) -> u32 {
        self.timeline.last_tick()
    }

    pub fn tick(&self, rounds: f64, moves: f64) -> u32 {
        self.timeline.tick(rounds as usize, moves as u32)
    }

    #[wasm_bindgen(js_name = tickAfter)]
    pub fn tick_after(&self, moves: u32) -> u32 {
        self.timeline.tick_after(moves)
    }

    pub fn moment(&self, tick: u32) -> Thrown<Ts<Moment>> {
        to_js(&self.timeline.moment(tick))
    }

    #[wasm_bindgen(js_name = lastStop)]
    pub fn last_stop(&self) -> usize {
        self.timeline.last_stop()
    }

    #[wasm_bindgen(js_name = stopAt)]
    pub fn stop_at(&self, tick: u32) -> usize {
        self.timeline.stop_at(tick)
    }

    #[wasm_bindgen(js_name = tickOfStop)]
    pub fn tick_of_stop(&self, stop: usize) -> u32 {
        self.timeline.tick_of_stop(stop)
    }

    /// Where the finger can be.
    pub fn possible(&self, tick: u32) -> Vec<Picture> {
        let moment = self.timeline.moment(tick);
        self.grid()
            .pictures()
            .filter(|&picture| self.timeline.is_possible(picture, moment))
            .collect()
    }

    pub fn remaining(&self, tick: u32) -> Vec<Picture> {
        let rounds = self.timeline.moment(tick).rounds;
        self.grid()
            .pictures()
            .filter(|&picture| self.timeline.remains_after(picture, rounds))
            .collect()
    }

    pub fn picture(&self, tick: u32, picture: Picture) -> Thrown<Ts<PictureFacts>> {
        let (timeline, picture) = (&self.timeline, self.on_grid(picture)?);
        let (moment, (row, column)) = (timeline.moment(tick), self.grid().row_and_column(picture));
        to_js(&PictureFacts {
            row: row + 1,
            column: column + 1,
            light: self.timeline.setting().has_colour_after(picture, 0),
            gone: !timeline.remains_after(picture, moment.rounds),
            possible: timeline.is_possible(picture, moment),
            removed_in: timeline.removed_in(picture),
            safety: timeline.picture_safety(picture),
            reached_at: timeline.reached_at(picture),
        })
    }

    /// Whether the finger is on picture 1's colour.
    #[wasm_bindgen(js_name = onLight)]
    pub fn on_light(&self, tick: u32) -> bool {
        self.timeline
            .setting()
            .has_colour_after(self.timeline.setting().start(), self.timeline.moment(tick).total)
    }

    pub fn beside(&self, picture: Picture, heading: Ts<Heading>) -> Thrown<Option<Picture>> {
        Ok(self.grid().beside(self.on_grid(picture)?, from_js(&heading)?))
    }
}
