//! The lesson's two small games with other jumps. Each has a goal that can be reached, and then one
//! that the learner's own weights can prove impossible.

#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use super::{Board, Goal, Square, Trade, WeightsFit};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "page", derive(serde::Deserialize, tsify::Tsify))]
#[cfg_attr(feature = "page", serde(rename_all = "kebab-case"))]
pub(crate) enum Variant {
    /// Two pieces on p become one on p + 1, or back.
    Carry,
    /// Two pieces on p become one on p − 1 and one on p + 1, or back.
    Spread,
}

/// The rule of a variant, used on one square in one direction.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "page", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "page", serde(rename_all = "camelCase"))]
pub(crate) struct VariantMove {
    /// The move as a link writes it: `F0` is forward on square 0, and `B0` takes that back.
    pub word: String,
    pub is_forward: bool,
    pub trade: Trade,
}

/// What a list of weights says about the impossible goal.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "page", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "page", serde(tag = "kind", rename_all = "kebab-case"))]
pub(crate) enum WeightsUse {
    /// This move changes the total. `taken` and `given` are the weights of its two sides.
    Unbalanced { trade: Trade, taken: i64, given: i64 },
    /// Every weight is zero.
    Zero,
    /// The weights fit but are all the same, so they only count the pieces.
    Counting,
    /// The weights fit but are negative, so more pieces could make up for one that is too heavy.
    Negative,
    /// The weights fit, and the board and the goal weigh this much.
    Proof { board: i64, goal: i64 },
}

impl Variant {
    /// The rule as it is applied on square `p`.
    fn rule(self, p: Square) -> Trade {
        match self {
            Self::Carry => Trade { takes: vec![p, p], gives: vec![p + 1] },
            Self::Spread => Trade { takes: vec![p, p], gives: vec![p - 1, p + 1] },
        }
    }

    /// The whole strip, which is short enough for each square to have a box for its weight.
    pub(crate) fn squares(self) -> RangeInclusive<Square> {
        match self {
            Self::Carry => 0..=4,
            Self::Spread => -2..=3,
        }
    }

    pub(crate) fn start(self) -> Board {
        match self {
            Self::Carry => Board::of(&[0; 13]),
            Self::Spread => Board::of(&[0; 5]),
        }
    }

    pub(crate) fn possible_goal(self) -> Board {
        match self {
            Self::Carry => Board::of(&[0, 2, 3]),
            Self::Spread => Board::of(&[-2, -1, 0, 1, 2]),
        }
    }

    pub(crate) fn impossible_goal(self) -> Goal {
        match self {
            Self::Carry => Goal::Reach(4),
            Self::Spread => Goal::Board(Board::of(&[-1, 0, 1, 2, 3])),
        }
    }

    /// The legal moves on `board`, with the forward ones first.
    pub(crate) fn moves_on(self, board: &Board) -> Vec<VariantMove> {
        let offers = |is_forward| {
            self.squares().map(move |square| {
                let rule = self.rule(square);
                let (letter, trade) = if is_forward { ('F', rule) } else { ('B', rule.reversed()) };
                VariantMove { word: format!("{letter}{square}"), is_forward, trade }
            })
        };
        let is_legal = |VariantMove { trade, .. }: &VariantMove| {
            let stays_on_strip = trade.gives.iter().all(|square| self.squares().contains(square));
            stays_on_strip && trade.apply(board).is_some()
        };
        offers(true).chain(offers(false)).filter(is_legal).collect()
    }

    /// Judges `weights`, which has one for each of the variant's squares.
    pub(crate) fn judge(self, weights: &[i32]) -> WeightsUse {
        let first = *self.squares().start();
        let weight = |square: Square| i64::from(weights[(square - first) as usize]);
        let weigh = |board: &Board| -> i64 {
            board.pieces().map(|(square, count)| weight(square) * count as i64).sum()
        };
        let board = weigh(&self.start());
        match (self.rule(0).check(weights), self.impossible_goal()) {
            (WeightsFit::Unbalanced(index), _) => {
                let trade = self.rule(first + index);
                let [taken, given] =
                    [&trade.takes, &trade.gives].map(|side| weigh(&Board::of(side)));
                WeightsUse::Unbalanced { trade, taken, given }
            }
            (WeightsFit::AllZero, _) => WeightsUse::Zero,
            (_, Goal::Reach(square)) if weight(square) < 0 => WeightsUse::Negative,
            (_, Goal::Reach(square)) => WeightsUse::Proof { board, goal: weight(square) },
            (_, Goal::Board(goal)) if weigh(&goal) != board => {
                WeightsUse::Proof { board, goal: weigh(&goal) }
            }
            _ => WeightsUse::Counting,
        }
    }
}

/// A game of a variant, after some moves.
#[derive(Clone, Debug)]
pub(crate) struct VariantGame {
    pub variant: Variant,
    pub board: Board,
    pub last: Option<VariantMove>,
    /// Whether the possible goal has been reached at some point, so that the other one is set.
    pub has_won: bool,
}

impl VariantGame {
    /// Plays the moves that `words` name, unless one of them is illegal.
    pub(crate) fn after(variant: Variant, words: &[String]) -> Option<Self> {
        let start = Self { variant, board: variant.start(), last: None, has_won: false };
        words.iter().try_fold(start, |game, word| game.with_move(word))
    }

    fn with_move(&self, word: &str) -> Option<Self> {
        let variant = self.variant;
        let made = variant.moves_on(&self.board).into_iter().find(|offer| offer.word == word)?;
        let board = made.trade.apply(&self.board)?;
        let has_won = self.has_won || board == variant.possible_goal();
        Some(Self { variant, board, last: Some(made), has_won })
    }

    pub(crate) fn goal(&self) -> Goal {
        if self.has_won {
            self.variant.impossible_goal()
        } else {
            Goal::Board(self.variant.possible_goal())
        }
    }

    /// A shortest route to the possible goal. Forward moves end there in whatever order they come.
    pub(crate) fn route(&self) -> Vec<String> {
        let forward = |game: &Self| {
            let offers = game.variant.moves_on(&game.board);
            game.with_move(&offers.iter().find(|offer| offer.is_forward)?.word)
        };
        let games = std::iter::successors(forward(self), forward);
        games.filter_map(|game| Some(game.last?.word)).collect()
    }
}
