//! The trick's commands on rectangles, with holes and from other starts.

#![cfg(feature = "cli")]

use assert_cmd::Command;

/// Runs `trick ARGUMENTS`, which must exit with `status`. Gives standard output and standard error.
fn trick(arguments: &str, input: &str, status: i32) -> [String; 2] {
    let mut command = Command::new(env!("CARGO_BIN_EXE_invariant-lab"));
    let ran = command.arg("trick").args(arguments.split(' ')).write_stdin(input).assert();
    let output = ran.code(status).get_output().clone();
    [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap())
}

#[test]
fn a_plan_is_accepted_on_its_own_grid_without_a_note() {
    for (grid, choice, last) in [
        ("3x4 --start 6 --holes 2,7", "--strategy diagonal", 6),
        ("3×4 --start 6 --holes 2 --holes 7 --rules neerc", "--end 12", 12),
        ("4 --start 16", "--strategy fewest", 11),
        ("100x1 --start 50", "--strategy diagonal", 50),
        // These two have the pictures of 4×4 and of 3×3.
        ("2x8", "--strategy diagonal", 1),
        ("4 --holes 10,11,12,13,14,15,16", "--strategy diagonal", 1),
    ] {
        let [plan, _] = trick(&format!("plan {grid} {choice}"), "", 0);
        let [verdict, notes] = trick(&format!("check {grid}"), &plan, 0);
        assert!(verdict.starts_with(&format!("accepted: ends on picture {last} ")), "{verdict}");
        assert_eq!(notes, "");
    }
}

#[test]
fn sizes_on_standard_input_share_the_flags() {
    assert_eq!(trick("plan --start 2", "1x2 1x3\n2x1", 0)[0], "2 1\n4 1 3\n2 1\n");
}

#[test]
fn the_walk_that_beats_a_plan_leaves_the_start_and_goes_round_the_holes() {
    let [verdict, _] = trick("check 3x4 --start 6 --holes 2,7", "4 8", 1);
    assert!(verdict.ends_with("round 1, 4 moves: 6 → 10 → 11 → 12 → 8\n"), "{verdict}");
}

#[test]
fn a_drawing_numbers_the_pictures_of_its_own_grid() {
    let [svg, _] = trick("draw 2x5 --start 3 --round 0", "", 0);
    assert!(svg.contains(">10<") && !svg.contains(">11<"), "{svg}");
}

#[test]
fn a_bad_grid_is_bad_input() {
    for (arguments, message) in [
        ("plan 1x1", "picture 1 is the only one"),
        ("plan 3x0", "from 1 to 100, found 0"),
        ("plan 3x", "expected N or ROWSxCOLUMNS"),
        ("check 3x4 --holes 2,5", "picture 3 is cut off"),
        ("draw 3x4 --holes 1", "picture 1, which is a hole; choose another with --start"),
        ("plan 3x4 --start -1", "no picture -1 to start on"),
        ("plan 3x4 --holes 2,13", "no picture 13 to make a hole"),
        ("plan 3x4 --holes 2,x", "\"x\" is not a number"),
        ("plan 31 --holes 5", "at most 900"),
        ("plan 3x4 --holes 7 --end 7", "picture 7, which is a hole"),
        ("plan --start 6 --end 5 --strategy diagonal", "always ends on picture 6"),
    ] {
        let [result, error] = trick(arguments, "", 2);
        assert!(result.is_empty() && error.contains(message), "{arguments}: {error}");
    }
}

#[test]
fn an_end_out_of_reach_is_impossible_but_not_bad_input() {
    let [_, error] = trick("plan 50x100 --end 5000", "", 1);
    assert!(error.starts_with("error: N = 50x100: no plan ends on picture 5000"), "{error}");
}
