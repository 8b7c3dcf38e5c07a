//! The grid trick, for JavaScript.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::argument::Argument;
use super::{Thrown, in_english, to_js};
use crate::text::Parsed;
use crate::trick::{Grid, Plan, Round, Strategy, Verdict, fewest_ending_on, judge};

#[wasm_bindgen(typescript_custom_section)]
const INPUTS: &str = "
/** A plan: a program's output, or its rounds. */
export type PlanInput = TextInput | readonly { readonly moves: number; readonly pictures: readonly number[] }[];

export interface JudgeOptions {
    /** Whose limits on K apply. The default is `sgu`. */
    rules?: Rules | undefined;
}

export interface PlanOptions extends JudgeOptions {
    /** The default is `diagonal`. */
    strategy?: TrickStrategy | undefined;
    /** The picture to end on. It implies the strategy `fewest`. */
    end?: number | undefined;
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

/// Writes a plan for the n×n grid. Throws if no plan ends on `options.end`.
#[wasm_bindgen(js_name = planTrick)]
pub fn plan_trick(
    #[wasm_bindgen(unchecked_param_type = "number")] n: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "PlanOptions")] options: JsValue,
) -> Thrown<Ts<TrickPlan>> {
    let (grid, options) = (read_grid(n)?, Argument::new("options", options));
    let [strategy, rules, end] = options.fields(["strategy", "rules", "end"])?;
    let rules = rules.optional(Argument::choice)?.unwrap_or_default();
    let plan = match (strategy.optional(Argument::choice)?, end.optional(Argument::integer)?) {
        (Some(Strategy::Diagonal), Some(_)) => {
            return Err(end.refuse("conflicts with the diagonal plan, which ends on picture 1"));
        }
        (_, Some(picture)) => {
            fewest_ending_on(grid, rules, picture).map_err(|reason| end.refuse(reason))?
        }
        (strategy, None) => strategy.unwrap_or_default().plan(grid, rules),
    };
    to_js(TrickPlan { rounds: plan.rounds().to_vec(), text: plan.to_string() })
}

/// Judges a plan for the n×n grid: accepted, or its first fault.
#[wasm_bindgen(js_name = judgeTrick)]
pub fn judge_trick(
    #[wasm_bindgen(unchecked_param_type = "number")] n: JsValue,
    #[wasm_bindgen(unchecked_param_type = "PlanInput")] plan: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "JudgeOptions")] options: JsValue,
) -> Thrown<Ts<PlanCheck>> {
    let (grid, plan, options) =
        (read_grid(n)?, read_plan(plan)?, Argument::new("options", options));
    let [rules] = options.fields(["rules"])?;
    let verdict = judge(grid, rules.optional(Argument::choice)?.unwrap_or_default(), &plan.value);
    let (accepted, message) = (verdict.is_accepted(), verdict.to_string());
    to_js(PlanCheck { accepted, message, verdict, notes: in_english(&plan.notes) })
}

fn read_grid(value: JsValue) -> Thrown<Grid> {
    Ok(Grid::new(Argument::new("n", value).integer_in(Grid::SIZES)?)?)
}

fn read_plan(value: JsValue) -> Thrown<Parsed<Plan>> {
    let argument = Argument::new("plan", value);
    if !argument.is_array() {
        return argument.read_text(|bytes| Plan::read(bytes));
    }
    let rounds = argument.items()?.map(|round| {
        let [moves, pictures] = round.fields(["moves", "pictures"])?;
        let moves = moves.integer()?;
        let pictures = pictures.items()?.map(|picture| picture.integer()).collect::<Thrown<_>>()?;
        Ok(Round { moves, pictures })
    });
    Ok(Parsed { value: rounds.collect::<Thrown<_>>()?, notes: Vec::new() })
}
