use std::fmt::{self, Display, Formatter};

use serde::Serialize;

use super::{MAX_BYTES, scanner::Place};
use crate::Board;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) enum Code {
    TextTooLarge,
    OutOfMemory,
    EmptyBoard,
    BoardTooLarge,
    UnknownSquare,
    UnknownTerrain,
    RaggedRow,
    DuplicatePiece,
    BadHeader,
    WrongRowCount,
    SharedSquare,
    ClosedSquare,
}

/// What is wrong with a text, and where. It serializes with a `code`, so that a page can
/// translate it.
// Every code shares one set of fields, because a variant each would weigh on the wasm.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct TextError {
    code: Code,
    line: u32,
    column: u32,
    field: &'static str,
    found: String,
    expected: String,
}

impl TextError {
    pub(super) fn new(code: Code, Place { line, column }: Place) -> Self {
        Self {
            code,
            line,
            column,
            field: "",
            found: String::new(),
            expected: String::new(),
        }
    }

    pub(super) fn field(mut self, field: &'static str) -> Self {
        self.field = field;
        self
    }

    pub(super) fn found(mut self, found: &dyn Display) -> Self {
        self.found = found.to_string();
        self
    }

    pub(super) fn expected(mut self, expected: &dyn Display) -> Self {
        self.expected = expected.to_string();
        self
    }

    /// The line of the text, from 1.
    pub fn line(&self) -> u32 {
        self.line
    }
}

impl std::error::Error for TextError {}

impl Display for TextError {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        if self.line > 0 {
            write!(out, "line {}", self.line)?;
            if self.column > 0 {
                write!(out, ", column {}", self.column)?;
            }
            out.write_str(": ")?;
        }
        let (field, found, expected) = (self.field, &*self.found, &*self.expected);
        match self.code {
            Code::TextTooLarge => {
                write!(out, "the text is over the limit of {} MiB", MAX_BYTES >> 20)
            }
            Code::OutOfMemory => write!(out, "there is not enough memory for this board"),
            Code::EmptyBoard => write!(out, "the text holds no board"),
            Code::BoardTooLarge => write!(
                out,
                "a board has at most {} squares a side",
                Board::MAX_SIDE
            ),
            Code::UnknownSquare => write!(out, "\"{found}\" is not one of . # K N S T"),
            Code::UnknownTerrain => write!(out, "\"{found}\" is not one of a map's . G S @ O T W"),
            Code::RaggedRow => write!(
                out,
                "this row's length is {found}, but the board's width is {expected}"
            ),
            Code::DuplicatePiece => {
                write!(out, "a second {found}; the first is on line {expected}")
            }
            Code::BadHeader => write!(
                out,
                "expected \"{expected}\" in the map's header, not \"{found}\""
            ),
            Code::WrongRowCount => write!(
                out,
                "the header's height is {expected}, but the map's is {found}"
            ),
            Code::SharedSquare => write!(
                out,
                "{found} and {field} share a square, which text cannot show"
            ),
            Code::ClosedSquare => write!(out, "{field} is not on an open square"),
        }
    }
}
