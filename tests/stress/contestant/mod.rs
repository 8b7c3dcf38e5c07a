//! The program under test: `contestant PUZZLE HABIT`. It is right, but for the behaviour named.

pub mod solutions;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::{self, Command};
use std::time::Duration;
use std::{env, fs, thread};

use solutions::{jumps, trick};

fn main() {
    let words: Vec<String> = env::args().skip(1).collect();
    let input = || io::read_to_string(io::stdin()).unwrap();
    let right_plan = || trick(input().trim().parse().unwrap(), "right");
    match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["jumps", behaviour] => println!("{}", jumps(&input(), behaviour)),
        ["jumps-files", behaviour_file] => {
            let behaviour = fs::read_to_string(behaviour_file).unwrap();
            let answer = jumps(&fs::read_to_string("SKO.IN").unwrap(), &behaviour);
            // Appending would show a file left over from the run before.
            let mut file = fs::File::options().append(true).create(true).open("SKO.OUT").unwrap();
            writeln!(file, "{answer}").unwrap();
        }
        ["trick", behaviour] => {
            let n = input().trim().parse().unwrap();
            if behaviour == "hang-for-7" && n == 7 {
                hang();
            }
            if behaviour == "neerc-prompt" {
                print!("Enter N: {}", trick(n, "neerc"));
                return;
            }
            if behaviour == "talkative" {
                println!("thinking");
            }
            print!("{}", trick(n, behaviour));
        }
        // It uses files in the way of a program that calls `freopen`.
        ["files", puzzle, from, to] => {
            let mut file = fs::File::create(to).unwrap();
            let input = fs::read_to_string(from).unwrap_or_else(|_| process::exit(0));
            let output = match puzzle {
                "jumps" => jumps(&input, "right"),
                _ => trick(input.trim().parse().unwrap(), "right"),
            };
            file.write_all(output.as_bytes()).unwrap();
        }
        ["needs-file", name] => {
            let n = fs::read_to_string(name).unwrap().trim().parse().unwrap();
            fs::write("output.txt", trick(n, "neerc")).unwrap();
        }
        ["right-then", ending] => {
            println!("{}", jumps(&input(), "right"));
            if ending == "hang" { hang() } else { process::exit(3) }
        }
        // It prefers a file to standard input, as programs do while they are being written.
        ["local-input", name] => {
            let text = fs::read_to_string(name).unwrap_or_else(|_| input());
            print!("{}", trick(text.trim().parse().unwrap(), "right"));
        }
        // It needs a file that the command does not name.
        ["in-project", io_mode] => {
            let path = fs::read_to_string("needs").unwrap();
            fs::metadata(&path).expect(&path);
            if io_mode == "files" {
                let n = fs::read_to_string("input.txt").unwrap().trim().parse().unwrap();
                fs::write("output.txt", trick(n, "right")).unwrap();
            } else {
                print!("{}", right_plan());
            }
        }
        ["untidy"] => {
            assert_eq!(fs::read_to_string("changed").unwrap(), "mine");
            fs::write("changed", "ours").unwrap();
            fs::remove_dir_all("removed").unwrap();
            fs::create_dir("added").unwrap();
            fs::File::create_new("log").unwrap();
            print!("{}", right_plan());
        }
        ["slow-at-first", runs] => {
            if is_among_first_runs(runs.parse().unwrap()) {
                hang();
            }
            print!("{}", right_plan());
        }
        // It looks for its files beside itself, so that it works from an editor.
        [] => {
            env::set_current_dir(env::current_exe().unwrap().parent().unwrap()).unwrap();
            let n = fs::read_to_string("input.txt").unwrap().trim().parse().unwrap();
            fs::write("output.txt", trick(n, "right")).unwrap();
        }
        ["dev-stdin"] => println!("{}", fs::read_to_string("/dev/stdin").unwrap().len()),
        ["silent"] => drop(input()),
        ["memory-for-7", mebibytes] => {
            let n = input().trim().parse().unwrap();
            if n == 7 {
                std::hint::black_box(vec![1_u8; mebibytes.parse::<usize>().unwrap() << 20]);
            }
            print!("{}", trick(n, "right"));
        }
        ["encoded", encoding, behaviour] => {
            let text = format!("\u{FEFF}{}", jumps(&input(), behaviour));
            let bytes = match encoding {
                "utf-16" => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
                _ => text.into_bytes(),
            };
            io::stdout().write_all(&bytes).unwrap();
        }
        ["wrong-once"] => {
            let behaviour = if is_among_first_runs(1) { "commas" } else { "right" };
            println!("{}", jumps(&input(), behaviour));
        }
        ["long-errors"] => {
            eprint!("{}", String::from_iter((1..=20_000).map(|step| format!("step {step}\n"))));
            eprintln!("==1==ERROR: the cause");
            (1..=50).for_each(|frame| eprintln!("frame {frame}"));
            process::exit(1);
        }
        ["print", text] => println!("{text}"),
        ["flood"] => flood(io::stdout()),
        ["flood-errors"] => flood(io::stderr()),
        ["flood-file"] => flood(fs::File::create("SKO.OUT").unwrap()),
        ["noise"] => (1..60_000_u64).for_each(|k| println!("{}", k.pow(3) % 999_983)),
        ["abort"] => process::abort(),
        ["hang"] => hang(),
        ["spawn", generations, then] => spawn_descendants(generations.parse().unwrap(), then),
        _ => panic!("unknown arguments {words:?}"),
    }
}

/// A file in the test's workspace. Unlike the folder of a run, the workspace outlasts the run.
fn workspace_file(name: &str) -> PathBuf {
    env::temp_dir().with_file_name(name)
}

fn is_among_first_runs(count: u32) -> bool {
    (0..count).any(|run| fs::File::create_new(workspace_file(&format!("run-{run}"))).is_ok())
}

fn flood(mut out: impl Write) {
    while out.write_all("1 ".repeat(1000).as_bytes()).is_ok() {}
}

/// Sleeps longer than any test waits, but not for ever, in case a failing test leaves it running.
fn hang() {
    thread::sleep(Duration::from_secs(300));
}

/// Starts a line of descendants that hang with the pipes open. The last leaves the process group.
/// Each adds its id to the file `process-ids`.
#[expect(clippy::zombie_processes, reason = "ending them is the job of the command under test")]
fn spawn_descendants(generations: u32, then: &str) {
    let path = workspace_file("process-ids");
    let mut ids = fs::File::options().append(true).create(true).open(&path).unwrap();
    let members = || fs::read_to_string(&path).unwrap().lines().count();
    let complete = members() + generations as usize + 1;
    ids.write_all(format!("{}\n", process::id()).as_bytes()).unwrap();
    if generations > 0 {
        let mut child = Command::new(env::current_exe().unwrap());
        #[cfg(target_os = "linux")]
        if generations == 1 {
            std::os::unix::process::CommandExt::process_group(&mut child, 0);
        }
        child.args(["spawn", &(generations - 1).to_string(), "hang"]).spawn().unwrap();
    }
    while then == "exit" && members() < complete {
        thread::sleep(Duration::from_millis(1));
    }
    if then == "hang" {
        hang();
    }
}
