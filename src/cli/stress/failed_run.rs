//! What went wrong in one run.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fmt::Display;
use std::process::ExitStatus;
use std::time::Duration;

use super::program::{Ending, MAX_OUTPUT_MIB, Run, Runner};
use crate::cli::Failure;
use crate::text::{Flaw, Note, ReadError};

/// Of an endless output, this many bytes show what repeats.
const ENDLESS_SAMPLE: usize = 200;

/// One input, and its judge.
pub(super) trait TestCase {
    fn input(&self) -> String;

    /// What is wrong with `output`, if anything.
    fn rejection(&self, output: &[u8]) -> Result<Option<Rejection>, ReadError>;
}

#[derive(Debug, Default)]
pub(super) struct Rejection {
    /// The verdict's `CODE`.
    pub code: &'static str,
    /// `wrong: CODE: …`, as `check` prints it.
    pub verdict: String,
    /// The line of the output that is at fault.
    pub line: Option<u32>,
    /// Whether the output's form is at fault, rather than its values.
    pub is_about_form: bool,
    /// What `check` would add.
    pub notes: Vec<String>,
}

impl Rejection {
    /// A judge's `verdict`, with the `flaw` that it rests on and the reader's `notes`.
    pub(super) fn of_verdict(
        code: &'static str,
        verdict: &dyn Display,
        flaw: Option<&Flaw>,
        notes: &[Note],
    ) -> Self {
        Self {
            code,
            verdict: verdict.to_string(),
            line: flaw.map(Flaw::line),
            is_about_form: flaw.is_some(),
            notes: notes.iter().map(Note::to_string).collect(),
        }
    }

    fn new(code: &'static str, cause: impl Display) -> Self {
        Self { code, verdict: format!("wrong: {code}: {cause}"), ..Self::default() }
    }
}

#[derive(Debug)]
pub(super) struct FailedRun {
    pub rejection: Rejection,
    pub ended_normally: bool,
    pub timed_out: bool,
    pub output: String,
    /// Whether only the way that the run ended is wrong.
    pub output_is_right: bool,
    /// The start and the end of standard error.
    pub errors: String,
    pub ignored_input: bool,
    pub new_files: BTreeSet<OsString>,
}

impl Runner {
    /// What is wrong with a run on `case`, if anything, and how long it took.
    pub(super) fn attempt(
        &mut self,
        case: &dyn TestCase,
    ) -> Result<(Option<FailedRun>, Duration), Failure> {
        let run = self.run(&case.input())?;
        let output_file = self.program.io_mode.files().first().map(|names| &*names.output);
        let time = run.time;
        Ok((FailedRun::of(run, case, output_file), time))
    }
}

impl FailedRun {
    fn of(run: Run, case: &dyn TestCase, output_file: Option<&str>) -> Option<Self> {
        let mut output = run.output.as_deref().unwrap_or_default();
        let rejection = match run.ending {
            Ending::TimedOut(limit) => Rejection::new(
                "time-out",
                format_args!("still running after {} s", limit.as_secs_f64()),
            ),
            Ending::EndlessOutput => {
                output = &output[..output.len().min(ENDLESS_SAMPLE)];
                let cause = format_args!("the program wrote more than {MAX_OUTPUT_MIB} MiB");
                Rejection::new("endless-output", cause)
            }
            Ending::Exited(status) if !status.success() => {
                Rejection::new("crash", cause_of_death(status))
            }
            Ending::Exited(_) if !has_number(output) => {
                Rejection::new("no-output", silence(run.output.as_deref(), output_file))
            }
            Ending::Exited(_) => case.rejection(output).unwrap_or_else(|error| {
                Some(Rejection { line: error.line, ..Rejection::new(ReadError::CODE, error) })
            })?,
        };
        let output = plain_text(output);
        Some(Self {
            rejection,
            ended_normally: run.ending.is_normal(),
            timed_out: matches!(run.ending, Ending::TimedOut(_)),
            output_is_right: matches!(case.rejection(output.as_bytes()), Ok(None)),
            output,
            errors: plain_text(&run.errors),
            ignored_input: run.ignored_input,
            new_files: run.new_files,
        })
    }

    pub(super) fn code(&self) -> &'static str {
        self.rejection.code
    }
}

pub(super) fn has_number(output: &[u8]) -> bool {
    output.iter().any(u8::is_ascii_digit)
}

fn silence(output: Option<&[u8]>, output_file: Option<&str>) -> String {
    let what =
        if output.unwrap_or_default().trim_ascii().is_empty() { "nothing" } else { "no number" };
    match (output, output_file) {
        (None, Some(file)) => format!("the program did not write {file}"),
        (_, Some(file)) => format!("the program wrote {what} to {file}"),
        (_, None) => format!("the program printed {what}"),
    }
}

fn cause_of_death(status: ExitStatus) -> String {
    match status.code() {
        // Windows reports a fault as a large status, which is known by its hexadecimal form.
        Some(code @ 0..=255) => format!("the program ended with exit status {code}"),
        _ => format!("the program ended with {status}"),
    }
}

/// With one kind of line end, and none after the last line.
fn plain_text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes.trim_ascii_end()).replace("\r\n", "\n").replace('\r', "\n")
}
