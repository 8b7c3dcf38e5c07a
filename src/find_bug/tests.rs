use strum::IntoEnumIterator;

use std::panic::catch_unwind;

use super::*;
use crate::jumps::{self, Board};
use crate::trick::{self, Grid, Rules, Strategy};

#[path = "../../tests/stress/contestant/solutions.rs"]
mod solutions;

fn first_jumps_failure(habit: &str) -> Option<JumpsRung> {
    JumpsRung::iter().find(|rung| {
        let board = rung.board();
        let output = catch_unwind(|| solutions::jumps(&board.to_string(), habit));
        !output.is_ok_and(|output| jumps::judge(&board, &output.parse().unwrap()).is_accepted())
    })
}

fn alone(size: u32, rules: Rules, habit: &str) -> trick::Verdict {
    let grid = Grid::new(size.into()).unwrap();
    trick::judge(grid, rules, &solutions::trick(size, habit).parse().unwrap())
}

fn first_trick_failure(rules: Rules, habit: &str) -> Option<TrickRung> {
    TrickRung::iter().find(|&rung| !alone(rung as u32, rules, habit).is_accepted())
}

#[test]
fn the_jumps_ladder_is_legal_and_its_answers_are_short() {
    for rung in JumpsRung::iter() {
        let parsed = Board::read(rung.board().to_string().as_bytes()).unwrap();
        assert!(parsed.notes.is_empty() && parsed.value.solve().squares().len() <= 50, "{rung:?}");
    }
    assert_eq!(JumpsRung::FarLeft.board().solve().squares().first(), Some(&-40));
    assert_eq!(JumpsRung::FarRight.board().solve().squares().last(), Some(&10_040));
    assert_eq!(JumpsRung::Longest.board().solve().squares(), [10_001]);
}

#[test]
fn the_ladders_catch_every_fault_and_pass_right_programs() {
    for habit in solutions::JUMPS_FAULTS {
        assert!(first_jumps_failure(habit).is_some(), "{habit}");
    }
    for habit in solutions::TRICK_FAULTS {
        assert!(first_trick_failure(Rules::Sgu, habit).is_some(), "{habit}");
    }
    assert_eq!(["right", "first-is-0"].map(first_jumps_failure), [None; 2]);
    assert_eq!(first_trick_failure(Rules::Sgu, "right"), None);
    assert_eq!(first_trick_failure(Rules::Neerc, "neerc"), None);
    assert_eq!(first_trick_failure(Rules::Sgu, "neerc"), Some(TrickRung::Large));
}

fn every_size(plan: impl Fn(u32) -> String) -> Vec<SizeResult> {
    let input = every_size_input();
    let output: String = input.lines().map(|size| plan(size.parse().unwrap())).collect();
    judge_every_size(&output, Rules::Sgu).unwrap()
}

fn failures(results: &[SizeResult]) -> Vec<(u32, &str)> {
    results.iter().filter_map(|result| Some((result.size, result.code?))).collect()
}

#[test]
fn right_plans_are_found_with_or_without_blank_lines() {
    for (strategy, gap) in [(Strategy::Diagonal, ""), (Strategy::Fewest, "\r\n")] {
        let plan = |size: u32| strategy.plan(Grid::new(size.into()).unwrap(), Rules::Sgu);
        let results = every_size(|size| format!("{}{gap}", plan(size)));
        assert!(results.iter().map(|result| result.size).eq(2..=100));
        assert!(failures(&results).is_empty() && results.iter().all(|result| !result.is_guess));
        assert_eq!(results[5].text, plan(7).to_string().trim_end());
    }
}

#[test]
fn each_size_gets_the_verdict_that_it_would_get_alone_or_is_marked_as_a_guess() {
    for habit in ["empty-round", "same-moves", "last-round-missing", "removes-all", "counts-from-0"]
    {
        let results = every_size(|size| solutions::trick(size, habit));
        let mut misjudged = 0;
        for result in &results {
            let expected = alone(result.size, Rules::Sgu, habit);
            if result.code != expected.code() {
                assert!(result.is_guess && !expected.is_accepted(), "{habit}: {}", result.size);
                misjudged += 1;
            }
        }
        assert!(misjudged <= 2, "{habit}: {misjudged}");
    }
}

#[test]
fn a_wrong_plan_spoils_no_other() {
    type Damage = fn(String) -> String;
    let damages: [(u32, Damage, &str); 9] = [
        (2, |_| String::new(), "missing"),
        (8, |plan| plan.split_once('\n').unwrap().1.to_owned(), "pictures-left"),
        (20, |plan| plan.replace('\n', " 0\n"), "no-such-picture"),
        (30, |plan| plan.replacen('\n', "x\n", 1), "unreadable"),
        (40, |plan| format!("Enter N: {plan}"), "format"),
        (50, |plan| plan.replace('\n', " 1\n").repeat(2), "finger-removed"),
        (60, |_| String::new(), "missing"),
        (70, |_| "-1\n".to_owned(), "moves-out-of-range"),
        (100, |plan| plan[..plan.len() / 2].rsplit_once('\n').unwrap().0.into(), "pictures-left"),
    ];
    let results = every_size(|size| {
        let damage = damages.iter().find(|damage| damage.0 == size);
        damage.map_or(std::convert::identity as Damage, |damage| damage.1)(solutions::trick(
            size, "right",
        ))
    });
    assert_eq!(failures(&results), damages.map(|(size, _, code)| (size, code)));
}

#[test]
fn a_program_that_stops_early_misses_the_later_sizes() {
    let results = every_size(|size| match size {
        ..=3 => solutions::trick(size, "right"),
        4 => solutions::trick(size, "last-round-missing"),
        _ => String::new(),
    });
    let missing = (5..=100).map(|size| (size, "missing"));
    assert!(failures(&results).into_iter().eq([(4, "pictures-left")].into_iter().chain(missing)));
    assert_eq!(failures(&judge_every_size("Enter N:", Rules::Sgu).unwrap()).len(), 99);
}

#[test]
fn plans_for_the_other_rules_are_named() {
    let results = every_size(|size| solutions::trick(size, "neerc"));
    let for_neerc = results.iter().filter(|result| result.right_under == Some(Rules::Neerc));
    assert!(for_neerc.map(|result| result.size).eq(51..=100));
}
