//! What only the package root's wasm holds.

mod grid;
mod judge;
mod limits;
mod search;
