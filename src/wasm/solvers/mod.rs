//! What only the package root's wasm holds.

mod judge;
mod limits;
mod search;
