//! Rectangles, holes and other starts: which are refused, and the plans for the rest.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;
use invariant_lab::ReadFault;
use invariant_lab::trick::{
    BadGrid, Grid, NoPlan, Plan, Rules, Size, Strategy, Verdict, fewest_ending_on, judge,
};

use crate::lines;
use crate::trick_judge::{Simulation, pictures, random_grid, simulate};

fn custom(size: &str, holes: &[i64], start: i64) -> Result<Grid, BadGrid> {
    Grid::custom(size.parse().unwrap(), holes, start)
}

/// The last picture, the rounds and the fewest rounds of a right plan.
fn accepted(grid: Grid, rules: Rules, plan: &Plan) -> (i64, usize, usize) {
    match judge(grid, rules, plan) {
        Verdict::Accepted { last, rounds, fewest } => (last.into(), rounds, fewest),
        wrong => panic!("{wrong}\n{grid:?}"),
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
        assert_eq!(custom(size, holes, start), Err(reason));
    }
    assert_eq!(custom("30", &[7, 2, 7], 1).unwrap(), custom("30", &[2, 7], 1).unwrap());
}

#[test]
fn any_picture_of_the_largest_grid_can_be_a_hole() {
    for hole in 1..=900 {
        let grid = custom("30", &[hole], hole % 900 + 1).unwrap();
        assert!((0..=1000).filter(|&picture| grid.is_hole(picture)).eq([hole as u32]));
    }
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
        let grid = custom(size, &[], start).unwrap();
        assert_eq!(fewest_ending_on(grid, Rules::Sgu, end).unwrap().to_string(), lines(plan));
    }
}

#[test]
fn a_hole_is_neither_removed_nor_ended_on() {
    let grid = custom("3x4", &[2, 7], 6).unwrap();
    assert_eq!(
        judge(grid, Rules::Sgu, &"4 7".parse().unwrap()).to_string(),
        "wrong: no-such-picture: round 1: there is no picture 7; it is a hole"
    );
    assert_eq!(fewest_ending_on(grid, Rules::Sgu, 7), Err(NoPlan::EndOnHole { picture: 7 }));
}

#[test]
fn built_in_plans_catch_every_finger_move_by_move() {
    let mut random = Rng::with_seed(12);
    for _ in 0..300 {
        let grid = random_grid(8, &mut random);
        let end = random.choice(Vec::from_iter(pictures(grid))).unwrap();
        for (plan, end) in [
            (Strategy::Diagonal.plan(grid, Rules::Sgu), None),
            (Strategy::Fewest.plan(grid, Rules::Sgu), None),
            (fewest_ending_on(grid, Rules::Sgu, end).unwrap(), Some(end)),
        ] {
            let (code, _, _, history) = simulate(grid, plan.rounds());
            let last = accepted(grid, Rules::Sgu, &plan).0;
            assert_eq!((code, history.last()), ("accepted", Some(&[last].into())), "{grid:?}");
            assert_eq!(end.unwrap_or(last), last);
        }
    }
}

#[test]
fn the_diagonal_plan_peels_the_rings_round_the_start() {
    let mut random = Rng::with_seed(13);
    for rules in [Rules::Sgu, Rules::Neerc].repeat(100) {
        let grid = random_grid(8, &mut random);
        // A picture's ring is the move on which the finger can first be on it.
        let mut state = Simulation::new(grid);
        let mut ring_of = BTreeMap::new();
        let mut outermost_after = Vec::new();
        for moves in 0..70 {
            let rings = state.possible.iter().map(|&at| *ring_of.entry(at).or_insert(moves));
            outermost_after.push(rings.max().unwrap());
            state.walk(1);
        }
        let leaves_a_ring =
            |&moves: &u32| ring_of.values().any(|&ring| ring > outermost_after[moves as usize]);
        let opening = rules.moves(grid).find(leaves_a_ring).unwrap();

        let plan = Strategy::Diagonal.plan(grid, rules);
        assert_eq!(plan.rounds()[0].moves, opening.into());
        let rings = plan.rounds()[1..].iter().rev().map(|round| {
            BTreeSet::from_iter(round.pictures.iter().map(|picture| ring_of[picture]))
        });
        assert!(rings.eq((1..=outermost_after[opening as usize]).map(|ring| [ring].into())));
        assert_eq!(accepted(grid, rules, &plan).0, grid.start().into());
    }
}

/// Compares the plans to all last pictures, and returns the one that `Fewest` takes.
fn checked_best_end(grid: Grid, rules: Rules) -> i64 {
    let size = grid.size();
    let middle = (size.rows().div_ceil(2) - 1) * size.columns() + size.columns().div_ceil(2);
    let ranked = pictures(grid).filter_map(|end| {
        Some((fewest_ending_on(grid, rules, end).ok()?.rounds().len(), end != middle.into(), end))
    });
    let (rounds, _, end) = ranked.min().unwrap();
    let plan = Strategy::Fewest.plan(grid, rules);
    assert_eq!(accepted(grid, rules, &plan), (end, rounds, rounds), "{grid:?}");
    end
}

#[test]
fn the_best_last_picture_is_the_middle_or_else_the_lowest() {
    let mut random = Rng::with_seed(14);
    for _ in 0..300 {
        checked_best_end(random_grid(14, &mut random), Rules::Sgu);
    }
    for _ in 0..40 {
        checked_best_end(random_grid(8, &mut random), Rules::Neerc);
    }
    assert_eq!(checked_best_end(custom("4", &[], 16).unwrap(), Rules::Sgu), 11);
}

/// A corridor that winds through 5×100: along the top, back through the middle, along the bottom.
fn corridor(start: i64) -> Grid {
    custom("5x100", &Vec::from_iter((101..200).chain(302..=400)), start).unwrap()
}

#[test]
fn the_odd_moves_suffice_for_both_strategies_where_they_are_scarcest() {
    for grid in pictures(corridor(1)).map(corridor) {
        for strategy in [Strategy::Diagonal, Strategy::Fewest] {
            accepted(grid, Rules::Sgu, &strategy.plan(grid, Rules::Sgu));
        }
    }
    let from_the_middle = Strategy::Diagonal.plan(corridor(250), Rules::Sgu);
    assert_eq!(from_the_middle.rounds().last().unwrap().moves, 299);
}

/// The bottom row is a dead end 100 moves from 301. So the finger can be 100 moves from 301 after
/// K = 100, and from the lower 201 after K = 101, which leaves one odd K too few.
#[test]
fn a_tie_passes_over_a_picture_for_which_the_odd_moves_run_out() {
    let grid = corridor(301);
    assert_eq!(
        fewest_ending_on(grid, Rules::Sgu, 201),
        Err(NoPlan::OddMovesRunOut { picture: 201, needed: 100, available: 99 })
    );
    assert_eq!(checked_best_end(grid, Rules::Sgu), 301);
}
