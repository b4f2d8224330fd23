//! Input in the formats of the three contests, answered case by case.

mod case;
mod cases;
mod census;
mod format;
mod layout;

pub use case::Case;
pub use cases::Judge;
pub use format::Format;
