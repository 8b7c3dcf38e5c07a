//! The files through which a program may take its input and give its output.

use std::path::Path;
use std::str::FromStr;

/// The names of a program's input file and output file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct FileNames {
    pub input: String,
    pub output: String,
}

impl FileNames {
    pub(super) fn new([input, output]: [&str; 2]) -> Self {
        Self { input: input.to_owned(), output: output.to_owned() }
    }

    pub(super) fn both(&self) -> [&str; 2] {
        [&self.input, &self.output]
    }

    /// These names and their lower-case forms, since programs from DOS and Windows use either.
    pub(super) fn in_both_cases(&self) -> Vec<Self> {
        let lower = Self { input: self.input.to_lowercase(), output: self.output.to_lowercase() };
        vec![self.clone(), lower]
    }

    /// The input file that would go with `output`, as `magic.in` does with `magic.out`.
    pub(super) fn for_output(output: &str) -> Option<Self> {
        let input =
            [("out", "in"), ("OUT", "IN"), ("Out", "In")].iter().find_map(|(from, to)| {
                output.rsplit_once(from).map(|(front, back)| format!("{front}{to}{back}"))
            })?;
        Some(Self { input, output: output.to_owned() })
    }
}

impl FromStr for FileNames {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        // A path could lead out of the run's own folder.
        let is_name = |name: &str| Path::new(name).file_name().is_some_and(|last| last == name);
        match text.split(',').collect::<Vec<_>>()[..] {
            [input, output] if input.eq_ignore_ascii_case(output) => Err("the names must differ"),
            [input, output] if is_name(input) && is_name(output) => Ok(Self::new([input, output])),
            _ => Err("expected two file names with no folder, as in input.txt,output.txt"),
        }
    }
}
