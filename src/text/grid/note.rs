use std::fmt::{self, Display, Formatter, Write};

use serde::Serialize;

use super::role::Role;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub(super) enum NoteCode {
    LeftOut,
    LinesLeftOut,
    PartLeftOut,
    AnotherGrid,
    OtherSize,
    DoubleSpaced,
    BlankRow,
    SpacesOpen,
    SpacesPart,
    Indented,
    Padded,
    EmptyEdges,
    BlankEdge,
    RowNumbers,
    HeaderRow,
    OneRow,
    Guess,
    EmptyCells,
    OnesAndZeros,
    Chess,
    LoneKing,
    FirstOnly,
    Unused,
    NoStart,
    #[cfg(feature = "wasm")]
    PieceUnused,
}

impl NoteCode {
    /// `@` stands for the line, `#` for the number, `<` for what was found, and `$` for the role.
    fn template(self) -> &'static str {
        match self {
            Self::LeftOut => "Line @ is left out: \"<\".",
            Self::LinesLeftOut => "Lines @ to # are left out.",
            Self::PartLeftOut => "Part of line @ is left out: \"<\".",
            Self::AnotherGrid => "Another grid starts on line @. Only the first is read.",
            Self::OtherSize => "Line @, \"<\", is not the size of this #×# grid, and is left out.",
            Self::DoubleSpaced => "The blank lines between the rows are left out.",
            Self::BlankRow => "Line @ is blank, and is taken as a row of squares.",
            Self::SpacesOpen => "Each space is taken as a square, not as a gap between squares.",
            Self::SpacesPart => "Every second character is taken as a gap between squares.",
            Self::Indented => "The spaces that start every row are taken as indentation.",
            Self::Padded => "Short rows, such as line @, are filled up with blank squares.",
            Self::EmptyEdges => "The empty rows and columns around the grid are left out.",
            Self::BlankEdge => "A row or column at the edge is all blank, and is taken as squares.",
            Self::RowNumbers => "The first column is taken as row numbers, and is left out.",
            Self::HeaderRow => "The table's heading, on line @, is taken as the top row.",
            Self::OneRow => "The list holds no rows of its own, so it is taken as one row.",
            Self::Guess => "\"<\" is taken as $.",
            Self::EmptyCells => "Empty cells are taken as open.",
            Self::OnesAndZeros => "1 is taken as a wall and 0 as open.",
            Self::Chess => {
                "This is a chess position. Only the white king and knight move, and the other men are walls."
            }
            Self::LoneKing => "\"<\" is taken as a king, but it may mean a knight.",
            Self::FirstOnly => "# squares hold $, but only the first from the top left is used.",
            Self::Unused => "The squares marked as $ play no part here, and count as open.",
            Self::NoStart => "The grid marks no start.",
            #[cfg(feature = "wasm")]
            Self::PieceUnused => "The chosen piece is not used: a king and a knight make a rescue.",
        }
    }
}

/// A guess that a [`Grid`](crate::Grid) made, or a part of the text that it left out. It displays
/// as an English sentence, and serializes with a `code`, so that a page can translate it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[cfg_attr(feature = "wasm", tsify(rename = "NoteValues"))]
pub struct Note {
    pub(super) code: NoteCode,
    /// A value that does not apply is zero, empty or `open`.
    line: u32,
    number: u32,
    found: String,
    role: Role,
}

impl Note {
    pub(super) fn new(code: NoteCode) -> Self {
        Self {
            code,
            line: 0,
            number: 0,
            found: String::new(),
            role: Role::Open,
        }
    }

    pub(super) fn on_line(self, line: u32) -> Self {
        Self { line, ..self }
    }

    pub(super) fn number(self, number: u32) -> Self {
        Self { number, ..self }
    }

    pub(super) fn found(self, found: String) -> Self {
        Self { found, ..self }
    }

    pub(super) fn role(self, role: Role) -> Self {
        Self { role, ..self }
    }
}

impl Display for Note {
    fn fmt(&self, out: &mut Formatter) -> fmt::Result {
        let article = match self.role {
            Role::Open | Role::Fire | Role::Mud => "",
            _ => "a ",
        };
        self.code
            .template()
            .chars()
            .try_for_each(|character| match character {
                '@' => write!(out, "{}", self.line),
                '#' => write!(out, "{}", self.number),
                '<' => out.write_str(&self.found),
                '$' => write!(out, "{article}{}", self.role.name()),
                _ => out.write_char(character),
            })
    }
}
