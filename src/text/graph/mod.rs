//! Reading a graph. `choose` tells its shape, and that shape's reader adds to a `Builder`.

mod adjacency;
mod arrows;
mod builder;
mod choose;
mod dot;
mod lists;
mod literal;
mod names;
mod rows;
mod size;
mod spelling;
mod table;
mod terms;
mod text_graph;
mod tokens;

pub use text_graph::{Likeness, TextGraph};
