//! `-o` loses nothing.

#![cfg(all(feature = "cli", unix))]

use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::process::Command;
use std::thread::sleep;
use std::time::Duration;

const PROGRAM: &str = env!("CARGO_BIN_EXE_invariant-lab");

/// Runs `script` in an empty folder, where `solve` answers `-2 1`. Returns all that it prints.
fn shell(script: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let script =
        format!("exec 2>&1; solve() {{ echo 0 2 | \"$LAB\" jumps solve \"$@\"; }}; {script}");
    let mut shell = Command::new("sh");
    shell.args(["-c", &script]).env("LAB", PROGRAM).current_dir(&folder);
    String::from_utf8(shell.output().unwrap().stdout).unwrap()
}

#[test]
fn a_file_that_the_shell_has_opened_is_added_to() {
    for command in [
        "solve -o /dev/stdout >> log",
        "solve -o /dev/stderr 2>> log",
        "solve -o /dev/fd/3 3>> log",
        "ln -s /dev/fd/3 link; solve -o link 3>> log",
        "solve -o log >> log",
        "solve -o /dev/stdout | cat >> log",
        "mkfifo pipe; cat pipe >> log & solve -o pipe; wait",
    ] {
        assert_eq!(
            shell(&format!("echo old > log; {command}; cat log")),
            "old\n-2 1\n",
            "{command}"
        );
    }
    let between = "{ echo before; solve -o /dev/stdout; echo after; } > log; cat log";
    assert_eq!(shell(between), "before\n-2 1\nafter\n");
}

#[test]
fn symbolic_links_stay_whether_or_not_their_file_exists() {
    for before in ["", "echo old > sub/file;"] {
        let links = "ln -s sub/second first; ln -s file sub/second";
        let after = "readlink first; readlink sub/second; cat sub/file";
        let printed = shell(&format!("mkdir sub; {before} {links}; solve -o first; {after}"));
        assert_eq!(printed, "sub/second\nfile\n-2 1\n");
    }
}

#[test]
fn permissions_are_kept_and_obeyed() {
    let with_mode =
        |mode| format!("echo old > out; chmod {mode} out; solve -o out; cat out; ls -l out");
    assert!(shell(&with_mode(640)).starts_with("-2 1\n-rw-r-----"));
    let refused = "error: cannot write out: the file is read-only\nold\n-r--r--r--";
    assert!(shell(&with_mode(444)).starts_with(refused));
}

#[test]
fn a_bad_destination_is_refused_before_any_work() {
    for puzzle in ["jumps", "trick"] {
        for path in ["missing/out", "folder", "new/", "circle", "astray", "file/out"] {
            let printed = shell(&format!(
                "mkdir folder; touch file; ln -s circle circle; ln -s missing/out astray
                 \"$LAB\" {puzzle} stress -o {path} -- touch \"$PWD/ran\"; echo $? $(ls -A)"
            ));
            assert!(printed.starts_with(&format!("error: cannot write {path}: ")), "{printed}");
            assert!(printed.ends_with("\n2 astray circle file folder\n"), "{printed}");
        }
    }
}

#[test]
fn an_input_is_never_the_output() {
    for arguments in [
        "jumps solve in -o in",
        "jumps solve in -o ./sub/../in",
        "jumps solve in -o soft",
        "jumps solve soft -o in",
        "jumps solve in -o hard",
        "jumps solve -o in < in",
        "jumps moves other --to in -o in",
        "jumps check other in -o in",
        "jumps draw in -o in",
        "jumps stress -o in -- cat in",
        "trick plan -o in < in",
        "trick check 3 in -o in",
        "trick draw 3 in -o in",
        "trick stress -o in -- cat in",
    ] {
        let printed = shell(&format!(
            "echo 2 2 > in; cp in other; mkdir sub; ln -s in soft; ln in hard
             \"$LAB\" {arguments}; echo $?; cat in hard"
        ));
        let end = "it is one of the inputs; give -o another name\n2\n2 2\n2 2\n";
        assert!(printed.ends_with(end), "{arguments}: {printed}");
    }
    // A number is not a file, and a device loses nothing.
    assert_eq!(shell("touch 2; \"$LAB\" trick plan 2 -o 2; cat 2"), "3 4\n5 2 3\n");
    assert_eq!(shell("\"$LAB\" trick plan 2 -o /dev/null < /dev/null; echo $?"), "0\n");
}

#[test]
fn a_signal_leaves_the_old_file_and_no_draft() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    let files = || fs::read_dir(&folder).unwrap().count();
    // Its moves take hundreds of megabytes, so the signal comes long before the end.
    let board: String = (0..500_000).map(|square| format!("{square} 1000000000\n")).collect();
    fs::write(path("in"), board).unwrap();
    fs::write(path("out"), "old").unwrap();
    for (name, number) in [("INT", 2), ("TERM", 15)] {
        let mut command = Command::new(PROGRAM);
        command.args(["jumps", "moves", "in", "-o", "out"]).current_dir(&folder);
        let mut child = command.stderr(std::process::Stdio::null()).spawn().unwrap();
        let has_draft = || {
            let mut entries = fs::read_dir(&folder).unwrap().flatten();
            entries.any(|entry| {
                entry.file_name().len() > 3 && entry.metadata().is_ok_and(|file| file.len() > 0)
            })
        };
        while !has_draft() {
            assert_eq!(child.try_wait().unwrap(), None);
            sleep(Duration::from_millis(2));
        }
        shell(&format!("kill -s {name} {}", child.id()));
        assert_eq!(child.wait().unwrap().signal(), Some(number));
        assert_eq!((files(), fs::read_to_string(path("out")).unwrap().as_str()), (2, "old"));
    }
}
