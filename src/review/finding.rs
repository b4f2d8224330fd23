//! What a review has to say.

use serde::Serialize;

use super::recording::{Holder, Limit};
use crate::trace::Node;

/// Something that happened in a run, and that a right search would not have done.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Finding {
    /// What sort of thing.
    pub kind: Kind,
    /// When it first happened.
    pub turn: u32,
    /// The line at fault, if one is.
    #[cfg_attr(feature = "wasm", tsify(optional))]
    pub line: Option<u32>,
    /// The states concerned, the chief one first.
    pub nodes: Vec<u32>,
    /// How often it happened.
    pub count: u32,
    /// Its own values.
    #[cfg_attr(feature = "wasm", tsify(type = "FindingCause"))]
    pub cause: Cause,
}

/// The sorts of finding.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[allow(missing_docs, reason = "the causes document them")]
pub enum Kind {
    SharedRows,
    OffBoard,
    IntoWall,
    NotOldest,
    Missed,
    Requeued,
    Answer,
    Crash,
    Endless,
}

/// What happened. A miss has two nodes: the square that was missed, and the one in hand.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "is", rename_all = "camelCase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "FindingCause"))]
#[allow(missing_docs, reason = "each variant documents its fields")]
pub enum Cause {
    /// An exception, perhaps with a state in hand.
    Crash { message: String },
    /// It was stopped.
    Endless { limit: Limit },
    /// It took a state at one distance, while another waited at a smaller.
    NotOldest { taken: u32, waiting: u32 },
    /// A state was added again: that one so many times, among all adds, of which some are needed.
    Requeued { times: u32, adds: u32, needed: u32 },
    /// It added a square that is not on the board.
    OffBoard,
    /// It added a wall, which has this symbol.
    IntoWall { symbol: String },
    /// A miss, in a turn that broke out of the loop over the moves.
    Break,
    /// A miss, in rows or columns that it never looked at.
    Bounds,
    /// A miss, by a move that it never made. That is given as the program would.
    Move { step: (i32, i32) },
    /// A miss, in a search that never added two squares in a turn.
    OneAdd,
    /// A miss of a square with this symbol, which it never entered.
    Symbol { symbol: String },
    /// A miss of a square that an earlier search had reached.
    Earlier,
    /// Any other miss.
    Missed,
    /// It wrote to a table whose rows are one list.
    SharedRows,
    /// It reached the target in so many moves, and printed a number that may count something else.
    Answer {
        moves: u32,
        printed: i32,
        #[cfg_attr(feature = "wasm", tsify(type = "\"takes\" | \"adds\" | undefined"))]
        counts: Option<&'static str>,
    },
}

impl Finding {
    pub(super) fn new(cause: Cause, turn: u32, line: u32, nodes: &[Node], count: usize) -> Self {
        let kind = match cause {
            Cause::Crash { .. } => Kind::Crash,
            Cause::Endless { .. } => Kind::Endless,
            Cause::NotOldest { .. } => Kind::NotOldest,
            Cause::Requeued { .. } => Kind::Requeued,
            Cause::OffBoard => Kind::OffBoard,
            Cause::IntoWall { .. } => Kind::IntoWall,
            Cause::SharedRows => Kind::SharedRows,
            Cause::Answer { .. } => Kind::Answer,
            _ => Kind::Missed,
        };
        Self {
            kind,
            turn,
            line: (line > 0).then_some(line),
            nodes: nodes.to_vec(),
            count: count as u32,
            cause,
        }
    }
}

/// Something worth knowing, which may well be meant.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[allow(missing_docs, reason = "each variant documents its fields")]
pub enum Remark {
    /// What held the entries was no plain queue.
    Holder { holder: Holder },
    /// So many adds were of a state that had been added, this one first.
    Repeats { node: u32, count: u32 },
    /// So many open squares were passed over, this one first.
    Refused { node: u32, count: u32 },
    /// It has all of a piece's moves but a few, of which this is one.
    NeverMoves { step: (i32, i32) },
    /// It ended with so many entries waiting, and had not reached its target.
    LeftWaiting { count: u32 },
    /// The one number that it printed is not its moves.
    Printed { moves: u32, printed: i32 },
}

/// Where an assumption comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[allow(missing_docs, reason = "the names say it")]
pub enum Basis {
    Run,
    Input,
    User,
    Unknown,
}
