//! What the page says about a board and its timeline.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{JumpsActivity, JumpsModel};
use crate::jumps::{
    Board, Count, Decimal, Goal, GoalKind, IllegalJump, Impossible, Jump, MethodCost, RuleProgress,
    Square, Step, Strategy, Verdict,
};
use crate::text::{Note, ReadError};
use crate::web::page::{Thrown, from_js, to_js};

const QUEUE_SHOWN: usize = 6;
const MOST_PIECES_LISTED: usize = 24;
const LONGEST_NUMERAL: usize = 80;

/// The facts that are the same at every move.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct JumpsSummary {
    notes: Vec<Note>,
    moves: Count,
    runs: usize,
    /// The number of moves in the first of a solution's two phases.
    first_phase: Count,
    #[tsify(type = "JumpsStrategy")]
    strategy: Strategy,
    /// The limit on runs, if the requested strategy exceeds it.
    run_limit: Option<usize>,
    /// In Watch mode, the number of moves of each strategy whose solution can be stored.
    lengths: Vec<Option<Count>>,
    /// The work of the by-hand method, if the timeline is its solution.
    cost: Option<MethodCost>,
    goal: GoalKind,
    goal_weight: Option<WrittenWeight>,
    /// The difference between the two weights, if their decimals do not show it.
    hidden_difference: Option<Impossible>,
    impossible: Option<Impossible>,
    par: Option<Count>,
    /// The first squares of the final board. `final_pieces` counts all of them.
    final_squares: Vec<Square>,
    final_pieces: usize,
    /// The rightmost square that a piece can get to, unless the board is empty.
    furthest: Option<Square>,
    numeral: Option<String>,
    #[tsify(type = "JumpsVerdict | undefined")]
    verdict: Option<Verdict>,
    /// The verdict's code as the command line prints it. An accepted answer has none.
    code: Option<&'static str>,
    unreadable: Option<ReadError>,
    output_notes: Vec<Note>,
}

/// The facts about the board after a given move.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct JumpsSnapshot {
    /// The step that holds the last move.
    step: Option<Step>,
    rule_use: Option<RuleUse>,
    /// The first towers in the by-hand method's queue. `queued` counts all of them.
    queue: Vec<Square>,
    queued: usize,
    weight: WrittenWeight,
    is_final: bool,
    /// Whether two neighbouring squares both hold a piece.
    has_neighbours: bool,
    is_won: bool,
    /// The occupied squares and their counts. On a large board this is only a part, which starts a
    /// little left of the last jump, and `all_pieces` is false.
    pieces: Vec<(Square, Count)>,
    all_pieces: bool,
    /// In a game, the fewest moves that still lead to the goal.
    remaining: Option<Count>,
    /// In a game, the next jump of the route to the goal.
    hint: Option<Jump>,
    /// The square of the piece that makes that jump.
    hint_square: Option<Square>,
    /// How many of the moves so far the page made for the player.
    moves_by_page: Count,
    /// The number of pieces on the requested square. `offers` holds the jumps that use it.
    count: Count,
    offers: Vec<Offer>,
}

/// The numbers with which the page explains a step of the by-hand method.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(crate) struct RuleUse {
    /// Which of the rule's jumps this is, counted from 1. `parts` counts all of them.
    part: Count,
    parts: usize,
    is_over: bool,
    /// The leftmost square that the rule touches.
    left: Square,
    /// The rightmost square that the rule touches.
    right: Square,
}

impl RuleUse {
    fn of(step: Step, moves: Count) -> Option<Self> {
        let rule = RuleProgress::of(step, moves)?;
        let (left, right) = step.rule.span(step.rule_square);
        let (part, parts) = (rule.begun(), rule.jumps.len());
        Some(Self { part, parts, is_over: rule.is_over(), left, right })
    }
}

#[derive(Serialize, Tsify)]
pub(crate) struct WrittenWeight {
    /// `(a, b)` for a + bφ, if that is short enough to read.
    exact: Option<(i64, i64)>,
    decimal: Decimal,
}

impl WrittenWeight {
    fn of(board: &Board) -> Self {
        Self { exact: board.weight().exact, decimal: board.decimal_weight() }
    }
}

#[derive(Serialize, Tsify)]
pub(crate) struct Offer {
    jump: Jump,
    refusal: Option<IllegalJump>,
}

#[derive(Clone, Copy, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum JumpsText {
    /// The board and the goal as links write them.
    Board,
    Goal,
    /// SKO.IN, the goal in the same form, and SKO.OUT.
    Input,
    GoalInput,
    Answer,
}

impl JumpsModel {
    fn length_of(&self, strategy: Strategy) -> Option<Count> {
        match self.strategy {
            Ok(shown) if shown == strategy => Some(self.game.timeline.moves()),
            Err(_) if strategy == Strategy::Shortest => Some(self.game.timeline.moves()),
            Err(_) => None,
            Ok(_) => strategy.timeline_moves(&self.board),
        }
    }
}

#[wasm_bindgen]
impl JumpsModel {
    pub fn summary(&mut self) -> Thrown<Ts<JumpsSummary>> {
        let is_solution = self.activity == JumpsActivity::Watch && *self.game.goal == Goal::Final;
        let strategies = Strategy::ALL.into_iter().filter(|_| is_solution);
        let lengths = strategies.map(|strategy| self.length_of(strategy)).collect();
        let par = (self.activity == JumpsActivity::Play).then(|| self.game.remaining(0)).flatten();
        let game = &self.game;
        let timeline = &game.timeline;
        let solved = &game.decision().start;
        to_js(&JumpsSummary {
            notes: self.notes.clone(),
            moves: timeline.moves(),
            runs: timeline.runs().len(),
            first_phase: timeline.second_phase().map_or(timeline.moves(), |step| step.start),
            strategy: self.strategy.unwrap_or(Strategy::Shortest),
            run_limit: self.strategy.err().map(|too_many| too_many.limit),
            lengths,
            cost: (is_solution && self.strategy == Ok(Strategy::ByHand))
                .then(|| timeline.cost(&self.board)),
            goal: game.goal.kind(),
            goal_weight: (*game.goal != Goal::Final)
                .then(|| WrittenWeight::of(&self.final_boards()[1])),
            hidden_difference: game.decision().hidden_difference(),
            impossible: game.decision().impossible,
            par,
            final_squares: solved.squares().iter().copied().take(MOST_PIECES_LISTED).collect(),
            final_pieces: solved.squares().len(),
            furthest: solved.squares().last().copied(),
            numeral: solved.numeral(LONGEST_NUMERAL),
            verdict: self.verdict.clone(),
            code: self.verdict.as_ref().and_then(Verdict::code),
            unreadable: self.reading.clone().and_then(Result::err),
            output_notes: self.reading.clone().and_then(Result::ok).unwrap_or_default(),
        })
    }

    pub fn snapshot(&mut self, moves: f64, square: Option<Square>) -> Thrown<Ts<JumpsSnapshot>> {
        let game = &mut self.game;
        let moves = moves as Count;
        let is_game = self.activity == JumpsActivity::Play;
        let (remaining, hint) =
            if is_game { (game.remaining(moves), game.hint(moves)) } else { (None, None) };
        let is_won = game.is_won(moves);
        let moves_by_page = game.moves_by_page(moves);
        let timeline = &mut game.timeline;
        let step = timeline.step_of(moves);
        let queued = timeline.queue(moves).len();
        let queue = timeline.queue(moves).take(QUEUE_SHOWN).collect();

        let board = timeline.seek(moves);
        let all_pieces = board.pieces().nth(MOST_PIECES_LISTED).is_none();
        let from =
            step.filter(|_| !all_pieces).map_or(Square::MIN, |step| step.run.jump.square - 8);
        let offer = |jump: Jump| Offer { jump, refusal: board.permits(jump.times(1)).err() };
        to_js(&JumpsSnapshot {
            step,
            rule_use: step.and_then(|step| RuleUse::of(step, moves)),
            queue,
            queued,
            weight: WrittenWeight::of(board),
            is_final: board.is_final(),
            has_neighbours: board.pieces().any(|(square, _)| board.count(square + 1) > 0),
            is_won,
            pieces: board
                .pieces()
                .skip_while(|piece| piece.0 < from)
                .take(MOST_PIECES_LISTED)
                .collect(),
            all_pieces,
            remaining,
            hint,
            hint_square: hint.map(Jump::leader),
            moves_by_page,
            count: square.map_or(0, |square| board.count(square)),
            offers: square.into_iter().flat_map(Jump::unloading).map(offer).collect(),
        })
    }

    /// Why `jump` cannot be made after `moves` moves, if it cannot.
    pub fn refusal(&mut self, moves: f64, jump: Ts<Jump>) -> Thrown<Option<Ts<IllegalJump>>> {
        let run = from_js(&jump)?.times(1);
        self.game.timeline.seek(moves as Count).permits(run).err().as_ref().map(to_js).transpose()
    }

    /// The number of runs that are over after `moves` moves.
    pub fn locate(&self, moves: f64) -> usize {
        self.game.timeline.runs_done(moves as Count)
    }

    /// The run with this index, counted from 0.
    pub fn step(&self, index: usize) -> Thrown<Option<Ts<Step>>> {
        self.game.timeline.step(index).as_ref().map(to_js).transpose()
    }

    pub fn text(&self, which: Ts<JumpsText>) -> Thrown<String> {
        Ok(match (from_js(&which)?, &*self.game.goal) {
            (JumpsText::Board, _) => self.board.to_link(),
            (JumpsText::Input, _) => self.board.to_string(),
            (JumpsText::Answer, _) => self.game.decision().start.to_string(),
            (JumpsText::Goal, Goal::Board(goal)) => goal.to_link(),
            (JumpsText::GoalInput, Goal::Board(goal)) => goal.to_string(),
            (JumpsText::Goal | JumpsText::GoalInput, _) => String::new(),
        })
    }
}
