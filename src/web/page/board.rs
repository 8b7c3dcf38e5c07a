//! A Jumps input, and an answer to it.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::canvas::Drawing;
use super::reading::Notes;
use super::{Thrown, from_js, thrown, to_js};
use crate::draw::Paper;
use crate::draw::strip::{self, StripView};
use crate::jumps::{
    Answer, Board, FinalBoard, Level, Preset, Square, Strategy, Verdict, Weighing, judge,
};
use crate::text::{Note, ReadError};

#[wasm_bindgen]
pub(crate) struct JumpsBoard {
    pub(super) board: Board,
    pub(super) goal: FinalBoard,
    notes: Notes,
}

impl JumpsBoard {
    pub(super) fn new(board: Board, notes: Vec<Note>) -> Self {
        Self { goal: board.solve(), board, notes: Notes(notes) }
    }
}

#[wasm_bindgen]
impl JumpsBoard {
    pub fn presets() -> Thrown<Vec<Ts<Preset>>> {
        Preset::ALL.iter().map(to_js).collect()
    }

    pub fn preset(name: Ts<Preset>) -> Thrown<Self> {
        Ok(Self::new(from_js(&name)?.board(), Vec::new()))
    }

    pub fn random(level: Ts<Level>, seed: u32) -> Thrown<Self> {
        Ok(Self::new(from_js(&level)?.board(seed.into()), Vec::new()))
    }

    /// This board with one piece more, or one fewer, on `square`.
    pub fn edited(&self, square: Square, add: bool) -> Thrown<Self> {
        let mut board = self.board.clone();
        if add {
            board.place(square.into(), 1).map_err(|fault| thrown(ReadError::from(fault)))?;
        } else {
            board.take_one(square);
        }
        Ok(Self::new(board, Vec::new()))
    }

    pub fn link(&self) -> String {
        self.board.to_link()
    }

    /// As SKO.IN.
    pub fn text(&self) -> String {
        self.board.to_string()
    }

    pub fn notes(&self) -> Thrown<Ts<Notes>> {
        to_js(&self.notes)
    }

    /// As SKO.OUT.
    pub fn answer(&self) -> String {
        self.goal.to_string()
    }

    #[wasm_bindgen(js_name = answerSquares)]
    pub fn answer_squares(&self) -> Vec<Square> {
        self.goal.squares().to_vec()
    }

    /// The final board in base φ, unless that takes more than `longest` digits.
    pub fn numeral(&self, longest: usize) -> Option<String> {
        self.goal.numeral(longest)
    }

    /// The length of a solution, unless it is too long for a timeline.
    pub fn moves(&self, strategy: Ts<Strategy>) -> Thrown<Option<f64>> {
        Ok(from_js(&strategy)?.timeline_moves(&self.board).map(|moves| moves as f64))
    }

    pub fn check(&self, answer: &str) -> Thrown<JumpsCheck> {
        let parsed = Answer::read(answer.as_bytes()).map_err(thrown)?;
        let verdict = judge(&self.board, &parsed.value);
        let right: Vec<i64> = self.goal.squares().iter().map(|&square| square.into()).collect();
        // A verdict of `format` means that, debug lines aside, the values are the right ones.
        let mut given = if matches!(verdict, Verdict::Wrong { .. }) {
            parsed.value.squares()
        } else {
            right.clone()
        };
        given.sort_unstable();
        Ok(JumpsCheck { verdict, notes: Notes(parsed.notes), given, right })
    }
}

#[wasm_bindgen]
pub(crate) struct JumpsCheck {
    verdict: Verdict,
    notes: Notes,
    given: Vec<i64>,
    right: Vec<i64>,
}

#[wasm_bindgen]
impl JumpsCheck {
    pub fn verdict(&self) -> Thrown<Ts<Verdict>> {
        to_js(&self.verdict)
    }

    pub fn notes(&self) -> Thrown<Ts<Notes>> {
        to_js(&self.notes)
    }

    /// A view of both boards if they fit, or else of `place`.
    pub fn home(&self, width: f64, place: Option<f64>) -> Thrown<Ts<StripView>> {
        to_js(&strip::comparison_view(width, &self.given, &self.right, place))
    }

    pub fn draw(&self, paper: Ts<Paper>, view: Ts<StripView>) -> Thrown<Drawing> {
        Ok(Drawing(strip::comparison(
            from_js(&paper)?,
            from_js(&view)?,
            &self.given,
            &self.right,
            ["", ""],
        )))
    }
}

#[wasm_bindgen]
pub fn weigh(base: f64) -> Thrown<Ts<Weighing>> {
    to_js(&Weighing::with_base(base))
}

#[wasm_bindgen(js_name = drawWeighing)]
pub fn draw_weighing(paper: Ts<Paper>, base: f64) -> Thrown<Drawing> {
    Ok(Drawing(strip::weighing(from_js(&paper)?, base)))
}

#[wasm_bindgen(js_name = fibonacciWeight)]
pub fn fibonacci_weight(square: Square) -> Option<f64> {
    crate::jumps::fibonacci_weight(square.into()).map(|weight| weight as f64)
}
