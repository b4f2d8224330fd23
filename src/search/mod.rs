//! Answering a query with waves: the fast path, which every answer comes from.

mod contact;
mod counts;
mod escape;
mod lockstep;
mod parents;
mod path;
mod routes;
mod solve;
mod state;
mod survey;

pub use counts::{Counts, Summary, Tally};
pub use routes::RouteCount;
pub use state::{Never, Search};
pub use survey::{Report, Survey};
