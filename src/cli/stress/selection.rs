//! Chooses which of the user's files a command may need, within a bound.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, Metadata};
use std::path::{Path, PathBuf};

/// Beside the files that the command names, this many files and folders are taken, up to this size.
pub(super) const MOST_FILES: usize = 1000;
pub(super) const MOST_MIB: u64 = 64;
/// Only this many entries are looked at in one folder, and four times as many in all.
const MOST_LISTED: usize = 5000;

#[derive(Debug, Default)]
pub(super) struct Selection {
    pub files: BTreeMap<PathBuf, Metadata>,
    /// Whether the bound left something out.
    pub is_cut_short: bool,
}

impl Selection {
    /// Takes the `named` files, and what fits of the `folders`. Near, new and small files come
    /// first, so that a build tree or a folder of films cannot crowd out the program.
    pub(super) fn new(
        named: &BTreeSet<PathBuf>,
        folders: &BTreeSet<PathBuf>,
        is_wanted: impl Fn(&Path) -> bool,
    ) -> Self {
        let mut selection = Self::default();
        let roots = named.union(folders).filter_map(|path| with_metadata(path.clone()));
        let mut waiting = BTreeMap::from_iter(roots.map(|(path, data)| ((0, 0, path), data)));
        let most_files = MOST_FILES + waiting.len();
        let mut bytes_left = MOST_MIB << 20;
        let mut listed = 0;
        while let Some(((distance, _, path), metadata)) = waiting.pop_first() {
            let bytes = if metadata.is_file() && distance > 0 { metadata.len() } else { 0 };
            if selection.files.contains_key(&path) || !is_wanted(&path) {
                continue;
            } else if selection.files.len() == most_files || bytes > bytes_left {
                selection.is_cut_short = true;
                continue;
            }
            if metadata.is_dir() {
                let limit = MOST_LISTED.min(4 * MOST_LISTED - listed);
                let entries = fs::read_dir(&path).into_iter().flatten().flatten().take(limit);
                let paths = Vec::from_iter(entries.map(|entry| entry.path()));
                listed += paths.len();
                selection.is_cut_short |= paths.len() == limit;
                for (rank, (path, metadata)) in (0..).zip(newest_first(paths)) {
                    // A hundred newer neighbours, or 8 MiB, count as much as one more folder.
                    let distance = distance + 1 + rank / 100 + (metadata.len() >> 23);
                    waiting.insert((distance, rank, path), metadata);
                }
            }
            bytes_left -= bytes;
            selection.files.insert(path, metadata);
        }
        selection
    }
}

/// Hidden files, which hold keys and caches, are left out. So is a link back to an outer folder.
fn newest_first(paths: Vec<PathBuf>) -> Vec<(PathBuf, Metadata)> {
    let is_hidden = |path: &Path| {
        path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
    };
    let leads_back = |path: &Path| {
        fs::canonicalize(path)
            .is_ok_and(|real| path.ancestors().skip(1).any(|outer| outer.starts_with(&real)))
    };
    let shown = paths.into_iter().filter(|path| !is_hidden(path)).filter_map(with_metadata);
    let mut entries = Vec::from_iter(
        shown.filter(|(path, data)| !(data.is_dir() && path.is_symlink() && leads_back(path))),
    );
    entries.sort_by_key(|(_, metadata)| std::cmp::Reverse(metadata.modified().ok()));
    entries
}

/// A link stands for what it leads to. Pipes and devices cannot be copied.
fn with_metadata(path: PathBuf) -> Option<(PathBuf, Metadata)> {
    let metadata = fs::metadata(&path).ok().filter(|data| data.is_file() || data.is_dir())?;
    Some((path, metadata))
}
