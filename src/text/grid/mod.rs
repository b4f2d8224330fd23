//! Giving the cells of a table their roles, which makes it a board.

mod board;
mod draw;
mod guess;
mod legend;
mod problem;
mod reading;
mod sheet;
mod surroundings;
mod write;

pub use board::TextBoard;
pub use problem::Problem;
pub use reading::{Ambiguity, Answer, Reading};
pub use sheet::Symbol;
pub use write::Pieces;
