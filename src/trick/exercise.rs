//! Exercises that ask which pictures are safe to remove after the next round's moves.

use fastrand::Rng;

use super::{Grid, Picture, Plan, Round, Rules, Size, Strategy, Timeline};

const RULES: Rules = Rules::Sgu;
/// K is chosen among this many values, from the least that the rules allow.
const CHOICES_OF_K: u32 = 8;
/// With fewer places for the finger, a pupil could list its walks and need no idea.
const FEWEST_POSSIBLE: usize = 3;

struct Level {
    rows: i64,
    columns: i64,
    /// The grid has up to this many holes.
    holes: usize,
    /// This many rounds of the diagonal plan have been played.
    rounds: usize,
    /// Whether some picture has the finger's colour but is too far. If not, colour decides all.
    needs_distance: bool,
}

/// The levels need colour, then the sum of the moves, then distance, then distance around holes.
const LEVELS: [Level; 6] = [
    Level { rows: 3, columns: 3, holes: 0, rounds: 0, needs_distance: false },
    Level { rows: 3, columns: 4, holes: 0, rounds: 0, needs_distance: false },
    Level { rows: 4, columns: 4, holes: 0, rounds: 1, needs_distance: false },
    Level { rows: 4, columns: 5, holes: 0, rounds: 2, needs_distance: false },
    Level { rows: 5, columns: 5, holes: 0, rounds: 0, needs_distance: true },
    Level { rows: 5, columns: 6, holes: 5, rounds: 0, needs_distance: true },
];

/// A magician's game in progress, and the answer. Lists of pictures are in increasing order.
#[derive(Debug)]
#[cfg_attr(feature = "page", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "page", tsify(rename = "TrickExercise"), serde(rename_all = "camelCase"))]
pub(crate) struct Exercise {
    /// The size, as a link writes it.
    size: String,
    holes: Vec<Picture>,
    start: Picture,
    /// The rounds already played, as the text of a plan.
    game: String,
    /// The K of each of those rounds.
    earlier_moves: Vec<i64>,
    /// The K of the next round.
    moves: i64,
    /// The moves made in all, with those of the next round.
    total: u32,
    /// Whether the finger is then on the start's colour.
    keeps_colour: bool,
    /// The remaining pictures that the finger cannot end on.
    safe: Vec<Picture>,
    /// The safe pictures that have the finger's colour.
    too_far: Vec<Picture>,
}

impl Exercise {
    /// Makes one exercise for each level, from the easiest to the hardest.
    pub(crate) fn series(seed: u64) -> Vec<Self> {
        let mut random = Rng::with_seed(seed);
        let for_level = |level| loop {
            if let Some(exercise) = Self::attempt(level, &mut random) {
                return exercise;
            }
        };
        LEVELS.iter().map(for_level).collect()
    }

    /// Sets up a random game. Returns `None` if it breaks a rule or does not suit the level.
    fn attempt(level: &Level, random: &mut Rng) -> Option<Self> {
        let size = Size::new(level.rows, level.columns).expect("each level has a legal size");
        let mut random_picture = || i64::from(random.u32(size.pictures()));
        let holes: Vec<i64> = (0..level.holes).map(|_| random_picture()).collect();
        let grid = Grid::custom(size, &holes, random_picture()).ok()?;
        let played = Strategy::Diagonal.plan(grid, RULES).rounds().get(..level.rounds)?.to_vec();
        let moves = i64::from(RULES.moves(grid).start() + random.u32(..CHOICES_OF_K));

        let next = Round { moves, pictures: Vec::new() };
        let timeline = Timeline::new(grid, RULES, &played.iter().cloned().chain([next]).collect());
        // The timeline has no total for a round whose K is not allowed.
        let total = *timeline.totals().get(level.rounds + 1)?;
        let moment = timeline.moment(timeline.tick_after(total));
        let remaining = timeline.remaining_after(level.rounds);
        let safe = Vec::from_iter(remaining.filter(|&at| !timeline.is_possible(at, moment)));
        let mut too_far = safe.clone();
        too_far.retain(|&picture| grid.has_colour_after(picture, total));

        let needs_distance = !too_far.is_empty();
        let possible = timeline.possible_at(moment).count();
        if possible < FEWEST_POSSIBLE || needs_distance != level.needs_distance {
            return None;
        }
        Some(Self {
            size: size.to_string(),
            holes: size.pictures().filter(|&picture| grid.is_hole(picture)).collect(),
            start: grid.start(),
            earlier_moves: played.iter().map(|round| round.moves).collect(),
            game: Plan::from_iter(played).to_string().trim_end().to_owned(),
            moves,
            total,
            keeps_colour: grid.has_colour_after(grid.start(), total),
            safe,
            too_far,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_answers_follow_from_walking_move_by_move() {
        for (exercise, level) in (0..50).flat_map(Exercise::series).zip(LEVELS.iter().cycle()) {
            let columns = level.columns as u32;
            let distance = |one: Picture, other: Picture| {
                ((one - 1) / columns).abs_diff((other - 1) / columns)
                    + ((one - 1) % columns).abs_diff((other - 1) % columns)
            };
            let mut rounds = exercise.game.parse::<Plan>().unwrap().rounds().to_vec();
            assert_eq!(rounds.len(), level.rounds);
            assert!(!exercise.earlier_moves.contains(&exercise.moves), "{exercise:?}");
            rounds.push(Round { moves: exercise.moves, pictures: Vec::new() });

            let mut left = Vec::from_iter(1..=level.rows as u32 * columns);
            left.retain(|picture| !exercise.holes.contains(picture));
            let mut fingers = vec![exercise.start];
            for round in &rounds {
                for _ in 0..round.moves {
                    let is_next = |&to: &Picture| fingers.iter().any(|&at| distance(at, to) == 1);
                    fingers = left.iter().copied().filter(is_next).collect();
                }
                left.retain(|&picture| !round.pictures.contains(&picture.into()));
            }
            assert!(fingers.len() >= 3, "{exercise:?}");
            assert_eq!(rounds.iter().map(|round| round.moves).sum::<i64>(), exercise.total.into());
            left.retain(|picture| !fingers.contains(picture));
            assert_eq!(exercise.safe, left, "{exercise:?}");
            left.retain(|&picture| distance(picture, fingers[0]) % 2 == 0);
            assert_eq!(exercise.too_far, left, "{exercise:?}");
            assert_eq!(left.is_empty(), !level.needs_distance);
        }
    }
}
