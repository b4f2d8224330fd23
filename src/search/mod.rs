//! Answering a query: by waves where it is breadth-first, and otherwise by a trace.

mod answers;
mod contact;
mod counts;
mod escape;
mod estimate;
mod graph;
mod lockstep;
mod path;
mod routes;
mod solve;
mod state;
mod survey;

pub use counts::Summary;
pub use state::{Never, Search};
pub use survey::{Arrival, Report, Survey};
