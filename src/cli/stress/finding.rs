//! What went wrong in one run.

use std::process::ExitStatus;

use super::program::{Ending, MAX_OUTPUT_MIB, OUTPUT_FILE, Run};
use crate::text::ReadError;

/// Of an endless output, this many bytes show what repeats.
const ENDLESS_SAMPLE: usize = 200;

#[derive(Debug)]
pub(super) struct Finding {
    /// `wrong: CODE: …`, as `check` prints it.
    pub verdict: String,
    pub timed_out: bool,
    pub output: String,
    /// The end of standard error.
    pub errors: String,
}

impl Finding {
    /// What is wrong with `run`, if anything. `objection` gives the verdict on a wrong output.
    pub(super) fn of(
        run: Run,
        objection: impl FnOnce(&[u8]) -> Result<Option<String>, ReadError>,
    ) -> Option<Self> {
        let mut output = run.output.as_deref().unwrap_or_default();
        let verdict = match run.ending {
            Ending::TimedOut(limit) => {
                format!("wrong: time-out: still running after {} s", limit.as_secs_f64())
            }
            Ending::EndlessOutput => {
                output = &output[..output.len().min(ENDLESS_SAMPLE)];
                format!("wrong: endless-output: the program wrote more than {MAX_OUTPUT_MIB} MiB")
            }
            Ending::Exited(status) if !status.success() => {
                format!("wrong: crash: {}", cause_of_death(status))
            }
            Ending::Exited(_) if run.output.is_none() => {
                format!("wrong: no-output: the program did not write {OUTPUT_FILE}")
            }
            Ending::Exited(_) => objection(output)
                .unwrap_or_else(|error| Some(format!("wrong: unreadable: {error}")))?,
        };
        Some(Self {
            verdict,
            timed_out: matches!(run.ending, Ending::TimedOut(_)),
            output: plain_text(output),
            errors: plain_text(&run.errors),
        })
    }

    /// The verdict's `CODE`.
    pub(super) fn code(&self) -> &str {
        self.verdict.split(": ").nth(1).unwrap_or_default()
    }
}

fn cause_of_death(status: ExitStatus) -> String {
    match status.code() {
        // Windows reports a fault as a large status, which is known by its hexadecimal form.
        Some(code @ 0..=255) => format!("the program ended with exit status {code}"),
        _ => format!("the program ended with {status}"),
    }
}

/// With one kind of line end, and none after the last line.
fn plain_text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes.trim_ascii_end()).replace("\r\n", "\n").replace('\r', "\n")
}
