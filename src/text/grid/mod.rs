//! Grids as people have them. `table` cuts a text into rows of cells, and the rest says what the
//! cells mean.

mod distance;
mod distances;
mod guess;
mod legend;
mod note;
mod plain_rows;
mod read;
mod released;
mod role;
mod source;
mod symbols;
mod table;
mod task;

pub use distances::DistanceTable;
pub use note::Note;
pub use read::Grid;
pub use released::released_reading;
pub use role::Role;
pub use task::Task;
