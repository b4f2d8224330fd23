use serde::Serialize;

/// Why a problem was refused. It serializes with a `code`, so that a page can translate it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "code", rename_all = "camelCase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[cfg_attr(feature = "wasm", tsify(rename = "ProblemFault"))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Error {
    #[error("{field} must be from {min} to {max}, not {value}")]
    OutOfRange {
        field: &'static str,
        min: i64,
        max: i64,
        value: i64,
    },
    #[error("{field} ({x}, {y}) is off the {width}×{height} board")]
    OffBoard {
        field: &'static str,
        x: i64,
        y: i64,
        width: u32,
        height: u32,
    },
    #[error("{field} ({x}, {y}) is on a wall")]
    OnWall { field: &'static str, x: u32, y: u32 },
    #[error("walls has {found} entries, but the board has {expected} squares")]
    MaskLength { expected: u32, found: u32 },
    #[error("walls is cut short, damaged, or made for a board other than {width}×{height}")]
    DamagedWalls { width: u32, height: u32 },
    #[error("piece cannot be the (0, 0)-leaper, which never moves")]
    MotionlessPiece,
    #[error("moves cannot hold (0, 0), which goes nowhere")]
    MotionlessMove,
    #[error("moves holds more than 256 different moves")]
    TooManyMoves,
    #[error("{field} cannot be an empty list")]
    EmptyList { field: &'static str },
    #[error("a figure takes at most 268 million squares × moves, and this has {squares} × {moves}")]
    TooMuchWork { squares: u32, moves: u32 },
    #[error("{found} and {field} share a square, which text cannot show")]
    SharedSquare {
        field: &'static str,
        found: &'static str,
    },
    #[error("stepping by square takes at most 300×300 squares, and this board is {width}×{height}")]
    TooLargeToTrace { width: u32, height: u32 },
    #[error("{field} takes at most 90,000 squares, and this board is {width}×{height}")]
    TooLargeFor {
        field: &'static str,
        width: u32,
        height: u32,
    },
    #[error("there is not enough memory for this board")]
    OutOfMemory,
}

impl Error {
    /// Refuses a value that is not from `min` to `max`, by the name of its field.
    pub fn check_range(field: &'static str, value: i64, min: i64, max: i64) -> Result<(), Self> {
        if (min..=max).contains(&value) {
            Ok(())
        } else {
            Err(Self::OutOfRange {
                field,
                min,
                max,
                value,
            })
        }
    }
}
