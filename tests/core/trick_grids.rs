//! Rectangles, holes and other starts: which are refused, and the plans for the rest.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use invariant_lab::ReadFault;
use invariant_lab::trick::{BadGrid, NoPlan, Plan, Rules, Setting, Size, Strategy, Verdict};

use crate::lines;
use crate::trick_judge::{Simulation, pictures, random_setting, simulate};

fn setting(size: &str, holes: &[i64], start: i64) -> Result<Setting, BadGrid> {
    Setting::new(size.parse().unwrap(), holes, start, Rules::Sgu)
}

fn built_in(setting: &Setting, strategy: Strategy) -> Plan {
    setting.plan(Some(strategy), None).unwrap()
}

/// The last picture, the rounds and the fewest rounds of a right plan.
fn accepted(setting: &Setting, plan: &Plan) -> (i64, usize, usize) {
    match setting.judge(plan) {
        Verdict::Accepted { last, rounds, fewest } => (last.into(), rounds, fewest),
        wrong => panic!("{wrong}\n{setting:?}"),
    }
}

#[test]
fn a_size_is_read_as_people_write_it() {
    for (texts, rows, columns, shown) in [
        (&["6", " 6 ", "6x6", "６"][..], 6, 6, "6"),
        (&["3x4", "3X4", "3×4", "3 x 4", "3*4", "3х4"], 3, 4, "3x4"),
        (&["1x100", "1x1e2"], 1, 100, "1x100"),
        (&["1×10^2"], 100, 100, "100"),
        (&["1x1"], 1, 1, "1x1"),
    ] {
        for size in texts.iter().map(|text| text.parse::<Size>().unwrap()) {
            assert_eq!((size.rows(), size.columns(), &*size.to_string()), (rows, columns, shown));
        }
    }
    for (text, fault) in [
        ("1", ReadFault::BadSize { found: 1 }),
        ("0x4", ReadFault::BadSide { found: 0 }),
        ("3x101", ReadFault::BadSide { found: 101 }),
        ("3x4294967300", ReadFault::BadSide { found: 4_294_967_300 }),
        ("six", ReadFault::NotANumber { found: "six".into() }),
        ("3x", ReadFault::NotASize { found: "3x".into() }),
        ("3x4x5", ReadFault::NotASize { found: "3x4x5".into() }),
    ] {
        assert_eq!(text.parse::<Size>(), Err(fault));
    }
}

#[test]
fn a_bad_grid_names_a_picture() {
    for (size, holes, start, reason) in [
        ("3x4", &[13][..], 1, BadGrid::NoSuchHole { picture: 13, last: 12 }),
        ("3x4", &[], 0, BadGrid::NoSuchStart { picture: 0, last: 12 }),
        ("3x4", &[6], 6, BadGrid::StartOnHole { picture: 6 }),
        ("1x1", &[], 1, BadGrid::OnePicture { picture: 1 }),
        ("2", &[1, 2, 4], 3, BadGrid::OnePicture { picture: 3 }),
        ("2", &[2, 3], 1, BadGrid::CutOff { picture: 4, start: 1 }),
        ("1x5", &[3], 5, BadGrid::CutOff { picture: 1, start: 5 }),
        ("17x53", &[5], 1, BadGrid::TooLargeForHoles { last: 901, limit: 900 }),
    ] {
        assert_eq!(setting(size, holes, start), Err(reason));
    }
    assert_eq!(setting("30", &[7, 2, 7], 1).unwrap(), setting("30", &[2, 7], 1).unwrap());
}

#[test]
fn known_plans_on_the_smallest_grids() {
    for (size, start, end, plan) in [
        ("1x2", 1, 1, "2 2/"),
        ("1x2", 1, 2, "3 1/"),
        ("2x1", 2, 2, "2 1/"),
        ("1x3", 2, 2, "4 1 3/"),
        ("1x3", 1, 1, "3 3/5 2/"),
    ] {
        let setting = setting(size, &[], start).unwrap();
        assert_eq!(setting.plan(None, Some(end)).unwrap().to_string(), lines(plan));
    }
}

#[test]
fn a_hole_is_neither_removed_nor_ended_on() {
    let setting = setting("3x4", &[2, 7], 6).unwrap();
    assert_eq!(
        setting.judge(&"4 7".parse().unwrap()).to_string(),
        "wrong: no-such-picture: round 1: there is no picture 7; it is a hole"
    );
    assert_eq!(setting.plan(None, Some(7)), Err(NoPlan::EndOnHole { picture: 7 }));
    assert_eq!(setting.plan(Some(Strategy::Diagonal), Some(6)), Err(NoPlan::EndWithDiagonal));
}

#[test]
fn built_in_plans_catch_every_finger_move_by_move() {
    let mut random = Rng::with_seed(12);
    for _ in 0..300 {
        let setting = random_setting(8, Rules::Sgu, &mut random);
        let end = random.choice(Vec::from_iter(pictures(&setting))).unwrap();
        for (strategy, end) in
            [(Strategy::Diagonal, None), (Strategy::Fewest, None), (Strategy::Fewest, Some(end))]
        {
            let plan = setting.plan(Some(strategy), end).unwrap();
            let (code, _, _, history) = simulate(&setting, plan.rounds());
            let last = accepted(&setting, &plan).0;
            assert_eq!((code, history.last()), ("accepted", Some(&[last].into())), "{setting:?}");
            assert_eq!(end.unwrap_or(last), last);
        }
    }
}

#[test]
fn the_diagonal_plan_peels_the_rings_round_the_start() {
    let mut random = Rng::with_seed(13);
    for rules in [Rules::Sgu, Rules::Neerc].repeat(100) {
        let setting = random_setting(8, rules, &mut random);
        // A picture's ring is the move on which the finger can first be on it.
        let (mut state, mut ring_of) = (Simulation::new(&setting), BTreeMap::new());
        let mut outermost_after = Vec::new();
        for moves in 0..70 {
            let rings = state.possible.iter().map(|&at| *ring_of.entry(at).or_insert(moves));
            outermost_after.push(rings.max().unwrap());
            state.walk(1);
        }
        let leaves_a_ring =
            |&moves: &u32| ring_of.values().any(|&ring| ring > outermost_after[moves as usize]);
        let opening = setting.moves().find(leaves_a_ring).unwrap();

        let plan = built_in(&setting, Strategy::Diagonal);
        assert_eq!(plan.rounds()[0].moves, opening.into());
        let rings = plan.rounds()[1..].iter().rev().map(|round| {
            BTreeSet::from_iter(round.pictures.iter().map(|picture| ring_of[picture]))
        });
        assert!(rings.eq((1..=outermost_after[opening as usize]).map(|ring| [ring].into())));
        assert_eq!(accepted(&setting, &plan).0, setting.start().into());
    }
}

/// Compares the plans to all last pictures, and returns the one that `Fewest` takes.
fn checked_best_end(setting: &Setting) -> i64 {
    let size = setting.size();
    let middle = (size.rows().div_ceil(2) - 1) * size.columns() + size.columns().div_ceil(2);
    let ranked = pictures(setting).filter_map(|end| {
        Some((setting.plan(None, Some(end)).ok()?.rounds().len(), end != middle.into(), end))
    });
    let (rounds, _, end) = ranked.min().unwrap();
    let plan = built_in(setting, Strategy::Fewest);
    assert_eq!(accepted(setting, &plan), (end, rounds, rounds), "{setting:?}");
    end
}

#[test]
fn the_best_last_picture_is_the_middle_or_else_the_lowest() {
    let mut random = Rng::with_seed(14);
    for _ in 0..300 {
        checked_best_end(&random_setting(14, Rules::Sgu, &mut random));
    }
    for _ in 0..40 {
        checked_best_end(&random_setting(8, Rules::Neerc, &mut random));
    }
    assert_eq!(checked_best_end(&setting("4", &[], 16).unwrap()), 11);
}

/// A corridor that winds through 5×100: along the top, back through the middle, along the bottom.
fn corridor(start: i64) -> Setting {
    setting("5x100", &Vec::from_iter((101..200).chain(302..=400)), start).unwrap()
}

#[test]
fn the_odd_moves_suffice_for_both_strategies_where_they_are_scarcest() {
    for setting in pictures(&corridor(1)).map(corridor) {
        for strategy in [Strategy::Diagonal, Strategy::Fewest] {
            accepted(&setting, &built_in(&setting, strategy));
        }
    }
    let from_the_middle = built_in(&corridor(250), Strategy::Diagonal);
    assert_eq!(from_the_middle.rounds().last().unwrap().moves, 299);
}

/// The bottom row is a dead end 100 moves from 301. So the finger can be 100 moves from 301 after
/// K = 100, and from the lower 201 after K = 101, which leaves one odd K too few.
#[test]
fn a_tie_passes_over_a_picture_for_which_the_odd_moves_run_out() {
    let setting = corridor(301);
    assert_eq!(
        setting.plan(None, Some(201)),
        Err(NoPlan::OddMovesRunOut { picture: 201, needed: 100, available: 99 })
    );
    assert_eq!(checked_best_end(&setting), 301);
}
