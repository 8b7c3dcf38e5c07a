//! `invariant-lab jumps …`

use std::path::{Path, PathBuf};

use super::files::{self, Destination};
use super::stress::{JumpsStress, JumpsTests};
use super::{EMPTY_OUTPUT_ADVICE, Failure, parse_position, tell};
use crate::draw::still::strip_svg;
use crate::draw::strip::MapWords;
use crate::jumps::{Answer, Board, Count, NoRoute, Route, Strategy, Timeline, judge};

#[derive(Debug, clap::Subcommand)]
pub(super) enum Command {
    /// Print the final board, as SKO.OUT
    #[command(after_help = "Example:\n  invariant-lab jumps solve SKO.IN -o SKO.OUT")]
    Solve {
        /// The board, as SKO.IN; "-" is standard input
        #[arg(default_value = "-")]
        file: PathBuf,
    },
    /// Print a solution: "L p k" or "R p k" for k jumps left or right at p
    #[command(after_help = "Examples:
  invariant-lab jumps moves SKO.IN --strategy shortest --count
  invariant-lab jumps moves SKO.IN --to goal.in")]
    Moves {
        /// The board, as SKO.IN; "-" is standard input
        #[arg(default_value = "-")]
        file: PathBuf,
        /// Which solution [default: by-hand]
        #[arg(long, value_enum)]
        strategy: Option<Strategy>,
        /// End on the board in this file instead of the final one; implies --strategy shortest
        #[arg(long, value_name = "GOAL")]
        to: Option<PathBuf>,
        /// Print only the number of moves
        #[arg(long)]
        count: bool,
    },
    /// Judge an answer, and say what is wrong with it
    #[command(after_help = "Example:\n  ./my-solution < SKO.IN | invariant-lab jumps check SKO.IN")]
    Check {
        /// The board, as SKO.IN; "-" is standard input
        input: PathBuf,
        /// The answer, as SKO.OUT; "-" is standard input
        #[arg(default_value = "-")]
        answer: PathBuf,
    },
    /// Draw the board after some move, as SVG
    #[command(after_help = "Examples:
  invariant-lab jumps draw SKO.IN --move 4 -o move-4.svg
  invariant-lab jumps draw SKO.IN --map -o map.svg")]
    Draw {
        /// The board, as SKO.IN; "-" is standard input
        #[arg(default_value = "-")]
        file: PathBuf,
        /// Which solution
        #[arg(long, value_enum, default_value_t)]
        strategy: Strategy,
        /// The number of moves made; 0 is the start
        #[arg(long = "move", value_name = "M", default_value_t = 0, value_parser = parse_position)]
        moves: Count,
        /// Add a map of the whole solution: a column for each square, with time running down
        #[arg(long)]
        map: bool,
    },
    /// Find a small input that a program gets wrong
    #[command(after_help = "Examples:
  invariant-lab jumps stress -- ./my-solution
  invariant-lab jumps stress --files --timeout 5 -- python3 sko.py

Plain --files serves SKO.IN and SKO.OUT, in upper and lower case.")]
    Stress(JumpsStress),
    /// Write the boards of "stress" and their answers, for a judge of your own
    #[command(after_help = "Example:\n  invariant-lab jumps tests sko-tests")]
    Tests(JumpsTests),
}

impl Command {
    pub(super) fn execute(self, destination: &Destination) -> Result<(), Failure> {
        match self {
            Self::Solve { file } => {
                destination.print(format_args!("{}\n", files::read(&file, Board::read)?.solve()))
            }
            Self::Moves { file, strategy, to: None, count } => {
                let board = files::read(&file, Board::read)?;
                let strategy = strategy.unwrap_or_default();
                if count {
                    destination.print(format_args!("{}\n", strategy.moves(&board)))
                } else {
                    destination
                        .write(|out| strategy.for_each_run(&board, |run| writeln!(out, "{run}")))
                }
            }
            Self::Moves { file, strategy, to: Some(goal), count } => {
                let route = route(&file, &goal, strategy)?;
                if count {
                    destination.print(format_args!("{}\n", route.moves()))
                } else {
                    destination.write(|out| route.runs().try_for_each(|run| writeln!(out, "{run}")))
                }
            }
            Self::Check { input, answer } => {
                files::refuse_both_standard([&input, &answer], "INPUT and ANSWER")?;
                let board = files::read(&input, Board::read)?;
                let answer = files::read(&answer, Answer::read)?;
                let verdict = judge(&board, &answer);
                destination.print(format_args!("{verdict}\n"))?;
                if !verdict.is_accepted() && answer.squares().is_empty() {
                    tell("note", format_args!("the answer is empty; {EMPTY_OUTPUT_ADVICE}"));
                }
                if verdict.is_accepted() { Ok(()) } else { Err(Failure::Wrong) }
            }
            Self::Draw { file, strategy, moves, map } => {
                destination.print(draw(&files::read(&file, Board::read)?, strategy, moves, map)?)
            }
            Self::Stress(stress) => stress.execute(destination),
            Self::Tests(tests) => tests.execute(destination),
        }
    }
}

fn route(file: &Path, goal: &Path, strategy: Option<Strategy>) -> Result<Route, Failure> {
    if strategy == Some(Strategy::ByHand) {
        let conflict =
            "--to conflicts with --strategy by-hand, which always ends on the final board";
        return Err(Failure::Refused(conflict.into()));
    }
    files::refuse_both_standard([file, goal], "FILE and GOAL")?;
    let start = files::read(file, Board::read)?;
    let goal = files::read(goal, |source| Ok(Board::read(source)?.without_contest_notes()))?;
    start.route_to(&goal).map_err(|reason| match reason {
        NoRoute::Impossible(_) => Failure::Impossible(reason.to_string()),
        NoRoute::PastLimit => Failure::Refused(reason.to_string()),
    })
}

fn draw(board: &Board, strategy: Strategy, moves: Count, has_map: bool) -> Result<String, Failure> {
    let mut timeline = match moves {
        0 if !has_map => Timeline::unplayed(board),
        _ => Timeline::new(board, strategy).map_err(|error| Failure::Refused(error.to_string()))?,
    };
    if moves > timeline.moves() {
        let last = timeline.moves();
        return Err(Failure::Refused(format!(
            "--move {moves} is past the end: the solution has {last} moves"
        )));
    }
    let (first, second) = match strategy {
        Strategy::ByHand => ("1 Lower the towers", "2 Tidy up"),
        Strategy::Shortest => ("1 Jump left", "2 Jump right"),
    };
    let key = "time runs down; darker is taller".into();
    let words = MapWords { phases: (first.into(), second.into()), key };
    Ok(strip_svg(&mut timeline, moves, has_map.then_some(words)))
}
