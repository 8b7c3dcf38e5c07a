//! Judges one run, and keeps what went wrong in it.

use std::fmt::Display;
use std::io::Read;
use std::process::ExitStatus;

use encoding_rs_io::DecodeReaderBytes;

use super::file_names::FileNames;
use super::program::{Ending, MAX_OUTPUT_MIB, Program, Run};
use crate::cli::Failure;
use crate::text::{Flaw, Note, ReadError};

/// This many bytes of an endless output are kept, which is enough to show what repeats.
const ENDLESS_SAMPLE: usize = 200;

/// One input, with the means to judge an output for it.
pub(super) trait TestCase {
    fn input(&self) -> String;

    /// What is wrong with `output`, if anything.
    fn rejection(&self, output: &[u8]) -> Result<Option<Rejection>, ReadError>;
}

/// Why a run is not accepted.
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
    /// The notes that `check` would print for this output.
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
    pub run: Run,
    pub output: String,
    /// Whether only the way that the run ended is wrong.
    pub output_is_right: bool,
    /// The start and the end of standard error.
    pub errors: String,
}

impl FailedRun {
    /// Runs the program once on `case`. Returns `None` if it passes.
    pub(super) fn find(program: &Program, case: &dyn TestCase) -> Result<Option<Self>, Failure> {
        Ok(Self::of(program.run(&case.input())?, case, &program.files))
    }

    /// Returns `None` if `run` is accepted.
    pub(super) fn of(run: Run, case: &dyn TestCase, files: &[FileNames]) -> Option<Self> {
        let output_file = files.first().map(|names| &*names.output);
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
                Rejection::new("crash", describe_crash(status))
            }
            Ending::Exited(_) if !has_number(output) => {
                Rejection::new("no-output", describe_no_output(run.output.as_deref(), output_file))
            }
            Ending::Exited(_) => case.rejection(output).unwrap_or_else(|error| {
                Some(Rejection { line: error.line, ..Rejection::new(ReadError::CODE, error) })
            })?,
        };
        let output = plain_text(output);
        Some(Self {
            rejection,
            output_is_right: matches!(case.rejection(output.as_bytes()), Ok(None)),
            output,
            errors: plain_text(&run.errors),
            run,
        })
    }

    pub(super) fn timed_out(&self) -> bool {
        matches!(self.run.ending, Ending::TimedOut(_))
    }

    pub(super) fn code(&self) -> &'static str {
        self.rejection.code
    }
}

pub(super) fn has_number(output: &[u8]) -> bool {
    output.iter().any(u8::is_ascii_digit)
}

fn describe_no_output(output: Option<&[u8]>, output_file: Option<&str>) -> String {
    let what =
        if output.unwrap_or_default().trim_ascii().is_empty() { "nothing" } else { "no number" };
    match (output, output_file) {
        (None, Some(file)) => format!("the program did not write {file}"),
        (_, Some(file)) => format!("the program wrote {what} to {file}"),
        (_, None) => format!("the program printed {what}"),
    }
}

fn describe_crash(status: ExitStatus) -> String {
    match status.code() {
        // Windows reports a fault as a large status, which is known by its hexadecimal form.
        Some(code @ 0..=255) => format!("the program ended with exit status {code}"),
        _ => format!("the program ended with {status}"),
    }
}

/// Decodes `bytes` for the report. Every line end becomes `\n`, and the last one is dropped.
fn plain_text(bytes: &[u8]) -> String {
    let mut utf8 = Vec::new();
    DecodeReaderBytes::new(bytes).read_to_end(&mut utf8).expect("reading from memory cannot fail");
    String::from_utf8_lossy(utf8.trim_ascii_end()).replace("\r\n", "\n").replace('\r', "\n")
}
