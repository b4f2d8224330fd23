//! Reading what people paste: grids, graphs, tables of distances and judge input.
//!
//! Every reader but `graph`, whose names keep their characters, first
//! gives the text its plain spelling. `shape` then finds rows of cells in it,
//! which `grid` takes as a board and `distances` as a table. `judge` reads it word by word.

#![allow(
    clippy::inline_always,
    reason = "the wasm is built for size, and would make a call for every byte"
)]

mod bytes;
mod distances;
mod error;
mod graph;
mod grid;
mod judge;
mod limit;
mod note;
mod place;
mod plain;
mod question;
mod role;
mod shape;
mod stages;
mod words;

pub use distances::DistanceTable;
pub use error::TextError;
pub use graph::{Likeness, TextGraph};
pub use grid::{Ambiguity, Answer, Pieces, Problem, Reading, Symbol, TextBoard};
pub use judge::{Case, Format, Judge};
pub use limit::{MAX_BYTES, MAX_SYMBOLS, check_length};
pub use note::Note;
pub use question::Question;
pub use role::Role;
#[doc(hidden)]
pub use stages::pause;
