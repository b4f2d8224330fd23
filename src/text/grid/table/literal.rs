//! Array literals. The innermost lists are the rows, or else the strings of a single list are.

use super::{
    cells::{Split, is_one_character, unquoted, whole_number},
    layout::Layout,
    prose::knows_characters,
    rows::{Likelihood, MAX_SIDE, Table},
    size::Header,
    tokens::{Token, Tokens},
    vocabulary::Vocabulary,
};
use crate::{
    memory::{self, Allocated},
    text::{
        error::{Code, GridCode, TextError},
        grid::{
            note::{Note, NoteCode},
            source::{before, error_at, excerpt, trim},
        },
    },
};

pub struct Literal<'a> {
    /// From the first bracket to the last.
    pub span: &'a str,
    pub likelihood: Likelihood,
    /// The insides of the innermost lists, or of the strings.
    pub rows: Vec<&'a str>,
    are_strings: bool,
    pub is_nested: bool,
    /// The name before it, whose subscripts may give its size.
    pub name: &'a str,
    pub fault: Option<(GridCode, &'a str)>,
}

impl<'a> Literal<'a> {
    pub fn new(span: &'a str, rows: Vec<&'a str>) -> Self {
        Self {
            span,
            likelihood: Likelihood::Doubtful,
            rows,
            are_strings: false,
            is_nested: false,
            name: "",
            fault: None,
        }
    }

    /// Pairs are more often squares or moves than rows.
    pub fn is_pairs(&self) -> bool {
        !self.are_strings && Split::Items.cells(self.rows[0]).nth(2).is_none()
    }

    /// Sets the likelihood, and says whether this may be a grid at all.
    pub fn weigh(&mut self, vocabulary: &dyn Vocabulary) -> Allocated<bool> {
        self.take_strings(vocabulary)?;
        let split = if self.are_strings {
            Split::Characters
        } else {
            Split::Items
        };
        let (mut count, mut known, mut short) = (0, 0, 0);
        for cell in self
            .rows
            .iter()
            .flat_map(|row| split.cells(row))
            .take(MAX_SIDE)
        {
            let is_known = cell.is_empty() || vocabulary.knows(cell);
            count += 1;
            known += usize::from(is_known);
            short += usize::from(
                is_known
                    || !cell.contains(|mark: char| mark.is_ascii_alphabetic())
                    || !self.are_strings && is_one_character(cell),
            );
        }
        let height = self.rows.len();
        let is_wide = split.cells(self.rows[0]).nth(2).is_some();
        let is_folded = is_wide && trim(self.rows[0]).contains('\n');
        let is_framed = self.is_nested || self.are_strings;
        let is_plain = 2 * short > count;
        let is_known = known == count;
        let is_matrix = height > 1 && is_plain && (is_wide || is_framed && is_known);
        self.likelihood = if is_matrix
            || (is_framed || is_folded) && is_known && self.fault.is_none_or(|_| self.are_strings)
        {
            Likelihood::Sure
        } else if height > 1 || is_plain && (is_wide || is_framed) {
            Likelihood::Fair
        } else {
            Likelihood::Doubtful
        };
        Ok(count > 0 && (is_plain || is_framed && height > 1))
    }

    /// Makes rows of a list of strings, or of lists that hold one string each.
    fn take_strings(&mut self, vocabulary: &dyn Vocabulary) -> Allocated<()> {
        let items = |row| {
            Tokens::inside(row)
                .filter(|item| item.0 != Token::Comma)
                .map(|item| unquoted(item.1))
        };
        let strings = || self.rows.iter().flat_map(|row| items(row));
        let is_row = |string: &str| {
            !is_one_character(string)
                && !vocabulary.knows(string)
                && (self.rows.len() == 1
                    || !string.starts_with('-')
                    || knows_characters(string, vocabulary) && string != "-1")
        };
        let is_column = || {
            self.rows.len() == 1
                && strings().count() > 1
                && strings().count()
                    == self.rows[0]
                        .split('\n')
                        .filter(|line| line.contains(['"', '\'']))
                        .count()
        };
        if strings().all(|string| string.is_some())
            && (self.rows.len() == 1 || self.rows.iter().all(|row| items(row).count() == 1))
            && (strings().flatten().any(is_row) || is_column())
        {
            let mut rows = Vec::new();
            for string in strings().flatten().take(MAX_SIDE + 1) {
                memory::push(&mut rows, string.strip_suffix("\\n").unwrap_or(string))?;
            }
            (self.rows, self.are_strings) = (rows, true);
        }
        Ok(())
    }

    pub fn table(
        mut self,
        text: &'a str,
        vocabulary: &dyn Vocabulary,
        notes: &mut Vec<Note>,
    ) -> Result<Table<'a>, TextError> {
        if let Some((code, part)) = self.fault {
            return Err(error_at(Code::Grid(code), text, part).found(&excerpt(part)));
        }
        if self.are_strings {
            let (rows, header) = (self.rows, &Header::default());
            return Layout {
                text,
                rows,
                are_strings: true,
                header,
                vocabulary,
                notes,
            }
            .table();
        }
        if let (&[flat], false) = (&self.rows[..], self.is_nested) {
            self.rows = self.fold(flat)?;
            if self.rows.len() == 1 {
                notes.push(Note::new(NoteCode::OneRow));
            }
        }
        let table = Table::new(text, self.rows, Split::Items).even()?;
        if table.rows().flatten().any(str::is_empty) {
            notes.push(Note::new(NoteCode::EmptyCells));
        }
        Ok(table)
    }

    /// C lets `int maze[2][3]` be written flat, and programs often give each row a line.
    fn fold(&self, flat: &'a str) -> Allocated<Vec<&'a str>> {
        let count = Split::Items.cells(flat).count();
        let mut subscripts = self.name.split(['[', ']']).filter_map(whole_number);
        let declared = subscripts
            .next()
            .zip(subscripts.next())
            .filter(|&(height, width)| u64::from(height) * u64::from(width) == count as u64);
        let lines = || {
            flat.split('\n')
                .map(|line| Split::Items.cells(line).count())
                .filter(|&length| length > 0)
        };
        let by_line = lines()
            .next()
            .filter(|&width| lines().all(|length| length == width));
        let width = declared
            .map(|size| size.1 as usize)
            .or(by_line)
            .unwrap_or(count);
        let (mut rows, mut tokens) = (Vec::new(), Tokens::inside(flat));
        while rows.len() <= MAX_SIDE {
            let start = tokens.rest;
            if tokens
                .by_ref()
                .filter(|item| item.0 != Token::Comma)
                .take(width)
                .count()
                == 0
            {
                break;
            }
            memory::push(&mut rows, before(start, tokens.rest))?;
        }
        Ok(rows)
    }
}
