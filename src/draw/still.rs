//! A single moment as SVG, at a fixed size, for the command line and the npm
//! package.

use super::grid::{self, Boards, GridExtras, GridFrame, GridView, Legend};
use super::strip::{self, Framing, Map, MapCache, MapWords, Proportions, StripExtras, StripView};
use super::{Motion, Surface};
use crate::jumps::{self, Count};
use crate::trick::{self, Verdict};

/// The board after `moves` moves, above a map if that has its `words`. If the whole strip would be
/// too small to read, a solution that is under way is shown around its latest jump.
pub(crate) fn strip_svg(
    timeline: &mut jumps::Timeline,
    moves: Count,
    words: Option<MapWords>,
) -> String {
    let map = words.map(|words| (Map::new(Surface::plain(960.0, 720.0), timeline), words));
    let surface = map.as_ref().map_or(Surface::plain(960.0, 460.0), |(map, _)| map.strip_surface());
    let proportions = Proportions::of(timeline);
    let view = match timeline.jump(moves).filter(|_| moves < timeline.moves() && map.is_none()) {
        Some(jump) => StripView::home(proportions, surface.width, f64::from(jump.square) + 1.0),
        None => StripView::whole(proportions, surface.width),
    };
    let framing = Framing { surface, view, proportions };
    let motion = Motion::at_rest(moves);
    let finish = moves >= timeline.moves() && timeline.seek(moves).is_final();
    let extras = StripExtras { finish, ..StripExtras::default() };
    let mut scene = strip::scene(timeline, motion, framing, &extras);
    if let Some((map, words)) = map {
        map.draw(&mut scene, timeline, &mut MapCache::default(), framing);
        map.annotate(&mut scene, timeline, motion, &words);
    }
    scene.to_svg()
}

/// The grid at `tick`, with the plan beside it if asked. A wrong plan has the finger that beats it.
pub(crate) fn grid_svg(timeline: &trick::Timeline, tick: u32, has_legend: bool) -> String {
    let extras = GridExtras {
        numbers: true,
        possible: true,
        sweep: timeline.plan().rounds().len(),
        legend: has_legend.then(|| english_legend(timeline, tick)),
        ..GridExtras::default()
    };
    let surface = Surface::plain(if has_legend { 1456.0 } else { 728.0 }, 728.0);
    let motion = Motion::at_rest(tick.into());
    let frame = GridFrame { motion, surface, view: GridView::WHOLE, extras };
    grid::scene(timeline, &[], &frame, &mut Boards::default()).to_svg()
}

fn english_legend(timeline: &trick::Timeline, tick: u32) -> Legend {
    let size = timeline.size();
    let subtitle = match timeline.verdict() {
        _ if tick == 0 => "Before round 1.".to_owned(),
        _ if tick < timeline.last_tick() => {
            format!("After round {}.", timeline.moment(tick).rounds)
        }
        Verdict::Accepted { last, .. } => format!("Every finger ends on picture {last}."),
        Verdict::Wrong { round, fault, .. } => {
            format!("Round {round}: {}.", fault.in_round(*round))
        }
        Verdict::Format { .. } => "A judge would reject the form of this plan.".to_owned(),
    };
    let start = timeline.grid().start();
    let notes = format!(
        "A finger starts on picture {start}. In each round it goes on by K moves: up, down,\n\
         left or right, on pictures that are left. Then the round’s pictures go, but never\n\
         the one under the finger. No K is used twice. Rings show where it can be now.\n\
         Colour the grid like a chessboard, so each diagonal has one colour.\n\
         Every move changes the colour under the finger, and so does every odd K.\n\
         A picture can go if the finger ends the round on the other colour, or is too far."
    );
    Legend {
        title: format!("A plan for {} × {} pictures", size.rows(), size.columns()),
        subtitle,
        columns: ["Round", "Moves K", "Pictures that go"].map(str::to_owned).into(),
        count: "# in all".to_owned(),
        notes: notes.lines().map(str::to_owned).collect(),
    }
}
