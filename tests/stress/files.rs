//! Programs that read and write files, whether or not `stress` is told so.

use std::fs;

use crate::{LONG_TIMEOUT, Outcome, Workspace, stress};

#[cfg(unix)]
#[test]
fn files_are_served_in_a_temporary_folder_and_relative_paths_still_work() {
    let workspace = Workspace::new();
    fs::write(workspace.path("SKO.OUT"), "mine").unwrap();
    std::os::unix::fs::symlink(&*crate::CONTESTANT, workspace.path("solution")).unwrap();
    let run = |behaviour| {
        fs::write(workspace.path("behaviour"), behaviour).unwrap();
        let mut command = workspace.command(&format!("jumps stress --files {LONG_TIMEOUT}"));
        Outcome::of(command.args(["./solution", "jumps-files", "behaviour"]))
    };
    assert_eq!(run("right").status, 0);
    assert!(workspace.temporary_files().is_empty());
    run("nothing-left-of-0").reports(&["board=0:2&answer=1\n"]);
    assert_eq!(fs::read_to_string(workspace.path("SKO.OUT")).unwrap(), "mine");
    assert!(!workspace.path("SKO.IN").exists());
}

#[test]
fn files_may_have_any_names_and_the_usual_ones_either_case() {
    for (flags, program) in [
        ("jumps stress --files", "files jumps sko.in sko.out"),
        ("trick stress --files", "files trick INPUT.TXT OUTPUT.TXT"),
        ("trick stress --files=n.dat,plan.sol", "files trick n.dat plan.sol"),
    ] {
        let outcome = stress(flags, program);
        assert_eq!(outcome.status, 0, "{outcome:?}");
    }
    for names in ["in", "a,b,c", "../in,out", "in,", "same,SAME"] {
        let outcome = stress(&format!("jumps stress --files={names}"), "print 0");
        assert!(outcome.status == 2 && outcome.progress.contains("--files"), "{outcome:?}");
    }
}

#[test]
fn a_silent_program_is_told_which_flag_gets_an_answer_from_it() {
    let outcome = stress("jumps stress", "files jumps sko.in sko.out");
    outcome.reports(&[
        "wrong: no-output: the program printed nothing\n",
        "note: the program wrote sko.out\n",
        "it answers with --files=sko.in,sko.out\n",
        "freopen",
    ]);
    assert!(
        outcome.progress.ends_with("note: run again with --files=sko.in,sko.out\n"),
        "{outcome:?}"
    );

    stress("trick stress", "needs-file input.txt").reports(&[
        "wrong: crash",
        "printed nothing, and seems to use files",
        "with --files=input.txt,output.txt\n",
    ]);
    stress("trick stress --rules neerc --files=input.txt,output.txt", "needs-file input.txt")
        .accepts("a right plan");
    stress("jumps stress --files", "files jumps magic.in magic.out").reports(&[
        "wrong: no-output: the program did not write SKO.OUT",
        "it answers with --files=magic.in,magic.out\n",
    ]);

    let outcome = stress("jumps stress --files", "jumps right");
    outcome.reports(&["it answers without --files"]);
    assert!(outcome.progress.contains("leave out --files"), "{outcome:?}");
}

#[test]
fn no_flag_is_advised_unless_it_helps() {
    let outcome = stress("trick stress", "print Hello");
    outcome.reports(&["no-output: N = 2 to 100", "the program printed no number", "freopen"]);
    for outcome in [outcome, stress("jumps stress --files", "abort")] {
        assert!(!outcome.report.contains("it answers") && !outcome.progress.contains("--files"));
    }
}

#[test]
fn freopen_is_not_blamed_for_a_program_that_reads_its_input() {
    let behaviours = if cfg!(unix) { &["silent", "dev-stdin"][..] } else { &["silent"] };
    for behaviour in behaviours {
        let outcome = stress("jumps stress", behaviour);
        assert!(outcome.status == 1 && !outcome.report.contains("freopen"), "{outcome:?}");
    }
    stress("jumps stress", "print 7")
        .reports(&["the usual cause of ignoring the input is freopen"]);
}
