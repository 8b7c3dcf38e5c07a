//! The player's commands, and the changes that they make to the page's state.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::JumpsModel;
use crate::jumps::{Board, Count, Exercise, Goal, GoalKind, Jump, Level, Square};
use crate::text::ReadFault;
use crate::web::page::{Cause, Objection, Thrown, from_js, to_js};

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum JumpsCommand {
    Jump(Jump),
    /// Lets the page take the route to the goal.
    Finish,
    /// Drops the moves that were undone.
    Trim,
    /// Starts a game from the board on show.
    Branch,
    /// Adds a piece to a square if the flag is true, and removes one otherwise.
    EditBoard(Square, bool),
    EditGoal(Square, bool),
    /// Generates a random exercise from a seed.
    Deal(Level, GoalKind, u32),
}

/// The new values of the link keys that a command changes.
#[derive(Default, Serialize, Tsify)]
pub(crate) struct JumpsChange {
    game: Option<String>,
    board: Option<String>,
    goal: Option<String>,
    reach: Option<Square>,
}

#[wasm_bindgen]
impl JumpsModel {
    /// Returns the changes that `command` makes after `moves` moves.
    pub fn apply(&mut self, moves: f64, command: Ts<JumpsCommand>) -> Thrown<Ts<JumpsChange>> {
        let made = moves as Count;
        let mut change = JumpsChange::default();
        let refuse = |fault: ReadFault| Cause::from(fault).thrown();
        match from_js(&command)? {
            JumpsCommand::Jump(jump) => {
                let mut game = self.game.clone();
                let illegal = |_| Cause::Other(Objection::IllegalMove).thrown();
                game.play(made, jump.times(1)).map_err(illegal)?;
                change.game = Some(game.to_link());
            }
            JumpsCommand::Finish => {
                let mut game = self.game.clone();
                game.finish(made).map_err(|_| Cause::Other(Objection::NoRoute).thrown())?;
                change.game = Some(game.to_link());
            }
            JumpsCommand::Trim => change.game = Some(self.game.link_after(made)),
            JumpsCommand::Branch => {
                let board = self.game.timeline.seek(made).to_input().map_err(refuse)?;
                change.board = Some(board.to_link());
            }
            JumpsCommand::EditBoard(square, adds) => {
                change.board = Some(edited(self.board.clone(), square, adds).map_err(refuse)?);
            }
            JumpsCommand::EditGoal(square, adds) => {
                let goal = match self.game.goal() {
                    Goal::Board(goal) => goal.clone(),
                    _ => Board::default(),
                };
                change.goal = Some(edited(goal, square, adds).map_err(refuse)?);
            }
            JumpsCommand::Deal(level, kind, seed) => {
                let Exercise { board, goal } = level.exercise(kind, seed.into());
                change.board = Some(board.to_link());
                match goal {
                    Goal::Final => {}
                    Goal::Board(goal) => change.goal = Some(goal.to_link()),
                    Goal::Reach(square) => change.reach = Some(square),
                }
            }
        }
        to_js(&change)
    }
}

fn edited(mut board: Board, square: Square, adds: bool) -> Result<String, ReadFault> {
    if adds {
        board.place(square.into(), 1)?;
    } else {
        board.take_one(square);
    }
    Ok(board.to_link())
}
