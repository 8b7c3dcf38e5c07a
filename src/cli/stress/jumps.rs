//! `invariant-lab jumps stress`

use std::time::{Duration, Instant};

use super::boards::{Pieces, Seed, board, cases};
use super::diagnosis::Diagnosis;
use super::failed_run::{FailedRun, Rejection, TestCase};
use super::program::{ProgramOptions, Runner};
use super::progress::Progress;
use super::report::{Link, Report, Slowest};
use super::shrink::{FailureCheck, shrink};
use crate::cli::files::Destination;
use crate::cli::{Failure, Outcome};
use crate::jumps::{Answer, Board, Count, Square, Verdict, judge};
use crate::text::{Parsed, ReadError};

const CONTEST_FILES: [&str; 2] = ["SKO.IN", "SKO.OUT"];

/// Shrinking starts no run after this long, or after this many time limits if that is longer.
const SHRINKING_TIME: Duration = Duration::from_secs(20);
const SHRINKING_TIME_LIMITS: u32 = 5;

#[derive(Debug, clap::Args)]
pub(in crate::cli) struct JumpsStress {
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    options: ProgramOptions,
    #[command(flatten)]
    destination: Destination,
}

impl JumpsStress {
    pub(in crate::cli) fn run(self) -> Result<Outcome, Failure> {
        let mut runner = Runner::new(self.options, CONTEST_FILES)?;
        let (seed, cases) = (self.seed.seed, cases(self.seed.seed));
        let (total, mut slowest, mut progress) =
            (cases.len(), Slowest::default(), Progress::default());
        for (number, mut case) in (1..).zip(cases) {
            progress.show(format_args!("board {number} of {total}: {}", case.kind));
            let (failed_run, time) = runner.attempt(&board(&case.pieces))?;
            slowest.add(time, || format!("board {number} ({})", case.kind));
            let Some(failed_run) = failed_run else { continue };
            drop(progress);
            let (failed_run, remark) =
                ProgramCheck::shrink(&mut runner, &mut case.pieces, failed_run)?;
            let board = board(&case.pieces);
            let pairs = board.to_link();
            let report = Report {
                summary: format!(
                    "The program fails on {} (board {number} of {total}, seed {seed}).\n{remark}",
                    case.kind
                ),
                input: board.input(),
                expected: Some(board.solve().to_string()),
                diagnosis: Diagnosis::of(&mut runner, &board, &failed_run, number > 1)?,
                failed_run: &failed_run,
                link: Link {
                    puzzle: "jumps",
                    input_keys: vec![("board", &pairs)],
                    output_key: "answer",
                },
                file_names: CONTEST_FILES,
            };
            return report.deliver(&self.destination);
        }
        drop(progress);
        let what = format!("the right answer on all {total} boards (seed {seed})");
        self.destination.print(slowest.accepted(&what, runner.program.timeout))?;
        Ok(Outcome::Done)
    }
}

impl TestCase for Board {
    fn input(&self) -> String {
        self.to_string()
    }

    fn rejection(&self, output: &[u8]) -> Result<Option<Rejection>, ReadError> {
        let Parsed { value: answer, notes } = Answer::read(output)?;
        let verdict = judge(self, &answer);
        let flaw = if let Verdict::Format { flaw } = &verdict { Some(flaw) } else { None };
        Ok(verdict.code().map(|code| Rejection::of_verdict(code, &verdict, flaw, &notes)))
    }
}

/// Runs the program for the shrinker, until time is up.
struct ProgramCheck<'a> {
    runner: &'a mut Runner,
    /// On the smallest failing board so far.
    failed_run: FailedRun,
    squares: usize,
    runs: u32,
    deadline: Instant,
    progress: Progress,
}

enum Stop {
    TimeIsUp,
    Failed(Failure),
}

impl<'a> ProgramCheck<'a> {
    /// Shrinks `pieces`. Returns what goes wrong on the result, and a sentence to introduce it.
    fn shrink(
        runner: &'a mut Runner,
        pieces: &mut Pieces,
        failed_run: FailedRun,
    ) -> Result<(FailedRun, String), Failure> {
        let allowed = SHRINKING_TIME.max(SHRINKING_TIME_LIMITS * runner.program.timeout);
        let (deadline, progress) = (Instant::now() + allowed, Progress::default());
        let mut check =
            Self { runner, failed_run, squares: pieces.len(), runs: 0, deadline, progress };
        let remark = match shrink(pieces, &mut check) {
            Ok(()) => "This is the smallest failing input found.".to_owned(),
            Err(Stop::TimeIsUp) => format!(
                "This is the smallest failing input found in the {} s allowed for shrinking.",
                allowed.as_secs()
            ),
            Err(Stop::Failed(failure)) => return Err(failure),
        };
        Ok((check.failed_run, remark))
    }
}

impl FailureCheck for ProgramCheck<'_> {
    type Stop = Stop;

    fn fails(&mut self, pieces: &[(Square, Count)]) -> Result<bool, Stop> {
        if Instant::now() >= self.deadline {
            return Err(Stop::TimeIsUp);
        }
        self.runs += 1;
        let (code, runs, squares) = (self.failed_run.code(), self.runs, self.squares);
        self.progress.show(format_args!("shrinking, run {runs}: {code} with n = {squares}"));
        let (found, _) = self.runner.attempt(&board(pieces)).map_err(Stop::Failed)?;
        // Any failure will do, with two exceptions. A time-out says less than the others. And on a
        // smaller board, the same stray line can pass for a part of the answer.
        let is_as_telling = |found: &FailedRun| {
            (!found.timed_out || self.failed_run.timed_out)
                && (!self.failed_run.rejection.is_about_form || found.code() == code)
        };
        let Some(found) = found.filter(is_as_telling) else { return Ok(false) };
        (self.failed_run, self.squares) = (found, pieces.len());
        Ok(true)
    }

    fn is_coarse(&self) -> bool {
        self.failed_run.timed_out
    }
}
