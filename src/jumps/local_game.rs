//! The lesson's game in which the only moves are merges and splits.

use super::{Board, Count, Game, Goal, Rule, Square};

/// A merge of `square` with its right neighbour, or a split of a pair on it.
#[cfg_attr(feature = "page", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "page", serde(rename_all = "camelCase"))]
pub(crate) struct LocalMove {
    /// The move as a link writes it, such as `M0` or `S-2`.
    word: String,
    is_split: bool,
    square: Square,
}

#[cfg_attr(feature = "page", derive(serde::Serialize, tsify::Tsify))]
pub(crate) struct LocalGame {
    /// Its jumps, as a link writes them.
    game: String,
    last: Option<LocalMove>,
    pieces: Count,
    offers: Vec<LocalMove>,
}

impl LocalMove {
    fn all_on(board: &Board) -> Vec<Self> {
        let offer = |square, is_split| {
            let word = format!("{}{square}", if is_split { 'S' } else { 'M' });
            Self { word, is_split, square }
        };
        let on_square = |(square, count): (Square, Count)| {
            let split = (count > 1).then(|| offer(square, true));
            split.into_iter().chain((board.count(square + 1) > 0).then(|| offer(square, false)))
        };
        board.pieces().flat_map(on_square).collect()
    }
}

impl LocalGame {
    /// The game after the moves in `words`, which have commas between them, if they are all legal.
    pub(crate) fn after(board: &Board, words: &str) -> Option<Self> {
        let mut game = Game::new(board, Goal::Final);
        let mut last = None;
        for word in words.split_terminator(',') {
            let mut offers = LocalMove::all_on(game.timeline.seek(Count::MAX)).into_iter();
            let chosen = offers.find(|offer| offer.word == word)?;
            let rule = if chosen.is_split { Rule::Split } else { Rule::Merge };
            for jump in rule.jumps(chosen.square) {
                game.play(game.timeline.moves(), jump.times(1)).ok()?;
            }
            last = Some(chosen);
        }
        let board = game.timeline.seek(Count::MAX);
        let pieces = board.piece_count();
        let offers = LocalMove::all_on(board);
        Some(Self { game: game.to_link(), last, pieces, offers })
    }
}
