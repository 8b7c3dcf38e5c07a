//! The command line, run as a process.

#![cfg(feature = "cli")]

use std::fs;
use std::io::{Read, Write};
use std::process::Stdio;

use assert_cmd::Command;

const PROGRAM: &str = env!("CARGO_BIN_EXE_invariant-lab");
const EXAMPLE: &str = "2\n0 5\n3 3\n";

/// The exit status, standard output and standard error.
fn run_in(folder: &std::path::Path, arguments: &str, input: &str) -> (i32, String, String) {
    let output = Command::new(PROGRAM)
        .current_dir(folder)
        .args(arguments.split(' '))
        .write_stdin(input)
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn run(arguments: &str, input: &str) -> (i32, String, String) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("SKO.IN"), EXAMPLE).unwrap();
    run_in(folder.path(), arguments, input)
}

#[test]
fn results_go_to_standard_output() {
    for (arguments, input, result) in [
        ("jumps solve", EXAMPLE, "-4 -1 1 3 5\n"),
        ("jumps solve SKO.IN", "", "-4 -1 1 3 5\n"),
        ("jumps moves -", "0 2", "L -2 1\nR -1 1\n"),
        ("jumps moves --count", EXAMPLE, "11\n"),
        ("jumps moves --strategy shortest --count", EXAMPLE, "9\n"),
        ("jumps check SKO.IN", "-4 -1 1 3 5", "accepted: the final board, with 5 pieces\n"),
        ("trick plan 2", "", "3 4\n5 2 3\n"),
        ("trick plan --strategy fewest", "2\n3\n", "3 4\n5 2 3\n3 1 3 7 9\n5 2 4 6 8\n"),
        ("trick plan 2 --rules neerc --end 2", "", "4 3\n5 1 4\n"),
    ] {
        assert_eq!(run(arguments, input), (0, result.to_owned(), String::new()), "{arguments}");
    }
}

#[test]
fn notes_go_to_standard_error() {
    let note = "note: standard input: line 1 was skipped: \"SKO.IN\"\n";
    assert_eq!(run("jumps solve", "SKO.IN\n0 1"), (0, "0\n".to_owned(), note.to_owned()));
    assert_eq!(
        run("trick check 4", "3 1 3 7 9\n5 2 4 6 8").2,
        "note: the plan seems to be for N = 3\n"
    );
    assert_eq!(
        run("trick check 3 --rules neerc", "3 1 3 7 9\n5 2 4 6 8").2,
        "note: the plan is right under --rules sgu\n"
    );
    assert!(run("trick check 3", "").2.starts_with("note: the plan is empty"));
    assert!(run("jumps check SKO.IN", "\n").2.starts_with("note: the answer is empty"));
    assert!(
        run("trick check 3", "3\n3 1 3 7 9\n5 2 4 6 8").2.contains("the first line looks like N")
    );
}

#[test]
fn a_wrong_answer_or_an_impossible_plan_exits_with_1() {
    let (status, verdict, _) = run("trick check 3", "3 1 3 7 9\n6 2 4 6 8");
    let expected = "wrong: finger-removed: round 2: picture 2 is removed, but the finger can be on it\n\
                    a walk that beats the plan:\n  round 1, 3 moves: 1 → 2 (→ 5 → 2) × 1\n  round 2, 6 moves: 2 (→ 5 → 2) × 3\n";
    assert_eq!((status, verdict.as_str()), (1, expected));
    assert_eq!(run("jumps check SKO.IN", "1 3 5").0, 1);
    let (status, plan, reason) = run("trick plan 62 --end 3844", "");
    assert!(status == 1 && plan.is_empty() && reason.contains("only 118 odd K"), "{reason}");
}

#[test]
fn bad_input_or_usage_exits_with_2_and_says_why() {
    for (arguments, input, cause) in [
        ("jumps solve", "2\n0 5\n3 1O", "standard input: line 3: \"1O\" is not a number"),
        ("jumps solve missing.in", "", "missing.in: "),
        ("jumps solve .", "", ".: "),
        ("jumps solve -o missing/out", EXAMPLE, "cannot write missing/out"),
        ("jumps check -", "", "cannot both be standard input"),
        ("jumps draw --move 12", EXAMPLE, "the solution has 11 moves"),
        ("jumps draw --move -1", EXAMPLE, "from 0 for the start"),
        ("trick plan -5", "", "N must be from 2 to 100, found -5"),
        ("trick plan 3 --end -1", "", "pictures go from 1 to 9"),
        ("trick plan 101", "", "N must be from 2 to 100"),
        ("trick plan", "3\n1\n", "line 2: N must be from 2 to 100"),
        ("trick plan", "", "the input is empty"),
        ("trick plan 3 --end 10", "", "pictures go from 1 to 9"),
        ("trick plan 3 --end 5 --strategy diagonal", "", "conflicts"),
        ("trick draw 3 - --strategy fewest", "", "cannot be used with"),
        ("trick draw 3 --round 5", "", "the plan completes 4 rounds"),
    ] {
        let (status, result, message) = run(arguments, input);
        assert!(
            status == 2 && result.is_empty() && message.contains(cause),
            "{arguments}: {message}"
        );
    }
}

#[test]
fn an_output_file_is_replaced_only_on_success() {
    let folder = tempfile::tempdir().unwrap();
    let output = folder.path().join("SKO.OUT");
    fs::write(&output, "old").unwrap();
    assert_eq!(run_in(folder.path(), "jumps solve -o SKO.OUT", "3\n0 5").0, 2);
    assert_eq!(run_in(folder.path(), "trick plan --end 3844 -o SKO.OUT", "100 62").0, 1);
    assert_eq!(fs::read_to_string(&output).unwrap(), "old");
    assert_eq!(run_in(folder.path(), "jumps solve -o SKO.OUT", EXAMPLE).0, 0);
    assert_eq!(fs::read_to_string(&output).unwrap(), "-4 -1 1 3 5\n");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn moves_end_quietly_on_a_closed_pipe() {
    let mut command = std::process::Command::new(PROGRAM);
    command
        .args(["jumps", "moves"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let board: String = (0..2_000).map(|square| format!("{square} 100000000\n")).collect();
    child.stdin.take().unwrap().write_all(board.as_bytes()).unwrap();
    let mut start = [0; 4];
    child.stdout.take().unwrap().read_exact(&mut start).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((&start, output.status.code(), output.stderr.len()), (b"L -2", Some(0), 0));
}

#[test]
fn drawings_show_the_moment_asked_for() {
    let count = |arguments, input, label: &str| {
        run(arguments, input).1.matches(&format!(">{label}</text>")).count()
    };
    // A round that has passed shows its number on a badge, besides the picture of that number.
    assert_eq!(["1", "2", "3"].map(|text| count("trick draw 6 --round 2", "", text)), [2, 2, 1]);
    assert_eq!(count("trick draw 3 -", "3 1 3 7 9\n5 2 4 6 8", "2"), 2);
    assert_eq!(
        [count("jumps draw", "0 500", "500"), count("jumps draw --move 1", "0 500", "499")],
        [1, 1]
    );
}

#[test]
fn a_legend_lists_the_rounds_so_far_beside_the_grid() {
    let svg = |arguments, input| run(arguments, input).1;
    let after_heads = |arguments, input| {
        let svg = svg(arguments, input);
        let table = svg.split_once("Pictures that go").unwrap().1;
        let texts = table.lines().skip(1).filter_map(|line| line.strip_suffix("</text>"));
        let texts = texts.map(|line| line.rsplit_once('>').unwrap().1);
        Vec::from_iter(texts.take_while(|text| !text.starts_with("A finger"))).join(" ")
    };
    assert_eq!(
        after_heads("trick draw 3 --legend --strategy fewest", ""),
        "1 3 1 3 7 9 2 5 2 4 6 8"
    );
    assert_eq!(
        after_heads("trick draw 3 - --legend --round 1", "3 1 3 7 9\n5 2 4 6 8"),
        "1 3 1 3 7 9 2"
    );
    assert!(svg("trick draw 6", "").contains(r#"width="728" height="728""#));
    let largest = svg("trick draw 100 --legend", "");
    assert!(
        largest.len() < 500_000 && largest.contains(">299<") && largest.contains(">4851 in all<")
    );
}

#[test]
fn a_map_names_the_phases_of_its_strategy() {
    let has =
        |arguments, name: &str| run(arguments, "0 100").1.contains(&format!(">{name}</text>"));
    assert!(has("jumps draw --map", "1 Lower the towers") && has("jumps draw --map", "2 Tidy up"));
    assert!(has("jumps draw --map --strategy shortest", "2 Jump right"));
    assert!(!has("jumps draw", "2 Tidy up"));
}

#[test]
fn every_command_has_help_with_an_example_of_itself() {
    assert!(run("--help", "").1.contains("Examples:\n  "));
    for puzzle in ["jumps", "trick"] {
        let help = run(&format!("{puzzle} --help"), "").1;
        let listed = help.lines().skip_while(|&line| line != "Commands:").skip(1);
        let names = listed.map_while(|line| line.split_whitespace().next());
        let commands: Vec<&str> = names.filter(|&name| name != "help").collect();
        assert!(commands.contains(&"stress"), "{help}");
        for command in commands {
            let (status, help, _) = run(&format!("{puzzle} {command} --help"), "");
            let (_, examples) = help.split_once("\nExample").expect(command);
            assert!(
                status == 0 && examples.contains(&format!("invariant-lab {puzzle} {command} "))
            );
        }
    }
}
