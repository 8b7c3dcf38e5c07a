//! The wasm exports: one set for the npm package, and one that only the page uses.

#![allow(dead_code, reason = "only JavaScript calls these, which a native build cannot see")]

#[cfg(feature = "npm")]
mod npm;
#[cfg(feature = "page")]
mod page;
