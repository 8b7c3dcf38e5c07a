use crate::{CONTESTANT, Desk, Outcome, stress};

#[test]
fn endless_output_is_told_from_a_time_out() {
    stress("jumps stress", "flood").reports(&["wrong: endless-output: ", "&answer=1+1+1+"]);
    stress("jumps stress --files", "flood-file").reports(&["wrong: endless-output: "]);
    // A judge ignores standard error, however long.
    Desk::new().stress("jumps stress --timeout 0.2", "flood-errors").reports(&["wrong: time-out"]);
}

#[test]
fn arguments_reach_the_program_as_they_are_and_its_output_cannot_steer_the_terminal() {
    let outcome = stress("jumps stress", "print $HOME;*\u{1b}[2J");
    outcome.reports(&["output:\n  $HOME;*\u{fffd}[2J\n", "&answer=%24HOME%3B%2A%1B%5B2J\n"]);
    assert!(!outcome.report.contains('\u{1b}'));
}

#[test]
fn a_program_that_cannot_be_started_is_a_usage_error() {
    let desk = Desk::new();
    std::fs::write(desk.path("sko.cpp"), "int main() {}").unwrap();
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
            Outcome::of(desk.command(arguments).args(program));
        assert!(status == 2 && report.is_empty() && progress.contains(cause), "{progress}");
    }
}

#[cfg(unix)]
mod unix {
    use std::os::unix::process::ExitStatusExt;
    use std::process::{Command, Stdio};

    use super::*;
    use crate::PATIENT;

    fn family(desk: &Desk) -> Vec<String> {
        let ids = std::fs::read_to_string(desk.path("family")).unwrap_or_default();
        ids.lines().map(str::to_owned).collect()
    }

    /// Whether the process was there to take the signal.
    fn signal(name: &str, id: &str) -> bool {
        let mut kill = Command::new("sh");
        kill.args(["-c", "kill -s $0 $1", name, id]).output().unwrap().status.success()
    }

    #[track_caller]
    fn assert_nothing_is_left(desk: &Desk) {
        let (gone, alive): (Vec<_>, _) = family(desk).into_iter().partition(|id| !signal("0", id));
        assert!(!gone.is_empty() && alive.is_empty(), "still running: {alive:?}");
        assert!(desk.temporary_files().is_empty());
    }

    #[test]
    fn death_by_a_signal_is_a_crash() {
        stress("jumps stress", "abort").reports(&["wrong: crash: ", "SIGABRT"]);
    }

    #[test]
    fn descendants_end_with_a_program_that_exits_or_times_out() {
        for (limit, then, verdict) in [
            (PATIENT, "exit", "wrong: different-weight"),
            ("--timeout 1", "hang", "wrong: time-out"),
        ] {
            let desk = Desk::new();
            let outcome = desk.stress(&format!("jumps stress {limit}"), &format!("breed 2 {then}"));
            outcome.reports(&[verdict]);
            assert_nothing_is_left(&desk);
        }
    }

    #[test]
    fn an_interrupt_ends_them_too() {
        for (name, number) in [("HUP", 1), ("INT", 2), ("TERM", 15)] {
            let desk = Desk::new();
            let mut command = desk.command(&format!("trick stress {PATIENT}"));
            command.arg(&*CONTESTANT).args(["breed", "2", "hang"]).stderr(Stdio::null());
            let mut stress = command.spawn().unwrap();
            while family(&desk).len() < 3 && stress.try_wait().unwrap().is_none() {
                std::thread::sleep(std::time::Duration::from_millis(5));
            }
            assert!(signal(name, &stress.id().to_string()));
            assert_eq!(stress.wait().unwrap().signal(), Some(number));
            assert_nothing_is_left(&desk);
        }
    }

    #[test]
    fn a_child_that_the_shell_left_is_spared() {
        let script =
            r#""$1" hang >&- 2>&- & echo $! > family; exec "$0" jumps stress -- "$1" abort"#;
        let (desk, mut shell) = (Desk::new(), Command::new("sh"));
        shell.args(["-c", script, env!("CARGO_BIN_EXE_invariant-lab")]).arg(&*CONTESTANT);
        Outcome::of(shell.current_dir(&desk.0)).reports(&["wrong: "]);
        assert!(signal("KILL", &family(&desk)[0]));
    }
}
