//! The native rows of the speed table, as Markdown.
//!
//! `cargo bench --bench native -- [PEER_PROGRAM]` compares with a program that reads SKO.IN on
//! standard input and prints SKO.OUT. With `--solve-ms` it prints only the milliseconds to parse
//! and solve the largest contest input, for the WebAssembly benchmark to compare with.
//! `BENCH_FILTER` keeps only the rows that have it in their name.

mod inputs;
mod measure;

use std::error::Error;
use std::fs;
use std::hint::black_box;
use std::path::Path;
use std::process::ExitCode;

use invariant_lab::jumps::Board;
use invariant_lab::trick::{Grid, Plan, Rules, Strategy, judge};

use inputs::Family;
use measure::{Job, compare_jobs, median_ms};

type BenchResult<T> = Result<T, Box<dyn Error>>;

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().skip(1).filter(|word| word != "--bench").collect();
    let result = match &arguments[..] {
        [] => print_table(None),
        [flag] if flag == "--solve-ms" => solve_ms().map(|ms| println!("{ms:.4}")),
        [peer] => print_table(Some(Path::new(peer))),
        _ => Err("usage: cargo bench --bench native -- [PEER_PROGRAM | --solve-ms]".into()),
    };
    result.inspect_err(|error| eprintln!("error: {error}")).map_or(2.into(), |()| 0.into())
}

fn solve_ms() -> BenchResult<f64> {
    let text = inputs::largest_contest_board();
    median_ms(1001, || Ok(black_box(&text).parse::<Board>()?.solve()))
}

fn print_table(peer: Option<&Path>) -> BenchResult<()> {
    let folder = tempfile::tempdir()?;
    let save = |name: &str, text: String| {
        let path = folder.path().join(name);
        fs::write(&path, text).map(|()| path)
    };
    println!("| what | measured | target | met or MISSED |\n| --- | --- | --- | --- |");

    let wide = save("wide.in", Family::Random.board(1_000_000))?;
    peer_row("`jumps solve`, 10^6 random squares", &wide, peer, 11, 5.0)?;
    memory_row("peak memory of `jumps solve`, 10^6 random squares", solve_job(&wide), 100.0)?;
    let largest = save("largest.in", inputs::largest_contest_board())?;
    peer_row("`jumps solve`, largest contest input", &largest, peer, 201, 2.0)?;
    memory_row("peak memory of `jumps solve`, largest contest input", solve_job(&largest), 100.0)?;

    for family in Family::ALL {
        let what = format!("from 10^5 to 10^6 squares, whole process: {}", family.name());
        if is_wanted(&what) {
            let small = save("small.in", family.board(100_000))?;
            growth_row(&what, &small, &save("large.in", family.board(1_000_000))?)?;
        }
    }

    let grid = Grid::new(100)?;
    judging_row(grid, &Strategy::Diagonal.plan(grid, Rules::Neerc), 20.0)?;
    judging_row(grid, &inputs::long_plan(), 1000.0)?;
    planning_row("100×100 from picture 2,030", Grid::custom(grid.size(), &[], 2030)?, Rules::Sgu)?;
    // On a ring no picture is clearly the best last one, so the search for it is slow to end.
    let inside = Vec::from_iter((3..27).flat_map(|row| 30 * row + 4..=30 * row + 27));
    planning_row("a 30×30 ring", Grid::custom("30".parse()?, &inside, 15)?, Rules::Neerc)?;

    let sample = save("sample.in", "2\n0 5\n3 3\n".into())?;
    for (command, name, input) in [
        ("jumps draw --move 4", ", the sample", &sample),
        ("jumps draw --move 100000000000", ", largest contest input", &largest),
        ("jumps draw --map", ", largest contest input", &largest),
        ("jumps draw --strategy shortest --move 4", ", 10^6 random squares", &wide),
        ("trick draw 6", "", &sample),
        ("trick draw 100 --round 50", "", &sample),
    ] {
        let arguments = &Vec::from_iter(command.split(' '));
        drawing_row(&format!("`{command}`{name}"), Job { arguments, ..solve_job(input) })?;
    }

    // Drawing a move after the start is the command that builds the whole timeline.
    let arguments = &["jumps", "draw", "--strategy", "by-hand", "--move", "1"];
    let drawing = Job { arguments, ..solve_job(&largest) };
    memory_row("peak memory with the by-hand timeline, largest contest input", drawing, 200.0)
}

fn solve_job(input: &Path) -> Job<'_> {
    let program = Path::new(env!("CARGO_BIN_EXE_invariant-lab"));
    Job { program, arguments: &["jumps", "solve"], input }
}

fn is_wanted(what: &str) -> bool {
    let filter = std::env::var("BENCH_FILTER").unwrap_or_default();
    what.to_lowercase().contains(&filter.to_lowercase())
}

/// `met` is `None` for a target that could not be measured.
fn row(what: &str, measured: &str, target: &str, met: Option<bool>) {
    let verdict = met.map_or("not measured", |met| if met { "met" } else { "MISSED" });
    println!("| {what} | {measured} | {target} | {verdict} |");
}

fn peer_row(
    what: &str,
    input: &Path,
    peer: Option<&Path>,
    runs: usize,
    min_speedup: f64,
) -> BenchResult<()> {
    let what = format!("{what}, whole process");
    if !is_wanted(&what) {
        return Ok(());
    }
    let target = format!("at least {min_speedup}× the peer");
    let ours = solve_job(input);
    let Some(program) = peer else {
        let [ms] = compare_jobs(runs, [ours])?;
        row(&what, &format!("{ms:.1} ms; no peer program was given"), &target, None);
        return Ok(());
    };
    let theirs = Job { program, arguments: &[], input };
    if !ours.output()?.split_whitespace().eq(theirs.output()?.split_whitespace()) {
        return Err(format!("{what}: the peer gives another answer").into());
    }
    let [ms, peer_ms] = compare_jobs(runs, [ours, theirs])?;
    let measured = format!("{:.1}× ({ms:.1} ms against {peer_ms:.1} ms)", peer_ms / ms);
    row(&what, &measured, &target, Some(peer_ms / ms >= min_speedup));
    Ok(())
}

fn memory_row(what: &str, job: Job, limit: f64) -> BenchResult<()> {
    if !is_wanted(what) {
        return Ok(());
    }
    let peak = job.peak_mb()?;
    let measured = peak.map_or("needs `/usr/bin/time`".into(), |mb| format!("{mb:.1} MB"));
    row(what, &measured, &format!("under {limit} MB"), peak.map(|mb| mb < limit));
    Ok(())
}

fn drawing_row(what: &str, job: Job) -> BenchResult<()> {
    if is_wanted(what) {
        let megabytes = job.output()?.len() as f64 / 1e6;
        let [ms] = compare_jobs(11, [job])?;
        let result = format!("{ms:.1} ms, {megabytes:.2} MB");
        row(what, &result, "under 1000 ms and 2 MB", Some(ms < 1000.0 && megabytes < 2.0));
    }
    Ok(())
}

fn growth_row(what: &str, small: &Path, large: &Path) -> BenchResult<()> {
    const MAX_FACTOR: f64 = 13.0;
    let [small_ms, large_ms] = compare_jobs(21, [solve_job(small), solve_job(large)])?;
    let factor = large_ms / small_ms;
    row(
        what,
        &format!("{factor:.1}× ({small_ms:.1} ms to {large_ms:.1} ms)"),
        &format!("at most {MAX_FACTOR}×"),
        Some(factor <= MAX_FACTOR),
    );
    Ok(())
}

fn planning_row(name: &str, grid: Grid, rules: Rules) -> BenchResult<()> {
    let what = format!("planning and judging the fewest rounds, {name}");
    if !is_wanted(&what) {
        return Ok(());
    }
    let ms =
        median_ms(51, || Ok(judge(grid, rules, &Strategy::Fewest.plan(black_box(grid), rules))))?;
    row(&what, &format!("{ms:.1} ms"), "under 5 ms", Some(ms < 5.0));
    Ok(())
}

fn judging_row(grid: Grid, plan: &Plan, limit: f64) -> BenchResult<()> {
    let rounds = plan.rounds().len();
    let size = grid.size();
    let what = format!("reading and judging a {rounds}-round `neerc` plan for N = {size}");
    if !is_wanted(&what) {
        return Ok(());
    }
    let text = plan.to_string();
    let ms = median_ms(51, || match judge(grid, Rules::Neerc, &black_box(&text).parse()?) {
        verdict if verdict.is_accepted() => Ok(verdict),
        verdict => Err(format!("the plan to be timed is {verdict}").into()),
    })?;
    row(&what, &format!("{ms:.1} ms"), &format!("under {limit} ms"), Some(ms < limit));
    Ok(())
}
