//! The page's exports.
