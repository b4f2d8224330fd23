//! The ways in which a table of distances is wrong.

#![allow(missing_docs, reason = "the sentence of a `Cause` explains each")]

use serde::Serialize;

use super::bounds::Edges;
use crate::Offset;

/// A usual set of moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub enum UsualPiece {
    Four,
    Eight,
    Diagonals,
    Knight,
    Horse,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub enum Transposition {
    SwappedStart,
    /// The start's row is counted from the other end.
    FlippedStart,
    Columns,
    UpsideDown,
}

/// A slip, as exactly as a sentence names it. Where several fit a table, the earlier is told first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub enum Slip {
    OffByOne,
    ZeroUnreached,
    StartRevisited,
    OneStart,
    Transposed {
        how: Transposition,
    },
    ShiftedStart {
        #[cfg_attr(feature = "wasm", tsify(type = "[number, number]"))]
        by: Offset,
    },
    WallsIgnored,
    WrongPiece {
        piece: UsualPiece,
    },
    Edge {
        edges: Edges,
    },
    StoppedEarly,
    Wraps,
    MissingMove {
        #[cfg_attr(feature = "wasm", tsify(type = "[number, number]"))]
        missing: Offset,
    },
}

impl Slip {
    pub fn kind(self) -> &'static str {
        match self {
            Self::OffByOne => "off-by-one",
            Self::ZeroUnreached => "zero-unreached",
            Self::StartRevisited => "start-revisited",
            Self::OneStart => "one-start",
            Self::Transposed { .. } => "transposed",
            Self::ShiftedStart { .. } => "shifted-start",
            Self::WallsIgnored => "walls-ignored",
            Self::WrongPiece { .. } => "wrong-piece",
            Self::Edge { .. } => "edge",
            Self::StoppedEarly => "stopped-early",
            Self::Wraps => "wraps",
            Self::MissingMove { .. } => "missing-move",
        }
    }
}

/// A way in which a table is wrong. It displays as one English sentence about the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cause {
    pub(crate) slip: Slip,
    pub(crate) sure: bool,
}

impl Cause {
    /// What went wrong.
    pub fn slip(&self) -> Slip {
        self.slip
    }

    /// Its name, such as `missing-move`.
    pub fn kind(&self) -> &'static str {
        self.slip.kind()
    }

    /// Whether the sentence is true of the table as it was printed. Otherwise it rests on reading
    /// the table as counted from 1, or its stray zeros as "not reached".
    pub fn is_sure(&self) -> bool {
        self.sure
    }
}
