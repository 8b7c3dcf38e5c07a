//! Each run has a new, empty folder, unless `--here` is given.

use std::fs;

use crate::{LONG_TIMEOUT, Workspace, stress};

#[test]
fn every_run_starts_in_an_empty_folder() {
    stress("trick stress", "needs-empty-folder").accepts("a right plan");
}

#[test]
fn leftover_files_are_not_changed_even_if_the_command_names_them() {
    for (puzzle, input, output) in [
        ("jumps", "SKO.IN", "SKO.OUT"),
        ("jumps", "input.txt", "output.txt"),
        ("trick", "input.txt", "output.txt"),
    ] {
        let workspace = Workspace::new();
        fs::write(workspace.path(input), "my input").unwrap();
        fs::write(workspace.path(output), "my output").unwrap();
        let program = format!("files {puzzle} {input} ./{output}");
        workspace.stress(&format!("{puzzle} stress {LONG_TIMEOUT}"), &program).reports(&[
            "wrong: no-output",
            &format!("note: the program wrote {output}\n"),
            &format!("it answers with --files={input},{output}\n"),
        ]);
        assert_eq!(fs::read_to_string(workspace.path(input)).unwrap(), "my input");
        assert_eq!(fs::read_to_string(workspace.path(output)).unwrap(), "my output");
    }
}

#[test]
fn a_leftover_input_is_read_only_with_here() {
    let workspace = Workspace::new();
    fs::write(workspace.path("input.txt"), "3\n").unwrap();
    let stress_with = |flags| {
        workspace.stress(&format!("trick stress {LONG_TIMEOUT}{flags}"), "local-input input.txt")
    };
    stress_with("").accepts("a right plan for every N");
    stress_with(" --here").reports(&["fails for 98 of the 99 N"]);
}

#[test]
fn here_is_suggested_for_a_command_that_needs_the_current_folder() {
    for (flags, program) in [("", "in-project streams"), (" --files", "in-project files")] {
        let workspace = Workspace::new();
        fs::write(workspace.path("project.toml"), "").unwrap();
        let arguments = format!("trick stress {LONG_TIMEOUT}{flags}");
        let outcome = workspace.stress(&arguments, program);
        outcome.reports(&["no project in this folder", "wrong: crash", "a new, empty folder"]);
        assert!(outcome.progress.ends_with("run again with --here\n"), "{outcome:?}");

        workspace.stress(&format!("{arguments} --here"), program).accepts("a right plan");
        // Only project.toml and the folder for temporary files are there.
        assert_eq!(fs::read_dir(&workspace.0).unwrap().count(), 2);
    }
}

#[test]
fn here_is_not_suggested_where_it_cannot_help() {
    for outcome in
        [stress("jumps stress", "jumps array-from-0"), stress("jumps stress --here", "abort")]
    {
        outcome.reports(&["wrong: crash"]);
        assert!(!outcome.progress.contains("--here"), "{outcome:?}");
    }
}

#[test]
fn here_with_files_refuses_to_overwrite_a_file() {
    for name in ["SKO.IN", "sko.out"] {
        let workspace = Workspace::new();
        fs::write(workspace.path(name), "mine").unwrap();
        let outcome = workspace.stress("jumps stress --here --files", "files jumps sko.in sko.out");
        assert!(outcome.status == 2 && outcome.progress.contains("overwritten"), "{outcome:?}");
        assert_eq!(fs::read_to_string(workspace.path(name)).unwrap(), "mine");
    }
}

#[cfg(unix)]
#[test]
fn a_program_is_found_through_a_relative_entry_of_the_path() {
    let workspace = Workspace::new();
    std::os::unix::fs::symlink(&*crate::CONTESTANT, workspace.path("a.out")).unwrap();
    let mut command = workspace.command(&format!("jumps stress {LONG_TIMEOUT}"));
    command.env("PATH", ".").args(["a.out", "print", "7"]);
    crate::Outcome::of(&mut command).reports(&["output:\n  7\n"]);
}
