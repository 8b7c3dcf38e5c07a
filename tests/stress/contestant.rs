//! The program under test: `contestant PUZZLE HABIT`. It is right, but for the habit named.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Write};
use std::process::{self, Command};
use std::time::Duration;
use std::{env, fs, thread};

fn main() {
    let words: Vec<String> = env::args().skip(1).collect();
    let input = || io::read_to_string(io::stdin()).unwrap();
    match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["jumps", habit] => println!("{}", jumps(&input(), habit)),
        ["jumps-files", habit_file] => {
            let habit = fs::read_to_string(habit_file).unwrap();
            let answer = jumps(&fs::read_to_string("SKO.IN").unwrap(), &habit);
            // Appending would show a file left over from the run before.
            let mut file = fs::File::options().append(true).create(true).open("SKO.OUT").unwrap();
            writeln!(file, "{answer}").unwrap();
        }
        ["trick", habit] => trick(input().trim().parse().unwrap(), habit),
        ["print", text] => println!("{text}"),
        ["flood"] => flood(io::stdout()),
        ["flood-errors"] => flood(io::stderr()),
        ["flood-file"] => flood(fs::File::create("SKO.OUT").unwrap()),
        ["noise"] => (1..60_000_u64).for_each(|k| println!("{}", k.pow(3) % 999_983)),
        ["abort"] => process::abort(),
        ["hang"] => hang(),
        ["breed", generations, then] => breed(generations.parse().unwrap(), then),
        _ => panic!("unknown arguments {words:?}"),
    }
}

fn jumps(input: &str, habit: &str) -> String {
    let numbers: Vec<i64> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let mut board: BTreeMap<i64, i64> = numbers[1..].chunks(2).map(|p| (p[0], p[1])).collect();
    match habit {
        "short-counts" => board.values_mut().for_each(|count| *count %= 1 << 16),
        "few-lines" => assert!(board.len() <= 30, "too many lines"),
        _ => {}
    }
    let mut unsettled: std::collections::VecDeque<i64> = board.keys().copied().collect();
    while let Some(p) = unsettled.pop_front() {
        let count = board[&p];
        if count >= 3 {
            let k = if habit == "one-at-a-time" { 1 } else { count / 3 };
            for (square, change) in [(p, -3 * k), (p - 2, k), (p + 2, k)] {
                let before = if square == p { 0 } else { board.get(&square).copied().unwrap_or(0) };
                if add(&mut board, square, change, habit) >= 3 && before < 3 {
                    unsettled.push_back(square);
                }
            }
        }
    }
    let mut unsettled: BTreeSet<i64> = board.keys().copied().collect();
    while let Some(p) = unsettled.pop_last() {
        let at = |square| board.get(&square).copied().unwrap_or(0);
        let changes = match (at(p - 1), at(p), at(p + 1)) {
            (_, 1.., 1..) => [(p, -1), (p + 1, -1), (p + 2, 1)],
            (_, 3.., _) => [(p, -3), (p - 2, 1), (p + 2, 1)],
            (0, 2, _) => [(p, -2), (p - 2, 1), (p + 1, 1)],
            _ => continue,
        };
        for (square, change) in changes {
            add(&mut board, square, change, habit);
            unsettled.extend([square - 1, square]);
        }
    }
    board.retain(|_, count| *count > 0);
    let squares: Vec<String> = board.keys().map(i64::to_string).collect();
    squares.join(if habit == "commas" { ", " } else { " " })
}

fn add(board: &mut BTreeMap<i64, i64>, square: i64, change: i64, habit: &str) -> i64 {
    match habit {
        "nothing-left-of-0" if square < 0 => return 0,
        "array-from-0" => assert!(square >= 0, "index {square} is out of bounds"),
        "array-to-10000" => assert!(square <= 10_000, "index {square} is out of bounds"),
        _ => {}
    }
    let count = board.entry(square).or_default();
    *count += change;
    *count
}

/// The diagonal plan, under SGU's rules unless the habit is `neerc`.
fn trick(n: u32, habit: &str) {
    let round = |moves: u32, removes: &dyn Fn(u32) -> bool| {
        let pictures = (0..n * n).filter(|index| removes(index / n + index % n));
        println!("{moves}{}", pictures.map(|index| format!(" {}", index + 1)).collect::<String>());
    };
    if habit == "hang-for-7" && n == 7 {
        hang();
    }
    let mut odd = (if habit == "neerc" { 2 * n } else { n } + 1..).filter(|moves| moves % 2 == 1);
    let mut farthest = 2 * n - 2;
    if habit == "stuck" && n > 2 && n.is_multiple_of(2) {
        // All of the other colour is safe to remove, but leaves the finger nowhere to go.
        round(n, &|distance| distance % 2 == 1);
    } else if habit == "empty-round" || (habit != "neerc" && n > 2) {
        round(n, &|distance| distance > n);
        farthest = n;
    }
    for diagonal in (1..=farthest).rev() {
        round(odd.next().unwrap(), &|distance| distance == diagonal);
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
/// Each adds its id to the file `family`.
#[expect(clippy::zombie_processes, reason = "ending them is the job of the command under test")]
fn breed(generations: u32, then: &str) {
    let mut family = fs::File::options().append(true).create(true).open("family").unwrap();
    let members = || fs::read_to_string("family").unwrap().lines().count();
    let complete = members() + generations as usize + 1;
    family.write_all(format!("{}\n", process::id()).as_bytes()).unwrap();
    if generations > 0 {
        let mut child = Command::new(env::current_exe().unwrap());
        #[cfg(target_os = "linux")]
        if generations == 1 {
            std::os::unix::process::CommandExt::process_group(&mut child, 0);
        }
        child.args(["breed", &(generations - 1).to_string(), "hang"]).spawn().unwrap();
    }
    while then == "exit" && members() < complete {
        thread::sleep(Duration::from_millis(1));
    }
    if then == "hang" {
        hang();
    }
}
