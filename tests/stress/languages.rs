//! Commands for Python, Java and Node start as typed, although they run in a copy of their folder.
//!
//! A test is shown as ignored if its language is not installed.

use std::fs;
use std::path::Path;

use assert_cmd::Command;
use libtest_mimic::{Arguments, Trial};
use tempfile::TempDir;

/// Each program prints this wrong answer, which it gets from a second source file.
const OUTPUT: &str = "output:\n  7\n";

fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

fn execute(folder: &Path, command_line: &str) {
    let (tool, arguments) = command_line.split_once(' ').unwrap();
    Command::new(tool).args(arguments.split(' ')).current_dir(folder).assert().success();
}

#[track_caller]
fn assert_starts(folder: &Path, command_line: &str) {
    let temporary = tempfile::tempdir().unwrap();
    let mut stress = Command::new(env!("CARGO_BIN_EXE_invariant-lab"));
    stress.current_dir(folder).env_remove("CLASSPATH");
    stress.envs(["TMPDIR", "TMP"].map(|name| (name, temporary.path())));
    stress.args(["jumps", "stress", "--timeout", "120", "--"]).args(command_line.split(' '));
    let report = String::from_utf8(stress.output().unwrap().stdout).unwrap();
    assert!(report.contains(OUTPUT), "{command_line}:\n{report}");
}

fn python() {
    let program = "import sys, helper\nsys.stdin.read()\nprint(helper.ANSWER)";
    let folder = folder_with(&[
        ("sko.py", program),
        ("helper.py", "ANSWER = 7"),
        ("sko", "a compiled program with the module's name"),
        ("package/__main__.py", program),
    ]);
    for command_line in
        ["python3 sko.py", "python3 -m sko", "python3 -Sm sko", "python3 -m package"]
    {
        assert_starts(folder.path(), command_line);
    }
    assert_starts(&folder.path().join("package"), "python3 ../sko.py");
    assert!(!folder.path().join("__pycache__").exists());
}

fn java() {
    let program = "class Main { public static void main(String[] words) throws Exception { \
                   System.in.read(); System.out.println(Helper.answer); } }";
    let folder = folder_with(&[
        ("Main.java", program),
        ("Helper.java", "class Helper { static int answer = 7; }"),
        ("Main", "a compiled program with the class's name"),
    ]);
    execute(folder.path(), "javac Main.java Helper.java");
    execute(folder.path(), "jar cfe sko.jar Main Main.class Helper.class");
    let class_path = std::env::join_paths(["lib", "."]).unwrap();
    let with_list = format!("java -cp {} Main", class_path.display());
    for command_line in ["java Main", "java -cp . Main", &with_list, "java -jar sko.jar"] {
        assert_starts(folder.path(), command_line);
    }
    execute(folder.path(), "javac -d out Main.java Helper.java");
    assert_starts(folder.path(), "java --class-path=out Main");
}

fn node() {
    let folder = folder_with(&[
        ("sko.js", "require('fs').readFileSync(0); console.log(require('./helper.js'));"),
        ("helper.js", "module.exports = '7';"),
    ]);
    assert_starts(folder.path(), "node sko.js");
}

/// A test that is ignored unless `tool` is installed.
fn test(name: &str, tool: &str, check: fn()) -> Trial {
    let is_missing = Command::new(tool).arg("--version").ok().is_err();
    let body = move || {
        check();
        Ok(())
    };
    Trial::test(name, body).with_ignored_flag(is_missing)
}

fn main() {
    let tests = vec![
        test("python_finds_scripts_and_modules", "python3", python),
        test("java_finds_classes_and_jars", "javac", java),
        test("node_finds_scripts", "node", node),
    ];
    libtest_mimic::run(&Arguments::from_args(), tests).exit();
}
