//! Why a text is refused.

use std::fmt::{self, Display, Formatter};

use serde::Serialize;

use super::place::Place;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub(super) enum Code {
    TextTooLarge,
    NotText,
    // Grids.
    EmptyBoard,
    BoardTooLarge,
    TooManySymbols,
    UnknownSquare,
    UnknownTerrain,
    RaggedRow,
    WrongSize,
    UnclosedList,
    NotARow,
    BadHeader,
    WrongRowCount,
    RowInText,
    SeveralGrids,
    AmbiguousLines,
    AmbiguousSize,
    // Tables of distances.
    NoTable,
    NotADistance,
    RaggedTable,
    TableSize,
    // Graphs.
    NoGraph,
    NotAnEdge,
    Unexpected,
    Unclosed,
    NoName,
    NotAName,
    LongName,
    Matrix,
    NotAnIndex,
    NoWeight,
    NotAWeight,
    NegativeWeight,
    FractionalWeight,
    WeightTooLarge,
    AmbiguousWeight,
    WrongCounts,
    TooManyEdges,
    TooManyNodes,
    // Judge input.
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
}

/// What is wrong with a text, and where. It serializes with a `code` and the values of its
/// sentence, so that a page can translate it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct TextError(Box<Details>);

/// A value that does not apply is zero or empty.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[cfg_attr(feature = "wasm", tsify(rename = "TextFault"))]
struct Details {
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

    pub(super) fn found(mut self, found: impl Display) -> Self {
        self.0.found = format!("{found}");
        self
    }

    pub(super) fn expected(mut self, expected: impl Display) -> Self {
        self.0.expected = format!("{expected}");
        self
    }

    pub(super) fn lookalike(mut self, format: Option<&'static str>) -> Self {
        self.0.lookalike = format.unwrap_or_default();
        self
    }

    /// The same fault, said of a table of distances and not of a board.
    pub(super) fn in_table(mut self) -> Self {
        self.0.code = match self.0.code {
            Code::EmptyBoard => Code::NoTable,
            Code::RaggedRow => Code::RaggedTable,
            code => code,
        };
        self
    }

    /// The line of the text, from 1.
    pub fn line(&self) -> u32 {
        self.0.line
    }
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
        out.write_str(&details.cause())?;
        if !details.lookalike.is_empty() {
            write!(out, "; it looks like the {} format", details.lookalike)?;
        }
        Ok(())
    }
}

impl Details {
    #[allow(clippy::too_many_lines, reason = "one sentence for each code")]
    fn cause(&self) -> String {
        let Self {
            field,
            found,
            expected,
            ..
        } = self;
        let off_board = || format!("{field} {found} is off the {expected} board");
        let no_number = || format!("expected a whole number for {field}");
        match self.code {
            Code::TextTooLarge => "the text is over the limit of 64 MiB".into(),
            Code::NotText => {
                "this looks like a binary file; if it is text, save it as UTF-8".into()
            }
            Code::EmptyBoard => "the text holds no board".into(),
            Code::BoardTooLarge => "a board has at most 4096 squares a side".into(),
            Code::TooManySymbols => format!("a grid has at most {expected} different symbols"),
            Code::UnknownSquare => {
                format!("\"{found}\" has no usual meaning in a grid; give it one in the legend")
            }
            Code::UnknownTerrain => format!("\"{found}\" is not one of a map's . G S @ O T W"),
            Code::RaggedRow => {
                format!("this row's length is {found}, but the board's width is {expected}")
            }
            Code::WrongSize => format!(
                "this line gives the size {found}, but the grid's rows × columns are {expected}"
            ),
            Code::UnclosedList => {
                "this bracket is never closed, so the grid may be cut short".into()
            }
            Code::NotARow => {
                format!("expected another row or the end of the list, not \"{found}\"")
            }
            Code::BadHeader => {
                format!("expected \"{expected}\" in the map's header, not \"{found}\"")
            }
            Code::WrongRowCount => {
                format!("the header's height is {expected}, but the map's is {found}")
            }
            Code::RowInText => {
                format!("\"{found}\" looks like a row of the grid; put it on a line of its own")
            }
            Code::SeveralGrids => {
                "this may be the grid too; keep only the one that is meant".into()
            }
            Code::AmbiguousLines => {
                "the grid may end here or go on; put its rows and columns on a line above it".into()
            }
            Code::AmbiguousSize => format!(
                "the array is declared {expected} but holds {found}; write every cell, or mend the declaration"
            ),
            Code::NoTable => "the text holds no table of numbers".into(),
            Code::NotADistance => format!("expected a distance, or -1 for none, not \"{found}\""),
            Code::RaggedTable => {
                format!("this row's length is {found}, but the table's width is {expected}")
            }
            Code::TableSize => {
                format!("the table's rows × columns are {found}, but the board's are {expected}")
            }
            Code::NoGraph => {
                "the text holds no graph; write an edge on each line, such as A-B".into()
            }
            Code::NotAnEdge => format!("expected an edge like the others, not \"{found}\""),
            Code::Unexpected => format!("\"{found}\" is not expected here"),
            Code::Unclosed => "this bracket or quote is never closed".into(),
            Code::NoName => "a node's name is missing here".into(),
            Code::NotAName => {
                format!(
                    "\"{found}\" does not look like one name; if it is, put it in double quotes"
                )
            }
            Code::LongName => format!("a name has at most {expected} characters: \"{found}\""),
            Code::Matrix => {
                "this looks like a matrix; list the edges, or each node's neighbours".into()
            }
            Code::NotAnIndex => format!(
                "these lists are not all pairs or triples, so each is a node's neighbours, but no list has the index \"{found}\""
            ),
            Code::NoWeight => "a weight is missing here".into(),
            Code::NotAWeight => format!("expected a whole number as the weight, not \"{found}\""),
            Code::NegativeWeight => format!("a weight cannot be negative: {found}"),
            Code::FractionalWeight => {
                format!("the weight {found} is not whole; multiply every weight by 10 or 100")
            }
            Code::WeightTooLarge => format!("the weight {found} is over the limit of {expected}"),
            Code::AmbiguousWeight => {
                format!("the weight {found} may have decimals or thousands; write only digits")
            }
            Code::WrongCounts => {
                format!(
                    "the size \"{found}\" does not fit the rows below it, of which there are {expected}"
                )
            }
            Code::TooManyEdges => format!("a graph has at most {expected} edges"),
            Code::TooManyNodes => format!("a graph has at most {expected} nodes"),
            Code::NotWhole => format!("{}, not \"{found}\"", no_number()),
            Code::ThousandsSeparators => {
                format!("\"{found}\" seems to have thousands separators; remove the commas")
            }
            Code::MissingNumber => format!("{}, but the input ends", no_number()),
            Code::TooFewNumbers => {
                format!("{}, but the input ends, and T is {expected}", no_number())
            }
            Code::TooManyNumbers => {
                format!("expected the input to end, as T is {expected}, but found \"{found}\"")
            }
            Code::ShortLine => format!(
                "too few numbers on this line: {found}, where the layout calls for {expected}"
            ),
            Code::LongLine => format!(
                "too many numbers on this line: {found}, where the layout calls for {expected}"
            ),
            Code::MissingCount => {
                "T, the number of cases, seems to be missing before this line".into()
            }
            Code::OtherFormat => format!("this is not the {field} format"),
            Code::NeedlessCount => {
                "this looks like the infinite format, which has no T; remove this line".into()
            }
            Code::NumberTooSmall => format!("{field} must be at least {expected}, not {found}"),
            Code::NumberTooLarge => format!("{field} is over the limit of {expected}: {found}"),
            Code::CaseOffBoard => off_board(),
            Code::CountedFromOne => {
                off_board() + "; this format counts from 0, and the input may count from 1"
            }
            Code::CountedFromZero => {
                off_board() + "; this format counts from 1, and the input may count from 0"
            }
        }
    }
}
