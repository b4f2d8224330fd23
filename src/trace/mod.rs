//! The textbook search, recorded. Waves answer; this is there to be watched.

mod counts;
mod estimate;
mod frontier;
mod lane;
mod log;
mod record;
mod strategy;
mod tree;

pub use counts::{Precedence, WaitingLayer};
pub use frontier::Order;
#[cfg(any(feature = "wasm-extended", feature = "wasm-solvers"))]
pub(crate) use lane::Entry;
pub use log::{Trace, Turn, Verdict};
pub use record::{record, retrace};
pub use strategy::{Discipline, Strategy};
