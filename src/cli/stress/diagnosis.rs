//! Runs a failing input again, to learn whether the failure repeats and whether a flag would help.

use super::failed_run::{FailedRun, TestCase, has_number};
use super::io_mode::{FileNames, IoMode};
use super::program::{Ending, Program};
use crate::cli::Failure;

/// How often a failing input is run again. A time-out gets one repeat, which costs the whole limit.
const REPEATS: usize = 3;
const MOST_FILES_NAMED: usize = 3;

#[derive(Debug, Default)]
pub(super) struct Diagnosis {
    pub notes: Vec<String>,
    /// How to change the command so that it gets an answer from the program.
    pub remedy: Option<String>,
}

impl Diagnosis {
    /// A program that `has_passed` another input finds its input and output, so needs no flag.
    pub(super) fn of(
        program: &Program,
        case: &dyn TestCase,
        failed_run: &FailedRun,
        has_passed: bool,
    ) -> Result<Self, Failure> {
        let notes = Vec::from_iter(note_if_not_repeatable(program, case, failed_run)?);
        let mut diagnosis = Self { notes, remedy: None };
        let is_silent = !has_number(failed_run.output.as_bytes());
        if is_silent || failed_run.ignored_input {
            let names = failed_run.new_files.iter().take(MOST_FILES_NAMED);
            let written = Vec::from_iter(names.map(|name| name.to_string_lossy().into_owned()));
            if !written.is_empty() {
                diagnosis.notes.push(format!("the program wrote {}", written.join(", ")));
            }
            if !has_passed {
                diagnosis.look_for_files(program, case, failed_run, &written)?;
            }
        }
        Ok(diagnosis)
    }

    fn look_for_files(
        &mut self,
        program: &Program,
        case: &dyn TestCase,
        failed_run: &FailedRun,
        written: &[String],
    ) -> Result<(), Failure> {
        let is_silent = !has_number(failed_run.output.as_bytes());
        // A program that merely hangs would spend the whole limit on every try.
        let is_worth_trying = !failed_run.timed_out() || !written.is_empty();
        let found = if is_worth_trying { working_io_mode(program, case, written)? } else { None };
        let uses_streams = program.io_mode == IoMode::Streams;
        match found {
            Some(IoMode::Streams) => {
                let note = "the program seems to use standard input and output: \
                            it answers without --files";
                self.notes.push(note.into());
                self.remedy = Some("leave out --files".into());
            }
            Some(IoMode::Files(names)) => {
                let flag = format!("--files={}", names[0]);
                let printed = if uses_streams && is_silent { "printed nothing, and " } else { "" };
                let note =
                    format!("the program {printed}seems to use files: it answers with {flag}");
                self.notes.push(note);
                if uses_streams {
                    self.notes.push(
                        "a judge without files would need any call of freopen removed".into(),
                    );
                }
                self.remedy = Some(format!("run again with {flag}"));
            }
            None if uses_streams && failed_run.ending.is_normal() => {
                let sign = if is_silent { "printing nothing" } else { "an unread standard input" };
                self.notes.push(format!(
                    "the usual cause of {sign} is freopen; \
                     if the program calls it, remove the call or give --files=IN,OUT"
                ));
            }
            None if !program.runs_here && seems_not_to_start(failed_run, &program.io_mode) => {
                self.notes.push("the program ran in a new, empty folder, as on a judge".into());
                self.remedy = Some(
                    "if the command needs the current folder, as cargo run does, \
                     run again with --here"
                        .into(),
                );
            }
            None => {}
        }
        Ok(())
    }
}

/// Whether the command crashed before it read its input. Only standard input shows whether it was
/// read, so with files any crash counts.
fn seems_not_to_start(failed_run: &FailedRun, io_mode: &IoMode) -> bool {
    let crashed = matches!(failed_run.ending, Ending::Exited(status) if !status.success());
    crashed && (failed_run.ignored_input || *io_mode != IoMode::Streams)
}

/// Repeats the run, and returns a note as soon as a repeat gets another verdict.
fn note_if_not_repeatable(
    program: &Program,
    case: &dyn TestCase,
    failed_run: &FailedRun,
) -> Result<Option<String>, Failure> {
    for _ in 0..if failed_run.timed_out() { 1 } else { REPEATS } {
        let code = FailedRun::find(program, case)?.map(|again| again.code());
        if code != Some(failed_run.code()) {
            let cause = if failed_run.timed_out() {
                "it may be close to the time limit"
            } else {
                "look for an uninitialised variable, an index out of bounds or a random choice"
            };
            return Ok(Some(format!(
                "the failure does not repeat: on the same input again, the verdict was {}; {cause}",
                code.unwrap_or("accepted")
            )));
        }
    }
    Ok(None)
}

/// Looks for another way to pass input and output, with which the program gives some answer.
fn working_io_mode(
    program: &Program,
    case: &dyn TestCase,
    written: &[String],
) -> Result<Option<IoMode>, Failure> {
    let current = &program.io_mode;
    let mut names = Vec::from_iter(written.iter().filter_map(|name| FileNames::for_output(name)));
    names.extend(program.usual_files.iter().flat_map(FileNames::in_both_cases));
    let mut io_modes = Vec::from_iter((*current != IoMode::Streams).then_some(IoMode::Streams));
    for names in names.into_iter().filter(|names| !current.files().contains(names)) {
        let io_mode = IoMode::Files(vec![names]);
        if !io_modes.contains(&io_mode) {
            io_modes.push(io_mode);
        }
    }
    for io_mode in io_modes {
        let run = program.run_in_mode(&io_mode, &case.input())?;
        if run.ending.is_normal() && run.output.is_some_and(|output| has_number(&output)) {
            return Ok(Some(io_mode));
        }
    }
    Ok(None)
}
