//! What only the package root's wasm holds.

mod diagnose;
mod grid;
mod ground;
mod judge;
mod limits;
mod search;
mod traced;
