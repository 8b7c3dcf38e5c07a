//! Routes and the proofs that there are none, against breadth-first search.

use std::collections::{BTreeMap, HashMap};

use invariant_lab::jumps::{Board, Impossible, Jump, NoRoute, Route, RouteEnd};
use proptest::prelude::{prop, prop_assert, prop_assert_eq, proptest};

use crate::{board, boards, dense, seeded};

type Pieces = BTreeMap<i32, u64>;

/// Every board within `depth` moves of `start`, with its distance. It uses no code of the crate's.
fn search(start: &Board, depth: u64) -> HashMap<Pieces, u64> {
    let jump = |pieces: &Pieces, takes: &[i32], gives: &[i32]| {
        let mut after = pieces.clone();
        for square in takes {
            *after.get_mut(square)? -= 1;
        }
        gives.iter().for_each(|&square| *after.entry(square).or_default() += 1);
        after.retain(|_, count| *count > 0);
        Some(after)
    };
    let mut layer = vec![Pieces::from_iter(start.pieces())];
    let mut distances = HashMap::from([(layer[0].clone(), 0)]);
    for distance in 1..=depth {
        for pieces in std::mem::take(&mut layer) {
            let both = |&p: &i32| {
                [jump(&pieces, &[p], &[p - 2, p - 1]), jump(&pieces, &[p, p + 1], &[p + 2])]
            };
            for after in pieces.keys().flat_map(both).flatten() {
                distances.entry(after.clone()).or_insert_with(|| {
                    layer.push(after);
                    distance
                });
            }
        }
    }
    distances
}

/// Every board with up to two pieces on each of squares 0 to 3.
fn small_boards() -> impl Iterator<Item = Board> {
    (0..81).map(|code| dense([1, 3, 9, 27].map(|place| code / place % 3)))
}

/// The board at the end of `route`, each run of which must be legal.
fn replay(start: &Board, route: &Route) -> Board {
    let mut end = start.clone();
    route.runs().for_each(|run| end.apply(run).unwrap());
    let mut timeline = route.timeline();
    assert_eq!((timeline.moves(), timeline.seek(u64::MAX)), (route.moves(), &end));
    end
}

fn assert_stops_on(start: &Board, square: i32) {
    let route = start.route_to_square(square).unwrap();
    assert!(replay(start, &route).count(square) > 0, "{start}");
    let mut timeline = route.timeline();
    assert_eq!(route.moves() == 0, start.count(square) > 0);
    let mut moves = 0;
    for run in route.runs().take(100) {
        moves += run.times;
        assert_eq!(timeline.seek(moves - 1).count(square), 0, "{start}");
    }
}

fn proof(route: Result<Route, NoRoute>) -> Impossible {
    match route {
        Err(NoRoute::Impossible(proof)) => proof,
        other => panic!("expected a proof, found {other:?}"),
    }
}

#[test]
fn routes_are_as_short_as_a_search_finds_and_exist_only_where_it_finds_one() {
    const DEPTH: u64 = 7;
    let mut pairs = 0;
    for start in small_boards() {
        let distances = search(&start, DEPTH);
        for (pieces, &distance) in &distances {
            let goal = Board::from_pieces(pieces.clone()).unwrap();
            let route = start.route_to(&goal).unwrap();
            assert_eq!((route.moves(), replay(&start, &route)), (distance, goal));
            pairs += 1;
        }
        for goal in small_boards() {
            let found = distances.contains_key(&goal.pieces().collect());
            assert_eq!(start.route_to(&goal).is_ok(), found, "{start}{goal}");
        }
    }
    assert!(pairs > 10_000, "{pairs}");
}

#[test]
fn a_piece_gets_just_as_far_as_a_search_finds() {
    for start in small_boards().skip(1) {
        let furthest = search(&start, 7).into_keys().flat_map(Pieces::into_keys).max().unwrap();
        assert_eq!(start.furthest_square(), Some(furthest), "{start}");
        (-8..=furthest).for_each(|square| assert_stops_on(&start, square));
        let square = furthest + 1;
        assert_eq!(proof(start.route_to_square(square)), Impossible::TooFar { square, furthest });
    }
}

#[test]
fn a_route_to_a_square_leaves_out_what_does_not_help() {
    let route = board("0:5").route_to_square(3).unwrap();
    let runs: Vec<_> = route.runs().map(|run| run.to_string()).collect();
    assert_eq!(runs, ["L -2 2", "R -1 2", "R 0 1", "R 1 1"]);
}

#[test]
fn an_empty_board_reaches_only_itself() {
    let empty = Board::default();
    let one = board("-7:1");
    assert_eq!(empty.route_to(&empty).unwrap().moves(), 0);
    assert_eq!(empty.furthest_square(), None);
    assert_eq!(proof(empty.route_to_square(-7)), Impossible::NoPieces { square: -7 });
    assert_eq!(
        [proof(empty.route_to(&one)), proof(one.route_to(&empty))],
        [RouteEnd::Goal, RouteEnd::Start]
            .map(|heavier| Impossible::DifferentWeight { square: -7, heavier })
    );
}

#[test]
fn a_difference_that_no_decimal_shows_still_decides() {
    let start = board("1000000:1e9");
    let goal = board("-1000000:1,1000000:1e9");
    assert_eq!(start.weight(), goal.weight());
    let heavier = RouteEnd::Goal;
    assert_eq!(
        proof(start.route_to(&goal)),
        Impossible::DifferentWeight { square: -1_000_000, heavier }
    );

    // 1, 3, …, 9999 lack just a piece on 0 to weigh φ^10000.
    let odd = (1..10_000).step_by(2).map(|square| (square, 1));
    let with = |square| Board::from_pieces(odd.clone().chain([(square, 1)])).unwrap();
    assert_eq!([-1, 0].map(|square| with(square).furthest_square()), [Some(9_999), Some(10_000)]);
    assert_eq!(with(0).route_to(&board("10000:1")).unwrap().moves(), 5_000);
}

#[test]
fn routes_at_contest_size() {
    let start = dense([100_000_000; 10_000]);
    let end =
        Board::from_pieces(start.solve().squares().iter().map(|&square| (square, 1))).unwrap();
    for (from, to) in [(&start, &end), (&end, &start)] {
        let route = from.route_to(to).unwrap();
        assert_eq!((route.moves(), &replay(from, &route)), (start.fewest_moves(), to));
    }
    assert_eq!(start.furthest_square(), Some(10_039));
    [-1_000_000, 5_000, 10_000, 10_039]
        .into_iter()
        .for_each(|square| assert_stops_on(&start, square));
}

#[test]
fn a_route_past_the_limits_is_an_error() {
    let one = board("0:1");
    for square in [-1_000_001, i32::MIN] {
        assert_eq!(one.route_to_square(square).unwrap_err(), NoRoute::PastLimit);
    }
    let too_far = Impossible::TooFar { square: i32::MAX, furthest: 0 };
    assert_eq!(proof(one.route_to_square(i32::MAX)), too_far);

    // Jumping left, whole towers grow as the Fibonacci numbers do, until a count is no longer exact.
    let mut grown = one.clone();
    let mut square = 0;
    while grown.apply(Jump::left(square - 2).times(grown.count(square))).is_ok() {
        square -= 1;
    }
    for (from, to) in [(&one, &grown), (&grown, &one)] {
        assert_eq!(from.route_to(to).unwrap_err(), NoRoute::PastLimit);
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_jumps_can_be_undone_and_one_piece_more_cannot(
        start in boards(40, 100_000_000),
        tries in prop::collection::vec((prop::bool::ANY, -55..90, 1..1000_u64), 0..200),
        extra in -200..200,
    ) {
        let mut goal = start.clone();
        let mut made = 0;
        for (is_left, square, times) in tries {
            let jump = if is_left { Jump::left(square) } else { Jump::right(square) };
            made += goal.apply(jump.times(times)).map_or(0, |()| times);
        }
        let route = goal.route_to(&start).unwrap();
        prop_assert!(route.moves() <= made);
        prop_assert_eq!(&replay(&goal, &route), &start);

        let more = Board::from_pieces(goal.pieces().chain([(extra, 1)])).unwrap();
        let [ours, theirs] = [&start, &more].map(|board| board.solve().squares().to_vec());
        let differs = |square: &i32| ours.contains(square) != theirs.contains(square);
        let square = (-300..300).rfind(differs).unwrap();
        let heavier = RouteEnd::Goal;
        prop_assert_eq!(proof(start.route_to(&more)), Impossible::DifferentWeight { square, heavier });
    }

    #[test]
    fn a_piece_gets_to_every_square_up_to_the_furthest(start in boards(40, 1_000_000_000), back in 0..60) {
        if let Some(furthest) = start.furthest_square() {
            assert_stops_on(&start, furthest - back);
        }
    }
}
