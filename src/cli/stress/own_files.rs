//! Keeps the user's files from being lost to a program that writes into the current folder.
//!
//! The program runs there, as `java Main` and `python3 -m sko` must, so it cannot be stopped from
//! writing. Instead, what a file held is saved and named as soon as a run has replaced it.

use std::collections::BTreeSet;
use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::time::SystemTime;
use std::{fs, io};

use super::program::new_folder;
use super::progress;

/// These bound the memory for copies, and the time to look at the files around each run.
const MOST_FILES: usize = 256;
const MOST_BYTES: u64 = 32 << 20;

#[derive(Debug)]
pub(super) struct OwnFiles {
    at_start: BTreeSet<OsString>,
    watched: Vec<Watched>,
}

#[derive(Debug)]
struct Watched {
    name: OsString,
    /// What it held at the start, until that has been saved.
    content: Option<Vec<u8>>,
    was_written: bool,
}

impl OwnFiles {
    pub(super) fn copy() -> Self {
        let at_start = names_in(Path::new("."));
        let mut files = Vec::from_iter(at_start.iter().filter_map(|name| {
            let length = fs::metadata(name).ok().filter(fs::Metadata::is_file)?.len();
            Some((!looks_like_data(name), length, name))
        }));
        files.sort();
        let mut room = MOST_BYTES;
        let copies = files.into_iter().filter_map(|(_, length, name)| {
            room = room.checked_sub(length)?;
            let content = Some(fs::read(name).ok()?);
            Some(Watched { name: name.clone(), content, was_written: false })
        });
        Self { watched: copies.take(MOST_FILES).collect(), at_start }
    }

    pub(super) fn guard<T>(&mut self, run: impl FnOnce() -> T) -> T {
        let before = Vec::from_iter(self.watched.iter().map(Watched::stamp));
        let result = run();
        for (file, before) in self.watched.iter_mut().zip(before) {
            if file.stamp() != before {
                file.was_written = true;
                file.save_if_lost();
            }
        }
        result
    }

    /// The files that runs have changed or made so far.
    pub(super) fn written(&self) -> BTreeSet<OsString> {
        let changed = self.watched.iter().filter(|file| file.was_written);
        let mut names = &names_in(Path::new(".")) - &self.at_start;
        names.extend(changed.map(|file| file.name.clone()));
        names
    }
}

impl Watched {
    fn stamp(&self) -> Option<(u64, Option<SystemTime>)> {
        fs::metadata(&self.name).ok().map(|file| (file.len(), file.modified().ok()))
    }

    fn save_if_lost(&mut self) {
        // A log that only grows loses nothing.
        let is_lost =
            |old: &mut Vec<u8>| !fs::read(&self.name).unwrap_or_default().starts_with(old);
        let Some(old) = self.content.take_if(is_lost) else { return };
        let save = || {
            let path = new_folder()?.keep().join(&self.name);
            fs::write(&path, old).map(|()| path)
        };
        let fate = save().map_or_else(
            |error: io::Error| format!("could not be saved: {error}"),
            |path| format!("is saved in {}", path.display()),
        );
        let name = self.name.display();
        progress::note(format_args!(
            "your {name} was overwritten during a run; what it held {fate}"
        ));
    }
}

pub(super) fn names_in(folder: &Path) -> BTreeSet<OsString> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.file_name()).collect()
}

fn looks_like_data(name: &OsStr) -> bool {
    let extension = Path::new(name).extension().unwrap_or_default();
    ["in", "out", "txt", "ans"].iter().any(|known| extension.eq_ignore_ascii_case(known))
}
