//! Giving the cells of a table their roles, which makes it a board.

mod board;
mod draw;
mod guess;
mod legend;
mod reading;
mod sheet;
mod surroundings;
mod task;
mod write;

pub use board::TextBoard;
pub use reading::{Ambiguity, Answer, Reading};
pub use sheet::Symbol;
pub use task::Task;
pub use write::Pieces;
