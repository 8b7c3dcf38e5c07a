//! Tells whether two names lead to one file.

use std::fs::{self, Metadata};
use std::path::Path;

/// Whether both paths lead to one file, by any spelling or link.
#[cfg(unix)]
pub(super) fn is_same_file(first: &Path, second: &Path) -> bool {
    match (fs::metadata(first), fs::metadata(second)) {
        (Ok(first), Ok(second)) => identity(&first) == identity(&second),
        _ => false,
    }
}

/// This cannot see hard links. Replacing one of them leaves the others as they were.
#[cfg(not(unix))]
pub(super) fn is_same_file(first: &Path, second: &Path) -> bool {
    fs::canonicalize(first).is_ok_and(|first| fs::canonicalize(second).ok() == Some(first))
}

/// Whether `stream`, such as standard input, is open on `file`.
#[cfg(unix)]
pub(super) fn is_open_on(stream: impl std::os::fd::AsFd, file: &Metadata) -> bool {
    let open = stream.as_fd().try_clone_to_owned().and_then(|copy| fs::File::from(copy).metadata());
    open.is_ok_and(|open| identity(&open) == identity(file))
}

#[cfg(not(unix))]
pub(super) fn is_open_on<S>(_: S, _: &Metadata) -> bool {
    false
}

#[cfg(unix)]
fn identity(file: &Metadata) -> (u64, u64) {
    use std::os::unix::fs::MetadataExt;
    (file.dev(), file.ino())
}
