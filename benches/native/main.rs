//! The native rows of the speed table, as Markdown.
//!
//! `cargo bench --bench native -- [PEER_PROGRAM]` compares with a program that reads SKO.IN on
//! standard input and prints SKO.OUT. With `--solve-ms` it prints only the milliseconds to parse
//! and solve the largest contest input, for the WebAssembly benchmark to compare with.

mod inputs;
mod measure;

use std::error::Error;
use std::fs;
use std::hint::black_box;
use std::path::Path;
use std::process::ExitCode;

use invariant_lab::jumps::Board;
use invariant_lab::trick::{Grid, Plan, Rules, Setting, Strategy, judge};

use inputs::Family;
use measure::{Job, median_ms, race};

type Outcome<T> = Result<T, Box<dyn Error>>;

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().skip(1).filter(|word| word != "--bench").collect();
    let outcome = match &arguments[..] {
        [] => table(None),
        [flag] if flag == "--solve-ms" => solve_ms().map(|ms| println!("{ms:.4}")),
        [peer] => table(Some(Path::new(peer))),
        _ => Err("usage: cargo bench --bench native -- [PEER_PROGRAM | --solve-ms]".into()),
    };
    outcome.inspect_err(|error| eprintln!("error: {error}")).map_or(2.into(), |()| 0.into())
}

fn solve_ms() -> Outcome<f64> {
    let text = inputs::largest_contest_board();
    median_ms(1001, || Ok(black_box(&text).parse::<Board>()?.solve()))
}

fn table(peer: Option<&Path>) -> Outcome<()> {
    let folder = tempfile::tempdir()?;
    let save = |name: &str, text: String| {
        let path = folder.path().join(name);
        fs::write(&path, text).map(|()| path)
    };
    println!("| what | measured | target | met or MISSED |\n| --- | --- | --- | --- |");

    let wide = save("wide.in", Family::Random.board(1_000_000))?;
    against_peer("`jumps solve`, 10^6 random squares", &wide, peer, 11, 5.0)?;
    memory("its peak memory", solving(&wide), 100.0)?;
    let largest = save("largest.in", inputs::largest_contest_board())?;
    against_peer("`jumps solve`, largest contest input", &largest, peer, 201, 2.0)?;
    memory("its peak memory", solving(&largest), 100.0)?;

    for family in Family::ALL {
        let small = save("small.in", family.board(100_000))?;
        growth(family.name(), &small, &save("large.in", family.board(1_000_000))?)?;
    }

    let grid = Grid::new(100)?;
    judging(grid, &Strategy::Diagonal.plan(grid, Rules::Neerc), 20.0)?;
    judging(grid, &inputs::long_plan(), 1000.0)?;
    planning("100×100 from picture 2,030", &Setting::new(grid.into(), &[], 2030, Rules::Sgu)?)?;
    // On a ring no picture is clearly the best last one, so the search for it is slow to end.
    let inside = Vec::from_iter((3..27).flat_map(|row| 30 * row + 4..=30 * row + 27));
    planning("a 30×30 ring", &Setting::new("30".parse()?, &inside, 15, Rules::Neerc)?)?;

    // Drawing a move after the start is the command that builds the whole timeline.
    let arguments = &["jumps", "draw", "--strategy", "by-hand", "--move", "1"];
    let drawing = Job { arguments, ..solving(&largest) };
    memory("peak memory with the by-hand timeline, largest contest input", drawing, 200.0)
}

fn solving(input: &Path) -> Job<'_> {
    let program = Path::new(env!("CARGO_BIN_EXE_invariant-lab"));
    Job { program, arguments: &["jumps", "solve"], input }
}

/// `met` is `None` for a target that could not be measured.
fn row(what: &str, measured: &str, target: &str, met: Option<bool>) {
    let verdict = met.map_or("not measured", |met| if met { "met" } else { "MISSED" });
    println!("| {what} | {measured} | {target} | {verdict} |");
}

fn against_peer(
    what: &str,
    input: &Path,
    peer: Option<&Path>,
    runs: usize,
    least: f64,
) -> Outcome<()> {
    let (what, target) = (format!("{what}, whole process"), format!("at least {least}× the peer"));
    let ours = solving(input);
    let Some(program) = peer else {
        let [ms] = race(runs, [ours])?;
        row(&what, &format!("{ms:.1} ms; no peer program was given"), &target, None);
        return Ok(());
    };
    let theirs = Job { program, arguments: &[], input };
    if !ours.output()?.split_whitespace().eq(theirs.output()?.split_whitespace()) {
        return Err(format!("{what}: the peer gives another answer").into());
    }
    let [ms, peer_ms] = race(runs, [ours, theirs])?;
    let measured = format!("{:.1}× ({ms:.1} ms against {peer_ms:.1} ms)", peer_ms / ms);
    row(&what, &measured, &target, Some(peer_ms / ms >= least));
    Ok(())
}

fn memory(what: &str, job: Job, most: f64) -> Outcome<()> {
    let peak = job.peak_mb()?;
    let measured = peak.map_or("needs `/usr/bin/time`".into(), |mb| format!("{mb:.1} MB"));
    row(what, &measured, &format!("under {most} MB"), peak.map(|mb| mb < most));
    Ok(())
}

fn growth(family: &str, small: &Path, large: &Path) -> Outcome<()> {
    const MOST: f64 = 13.0;
    let [small_ms, large_ms] = race(21, [solving(small), solving(large)])?;
    let factor = large_ms / small_ms;
    row(
        &format!("from 10^5 to 10^6 squares, whole process: {family}"),
        &format!("{factor:.1}× ({small_ms:.1} ms to {large_ms:.1} ms)"),
        &format!("at most {MOST}×"),
        Some(factor <= MOST),
    );
    Ok(())
}

fn planning(grid: &str, setting: &Setting) -> Outcome<()> {
    let ms = median_ms(51, || Ok(setting.judge(&setting.plan(Some(Strategy::Fewest), None)?)))?;
    let what = format!("planning and judging the fewest rounds, {grid}");
    row(&what, &format!("{ms:.1} ms"), "under 5 ms", Some(ms < 5.0));
    Ok(())
}

fn judging(grid: Grid, plan: &Plan, most: f64) -> Outcome<()> {
    let text = plan.to_string();
    let ms = median_ms(51, || match judge(grid, Rules::Neerc, &black_box(&text).parse()?) {
        verdict if verdict.is_accepted() => Ok(verdict),
        verdict => Err(format!("the plan to be timed is {verdict}").into()),
    })?;
    let (rounds, size) = (plan.rounds().len(), grid.size());
    let what = format!("reading and judging a {rounds}-round `neerc` plan for N = {size}");
    row(&what, &format!("{ms:.1} ms"), &format!("under {most} ms"), Some(ms < most));
    Ok(())
}
