//! Measures time and peak memory.

use std::fs::{self, File};
use std::hint::black_box;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use crate::BenchResult;

/// The median milliseconds of `work`.
pub fn median_ms<T>(runs: usize, mut work: impl FnMut() -> BenchResult<T>) -> BenchResult<f64> {
    let once = |_| milliseconds(&mut work);
    Ok(median((0..runs).map(once).collect::<BenchResult<_>>()?))
}

/// The median milliseconds of each job. They take turns, so that background load slows all alike.
pub fn compare_jobs<const N: usize>(runs: usize, jobs: [Job; N]) -> BenchResult<[f64; N]> {
    let mut times = jobs.map(|_| Vec::new());
    for _ in 0..runs {
        for (job, times) in jobs.iter().zip(&mut times) {
            times.push(job.milliseconds()?);
        }
    }
    Ok(times.map(median))
}

fn milliseconds<T>(work: impl FnOnce() -> BenchResult<T>) -> BenchResult<f64> {
    let start = Instant::now();
    black_box(work()?);
    Ok(start.elapsed().as_secs_f64() * 1e3)
}

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

/// A whole process, with a file on its standard input.
#[derive(Clone, Copy, Debug)]
pub struct Job<'a> {
    pub program: &'a Path,
    pub arguments: &'a [&'a str],
    pub input: &'a Path,
}

impl Job<'_> {
    /// The time from its start to its exit. Its output goes to a file.
    fn milliseconds(self) -> BenchResult<f64> {
        let output = File::create(self.input.with_extension("out"))?;
        let mut command = Command::new(self.program);
        command.args(self.arguments).stdin(File::open(self.input)?).stdout(output);
        // Boards past the contest's limits get a note on every run.
        command.stderr(Stdio::null());
        let name = self.program.display();
        milliseconds(|| match command.status() {
            Ok(status) if status.success() => Ok(()),
            Ok(status) => Err(format!("{name} failed: {status}").into()),
            Err(error) => Err(format!("cannot run {name}: {error}").into()),
        })
    }

    pub fn output(self) -> BenchResult<String> {
        self.milliseconds()?;
        Ok(fs::read_to_string(self.input.with_extension("out"))?)
    }

    /// The peak resident memory in MB, if the system has the `time` program to ask.
    pub fn peak_mb(self) -> BenchResult<Option<f64>> {
        let (flag, unit) = if cfg!(target_os = "macos") { ("-l", 1.0) } else { ("-v", 1024.0) };
        let mut command = Command::new("/usr/bin/time");
        command.arg(flag).arg(self.program).args(self.arguments).env("LC_ALL", "C");
        let Ok(ended) = command.stdin(File::open(self.input)?).stdout(Stdio::null()).output()
        else {
            return Ok(None);
        };
        let report = String::from_utf8_lossy(&ended.stderr).to_lowercase();
        if !ended.status.success() {
            return Err(format!("{} failed: {report}", self.program.display()).into());
        }
        let line = report.lines().find(|line| line.contains("maximum resident set size"));
        let size = line.and_then(|line| line.split_whitespace().find_map(|word| word.parse().ok()));
        Ok(size.map(|size: f64| size * unit / 1e6))
    }
}
