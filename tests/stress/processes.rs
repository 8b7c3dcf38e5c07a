use crate::{CONTESTANT, Outcome, Workspace, stress};

#[test]
fn endless_output_is_told_from_a_time_out() {
    stress("jumps stress", "flood").reports(&["wrong: endless-output: ", "&answer=1+1+1+"]);
    stress("jumps stress --files", "flood-file").reports(&["wrong: endless-output: "]);
    // A judge ignores standard error, however long.
    Workspace::new()
        .stress("jumps stress --timeout 0.2", "flood-errors")
        .reports(&["wrong: time-out"]);
}

#[test]
fn arguments_reach_the_program_as_they_are_and_its_output_cannot_steer_the_terminal() {
    let outcome = stress("jumps stress", "print $HOME;*\u{1b}[2J");
    outcome.reports(&["output:\n  $HOME;*\u{fffd}[2J\n", "&answer=%24HOME%3B%2A%1B%5B2J\n"]);
    assert!(!outcome.report.contains('\u{1b}'));
}

#[test]
fn both_ends_of_standard_error_are_shown_and_the_cause_between_them() {
    let parts = ["  step 1\n", " more\n  ==1==ERROR: the cause\n  frame 1\n", "  frame 50\n"];
    stress("jumps stress", "long-errors").reports(&parts);
}

#[test]
fn a_program_that_cannot_be_started_is_a_usage_error() {
    let workspace = Workspace::new();
    std::fs::write(workspace.path("sko.cpp"), "int main() {}").unwrap();
    for (arguments, program, cause) in [
        ("trick stress", Some("./missing"), "cannot run ./missing: "),
        ("jumps stress", Some("sko.cpp"), "write ./sko.cpp"),
        ("jumps stress --files", Some("./sko.cpp"), "compile a source file first"),
        ("jumps stress", Some("python3 sko.py"), "as separate words"),
        ("jumps stress", None, "<PROGRAM>"),
        ("trick stress --timeout 0", CONTESTANT.to_str(), "seconds from 0.001 to 3600"),
        ("trick stress --timeout NaN", CONTESTANT.to_str(), "seconds from 0.001 to 3600"),
    ] {
        let Outcome { status, report, progress } =
            Outcome::of(workspace.command(arguments).args(program));
        assert!(status == 2 && report.is_empty() && progress.contains(cause), "{progress}");
    }
}

#[cfg(unix)]
mod unix {
    use std::os::unix::process::ExitStatusExt;
    use std::process::{Child, Command, Stdio};
    use std::time::Duration;

    use super::*;
    use crate::LONG_TIMEOUT;

    fn process_ids(workspace: &Workspace) -> Vec<String> {
        let ids = std::fs::read_to_string(workspace.path("process-ids")).unwrap_or_default();
        ids.lines().map(str::to_owned).collect()
    }

    /// Whether the process was there to take the signal.
    fn signal(name: &str, id: &str) -> bool {
        let mut kill = Command::new("sh");
        kill.args(["-c", "kill -s $0 $1", name, id]).output().unwrap().status.success()
    }

    #[track_caller]
    fn assert_nothing_is_left(workspace: &Workspace, saved_cases: usize) {
        let (gone, alive): (Vec<_>, _) =
            process_ids(workspace).into_iter().partition(|id| !signal("0", id));
        assert!(!gone.is_empty() && alive.is_empty(), "still running: {alive:?}");
        assert_eq!(workspace.temporary_files().len(), saved_cases);
    }

    #[test]
    fn death_by_a_signal_is_a_crash() {
        stress("jumps stress", "abort").reports(&["wrong: crash: ", "SIGABRT"]);
    }

    #[test]
    fn descendants_end_with_a_program_that_exits_or_times_out() {
        for (limit, then, verdict) in
            [(LONG_TIMEOUT, "exit", "wrong: no-output"), ("--timeout 1", "hang", "wrong: time-out")]
        {
            let workspace = Workspace::new();
            let outcome =
                workspace.stress(&format!("jumps stress {limit}"), &format!("spawn 2 {then}"));
            outcome.reports(&[verdict]);
            assert_nothing_is_left(&workspace, 1);
        }
    }

    /// Starts `stress` through `launcher`, and waits until the program under test has its descendants.
    fn start_process_tree(workspace: &Workspace, launcher: &[&str]) -> Child {
        let stress = workspace.command(&format!("trick stress {LONG_TIMEOUT}"));
        let mut command = Command::new("env");
        command.args(launcher).arg(stress.get_program()).args(stress.get_args());
        command.arg(&*CONTESTANT).args(["spawn", "2", "hang"]);
        command.current_dir(&workspace.0).env("TMPDIR", workspace.path("temporary"));
        let mut stress = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        while process_ids(workspace).len() < 3 && stress.try_wait().unwrap().is_none() {
            std::thread::sleep(Duration::from_millis(5));
        }
        stress
    }

    #[test]
    fn an_interrupt_ends_them_too() {
        // If the tests themselves run under `nohup`, so does `stress`.
        let is_under_nohup = signal_itself("HUP");
        let signals = [("HUP", 1), ("INT", 2), ("TERM", 15)];
        for (name, number) in signals.into_iter().skip(is_under_nohup.into()) {
            let workspace = Workspace::new();
            let mut stress = start_process_tree(&workspace, &[]);
            assert!(signal(name, &stress.id().to_string()));
            assert_eq!(stress.wait().unwrap().signal(), Some(number));
            assert_nothing_is_left(&workspace, 0);
        }
    }

    /// Whether a child of this process outlives the signal.
    fn signal_itself(name: &str) -> bool {
        Command::new("sh").args(["-c", "kill -s $0 $$", name]).status().unwrap().success()
    }

    #[test]
    fn under_nohup_a_hang_up_ends_nothing() {
        let workspace = Workspace::new();
        let mut stress = start_process_tree(&workspace, &["nohup"]);
        assert!(signal("HUP", &stress.id().to_string()));
        // Once its first run is ended, a `stress` that has survived starts the next.
        assert!(signal("KILL", &process_ids(&workspace)[0]));
        while process_ids(&workspace).len() < 6 {
            assert_eq!(stress.try_wait().unwrap(), None);
            std::thread::sleep(Duration::from_millis(5));
        }
        assert!(signal("TERM", &stress.id().to_string()));
        assert_eq!(stress.wait().unwrap().signal(), Some(15));
    }

    #[test]
    fn a_script_saved_on_windows_is_told_of_its_line_ends() {
        for shebang in ["#!/bin/sh", "#!/usr/bin/env sh"] {
            // A shell writes it: a file that this process had open could be too busy to run.
            let script = r#"printf '%s\r\necho 0\r\n' "$0" > sko.sh; chmod +x sko.sh"#;
            let (workspace, mut shell) = (Workspace::new(), Command::new("sh"));
            assert!(
                shell
                    .args(["-c", script, shebang])
                    .current_dir(&workspace.0)
                    .status()
                    .unwrap()
                    .success()
            );
            let outcome = Outcome::of(workspace.command("jumps stress").arg("./sko.sh"));
            assert!(outcome.status == 2 && outcome.progress.contains("CRLF"), "{outcome:?}");
        }
    }

    #[test]
    fn a_child_that_the_shell_left_is_spared() {
        let script =
            r#""$1" hang >&- 2>&- & echo $! > process-ids; exec "$0" jumps stress -- "$1" abort"#;
        let (workspace, mut shell) = (Workspace::new(), Command::new("sh"));
        shell.args(["-c", script, env!("CARGO_BIN_EXE_invariant-lab")]).arg(&*CONTESTANT);
        Outcome::of(shell.current_dir(&workspace.0).env("TMPDIR", workspace.path("temporary")))
            .reports(&["wrong: "]);
        assert!(signal("KILL", &process_ids(&workspace)[0]));
    }
}
