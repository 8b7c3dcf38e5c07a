use super::*;
use crate::jumps::{Exercise, Impossible, Level, Preset};
use crate::text::ReadFault;

fn example() -> Board {
    "0:5,3:3".parse().unwrap()
}

const KINDS: [GoalKind; 3] = [GoalKind::Final, GoalKind::Board, GoalKind::Reach];

fn exercises() -> impl Iterator<Item = Exercise> {
    (0..360).map(|seed| {
        [Level::Easy, Level::Medium, Level::Hard][seed % 3]
            .exercise(KINDS[seed / 3 % 3], seed as u64)
    })
}

#[test]
fn following_hints_meets_a_possible_goal_in_exactly_par_moves() {
    for Exercise { board, goal } in exercises() {
        let mut game = Game::new(&board, goal.clone());
        let mut made = 0;
        while let Some(jump) = game.hint(made) {
            assert!(!game.is_won(made) && made < 100);
            game.play(made, jump.times(1)).unwrap();
            made += 1;
        }
        let is_possible = game.decision().impossible.is_none();
        assert_eq!(game.is_won(made), is_possible);
        let has_par = is_possible && goal.kind() != GoalKind::Reach;
        assert_eq!(game.remaining(0), has_par.then_some(made));
        assert_eq!(game.moves_by_page(made), 0);
    }
}

#[test]
fn after_any_play_the_link_of_every_move_opens_the_same_game() {
    let mut random = fastrand::Rng::with_seed(1997);
    for Exercise { board, goal } in exercises() {
        let mut game = Game::new(&board, goal.clone());
        // For each move, whether the page made it.
        let mut by_page = Vec::new();
        for _ in 0..12 {
            let made = random.u64(0..=game.timeline.moves()).max(game.timeline.moves() / 2);
            let jump = Jump::unloading(random.i32(-2..8))[random.usize(..3)];
            let finishes = random.u32(0..4) == 0;
            let remaining = game.remaining(made);
            let is_made = match finishes {
                true => game.finish(made).is_ok(),
                false => game.play(made, jump.times(random.u64(1..=2))).is_ok(),
            };
            if is_made {
                by_page.truncate(made as usize);
                by_page.resize(game.timeline.moves() as usize, finishes);
                assert!(!finishes || game.is_won(Count::MAX));
                let added = game.timeline.moves() - made;
                assert!(!finishes || goal.kind() == GoalKind::Reach || remaining == Some(added));
            }
        }
        for made in 0..=game.timeline.moves() {
            let link = game.link_after(made);
            let mut opened = Game::from_link(&board, goal.clone(), &link).unwrap();
            assert_eq!((opened.timeline.moves(), opened.to_link()), (made, link));
            assert_eq!(opened.timeline.seek(made), game.timeline.seek(made));
            let expected = by_page[..made as usize].iter().filter(|&&page| page).count() as Count;
            assert_eq!([game.moves_by_page(made), opened.moves_by_page(made)], [expected; 2]);
        }
    }
}

#[test]
fn a_move_in_the_middle_of_a_huge_route_keeps_the_link_short() {
    let board = Preset::Largest.board();
    let mut game = Game::from_link(&board, Goal::Final, "F").unwrap();
    let made = 123_456_789_012;
    assert_eq!(game.link_after(made), "Fx123456789012");
    game.play(made, Jump::left(9_000).times(1)).unwrap();
    game.finish(made + 1).unwrap();
    assert_eq!(game.to_link(), "Fx123456789012,L9000,F");
    assert_eq!(game.moves_by_page(Count::MAX), game.timeline.moves() - 1);
    game.finish(made).unwrap();
    assert_eq!((game.to_link(), game.timeline.moves()), ("F".to_owned(), board.fewest_moves()));
}

#[test]
fn an_impossible_game_cannot_be_finished_and_keeps_its_moves() {
    let goal = Goal::reach(6).unwrap();
    let mut game = Game::from_link(&example(), goal.clone(), "L-2,L1").unwrap();
    let proof = Impossible::TooFar { square: 6, furthest: 5 };
    assert_eq!(game.finish(1), Err(NoRoute::Impossible(proof)));
    assert_eq!(game.to_link(), "L-2,L1");
    assert!(Game::from_link(&example(), goal, "L-2,F").is_none());
}

#[test]
fn a_board_in_play_can_start_a_game_only_within_the_limits() {
    let after = |board: &str, link| {
        let mut game = Game::from_link(&board.parse().unwrap(), Goal::Final, link).unwrap();
        Board::from_pieces(game.timeline.seek(Count::MAX).pieces()).map(|board| board.to_link())
    };
    assert_eq!(after("0:999999999,2:1", "L0").unwrap(), "0:1000000000,1:1");
    let too_tall = ReadFault::TooManyPieces { square: 0, limit: 1_000_000_000 };
    assert_eq!(after("0:1000000000,2:1", "L0"), Err(too_tall));
    let too_far = ReadFault::SquareOutOfRange { found: "-1000001".into(), limit: 1_000_000 };
    assert_eq!(after("-999999:1", "L-1000001"), Err(too_far.clone()));
    assert_eq!(Goal::reach(-1_000_001), Err(too_far));
}

#[test]
fn a_detour_costs_two_moves() {
    let mut game = Game::new(&example(), Goal::Final);
    game.play(0, Jump::left(1).times(1)).unwrap();
    assert_eq!(game.remaining(1), Some(10));
    game.finish(1).unwrap();
    assert_eq!(game.timeline.moves(), 11);
    assert!(game.timeline.seek(11).is_final());
    assert_eq!(game.to_link(), "L1,F");
    assert_eq!(Game::from_link(&example(), Goal::Final, "L1,F").unwrap().timeline.moves(), 11);
}

#[test]
fn a_move_in_the_middle_of_a_run_replaces_the_rest() {
    let mut game = Game::from_link(&example(), Goal::Final, "L-2x3,R-1").unwrap();
    game.play(2, Jump::left(1).times(1)).unwrap();
    assert_eq!(game.to_link(), "L-2x2,L1");
    assert_eq!(game.timeline.seek(3).to_link(), "-2:2,-1:2,0:3,1:1,2:1,3:2");
}

#[test]
fn an_illegal_move_names_the_square_and_keeps_the_redo_list() {
    let mut game = Game::from_link(&example(), Goal::Final, "L-2").unwrap();
    let refusal = IllegalJump::TooFewPieces { square: 1, found: 0, needed: 1 };
    assert_eq!(game.play(0, Jump::right(0).times(1)), Err(refusal));
    assert_eq!(game.to_link(), "L-2");
}

#[test]
fn damaged_links_are_refused() {
    let huge = "L-2x18446744073709551615";
    for link in [
        "R0",
        "L-2x6",
        "L-2x0",
        "L",
        "é1",
        "X1",
        ",",
        "L1F",
        "F,R1",
        "F1",
        "Fx0",
        "Fx10",
        "Fx",
        "R2147483647",
        huge,
    ] {
        assert!(Game::from_link(&example(), Goal::Final, link).is_none(), "{link}");
    }
}
