//! The textbook search, recorded. Waves answer; this is there to be watched.

mod bounds;
mod counts;
mod estimate;
mod frontier;
mod lane;
mod log;
mod record;
mod strategy;
mod tree;

pub(crate) use bounds::{Bounds, Edges};
pub use counts::{Precedence, WaitingLayer};
pub use frontier::Order;
#[cfg(any(feature = "wasm-extended", feature = "wasm-solvers"))]
pub(crate) use lane::Entry;
pub use log::{Trace, Turn, Verdict};
pub use record::{record, retrace};
pub(crate) use strategy::Marking;
pub use strategy::{Discipline, Strategy};
