//! Finding the slip in someone's search from the table that it printed.

mod bounds;
mod diagnosis;
mod evidence;
mod rerun;
mod shapes;
mod slip;
mod suspects;
mod wording;

pub use bounds::Edges;
pub use diagnosis::{Diagnosis, DiagnosisError};
pub use slip::{Cause, Slip, Stop, Transposition, UsualPiece, Wrap};
