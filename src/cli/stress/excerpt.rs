//! The part of a long text that is worth showing in a report.

use std::io::{self, Write};

const MOST_LINES: usize = 20;
const WIDEST_LINE: usize = 200;
/// This many lines are shown at each end of a long standard error, and from the cause on.
const ERROR_LINES: usize = 10;
/// How sanitizers, Java, Python and Rust begin to say what went wrong.
const CAUSE_MARKS: [&str; 5] =
    ["==ERROR: ", "runtime error: ", "Exception in thread", "Traceback (", "panicked at"];

/// Which part of a long text must be shown.
#[derive(Clone, Copy, Debug)]
pub(super) enum Focus {
    Start,
    /// Shows the start of the text and this line, counted from 1.
    Line(u32),
    /// Both ends, since a crash's cause may come first or last, and any line that is known to name it.
    Cause,
}

pub(super) fn write(out: &mut dyn Write, title: &str, text: &str, focus: Focus) -> io::Result<()> {
    writeln!(out, "{title}:{}", if text.is_empty() { " none" } else { "" })?;
    let lines = Vec::from_iter(text.lines());
    let is_long = lines.len() > MOST_LINES;
    let cause = lines.iter().position(|line| CAUSE_MARKS.iter().any(|mark| line.contains(mark)));
    let is_shown = |index: usize| match focus {
        Focus::Start => index < MOST_LINES,
        Focus::Line(line) => index < MOST_LINES / 2 || (index + 1).abs_diff(line as usize) <= 1,
        Focus::Cause => [0, cause.unwrap_or(0), lines.len() - ERROR_LINES]
            .iter()
            .any(|&first| (first..first + ERROR_LINES).contains(&index)),
    };
    let mut left_out = 0;
    for (index, line) in lines.iter().enumerate() {
        if is_long && !is_shown(index) {
            left_out += 1;
            continue;
        }
        if left_out > 0 {
            writeln!(out, "  … {} more", std::mem::take(&mut left_out))?;
        }
        let is_at_fault = matches!(focus, Focus::Line(line) if line as usize == index + 1);
        let mark = if is_long && is_at_fault { '>' } else { ' ' };
        let cut = line.char_indices().nth(WIDEST_LINE).map(|(end, _)| &line[..end]);
        let ellipsis = if cut.is_some() { "…" } else { "" };
        writeln!(out, "{mark} {}{ellipsis}", printable(cut.unwrap_or(line)))?;
    }
    match left_out {
        0 => Ok(()),
        more => writeln!(out, "  … and {more} more"),
    }
}

/// Replaces control characters, which a terminal would obey instead of showing them.
pub(super) fn printable(text: &str) -> String {
    text.replace(|character: char| character.is_control() && character != '\t', "\u{FFFD}")
}
