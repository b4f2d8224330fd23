//! Choosing how a grid's lines are cut into cells, and above all what its spaces are.

use super::{
    cells::{Split, is_integer, is_one_character, unquoted, whole_number},
    delimited,
    rows::{MAX_SIDE, Table},
    size::Header,
    vocabulary::{Vocabulary, is_text_board_character, shows_floor},
};
use crate::{
    memory,
    text::{
        error::TextError,
        grid::{
            note::{Note, NoteCode},
            source::{QUOTE_MARK, after, before, is_space, place_of, trim},
        },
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
        self.spaced_out(has_floor)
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

    /// Rows may be strings that were copied without their list.
    fn unquote(&mut self) {
        let inside = |row| {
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

    /// Spaces are squares, and those that ended a row may have been trimmed.
    fn spaced_out(mut self, has_floor: bool) -> Result<Table<'a>, TextError> {
        if !self.are_strings {
            self.take_blank_edges()?;
        }
        let height = self.rows.len();
        let drawn = || self.rows.iter().filter(|row| !trim(row).is_empty());
        let mut margin = drawn()
            .map(|row| indentation(row))
            .min()
            .filter(|_| !self.are_strings)
            .unwrap_or(0);
        let end = drawn()
            .map(|row| row.trim_end_matches(is_space).chars().count())
            .max()
            .unwrap_or(0);
        let is_alternate = !has_floor
            && drawn().all(|row| row.chars().skip(margin + 1).step_by(2).all(is_space))
            && drawn().any(|row| is_single_spaced(row) && trim(row).chars().count() > 4)
            && !self.header.gives(end - margin, height);
        let split = if is_alternate {
            Split::Alternate
        } else {
            Split::Characters
        };
        // The size tells how many of the spaces at either end are squares.
        let is_possible =
            |width, rows| rows == height && (end - margin..=MAX_SIDE).contains(&width);

        let width = self
            .header
            .size(&is_possible)
            .filter(|_| !is_alternate)
            .map(|size| size.0);
        margin = width.map_or(margin, |width| end.saturating_sub(width));
        for row in &mut self.rows {
            *row = &row[margin.min(row.len())..];
            if width.is_some() {
                *row = row.trim_end_matches(is_space);
            }
        }
        let mut table = Table::new(self.text, self.rows, split);
        let is_trimmed = width.is_none_or(|width| {
            table.rows.iter().any(|row| {
                table.length(row)
                    + after(self.text, row)
                        .bytes()
                        .take_while(|&byte| byte == b' ')
                        .count()
                    < width
            })
        });
        let mut padding = Vec::new();
        table.pad(width.unwrap_or(0), &mut padding)?;
        let mut note = |code| self.notes.push(Note::new(code));
        if is_alternate {
            note(NoteCode::SpacesPart);
        } else if table.rows.iter().any(|row| row.contains(is_space)) && width.is_none() {
            note(NoteCode::SpacesOpen);
        }
        if margin > 0 && width.is_none() {
            note(NoteCode::Indented);
        }
        self.notes.extend(padding.pop().filter(|_| is_trimmed));
        if let Some(row) = table
            .rows
            .iter()
            .find(|row| trim(row).is_empty() && !self.are_strings)
        {
            self.notes
                .push(Note::new(NoteCode::BlankRow).on_line(place_of(self.text, row).line));
        }
        Ok(table)
    }

    /// Blank lines above and below are rows if they are as long as one, or if the size needs them.
    fn take_blank_edges(&mut self) -> Result<(), TextError> {
        let (text, height) = (self.text, self.rows.len());
        let longest = self
            .rows
            .iter()
            .map(|row| row.chars().count())
            .max()
            .unwrap_or(0);
        let narrowest = self
            .rows
            .iter()
            .map(|row| trim(row).chars().count())
            .max()
            .unwrap_or(0);
        let is_blank = |line: &&str| trim(line).is_empty();
        let unmarked = |line: &'a str| line.trim_start_matches(QUOTE_MARK);
        let above = before(text, self.rows[0])
            .rsplit('\n')
            .skip(1)
            .take_while(is_blank)
            .map(unmarked);
        let below = after(text, self.rows[height - 1])
            .split_terminator('\n')
            .skip(1)
            .take_while(is_blank)
            .map(unmarked);
        let is_full = |line: &&str| line.len() == longest;
        let mut counts = (
            above.clone().take_while(is_full).count(),
            below.clone().take_while(is_full).count(),
        );
        let (most_above, most_below) = (above.clone().count(), below.clone().count());
        let is_possible = |width, rows| {
            width >= narrowest && (height..=height + most_above + most_below).contains(&rows)
        };
        if let Some((_, rows)) = self.header.size(&is_possible) {
            let top = most_above.min(rows - height);
            counts = (top, rows - height - top);
        }
        let mut rows = Vec::new();
        for row in above.take(counts.0.min(MAX_SIDE)) {
            memory::push(&mut rows, row)?;
        }
        rows.reverse();
        for row in self
            .rows
            .iter()
            .copied()
            .chain(below.take(counts.1.min(MAX_SIDE)))
        {
            memory::push(&mut rows, row)?;
        }
        self.rows = rows;
        Ok(())
    }
}

fn indentation(row: &str) -> usize {
    row.len() - row.trim_start_matches(is_space).len()
}

fn is_single_spaced(row: &str) -> bool {
    let mut marks = trim(row).chars().enumerate();
    marks.all(|(column, mark)| is_space(mark) == (column % 2 == 1))
}

/// Leaves out a first column that counts the rows, up or down.
pub fn drop_row_numbers(table: &mut Table, vocabulary: &dyn Vocabulary, notes: &mut Vec<Note>) {
    let height = table.rows.len() as u32;
    if height < 3 || table.width < 2 || !matches!(table.split, Split::Words | Split::Delimited(_)) {
        return;
    }
    let labels = || table.rows().filter_map(|mut row| row.next());
    let counts = |label: &dyn Fn(u32) -> u32| {
        labels()
            .zip(0..)
            .all(|(cell, row)| whole_number(cell) == Some(label(row)))
    };
    let is_counted =
        (0..2).any(|base| counts(&|row| base + row) || counts(&|row| base + height - 1 - row));
    // 0, 1, 2 may be three cells, unless an empty corner stands above them.
    let has_corner = || {
        trim(before(table.text, table.rows[0]))
            .rsplit('\n')
            .next()
            .is_some_and(|line| line.starts_with(','))
    };
    if is_counted
        && (height > 4 || has_corner() || !table.rows().flat_map(|row| row.skip(1)).any(is_integer))
        && !labels().all(|cell| vocabulary.knows(cell))
    {
        (table.margin, table.width) = (table.margin + 1, table.width - 1);
        notes.push(Note::new(NoteCode::RowNumbers));
    }
}
