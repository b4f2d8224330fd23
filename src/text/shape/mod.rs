//! Finding rows of cells in a text.
//!
//! There is one reader for each shape: `map`, `fen`, `literal`, `delimited` and `characters`. The
//! last two take a `block` of lines, which `likeness` gathers. `find` chooses among them, and
//! `known` looks for a size that the caller knows.

mod block;
mod characters;
mod cut;
mod delimited;
mod fen;
mod find;
mod hidden;
mod known;
mod labels;
mod likeness;
mod line;
mod literal;
mod map;
mod margin;
mod narrow;
mod prose;
mod rows;
mod run;
mod size;
mod sized;
mod source;
mod table;
mod tokens;

pub use cut::as_whole;
pub use find::find;
pub use known::of_size;
pub use line::has_only_letters;
pub use source::{Meaning, Source, prepare};
pub use table::{Dialect, Table};
