//! One round of the walk that beats a plan, as a verdict reports it.

use std::fmt;

use super::Picture;

/// One round of a walk: along `path`, then back and forth to use up the round's moves.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify))]
#[non_exhaustive]
pub struct Leg {
    /// The pictures visited, beginning with the one that the round starts on.
    pub path: Vec<Picture>,
    /// The rest of the round, if the path is shorter than K.
    pub padding: Option<Padding>,
}

/// Steps to a neighbour and back, over and over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify))]
#[non_exhaustive]
pub struct Padding {
    /// The neighbour.
    pub via: Picture,
    /// How often the finger goes there and back: two moves each time.
    pub times: u32,
}

impl fmt::Display for Leg {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let moves =
            self.path.len() as u32 - 1 + self.padding.map_or(0, |padding| 2 * padding.times);
        let path: Vec<String> = self.path.iter().map(Picture::to_string).collect();
        write!(out, "{moves} moves: {}", path.join(" → "))?;
        match (self.padding, self.path.last()) {
            (Some(Padding { via, times }), Some(end)) => {
                write!(out, " (→ {via} → {end}) × {times}")
            }
            _ => Ok(()),
        }
    }
}
