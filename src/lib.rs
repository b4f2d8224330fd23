//! Breadth-first search on a chessboard, with every layer exposed.
//!
//! A [`Board`] has a size and walls. [`Layers`] spreads a [`Piece`] over it, one layer each time it
//! is asked:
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
//! # Three problems, one answer
//!
//! A [`Path`] goes from any of some starts to the nearest of some targets, with any moves and by any
//! [`Algorithm`]. In a [`Rescue`] a king and a knight must meet, and in an [`Escape`] a runner
//! races a fire. Each comes down to a [`Query`], and a [`Search`] is the answer to that.
//!
//! ```
//! use knightwave::{Board, Goal, Path, Piece};
//!
//! let goal = Goal::OneWay("h8".parse()?);
//! let search = Path::solve(Board::new(8, 8)?, Piece::KNIGHT, "a1".parse()?, goal)?;
//! assert_eq!(search.outcome().moves(), Some(6));
//! assert_eq!(search.route().len(), 7);
//! assert_eq!(search.route_count()?.to_string(), "108");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A search grows a [`Wave`] for each side, 64 squares at once. Its [`Trace`] is the same search by
//! the textbook queue, one square at a time, so that it can be watched.
//!
//! # Boards as text
//!
//! A [`TextBoard`] reads a maze as people have it: a drawing, a contest's sample, an array literal,
//! CSV or a FEN. Where a text may mean several boards, a [`text::Reading`] has the question to ask.
//!
//! ```
//! use knightwave::{Rescue, TextBoard};
//!
//! let TextBoard { board, king, knight, .. } = "
//!     . . . .
//!     . . # .
//!     N . # K".parse()?;
//! let search = Rescue::solve(board, king.unwrap(), knight.unwrap(), None)?;
//! assert_eq!(search.outcome().moves(), Some(3));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # And more
//!
//! - A [`Network`] is a graph that is no board. Its searches are traces too.
//! - [`infinite`] and [`open_board`] answer by formula where there are no walls, and a [`Judge`]
//!   answers a contest's input with them.
//! - A [`Diagnosis`] says what is wrong with a printed table of distances.
//! - A [`review::Run`] finds what went wrong in a search from the log of its adds and takes.
//! - [`figure`] paints a search.

#![cfg_attr(
    feature = "wasm",
    allow(clippy::float_cmp, reason = "in wasm-bindgen's code for enums")
)]

mod board;
mod counts;
pub mod diagnose;
mod error;
mod escape;
pub mod figure;
pub mod infinite;
mod layers;
mod ledger;
mod method;
mod mud;
mod network;
pub mod open_board;
mod outcome;
mod path;
mod piece;
mod query;
mod rescue;
pub mod review;
mod routes;
mod search;
mod square;
pub mod text;
mod tiling;
pub mod trace;
mod wave;

pub use board::Board;
pub use counts::{Counts, Tally};
pub use diagnose::{Cause, Diagnosis};
pub use error::Error;
pub use escape::Escape;
pub use layers::Layers;
pub use method::Method;
pub use mud::Mud;
pub use network::{Link, Network};
pub use outcome::Outcome;
pub use path::{Algorithm, Goal, Path};
pub use piece::{Offset, Piece};
pub use query::{Query, Side};
pub use rescue::Rescue;
pub use routes::RouteCount;
pub use search::{Arrival, Never, Report, Search, Summary, Survey};
pub use square::{ParseSquareError, Square};
pub use text::{Case, Format, Judge, Role, TextBoard, TextError, TextGraph};
pub use trace::Trace;
pub use wave::Wave;
