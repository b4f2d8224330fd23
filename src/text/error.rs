use std::fmt::{self, Display, Formatter};

use serde::Serialize;

use super::{
    format::Format,
    scanner::{Place, Scanner},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub(super) enum Code {
    TextTooLarge,
    NotText,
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
    NotWhole,
    ThousandsSeparators,
    MissingNumber,
    TooFewNumbers,
    TooManyNumbers,
    ShortLine,
    LongLine,
    MissingCount,
    OtherFormat,
    NeedlessCount,
    NumberTooSmall,
    NumberTooLarge,
    CaseOffBoard,
    CountedFromOne,
    CountedFromZero,
    #[serde(untagged)]
    Grid(GridCode),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub(super) enum GridCode {
    UnknownSquare,
    TooManySymbols,
    WrongSize,
    UnclosedList,
    NotARow,
    NoTable,
    NotADistance,
    RaggedTable,
    TableSize,
}

impl GridCode {
    fn template(self) -> &'static str {
        match self {
            Self::UnknownSquare => "\"<\" has no usual meaning in a grid; give it one in the $",
            Self::TooManySymbols => "a grid has at most > different symbols",
            Self::WrongSize => "this line gives the size <, but the grid's rows × columns are >",
            Self::UnclosedList => "this bracket is never closed, so the grid may be cut short",
            Self::NotARow => "expected another row or the end of the list, not \"<\"",
            Self::NoTable => "the text holds no table of numbers",
            Self::NotADistance => "expected a distance, or -1 for none, not \"<\"",
            Self::RaggedTable => "this row's length is <, but the table's width is >",
            Self::TableSize => "the table's rows × columns are <, but the board's are >",
        }
    }
}

impl Code {
    /// `$` stands for the field, `<` for what was found, and `>` for what was expected.
    fn template(self) -> &'static str {
        match self {
            Self::TextTooLarge => "the text is over the limit of 64 MiB",
            Self::NotText => "this is not text in UTF-8 or UTF-16; it looks like a binary file",
            Self::OutOfMemory => "there is not enough memory for this board",
            Self::EmptyBoard => "the text holds no board",
            Self::BoardTooLarge => "a board has at most 4096 squares a side",
            Self::UnknownSquare => "\"<\" is not one of . # K N S T",
            Self::UnknownTerrain => "\"<\" is not one of a map's . G S @ O T W",
            Self::RaggedRow => "this row's length is <, but the board's width is >",
            Self::DuplicatePiece => "a second <; the first is on line >",
            Self::BadHeader => "expected \">\" in the map's header, not \"<\"",
            Self::WrongRowCount => "the header's height is >, but the map's is <",
            Self::SharedSquare => "< and $ share a square, which text cannot show",
            Self::ClosedSquare => "$ is not on an open square",
            Self::NotWhole => "expected a whole number for $, not \"<\"",
            Self::ThousandsSeparators => {
                "\"<\" seems to have thousands separators; remove the commas"
            }
            Self::MissingNumber => "expected a whole number for $, but the input ends",
            Self::TooFewNumbers => "expected a whole number for $, but the input ends, and T is >",
            Self::TooManyNumbers => "expected the input to end, as T is >, but found \"<\"",
            Self::ShortLine => "too few numbers on this line: <, where the layout calls for >",
            Self::LongLine => "too many numbers on this line: <, where the layout calls for >",
            Self::MissingCount => "T, the number of cases, seems to be missing before this line",
            Self::OtherFormat => "this is not the $ format",
            Self::NeedlessCount => {
                "this looks like the infinite format, which has no T; remove this line"
            }
            Self::NumberTooSmall => "$ must be at least >, not <",
            Self::NumberTooLarge => "$ is over the limit of >: <",
            Self::CaseOffBoard => "$ < is off the > board",
            Self::CountedFromOne => {
                "$ < is off the > board; this format counts from 0, and the input may count from 1"
            }
            Self::CountedFromZero => {
                "$ < is off the > board; this format counts from 1, and the input may count from 0"
            }
            Self::Grid(code) => code.template(),
        }
    }
}

/// What is wrong with a text, and where. It serializes with a `code`, so that a page can
/// translate it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct TextError(Box<Details>);

/// Every code shares these fields, because a variant each would weigh on the wasm.
/// One that does not apply is zero or empty.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[cfg_attr(feature = "wasm", tsify(rename = "TextFault"))]
struct Details {
    // Tsify cannot see that a grid's codes are untagged.
    #[cfg_attr(feature = "wasm", tsify(type = "Exclude<Code, object> | GridCode"))]
    code: Code,
    line: u32,
    column: u32,
    case: u32,
    field: &'static str,
    found: String,
    expected: String,
    /// Another judge format that the text would fit.
    lookalike: &'static str,
}

impl TextError {
    pub(super) fn new(code: Code, Place { line, column }: Place) -> Self {
        Self(Box::new(Details {
            code,
            line,
            column,
            case: 0,
            field: "",
            found: String::new(),
            expected: String::new(),
            lookalike: "",
        }))
    }

    pub(super) fn case(mut self, case: u32) -> Self {
        self.0.case = case;
        self
    }

    pub(super) fn field(mut self, field: &'static str) -> Self {
        self.0.field = field;
        self
    }

    pub(super) fn found(mut self, found: &dyn Display) -> Self {
        self.0.found = spelled(found);
        self
    }

    pub(super) fn expected(mut self, expected: &dyn Display) -> Self {
        self.0.expected = spelled(expected);
        self
    }

    pub(super) fn lookalike(mut self, format: Option<Format>) -> Self {
        self.0.lookalike = format.map_or("", Format::name);
        self
    }

    /// For a text of which nothing could be read: the deeper cause, if it is no text at all.
    pub(super) fn or_not_text(self, bytes: &[u8]) -> Self {
        if self.0.code != Code::TextTooLarge && Scanner::new(bytes).looks_binary() {
            return Self::new(Code::NotText, Place::line(1));
        }
        self
    }

    /// The same for a text that was read as a table of distances, and not as a board.
    pub(super) fn in_table(mut self) -> Self {
        match self.0.code {
            Code::EmptyBoard => self.0.code = Code::Grid(GridCode::NoTable),
            Code::RaggedRow => self.0.code = Code::Grid(GridCode::RaggedTable),
            _ => {}
        }
        self
    }

    /// The line of the text, from 1.
    pub fn line(&self) -> u32 {
        self.0.line
    }
}

fn spelled(value: &dyn Display) -> String {
    format!("{value}")
}

impl std::error::Error for TextError {}

impl Display for TextError {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let details = &*self.0;
        for (label, number) in [
            ("line ", details.line),
            (", column ", details.column),
            (", case ", details.case),
        ] {
            if number > 0 {
                write!(out, "{label}{number}")?;
            }
        }
        if details.line > 0 {
            out.write_str(": ")?;
        }
        for character in details.code.template().chars() {
            match character {
                '$' => out.write_str(details.field),
                '<' => out.write_str(&details.found),
                '>' => out.write_str(&details.expected),
                _ => fmt::Write::write_char(out, character),
            }?;
        }
        if !details.lookalike.is_empty() {
            write!(out, "; it looks like the {} format", details.lookalike)?;
        }
        Ok(())
    }
}
