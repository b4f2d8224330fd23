//! Input in the formats of the three contests, answered case by case.

mod case;
mod cases;
mod census;
mod layout;
mod numbers;

pub use case::Case;
pub use cases::Judge;
