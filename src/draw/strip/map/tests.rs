//! Checks the map against boards that are replayed move by move.

use fastrand::Rng;

use super::cells::log_scale;
use super::*;
use crate::draw::Theme;
use crate::draw::strip::{Proportions, StripView};
use crate::jumps::{Board, Preset, Strategy};

const SURFACE: Surface = Surface::plain(960.0, 720.0);

/// The board and the number of moves made in each row, found without seeking.
fn replayed(start: &Board, timeline: &Timeline) -> Vec<(Board, Count)> {
    let mut board = start.clone();
    let mut moves = 0;
    let mut rows = vec![(board.clone(), 0)];
    for run in timeline.runs() {
        for made in 1..=run.times {
            board.apply(run.jump.times(1)).unwrap();
            moves += 1;
            if made == run.times || timeline.moves() <= 150 {
                rows.push((board.clone(), moves));
            }
        }
    }
    rows
}

/// A board with each of its timelines: both strategies, and a route to a board on the way.
fn random_timelines(random: &mut Rng) -> (Board, [Timeline; 3]) {
    let first = random.i32(-40..40);
    let tallest = [2, 5, 200][random.usize(..3)];
    let squares = first..first + random.i32(1..25);
    let board = Board::from_pieces(squares.map(|at| (at, random.u64(..=tallest)))).unwrap();
    let [mut by_hand, shortest] = Strategy::ALL.map(|each| Timeline::new(&board, each).unwrap());
    let goal = by_hand.seek(random.u64(..=by_hand.moves())).clone();
    let route = board.route_to(&goal).unwrap().timeline();
    (board, [by_hand, shortest, route])
}

fn drawn(timeline: &mut Timeline, view: Option<StripView>) -> Scene {
    let proportions = Proportions::of(timeline);
    let view = view.unwrap_or(StripView::whole(proportions, SURFACE.width));
    let mut scene = Scene::new(SURFACE);
    let framing = Framing { surface: SURFACE, view, proportions };
    Map::new(SURFACE, timeline).draw(&mut scene, timeline, &mut MapCache::default(), framing);
    scene
}

#[test]
fn every_cell_shows_the_tallest_tower_of_its_column_on_the_replayed_board() {
    let mut random = Rng::with_seed(1);
    for _ in 0..40 {
        let (board, timelines) = random_timelines(&mut random);
        for mut timeline in timelines {
            let boards = replayed(&board, &timeline);
            let rows = Rows::of(&timeline);
            assert_eq!(rows.count, boards.len());
            let shown = boards.len().min(random.usize(2..200));
            let shade = log_scale(200);
            // One cache serves all the views, as it does while the user pans and zooms.
            let mut cache = MapCache::default();
            for squares_per_column in [1, 1, 1, 3, 3, 16] {
                let start = random.i32(-50..30) / squares_per_column;
                let columns = start..start + random.i32(1..60);
                let request = Request { columns, squares_per_column, rows: shown, tallest: 200 };
                let cells = Vec::from_iter(cache.shades(&mut timeline, rows, &request));
                assert_eq!(cells.len(), shown);
                for (index, row) in cells.into_iter().enumerate() {
                    let (board, _) = &boards[index * (boards.len() - 1) / (shown - 1).max(1)];
                    let expected = request.columns.clone().map(|column| {
                        let squares =
                            (column * squares_per_column..).take(squares_per_column as usize);
                        shade(squares.map(|square| board.count(square)).max().unwrap()) as u8
                    });
                    assert_eq!(row, Vec::from_iter(expected));
                }
            }
        }
    }
}

#[test]
fn a_press_on_a_row_goes_to_its_board_and_the_marker_comes_to_that_row() {
    let mut random = Rng::with_seed(2);
    for _ in 0..20 {
        let (board, timelines) = random_timelines(&mut random);
        for timeline in timelines {
            let map = Map::new(SURFACE, &timeline);
            let boards = replayed(&board, &timeline);
            for (row, &(_, moves)) in boards.iter().enumerate() {
                assert_eq!(map.moves_at(&timeline, map.middle(&timeline, moves)), moves);
                assert_eq!(map.rows.place(&timeline, moves), row as f64);
            }
            assert_eq!([-1e9, 1e12].map(|y| map.moves_at(&timeline, y)), [0, timeline.moves()]);
        }
    }
}

#[test]
fn no_name_covers_a_cell_and_the_board_keeps_half_of_the_room() {
    let words = MapWords { phases: ("1 Lower".into(), "2 Tidy up".into()), key: "key".into() };
    for mut timeline in (0..40).flat_map(|seed| random_timelines(&mut Rng::with_seed(seed)).1) {
        let map = Map::new(SURFACE, &timeline);
        let mut scene = drawn(&mut timeline, None);
        map.annotate(&mut scene, &timeline, Motion::at_rest(0), &words);
        assert!(2.0 * map.strip_surface().height >= SURFACE.height);
        for shape in &scene.layers[0].shapes {
            let Shape::Raster(area, ..) = shape else { panic!() };
            assert!(!scene.labels.iter().any(|label| label.bounds().overlaps(*area)));
        }
    }
}

#[test]
fn a_column_stands_under_its_square() {
    let mut timeline = Timeline::new(&"3:2".parse().unwrap(), Strategy::ByHand).unwrap();
    let scene = drawn(&mut timeline, Some(StripView { centre: 2.0, across: 8.0 }));
    let Shape::Raster(area, columns, cells) = &scene.layers[0].shapes[0] else { panic!() };
    // Squares 1 to 4 are 120 wide, and the middle of square 2 is at 480.
    assert_eq!((area.x, area.width, *columns), (300.0, 480.0, 4));
    let filled = cells.iter().map(|&cell| u8::from(cell != scene.palette.background));
    assert_eq!(Vec::from_iter(filled), [[0, 0, 1, 0], [1, 1, 1, 0], [1, 0, 0, 1]].concat());
}

#[test]
fn the_second_phase_starts_after_the_last_tower_or_the_last_left_jump() {
    let second = |board: &str, strategy| {
        Rows::of(&Timeline::new(&board.parse().unwrap(), strategy).unwrap()).second_phase
    };
    assert_eq!(second("0:3", Strategy::ByHand), None);
    assert_eq!(second("0:2", Strategy::ByHand), Some(0));
    assert_eq!(second("0:3,3:1", Strategy::ByHand), Some(4));
    assert_eq!(second("0:3", Strategy::Shortest), Some(2));
}

#[test]
fn taller_is_darker_in_both_themes() {
    for theme in [Theme::Light, Theme::Dark] {
        let colours = shade_colours(&Scene::new(Surface { theme, ..SURFACE }));
        assert!(colours[1..].is_sorted_by(|low, high| low.in_oklch()[0] > high.in_oklch()[0]));
        assert!(colours[1..].iter().all(|colour| colour.contrast(colours[0]) > 1.4));
    }
    for tallest in [1, 3, 1000, 1_000_000_000] {
        let shades = [0, 1, 2, 1 << 53].map(log_scale(tallest));
        assert!(shades.is_sorted_by(|low, high| low < high), "{shades:?}");
    }
}

#[test]
fn the_svg_of_a_large_or_a_speckled_map_is_under_two_megabytes() {
    let mut random = Rng::with_seed(3);
    let speckled = Board::from_pieces((0..380).map(|at| (at, 1 << random.u32(..27)))).unwrap();
    for board in [Preset::Largest.board(), speckled] {
        for strategy in Strategy::ALL {
            let svg = drawn(&mut Timeline::new(&board, strategy).unwrap(), None).to_svg();
            assert!((10_000..2_000_000).contains(&svg.len()), "{}", svg.len());
        }
    }
}
