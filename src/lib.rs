//! Breadth-first search on a chessboard, with every layer exposed.
//!
//! A [`Board`] has a size and walls. A [`Flood`] spreads one [`Piece`] over it a layer at a
//! time, and the three problems are built on that.
//!
//! **[`Rescue`]**: a king and a knight must both move on every tick. When can they first meet?
//!
//! ```
//! use knightwave::{Board, Rescue, Square};
//!
//! // . . . .
//! // . . # .
//! // N . # K
//! let board = Board::with_walls(4, 3, [Square::new(2, 0), Square::new(2, 1)])?;
//! let rescue = Rescue::solve(board, Square::new(3, 0), Square::new(0, 0), None)?;
//! assert_eq!(rescue.outcome().moves(), Some(3));
//! # Ok::<(), knightwave::Error>(())
//! ```
//!
//! **[`Path`]**: the fewest moves between two squares, searched from one end or from both.
//!
//! ```
//! use knightwave::{Board, Goal, Path, Piece, Square};
//!
//! let goal = Goal::TwoWay(Square::new(7, 7));
//! let path = Path::solve(Board::new(8, 8)?, Piece::KNIGHT, Square::new(0, 0), goal)?;
//! assert_eq!(path.outcome().moves(), Some(6));
//! assert_eq!(path.route()?.len(), 7);
//! # Ok::<(), knightwave::Error>(())
//! ```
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
//! The flood works on 64 squares at once. [`Trace`] runs the same searches with the textbook
//! queue, one square at a time, so that they can be watched.

mod board;
mod error;
#[doc(hidden)]
pub mod figure;
mod flood;
pub mod infinite;
mod memory;
#[doc(hidden)]
pub mod open_board;
mod outcome;
mod path;
mod piece;
mod rescue;
#[doc(hidden)]
pub mod text;
mod tiling;
mod trace;
#[cfg(feature = "wasm")]
mod wasm;

pub use board::{Board, Square};
pub use error::Error;
pub use flood::Flood;
pub use outcome::Outcome;
pub use path::{Goal, Path};
pub use piece::Piece;
pub use rescue::{Never, Rescue};
pub use text::{
    TextError,
    judge::{Case, Format, Judge},
};
pub use trace::{Discipline, Trace, Turn, Verdict};
