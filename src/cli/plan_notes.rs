//! What `trick check` and `trick stress` add to the verdict on a plan.

use clap::ValueEnum;

use super::EMPTY_OUTPUT_ADVICE;
use crate::trick::{Grid, Plan, Rules, Verdict, rules_accepting};

/// The name of the rules, as `--rules` and a link write it.
pub(super) fn rules_name(rules: Rules) -> String {
    rules.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
}

/// The likely causes of a fault.
pub(super) fn plan_notes(grid: Grid, plan: &Plan, verdict: &Verdict) -> Vec<String> {
    let mut notes = Vec::new();
    if !matches!(verdict, Verdict::Wrong { .. }) {
        return notes;
    }
    if plan.rounds().is_empty() {
        notes.push(format!("the plan is empty; {EMPTY_OUTPUT_ADVICE}"));
    }
    if plan.starts_with_size(grid.size()) {
        notes.push("the first line looks like N; a plan starts with its first round".into());
    }
    if let Some(likely) = plan.other_likely_side(grid) {
        notes.push(format!("the plan seems to be for N = {likely}"));
    }
    if let Some(rules) = rules_accepting(grid, plan, verdict) {
        notes.push(format!("the plan is right under --rules {}", rules_name(rules)));
    }
    notes
}
