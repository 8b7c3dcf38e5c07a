use std::fs;

use crate::contestant::solutions::{self, JUMPS_FAULTS};
use crate::{LONG_TIMEOUT, Outcome, Workspace, stress};

#[test]
fn a_right_program_that_trusts_the_first_square_to_be_0_is_accepted() {
    let Outcome { status, report, progress } = stress("jumps stress --seed 7", "jumps first-is-0");
    assert!(
        status == 0 && report.starts_with("accepted: ") && report.contains("seed 7"),
        "{report}"
    );
    assert!(report.contains("\nThe slowest run took ") && report.contains(" s, on board "));
    assert!(progress.starts_with("board 1 of "), "{progress}");
}

#[test]
fn no_room_left_of_square_0_shrinks_to_two_pieces() {
    let outcome = stress("jumps stress", "jumps nothing-left-of-0");
    outcome.reports(&[
        "fails on the sample",
        "input:\n  1\n  0 2\noutput:\n  1\nexpected:\n  -2 1\n",
        "\nwrong: different-weight: ",
        "the strip goes on left of 0",
    ]);
    assert_eq!(outcome.last_line(), "#jumps?mode=check&board=0:2&answer=1");
}

#[test]
fn a_crash_is_shown_with_its_message() {
    let outcome = stress("jumps stress", "jumps array-from-0");
    outcome.reports(&["output: none", "index -2 is out of bounds", "wrong: crash: ", "status 101"]);
    assert_eq!(outcome.last_line(), "#jumps?mode=check&board=0:2&answer=&v=1");
    assert!(!outcome.report.contains("--files") && !outcome.progress.contains("--files"));
}

#[test]
fn faults_that_the_sample_misses_are_found_and_shrunk() {
    stress("jumps stress", "jumps array-to-10000").reports(&["board=0:1,9999:1,10000:1&"]);
    stress("jumps stress", "jumps short-counts").reports(&["board=0:65536&"]);
}

#[test]
fn every_seeded_fault_is_caught() {
    // The boards are those of `stress`, with no shrinking to wait for.
    let workspace = Workspace::new();
    assert_eq!(workspace.execute("jumps tests all").status, 0);
    let read = |number: u32, extension| {
        fs::read_to_string(workspace.path(&format!("all/{number:03}.{extension}"))).ok()
    };
    for behaviour in JUMPS_FAULTS {
        let mut tests = (1..).map_while(|number| read(number, "in").zip(read(number, "out")));
        let is_caught = tests.any(|(input, answer)| {
            let output = std::panic::catch_unwind(|| solutions::jumps(&input, behaviour));
            !output.is_ok_and(|output| output == answer.trim_end())
        });
        assert!(is_caught, "{behaviour}");
    }
}

#[test]
fn a_margin_of_39_squares_is_one_too_few_at_either_end() {
    stress("jumps stress", "jumps array-from--39").reports(&["  0 ", "index -40 is out of"]);
    stress("jumps stress", "jumps array-to-10039").reports(&["  0 1\n", "index 10040 is out of"]);
}

#[test]
fn test_files_hold_the_boards_and_overwrite_nothing() {
    let workspace = Workspace::new();
    let outcome = workspace.execute("jumps tests sko/all");
    let read = |name| fs::read_to_string(workspace.path("sko/all").join(name)).unwrap();
    assert_eq!([read("001.in"), read("001.out")], ["2\n0 5\n3 3\n", "-4 -1 1 3 5\n"]);
    let files = fs::read_dir(workspace.path("sko/all")).unwrap().count();
    assert!(outcome.report.starts_with(&format!("{} boards ", files / 2)), "{outcome:?}");
    assert_eq!(workspace.execute("jumps tests sko/all").status, 0);

    fs::remove_file(workspace.path("sko/all/001.in")).unwrap();
    fs::write(workspace.path("sko/all/002.out"), "mine").unwrap();
    let outcome = workspace.execute("jumps tests sko/all");
    assert!(outcome.status == 2 && outcome.progress.contains("002.out: it exists"), "{outcome:?}");
    assert!(read("002.out") == "mine" && !workspace.path("sko/all/001.in").exists());
}

#[test]
fn one_piece_at_a_time_runs_out_of_time_on_a_single_tower() {
    let outcome = Workspace::new().stress("jumps stress --timeout 1", "jumps one-at-a-time");
    outcome.reports(&["input:\n  1\n", "wrong: time-out: still running after 1 s"]);
}

#[test]
fn output_that_a_judge_would_reject_is_wrong() {
    stress("jumps stress", "jumps commas").reports(&["wrong: format: ", "&answer=-2,+1\n"]);
    stress("jumps stress", "jumps prompt").reports(&["wrong: format: the values are right"]);
    stress("jumps stress", "print 1O").reports(&["wrong: unreadable: line 1: \"1O\""]);
}

#[test]
fn an_input_too_long_to_show_is_saved() {
    let workspace = Workspace::new();
    let outcome = workspace.stress(&format!("jumps stress {LONG_TIMEOUT}"), "jumps few-lines");
    let saved = workspace.temporary_files()[0].join("SKO.IN");
    outcome.reports(&[
        "… and 12 more",
        saved.to_str().unwrap(),
        "#jumps?mode=check&board=0:1,1:1,",
    ]);
    let lines: String = (0..31).map(|square| format!("{square} 1\n")).collect();
    assert_eq!(fs::read_to_string(saved).unwrap(), format!("31\n{lines}"));
}

#[test]
fn a_case_too_long_for_a_link_is_saved() {
    let workspace = Workspace::new();
    let outcome = workspace.stress(&format!("jumps stress {LONG_TIMEOUT}"), "noise");
    let saved = workspace.temporary_files()[0].join("SKO.OUT");
    outcome.reports(&[saved.to_str().unwrap(), "too long for a link"]);
    assert_eq!(fs::read_to_string(saved).unwrap().lines().count(), 59_999);
}

#[test]
fn a_short_input_is_saved_too() {
    let workspace = Workspace::new();
    let outcome =
        workspace.stress(&format!("jumps stress {LONG_TIMEOUT}"), "jumps nothing-left-of-0");
    assert_eq!(outcome.file_after("The whole input is in "), "1\n0 2\n");
}

#[test]
fn a_failure_that_does_not_repeat_is_called_so() {
    let note =
        "note: the failure does not repeat: on the same input again, the verdict was accepted";
    stress("jumps stress", "wrong-once").reports(&["wrong: format", note]);
    assert!(!stress("jumps stress", "jumps commas").report.contains("does not repeat"));
}

#[test]
fn the_link_leaves_the_right_output_of_a_failed_run_unjudged() {
    for (limit, ending, verdict) in
        [(LONG_TIMEOUT, "crash", "crash"), ("--timeout 1", "hang", "time-out")]
    {
        let outcome = Workspace::new()
            .stress(&format!("jumps stress {limit}"), &format!("right-then {ending}"));
        outcome.reports(&[verdict, "note: the output shown is right"]);
        assert_eq!(outcome.last_line(), "#jumps?mode=check&board=0:1&draft=0");
    }
}

#[test]
fn a_byte_order_mark_or_utf_16_is_noted() {
    stress("jumps stress", "encoded utf-8 right")
        .accepts("note: the output starts with a byte-order mark, which a judge may not read");
    stress("jumps stress", "encoded utf-16 right").accepts("note: the output is in UTF-16");
    stress("jumps stress", "encoded utf-16 nothing-left-of-0").reports(&[
        "output:\n  1\n",
        "note: the output is in UTF-16",
        "&answer=1\n",
    ]);
}

#[cfg(target_os = "linux")]
#[test]
fn the_memory_of_stress_itself_is_not_given_as_the_program_s() {
    let outcome = stress("jumps stress", "jumps right");
    outcome.accepts("\nThe peak memory was at most ");
    assert!(!outcome.report.contains("note:"), "{outcome:?}");
}
