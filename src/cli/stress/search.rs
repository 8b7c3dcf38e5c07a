//! Tries the program on one input after another, and keeps what is worth telling about the runs.

use std::time::Duration;

use super::diagnosis::Diagnosis;
use super::failed_run::{FailedRun, TestCase};
use super::memory::PeakMemory;
use super::program::{Ending, Program, Run};
use crate::cli::Failure;
use crate::cli::files::Destination;

/// Ctrl-C waits for the program to be dropped, so a search ends before its report is printed.
#[derive(Debug)]
pub(super) struct Search {
    pub program: Program,
    has_passed: bool,
    /// The longest time of a run, and the name of its input.
    slowest: (Duration, String),
    /// The highest peak of memory, and the name of its input.
    largest: Option<(PeakMemory, String)>,
    /// The names of the inputs that ran out of time once, and passed when they were repeated.
    passed_on_repeat: Vec<String>,
    /// What is unusual about the encoding of the output.
    encoding: Option<&'static str>,
}

impl Search {
    pub(super) fn new(program: Program) -> Self {
        Self {
            program,
            has_passed: false,
            slowest: Default::default(),
            largest: None,
            passed_on_repeat: Vec::new(),
            encoding: None,
        }
    }

    /// Judges the program on `case`, which the report will call `name`.
    pub(super) fn test(
        &mut self,
        case: &dyn TestCase,
        name: &str,
    ) -> Result<Option<FailedRun>, Failure> {
        let input = case.input();
        let mut run = self.program.run(&input)?;
        // A virus scanner or a busy machine can hold up one run of a quick program.
        let timed_out = matches!(run.ending, Ending::TimedOut(_));
        if timed_out {
            run = self.program.run(&input)?;
        }
        self.record(&run, name);
        let failed_run = FailedRun::of(run, case, &self.program.files);
        self.has_passed |= failed_run.is_none();
        if timed_out && failed_run.is_none() {
            self.passed_on_repeat.push(name.to_owned());
        }
        Ok(failed_run)
    }

    fn record(&mut self, run: &Run, name: &str) {
        if run.time >= self.slowest.0 {
            self.slowest = (run.time, name.to_owned());
        }
        if run.memory > self.largest.as_ref().map(|(memory, _)| *memory) {
            self.largest = run.memory.map(|memory| (memory, name.to_owned()));
        }
        self.encoding = self.encoding.or(run.output.as_deref().and_then(unusual_encoding));
    }

    /// What the user should know about the runs so far, whatever the verdict is.
    fn notes(&self) -> Vec<String> {
        let mut notes = Vec::new();
        if let [first, others @ ..] = &self.passed_on_repeat[..] {
            let more = match others.len() {
                0 => String::new(),
                count => format!(" and {count} more"),
            };
            notes.push(format!(
                "the program ran out of time on {first}{more}, but passed when it was run again"
            ));
        }
        if let Some(encoding) = self.encoding {
            notes.push(format!(
                "the output {encoding}, which a judge may not read; write plain ASCII"
            ));
        }
        notes
    }

    /// Ends the search at a failure.
    pub(super) fn diagnose(
        self,
        case: &dyn TestCase,
        run: &FailedRun,
    ) -> Result<Diagnosis, Failure> {
        let mut diagnosis = Diagnosis::of(&self.program, case, run, self.has_passed)?;
        diagnosis.notes.extend(self.notes());
        Ok(diagnosis)
    }

    /// Ends the search with the report on a program that passed. `result` says what it gave.
    pub(super) fn accept(self, result: &str, out: &Destination) -> Result<(), Failure> {
        let (time, input) = &self.slowest;
        let mut report = format!(
            "accepted: {result}\nThe slowest run took {:.3} s, on {input}. \
             The limit here was {} s; a real judge may allow less.\n",
            time.as_secs_f64(),
            self.program.timeout.as_secs_f64()
        );
        if let Some((memory, input)) = &self.largest {
            report += &if memory.is_exact() {
                format!("The peak memory was {memory}, on {input}.\n")
            } else {
                format!("The peak memory was at most {memory}.\n")
            };
        }
        for note in self.notes() {
            report += &format!("note: {note}\n");
        }
        drop(self);
        out.print(report)
    }
}

/// Completes the sentence "the output …" if a contest's judge would see more than plain text.
fn unusual_encoding(output: &[u8]) -> Option<&'static str> {
    match output {
        [0xEF, 0xBB, 0xBF, ..] => Some("starts with a byte-order mark"),
        // Without a mark, UTF-16 shows in the zero byte beside each ASCII character.
        [0xFF, 0xFE, ..]
        | [0xFE, 0xFF, ..]
        | [1..=255, 0, 1..=255, 0, ..]
        | [0, 1..=255, 0, 1..=255, ..] => Some("is in UTF-16"),
        _ => None,
    }
}
