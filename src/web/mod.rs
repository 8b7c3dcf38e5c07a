//! The wasm exports: one set for the npm package, and one that only the page uses.

#[cfg(feature = "npm")]
mod npm;
#[cfg(feature = "page")]
#[allow(dead_code, reason = "only JavaScript calls these, which a native build cannot see")]
mod page;
