//! The wasm exports: one set for the npm package, and one that only the page uses.

#[cfg(feature = "npm")]
mod npm;
#[cfg(feature = "page")]
mod page;
