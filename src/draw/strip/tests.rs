//! Properties of the picture.

use fastrand::Rng;
use strum::IntoEnumIterator;

use super::*;
use crate::draw::{Anchor, Label, Point, Rect, Shape, Surface, grouped, signed};
use crate::jumps::{Board, Count, Preset, Strategy};

/// The page's stages, each with the height that the page covers.
const STAGES: [(f64, f64); 6] = [
    (1280.0, 379.0),
    (1280.0, 244.0),
    (1024.0, 424.0),
    (960.0, 460.0),
    (390.0, 282.0),
    (667.0, 170.0),
];

fn board(pieces: &[(Square, Count)]) -> Board {
    Board::from_pieces(pieces.iter().copied()).unwrap()
}

fn solution(board: &Board) -> (Timeline, Proportions) {
    let mut timeline = Timeline::new(board, Strategy::Shortest).unwrap();
    let proportions = Proportions::of(&mut timeline);
    (timeline, proportions)
}

/// The usual view of a board's solution, around the square `action`.
fn home(proportions: Proportions, (width, height): (f64, f64), action: Square) -> Framing {
    let view = StripView::home(proportions, width, action.into());
    Framing { surface: Surface::plain(width, height), view, proportions }
}

fn random_board(random: &mut Rng, first: Square) -> Board {
    let tallest = [2, 7, 40, 2000, 1_000_000_000][random.usize(..5)];
    let squares = first..first + [2, 6, 30, 300][random.usize(..4)];
    Board::from_pieces(squares.map(|square| (square, random.u64(..=tallest)))).unwrap()
}

fn random_square(random: &mut Rng) -> Square {
    [0, -7, -130, 9_990, -999_990, 999_000][random.usize(..6)]
}

/// The ink of a label in DejaVu Sans Bold, which is wider than any font that we name.
fn ink(label: &Label) -> Rect {
    let advance = |sign| match sign {
        '\u{2009}' => 0.2,
        ' ' | '.' => 0.38,
        'l' => 0.343,
        'W' => 1.1,
        '0'..='9' | 'a'..='z' | '?' => 0.696,
        '…' | '\u{3000}'.. => 1.0,
        _ => 0.838,
    };
    let length = label.size * label.text.chars().map(advance).sum::<f64>();
    let Point(x, y) = label.at;
    let half = 0.45 * label.size;
    match label.anchor {
        Anchor::Start => Rect::new(x, y - half, length, 2.0 * half),
        Anchor::Middle => Rect::new(x - length / 2.0, y - half, length, 2.0 * half),
        Anchor::End => Rect::new(x - length, y - half, length, 2.0 * half),
        Anchor::Foot => Rect::new(x - half, y - length, 2.0 * half, length),
    }
}

#[track_caller]
fn assert_legible(scene: &Scene, seed: u64) {
    let Surface { width, height, .. } = scene.surface;
    for (index, label) in scene.labels.iter().enumerate() {
        let own = ink(label);
        let is_whole =
            own.x >= 0.0 && own.right() <= width && own.y >= 0.0 && own.bottom() <= height;
        assert!(is_whole, "seed {seed}: {label:?} is cut");
        for other in &scene.labels[..index] {
            let touches = own.inset(1e-6).overlaps(ink(other));
            assert!(!touches, "seed {seed}: {label:?} touches {other:?}");
        }
    }
}

fn has_label(scene: &Scene, text: &str, x: f64, heights: std::ops::Range<f64>) -> bool {
    let is_there = |label: &Label| label.at.0 == x && heights.contains(&label.at.1);
    scene.labels.iter().any(|label| label.text == text && is_there(label))
}

#[test]
fn no_label_touches_another_or_is_cut() {
    for seed in 0..3000 {
        let random = &mut Rng::with_seed(seed);
        let (width, height) = STAGES[random.usize(..STAGES.len())];
        let first = random_square(random);
        let goal = random_board(random, first);
        let start = random_board(random, first);
        let (mut timeline, proportions) = solution(&start);
        let from = random.u64(..=timeline.moves());
        let step = timeline.step_of(from + 1);
        let to = step
            .map_or(from, |step| [from, from + 1, step.start + step.run.times][random.usize(..3)]);
        let action = step.map_or(first, |step| step.run.jump.square + 1);
        let view = match random.usize(..3) {
            0 => StripView::home(proportions, width, action.into()),
            1 => StripView::whole(proportions, width),
            _ => StripView {
                centre: f64::from(action) + 6.0 * random.f64() - 3.0,
                across: 4.0 * 40_f64.powf(random.f64()),
            },
        };
        let typed = ["", "-12.5", "123456789012345678901234567890"].map(String::from);
        let typed: Vec<_> = (action..).zip(typed).collect();
        let weights = random.usize(..3);
        let hand = Point(width * random.f64(), height * random.f64());
        let extras = StripExtras {
            powers: weights == 1,
            weights: (weights == 2).then_some(typed),
            bars: random.bool(),
            crowding: random.bool(),
            finish: random.bool(),
            preview: random.bool().then_some(Jump::left(action)),
            held: random.bool().then_some((action, hand)),
            goal: Rc::new(if random.bool() { Goal::Board(goal) } else { Goal::Final }),
            ..StripExtras::default()
        };
        let motion = Motion { from, to, fraction: random.f64() };
        let framing = Framing { surface: Surface::plain(width, height), view, proportions };
        assert_legible(&scene(&mut timeline, motion, framing, &extras), seed);
    }
}

#[test]
fn proofs_comparisons_and_figures_are_legible() {
    let names = ["your final board, whose name goes on and on and on and on and on", "目标"];
    for seed in 0..300 {
        let random = &mut Rng::with_seed(seed);
        let (width, height) = STAGES[random.usize(..STAGES.len())];
        let surface = Surface::plain(width, height);
        let first = random_square(random);
        let [given, right] = [(); 2].map(|()| {
            let board = random_board(random, first);
            board.pieces().map(|piece| i64::from(piece.0)).collect::<Vec<_>>()
        });
        let view = comparison_view(width, &given, &right, None);
        let [ours, theirs] = [(); 2].map(|()| random_board(random, first));
        let scenes = [
            comparison(surface, view, &ours, [&given, &right], ["input", names[0], names[1]]),
            proof(surface, &ours, &theirs, first + random.i32(0..400), names),
        ];
        for scene in scenes {
            assert_legible(&scene, seed);
            assert!(scene.labels.iter().any(|label| label.text.starts_with("your final")));
            assert!(scene.labels.iter().any(|label| label.text == names[1]));
        }
        assert_legible(&random_figure(random).draw(surface), seed);
    }
}

/// One or two rows, with all that a lesson can put in a figure.
fn random_figure(random: &mut Rng) -> Figure {
    use figure::Light::{Blue, Faded, Missing, Orange, Plain};
    let last = random.i32(3..9);
    let rows = (0..random.usize(1..3)).map(|_| {
        let squares = Vec::from_iter((-2..=last).filter(|_| random.bool()));
        let light = |random: &mut Rng| [Blue, Faded, Missing, Orange, Plain][random.usize(..5)];
        figure::Row {
            name: ["", "Board A"][random.usize(..2)].into(),
            stacks: squares.iter().map(|&at| (at, random.u64(1..4), light(random))).collect(),
            weights: squares.iter().map(|&at| (at, signed(random.i64(-999..999)))).collect(),
            arrows: vec![(0, -2), (0, 1)],
        }
    });
    let rows = rows.collect();
    let sums = ["1.00 + 1.62 ≈ 2.62".into(), "1.62 × 1.62 ≈ 2.62".into()];
    let bars = figure::Bars { base: 0.5 + 2.0 * random.f64(), full: 4.0, sums, gap: "gap".into() };
    let meter = Meter { word: "Pieces:".into(), pieces: 4, most: 6, lit: true };
    Figure {
        squares: (-2, last),
        rows,
        weighs: "weighs".into(),
        marked: Some(1),
        bars: random.bool().then_some(bars),
        wall: Some((last, "Wall".into())),
        meter: random.bool().then_some(meter),
    }
}

/// Some labels may be left out for lack of room, but these must always be written.
#[test]
fn the_home_view_shows_every_number_and_count() {
    for preset in Preset::iter() {
        let (mut timeline, proportions) = solution(&preset.board());
        for (width, height) in STAGES {
            for position in
                (0..=4).map(|quarter| timeline.moves() * quarter / 4).collect::<Vec<_>>()
            {
                let action = timeline.jump(position.max(1)).unwrap().square + 1;
                let framing = home(proportions, (width, height), action);
                let extras = StripExtras::default();
                let scene = scene(&mut timeline, Motion::at_rest(position), framing, &extras);
                let layout = Layout::new(framing, &extras);
                let case = format!("{preset:?} at move {position} on {width}×{height}");
                for square in layout.visible().filter(|&square| layout.view.shows(square as Square))
                {
                    let x = layout.x(square);
                    let count = timeline.seek(position).count(square as Square);
                    assert!(
                        has_label(&scene, &signed(square), x, layout.floor..height),
                        "{case}: square {square}"
                    );
                    assert_eq!(
                        has_label(&scene, &grouped(count), x, 0.0..layout.floor),
                        count > 1,
                        "{case}: {count} on {square}"
                    );
                }
            }
        }
    }
}

#[test]
fn only_a_stack_can_be_picked_up() {
    let board = Preset::Example.board();
    for stage in STAGES {
        let layout = Layout::new(home(solution(&board).1, stage, 0), &StripExtras::default());
        let at = |square, above: f64| {
            layout.coin_at(Point(layout.x(square), layout.floor - above), &board)
        };
        assert_eq!([at(0, 2.0), at(0, 40.0), at(3, 40.0)], [Some(0), Some(0), Some(3)]);
        assert_eq!([at(1, 10.0), at(0, -5.0), at(3, layout.floor)], [None; 3]);
        assert_eq!(layout.coin_at(Point(layout.x(0) + 21.0, layout.floor - 9.0), &board), Some(0));
    }
}

/// The squares that have a stamp with a dashed outline on them.
fn ghosts(scene: &Scene, layout: &Layout) -> Vec<Square> {
    let shapes = scene.layers.iter().flat_map(|layer| &layer.shapes);
    let mut squares: Vec<_> = shapes
        .filter_map(|shape| match shape {
            Shape::Stamp(at, stamp) if stamp.parts.iter().any(|part| part.0.dashed) => {
                Some(layout.square_at(at.0))
            }
            _ => None,
        })
        .collect();
    squares.sort_unstable();
    squares
}

#[test]
fn a_held_coin_leaves_its_stack_and_has_ghosts_for_the_legal_jumps() {
    let cases: [(&[_], &[_]); 3] = [
        (&[(0, 5)], &[-2, -1]),
        (&[(-1, 1), (0, 5)], &[-2, -1, 1]),
        (&[(0, 5), (1, 1)], &[-2, -1, 2]),
    ];
    for (pieces, expected) in cases {
        let (mut timeline, proportions) = solution(&board(pieces));
        let view = StripView::close(0.0, 1280.0, 5);
        let framing = Framing { surface: Surface::plain(1280.0, 515.0), view, proportions };
        let extras = StripExtras { held: Some((0, Point(640.0, 50.0))), ..Default::default() };
        let scene = scene(&mut timeline, Motion::at_rest(0), framing, &extras);
        let layout = Layout::new(framing, &extras);
        assert_eq!(ghosts(&scene, &layout), expected);
        assert!(has_label(&scene, "4", layout.x(0), 0.0..layout.floor));
    }
}

#[test]
fn squares_and_bars_give_their_weights_as_decimals_where_they_fit() {
    let decimals = |preset: Preset, height, extras: StripExtras| {
        let (mut timeline, proportions) = solution(&preset.board());
        let framing = home(proportions, (1280.0, height), 0);
        let labels = scene(&mut timeline, Motion::at_rest(0), framing, &extras).labels;
        Vec::from_iter(labels.into_iter().map(|label| label.text).filter(|text| text.contains('.')))
    };
    let bars = || StripExtras { bars: true, ..Default::default() };
    assert_eq!(decimals(Preset::Example, 300.0, bars()), ["4.24"; 3]);
    assert!(decimals(Preset::Example, 130.0, bars()).is_empty());
    assert!(decimals(Preset::Largest, 515.0, bars()).is_empty());
    let weights = StripExtras { powers: true, ..Default::default() };
    let written = decimals(Preset::Example, 300.0, weights).join(" ");
    assert!(written.contains("0.15 0.24 0.38 0.62 1.62 2.62 4.24 6.85 11.1"), "{written}");
}

#[test]
fn a_proof_has_bars_only_if_their_gap_can_be_seen() {
    let has_bars = |ours: &[_], theirs: &[_], marked| {
        let scene =
            proof(Surface::plain(1280.0, 515.0), &board(ours), &board(theirs), marked, ["a", "b"]);
        scene.labels.iter().any(|label| label.text == "φ" || label.text == "6.85")
    };
    assert!(has_bars(&[(0, 1), (4, 1)], &[(1, 1), (4, 1)], 1));
    assert!(!has_bars(&[(0, 1), (40, 1)], &[(1, 1), (40, 1)], 1));
    assert!(has_bars(&[(0, 1)], &[(1_000_000, 1)], 1_000_000));
}

/// A stage has no size while the page lays itself out.
#[test]
fn a_paper_with_no_room_gives_a_sound_picture() {
    let board = Preset::Example.board();
    let (mut timeline, proportions) = solution(&board);
    for (width, height) in [(0.0, 0.0), (1.0, 1.0), (800.0, 0.0), (800.0, 60.0), (1.0, 500.0)] {
        let framing @ Framing { surface, view, .. } = home(proportions, (width, height), 0);
        let extras = |goal| StripExtras { bars: true, goal: Rc::new(goal), ..Default::default() };
        let motion = Motion { from: 0, to: 1, fraction: 0.5 };
        let scenes = [
            scene(&mut timeline, motion, framing, &extras(Goal::Board(board.clone()))),
            scene(&mut timeline, motion, framing, &extras(Goal::Reach(4))),
            proof(surface, &board, &Board::default(), 3, ["a", "b"]),
            comparison(surface, view, &board, [&[0], &[1]], ["a", "b", "c"]),
            random_figure(&mut Rng::with_seed(1)).draw(surface),
        ];
        for svg in scenes.map(|scene| scene.to_svg()) {
            assert!(!svg.contains("NaN") && !svg.contains("inf"), "{width}×{height}: {svg}");
        }
    }
}
