//! The failing case, written out for a person.

use std::io::{self, Write};
use std::path::PathBuf;
use std::{fs, iter};

use super::finding::Finding;
use super::link::LONGEST_FRAGMENT;
use super::program::new_folder;
use crate::cli::files::Destination;
use crate::cli::{Failure, Outcome};

const MOST_LINES: usize = 20;
const WIDEST_LINE: usize = 200;

#[derive(Debug)]
pub(super) struct Report<'a> {
    /// What the search as a whole found.
    pub summary: String,
    pub input: String,
    /// The right output, where there is only one.
    pub expected: Option<String>,
    pub finding: &'a Finding,
    /// `None` if the case is too long for a link.
    pub fragment: Option<String>,
    /// What to call the input and the output if they have to be saved.
    pub file_names: [&'static str; 2],
}

impl Report<'_> {
    pub(super) fn deliver(&self, destination: &Destination) -> Result<Outcome, Failure> {
        destination.write(|out| self.write(out))?;
        Ok(Outcome::Wrong)
    }

    fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let Finding { verdict, output, errors, .. } = self.finding;
        writeln!(out, "{}\n", self.summary)?;
        section(out, "input", &self.input)?;
        section(out, "output", output)?;
        if let Some(expected) = &self.expected {
            section(out, "expected", expected)?;
        }
        if !errors.is_empty() {
            // A traceback ends with its cause.
            let earlier = errors.lines().count().saturating_sub(MOST_LINES);
            let last_lines = Vec::from_iter(errors.lines().skip(earlier));
            section(out, "standard error", &last_lines.join("\n"))?;
        }
        writeln!(out, "\n{verdict}\n")?;

        if self.fragment.is_none() || self.input.lines().count() > MOST_LINES {
            match self.save() {
                Ok([input, output]) => {
                    writeln!(out, "The whole input is in {}", input.display())?;
                    writeln!(out, "The output is in {}", output.display())?;
                }
                Err(error) => writeln!(out, "The case could not be saved: {error}")?,
            }
        }
        match &self.fragment {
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

    /// Uses a new folder, so that nothing of the user's is overwritten.
    fn save(&self) -> io::Result<[PathBuf; 2]> {
        let folder = new_folder()?.keep();
        let paths = self.file_names.map(|name| folder.join(name));
        for (path, text) in iter::zip(&paths, [&self.input, &self.finding.output]) {
            fs::write(path, format!("{}\n", text.trim_ascii_end()))?;
        }
        Ok(paths)
    }
}

fn section(out: &mut dyn Write, title: &str, text: &str) -> io::Result<()> {
    writeln!(out, "{title}:{}", if text.is_empty() { " none" } else { "" })?;
    let mut lines = text.lines();
    for line in lines.by_ref().take(MOST_LINES) {
        // A terminal would obey control characters.
        let mut characters = line.chars().map(|character| match character {
            control if control.is_control() && control != '\t' => char::REPLACEMENT_CHARACTER,
            other => other,
        });
        let shown: String = characters.by_ref().take(WIDEST_LINE).collect();
        writeln!(out, "  {shown}{}", if characters.next().is_some() { "…" } else { "" })?;
    }
    match lines.count() {
        0 => Ok(()),
        more => writeln!(out, "  … and {more} more"),
    }
}
