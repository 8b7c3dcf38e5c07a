//! Explains why a program cannot be started, and what to do about it.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, BufRead, BufReader, ErrorKind, Read};
use std::path::Path;

/// No system reads more than this many bytes of a script's `#!` line.
const LONGEST_SHEBANG: u64 = 1024;

pub(super) const CRLF_SHEBANG: &str = "its #! line ends in CRLF, a Windows line end; \
    save the script with LF line ends, or put its interpreter before it";

pub(super) fn with_advice(name: &OsStr, error: io::Error) -> io::Error {
    let is_missing = error.kind() == ErrorKind::NotFound;
    let advice = if !Path::new(name).is_file() {
        if !name.to_string_lossy().contains(' ') {
            return error;
        }
        "there is no shell, so give the program and its arguments as separate words".to_owned()
    } else if is_missing && is_bare(name) {
        format!("for the file in this folder, write ./{}", name.display())
    } else if is_missing && has_crlf_shebang(name) {
        CRLF_SHEBANG.to_owned()
    } else if is_missing && shebang(name).is_some() {
        "the interpreter on its #! line does not exist".to_owned()
    } else {
        "compile a source file first, put a script's interpreter before it, \
         or give a program the right to run with chmod +x"
            .to_owned()
    };
    io::Error::new(error.kind(), format!("{error}; {advice}"))
}

/// Whether `name` has no folder in it, so that the system looks it up on PATH.
pub(super) fn is_bare(name: &OsStr) -> bool {
    Path::new(name).components().count() < 2
}

pub(super) fn has_crlf_shebang(name: &OsStr) -> bool {
    shebang(name).is_some_and(|line| line.ends_with(b"\r\n"))
}

fn shebang(name: &OsStr) -> Option<Vec<u8>> {
    let mut line = Vec::new();
    BufReader::new(File::open(name).ok()?.take(LONGEST_SHEBANG))
        .read_until(b'\n', &mut line)
        .ok()?;
    line.starts_with(b"#!").then_some(line)
}
