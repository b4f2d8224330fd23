//! The textbook search, one node at a time, with a log of all that it did.
//!
//! It knows nothing of boards: a [`Graph`] is numbered nodes and their successors. On a board a
//! node is a square's index, and [`Search::trace`](crate::Search::trace) records the search.

#![allow(
    clippy::inline_always,
    reason = "the wasm is built for size, and would call these for every move"
)]

mod counts;
mod frontier;
mod graph;
mod lane;
mod log;
mod record;
mod replay;
mod strategy;
mod tree;

pub use counts::{Precedence, WaitingLayer};
pub(crate) use frontier::Order;
pub use graph::{Edge, Graph, Node};
pub use lane::Entry;
pub use log::{Trace, Turn, Verdict};
pub(crate) use strategy::Marking;
pub use strategy::Strategy;
