//! The program under test: `contestant PUZZLE HABIT`. It is right, but for the behaviour named.

pub mod solutions;

use std::io::{self, Write};
use std::process::{self, Command};
use std::time::Duration;
use std::{env, fs, thread};

use solutions::{jumps, trick};

fn main() {
    let words: Vec<String> = env::args().skip(1).collect();
    let input = || io::read_to_string(io::stdin()).unwrap();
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
            if behaviour == "talkative" {
                println!("thinking");
            }
            print!("{}", trick(n, behaviour));
        }
        // As after `freopen`.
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
            fs::write("output.txt", trick(n, "right")).unwrap();
        }
        ["right-then", ending] => {
            println!("{}", jumps(&input(), "right"));
            if ending == "hang" { hang() } else { process::exit(3) }
        }
        ["wrong-once"] => {
            let behaviour = if fs::File::create_new("ran").is_ok() { "commas" } else { "right" };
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

fn flood(mut out: impl Write) {
    while out.write_all("1 ".repeat(1000).as_bytes()).is_ok() {}
}

/// Longer than a test waits, yet a test that fails leaves nothing for good.
fn hang() {
    thread::sleep(Duration::from_secs(300));
}

/// Starts a line of descendants that hang with the pipes open. The last leaves the process group.
/// Each adds its id to the file `process-ids`.
#[expect(clippy::zombie_processes, reason = "ending them is the job of the command under test")]
fn spawn_descendants(generations: u32, then: &str) {
    let mut ids = fs::File::options().append(true).create(true).open("process-ids").unwrap();
    let members = || fs::read_to_string("process-ids").unwrap().lines().count();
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
