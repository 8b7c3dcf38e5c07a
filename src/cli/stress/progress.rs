//! Shows on standard error what is being tried.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

/// One line that is rewritten on a terminal. A log gets the first step, and then one a second.
#[derive(Debug, Default)]
pub(super) struct Progress {
    shown_at: Option<Instant>,
    /// The width of the line on the terminal.
    width: usize,
}

impl Progress {
    /// Errors are ignored, so that the search goes on even if standard error is closed.
    pub(super) fn show(&mut self, step: impl Display) {
        let mut stderr = io::stderr();
        if stderr.is_terminal() {
            let line = step.to_string();
            let _ = write!(stderr, "\r{line:0$}", self.width);
            self.width = line.len();
        } else if self.shown_at.is_none_or(|then| then.elapsed() >= Duration::from_secs(1)) {
            let _ = writeln!(stderr, "{step}");
            self.shown_at = Some(Instant::now());
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.width > 0 {
            let _ = write!(io::stderr(), "\r{:1$}\r", "", self.width);
        }
    }
}
