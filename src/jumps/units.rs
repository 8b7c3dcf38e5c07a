//! The integer types for squares and for numbers of pieces.

/// A place on the strip.
pub type Square = i32;
/// A number of pieces, or of moves.
pub type Count = u64;
