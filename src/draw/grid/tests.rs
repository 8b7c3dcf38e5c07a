use super::*;
use crate::draw::{Colour, Ink, Label, RoundColours, Shape, Theme};
use crate::trick::{Grid, Plan, Round, Rules, Size, Strategy};

const STAGES: [(f64, f64); 4] = [(670.0, 660.0), (720.0, 720.0), (390.0, 340.0), (280.0, 270.0)];

fn surface((width, height): (f64, f64)) -> Surface {
    Surface::plain(width, height)
}

fn timeline(size: &str, holes: &[i64], start: i64) -> Timeline {
    let grid = Grid::custom(size.parse().unwrap(), holes, start).unwrap();
    Timeline::new(grid, Rules::Sgu, &Strategy::Diagonal.plan(grid, Rules::Sgu))
}

fn motion(from: u32, to: u32, fraction: f64) -> Motion {
    Motion { from: from.into(), to: to.into(), fraction }
}

fn frame_on(stage: (f64, f64), motion: Motion, extras: &GridExtras) -> GridFrame {
    GridFrame { motion, surface: surface(stage), view: GridView::WHOLE, extras: extras.clone() }
}

fn draw(timeline: &Timeline, motion: Motion, extras: &GridExtras) -> Scene {
    scene(timeline, &[], &frame_on(STAGES[0], motion, extras), &mut Boards::default())
}

fn draw_at(timeline: &Timeline, tick: u32, extras: &GridExtras) -> Scene {
    draw(timeline, motion(tick, tick, 0.0), extras)
}

fn layout(timeline: &Timeline, extras: &GridExtras) -> Layout {
    Layout::new(surface(STAGES[0]), GridView::WHOLE, timeline.size(), extras)
}

/// Every shape, with those of a stamp in its place, and the stamp's origin.
fn parts(scene: &Scene) -> Vec<(Point, Ink, &Shape)> {
    let mut parts = Vec::new();
    for (ink, shape) in scene.layers.iter().flat_map(|at| at.shapes.iter().map(|one| (at.ink, one)))
    {
        match shape {
            Shape::Stamp(at, stamp) => {
                parts.extend(stamp.parts.iter().map(|(ink, shape)| (*at, *ink, shape)))
            }
            _ => parts.push((Point(0.0, 0.0), ink, shape)),
        }
    }
    parts
}

fn filled(scene: &Scene, colour: Colour) -> Vec<&Shape> {
    parts(scene).into_iter().filter(|part| part.1.fill == Some(colour)).map(|part| part.2).collect()
}

fn rings(scene: &Scene) -> Vec<Point> {
    let is_ring = |ink: Ink| ink.stroke == Some(scene.palette.orange.line);
    parts(scene).into_iter().filter(|part| is_ring(part.1)).map(|part| part.0).collect()
}

/// The floor of each board, from the bottom up, and then any dots.
fn rasters(scene: &Scene) -> Vec<&[Colour]> {
    let cells = parts(scene).into_iter().filter_map(|part| match part.2 {
        Shape::Raster(_, _, colours) => Some(&colours[..]),
        _ => None,
    });
    cells.collect()
}

fn labels(scene: &Scene) -> Vec<&Label> {
    let stamped = parts(scene).into_iter().flat_map(|part| match part.2 {
        Shape::Labels(labels) => &labels[..],
        _ => &[],
    });
    stamped.chain(&scene.labels).collect()
}

fn texts(scene: &Scene) -> Vec<&str> {
    labels(scene).into_iter().map(|label| label.text.as_str()).collect()
}

/// The colours of the bands that cover `point`, found from the shapes alone.
fn bands_at(scene: &Scene, colours: &[Colour], point: Point) -> Vec<Colour> {
    let distance = |Point(x, y): Point| (x - point.0).hypot(y - point.1);
    let covering = parts(scene).into_iter().filter(|&(_, ink, shape)| match *shape {
        Shape::Line(ref ends) => {
            let [Point(x, y), Point(to_x, to_y)] = [ends[0], ends[1]];
            let along = (point.0 - x) * (to_x - x) + (point.1 - y) * (to_y - y);
            let share = along / ((to_x - x).powi(2) + (to_y - y).powi(2));
            distance(ends[0].towards(ends[1], share.clamp(0.0, 1.0))) <= ink.width / 2.0
        }
        Shape::Ellipse(centre, radius, _) => distance(centre) <= radius,
        Shape::Rect(rect, _) => rect.contains(crate::draw::Rect::around(point, 0.0, 0.0)),
        _ => false,
    });
    let inks = covering.filter_map(|(_, ink, _)| ink.stroke.or(ink.fill));
    let mut found = Vec::from_iter(inks.filter(|colour| colours.contains(colour)));
    found.dedup();
    found
}

/// A right plan that removes random pictures, so that its bands take every shape.
fn ragged(side: i64, random: &mut fastrand::Rng) -> Timeline {
    let grid = Grid::new(side).unwrap();
    let mut rounds: Vec<Round> = Vec::new();
    let play =
        |rounds: &[Round]| Timeline::growing(grid, Rules::Sgu, &Plan::from_iter(rounds.to_vec()));
    for moves in (side..).take(5) {
        rounds.push(Round { moves, pictures: Vec::new() });
        let next = play(&rounds);
        let moment = next.moment(next.last_tick());
        let safe = next.remaining_after(moment.rounds).filter(|&at| !next.is_possible(at, moment));
        let chosen = safe.filter(|_| random.u8(..4) > 0).map(i64::from);
        rounds.last_mut().unwrap().pictures.extend(chosen);
    }
    play(&rounds)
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
    let extras = GridExtras::default();
    let layout = |view| Layout::new(surface, view, size, &extras);
    let pointer = layout(GridView::WHOLE).cell(2530).centre();
    let view = GridView::WHOLE.changed(ViewChange::Zoom(8.0, pointer.0, pointer.1), layout);
    assert_eq!(layout(view).hit(pointer), Some(2530));
    for picture in [1, 100, 3333, 6000] {
        let layout = layout(view.changed(ViewChange::Show(picture), layout));
        assert!(layout.area.inset(-1.0).contains(layout.cell(picture)), "{picture}");
    }
}

#[test]
fn midway_through_a_move_there_is_no_ring_but_a_bead_for_each_way_to_go() {
    let timeline = timeline("3", &[], 1);
    let extras = GridExtras { possible: true, ..GridExtras::default() };
    let layout = layout(&timeline, &extras);
    let scene = draw(&timeline, motion(1, 2, 0.5), &extras);
    let beads = filled(&scene, scene.palette.orange.line);
    assert_eq!((rings(&scene).len(), beads.len()), (0, 6));
    for (bead, (from, to)) in
        beads.into_iter().zip([(2, 1), (2, 3), (2, 5), (4, 1), (4, 5), (4, 7)])
    {
        let Shape::Ellipse(Point(x, y), ..) = *bead else { panic!("{bead:?}") };
        let between = layout.centre(from).towards(layout.centre(to), 0.5);
        assert!((x - between.0).hypot(y - between.1) < 0.01);
    }
}

#[test]
fn rings_are_never_on_both_colours_and_show_every_move_of_a_short_round() {
    let extras = GridExtras { possible: true, ..GridExtras::default() };
    for timeline in [timeline("6", &[], 1), timeline("7", &[], 1), timeline("5x7", &[3, 10], 17)] {
        let layout = layout(&timeline, &extras);
        let stops = timeline.stops();
        for step in [2, 3, 6].into_iter().flat_map(|length| stops.windows(length)) {
            let [from, to] = [step[0], step[step.len() - 1]];
            let ringed = |fraction: f64| {
                let scene = draw(&timeline, motion(from, to, fraction), &extras);
                Vec::from_iter(rings(&scene).into_iter().filter_map(|at| layout.hit(at)))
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
fn a_ring_goes_round_its_number_and_stays_in_its_cell() {
    for (side, stage) in (2..=40).flat_map(|side| STAGES.map(|stage| (side, stage))) {
        let size = Size::square(side).unwrap();
        let layout = Layout::new(surface(stage), GridView::WHOLE, size, &GridExtras::default());
        let Some(font) = layout.number_size() else {
            assert!(layout.pitch < 28.0, "N = {side} on {stage:?} has room for numbers");
            continue;
        };
        let digits = size.last_picture().to_string().len() as f64;
        let [radius, half_line] = [layout.ring_radius(), layout.line_width() / 2.0];
        assert!(digits * Label::DIGIT_WIDTH * font / 2.0 < radius - half_line, "N = {side}");
        assert!(radius + half_line < layout.pitch / 2.0, "N = {side}");
    }
}

#[test]
fn a_large_grid_has_dots_for_rings_and_keeps_its_chessboard() {
    let timeline = timeline("100", &[], 1);
    let extras = GridExtras { possible: true, chessboard: true, ..GridExtras::default() };
    let scene = draw_at(&timeline, timeline.tick(2, 0), &extras);
    let [floor, dots] = rasters(&scene)[..] else { panic!() };
    assert_eq!(floor[..2], [scene.palette.light_cell, scene.palette.dark_cell]);
    let dotted = (0..dots.len() as u32).filter(|&index| dots[index as usize] != Colour::CLEAR);
    let dotted = dotted.map(|index| timeline.size().at(index / 400, index % 200 / 2));
    assert_eq!(Vec::from_iter(dotted), timeline.possible_after(2));
}

#[test]
fn a_band_covers_its_own_pictures_and_joins_them_but_crosses_no_other_band_or_number() {
    let mut random = fastrand::Rng::with_seed(28);
    let grid = Grid::new(7).unwrap();
    let fewest = Timeline::new(grid, Rules::Sgu, &Strategy::Fewest.plan(grid, Rules::Sgu));
    let known = [timeline("6", &[], 1), timeline("4x7", &[10, 11, 18], 3), fewest];
    for timeline in known.into_iter().chain((0..40).map(|_| ragged(random.i64(4..9), &mut random)))
    {
        let rounds = timeline.rounds().len();
        let extras = GridExtras { sweep: 8, ..GridExtras::default() };
        let scene = draw_at(&timeline, timeline.tick(rounds, 0), &extras);
        let layout = layout(&timeline, &extras);
        let strength = if timeline.verdict().is_accepted() { 1.0 } else { 0.55 };
        let shades = RoundColours::new(rounds, 8, Theme::Light);
        let colours =
            (1..=rounds).map(|at| scene.palette.background.mix(shades.of(at).body, strength));
        let colours = Vec::from_iter(colours);
        let own = |picture| Vec::from_iter(timeline.removed_in(picture).map(|at| colours[at - 1]));
        for picture in timeline.size().pictures() {
            let at = |right: f64, down: f64| {
                let point = layout.centre(picture).moved(right * layout.pitch, down * layout.pitch);
                bands_at(&scene, &colours, point)
            };
            for (right, down) in [(0.0, 0.0), (0.2, 0.2), (-0.2, 0.2), (0.2, -0.2), (-0.3, 0.0)] {
                assert_eq!(at(right, down), own(picture), "{picture} in\n{}", timeline.plan());
            }
            let (row, column) = timeline.size().row_and_column(picture);
            if row + 1 == timeline.size().rows() || column + 1 == timeline.size().columns() {
                continue;
            }
            // On a corner, only a pair that faces across it can meet, and not between two survivors.
            let below = timeline.size().at(row + 1, column);
            let gone_by = |picture, round| !timeline.remains_after(picture, round);
            let pairs = [
                [picture, below + 1, picture + 1, below],
                [picture + 1, below, picture, below + 1],
            ];
            let joined = pairs.into_iter().find(|&[one, other, left, right]| {
                timeline.removed_in(one).is_some_and(|round| {
                    own(one) == own(other) && (gone_by(left, round) || gone_by(right, round))
                })
            });
            assert_eq!(at(0.5, 0.5), joined.map(|pair| own(pair[0])).unwrap_or_default());
        }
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
fn each_round_has_one_badge_where_there_is_room_and_every_picture_keeps_its_number() {
    for (size, map, badged) in [(6, false, 3), (6, true, 7), (20, true, 21), (100, false, 1)] {
        let timeline = timeline(&size.to_string(), &[], 1);
        let extras = GridExtras { map, numbers: true, ..GridExtras::default() };
        let scene = draw_at(&timeline, timeline.tick(3, 0), &extras);
        let layout = layout(&timeline, &extras);
        let (badges, numbers): (Vec<_>, Vec<_>) =
            labels(&scene).into_iter().partition(|label| label.colour == scene.palette.background);
        assert_eq!(
            (badges.len(), numbers.len()),
            (badged, if size < 100 { size * size } else { 0 })
        );
        for (round, badge) in (1..).zip(badges) {
            let beside = layout.hit(badge.at.moved(2.0, -2.0)).unwrap();
            assert_eq!((badge.text.parse(), timeline.removed_in(beside)), (Ok(round), Some(round)));
        }
        assert!(numbers.iter().all(|label| label.text.parse().ok() == layout.hit(label.at)));
    }
}

#[test]
fn the_icons_all_go_with_the_first_move_and_the_next_pictures_to_go_are_outlined() {
    let timeline = timeline("6", &[], 1);
    let extras =
        GridExtras { icons: true, outlines: true, chessboard: true, ..GridExtras::default() };
    let layout = layout(&timeline, &extras);
    let shown = |tick: u32| {
        let scene = draw_at(&timeline, tick, &extras);
        let mut icons = 0;
        let mut outlined = Vec::new();
        for (_, ink, shape) in parts(&scene) {
            match *shape {
                Shape::Polygon(_) if ink.fill != Some(scene.palette.hand) => icons += 1,
                Shape::Rect(rect, _) if ink.dashed => outlined.extend(layout.hit(rect.centre())),
                _ => {}
            }
        }
        let faces = outlined.iter().map(|&picture| rasters(&scene)[0][picture as usize - 1]);
        (icons, outlined.clone(), faces.filter(|&face| face == scene.palette.dark_cell).count())
    };
    assert_eq!([shown(0), shown(1)], [(36, vec![], 0), (0, vec![], 0)]);
    assert_eq!(shown(timeline.tick(2, 9)), (0, vec![6, 11, 16, 21, 26, 31], 6));
    assert_eq!([shown(timeline.tick(2, 8)), shown(timeline.tick(3, 0))], [shown(1), shown(1)]);
}

#[test]
fn a_round_needs_only_two_new_boards_however_many_frames_it_has() {
    let timeline = timeline("20", &[], 1);
    let extras =
        GridExtras { possible: true, outlines: true, numbers: true, ..GridExtras::default() };
    let mut boards = Vec::new();
    let mut kept = Boards::default();
    for (stop, frame) in (4..8).flat_map(|stop| (0..=20).map(move |frame| (stop, frame))) {
        let [from, to] = [stop, stop + 1].map(|stop| timeline.stops()[stop]);
        let motion = motion(from, to, f64::from(frame) / 20.0);
        let scene = scene(&timeline, &[], &frame_on(STAGES[0], motion, &extras), &mut kept);
        assert!(scene.layers == draw(&timeline, motion, &extras).layers);
        for shape in scene.layers.iter().flat_map(|layer| &layer.shapes) {
            if matches!(shape, Shape::Stamp(_, stamp) if stamp.parts.len() > 1)
                && !boards.contains(shape)
            {
                boards.push(shape.clone());
            }
        }
    }
    assert_eq!(boards.len(), 1 + 2 * 2);
}

#[test]
fn a_new_chessboard_fades_in() {
    let timeline = timeline("30", &[], 1);
    let extras = GridExtras { chessboard: true, chessboard_is_new: true, ..GridExtras::default() };
    let seconds = [0.0, 0.07, 0.3].map(|fraction| {
        let scene = draw(&timeline, motion(0, 30, fraction), &extras);
        Vec::from_iter(rasters(&scene).iter().map(|floor| floor[1]))
    });
    let [light, dark] = [Theme::Light.palette().light_cell, Theme::Light.palette().dark_cell];
    assert_eq!(seconds, [vec![light], vec![light, dark], vec![dark]]);
}

#[test]
fn a_performance_shows_no_band_and_ends_with_the_last_picture_alone_on_the_stage() {
    for size in ["6", "100"] {
        let timeline = timeline(size, &[], 1);
        let extras = GridExtras { performed: true, numbers: true, ..GridExtras::default() };
        let [midway, end] = [timeline.tick(3, 0), timeline.last_tick()]
            .map(|tick| draw_at(&timeline, tick, &extras));
        assert!(rasters(&midway)[0].iter().all(|&colour| colour == end.palette.background));
        assert!(!parts(&midway).iter().any(|part| matches!(part.2, Shape::Line(_))));
        assert_eq!(texts(&end), ["1"]);
        let border = filled(&end, end.palette.cell_edge);
        assert!(
            border.iter().any(|line| matches!(line, Shape::Rect(rect, _) if rect.width > 550.0))
        );
    }
}

#[test]
fn a_hand_hides_neither_the_number_nor_the_middle_of_its_picture() {
    let timeline = timeline("6", &[], 1);
    let extras = GridExtras { performed: true, numbers: true, ..GridExtras::default() };
    let crowd: Vec<_> = (0..30).map(|seed| Finger::random(&timeline, seed)).collect();
    for (stage, moves) in STAGES.into_iter().flat_map(|stage| [(stage, 0), (stage, 5)]) {
        let frame = frame_on(stage, Motion::at_rest(moves), &extras);
        let scene = scene(&timeline, &crowd, &frame, &mut Boards::default());
        let layout = Layout::new(frame.surface, frame.view, timeline.size(), &extras);
        let (counts, numbers): (Vec<_>, Vec<_>) =
            labels(&scene).into_iter().partition(|label| label.colour == scene.palette.on_hand);
        assert_eq!(numbers.len(), 36);
        let hands = filled(&scene, scene.palette.hand);
        let counted: usize = counts.iter().map(|label| label.text.parse::<usize>().unwrap()).sum();
        assert_eq!(counted + hands.len() - counts.len(), 30);
        for hand in hands {
            let Shape::Polygon(points) = hand else { panic!("{hand:?}") };
            let spot = layout.centre(layout.hit(points[0]).unwrap());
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
        let scene = draw_at(&timeline, tick, &extras);
        let [Shape::Polygon(hand)] = filled(&scene, scene.palette.hand)[..] else { panic!() };
        assert_eq!(layout(&timeline, &extras).hit(hand[0]), Some(7));
        // The editor keeps the hole's number, under the hatching.
        let hole = layout(&timeline, &extras).cell(2);
        let hatched = parts(&scene).into_iter().filter_map(|(at, _, shape)| match *shape {
            Shape::Stamp(at, _) => Some(at),
            Shape::Line(_) => Some(at),
            _ => None,
        });
        assert_eq!(Vec::from_iter(hatched).last(), Some(&Point(hole.x, hole.y)));
        assert_eq!(texts(&scene).len(), if extras.editing { 12 } else { 11 });
    }
}

#[test]
fn the_shapes_of_a_large_grid_follow_its_rounds_and_not_its_cells() {
    let extras = GridExtras { possible: true, numbers: true, sweep: 101, ..GridExtras::default() };
    let large = timeline("100", &[], 1);
    for stop in [0, 1, 2, 101, 202] {
        assert!(parts(&draw_at(&large, large.stops()[stop], &extras)).len() < 1000);
    }
}
