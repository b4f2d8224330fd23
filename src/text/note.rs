//! What a reader tells about its reading.

use std::fmt::{self, Display, Formatter};

use serde::Serialize;

use super::role::Role;

/// Something that was assumed about a grid or a graph, or left out of it. It displays as an English sentence,
/// and serializes with its variant as `code`, so that a page can translate it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "code", rename_all = "camelCase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[cfg_attr(feature = "wasm", tsify(rename = "NoteValues"))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each sentence is its variant's documentation")]
pub enum Note {
    LeftOut { line: u32, found: String },
    RestLeftOut { line: u32, found: String },
    LinesLeftOut { first: u32, last: u32 },
    Labels,
    BlanksLeftOut,
    BlanksAreSquares,
    Lines { first: u32, last: u32 },
    Size { rows: u32, columns: u32 },
    Guess { symbol: String, role: Role },
    Binary { wall: String, open: String },
    Ends { transposed: bool, origin: u32 },
    Chess,
    LoneKing { symbol: String },
    FirstOnly { role: Role, count: u32 },
    Unused { role: Role },
    NoStart,
    PieceUnused,
    // Graphs.
    Counts { line: u32, found: String },
    NoCounts { line: u32 },
    Header { line: u32, found: String },
    OtherColumns,
    ByIndex { origin: u32 },
    UnitWeights,
    Styling,
    NodeLabels,
}

impl Display for Note {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let named = |role: &Role| match role {
            Role::Open | Role::Fire | Role::Mud => role.name().into(),
            _ => format!("a {}", role.name()),
        };
        let sentence = match self {
            Self::LeftOut { line, found } => format!("Line {line} is left out: \"{found}\""),
            Self::RestLeftOut { line, found } => {
                format!("The rest of line {line} is left out: \"{found}\"")
            }
            Self::LinesLeftOut { first, last } => format!("Lines {first} to {last} are left out"),
            Self::Labels => "The labels of the rows are left out".into(),
            Self::BlanksLeftOut => "Blanks around or between the squares are left out".into(),
            Self::BlanksAreSquares => "Blanks are taken as squares, and fill up short rows".into(),
            Self::Lines { first, last } => {
                format!("The grid is taken from lines {first} to {last}")
            }
            Self::Size { rows, columns } => {
                format!("The rows × columns are taken as {rows}×{columns}")
            }
            Self::Guess { symbol, role } => format!("\"{symbol}\" is taken as {}", named(role)),
            Self::Binary { wall, open } => format!("{wall} is taken as a wall and {open} as open"),
            Self::Ends { transposed, origin } => {
                let order = if *transposed {
                    "column, row"
                } else {
                    "row, column"
                };
                format!("The start and the target are the pairs ({order}), counted from {origin}")
            }
            Self::Chess => {
                "In a chess position, all men but the white king and knight are walls".into()
            }
            Self::LoneKing { symbol } => {
                format!("\"{symbol}\" is taken as a king, but it may mean a knight")
            }
            Self::FirstOnly { role, count } => {
                let role = named(role);
                format!("{count} squares hold {role}, but only the first from the top left is used")
            }
            Self::Unused { role } => {
                let role = named(role);
                format!("The squares marked as {role} play no part here, and count as open")
            }
            Self::NoStart => "The grid marks no start".into(),
            Self::PieceUnused => {
                "The chosen piece is not used: a king and a knight make a rescue".into()
            }
            Self::Counts { line, found } => {
                format!("The graph's size is taken from line {line}: \"{found}\"")
            }
            Self::NoCounts { line } => format!(
                "Line {line} is taken as an edge, since as a size it does not match the rest"
            ),
            Self::Header { line, found } => {
                format!("Line {line} is taken as a header: \"{found}\"")
            }
            Self::OtherColumns => {
                "Columns other than an edge's ends and weight are left out".into()
            }
            Self::ByIndex { origin } => format!(
                "Each list is taken as one node's neighbours, with nodes counted from {origin}"
            ),
            Self::UnitWeights => "An edge with no weight costs 1".into(),
            Self::Styling => "Styles, captions and other attributes are left out".into(),
            Self::NodeLabels => {
                "The nodes' labels are left out, since they do not make distinct names".into()
            }
        };
        write!(out, "{sentence}.")
    }
}
