//! Jumps, for JavaScript.

use js_sys::Number;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::argument::Argument;
use super::{Thrown, in_english, to_js};
use crate::draw::still::strip_svg;
use crate::jumps::{
    Answer, Board, Count, Goal, Impossible, Jump, NoRoute, Square, Strategy, Timeline, Verdict,
    Weight, judge,
};
use crate::text::{Parsed, ReadFault};

#[wasm_bindgen(typescript_custom_section)]
const INPUTS: &str = "
/** A board: as SKO.IN, as `0:5,3:3`, or as pairs in whichever order. Repeats add up. */
export type BoardInput = TextInput | readonly (readonly [square: number, count: number])[];

export interface TimelineOptions {
    /** The default is `by-hand`. */
    strategy?: JumpsStrategy | undefined;
    /** The board to end on instead of the final one. It implies `shortest`. */
    goal?: BoardInput | undefined;
    /** Ends as soon as a piece stands on this square, by a route that need not be the shortest. */
    reach?: Square | undefined;
}

/** A board to end on, or a square to get a piece to. */
export type RouteTarget =
    | { goal: BoardInput; reach?: undefined }
    | { reach: Square; goal?: undefined };";

/// A board's one final board.
#[derive(Serialize, Tsify)]
pub(crate) struct Solution {
    /// The occupied squares, rising.
    squares: Vec<Square>,
    /// The total weight, which no jump changes.
    weight: Weight,
    /// Remarks on the input text, such as a skipped line.
    notes: Vec<String>,
}

/// The judgement on an answer.
#[derive(Serialize, Tsify)]
pub(crate) struct AnswerCheck {
    /// Whether a contest judge would accept it.
    accepted: bool,
    /// The verdict in English: `accepted: …` or `wrong: CODE: …`.
    message: String,
    /// The verdict as data.
    #[tsify(type = "JumpsVerdict")]
    verdict: Verdict,
    /// Remarks on the two texts, such as a skipped line.
    notes: Vec<String>,
}

/// Whether jumps lead to a target.
#[derive(Serialize, Tsify)]
pub(crate) struct RouteSearch {
    /// The decision, which is exact.
    possible: bool,
    /// If it is possible, the route's length. To a board, no route is shorter.
    moves: Option<Count>,
    /// If it is not, the proof.
    proof: Option<Impossible>,
    /// The result in English.
    message: String,
    /// Remarks on the texts, such as a skipped line.
    notes: Vec<String>,
}

/// The occupied squares, rising, each with its count.
#[derive(Serialize, Tsify)]
pub(crate) struct Pieces(Vec<(Square, Count)>);

/// Finds the final board.
#[wasm_bindgen(js_name = solveBoard)]
pub fn solve_board(
    #[wasm_bindgen(unchecked_param_type = "BoardInput")] board: JsValue,
) -> Thrown<Ts<Solution>> {
    let Parsed { value: board, notes } = read_board(board)?;
    let squares = board.solve().squares().to_vec();
    to_js(Solution { squares, weight: board.weight(), notes: in_english(&notes) })
}

/// Judges `answer`, a program's output or a list of squares, as the final board of `board`.
#[wasm_bindgen(js_name = checkAnswer)]
pub fn check_answer(
    #[wasm_bindgen(unchecked_param_type = "BoardInput")] board: JsValue,
    #[wasm_bindgen(unchecked_param_type = "TextInput | readonly number[]")] answer: JsValue,
) -> Thrown<Ts<AnswerCheck>> {
    let board = read_board(board)?;
    let answer = read_answer(answer)?;
    let verdict = judge(&board.value, &answer.value);
    let notes = in_english(&[board.notes, answer.notes].concat());
    let accepted = verdict.is_accepted();
    let message = verdict.to_string();
    to_js(AnswerCheck { accepted, message, verdict, notes })
}

/// Decides whether `board` can reach `target`. A `JumpsTimeline` with the same target has the moves.
#[wasm_bindgen(js_name = findRoute)]
pub fn find_route(
    #[wasm_bindgen(unchecked_param_type = "BoardInput")] board: JsValue,
    #[wasm_bindgen(unchecked_param_type = "RouteTarget")] target: JsValue,
) -> Thrown<Ts<RouteSearch>> {
    let board = read_board(board)?;
    let target = Argument::new("target", target);
    let [goal, reach] = target.fields(["goal", "reach"])?;
    let (goal, argument) =
        read_goal(&goal, &reach)?.ok_or_else(|| target.expected("{ goal } or { reach }"))?;
    let (moves, proof, message) = match goal.value.route(&board.value) {
        Ok(route) => {
            (Some(route.moves()), None, format!("a route exists, of length {}", route.moves()))
        }
        Err(reason @ NoRoute::Impossible(proof)) => (None, Some(proof), reason.to_string()),
        Err(reason) => return Err(argument.refuse(reason)),
    };
    let notes = in_english(&[board.notes, goal.notes].concat());
    to_js(RouteSearch { possible: proof.is_none(), moves, proof, message, notes })
}

/// The rightmost square that a piece can get to, unless the board is empty.
#[wasm_bindgen(js_name = furthestSquare)]
pub fn furthest_square(
    #[wasm_bindgen(unchecked_param_type = "BoardInput")] board: JsValue,
) -> Thrown<Option<Square>> {
    Ok(read_board(board)?.value.furthest_square())
}

/// A solution that can be read at each move, without making the moves one by one.
/// Its memory goes back at once on `free()`, and otherwise with the garbage collector.
#[wasm_bindgen]
pub(crate) struct JumpsTimeline(Timeline);

#[wasm_bindgen]
impl JumpsTimeline {
    /// Throws if no route leads to `goal` or `reach`, or if a by-hand solution passes 2,000,000
    /// runs, which no contest input does.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "BoardInput")] board: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "TimelineOptions")] options: JsValue,
    ) -> Thrown<Self> {
        let options = Argument::new("options", options);
        let [strategy, goal, reach] = options.fields(["strategy", "goal", "reach"])?;
        let strategy = strategy.optional(Argument::choice)?;
        let board = read_board(board)?.value;
        let Some((goal, argument)) = read_goal(&goal, &reach)? else {
            return Ok(Self(Timeline::new(&board, strategy.unwrap_or_default())?));
        };
        if strategy == Some(Strategy::ByHand) {
            let conflict =
                "conflicts with strategy \"by-hand\", which always ends on the final board";
            return Err(argument.refuse(conflict));
        }
        Ok(Self(goal.value.route(&board).map_err(|reason| argument.refuse(reason))?.timeline()))
    }

    /// The number of single jumps.
    #[wasm_bindgen(getter)]
    pub fn moves(&self) -> f64 {
        self.0.moves() as f64
    }

    /// The jump that a move makes. Moves are counted from 1.
    pub fn jump(&self, number: Number) -> Thrown<Ts<Jump>> {
        let argument = Argument::new("number", number);
        let number = argument.integer()?;
        let moves = self.0.moves();
        let jump = Count::try_from(number).ok().and_then(|number| self.0.jump(number));
        to_js(jump.ok_or_else(|| {
            argument.refuse(format_args!("there is no move {number}: the solution has {moves}"))
        })?)
    }

    /// The board after this many moves; 0 is the start.
    #[wasm_bindgen(js_name = boardAfter)]
    pub fn board_after(&mut self, moves: Number) -> Thrown<Ts<Pieces>> {
        let moves = self.read_moves(moves)?;
        to_js(Pieces(self.0.seek(moves).pieces().collect()))
    }

    /// The picture after this many moves, as an SVG document.
    pub fn svg(&mut self, moves: Number) -> Thrown<String> {
        let moves = self.read_moves(moves)?;
        Ok(strip_svg(&mut self.0, moves, None))
    }

    fn read_moves(&self, value: Number) -> Thrown<Count> {
        Ok(Argument::new("moves", value).integer_in(0..=self.0.moves() as i64)? as Count)
    }
}

/// The goal that one of the two options sets, with that option.
fn read_goal<'a>(
    goal: &'a Argument<'a>,
    reach: &'a Argument<'a>,
) -> Thrown<Option<(Parsed<Goal>, &'a Argument<'a>)>> {
    match (goal.optional(board_in)?, reach.optional(Argument::integer)?) {
        (Some(_), Some(_)) => Err(reach.refuse("conflicts with goal")),
        (Some(board), None) => {
            let Parsed { value, notes } = board.without_contest_notes();
            Ok(Some((Parsed { value: Goal::Board(value), notes }, goal)))
        }
        (None, Some(square)) => {
            let value = Goal::reach(square).map_err(|fault| reach.refuse(fault))?;
            Ok(Some((Parsed { value, notes: Vec::new() }, reach)))
        }
        (None, None) => Ok(None),
    }
}

fn read_board(value: JsValue) -> Thrown<Parsed<Board>> {
    board_in(&Argument::new("board", value))
}

fn board_in(argument: &Argument) -> Thrown<Parsed<Board>> {
    if !argument.is_array() {
        return argument.read_text(|bytes| Board::read(bytes));
    }
    let mut board = Board::default();
    for pair in argument.items()? {
        if !pair.has_length(2) {
            return Err(pair.expected("[square, count]"));
        }
        let square = pair.item(0).integer()?;
        let count = pair.item(1).integer()?;
        Count::try_from(count)
            .map_err(|_| ReadFault::NegativeCount { found: count.to_string() })
            .and_then(|count| board.place(square, count))
            .map_err(|fault| pair.refuse(fault))?;
    }
    Ok(Parsed { value: board, notes: Vec::new() })
}

fn read_answer(value: JsValue) -> Thrown<Parsed<Answer>> {
    let argument = Argument::new("answer", value);
    if !argument.is_array() {
        return argument.read_text(|bytes| Answer::read(bytes));
    }
    let squares = argument.items()?.map(|square| Ok(format!("{} ", square.integer()?)));
    let line = squares.collect::<Thrown<String>>()?;
    Answer::read(line.as_bytes()).map_err(|error| argument.refuse(error.fault))
}
