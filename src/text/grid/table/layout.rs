//! Choosing how a grid's lines are cut into cells, and above all what its spaces are.

use super::{
    cells::{Split, is_integer, is_one_character, unquoted},
    delimited,
    rows::Table,
    size::Header,
    spaced::{Spaced, indentation, is_single_spaced, with_blank_edges},
    vocabulary::{Vocabulary, is_text_board_character, shows_floor},
};
use crate::text::{
    error::TextError,
    grid::{
        note::{Note, NoteCode},
        source::{is_space, trim},
    },
};

pub struct Layout<'a, 'b> {
    pub text: &'a str,
    pub rows: Vec<&'a str>,
    /// Whether the rows are the insides of strings, where no space is indentation.
    pub are_strings: bool,
    pub header: &'b Header<'a>,
    pub vocabulary: &'b dyn Vocabulary,
    pub notes: &'b mut Vec<Note>,
}

impl<'a> Layout<'a, '_> {
    pub fn table(mut self) -> Result<Table<'a>, TextError> {
        self.unquote();
        let has_dot = self.any(|row| row.contains('.'));
        let is_text_board = has_dot && !self.any(|row| !row.chars().all(is_text_board_character));
        if is_text_board && self.is_even(Split::Marks) {
            return self.even(Split::Marks);
        }
        if let Some(delimiter) = delimited::delimiter(&self.rows) {
            return delimited::table(self.text, self.rows, delimiter, self.notes);
        }
        let has_floor = self.any(shows_floor) || !self.any(|row| !is_integer(trim(row)));
        let has_gaps = self.any(|row| trim(row).contains(is_space));
        if self.are_words(has_floor, has_gaps) {
            return self.even(Split::Words);
        }
        let is_flush = |row: &&str| indentation(row) == indentation(self.rows[0]);
        let has_blanks = has_gaps
            || !self.rows.iter().all(is_flush)
            || self.are_strings && self.any(|row| row.contains(' '));
        let is_filled = |row: &&str| row.chars().count() == self.rows[0].chars().count();
        // Uneven indentation is only that, unless trailing spaces make up for it.
        let are_blanks_cells = has_blanks && (self.are_strings || self.rows.iter().all(is_filled));
        if has_floor && !has_gaps && !are_blanks_cells && self.is_even(Split::Marks) {
            return self.even(Split::Marks);
        }
        // Uneven rows that show their floor and hide no space are a mistake.
        if (has_floor || self.are_strings) && !has_blanks && !self.rows.iter().all(is_filled) {
            return self.even(Split::Marks);
        }
        if !self.are_strings {
            self.rows = with_blank_edges(self.text, &self.rows, self.header)?;
        }
        let spaced = Spaced {
            are_indented: !self.are_strings,
            may_alternate: !has_floor,
            header: self.header,
        };
        spaced.table(self.text, self.rows, self.notes)
    }

    fn any(&self, test: fn(&str) -> bool) -> bool {
        self.rows.iter().any(|row| test(row))
    }

    fn is_even(&self, split: Split) -> bool {
        let width = split.cells(self.rows[0]).count();
        self.rows
            .iter()
            .all(|row| split.cells(row).count() == width)
    }

    fn even(self, split: Split) -> Result<Table<'a>, TextError> {
        Table::new(self.text, self.rows, split).even()
    }

    /// Rows may be strings that were copied without their list, or stand between two bars.
    fn unquote(&mut self) {
        let inside = |row| {
            let barred = trim(row)
                .strip_prefix('|')
                .and_then(|row| row.strip_suffix('|'));
            if barred.is_some_and(|inside| {
                !inside.contains('|')
                    && !is_one_character(trim(inside))
                    && !is_integer(trim(inside))
            }) {
                return barred;
            }
            let string = unquoted(trim(trim(row).trim_end_matches([',', ';', '+'])))?;
            let string = string.strip_suffix("\\n").unwrap_or(string);
            Some(string).filter(|string| !string.contains(['"', '\'']))
        };
        if self.rows.iter().all(|row| inside(row).is_some()) {
            self.are_strings = true;
            self.rows
                .iter_mut()
                .for_each(|row| *row = inside(row).unwrap_or(row));
        }
    }

    /// Whether spaces stand between every two cells of every row.
    fn are_words(&mut self, has_floor: bool, has_gaps: bool) -> bool {
        let words = || self.rows.iter().flat_map(|row| Split::Words.cells(row));
        if !has_gaps {
            // A column of numbers, unless they are runs of digits.
            let is_whole = |word| {
                !is_one_character(word)
                    && (is_integer(word) && word.starts_with('-') || self.vocabulary.knows(word))
            };
            let is_cell = |word| is_integer(word) || self.vocabulary.knows(word);
            return words().all(is_cell) && words().any(is_whole);
        }
        let is_name = |word: &str| word.bytes().all(|byte| byte.is_ascii_alphanumeric());
        let is_cell =
            |word| is_one_character(word) || is_integer(word) || self.vocabulary.knows(word);
        let has_digits = self.any(|row| row.contains(|mark: char| mark.is_ascii_digit()));
        if !words().all(|word| is_cell(word) || has_digits && is_name(word)) {
            return false;
        }
        if has_floor || !words().all(is_one_character) {
            return true;
        }
        // With no floor in sight, the spaces may be it. They part cells only in a full lattice.
        let margin = indentation(self.rows[0]);
        let is_full = |row: &&str| indentation(row) == margin && is_single_spaced(row);
        let is_lattice =
            !self.are_strings && self.rows.iter().all(is_full) && self.is_even(Split::Words);
        if is_lattice
            && self.header.gives(
                2 * Split::Words.cells(self.rows[0]).count() - 1,
                self.rows.len(),
            )
        {
            return false;
        }
        if is_lattice {
            self.notes.push(Note::new(NoteCode::SpacesPart));
        }
        is_lattice
    }
}
