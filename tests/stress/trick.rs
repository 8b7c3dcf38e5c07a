use crate::{Workspace, stress};

#[test]
fn a_right_program_is_accepted_under_its_own_rules() {
    for (flags, behaviour) in [("sgu", "trick right"), ("neerc", "trick neerc")] {
        let outcome = stress(&format!("trick stress --rules {flags}"), behaviour);
        let start = "accepted: a right plan for every N from 2 to 100\nThe slowest run took ";
        assert!(outcome.report.starts_with(start) && outcome.report.contains(" s, on N = "));
        assert!(outcome.status == 0 && outcome.progress.starts_with("N = 2 of 100"), "{outcome:?}");
    }
    let outcome = stress("trick stress --rules neerc", "trick right");
    outcome.reports(&[
        "moves-out-of-range: N = 2 to 100\n",
        "note: the plan is right under --rules sgu",
    ]);
    assert_eq!(outcome.last_line(), "#trick?mode=check&n=2&rules=neerc&plan=3+4/5+2+3");
}

#[test]
fn an_empty_round_fails_for_2_alone() {
    let outcome = stress("trick stress", "trick empty-round");
    outcome.reports(&[
        "fails for 1 of the 99 N tried:\n  nothing-removed: N = 2\n",
        "input:\n  2\n",
        "\nwrong: nothing-removed: round 1: ",
    ]);
    assert_eq!(outcome.last_line(), "#trick?mode=check&n=2&plan=2/3+4/5+2+3");
}

#[test]
fn a_stuck_finger_is_listed_for_every_even_n_and_explained_for_the_smallest() {
    let even: Vec<String> = (4..=100).step_by(2).map(|size| size.to_string()).collect();
    stress("trick stress", "trick stuck").reports(&[
        &format!("  finger-stuck: N = {}\n", even.join(", ")),
        "input:\n  4\n",
        "\nwrong: finger-stuck: round 2: ",
        "a walk that beats the plan:",
        "#trick?mode=check&n=4&plan=4+2+4+5+7+",
    ]);
}

#[test]
fn one_time_out_does_not_end_the_search() {
    let outcome = Workspace::new().stress("trick stress --timeout 3", "trick hang-for-7");
    outcome
        .reports(&["of the 99 N tried:\n  time-out: N = 7\n", "#trick?mode=check&n=7&plan=&v=1\n"]);
}

#[test]
fn time_outs_in_a_row_do() {
    let outcome = Workspace::new().stress("trick stress --timeout 0.05", "hang");
    outcome.reports(&["time-out: N = 2 to 6\n", "Not tried", "N = 7 to 100\n"]);
}

#[test]
fn the_failing_line_of_a_long_plan_is_shown() {
    stress("trick stress", "trick neerc").reports(&[
        "moves-out-of-range: N = 51 to 100\n",
        "  … 88 more\n  299 3 53 103\n> 301 2 52\n",
        "round 100: K = 301",
        "note: the plan is right under --rules neerc\n",
    ]);
}

#[test]
fn the_reader_s_notes_are_in_the_report() {
    stress("trick stress", "trick talkative")
        .reports(&["wrong: format", "note: line 1 was skipped: \"thinking\""]);
}

#[test]
fn a_prompt_before_a_right_plan_is_a_fault_of_format() {
    stress("trick stress --rules neerc", "trick neerc-prompt")
        .reports(&["format: N = 2 to 100\n", "wrong: format: the values are right"]);
}

#[test]
fn a_time_out_that_does_not_repeat_is_only_noted() {
    Workspace::new()
        .stress("trick stress --timeout 3", "slow-at-first 1")
        .accepts("note: the program ran out of time on N = 2, but passed when it was run again\n");
}

#[cfg(unix)]
#[test]
fn the_peak_memory_is_that_of_the_largest_run() {
    let outcome = stress("trick stress", "memory-for-7 200");
    outcome.accepts(" MiB, on N = 7.\n");
    let rest = outcome.report.split_once("The peak memory was ").unwrap().1;
    let mebibytes: u32 = rest.split(' ').next().unwrap().parse().unwrap();
    assert!((200..220).contains(&mebibytes), "{outcome:?}");
}

#[test]
fn a_time_out_that_passes_in_the_end_is_not_headed_as_a_failure() {
    let outcome = Workspace::new().stress("trick stress --timeout 3", "slow-at-first 2");
    outcome.reports(&["The program ran out of time for 1 of", "the time-out does not repeat"]);
}
