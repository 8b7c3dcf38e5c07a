//! `invariant-lab jumps …`

use std::path::{Path, PathBuf};

use super::files::{self, Destination};
use super::stress::{JumpsStress, JumpsTests};
use super::{EMPTY_OUTPUT_ADVICE, Failure, Outcome, parse_position, tell};
use crate::draw::still::strip_svg;
use crate::draw::strip::MapWords;
use crate::jumps::{Answer, Board, Count, NoRoute, Route, Strategy, Timeline, judge};

#[derive(Debug, clap::Subcommand)]
pub(super) enum Command {
    /// Print the final board, as SKO.OUT
    #[command(after_help = "Example:\n  invariant-lab jumps solve SKO.IN -o SKO.OUT")]
    Solve {
        #[command(flatten)]
        input: Input,
        #[command(flatten)]
        destination: Destination,
    },
    /// Print a solution: "L p k" or "R p k" for k jumps left or right at p
    #[command(after_help = "Examples:
  invariant-lab jumps moves SKO.IN --strategy shortest --count
  invariant-lab jumps moves SKO.IN --to goal.in")]
    Moves {
        #[command(flatten)]
        input: Input,
        /// Which solution [default: by-hand]
        #[arg(long, value_enum)]
        strategy: Option<Strategy>,
        /// End on the board in this file instead of the final one; implies --strategy shortest
        #[arg(long, value_name = "GOAL")]
        to: Option<PathBuf>,
        /// Print only the number of moves
        #[arg(long)]
        count: bool,
        #[command(flatten)]
        destination: Destination,
    },
    /// Judge an answer, and say what is wrong with it
    #[command(after_help = "Example:\n  ./my-solution < SKO.IN | invariant-lab jumps check SKO.IN")]
    Check {
        /// The board, as SKO.IN; "-" is standard input
        input: PathBuf,
        /// The answer, as SKO.OUT; "-" is standard input
        #[arg(default_value = "-")]
        answer: PathBuf,
        #[command(flatten)]
        destination: Destination,
    },
    /// Draw the board after some move, as SVG
    #[command(after_help = "Examples:
  invariant-lab jumps draw SKO.IN --move 4 -o move-4.svg
  invariant-lab jumps draw SKO.IN --map -o map.svg")]
    Draw {
        #[command(flatten)]
        input: Input,
        /// Which solution
        #[arg(long, value_enum, default_value_t)]
        strategy: Strategy,
        /// The number of moves made; 0 is the start
        #[arg(long = "move", value_name = "M", default_value_t = 0, value_parser = parse_position)]
        moves: Count,
        /// Add a map of the whole solution: a column for each square, with time running down
        #[arg(long)]
        map: bool,
        #[command(flatten)]
        destination: Destination,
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

#[derive(Debug, clap::Args)]
pub(super) struct Input {
    /// The board, as SKO.IN; "-" is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
}

impl Input {
    fn board(&self) -> Result<Board, Failure> {
        files::read(&self.file, Board::read)
    }
}

impl Command {
    pub(super) fn execute(self) -> Result<Outcome, Failure> {
        match self {
            Self::Solve { input, destination } => {
                destination.print(format_args!("{}\n", input.board()?.solve()))?;
            }
            Self::Moves { input, strategy, to: None, count, destination } => {
                let board = input.board()?;
                let strategy = strategy.unwrap_or_default();
                if count {
                    destination.print(format_args!("{}\n", strategy.moves(&board)))?;
                } else {
                    destination
                        .write(|out| strategy.for_each_run(&board, |run| writeln!(out, "{run}")))?;
                }
            }
            Self::Moves { input, strategy, to: Some(goal), count, destination } => {
                let route = route(&input, &goal, strategy)?;
                if count {
                    destination.print(format_args!("{}\n", route.moves()))?;
                } else {
                    destination
                        .write(|out| route.runs().try_for_each(|run| writeln!(out, "{run}")))?;
                }
            }
            Self::Check { input, answer, destination } => {
                files::refuse_both_standard([&input, &answer], "INPUT and ANSWER")?;
                let board = files::read(&input, Board::read)?;
                let answer = files::read(&answer, Answer::read)?;
                let verdict = judge(&board, &answer);
                destination.print(format_args!("{verdict}\n"))?;
                if !verdict.is_accepted() && answer.squares().is_empty() {
                    tell("note", format_args!("the answer is empty; {EMPTY_OUTPUT_ADVICE}"));
                }
                return Ok(Outcome::of_verdict(verdict.is_accepted()));
            }
            Self::Draw { input, strategy, moves, map, destination } => {
                destination.print(draw(&input.board()?, strategy, moves, map)?)?;
            }
            Self::Stress(stress) => return stress.execute(),
            Self::Tests(tests) => return tests.execute(),
        }
        Ok(Outcome::Done)
    }
}

fn route(input: &Input, goal: &Path, strategy: Option<Strategy>) -> Result<Route, Failure> {
    if strategy == Some(Strategy::ByHand) {
        let conflict =
            "--to conflicts with --strategy by-hand, which always ends on the final board";
        return Err(Failure::Refused(conflict.into()));
    }
    files::refuse_both_standard([&input.file, goal], "FILE and GOAL")?;
    let start = input.board()?;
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
