//! What a text leaves open.

use std::fmt::{self, Display, Formatter};

use serde::Serialize;

/// What a text leaves open, and on which line. It displays as an English question, and serializes
/// with its variant as `code`, so that a page can translate it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "code", rename_all = "camelCase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[cfg_attr(feature = "wasm", tsify(rename = "GridQuestion"))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each sentence is its variant's documentation")]
pub enum Question {
    Lines { line: u32 },
    Size { line: u32 },
    Spaces { line: u32 },
    Symbol { line: u32, symbol: String },
    Ends { line: u32 },
}

impl Display for Question {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        match self {
            Self::Lines { line } => write!(out, "Line {line}: which lines are the grid?"),
            Self::Size { line } => write!(out, "Line {line}: is the grid as large as declared?"),
            Self::Spaces { line } => write!(out, "Line {line}: is every space a square?"),
            Self::Symbol { line, symbol } => write!(out, "Line {line}: what is \"{symbol}\"?"),
            Self::Ends { line } => write!(out, "Line {line}: are these the start and the target?"),
        }
    }
}
