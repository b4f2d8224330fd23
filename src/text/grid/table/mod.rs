//! Finding the rows of cells in a text. Nothing here gives a cell its role.

mod block;
mod cells;
mod delimited;
mod fen;
mod find;
mod gather;
mod joining;
mod labels;
mod layout;
mod line;
mod lists;
mod literal;
mod map;
mod prose;
mod rows;
mod size;
mod spaced;
mod surroundings;
mod tokens;
mod vocabulary;

pub use cells::{Split, as_whole};
pub use prose::words;
pub use rows::{Dialect, Table};
pub use vocabulary::Vocabulary;
