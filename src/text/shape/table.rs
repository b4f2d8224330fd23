//! What the reader of a shape returns.

use std::ops::Range;

use super::{
    cut::{Cut, MAX_SIDE},
    narrow::Narrow,
    source::Source,
};
use crate::text::{
    error::{Code, TextError},
    note::Note,
    place::{end_of, offset},
    question::Question,
};

/// A format that has symbols of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    Free,
    Chess,
    Map,
}

/// How surely a part of a text is the grid. The first of the surest is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    /// A count, a size or a stray mark.
    Scrap,
    /// It may as well be coordinates, moves or prose.
    Doubtful,
    /// One row, or a list of pairs.
    Slim,
    Grid,
}

/// A rectangle of cells. Only its rows are stored, so that a large one takes little memory.
pub struct Table<'a> {
    pub rows: Vec<&'a str>,
    pub(super) cut: Cut,
    /// The columns on the left that are no part of the grid.
    pub(super) margin: usize,
    pub width: usize,
    /// What fills up a short row, where that is not a blank.
    pub(super) filler: Option<&'static str>,
    pub dialect: Dialect,
    /// The bytes of the text that were read.
    pub span: Range<usize>,
    /// The first byte of the line above it that gives its size and nothing else.
    pub size_line: Option<usize>,
    pub notes: Vec<Note>,
    pub doubt: Option<Doubt<'a>>,
}

impl<'a> Table<'a> {
    /// Rows with no width yet. There is at least one.
    pub(super) fn new(source: Source, rows: Vec<&'a str>, cut: Cut) -> Self {
        let start = offset(source.text, rows[0]);
        let end = offset(source.text, end_of(rows[rows.len() - 1]));
        Self {
            rows,
            cut,
            margin: 0,
            width: 0,
            filler: None,
            dialect: Dialect::Free,
            span: start..end,
            size_line: None,
            notes: Vec::new(),
            doubt: None,
        }
    }

    /// As many as the table is wide.
    pub fn cells<'b>(&self, row: &'b str) -> Vec<&'b str> {
        let mut cells = self.cut.cells(row);
        cells.resize(self.margin + self.width, self.filler.unwrap_or(end_of(row)));
        cells.drain(..self.margin);
        cells
    }

    /// The row, if it is narrow and all its cells are the table's.
    pub fn narrow<'b>(&self, row: &'b str) -> Option<Narrow<'b>> {
        Narrow::of(self.cut, row).filter(|_| self.margin == 0)
    }

    /// The number of cells in each row. A table past the limits is refused.
    pub(super) fn lengths(&self, source: Source) -> Result<Vec<usize>, TextError> {
        if let Some(row) = self.rows.get(MAX_SIDE) {
            return Err(source.error(Code::BoardTooLarge, row));
        }
        let length = |row: &&str| {
            if let Some(width @ ..=MAX_SIDE) = self.narrow(row).map(|row| row.width()) {
                return Ok(width);
            }
            let cells = self.cut.cells(row);
            match cells.get(self.margin + MAX_SIDE) {
                Some(extra) => Err(source.error(Code::BoardTooLarge, extra)),
                None => Ok(cells.len().saturating_sub(self.margin)),
            }
        };
        self.rows.iter().map(length).collect()
    }

    /// Refuses rows that differ in length. The blame goes to the first that departs from the
    /// width that is `given`, or else from the one that most rows have.
    pub(super) fn even(
        mut self,
        source: Source,
        given: &dyn Fn(usize) -> bool,
    ) -> Result<Self, TextError> {
        let lengths = self.lengths(source)?;
        let mut votes = vec![0; MAX_SIDE + 1];
        for &length in &lengths {
            votes[length] += 1;
        }
        let widths = lengths.iter().copied().rev();
        self.width = widths
            .max_by_key(|&width| (given(width), votes[width]))
            .unwrap_or(0);
        match lengths.iter().position(|&length| length != self.width) {
            Some(index) => Err(self.ragged(source, self.rows[index])),
            None => Ok(self),
        }
    }

    pub(super) fn ragged(&self, source: Source, row: &str) -> TextError {
        let cells = self.cut.cells(row);
        let part = cells
            .get(self.margin + self.width)
            .copied()
            .unwrap_or(end_of(row));
        let length = cells.len().saturating_sub(self.margin);
        source
            .error(Code::RaggedRow, part)
            .found(length)
            .expected(self.width)
    }

    /// Makes every row as long as the longest.
    pub(super) fn padded(mut self, source: Source) -> Result<Self, TextError> {
        self.width = self
            .lengths(source)?
            .into_iter()
            .fold(self.width, usize::max);
        Ok(self)
    }

    pub(super) fn note(&mut self, note: Note) {
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }
}

/// The other tables that a text may mean.
pub struct Doubt<'a> {
    pub question: Question,
    /// What the first table answers.
    pub label: Note,
    pub others: Vec<(Note, Table<'a>)>,
    /// What to tell a caller who cannot ask, where no convention favours the first table.
    pub refusal: Option<TextError>,
}
