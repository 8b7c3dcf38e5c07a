//! The copy of the user's files in which the program runs, as it would on a judge.
//!
//! The copy mirrors the whole path of each file, so that `../a.out` leads to the same place in it.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::fs::{self, File, Metadata};
use std::path::{Component, Path, PathBuf};
use std::process::Command;
use std::{env, io};

use tempfile::TempDir;

use super::launch::is_bare;
use super::run_files::temporary_folder;
use super::selection::Selection;

/// Dropping it removes the copy.
#[derive(Debug)]
pub(super) struct Scratch {
    root: TempDir,
    current: PathBuf,
    /// The program and its arguments.
    words: Vec<OsString>,
    /// The current folder, and then those of the files that the command names.
    homes: Vec<PathBuf>,
    /// Each file and folder of the copy, with its original.
    copies: BTreeMap<PathBuf, (PathBuf, Metadata)>,
    /// Whether the bound on the copy left something out.
    pub is_cut_short: bool,
}

impl Scratch {
    /// Plans a copy for the command `words`, without the files that have one of the `data_names`.
    pub(super) fn new(words: &[OsString], data_names: &[&str]) -> io::Result<Self> {
        let current = env::current_dir()?;
        let root = temporary_folder()?;
        let mut words = words.to_vec();
        let mut named = BTreeSet::new();
        let mut copies = BTreeMap::new();
        let has_arguments = words.len() > 1;
        let is_data = |path: &Path| {
            let name = path.file_name().unwrap_or_default();
            data_names.iter().any(|data| name.eq_ignore_ascii_case(data))
        };
        for (index, word) in words.iter_mut().enumerate() {
            let path = Path::new(word);
            // A bare program is found on PATH, and /dev/stdin must stay what it is.
            if index == 0 && is_bare(word) || path.starts_with("/dev") || path.starts_with("/proc")
            {
                continue;
            }
            let Ok(real) = fs::canonicalize(path) else { continue };
            if is_tool(path, index == 0 && has_arguments) {
                *word = current.join(path).into();
            } else if index == 0 && is_data(&real) {
                // Under its own name, a program called `sko.out` would be taken for the output file.
                *word = mirror(root.path(), &real).with_added_extension("exe").into();
                copies.insert(PathBuf::from(&*word), (real.clone(), fs::metadata(&real)?));
                named.insert(real);
            } else if path.is_absolute() || path.is_symlink() && path.extension().is_some() {
                // The first would lead out of the copy. A linked script needs its real neighbours.
                *word = mirror(root.path(), &real).into();
                named.insert(real);
            } else {
                named.insert(normalize(&current.join(path)));
            }
        }
        let lists = ["PATH", "PYTHONPATH", "CLASSPATH"].into_iter().filter_map(env::var_os);
        for text in lists.chain(words.iter().filter(|word| !Path::new(word).exists()).cloned()) {
            let text = text.to_string_lossy();
            let paths = paths_in(&text).filter(|path| !path.has_root() && path.exists());
            named.extend(paths.map(|path| normalize(&current.join(path))));
        }

        let beside = named.iter().filter(|path| path.is_file()).filter_map(|path| path.parent());
        let mut homes = vec![current.clone()];
        homes.extend(beside.filter(|&folder| folder != current).map(Path::to_owned));
        let is_wanted = |path: &Path| {
            // A program may prefer a test file of the user's to its standard input.
            let is_test = path.ends_with("in.txt") || path.extension() == Some("in".as_ref());
            let is_left_out = is_data(path) || is_test && !named.contains(path);
            !(is_left_out && path.is_file() || path.starts_with(&root))
        };
        let Selection { files, is_cut_short } =
            Selection::new(&named, &BTreeSet::from_iter(homes.clone()), is_wanted);
        copies.extend(files.into_iter().map(|file| (mirror(root.path(), &file.0), file)));
        Ok(Self { root, current, words, homes, copies, is_cut_short })
    }

    pub(super) fn command(&self) -> Command {
        let folder = mirror(self.root.path(), &self.current);
        // Systems differ on the folder in which they look for a program with a relative path.
        let program = &self.words[0];
        let mut command =
            Command::new(if is_bare(program) { program.into() } else { folder.join(program) });
        command.args(&self.words[1..]).current_dir(&folder).env("PWD", folder);
        command
    }

    /// The folders in which the program may look for its input: its current one, and its own.
    pub(super) fn homes(&self) -> Vec<PathBuf> {
        self.homes.iter().map(|home| mirror(self.root.path(), home)).collect()
    }

    /// Makes the copy, or undoes what a run did to it, which is far quicker than copying again.
    pub(super) fn restore(&self) -> io::Result<()> {
        let mut missing = self.copies.clone();
        let mut folders = vec![self.root.path().to_owned()];
        while let Some(folder) = folders.pop() {
            for entry in fs::read_dir(folder)?.flatten() {
                let (path, now) = (entry.path(), entry.metadata()?);
                let first = missing.range(path.clone()..).next();
                if now.is_dir() && first.is_some_and(|(copy, _)| copy.starts_with(&path)) {
                    missing.remove(&path);
                    folders.push(path);
                } else if missing.get(&path).is_some_and(|(_, was)| stamp(was) == stamp(&now)) {
                    missing.remove(&path);
                } else if now.is_dir() {
                    fs::remove_dir_all(path)?;
                } else {
                    fs::remove_file(path)?;
                }
            }
        }
        missing.iter().try_for_each(|(to, (from, metadata))| copy(from, to, metadata))
    }

    /// A file that the program's `errors` speak of, which the user has and the copy lacks.
    pub(super) fn missing_file(&self, errors: &str) -> Option<PathBuf> {
        let errors = errors.replace(&*self.root.path().to_string_lossy(), "");
        // An interpreter names a module without its extension.
        let forms = |path: &Path| {
            ["", ".py", ".class", ".js"].map(|end| format!("{}{end}", path.display()))
        };
        let names = Vec::from_iter(
            paths_in(&errors).filter(|path| path.file_name().is_some()).flat_map(forms),
        );
        let paths = self.homes.iter().flat_map(|home| names.iter().map(move |name| (home, name)));
        paths
            .filter(|(home, name)| !Path::new(name).has_root() || Path::new(name).starts_with(home))
            .map(|(home, name)| normalize(&home.join(name)))
            .find(|path| path.exists() && !mirror(self.root.path(), path).exists())
    }
}

/// Whether `path` is an installed program such as `/usr/bin/python3` or `.venv/bin/python`, which
/// works only where it is. An interpreter `leads` the command, and has arguments.
fn is_tool(path: &Path, leads: bool) -> bool {
    let is_script = path
        .extension()
        .is_some_and(|end| end != "exe" && !end.as_encoded_bytes().iter().all(u8::is_ascii_digit));
    let in_bin = path.parent().is_some_and(|to| to.ends_with("bin") || to.ends_with("Scripts"));
    !is_script && if path.is_absolute() { in_bin || leads } else { in_bin && leads }
}

/// What may be paths in a text such as `ulimit -s 65536; ./a.out` or `--class-path=out:lib/*`.
fn paths_in(text: &str) -> impl Iterator<Item = &Path> {
    let is_gap = |letter: char| letter.is_whitespace() || "=:;,&|<>()*`'\"".contains(letter);
    text.split(is_gap).filter(|part| !part.is_empty()).map(Path::new)
}

/// Resolves each `..` of an absolute path.
fn normalize(path: &Path) -> PathBuf {
    let mut normal = PathBuf::new();
    for part in path.components() {
        if part == Component::ParentDir {
            normal.pop();
        } else {
            normal.push(part);
        }
    }
    normal
}

fn mirror(root: &Path, path: &Path) -> PathBuf {
    let names = path.components().filter(|part| matches!(part, Component::Normal(_)));
    root.join(PathBuf::from_iter(names))
}

fn stamp(file: &Metadata) -> impl PartialEq {
    (file.len(), file.modified().ok(), file.permissions())
}

/// The copy keeps the file's date, by which `make` and [`Scratch::restore`] tell what has changed.
fn copy(from: &Path, to: &Path, metadata: &Metadata) -> io::Result<()> {
    if metadata.is_dir() {
        return fs::create_dir_all(to);
    }
    // The program could not have read this file either.
    let Ok(mut original) = File::open(from) else { return Ok(()) };
    let mut copy = File::create(to)?;
    io::copy(&mut original, &mut copy)?;
    copy.set_modified(metadata.modified()?)?;
    copy.set_permissions(metadata.permissions())
}
