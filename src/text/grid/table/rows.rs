use super::cells::Split;
use crate::{
    Board,
    text::{
        error::{Code, TextError},
        grid::{
            note::{Note, NoteCode},
            source::{end_of, error_at, place_of},
        },
    },
};

pub const MAX_SIDE: usize = Board::MAX_SIDE as usize;
/// More lines than a grid can span, with a rule between every two rows. No more are ever kept.
pub const MAX_LINES: usize = 2 * MAX_SIDE + 16;

/// The most titles, lines of numbers or lists that are passed over in search of a grid.
pub const MAX_PASSED: usize = 10_000;

/// A format that has symbols of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    Free,
    Chess,
    Map,
}

/// How surely a part of a text is the grid. The first of the surest is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likelihood {
    Doubtful,
    Fair,
    Sure,
}

/// A rectangle of cells. Only its rows are stored, and they are cut again on every pass.
pub struct Table<'a> {
    pub text: &'a str,
    pub dialect: Dialect,
    pub(super) rows: Vec<&'a str>,
    pub(super) split: Split,
    /// The columns on the left that are no part of the grid.
    pub(super) margin: usize,
    pub(super) width: usize,
}

impl<'a> Table<'a> {
    /// As wide as its first row.
    pub(super) fn new(text: &'a str, rows: Vec<&'a str>, split: Split) -> Self {
        let mut table = Self {
            text,
            dialect: Dialect::Free,
            rows,
            split,
            margin: 0,
            width: 0,
        };
        table.width = table.rows.first().map_or(0, |row| table.length(row));
        table
    }

    /// The width and the height.
    pub fn size(&self) -> (u32, u32) {
        (self.width as u32, self.rows.len() as u32)
    }

    /// From the top. A blank cell is empty, and a short row is filled up with those.
    pub fn rows(&self) -> impl Iterator<Item = impl Iterator<Item = &'a str>> {
        self.rows.iter().map(|row| {
            let mut cells = self.split.cells(row).skip(self.margin);
            (0..self.width).map(move |_| cells.next().unwrap_or(end_of(row)))
        })
    }

    /// A row's number of cells, or a number that is too large for any grid.
    pub(super) fn length(&self, row: &str) -> usize {
        self.split.cells(row).take(8 * MAX_SIDE).count()
    }

    pub(super) fn ragged(&self, row: &str) -> TextError {
        let extra = self.split.cells(row).nth(self.margin + self.width);
        error_at(Code::RaggedRow, self.text, extra.unwrap_or(end_of(row)))
            .found(&self.length(row).saturating_sub(self.margin))
            .expected(&self.width)
    }

    pub(super) fn check_limits(&self) -> Result<(), TextError> {
        let extra_cell = |row: &&'a str| self.split.cells(row).nth(self.margin + MAX_SIDE);
        let extra = match self.rows.get(MAX_SIDE) {
            _ if self.width > MAX_SIDE => {
                self.rows.iter().find_map(extra_cell).or(Some(self.rows[0]))
            }
            row => row.copied(),
        };
        match extra {
            Some(part) => Err(error_at(Code::BoardTooLarge, self.text, part)),
            None => Ok(()),
        }
    }

    /// Makes every row as long as the longest, and at least `least`.
    pub(super) fn pad(&mut self, least: usize, notes: &mut Vec<Note>) -> Result<(), TextError> {
        self.width = self
            .rows
            .iter()
            .map(|row| self.length(row))
            .fold(least, usize::max);
        if let Some(row) = self.rows.iter().find(|row| self.length(row) < self.width) {
            notes.push(Note::new(NoteCode::Padded).on_line(place_of(self.text, row).line));
        }
        self.check_limits()
    }

    /// Such a row or column may be a stray, and would open a way around a maze.
    pub(super) fn has_blank_edge(&self) -> bool {
        let is_blank = |row: &&str| self.split.cells(row).all(str::is_empty);
        let is_blank_column = |column| {
            self.rows.iter().all(|row| {
                self.split
                    .cells(row)
                    .nth(self.margin + column)
                    .is_none_or(str::is_empty)
            })
        };
        [self.rows.first(), self.rows.last()]
            .into_iter()
            .flatten()
            .any(is_blank)
            || is_blank_column(0)
            || is_blank_column(self.width.saturating_sub(1))
    }

    /// Refuses rows that differ in length.
    pub(super) fn even(mut self) -> Result<Self, TextError> {
        self.check_limits()?;
        if let Some(&row) = self.rows.iter().find(|row| self.length(row) != self.width) {
            let ragged = self.ragged(row);
            self.width = self.length(row);
            self.check_limits()?;
            return Err(ragged);
        }
        Ok(self)
    }
}
