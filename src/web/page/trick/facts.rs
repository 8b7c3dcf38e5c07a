//! What the page says about a plan and its pictures.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::TrickModel;
use crate::text::{Note, ReadError};
use crate::trick::{
    Fault, Moment, NoPlan, Picture, Round, Rules, Safety, Strategy, Verdict, rules_accepting,
};
use crate::web::page::{Thrown, list_to_js, to_js};

/// The facts about a model that do not depend on the tick.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct TrickSummary {
    /// The size, as a link writes it.
    size: String,
    rows: u32,
    columns: u32,
    is_contest_grid: bool,
    least_moves: u32,
    most_moves: u32,
    #[tsify(type = "TrickStrategy")]
    strategy: Strategy,
    no_plan: Option<NoPlan>,
    /// The rounds without a fault, and then the one at fault.
    rounds: Vec<RoundFacts>,
    completed: usize,
    is_at_fault: bool,
    /// The last tick; for a spectator, the last that the walk allows.
    end: u32,
    last_tick: u32,
    stops: Vec<u32>,
    /// There is no verdict while the plan is unfinished or unreadable.
    #[tsify(type = "TrickVerdict | undefined")]
    verdict: Option<Verdict>,
    /// The verdict's code, as the command line prints it. An accepted plan has none.
    code: Option<&'static str>,
    unreadable: Option<ReadError>,
    output_notes: Vec<Note>,
    /// For a wrong plan, the N that it seems written for, and whether its first line is N.
    likely_size: Option<u32>,
    starts_with_size: bool,
    /// The rules under which a wrong plan would be right.
    right_under: Option<Rules>,
    /// For a magician, the next round's K, and what is wrong with it.
    next_moves: Option<i64>,
    #[tsify(type = "TrickFault | undefined")]
    next_fault: Option<Fault>,
}

#[derive(Serialize, Tsify)]
pub(crate) struct RoundFacts {
    moves: i64,
    /// The number of pictures that it lists.
    count: usize,
    /// Why its pictures are safe to remove. The round at fault has no such reason.
    safety: Option<Safety>,
    /// The tick at which it is over.
    end: u32,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct TrickSnapshot {
    moment: Moment,
    /// Whether the finger is on the start's colour.
    on_light: bool,
    /// The number of pictures that the finger can be on.
    possible_count: usize,
    remaining_count: usize,
    /// A spectator's finger, and where it can go if it is to move next.
    finger: Option<Picture>,
    choices: Vec<Picture>,
    /// The picture asked about, if the grid has its number.
    picture: Option<PictureFacts>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct PictureFacts {
    /// Rows and columns count from 1.
    row: u32,
    column: u32,
    light: bool,
    is_hole: bool,
    remains: bool,
    /// Whether the finger can be here. For a magician, that is after the next round's moves.
    possible: bool,
    removed_in: Option<usize>,
    /// The moves made in all when it is removed.
    removed_after: Option<u32>,
    safety: Option<Safety>,
    /// The next picture up, left, right and down.
    beside: Vec<Option<Picture>>,
}

impl TrickModel {
    fn picture(&self, picture: Picture, moment: Moment) -> PictureFacts {
        let timeline = &self.timeline;
        let grid = self.timeline.grid();
        let (row, column) = grid.size().row_and_column(picture);
        let removed_in = timeline.removed_in(picture);
        PictureFacts {
            row: row + 1,
            column: column + 1,
            light: grid.has_colour_after(picture, 0),
            is_hole: grid.is_hole(picture),
            remains: timeline.remains_after(picture, moment.rounds),
            possible: match self.choosing() {
                Some((next, tick)) => next.is_possible(picture, next.moment(tick)),
                None => timeline.is_possible(picture, moment),
            },
            removed_in,
            removed_after: removed_in.map(|round| timeline.totals()[round]),
            safety: timeline.picture_safety(picture),
            beside: grid.size().beside(picture).into(),
        }
    }

    pub(super) fn verdict(&self) -> Option<&Verdict> {
        let verdict = self.timeline.verdict();
        let is_unfinished =
            matches!(verdict, Verdict::Wrong { .. }) && self.timeline.fault().is_none();
        (!is_unfinished).then_some(verdict)
    }
}

#[wasm_bindgen]
impl TrickModel {
    pub fn summary(&self) -> Thrown<Ts<TrickSummary>> {
        let timeline = &self.timeline;
        let grid = self.timeline.grid();
        let plan = timeline.plan();
        let size = grid.size();
        let completed = timeline.rounds().len();
        let is_at_fault = timeline.fault().is_some();
        let rounds =
            (1..=timeline.rounds_played()).zip(plan.rounds()).map(|(number, round)| RoundFacts {
                moves: round.moves,
                count: round.pictures.len(),
                safety: timeline.round_safety(number),
                end: self.tick(number as f64, 0.0),
            });
        let next = self.next_round.as_ref();
        to_js(&TrickSummary {
            size: size.to_string(),
            rows: size.rows(),
            columns: size.columns(),
            is_contest_grid: grid.is_contest_grid(),
            least_moves: *timeline.rules().moves(*grid).start(),
            most_moves: *timeline.rules().moves(*grid).end(),
            strategy: self.strategy,
            no_plan: self.no_plan,
            rounds: rounds.collect(),
            completed,
            is_at_fault,
            end: self.player().map_or(timeline.last_tick(), |own| timeline.tick_after(own.moves())),
            last_tick: timeline.last_tick(),
            stops: timeline.stops(),
            verdict: self.verdict().cloned(),
            code: self.verdict().and_then(|verdict| verdict.code()),
            unreadable: self.reading.clone().and_then(Result::err),
            output_notes: self.reading.clone().and_then(Result::ok).unwrap_or_default(),
            likely_size: plan.other_likely_side(*grid).filter(|_| is_at_fault),
            starts_with_size: plan.starts_with_size(size),
            right_under: rules_accepting(*grid, plan, timeline.verdict()),
            next_moves: next.and_then(|next| Some(next.plan().rounds().last()?.moves)),
            next_fault: next.and_then(|next| next.fault()).filter(|fault| {
                matches!(fault, Fault::MovesOutOfRange { .. } | Fault::MovesRepeated { .. })
            }),
        })
    }

    pub fn snapshot(&self, tick: u32, picture: Option<f64>) -> Thrown<Ts<TrickSnapshot>> {
        let timeline = &self.timeline;
        let moment = self.timeline.moment(tick);
        let to_move = self.player().filter(|_| timeline.tick_after(moment.total) == tick);
        let picture = picture.and_then(|number| timeline.size().picture(number as i64));
        to_js(&TrickSnapshot {
            moment,
            on_light: self.keeps_colour(moment.total),
            possible_count: timeline.possible_at(moment).count(),
            remaining_count: timeline.remaining_after(moment.rounds).count(),
            finger: self.player().map(|finger| finger.at(moment.total)),
            choices: to_move.iter().flat_map(|own| own.choices(timeline, moment.total)).collect(),
            picture: picture.map(|picture| self.picture(picture, moment)),
        })
    }

    /// All the pictures that the finger can be on at `tick`, in increasing order.
    pub fn possible(&self, tick: u32) -> Vec<Picture> {
        self.timeline.possible_at(self.timeline.moment(tick)).collect()
    }

    /// If a magician is choosing at `tick`, returns all the pictures that the finger can be on after
    /// the next round's moves.
    #[wasm_bindgen(js_name = possibleNext)]
    pub fn possible_next(&self, tick: u32) -> Option<Vec<Picture>> {
        let (next, after_moves) = self.choosing().filter(|_| tick >= self.timeline.last_tick())?;
        Some(next.possible_at(next.moment(after_moves)).collect())
    }

    /// All the pictures that are left at `tick`, in increasing order.
    pub fn remaining(&self, tick: u32) -> Vec<Picture> {
        self.timeline.remaining_after(self.timeline.moment(tick).rounds).collect()
    }

    /// The row + column of the first picture that `round` removes.
    pub fn diagonal(&self, round: usize) -> Option<u32> {
        let picture = self.timeline.rounds().get(round - 1)?.pictures[0];
        Some(self.parity_sum(picture as Picture, 0))
    }

    /// What has happened by `tick`. Unlike a snapshot, it looks at no picture.
    pub fn moment(&self, tick: u32) -> Thrown<Ts<Moment>> {
        to_js(&self.timeline.moment(tick))
    }

    /// The round that `tick` belongs to, counted from 1. The start is round 0.
    pub fn round(&self, tick: u32) -> usize {
        self.timeline.round_at(tick)
    }

    /// Whether the finger is back on its colour after so many moves.
    #[wasm_bindgen(js_name = keepsColour)]
    pub fn keeps_colour(&self, moves: u32) -> bool {
        self.timeline.grid().has_colour_after(self.timeline.grid().start(), moves)
    }

    /// The tick after so many rounds, and so many moves of the next, as far as the timeline goes. The
    /// fault of a wrong plan counts as one round more.
    pub fn tick(&self, rounds: f64, moves: f64) -> u32 {
        if rounds as usize > self.timeline.rounds().len() {
            return self.timeline.last_tick();
        }
        self.timeline.tick(rounds as usize, moves as u32)
    }

    /// The last tick at which `total` moves have been made in all.
    #[wasm_bindgen(js_name = tickAfter)]
    pub fn tick_after(&self, total: u32) -> u32 {
        self.timeline.tick_after(total)
    }

    /// Each strategy's number of rounds. It is planned when first asked for, as few screens show it.
    pub fn lengths(&self) -> Vec<usize> {
        let length = |strategy: Strategy| {
            strategy.plan(*self.timeline.grid(), self.timeline.rules()).rounds().len()
        };
        self.lengths.get_or_init(|| Strategy::ALL.map(length).into()).clone()
    }

    /// The plan's rounds in full. Listing them is too slow for the summary, which every model makes.
    pub fn rounds(&self) -> Thrown<Vec<Ts<Round>>> {
        list_to_js(self.timeline.plan().rounds().to_vec())
    }

    /// The plan, a line for each round.
    pub fn text(&self) -> String {
        self.timeline.plan().to_string()
    }
}
