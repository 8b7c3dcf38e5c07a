//! The grid trick, for JavaScript.

use js_sys::Number;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::argument::Argument;
use super::{Thrown, in_english, to_js};
use crate::draw::still::grid_svg;
use crate::text::Parsed;
use crate::trick::{
    BadGrid, Grid, Picture, Plan, Round, Rules, Size, Strategy, Timeline, Verdict, judge,
    requested_plan,
};

#[wasm_bindgen(typescript_custom_section)]
const INPUTS: &str = "
/** A plan: a program's output, or its rounds. */
export type PlanInput = TextInput | readonly { readonly moves: number; readonly pictures: readonly number[] }[];

/** A grid's size: n for n×n, or `[rows, columns]`. */
export type GridSize = number | readonly [rows: number, columns: number];

export interface JudgeOptions {
    /** The picture that the finger starts on. The default is 1. */
    start?: number | undefined;
    /** Pictures that are missing from the outset. */
    holes?: readonly number[] | undefined;
    /** Whose limits on K apply. The default is `sgu`. */
    rules?: Rules | undefined;
}

export interface PlanOptions extends JudgeOptions {
    /** The default is `diagonal`. */
    strategy?: TrickStrategy | undefined;
    /** The picture to end on. It implies the strategy `fewest`. */
    end?: number | undefined;
}

export interface GridSvgOptions {
    /** Whether the plan stands beside the grid. The default is false. */
    legend?: boolean | undefined;
}";

/// A right plan.
#[derive(Serialize, Tsify)]
pub(crate) struct TrickPlan {
    /// The rounds, in order.
    rounds: Vec<Round>,
    /// As a contest program prints it: a line per round.
    text: String,
}

/// The judgement on a plan.
#[derive(Serialize, Tsify)]
pub(crate) struct PlanCheck {
    /// Whether a contest judge would accept it.
    accepted: bool,
    /// The verdict in English: `accepted: …`, or `wrong: CODE: …` and the walk that beats the plan.
    message: String,
    /// The verdict as data.
    #[tsify(type = "TrickVerdict")]
    verdict: Verdict,
    /// Remarks on the plan's text, such as a skipped line.
    notes: Vec<String>,
}

/// Writes a plan for a grid of size `n`. Throws if no plan ends on `options.end`.
#[wasm_bindgen(js_name = planTrick)]
pub fn plan_trick(
    #[wasm_bindgen(unchecked_param_type = "GridSize")] n: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "PlanOptions")] options: JsValue,
) -> Thrown<Ts<TrickPlan>> {
    let n = Argument::new("n", n);
    let options = Argument::new("options", options);
    let [strategy, rules, end, start, holes] =
        options.fields(["strategy", "rules", "end", "start", "holes"])?;
    let grid = read_grid(&n, &start, &holes)?;
    let rules = rules.optional(Argument::choice)?.unwrap_or_default();
    let strategy = strategy.optional(Argument::choice)?;
    let last = end.optional(Argument::integer)?;
    let strategy = Strategy::resolve(strategy, last).ok_or_else(|| {
        let start = grid.start();
        end.refuse(format_args!("conflicts with the diagonal plan, which ends on picture {start}"))
    })?;
    let plan = requested_plan(grid, rules, strategy, last).map_err(|reason| end.refuse(reason))?;
    to_js(TrickPlan { rounds: plan.rounds().to_vec(), text: plan.to_string() })
}

/// Judges a plan for a grid of size `n`: accepted, or its first fault.
#[wasm_bindgen(js_name = judgeTrick)]
pub fn judge_trick(
    #[wasm_bindgen(unchecked_param_type = "GridSize")] n: JsValue,
    #[wasm_bindgen(unchecked_param_type = "PlanInput")] plan: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "JudgeOptions")] options: JsValue,
) -> Thrown<Ts<PlanCheck>> {
    let (grid, rules) = read_grid_and_rules(n, options)?;
    let plan = read_plan(plan)?;
    let verdict = judge(grid, rules, &plan.value);
    let accepted = verdict.is_accepted();
    let message = verdict.to_string();
    to_js(PlanCheck { accepted, message, verdict, notes: in_english(&plan.notes) })
}

/// Pictures, in increasing order.
#[derive(Serialize, Tsify)]
pub(crate) struct Pictures(Vec<Picture>);

/// A plan played against every finger at once, which can be read after each round.
/// Its memory goes back at once on `free()`, and otherwise with the garbage collector.
#[wasm_bindgen]
pub(crate) struct TrickTimeline(Timeline);

#[wasm_bindgen]
impl TrickTimeline {
    /// Plays `plan` as far as it is right. `judgeTrick` tells what is wrong with the rest.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "GridSize")] n: JsValue,
        #[wasm_bindgen(unchecked_param_type = "PlanInput")] plan: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "JudgeOptions")] options: JsValue,
    ) -> Thrown<Self> {
        let (grid, rules) = read_grid_and_rules(n, options)?;
        Ok(Self(Timeline::new(grid, rules, &read_plan(plan)?.value)))
    }

    /// The number of rounds before the first fault. For a right plan, that is all of them.
    #[wasm_bindgen(getter)]
    pub fn rounds(&self) -> usize {
        self.0.rounds().len()
    }

    /// Where the finger can be after this round; 0 is the start.
    #[wasm_bindgen(js_name = possibleAfter)]
    pub fn possible_after(&self, round: Number) -> Thrown<Ts<Pictures>> {
        to_js(Pictures(self.0.possible_after(self.read_round(round)?)))
    }

    /// The pictures that are left after this round; 0 is the start.
    #[wasm_bindgen(js_name = remainingAfter)]
    pub fn remaining_after(&self, round: Number) -> Thrown<Ts<Pictures>> {
        to_js(Pictures(self.0.remaining_after(self.read_round(round)?).collect()))
    }

    /// The grid after this round, as an SVG document.
    pub fn svg(
        &self,
        round: Number,
        #[wasm_bindgen(unchecked_optional_param_type = "GridSvgOptions")] options: JsValue,
    ) -> Thrown<String> {
        let options = Argument::new("options", options);
        let [legend] = options.fields(["legend"])?;
        let has_legend = legend.optional(Argument::boolean)?.unwrap_or_default();
        Ok(grid_svg(&self.0, self.0.tick(self.read_round(round)?, 0), has_legend))
    }

    fn read_round(&self, value: Number) -> Thrown<usize> {
        Ok(Argument::new("round", value).integer_in(0..=self.rounds() as i64)? as usize)
    }
}

fn read_grid_and_rules(n: JsValue, options: JsValue) -> Thrown<(Grid, Rules)> {
    let options = Argument::new("options", options);
    let [rules, start, holes] = options.fields(["rules", "start", "holes"])?;
    let grid = read_grid(&Argument::new("n", n), &start, &holes)?;
    Ok((grid, rules.optional(Argument::choice)?.unwrap_or_default()))
}

fn read_size(n: &Argument) -> Thrown<Size> {
    if n.has_length(2) {
        let [rows, columns] = [0, 1].map(|index| n.item(index).integer_in(Size::SIDES));
        return Ok(Size::new(rows?, columns?)?);
    }
    if n.is_array() {
        return Err(n.expected("[rows, columns]"));
    }
    Ok(Size::square(n.integer_in(Size::CONTEST_SIDES)?)?)
}

fn read_grid(n: &Argument, start: &Argument, holes: &Argument) -> Thrown<Grid> {
    let grid = Grid::custom(
        read_size(n)?,
        &holes.optional(read_pictures)?.unwrap_or_default(),
        start.optional(Argument::integer)?.unwrap_or(Grid::DEFAULT_START.into()),
    );
    grid.map_err(|reason| match reason {
        BadGrid::NoSuchStart { .. } | BadGrid::StartOnHole { .. } => start.refuse(reason),
        BadGrid::OnePicture { .. } if !holes.is_array() => n.refuse(reason),
        _ => holes.refuse(reason),
    })
}

fn read_pictures(list: &Argument) -> Thrown<Vec<i64>> {
    list.items()?.map(|picture| picture.integer()).collect()
}

fn read_plan(value: JsValue) -> Thrown<Parsed<Plan>> {
    let argument = Argument::new("plan", value);
    if !argument.is_array() {
        return argument.read_text(|bytes| Plan::read(bytes));
    }
    let rounds = argument.items()?.map(|round| {
        let [moves, pictures] = round.fields(["moves", "pictures"])?;
        Ok(Round { moves: moves.integer()?, pictures: read_pictures(&pictures)? })
    });
    Ok(Parsed { value: rounds.collect::<Thrown<_>>()?, notes: Vec::new() })
}
