//! What happened in someone's own search, worked out from the log of its adds and takes.
//!
//! A [`Finding`] is a fact about one run. Where a program may have had reasons of its own, there is
//! none.
//!
//! ```
//! use knightwave::review::{Corrections, Kind, Run};
//!
//! let log = "add 0 0\ntake 0 0\nadd 0 1\nadd 1 0\ntake 0 1\nadd 1 1\ntake 1 0\nadd 2 0
//!     take 1 1\nadd 1 2\nadd 2 1";
//! let run = Run::read(log, "S..\n.#.\n..T")?;
//! let review = run.review(0, &Corrections::default()).unwrap();
//! let finding = &review.findings()[0];
//! assert!(review.findings().iter().any(|finding| finding.kind == Kind::IntoWall));
//! assert_eq!(finding.turn, 2);
//! # Ok::<(), knightwave::review::Unreadable>(())
//! ```

mod answer;
mod compare;
mod course;
mod finding;
mod ground;
mod map;
mod missed;
mod moves;
mod order;
mod pasted;
mod recording;
mod reviewed;
mod run;
mod sheet;
mod trespass;

pub use finding::{Basis, Cause, Finding, Kind, Remark};
pub use ground::{Corrections, MapSymbol};
pub use recording::{Crash, Holder, Limit, Log, Numbers, Recording, SymbolTest, Table, Unreadable};
pub use reviewed::{Assumed, BoardSummary, Review, Step, Summary};
pub use run::{Overview, Run};
pub use sheet::Sheet;
