//! What a player can do. Each command returns the new value of the link key that it changes, after
//! `moves` moves.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::JumpsModel;
use crate::jumps::{Board, Count, Exercise, Goal, GoalKind, Jump, Level, Square};
use crate::web::page::{Cause, Objection, Thrown, from_js, to_js};

#[wasm_bindgen]
impl JumpsModel {
    /// The game with one more jump.
    pub fn jump(&self, moves: f64, jump: Ts<Jump>) -> Thrown<String> {
        let mut game = self.game.clone();
        let illegal = |_| Cause::Other(Objection::IllegalMove).thrown();
        game.play(moves as Count, from_js(&jump)?.times(1)).map_err(illegal)?;
        Ok(game.to_link())
    }

    /// The game in which the page takes the route to the goal.
    pub fn finish(&self, moves: f64) -> Thrown<String> {
        let mut game = self.game.clone();
        game.finish(moves as Count).map_err(|_| Cause::Other(Objection::NoRoute).thrown())?;
        Ok(game.to_link())
    }

    /// The game without the moves that were undone.
    pub fn trim(&self, moves: f64) -> String {
        self.game.link_after(moves as Count)
    }

    /// The board on show, unless jumps have taken it past the limits on input.
    pub fn branch(&mut self, moves: f64) -> Thrown<String> {
        let board = Board::from_pieces(self.game.timeline.seek(moves as Count).pieces());
        Ok(board.map_err(|fault| Cause::from(fault).thrown())?.to_link())
    }

    /// The board or the goal, with a piece added to `square` or taken off it.
    pub fn edit(&self, is_goal: bool, square: Square, adds: bool) -> Thrown<String> {
        let mut board = match &*self.game.goal {
            _ if !is_goal => self.board.clone(),
            Goal::Board(goal) => goal.clone(),
            _ => Board::default(),
        };
        if adds {
            board.place(square.into(), 1).map_err(|fault| Cause::from(fault).thrown())?;
        } else {
            board.take_one(square);
        }
        Ok(board.to_link())
    }
}

#[derive(Serialize, Tsify)]
pub(crate) struct Deal {
    board: String,
    goal: Option<String>,
    reach: Option<Square>,
}

/// Generates a random exercise from a seed.
#[wasm_bindgen(js_name = dealExercise)]
pub fn deal_exercise(level: Ts<Level>, kind: Ts<GoalKind>, seed: u32) -> Thrown<Ts<Deal>> {
    let Exercise { board, goal } = from_js(&level)?.exercise(from_js(&kind)?, seed.into());
    to_js(&Deal {
        board: board.to_link(),
        goal: if let Goal::Board(goal) = &goal { Some(goal.to_link()) } else { None },
        reach: if let Goal::Reach(square) = goal { Some(square) } else { None },
    })
}
