//! Finding the slip in someone's search from the table that it printed.

mod evidence;
mod inquiry;
mod rerun;
mod shapes;
mod slip;
mod suspects;
mod wording;

pub(crate) use evidence::Evidence;
pub(crate) use inquiry::Inquiry;
pub use slip::Cause;
#[cfg(feature = "wasm-extended")]
pub(crate) use slip::Slip;
