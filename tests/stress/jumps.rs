use std::fs;

use crate::{Desk, Outcome, PATIENT, stress};

#[test]
fn a_right_program_is_accepted() {
    let Outcome { status, report, progress } = stress("jumps stress --seed 7", "jumps right");
    assert!(
        status == 0 && report.starts_with("accepted: ") && report.contains("seed 7"),
        "{report}"
    );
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
    assert_eq!(outcome.last_line(), "#jumps?mode=check&board=0:2&answer=");
}

#[test]
fn faults_that_the_sample_misses_are_found_and_shrunk() {
    stress("jumps stress", "jumps array-to-10000").reports(&["board=9999:1,10000:1&"]);
    stress("jumps stress", "jumps short-counts").reports(&["board=0:65536&"]);
}

#[test]
fn one_piece_at_a_time_runs_out_of_time_on_a_single_tower() {
    let outcome = Desk::new().stress("jumps stress --timeout 1", "jumps one-at-a-time");
    outcome.reports(&["input:\n  1\n", "wrong: time-out: still running after 1 s"]);
}

#[test]
fn output_that_a_judge_would_reject_is_wrong() {
    stress("jumps stress", "jumps commas").reports(&["wrong: format: ", "&answer=-2,+1\n"]);
    stress("jumps stress", "print 1O").reports(&["wrong: unreadable: line 1: \"1O\""]);
}

#[test]
fn an_input_too_long_to_show_is_saved() {
    let desk = Desk::new();
    let outcome = desk.stress(&format!("jumps stress {PATIENT}"), "jumps few-lines");
    let saved = desk.temporary_files()[0].join("SKO.IN");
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
    let desk = Desk::new();
    let outcome = desk.stress(&format!("jumps stress {PATIENT}"), "noise");
    let saved = desk.temporary_files()[0].join("SKO.OUT");
    outcome.reports(&[saved.to_str().unwrap(), "too long for a link"]);
    assert_eq!(fs::read_to_string(saved).unwrap().lines().count(), 59_999);
}

#[cfg(unix)]
#[test]
fn files_are_served_in_a_temporary_folder_and_relative_paths_still_work() {
    let desk = Desk::new();
    fs::write(desk.path("SKO.OUT"), "mine").unwrap();
    std::os::unix::fs::symlink(&*crate::CONTESTANT, desk.path("solution")).unwrap();
    let run = |habit| {
        fs::write(desk.path("habit"), habit).unwrap();
        let mut command = desk.command(&format!("jumps stress --files {PATIENT}"));
        Outcome::of(command.args(["./solution", "jumps-files", "habit"]))
    };
    assert_eq!(run("right").status, 0);
    run("nothing-left-of-0").reports(&["board=0:2&answer=1\n"]);
    assert_eq!(fs::read_to_string(desk.path("SKO.OUT")).unwrap(), "mine");
    assert!(!desk.path("SKO.IN").exists() && desk.temporary_files().is_empty());
}

#[test]
fn a_program_that_ignores_the_files_is_told_so() {
    let outcome = stress("jumps stress --files", "print 0");
    outcome.reports(&["wrong: no-output: the program did not write SKO.OUT"]);
    assert!(outcome.progress.contains("leave out --files"), "{outcome:?}");
}
