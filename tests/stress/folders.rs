//! The program runs in a copy of the user's files, unless `--here` is given.

use std::env::consts::EXE_SUFFIX;
use std::fs;

use crate::{CONTESTANT, LONG_TIMEOUT, Outcome, Workspace, stress};

impl Workspace {
    fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    /// Adds more files than are ever copied. All are newer than the files from before.
    fn crowd(&self, folder: &str) {
        (0..1500).for_each(|number| self.write(&format!("{folder}/{number}.o"), ""));
    }
}

#[test]
fn no_run_sees_what_an_earlier_one_did_and_neither_does_the_user() {
    let workspace = Workspace::new();
    workspace.write("changed", "mine");
    workspace.write("removed/file", "mine");
    workspace.stress(&format!("trick stress {LONG_TIMEOUT}"), "untidy").accepts("a right plan");
    for name in ["changed", "removed/file"] {
        assert_eq!(fs::read_to_string(workspace.path(name)).unwrap(), "mine");
    }
    assert_eq!(fs::read_dir(&workspace.0).unwrap().count(), 3);
    assert!(workspace.temporary_files().is_empty());
}

#[test]
fn a_program_that_uses_its_own_folder_gets_a_copy_however_it_is_named() {
    let workspace = Workspace::new();
    workspace.write("work/output.txt", "mine");
    workspace.write("other/notes", "");
    let absolute = workspace.path(&format!("work/magic{EXE_SUFFIX}"));
    fs::copy(&*CONTESTANT, &absolute).unwrap();
    let relative = |folder| format!("{folder}/magic{EXE_SUFFIX}").into();
    let starts = [
        ("work", relative(".")),
        (".", relative("work")),
        ("other", relative("../work")),
        ("other", absolute.clone()),
        ("work", absolute),
    ];
    for (folder, program) in starts {
        let mut command = workspace.command(&format!("trick stress --files {LONG_TIMEOUT}"));
        Outcome::of(command.current_dir(workspace.path(folder)).arg(program))
            .accepts("a right plan");
        assert_eq!(fs::read_to_string(workspace.path("work/output.txt")).unwrap(), "mine");
        assert_eq!(fs::read_dir(workspace.path("work")).unwrap().count(), 2);
    }
}

#[cfg(unix)]
#[test]
fn scripts_and_links_work_beside_a_build_tree_and_cannot_reach_the_originals() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let workspace = Workspace::new();
    workspace.write("out/release/notes", "mine");
    workspace.write("run.sh", "#!/bin/sh\necho ours >linked/notes\nout/release/a.out print 7");
    fs::set_permissions(workspace.path("run.sh"), PermissionsExt::from_mode(0o500)).unwrap();
    symlink(&*CONTESTANT, workspace.path("out/release/a.out")).unwrap();
    symlink(workspace.path("out/release"), workspace.path("linked")).unwrap();
    symlink(".", workspace.path("loop")).unwrap();
    symlink("nowhere", workspace.path("broken")).unwrap();
    workspace.crowd("build");
    for words in [&["./run.sh"][..], &["sh", "-c", "ulimit -c 0; ./run.sh"]] {
        let mut command = workspace.command(&format!("jumps stress {LONG_TIMEOUT}"));
        Outcome::of(command.args(words)).reports(&["output:\n  7\n"]);
        assert_eq!(fs::read_to_string(workspace.path("out/release/notes")).unwrap(), "mine");
    }
}

#[cfg(unix)]
#[test]
fn a_program_may_have_the_name_of_the_output_file() {
    let workspace = Workspace::new();
    std::os::unix::fs::symlink(&*CONTESTANT, workspace.path("sko.out")).unwrap();
    let mut command = workspace.command(&format!("jumps stress {LONG_TIMEOUT}"));
    Outcome::of(command.args(["./sko.out", "print", "7"])).reports(&["output:\n  7\n"]);
}

#[test]
fn such_a_program_runs_in_the_copy_too() {
    let workspace = Workspace::new();
    fs::create_dir(workspace.path("work")).unwrap();
    fs::copy(&*CONTESTANT, workspace.path("work/output.txt")).unwrap();
    // With no arguments, it reads input.txt and writes output.txt in its own folder.
    let mut command = workspace.command(&format!("trick stress --files {LONG_TIMEOUT}"));
    Outcome::of(command.arg("work/output.txt")).accepts("a right plan");
    assert!(
        fs::read(workspace.path("work/output.txt")).unwrap() == fs::read(&*CONTESTANT).unwrap()
    );
    assert_eq!(fs::read_dir(workspace.path("work")).unwrap().count(), 1);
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
fn here_is_suggested_for_a_file_that_the_copy_lacks() {
    for (flags, program) in [("", "in-project streams"), (" --files", "in-project files")] {
        let workspace = Workspace::new();
        let arguments = format!("trick stress {LONG_TIMEOUT}{flags}");
        let needing = |name| {
            workspace.write("needs", name);
            workspace.stress(&arguments, program)
        };
        for name in ["data/table", ".hidden", "film"] {
            workspace.write(name, "");
        }
        needing("data/table").accepts("a right plan");
        assert!(!needing("nowhere").progress.contains("--here"));
        needing(".hidden").reports(&["wrong: crash", ".hidden: it leaves out hidden files"]);

        fs::File::create(workspace.path("film")).unwrap().set_len(65 << 20).unwrap();
        let outcome = needing("film");
        outcome.reports(&["wrong: crash", "film: it stops at 1000 files or 64 MiB"]);
        assert!(outcome.progress.ends_with("add --here\n"), "{outcome:?}");

        workspace.stress(&format!("{arguments} --here"), program).accepts("a right plan");
        // The four names above and the folder for temporary files are all that is there.
        assert_eq!(fs::read_dir(&workspace.0).unwrap().count(), 5);
    }
}

#[test]
fn here_is_not_suggested_where_it_cannot_help() {
    let crowded = Workspace::new();
    crowded.crowd("build");
    for outcome in [
        stress("jumps stress", "jumps array-from-0"),
        stress("jumps stress", "abort"),
        stress("jumps stress --files", "abort"),
        stress("jumps stress --here", "abort"),
        crowded.stress(&format!("jumps stress {LONG_TIMEOUT}"), "abort"),
    ] {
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
