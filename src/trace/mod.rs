//! The textbook search, recorded. Waves answer; this is there to be watched.

mod counts;
mod frontier;
mod lane;
mod log;
mod record;

pub use counts::{Precedence, WaitingLayer};
pub use frontier::Order;
pub use log::{Trace, Turn, Verdict};
pub use record::{Discipline, Strategy, record, retrace};
