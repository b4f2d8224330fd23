//! Saying what is wrong with a printed table of distances.

mod bounds;
mod diagnosis;
mod evidence;
mod rerun;
mod slip;
mod suspects;
mod wording;

pub use bounds::Edges;
pub use diagnosis::{Diagnosis, DiagnosisError};
pub use slip::{Cause, Slip, Transposition, UsualPiece};
