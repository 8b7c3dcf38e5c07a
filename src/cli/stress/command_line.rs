//! Keeps a command working as typed, although it starts in another folder.
//!
//! Paths in the command become absolute, and interpreters are told where to find code by name.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{self, Path, PathBuf};
use std::process::Command;

use super::launch::is_bare;

/// Environment variables that list the folders in which code is looked up.
const SEARCH_PATHS: [&str; 3] = ["PATH", "PYTHONPATH", "CLASSPATH"];
const CLASS_PATH_FLAGS: [&str; 3] = ["-cp", "-classpath", "--class-path"];

/// The program and its arguments, as the user typed them.
#[derive(Debug)]
pub(super) struct CommandLine {
    pub program: OsString,
    pub arguments: Vec<OsString>,
}

impl CommandLine {
    pub(super) fn in_current_folder(&self) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments);
        command
    }

    /// An argument that names one of the `data_files` is left as it is. It then stands for the
    /// file in `folder`, and not for a file of the user's that has the same name.
    pub(super) fn in_folder(&self, folder: &Path, data_files: &[&str]) -> Command {
        // A bare name is looked up on PATH, whatever lies in the current folder.
        let program =
            if is_bare(&self.program) { self.program.clone() } else { absolute(&self.program) };
        let mut command = Command::new(program);
        command.current_dir(folder).env("PWD", folder).envs(self.search_paths());

        let mut previous = &self.program;
        let mut is_after_java = false;
        for argument in &self.arguments {
            is_after_java |= Path::new(previous).file_stem() == Some("java".as_ref());
            // `java Main` and `python3 -m sko` name no file, even if one is called Main or sko.
            let names_code =
                previous == "-m" || (is_after_java && Path::new(argument).extension().is_none());
            if CLASS_PATH_FLAGS.iter().any(|flag| previous == flag) {
                command.arg(absolute_list(argument));
            } else if names_code || is_one_of(argument, data_files) || !Path::new(argument).exists()
            {
                command.arg(argument);
            } else {
                command.arg(absolute(argument));
            }
            previous = argument;
        }
        command
    }

    /// The search paths that find, from any folder, what the user's own find from the current one.
    fn search_paths(&self) -> impl Iterator<Item = (&'static str, OsString)> {
        // With these flags, Python searches the current folder in place of a script's folder.
        let python_searches_here = self.arguments.iter().any(|word| word == "-m" || word == "-c");
        SEARCH_PATHS.into_iter().filter_map(move |name| {
            let list = env::var_os(name).filter(|list| !list.is_empty());
            let mut folders = Vec::from_iter(list.iter().flat_map(env::split_paths));
            let searches_here = match name {
                "PYTHONPATH" => python_searches_here,
                "CLASSPATH" => list.is_none(),
                _ => false,
            };
            if searches_here {
                folders.insert(0, PathBuf::from("."));
            }
            let list = env::join_paths(&folders).ok()?;
            (!folders.is_empty()).then(|| (name, absolute_list(&list)))
        })
    }
}

fn absolute(path: &OsStr) -> OsString {
    // Joining makes an empty entry of a search path stand for the current folder, as it should.
    path::absolute(Path::new(".").join(path)).map_or_else(|_| path.to_owned(), Into::into)
}

/// Makes each entry of a list such as `lib:.` absolute.
fn absolute_list(list: &OsStr) -> OsString {
    let entries = env::split_paths(list).map(|entry| absolute(entry.as_os_str()));
    env::join_paths(entries).unwrap_or_else(|_| list.to_owned())
}

fn is_one_of(argument: &OsStr, names: &[&str]) -> bool {
    let path = Path::new(argument);
    let name = path.strip_prefix(".").unwrap_or(path).as_os_str();
    names.iter().any(|known| name.eq_ignore_ascii_case(known))
}
