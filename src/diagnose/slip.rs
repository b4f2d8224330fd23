//! The ways in which a breadth-first search goes wrong.

#![allow(missing_docs, reason = "the sentence of a `Cause` explains each")]

use serde::Serialize;

use super::bounds::Edges;
use crate::{Offset, Square};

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
pub enum Wrap {
    Negative,
    Flat,
    Torus,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub enum Stop {
    Target,
    Depth,
    Full,
}

/// A slip, as exactly as a sentence names it. Where several explain a table, the earlier is likelier.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub enum Slip {
    OffByOne,
    ZeroUnreached,
    StartRevisited,
    OneStart {
        start: Square,
    },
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
    /// `squares` is how many it reached, and `depth` its greatest distance.
    StoppedEarly {
        at: Stop,
        squares: u32,
        depth: u32,
    },
    Wraps {
        how: Wrap,
    },
    MissingMove {
        #[cfg_attr(feature = "wasm", tsify(type = "[number, number]"))]
        missing: Offset,
    },
    WrongMove {
        #[cfg_attr(feature = "wasm", tsify(type = "[number, number]"))]
        missing: Offset,
        #[cfg_attr(feature = "wasm", tsify(type = "[number, number]"))]
        made: Offset,
    },
    Overwritten,
    Stack,
}

impl Slip {
    pub fn kind(self) -> &'static str {
        match self {
            Self::OffByOne => "off-by-one",
            Self::ZeroUnreached => "zero-unreached",
            Self::StartRevisited => "start-revisited",
            Self::OneStart { .. } => "one-start",
            Self::Transposed { .. } => "transposed",
            Self::ShiftedStart { .. } => "shifted-start",
            Self::WallsIgnored => "walls-ignored",
            Self::WrongPiece { .. } => "wrong-piece",
            Self::Edge { .. } => "edge",
            Self::StoppedEarly { .. } => "stopped-early",
            Self::Wraps { .. } => "wraps",
            Self::MissingMove { .. } => "missing-move",
            Self::WrongMove { .. } => "wrong-move",
            Self::Overwritten => "overwritten",
            Self::Stack => "stack",
        }
    }
}

/// A slip that may have made a table wrong. It displays as one English sentence.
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

    /// Whether a search with this slip alone has printed the very same table.
    pub fn is_sure(&self) -> bool {
        self.sure
    }
}
