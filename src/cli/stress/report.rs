//! Writes the report on a program that has failed.

use std::io::{self, Write};
use std::path::PathBuf;
use std::{fs, iter};

use super::diagnosis::Diagnosis;
use super::excerpt::{self, Focus};
use super::failed_run::FailedRun;
use super::run_files::temporary_folder;
use crate::cli::files::Destination;
use crate::cli::{Failure, tell};
use crate::link::{LONGEST_FRAGMENT, encode};

#[derive(Debug)]
pub(super) struct Report<'a> {
    /// What the search as a whole found.
    pub summary: String,
    pub input: String,
    /// The right output, where there is only one.
    pub expected: Option<String>,
    pub failed_run: &'a FailedRun,
    pub diagnosis: Diagnosis,
    /// The parts of the link that opens the case on the page.
    pub puzzle: &'static str,
    pub input_keys: Vec<(&'static str, &'a str)>,
    pub output_key: &'static str,
    /// What to call the saved input and output.
    pub file_names: [&'static str; 2],
}

impl Report<'_> {
    pub(super) fn print(&self, destination: &Destination) -> Result<(), Failure> {
        destination.write(|out| self.write(out))?;
        self.diagnosis.remedy.iter().for_each(|remedy| tell("note", remedy));
        Err(Failure::Wrong)
    }

    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let FailedRun { rejection, output, errors, output_is_right, .. } = self.failed_run;
        writeln!(out, "{}\n", self.summary)?;
        excerpt::write(out, "input", &self.input, Focus::Start)?;
        excerpt::write(out, "output", output, rejection.line.map_or(Focus::Start, Focus::Line))?;
        if let Some(expected) = &self.expected {
            excerpt::write(out, "expected", expected, Focus::Start)?;
        }
        if !errors.is_empty() {
            excerpt::write(out, "standard error", errors, Focus::Cause)?;
        }
        writeln!(out, "\n{}", rejection.verdict)?;
        if *output_is_right {
            writeln!(out, "note: the output shown is right, but a judge rejects the run")?;
        }
        for note in rejection.notes.iter().chain(&self.diagnosis.notes) {
            writeln!(out, "note: {}", excerpt::printable(note))?;
        }

        match self.save() {
            Ok([input, output]) => {
                writeln!(out, "\nThe whole input is in {}", input.display())?;
                writeln!(out, "The output is in {}", output.display())?;
            }
            Err(error) => writeln!(out, "\nThe case could not be saved: {error}")?,
        }
        match self.fragment() {
            Some(fragment) => {
                writeln!(out, "To see this case, add this to the page's address:\n{fragment}")
            }
            None => writeln!(
                out,
                "The case is too long for a link, whose limit is {LONGEST_FRAGMENT} characters. \
                 To see it, choose Check on the page and give it these files."
            ),
        }
    }

    fn fragment(&self) -> Option<String> {
        // The page judges only the output, and would accept this one. A draft is shown unjudged.
        let key = if self.failed_run.output_is_right { "draft" } else { self.output_key };
        let keys = [&self.input_keys[..], &[(key, &*self.failed_run.output)]].concat();
        check_fragment(self.puzzle, &keys)
    }

    /// Uses a new folder, so that nothing of the user's is overwritten.
    fn save(&self) -> io::Result<[PathBuf; 2]> {
        let folder = temporary_folder()?.keep();
        let paths = self.file_names.map(|name| folder.join(name));
        for (path, text) in iter::zip(&paths, [&self.input, &self.failed_run.output]) {
            fs::write(path, format!("{}\n", text.trim_ascii_end()))?;
        }
        Ok(paths)
    }
}

/// The fragment that opens `puzzle` in Check mode with these keys, unless it is too long.
pub(super) fn check_fragment(puzzle: &str, keys: &[(&str, &str)]) -> Option<String> {
    let pairs = keys.iter().map(|(key, text)| Some(format!("&{key}={}", encode(text.as_bytes())?)));
    let mut fragment = format!("#{puzzle}?mode=check{}", pairs.collect::<Option<String>>()?);
    // Chat programs cut punctuation off the end of a link, so add a key that the page ignores.
    if !fragment.ends_with(|last: char| last.is_ascii_alphanumeric()) {
        fragment.push_str("&v=1");
    }
    (fragment.len() <= LONGEST_FRAGMENT).then_some(fragment)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_link_ends_in_a_letter_or_a_digit() {
        for (answer, end) in [("1.", "1.&v=1"), ("1_", "1_&v=1"), ("1 ", "1+&v=1"), ("", "&v=1")] {
            let fragment = check_fragment("jumps", &[("answer", answer)]).unwrap();
            assert_eq!(fragment, format!("#jumps?mode=check&answer={end}"));
        }
    }
}
