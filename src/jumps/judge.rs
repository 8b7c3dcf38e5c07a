//! Says what is wrong with an answer.

use derive_more::Display;
use strum::IntoStaticStr;

use super::{Answer, Board, Square};
use crate::text::Flaw;

/// The judgement on an answer. It displays as `accepted: …` or `wrong: CODE: …`.
#[derive(Clone, Debug, PartialEq, Eq, Display)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(
    feature = "web",
    tsify(rename = "JumpsVerdict"),
    serde(tag = "kind", rename_all = "kebab-case")
)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the fields explain themselves")]
pub enum Verdict {
    /// The answer is the final board.
    #[display("accepted: the final board, with {pieces} piece{}", if *pieces == 1 { "" } else { "s" })]
    Accepted { pieces: usize },
    /// A contest judge would reject the form. The values are right, but for [`Flaw::MixedLine`].
    #[display("wrong: {}: {flaw}", flaw.code())]
    Format { flaw: Flaw },
    /// The values are wrong. There is no `difference` if only their order is, or a repeat.
    #[display(
        "wrong: {fault}{}{}",
        difference.map(|at| format!("; the first difference is {at}")).unwrap_or_default(),
        slip.map(|slip| format!("; {slip}")).unwrap_or_default()
    )]
    Wrong {
        #[cfg_attr(feature = "web", tsify(type = "JumpsFault"))]
        fault: Fault,
        difference: Option<Difference>,
        slip: Option<Slip>,
    },
}

/// What is wrong with an answer's values.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, IntoStaticStr)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(
    feature = "web",
    tsify(rename = "JumpsFault"),
    serde(tag = "code", rename_all = "kebab-case")
)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the fields explain themselves")]
#[display("{}: {_variant}", <&str>::from(self))]
#[strum(serialize_all = "kebab-case")]
pub enum Fault {
    /// `square` follows `previous`, which is not smaller.
    #[display(
        "square {square} {}",
        if previous == square { "is repeated".into() } else { format!("comes after {previous}") }
    )]
    NotRising { previous: i64, square: i64 },
    /// `square` and the next one both hold a piece.
    #[display("squares {square} and {} both hold a piece", square + 1)]
    Neighbours { square: i64 },
    /// The answer is a final board, but not this board's.
    #[display("no jumps lead from the input to this board")]
    DifferentWeight,
}

/// The leftmost square on which an answer and the final board differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify))]
#[non_exhaustive]
#[display("square {square}, which should {}", if *missing { "hold a piece" } else { "be empty" })]
pub struct Difference {
    /// The square.
    pub square: i64,
    /// Whether the answer lacks a piece there, rather than has one too many.
    pub missing: bool,
}

/// A classic mistake that explains the whole answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "web", serde(tag = "kind", rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Slip {
    /// The answer is right but for the squares left of 0.
    #[display("the negative squares are missing: the strip goes on left of 0")]
    NegativesMissing,
    /// Every square is off by the same amount.
    #[display("all squares are shifted by {by}: check the offset")]
    Shifted {
        /// The answer's squares less the right ones.
        by: i64,
    },
    /// The right squares, from right to left.
    #[display("the right squares are listed from right to left")]
    Reversed,
    /// The weight is right, but jumps remain to be made.
    #[display("the weight is right, but the jumps stopped too soon")]
    Unfinished,
    /// The text is an input, given in place of the answer.
    #[display("this looks like an input, not an answer")]
    IsInput,
}

/// Judges `answer` as the final board of `board`.
///
/// ```
/// use invariant_lab::jumps::judge;
///
/// let verdict = judge(&"0:5,3:3".parse()?, &"1 3 5".parse()?);
/// assert!(verdict.to_string().starts_with("wrong: different-weight"));
/// # Ok::<(), invariant_lab::ReadError>(())
/// ```
pub fn judge(board: &Board, answer: &Answer) -> Verdict {
    let right = widened(board.solve().squares());
    if let Some(verdict) = answer.compare(&right) {
        return verdict;
    }
    let given = answer.squares();
    Verdict::Wrong {
        fault: fault(&given),
        slip: answer.is_an_input().then_some(Slip::IsInput).or_else(|| slip(&given, &right)),
        difference: first_difference(given, &right),
    }
}

fn widened(squares: &[Square]) -> Vec<i64> {
    squares.iter().map(|&square| square.into()).collect()
}

fn fault(given: &[i64]) -> Fault {
    if let Some(pair) = given.windows(2).find(|pair| pair[1] <= pair[0]) {
        Fault::NotRising { previous: pair[0], square: pair[1] }
    } else if let Some(pair) = given.windows(2).find(|pair| pair[1] == pair[0] + 1) {
        Fault::Neighbours { square: pair[0] }
    } else {
        Fault::DifferentWeight
    }
}

fn first_difference(mut given: Vec<i64>, right: &[i64]) -> Option<Difference> {
    given.sort_unstable();
    given.dedup();
    let shared = given.iter().zip(right).take_while(|(a, b)| a == b).count();
    let square = *given.get(shared).into_iter().chain(right.get(shared)).min()?;
    Some(Difference { square, missing: right.get(shared) == Some(&square) })
}

fn slip(given: &[i64], right: &[i64]) -> Option<Slip> {
    let by = given.first()? - right.first()?;
    if given.iter().eq(right.iter().filter(|&&square| square >= 0)) {
        return Some(Slip::NegativesMissing);
    }
    if given.iter().copied().eq(right.iter().map(|square| square + by)) {
        return Some(Slip::Shifted { by });
    }
    if given.iter().eq(right.iter().rev()) {
        return Some(Slip::Reversed);
    }
    let mut as_board = Board::default();
    given.iter().try_for_each(|&square| as_board.place(square, 1)).ok()?;
    (!as_board.is_final() && widened(as_board.solve().squares()) == right)
        .then_some(Slip::Unfinished)
}

impl Verdict {
    /// Whether a contest judge would accept the answer.
    pub fn is_accepted(&self) -> bool {
        matches!(self, Self::Accepted { .. })
    }

    /// The `CODE` of `wrong: CODE: …`, unless the answer is accepted.
    pub(crate) fn code(&self) -> Option<&'static str> {
        match self {
            Self::Accepted { .. } => None,
            Self::Format { flaw } => Some(flaw.code()),
            Self::Wrong { fault, .. } => Some(fault.into()),
        }
    }
}
