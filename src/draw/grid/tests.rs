use super::*;
use crate::draw::{Colour, Rect, Shape, Theme, round_colour};
use crate::trick::{Finger, Grid, Rules, Strategy};

const STAGES: [(f64, f64); 4] = [(670.0, 660.0), (720.0, 720.0), (390.0, 340.0), (280.0, 270.0)];
const NOBODY: Fingers = Fingers::Spectators(&[]);

fn surface((width, height): (f64, f64)) -> Surface {
    Surface { width, height, pixel: 1.0, theme: Theme::Light }
}

fn timeline(size: &str, holes: &[i64], start: i64) -> Timeline {
    let grid = Grid::custom(size.parse().unwrap(), holes, start).unwrap();
    Timeline::new(grid, Rules::Sgu, &Strategy::Diagonal.plan(grid, Rules::Sgu))
}

fn motion(from: u32, to: u32, fraction: f64) -> Motion {
    Motion { from: from.into(), to: to.into(), fraction }
}

fn draw(timeline: &Timeline, fingers: Fingers, motion: Motion, extras: &GridExtras) -> Scene {
    scene(timeline, fingers, motion, surface(STAGES[0]), GridView::WHOLE, extras)
}

fn layout(timeline: &Timeline, extras: &GridExtras) -> Layout {
    Layout::new(surface(STAGES[0]), GridView::WHOLE, timeline.size(), extras)
}

fn filled(scene: &Scene, colour: Colour) -> Vec<&Shape> {
    let layers = scene.layers.iter().filter(|layer| layer.ink.fill == Some(colour));
    layers.flat_map(|layer| &layer.shapes).collect()
}

fn rings(scene: &Scene) -> Vec<Point> {
    let centre = |shape: &Shape| match *shape {
        Shape::Ellipse(centre, ..) => Some(centre),
        _ => None,
    };
    filled(scene, scene.palette.orange.line).into_iter().filter_map(centre).collect()
}

fn floor(scene: &Scene) -> &[Colour] {
    let Shape::Raster(_, _, colours) = &scene.layers[0].shapes[0] else { panic!("no floor") };
    colours
}

fn texts(scene: &Scene) -> Vec<&str> {
    scene.labels.iter().map(|label| label.text.as_str()).collect()
}

#[test]
fn the_grid_fills_the_stage_and_every_cell_can_be_hit() {
    for size in ["2", "6", "50", "100", "1x12", "100x3", "5x7"] {
        for stage in STAGES {
            let size: Size = size.parse().unwrap();
            let layout = Layout::new(surface(stage), GridView::WHOLE, size, &GridExtras::default());
            let Point(width, height) = layout.extent();
            assert!((0.91..1.0).contains(&(width / stage.0).max(height / stage.1)), "{size}");
            for picture in size.pictures() {
                assert_eq!(layout.hit(layout.cell(picture).centre()), Some(picture));
            }
            assert_eq!(layout.hit(Point(1.0, 1.0)), None);
        }
    }
}

#[test]
fn a_zoom_keeps_the_picture_under_the_pointer_and_any_picture_can_be_shown() {
    let surface = surface(STAGES[0]);
    let size = "60x100".parse().unwrap();
    let extras = GridExtras { sums: true, ..GridExtras::default() };
    let layout = |view| Layout::new(surface, view, size, &extras);
    let pointer = layout(GridView::WHOLE).cell(2530).centre();
    let view = GridView::WHOLE.moved(surface, size, &extras, Point(0.0, 0.0), 8.0, pointer);
    assert_eq!(layout(view).hit(pointer), Some(2530));
    for picture in [1, 100, 3333, 6000] {
        let layout = layout(view.showing(surface, size, &extras, picture));
        let cell = layout.cell(picture);
        let area = layout.area.inset(-1.0);
        assert!(cell.x >= area.x && cell.x + cell.width <= area.x + area.width, "{picture}");
        assert!(cell.y >= area.y && cell.y + cell.height <= area.y + area.height, "{picture}");
    }
}

#[test]
fn midway_through_a_move_there_is_a_ring_between_the_tiles_for_each_way_to_go() {
    let timeline = timeline("3", &[], 1);
    let extras = GridExtras { possible: true, ..GridExtras::default() };
    let layout = layout(&timeline, &extras);
    let between = |(from, to)| layout.spot(from).towards(layout.spot(to), 0.5);
    assert_eq!(
        rings(&draw(&timeline, NOBODY, motion(1, 2, 0.5), &extras)),
        [(2, 1), (2, 3), (2, 5), (4, 1), (4, 5), (4, 7)].map(between)
    );
}

#[test]
fn rings_are_never_on_both_colours_and_show_every_move_of_a_short_round() {
    let extras = GridExtras { possible: true, ..GridExtras::default() };
    for timeline in [timeline("6", &[], 1), timeline("7", &[], 1), timeline("5x7", &[3, 10], 17)] {
        let layout = layout(&timeline, &extras);
        let stops = 0..timeline.last_stop();
        for (stop, stride) in stops.flat_map(|stop| [(stop, 1), (stop, 2), (stop, 5)]) {
            let [from, to] = [stop, stop + stride].map(|stop| timeline.tick_of_stop(stop));
            let ringed = |fraction: f64| {
                let scene = draw(&timeline, NOBODY, motion(from, to, fraction), &extras);
                let mut pictures: Vec<Picture> = (rings(&scene).into_iter())
                    .filter_map(|at| Some((at, layout.hit(at)?)))
                    .filter(|&(Point(x, y), picture)| {
                        let spot = layout.spot(picture);
                        (x - spot.0).hypot(y - spot.1) < 0.4 * layout.pitch
                    })
                    .map(|(_, picture)| picture)
                    .collect();
                pictures.dedup();
                pictures
            };
            let mut colours = Vec::new();
            for frame in 0..=70 {
                let is_light = |&picture: &Picture| timeline.grid().has_colour_after(picture, 0);
                let mut now: Vec<bool> =
                    ringed(f64::from(frame) / 70.0).iter().map(is_light).collect();
                now.dedup();
                assert!(now.len() <= 1, "frame {frame} from tick {from} to {to}");
                colours.extend(now);
            }
            colours.dedup();
            let moves = timeline.moment(to).total - timeline.moment(from).total;
            let changes = if moves <= 7 { moves } else { 4 + moves % 2 };
            assert_eq!(colours.len() as u32 - 1, changes, "from tick {from} to {to}");
            for (fraction, tick) in [(0.0, from), (1.0, to)] {
                let possible =
                    |&picture: &Picture| timeline.is_possible(picture, timeline.moment(tick));
                let expected: Vec<_> = timeline.size().pictures().filter(possible).collect();
                assert_eq!(ringed(fraction), expected);
            }
        }
    }
}

#[test]
fn a_removed_picture_is_floor_in_its_round_s_colour_and_a_hole_is_not() {
    let timeline = timeline("30", &[2, 450], 1);
    let extras = GridExtras { sweep: 31, ..GridExtras::default() };
    let scene = draw(&timeline, NOBODY, Motion::at_rest(timeline.tick(9, 0).into()), &extras);
    for (picture, &colour) in (1..).zip(floor(&scene)) {
        let expected = match timeline.removed_in(picture) {
            _ if [2, 450].contains(&picture) => scene.palette.hole,
            Some(round @ ..=9) => round_colour(round, 31, Theme::Light),
            _ => scene.palette.light_cell,
        };
        assert_eq!(colour, expected, "picture {picture}");
    }
}

#[test]
fn at_any_speed_the_count_reaches_the_end_and_changes_colour_at_most_three_times_a_second() {
    let timeline = timeline("100", &[], 1);
    for (moves, speed) in (1..=100).flat_map(|moves| [0.5, 1.0, 2.0, 5.0].map(|x| (moves, x))) {
        let seconds = Pace::seconds(moves) / speed;
        assert!(seconds * speed < 2.5);
        let counts = Vec::from_iter((0..=1000).map(|frame| {
            let motion = motion(0, moves, f64::from(frame) / 1000.0);
            Passage::new(&timeline, motion, Some(seconds)).counted()
        }));
        assert!(counts.is_sorted() && counts[0] == 0 && counts[1000] == moves);
        let changes = (1..=1000).filter(|&frame| counts[frame] % 2 != counts[frame - 1] % 2);
        for pair in Vec::from_iter(changes).windows(2) {
            let apart = (pair[1] - pair[0]) as f64 / 1000.0 * seconds;
            assert!(apart >= 1.0 / 3.0, "{moves} moves at {speed}×");
        }
    }
}

#[test]
fn each_round_is_named_once_on_its_own_band() {
    for (size, map) in [("6", false), ("6", true), ("20", false), ("20", true), ("100", false)] {
        let timeline = timeline(size, &[], 1);
        let extras = GridExtras { map, ..GridExtras::default() };
        let scene = draw(&timeline, NOBODY, Motion::at_rest(timeline.tick(3, 0).into()), &extras);
        let rounds = Vec::from_iter(scene.labels.iter().map(|label| {
            let round = label.text.trim_start_matches("Round ").parse().unwrap();
            let picture = layout(&timeline, &extras).hit(label.at).unwrap();
            assert_eq!(timeline.removed_in(picture), Some(round));
            round
        }));
        let named = if map {
            timeline.rounds().len()
        } else if size == "100" {
            1
        } else {
            3
        };
        assert_eq!(rounds, Vec::from_iter(1..=named), "N = {size}");
        assert_eq!(texts(&scene)[0], "Round 1");
    }
}

#[test]
fn a_band_too_narrow_for_its_name_shows_no_number_among_numbered_tiles() {
    let timeline = timeline("14", &[], 1);
    let extras = GridExtras { numbers: true, ..GridExtras::default() };
    let scene = draw(&timeline, NOBODY, Motion::at_rest(timeline.tick(3, 0).into()), &extras);
    assert_eq!(texts(&scene).iter().filter(|&&text| text == "2").count(), 1, "only picture 2");
}

#[test]
fn the_pictures_that_the_rings_cannot_reach_keep_their_icons_beyond_a_line() {
    let timeline = timeline("6", &[], 1);
    let extras = GridExtras { icons: true, possible: true, ..GridExtras::default() };
    let scene = draw(&timeline, NOBODY, Motion::at_rest(6), &extras);
    let mut with_icons = Vec::new();
    let mut line = 0;
    for shape in scene.layers.iter().flat_map(|layer| &layer.shapes) {
        match shape {
            Shape::Polygon(points) => with_icons.extend(layout(&timeline, &extras).hit(points[0])),
            Shape::Path(segments) => line += segments.len() / 2,
            _ => {}
        }
    }
    with_icons.sort_unstable();
    assert_eq!((with_icons, line), (vec![18, 23, 24, 28, 29, 30, 33, 34, 35, 36], 8));
}

#[test]
fn the_tiles_stay_still_while_the_rings_move_and_while_a_band_sinks() {
    let timeline = timeline("20", &[], 1);
    for (stop, map) in [(0, false), (4, false), (5, false), (4, true), (5, true)] {
        let extras = GridExtras { possible: true, chessboard: true, map, ..GridExtras::default() };
        let [from, to] = [stop, stop + 1].map(|stop| timeline.tick_of_stop(stop));
        let scenes =
            [0.1, 0.5, 0.9].map(|at| draw(&timeline, NOBODY, motion(from, to, at), &extras));
        for (still, moving) in scenes.iter().map(Scene::still_and_moving) {
            assert!(still == scenes[0].still_and_moving().0, "stop {stop}");
            assert!(moving.iter().map(|layer| layer.shapes.len()).sum::<usize>() <= 200);
        }
    }
}

#[test]
fn a_new_chessboard_fades_in() {
    let timeline = timeline("30", &[], 1);
    let extras = GridExtras { chessboard: true, chessboard_is_new: true, ..GridExtras::default() };
    let [before, between, after] = [0.0, 0.07, 0.3]
        .map(|fraction| floor(&draw(&timeline, NOBODY, motion(0, 30, fraction), &extras))[1]);
    let palette = Theme::Light.palette();
    assert_eq!([before, after], [palette.light_cell, palette.dark_cell]);
    assert!(between != before && between != after);
}

#[test]
fn a_performance_ends_with_the_last_picture_alone_on_the_stage() {
    for size in ["6", "100"] {
        let timeline = timeline(size, &[], 1);
        let extras = GridExtras { performed: true, numbers: true, ..GridExtras::default() };
        let scene = draw(&timeline, NOBODY, Motion::at_rest(timeline.last_tick().into()), &extras);
        assert_eq!(texts(&scene), ["1"]);
        assert!(floor(&scene).iter().all(|&colour| colour == scene.palette.background));
        let tiles = filled(&scene, scene.palette.cell_edge);
        assert!(matches!(tiles[..], [Shape::Rect(Rect { width: 550.0.., .. }, _)]), "{tiles:?}");
    }
}

#[test]
fn a_hand_hides_neither_the_number_nor_the_middle_of_its_picture() {
    let timeline = timeline("6", &[], 1);
    let extras = GridExtras { performed: true, numbers: true, ..GridExtras::default() };
    let crowd: Vec<_> = (0..30).map(|seed| Finger::random(&timeline, seed)).collect();
    for (stage, moves) in STAGES.into_iter().flat_map(|stage| [(stage, 0), (stage, 5)]) {
        let fingers = Fingers::Spectators(&crowd);
        let surface = surface(stage);
        let scene =
            scene(&timeline, fingers, Motion::at_rest(moves), surface, GridView::WHOLE, &extras);
        let layout = Layout::new(surface, GridView::WHOLE, timeline.size(), &extras);
        let (counts, numbers): (Vec<_>, Vec<_>) =
            scene.labels.iter().partition(|label| label.colour == scene.palette.on_hand);
        assert_eq!(numbers.len(), 36);
        let hands = filled(&scene, scene.palette.hand);
        let counted: usize = counts.iter().map(|label| label.text.parse::<usize>().unwrap()).sum();
        assert_eq!(counted + hands.len() - counts.len(), 30);
        for hand in hands {
            let Shape::Polygon(points) = hand else { panic!("{hand:?}") };
            let spot = layout.spot(layout.hit(points[0]).unwrap());
            assert!(
                points.iter().all(|at| (at.0 - spot.0).hypot(at.1 - spot.1) > 0.1 * layout.pitch)
            );
        }
    }
}

#[test]
fn a_hand_shows_the_start_and_editing_shows_nothing_of_the_plan() {
    let timeline = timeline("3x4", &[2], 7);
    let plain = GridExtras { numbers: true, possible: true, ..GridExtras::default() };
    let editing = GridExtras { editing: true, ..plain.clone() };
    for (tick, extras) in [(0, plain), (timeline.last_tick(), editing)] {
        let scene = draw(&timeline, NOBODY, Motion::at_rest(tick.into()), &extras);
        let [Shape::Polygon(hand)] = filled(&scene, scene.palette.hand)[..] else { panic!() };
        assert_eq!(layout(&timeline, &extras).hit(hand[0]), Some(7));
        assert_eq!(texts(&scene).join(" "), "1 3 4 5 6 7 8 9 10 11 12");
    }
}

#[test]
fn sums_stand_on_the_current_round_s_pictures() {
    let timeline = timeline("6", &[], 1);
    let extras = GridExtras { sums: true, ..GridExtras::default() };
    let layout = layout(&timeline, &extras);
    let sums = |tick: u32| {
        let scene = draw(&timeline, NOBODY, Motion::at_rest(tick.into()), &extras);
        assert!(["i = 1", "j = 1"].iter().all(|axis| texts(&scene).contains(axis)));
        let sum =
            |label: &crate::draw::Label| Some((layout.hit(label.at)?, label.text.parse().ok()?));
        scene.labels.iter().filter_map(sum).collect::<Vec<(Picture, u32)>>()
    };
    let removal = timeline.tick(4, 0);
    assert_eq!(sums(removal), [5, 10, 15, 20, 25].map(|picture| (picture, 6)));
    assert_eq!(sums(removal - 1), sums(removal));
    assert_eq!(sums(removal - 2), []);
}

#[test]
fn a_large_grid_takes_few_shapes() {
    let shapes = |scene: Scene| scene.layers.iter().map(|layer| layer.shapes.len()).sum::<usize>();
    let extras = GridExtras { possible: true, numbers: true, sweep: 101, ..GridExtras::default() };
    let large = timeline("100", &[], 1);
    for stop in [0, 1, 2, 101] {
        let [from, to] = [stop, stop + 1].map(|stop| large.tick_of_stop(stop));
        assert!(shapes(draw(&large, NOBODY, motion(from, to, 0.7), &extras)) < 450);
    }
    let editing = GridExtras { editing: true, ..extras };
    assert!(
        shapes(draw(&timeline("30", &[40, 41, 500], 1), NOBODY, motion(0, 0, 0.0), &editing)) < 100
    );
}
