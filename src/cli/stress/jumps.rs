//! `invariant-lab jumps stress`

use std::time::{Duration, Instant};

use super::boards::{Pieces, board, cases};
use super::finding::Finding;
use super::link::check_fragment;
use super::program::{Channel, INPUT_FILE, Invocation, OUTPUT_FILE, Program};
use super::progress::Progress;
use super::report::Report;
use super::shrink::{Trial, shrink};
use crate::cli::files::Destination;
use crate::cli::{Failure, Outcome, tell};
use crate::jumps::{Answer, Count, Square, judge};

/// Shrinking starts no run after this long, or after this many time limits if that is longer.
const SHRINKING_TIME: Duration = Duration::from_secs(20);
const SHRINKING_TIME_LIMITS: u32 = 5;

#[derive(Debug, clap::Args)]
pub(in crate::cli) struct JumpsStress {
    /// The program reads SKO.IN and writes SKO.OUT; it runs in a temporary folder
    #[arg(long)]
    files: bool,
    /// Chooses the random boards
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    invocation: Invocation,
    #[command(flatten)]
    destination: Destination,
}

impl JumpsStress {
    pub(in crate::cli) fn run(self) -> Result<Outcome, Failure> {
        let channel = if self.files { Channel::Files } else { Channel::Streams };
        let program = Program::new(self.invocation, channel)?;
        let cases = cases(self.seed);
        let (total, seed, mut progress) = (cases.len(), self.seed, Progress::default());
        for (number, mut case) in (1..).zip(cases) {
            progress.show(format_args!("board {number} of {total}: {}", case.kind));
            let Some(finding) = try_board(&program, &case.pieces)? else { continue };
            drop(progress);
            let (finding, remark) = Shrinking::run(&program, &mut case.pieces, finding)?;
            if number == 1 && finding.output.is_empty() && !finding.timed_out {
                tell("note", advice_on_silence(channel));
            }
            let summary = format!(
                "The program fails on {} (board {number} of {total}, seed {seed}).\n{remark}",
                case.kind
            );
            return report(summary, &case.pieces, &finding).deliver(&self.destination);
        }
        drop(progress);
        let verdict = format!("accepted: the right answer on all {total} boards (seed {seed})\n");
        self.destination.print(verdict).map(|()| Outcome::Done)
    }
}

fn try_board(program: &Program, pieces: &[(Square, Count)]) -> Result<Option<Finding>, Failure> {
    let board = board(pieces);
    Ok(Finding::of(program.run(&board.to_string())?, |output| {
        let verdict = judge(&board, &Answer::read(output)?.value);
        Ok((!verdict.is_accepted()).then(|| verdict.to_string()))
    }))
}

/// No output at all for the sample suggests that the program looks for its input elsewhere.
fn advice_on_silence(channel: Channel) -> &'static str {
    match channel {
        Channel::Streams => "if the program uses SKO.IN and SKO.OUT, add --files",
        Channel::Files => "if the program uses standard input and output, leave out --files",
    }
}

fn report<'a>(summary: String, pieces: &[(Square, Count)], finding: &'a Finding) -> Report<'a> {
    let board = board(pieces);
    let keys = [("board", &*board.to_link()), ("answer", &*finding.output)];
    Report {
        summary,
        input: board.to_string(),
        expected: Some(board.solve().to_string()),
        finding,
        fragment: check_fragment("jumps", &keys),
        file_names: [INPUT_FILE, OUTPUT_FILE],
    }
}

/// Runs the program for the shrinker, until time is up.
struct Shrinking<'a> {
    program: &'a Program,
    /// On the smallest failing board so far.
    finding: Finding,
    squares: usize,
    runs: u32,
    deadline: Instant,
    progress: Progress,
}

enum Stop {
    TimeIsUp,
    Failed(Failure),
}

impl<'a> Shrinking<'a> {
    /// Shrinks `pieces`. Returns what goes wrong on the result, and a sentence to introduce it.
    fn run(
        program: &'a Program,
        pieces: &mut Pieces,
        finding: Finding,
    ) -> Result<(Finding, String), Failure> {
        let allowed = SHRINKING_TIME.max(SHRINKING_TIME_LIMITS * program.timeout);
        let (deadline, progress) = (Instant::now() + allowed, Progress::default());
        let mut trial =
            Self { program, finding, squares: pieces.len(), runs: 0, deadline, progress };
        let remark = match shrink(pieces, &mut trial) {
            Ok(()) => "This is the smallest failing input found.".to_owned(),
            Err(Stop::TimeIsUp) => format!(
                "This is the smallest failing input found in the {} s allowed for shrinking.",
                allowed.as_secs()
            ),
            Err(Stop::Failed(failure)) => return Err(failure),
        };
        Ok((trial.finding, remark))
    }
}

impl Trial for Shrinking<'_> {
    type Stop = Stop;

    fn fails(&mut self, pieces: &[(Square, Count)]) -> Result<bool, Stop> {
        if Instant::now() >= self.deadline {
            return Err(Stop::TimeIsUp);
        }
        self.runs += 1;
        let (code, runs, squares) = (self.finding.code(), self.runs, self.squares);
        self.progress.show(format_args!("shrinking, run {runs}: {code} with n = {squares}"));
        let found = try_board(self.program, pieces).map_err(Stop::Failed)?;
        // Any failure will do, but a time-out says less than the others, and never replaces one.
        let Some(found) = found.filter(|found| !found.timed_out || self.finding.timed_out) else {
            return Ok(false);
        };
        (self.finding, self.squares) = (found, pieces.len());
        Ok(true)
    }

    fn is_coarse(&self) -> bool {
        self.finding.timed_out
    }
}
