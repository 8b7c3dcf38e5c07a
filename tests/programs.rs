//! The programs that the page shows are right, and each highlighted line makes the page's step.
//!
//! A test is shown as ignored if its language is not installed.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::fs;

use std::path::Path;

use assert_cmd::Command;
use invariant_lab::jumps::{self, Board, Jump, Run};
use invariant_lab::trick::{self, Grid, Rules};
use libtest_mimic::{Arguments, Trial};
use tempfile::TempDir;

/// This many characters fit in a line of the page's code panel.
const WIDEST_LINE: usize = 56;

#[derive(Clone, Copy)]
enum Language {
    Cpp,
    Python,
}

/// A program that is ready to run.
struct Program {
    words: Vec<OsString>,
    _folder: TempDir,
}

fn read(name: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("programs").join(name)).unwrap()
}

/// For each file and each step, the lines to highlight, without their indentation.
fn highlighted_lines() -> BTreeMap<String, BTreeMap<String, Vec<String>>> {
    serde_json::from_str(&read("lines.json")).unwrap()
}

impl Language {
    fn file(self, puzzle: &str) -> String {
        match self {
            Self::Cpp => format!("{puzzle}.cpp"),
            Self::Python => format!("{puzzle}.py"),
        }
    }

    /// The compiler or the interpreter, if it is installed.
    fn tool(self) -> Option<String> {
        let ask = |tool, arguments: &[&str]| Command::new(tool).args(arguments).ok().ok();
        match self {
            Self::Cpp => ask("c++", &["--version"]).map(|_| "c++".to_owned()),
            // The interpreter itself starts much sooner than a version manager's wrapper.
            Self::Python => ask("python3", &["-c", "import sys; print(sys.executable, end='')"])
                .map(|output| String::from_utf8(output.stdout).unwrap()),
        }
    }

    fn build(self, tool: &str, source: &str) -> Program {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(self.file("program"));
        fs::write(&path, source).unwrap();
        let words = match self {
            Self::Cpp => {
                let program = path.with_extension("exe");
                let flags = ["-std=c++11", "-Wall", "-Wextra", "-Werror", "-o"];
                Command::new(tool).args(flags).args([&program, &path]).assert().success();
                vec![program.into()]
            }
            Self::Python => vec![tool.into(), "-S".into(), path.into()],
        };
        Program { words, _folder: folder }
    }

    /// `line`, which also prints `step` and `values` to standard error when it takes effect.
    fn traced(self, line: &str, step: &str, values: &[&str]) -> String {
        let condition = line.strip_prefix("if ");
        match self {
            Self::Cpp => {
                let values: String =
                    values.iter().map(|name| format!(" << ' ' << {name}")).collect();
                let print = format!("clog << \"{step}\"{values} << '\\n'");
                condition
                    .map_or(format!("{print}; {line}"), |test| format!("if ({test} && {print})"))
            }
            Self::Python => {
                let print = format!("print('{step}', {}, file=log)", values.join(", "));
                let test = condition.map(|test| test.trim_end_matches(':'));
                test.map_or(format!("{print}; {line}"), |test| {
                    format!("if ({test}) and not {print}:")
                })
            }
        }
    }

    /// A copy of the puzzle's program that logs each step at its first highlighted line.
    fn build_traced(self, tool: &str, puzzle: &str, values: fn(&str) -> &[&str]) -> Program {
        let mut source = read(&self.file(puzzle));
        for (step, lines) in &highlighted_lines()[&self.file(puzzle)] {
            source = source.replace(&lines[0], &self.traced(&lines[0], step, values(step)));
        }
        // Standard error is not buffered, which would make the trace slow.
        let buffering = match self {
            Self::Cpp => "#include <iostream>\nbool synced = std::ios::sync_with_stdio(false);",
            Self::Python => "import atexit; log = open(2, 'w'); atexit.register(log.flush)",
        };
        self.build(tool, &format!("{buffering}\n{source}"))
    }
}

impl Program {
    /// Standard output and standard error.
    fn output_for(&self, input: String) -> [String; 2] {
        let output =
            Command::new(&self.words[0]).args(&self.words[1..]).write_stdin(input).unwrap();
        [output.stdout, output.stderr]
            .map(|bytes| String::from_utf8(bytes).unwrap().replace('\r', ""))
    }

    fn assert_passes_stress(&self, puzzle: &str) {
        let mut command = Command::new(env!("CARGO_BIN_EXE_invariant-lab"));
        let output =
            command.args([puzzle, "stress", "--timeout", "120", "--"]).args(&self.words).unwrap();
        assert!(output.stdout.starts_with(b"accepted"), "{output:?}");
    }
}

/// The jumps that a traced rule stands for.
fn jumps_of(step: &str) -> Vec<Run> {
    let words: Vec<&str> = step.split(' ').collect();
    let p = words[1].parse().unwrap();
    let times = words.get(2).map_or(1, |k| k.parse().unwrap());
    let jumps = match words[0] {
        "merge" => vec![Jump::right(p)],
        "split" => vec![Jump::left(p - 2), Jump::right(p - 1)],
        _ => vec![Jump::left(p - 2), Jump::right(p - 1), Jump::right(p)],
    };
    jumps.into_iter().map(|jump| jump.times(times)).collect()
}

fn check_stress(language: Language, tool: &str) {
    for puzzle in ["jumps", "trick"] {
        language.build(tool, &read(&language.file(puzzle))).assert_passes_stress(puzzle);
    }
}

fn check_jumps(language: Language, tool: &str) {
    let traced = language
        .build_traced(tool, "jumps", |step| if step == "unload" { &["p", "k"] } else { &["p"] });
    let mut random = fastrand::Rng::with_seed(1997);
    let random_boards = [2, 3, 9, 100_000_000].repeat(10).into_iter().map(|tallest| {
        let rest = (1..random.i32(1..30)).map(|square| (square, random.u64(0..=tallest)));
        Board::from_pieces(rest.chain([(0, tallest)])).unwrap()
    });
    let known = ["0:1,1:1,3:1", "0:2", "0:5,3:3"].map(|text| text.parse().unwrap());
    let mut rules_seen = BTreeSet::new();
    for board in random_boards.chain(known) {
        let [_, trace] = traced.output_for(board.to_string());
        let timeline = jumps::Timeline::new(&board, jumps::Strategy::ByHand).unwrap();
        assert!(trace.lines().flat_map(jumps_of).eq(timeline.runs()), "{board}");
        rules_seen.extend(trace.lines().map(|step| step.split(' ').next().unwrap().to_owned()));
    }
    assert!(rules_seen.iter().eq(["merge", "split", "unload", "unload-three"]));
}

fn check_trick(language: Language, tool: &str) {
    let traced = language.build_traced(tool, "trick", |step| match step {
        "size-two" | "first-moves" => &["n"],
        "moves" => &["k"],
        _ => &["(i - 1) * n + j"],
    });
    for size in 2..=100 {
        let plan = trick::Strategy::Diagonal.plan(Grid::new(size).unwrap(), Rules::Sgu);
        let mut steps = String::new();
        for (index, round) in plan.rounds().iter().enumerate() {
            let which = if index == 0 { "first-" } else { "" };
            steps += &format!("{which}moves {}\n", round.moves);
            steps
                .extend(round.pictures.iter().map(|picture| format!("{which}removal {picture}\n")));
        }
        let steps = if size == 2 { "size-two 2\n".to_owned() } else { steps };
        assert!(traced.output_for(format!("{size}\n")) == [plan.to_string(), steps], "N = {size}");
    }
}

fn every_program_fits_the_panel_and_has_each_highlighted_line_once() {
    let files = highlighted_lines();
    assert!(files.keys().eq(["jumps.cpp", "jumps.py", "trick.cpp", "trick.py"]));
    for (file, steps) in files {
        let source = read(&file);
        assert_eq!(source.lines().find(|line| line.len() > WIDEST_LINE), None);
        for highlighted in steps.values().flatten() {
            assert_eq!(
                source.lines().filter(|line| line.trim() == highlighted).count(),
                1,
                "{file}: {highlighted}"
            );
        }
    }
}

fn main() {
    let mut tests = vec![Trial::test("every_program_fits_the_panel", || {
        every_program_fits_the_panel_and_has_each_highlighted_line_once();
        Ok(())
    })];
    for (language, name) in [(Language::Cpp, "cpp"), (Language::Python, "python")] {
        let tool = language.tool();
        let test = |title: &str, check: fn(Language, &str)| {
            let tool = tool.clone();
            let is_missing = tool.is_none();
            let body = move || {
                check(language, &tool.ok_or("the language is not installed")?);
                Ok(())
            };
            Trial::test(format!("{name}::{title}"), body).with_ignored_flag(is_missing)
        };
        tests.extend([
            test("the_programs_pass_the_stress_tests", check_stress),
            test("jumps_makes_the_page_s_steps", check_jumps),
            test("the_trick_makes_the_page_s_steps", check_trick),
        ]);
    }
    libtest_mimic::run(&Arguments::from_args(), tests).exit();
}
