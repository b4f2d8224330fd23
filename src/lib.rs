//! Breadth-first search on a chessboard, with every layer exposed.
//!
//! A [`Board`] has a size and walls, and a [`TextBoard`] reads one from a drawing. [`Layers`]
//! spreads a [`Piece`] over it, one layer each time it is asked:
//!
//! ```
//! use knightwave::{Board, Layers, Piece};
//!
//! let mut sizes = Vec::new();
//! for layer in Layers::new(Board::new(8, 8)?, Piece::KNIGHT, "a1".parse()?)? {
//!     sizes.push(layer?.len());
//! }
//! assert_eq!(sizes, [1, 2, 9, 20, 21, 10, 1]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! **[`Rescue`]**: a king and a knight must both move on every tick. When can they first meet?
//!
//! ```
//! use knightwave::{Rescue, TextBoard};
//!
//! let TextBoard { board, king, knight, .. } = "
//!     . . . .
//!     . . # .
//!     N . # K".parse()?;
//! let rescue = Rescue::solve(board, king.unwrap(), knight.unwrap(), None)?;
//! assert_eq!(rescue.outcome().moves(), Some(3));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! **[`Path`]**: the fewest moves between two squares, searched from one end or from both.
//!
//! ```
//! use knightwave::{Board, Goal, Path, Piece};
//!
//! let goal = Goal::TwoWay("h8".parse()?);
//! let path = Path::solve(Board::new(8, 8)?, Piece::KNIGHT, "a1".parse()?, goal)?;
//! assert_eq!(path.outcome().moves(), Some(6));
//! assert_eq!(path.route()?.len(), 7);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! **[`NearestPath`]** does the same for any [`MoveSet`], from many starts to many targets, and
//! **[`Escape`]** races a runner against a fire. For contrast, **[`TracedPath`]** searches depth
//! first, or weighs [`Mud`] as Dijkstra's algorithm and A* do.
//!
//! **[`infinite`]**: the knight's distance on a board with no edges.
//!
//! ```
//! use knightwave::infinite::{Point, knight_distance};
//!
//! assert_eq!(knight_distance(Point::new(1, 2)?, Point::new(7, 9)?), 5);
//! # Ok::<(), knightwave::Error>(())
//! ```
//!
//! A [`TextBoard`] also reads a maze as people have it: a contest's sample, an array literal, CSV
//! or a FEN. Where a text may mean several boards, a [`Reading`] has the question to ask.
//! A [`Diagnosis`] finds the slip in someone's search from the table that it printed.
//!
//! These searches work on 64 squares at once. [`Trace`] runs them with the textbook queue, one
//! square at a time, so that they can be watched.

#![cfg_attr(
    feature = "bindings",
    allow(clippy::float_cmp, reason = "in wasm-bindgen's code for enums")
)]
#![cfg_attr(
    all(feature = "bindings", not(feature = "wasm")),
    allow(dead_code, reason = "each wasm file uses its own part")
)]

mod board;
mod diagnose;
mod diagnosis;
mod error;
mod escape;
#[doc(hidden)]
pub mod figure;
mod flood;
pub mod infinite;
mod layers;
mod memory;
mod moves;
mod mud;
mod nearest;
#[doc(hidden)]
pub mod open_board;
mod outcome;
mod path;
mod piece;
mod printed;
mod query;
mod rescue;
mod search;
mod square;
pub mod text;
mod tiling;
mod trace;
mod traced_path;
#[cfg(feature = "bindings")]
mod wasm;
mod wave;

pub use board::Board;
pub use diagnose::Cause;
pub use diagnosis::{Diagnosis, DiagnosisError, WrongSquare};
pub use error::Error;
pub use escape::Escape;
pub use flood::Flood;
pub use layers::Layers;
pub use moves::MoveSet;
pub use mud::Mud;
pub use nearest::{NearestPath, Targets};
pub use outcome::Outcome;
pub use path::{Goal, Path};
pub use piece::Piece;
pub use printed::Printed;
pub use rescue::Rescue;
pub use search::{Never, RouteCount};
pub use square::{ParseSquareError, Square};
pub use text::{
    Ambiguity, Answer, Case, DistanceTable, Format, Judge, Note, Pieces, Question, Reading, Role,
    Symbol, Task, TextBoard, TextError,
};
pub use trace::{Discipline, Trace, Turn, Verdict};
pub use traced_path::{Algorithm, TracedPath};
pub use wave::Wave;

/// What the items above are built on. It is public for the tests only, and may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::{
        query::Query,
        search::{Counts, Report, Search, Summary, Survey, Tally},
        trace::{Order, Precedence, Strategy, WaitingLayer, record, retrace},
    };
}
