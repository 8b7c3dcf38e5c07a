//! Runs a failing input again, to learn whether the failure repeats and whether a flag would help.

use super::failed_run::{FailedRun, TestCase, has_number};
use super::file_names::FileNames;
use super::program::{Ending, Program};
use super::selection::{MOST_FILES, MOST_MIB};
use crate::cli::Failure;

/// How often a failing input is run again. A time-out gets one repeat, which costs the whole limit.
const REPEATS: usize = 3;
const MOST_FILES_NAMED: usize = 3;
/// Systems and interpreters say one of these when they miss a file.
const NOT_FOUND: [&str; 5] = ["not found", "not find", "no such file", "no module", "notfound"];

#[derive(Debug, Default)]
pub(super) struct Diagnosis {
    pub notes: Vec<String>,
    /// How to change the command so that it gets an answer from the program.
    pub remedy: Option<String>,
    /// Whether the run was a time-out, and the program passed when it was run again.
    pub passed_in_time: bool,
}

impl Diagnosis {
    /// A program that `has_passed` another input finds its input and output, so needs no flag.
    pub(super) fn of(
        program: &Program,
        case: &dyn TestCase,
        failed_run: &FailedRun,
        has_passed: bool,
    ) -> Result<Self, Failure> {
        let mut diagnosis = Self::default();
        diagnosis.repeat(program, case, failed_run)?;
        let run = &failed_run.run;
        // A program that has read its input in some other way gives another output without it.
        let ignores_input =
            run.seems_unread && !failed_run.timed_out() && program.run("")?.output == run.output;
        if !has_number(failed_run.output.as_bytes()) || ignores_input {
            let written = Vec::from_iter(run.new_files.iter().take(MOST_FILES_NAMED).cloned());
            if !written.is_empty() {
                diagnosis.notes.push(format!("the program wrote {}", written.join(", ")));
            }
            if !has_passed {
                diagnosis.look_for_files(program, case, failed_run, &written)?;
            }
        }
        Ok(diagnosis)
    }

    /// What the report's heading says that the program does.
    pub(super) fn verb(&self) -> &'static str {
        if self.passed_in_time { "ran out of time" } else { "fails" }
    }

    /// Repeats the run, and adds a note as soon as a repeat gets another verdict.
    fn repeat(
        &mut self,
        program: &Program,
        case: &dyn TestCase,
        failed_run: &FailedRun,
    ) -> Result<(), Failure> {
        let (repeats, what, cause) = if failed_run.timed_out() {
            (1, "time-out", "it may be close to the time limit")
        } else {
            (
                REPEATS,
                "failure",
                "look for an uninitialised variable, an index out of bounds or a random choice",
            )
        };
        for _ in 0..repeats {
            let code = FailedRun::find(program, case)?.map(|again| again.code());
            if code != Some(failed_run.code()) {
                self.passed_in_time = failed_run.timed_out() && code.is_none();
                self.notes.push(format!(
                    "the {what} does not repeat: on the same input again, the verdict was {}; {cause}",
                    code.unwrap_or("accepted")
                ));
                break;
            }
        }
        Ok(())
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
        let found = if is_worth_trying { working_files(program, case, written)? } else { None };
        let uses_streams = program.files.is_empty();
        // A program that has read its input and written no file has not called freopen.
        let may_call_freopen = uses_streams && (failed_run.run.seems_unread || !written.is_empty());
        match found.as_deref() {
            Some([]) => {
                let note = "the program seems to use standard input and output: \
                            it answers without --files";
                self.notes.push(note.into());
                self.remedy = Some("leave out --files".into());
            }
            Some([FileNames { input, output }, ..]) => {
                let flag = format!("--files={input},{output}");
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
            None if may_call_freopen && failed_run.run.ending.is_normal() => {
                let sign = if is_silent { "printing nothing" } else { "ignoring the input" };
                self.notes.push(format!(
                    "the usual cause of {sign} is freopen; \
                     if the program calls it, remove the call or give --files=IN,OUT"
                ));
            }
            None if !program.runs_here => self.look_for_missing_file(program, failed_run),
            None => {}
        }
        Ok(())
    }

    /// Advises `--here` only if the program gave up for want of a file that was not copied.
    fn look_for_missing_file(&mut self, program: &Program, failed_run: &FailedRun) {
        let errors = failed_run.errors.to_lowercase();
        let misses_a_file = NOT_FOUND.iter().any(|words| errors.contains(words));
        if !misses_a_file || !matches!(failed_run.run.ending, Ending::Exited(_)) {
            return;
        }
        let is_cut_short = program.scratch.is_cut_short;
        let lack = match program.scratch.missing_file(&failed_run.errors) {
            Some(path) => path.display().to_string(),
            None if is_cut_short => "some of them".to_owned(),
            None => return,
        };
        let reason = if is_cut_short {
            format!("it stops at {MOST_FILES} files or {MOST_MIB} MiB")
        } else {
            "it leaves out hidden files, test files and other folders".to_owned()
        };
        self.notes
            .push(format!("the program ran in a copy of your files, which lacks {lack}: {reason}"));
        self.remedy = Some(
            "to run the program among your own files, which it can then change, add --here".into(),
        );
    }
}

/// Looks for other files, or none, with which the program gives some answer.
fn working_files(
    program: &Program,
    case: &dyn TestCase,
    written: &[String],
) -> Result<Option<Vec<FileNames>>, Failure> {
    let mut names = Vec::from_iter(written.iter().filter_map(|name| FileNames::for_output(name)));
    names.extend(program.usual_files.iter().flat_map(FileNames::in_both_cases));
    names.retain(|names| !program.files.contains(names));
    let mut tried = vec![program.files.clone()];
    for files in [Vec::new()].into_iter().chain(names.into_iter().map(|names| vec![names])) {
        if tried.contains(&files) {
            continue;
        }
        // The user did not ask for this run, so it is always made in the copy.
        let run = program.run_with(&files, false, &case.input())?;
        if run.ending.is_normal() && run.output.is_some_and(|output| has_number(&output)) {
            return Ok(Some(files));
        }
        tried.push(files);
    }
    Ok(None)
}
