//! The judge, against known verdicts and a plain move-by-move simulation.

use std::collections::BTreeSet;

use fastrand::Rng;
use invariant_lab::trick::{Grid, Leg, Plan, Round, Rules, Size, Timeline, Verdict, judge};

use crate::lines;

/// The pictures that are no holes.
pub fn pictures(grid: Grid) -> impl Iterator<Item = i64> {
    let all = 1..=grid.size().rows() * grid.size().columns();
    all.filter(move |&picture| !grid.is_hole(picture)).map(i64::from)
}

/// A grid of up to `longest` pictures a side with any start, and often with holes.
pub fn random_grid(longest: i64, random: &mut Rng) -> Grid {
    loop {
        let rows = random.i64(1..=longest);
        let columns = random.i64(1..=longest);
        let holes_in_ten = random.u8(..4);
        let holes = Vec::from_iter((1..=rows * columns).filter(|_| random.u8(..10) < holes_in_ten));
        let size = Size::new(rows, columns).unwrap();
        let start = random.i64(1..=rows * columns);
        if let Ok(grid) = Grid::custom(size, &holes, start) {
            return grid;
        }
    }
}

/// N, which is the least K under `sgu` rules.
fn longer_side(grid: Grid) -> i64 {
    grid.size().rows().max(grid.size().columns()).into()
}

/// The trick played literally, with sets of pictures.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Simulation {
    columns: i64,
    pub remaining: BTreeSet<i64>,
    pub possible: BTreeSet<i64>,
}

impl Simulation {
    pub fn new(grid: Grid) -> Self {
        Self {
            columns: grid.size().columns().into(),
            remaining: pictures(grid).collect(),
            possible: [grid.start().into()].into(),
        }
    }

    fn neighbours(&self, picture: i64) -> impl Iterator<Item = i64> {
        let same_row =
            move |other: &i64| (other - 1) / self.columns == (picture - 1) / self.columns;
        ([picture - 1, picture + 1].into_iter().filter(same_row))
            .chain([picture - self.columns, picture + self.columns])
            .filter(|other| self.remaining.contains(other))
    }

    pub fn stuck(&self) -> Option<i64> {
        self.possible.iter().copied().find(|&picture| self.neighbours(picture).next().is_none())
    }

    pub fn walk(&mut self, moves: i64) {
        for _ in 0..moves {
            self.possible =
                self.possible.iter().flat_map(|&picture| self.neighbours(picture)).collect();
        }
    }
}

/// The code, the round, the picture at fault, and the possible positions after each good round.
pub fn simulate(
    grid: Grid,
    rounds: &[Round],
) -> (&'static str, usize, Option<i64>, Vec<BTreeSet<i64>>) {
    let mut state = Simulation::new(grid);
    let mut history = vec![state.possible.clone()];
    for (number, round) in (1..).zip(rounds) {
        if !(longer_side(grid)..=299).contains(&round.moves) {
            return ("moves-out-of-range", number, None, history);
        }
        if rounds[..number - 1].iter().any(|earlier| earlier.moves == round.moves) {
            return ("moves-repeated", number, None, history);
        }
        if let Some(picture) = state.stuck() {
            return ("finger-stuck", number, Some(picture), history);
        }
        state.walk(round.moves);
        if round.pictures.is_empty() {
            return ("nothing-removed", number, None, history);
        }
        for &picture in &round.pictures {
            if !pictures(grid).any(|known| known == picture) {
                return ("no-such-picture", number, None, history);
            } else if !state.remaining.remove(&picture) {
                return ("removed-twice", number, None, history);
            } else if state.possible.contains(&picture) {
                return ("finger-removed", number, Some(picture), history);
            }
        }
        history.push(state.possible.clone());
    }
    (
        if state.remaining.len() == 1 { "accepted" } else { "pictures-left" },
        rounds.len(),
        None,
        history,
    )
}

/// Removes only safe pictures, though it may strand a finger; then damages every second plan.
fn random_plan(grid: Grid, random: &mut Rng) -> Vec<Round> {
    let mut state = Simulation::new(grid);
    let size = longer_side(grid);
    let mut unused: Vec<i64> = (size..size + 70).rev().collect();
    let mut rounds = Vec::new();
    let careful = random.bool();
    while state.remaining.len() > 1 && unused.len() > 3 {
        let moves = unused.remove(unused.len() - random.usize(1..=3));
        let mut next = state.clone();
        next.walk(moves);
        let mut pictures = Vec::new();
        for picture in &next.remaining - &next.possible {
            next.remaining.remove(&picture);
            if random.u8(..3) == 0 || careful && next.remaining.len() > 1 && next.stuck().is_some()
            {
                next.remaining.insert(picture);
            } else {
                pictures.push(picture);
            }
        }
        if !pictures.is_empty() {
            random.shuffle(&mut pictures);
            rounds.push(Round { moves, pictures });
            state = next;
        }
    }
    let index = random.usize(..rounds.len());
    let round = &mut rounds[index];
    match random.u8(..10) {
        0 => round.moves += random.i64(-3..3),
        1 => round.moves = 300,
        2 | 3 => round.pictures.push(random.i64(0..=size * size + 1)),
        4 => round.pictures.clear(),
        _ => {}
    }
    rounds
}

/// Replays a counterexample move by move, and returns where it ends.
fn replay(grid: Grid, rounds: &[Round], walk: &[Leg]) -> i64 {
    let mut state = Simulation::new(grid);
    let mut finger = grid.start().into();
    for (round, leg) in rounds.iter().zip(walk) {
        assert_eq!(i64::from(leg.path[0]), finger);
        let mut steps = leg.path[1..].to_vec();
        if let Some(padding) = leg.padding {
            steps
                .extend([padding.via, leg.path[leg.path.len() - 1]].repeat(padding.times as usize));
        }
        assert_eq!(steps.len() as i64, round.moves);
        for step in steps {
            assert!(state.neighbours(finger).any(|beside| beside == step.into()));
            finger = step.into();
        }
        state.remaining.retain(|picture| !round.pictures.contains(picture));
    }
    finger
}

fn verdict(size: i64, rules: Rules, plan: &str) -> String {
    judge(Grid::new(size).unwrap(), rules, &lines(plan).parse().unwrap()).to_string()
}

/// The first two plans are the samples of SGU 109 and NEERC 1997.
#[test]
fn known_verdicts() {
    use Rules::{Neerc, Sgu};
    for (size, rules, plan, expected) in [
        (
            3,
            Sgu,
            "3 1 3 7 9 / 5 2 4 6 8",
            "accepted: ends on picture 5 after 2 rounds; the fewest possible is 2",
        ),
        (
            3,
            Neerc,
            "8 4 6 / 13 9 / 10 7 1 / 7 8 / 11 3 5",
            "accepted: ends on picture 2 after 5 rounds",
        ),
        (2, Sgu, "3 4 / 5 2 3", "accepted: ends on picture 1"),
        (
            4,
            Sgu,
            "4 12 15 / 5 8 11 14 16 / 7 4 7 10 13 / 9 3 6 9 / 11 2 5",
            "accepted: ends on picture 1",
        ),
        (3, Neerc, "3 1 3 7 9 / 5 2 4 6 8", "wrong: moves-out-of-range: round 1"),
        (3, Sgu, "3 1 3 7 9 / 301 2 4 6 8", "wrong: moves-out-of-range: round 2"),
        (3, Sgu, "3 1 3 7 9 / 3 2 4 6 8", "wrong: moves-repeated: round 2"),
        (3, Sgu, "4 2 4 6 8 / 5 3 5 7 9", "wrong: finger-stuck: round 2"),
        (3, Sgu, "3 1 5 7 9 / 5 2 4 6 8", "wrong: finger-stuck: round 2"),
        (2, Sgu, "2 / 3 4 / 5 2 3", "wrong: nothing-removed: round 1"),
        (3, Sgu, "3 1 3 7 10 / 5 2 4 6 8", "wrong: no-such-picture: round 1"),
        (3, Sgu, "3 1 3 7 9 / 5 2 4 6 8 9", "wrong: removed-twice: round 2"),
        (3, Sgu, "3 1 3 7 9 / 6 2 4 6 8", "wrong: finger-removed: round 2"),
        (3, Sgu, "3 1 3 7 9 / 5 2 4 6", "wrong: pictures-left: round 2"),
    ] {
        assert!(verdict(size, rules, plan).starts_with(expected), "{}", verdict(size, rules, plan));
    }
}

#[test]
fn ten_thousand_moves_fit_on_a_line() {
    assert!(
        verdict(3, Rules::Neerc, "10000 3")
            .ends_with("round 1, 10000 moves: 1 → 2 → 3 (→ 2 → 3) × 4999")
    );
}

#[test]
fn the_judge_agrees_with_the_simulation_and_its_counterexamples_replay() {
    let mut random = Rng::with_seed(109);
    let mut codes = BTreeSet::new();
    for case in 0..3000 {
        let grid = match case % 3 {
            0 => Grid::new(random.i64(2..=6)).unwrap(),
            _ => random_grid(6, &mut random),
        };
        let rounds = random_plan(grid, &mut random);
        let plan: Plan = rounds.iter().cloned().collect();
        let timeline = Timeline::new(grid, Rules::Sgu, &plan);
        let (code, at_round, picture, history) = simulate(grid, &rounds);
        codes.insert(code);
        assert_eq!(&judge(grid, Rules::Sgu, &plan), timeline.verdict());
        match timeline.verdict() {
            Verdict::Wrong { round, fault, walk } => {
                assert_eq!((fault.code(), *round), (code, at_round), "{plan}");
                let rounds_walked =
                    picture.map_or(0, |_| at_round - usize::from(code == "finger-stuck"));
                assert_eq!(walk.len(), rounds_walked, "{plan}");
                assert_eq!(picture.map(|_| replay(grid, &rounds, walk)), picture, "{plan}");
            }
            other => assert!(other.is_accepted() && code == "accepted", "{plan}"),
        }
        for (round, possible) in history.iter().enumerate() {
            assert!(
                timeline
                    .possible_after(round)
                    .into_iter()
                    .map(i64::from)
                    .eq(possible.iter().copied()),
                "{plan}"
            );
        }
    }
    assert_eq!(codes.len(), 9, "the plans should reach every verdict: {codes:?}");
}

#[test]
fn a_plan_suggests_its_grid() {
    let likely = |plan: &str| {
        lines(plan).parse::<Plan>().unwrap().likely_grid().map(|grid| grid.size().rows())
    };
    assert_eq!(likely("3 1 3 7 9 / 5 2 4 6 8"), Some(3));
    assert_eq!(likely("3 1 3 7 10 / 5 2 4 6 8"), None);
    assert_eq!(likely("3 4"), None);
}
