//! `jumps moves --to`, run as a process.

#![cfg(feature = "cli")]

use assert_cmd::Command;

/// Runs `jumps ARGUMENTS` on the contest's example as `start`, and `goal` on standard input.
fn run(arguments: &str, goal: &str) -> (i32, String, String) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("start"), "2\n0 5\n3 3\n").unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_invariant-lab"));
    command.current_dir(&folder).arg("jumps").args(arguments.split(' ')).write_stdin(goal);
    let output = command.output().unwrap();
    let [result, message] =
        [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    (output.status.code().unwrap(), result, message)
}

#[test]
fn a_route_is_printed_or_counted() {
    let goal = "0:5,1:1,2:1,3:2";
    for (arguments, input, result) in [
        ("moves start --to -", goal, "L 1 1\n"),
        ("moves --to start", goal, "R 1 1\n"),
        ("moves start --to - --strategy shortest --count", goal, "1\n"),
        ("moves start --to - --count", "-4:1,-1:1,1:1,3:1,5:1", "9\n"),
        ("moves start --to start", "", ""),
    ] {
        let (status, printed, _) = run(arguments, input);
        assert_eq!((status, printed.as_str()), (0, result), "{arguments}");
    }
}

#[test]
fn no_route_exits_with_1_and_the_proof() {
    let proof = "error: no route exists: the start is heavier, and no jump changes the weight: the \
                 rightmost square on which the two final boards differ is 3, where the start's has a piece\n";
    for arguments in ["moves start --to -", "moves start --to - --count"] {
        assert_eq!(run(arguments, "0:4,3:2,2:1"), (1, String::new(), proof.to_owned()));
    }
}

#[test]
fn bad_usage_exits_with_2() {
    for (arguments, cause) in [
        ("moves start --to start --strategy by-hand", "--to conflicts with --strategy by-hand"),
        ("moves --to -", "FILE and GOAL cannot both be standard input"),
        ("moves start --to missing", "missing: "),
        ("moves start --to -", "standard input: line 1: \"x\" is not a number"),
    ] {
        let (status, result, message) = run(arguments, "0 x");
        assert!(status == 2 && result.is_empty() && message.contains(cause), "{message}");
    }
}

#[test]
fn the_start_is_drawn_even_if_its_solution_fits_no_timeline() {
    let wide: String = (0..30_000).map(|square| format!("{square} 1000000000\n")).collect();
    let (status, picture, _) = run("draw", &wide);
    assert!(status == 0 && picture.contains("<svg"));
    let (status, _, message) = run("draw --move 1", &wide);
    assert!(status == 2 && message.contains("use the shortest strategy"), "{message}");
}
