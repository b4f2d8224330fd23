//! The textbook search, recorded. Waves answer; this is there to be watched.

mod frontier;
mod lane;
mod log;
mod record;

pub use frontier::Order;
pub use log::{Trace, Turn, Verdict};
pub use record::{Discipline, Strategy, record, retrace};
