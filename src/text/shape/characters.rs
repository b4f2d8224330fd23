//! Rows with no delimiter. The question is what their spaces are: gaps, indentation or squares.

use super::{
    cut::{Cut, MAX_SIDE, is_integer, is_one_character},
    labels,
    line::{Kind, Line, has_only_letters},
    rows::{Rows, is_blank_row},
    size::Size,
    table::{Doubt, Table},
};
use crate::text::{error::TextError, note::Note, question::Question};

/// In a grid of only `. # K N S T` that has a dot, no space or tab counts if the rows are then equal.
pub fn text_board<'a>(rows: &Rows<'a, '_>) -> Option<Table<'a>> {
    let has_dot = rows.any(|row| row.text.contains('.'));
    let is_text_board = has_dot && rows.all(|row| has_only_letters(row.text));
    is_text_board.then(|| rows.even(rows.table(Cut::Marks)).ok())?
}

pub fn read<'a>(rows: &Rows<'a, '_>) -> Result<Table<'a>, TextError> {
    let first = rows.lines[0].text;
    let has_floor = rows.any(Line::shows_floor) || rows.all(|row| is_integer(row.text.trim()));
    let has_gaps = rows.any(Line::has_gaps);

    let has_long_cell = |row: &Line| !row.symbols.iter().all(|cell| is_one_character(cell.0));
    let are_words = rows.all(|row| row.cut == Cut::Words);
    if are_words && (has_gaps && has_floor || rows.any(has_long_cell)) {
        let mut table = rows.table(Cut::Words);
        labels::leave_out(rows.source, &mut table);
        return rows.even(table);
    }

    let is_rectangle = rows.all(|row| length(row.text) == length(first));
    let has_blanks = if rows.are_strings() {
        rows.any(|row| row.text.contains(' '))
    } else {
        rows.any(|row| indentation(row.text) != indentation(first))
    };
    // Uneven indentation is only that, unless trailing spaces make up for it.
    let are_squares = has_gaps || has_blanks && (rows.are_strings() || is_rectangle);
    if !are_squares && (has_floor || rows.are_strings()) {
        let table = rows.even(rows.table(Cut::Marks));
        // Uneven rows that show their floor and hide no space are a mistake.
        if table.is_ok() || !has_blanks && !is_rectangle {
            return table;
        }
    }

    let mut table = if is_lattice(rows) {
        let mut table = rows.even(rows.table(Cut::Words))?;
        table.note(Note::BlanksLeftOut);
        table
    } else {
        spaced(rows)?
    };
    table.doubt = doubt(rows, &table).filter(|_| !has_floor);
    Ok(table)
}

/// Spaces are squares. Those at the ends of rows are easily gained or lost, so a size line has the
/// last word on them.
fn spaced<'a>(rows: &Rows<'a, '_>) -> Result<Table<'a>, TextError> {
    let lines = with_blank_rows(rows);
    let texts = || rows.filled().map(|row| row.text);
    let end = texts().map(str::trim_end).map(length).max().unwrap_or(0);
    let longest = texts().map(length).max().unwrap_or(0);
    let margin = texts().map(indentation).min().unwrap_or(0);
    let margin = if rows.are_strings() {
        0
    } else {
        margin.min(end)
    };
    let is_sized = rows.sizes.get(end - margin, lines.len()).is_some();
    // `" ".join(row)` makes every second column a gap. Some row must show that.
    let has_gap_columns = |row: &Line| {
        row.text
            .chars()
            .skip(margin + 1)
            .step_by(2)
            .all(char::is_whitespace)
    };
    let shows_gaps = rows.any(|row| is_single_spaced(row) && row.width > 2);
    let is_alternate = !is_sized && shows_gaps && rows.all(has_gap_columns);

    let fits = |size: &&Size| {
        size.height == lines.len() && (end - margin..=MAX_SIDE).contains(&size.width)
    };
    let size = rows.sizes.0.iter().find(fits).filter(|_| !is_alternate);
    let has_strays = !rows.are_strings() && texts().any(|row| length(row) < longest);
    let columns = match size {
        Some(size) => end.saturating_sub(size.width)..end.max(size.width),
        None if has_strays => margin..end,
        None => margin..longest,
    };
    let inside = |&row: &&'a str| &row[byte_of(row, columns.start)..byte_of(row, columns.end)];
    let mut table = Table::new(
        rows.source,
        lines.iter().map(inside).collect(),
        Cut::Alternate,
    );
    if !is_alternate {
        table.cut = Cut::Characters;
        table.width = columns.len();
    }

    if is_alternate || size.is_none() && columns != (0..longest) {
        table.note(Note::BlanksLeftOut);
    }
    table.padded(rows.source)
}

fn is_single_spaced(row: &Line) -> bool {
    row.cut != Cut::Marks && row.length + 1 == 2 * row.width
}

/// With no floor in sight, the spaces may be it. They part cells only if they part all of them.
fn is_lattice(rows: &Rows) -> bool {
    let first = &rows.lines[0];
    let is_aligned =
        |row: &Line| row.length == first.length && indentation(row.text) == indentation(first.text);
    let is_sized = rows
        .sizes
        .get(first.length, rows.filled().count())
        .is_some();
    let is_full = |row: &Line| row.text.is_empty() || is_single_spaced(row) && is_aligned(row);
    first.has_gaps() && rows.lines.iter().all(is_full) && !is_sized && !rows.are_strings()
}

/// Blank lines are rows if the size needs them, or if they look like rows of spaces.
fn with_blank_rows<'a>(rows: &Rows<'a, '_>) -> Vec<&'a str> {
    let is_blank = |line: &&Line| line.text.trim().is_empty();
    let above = rows.above.iter().rev().take_while(is_blank);
    let below = rows.below.iter().take_while(is_blank);
    let (room_above, room_below) = (above.clone().count(), below.clone().count());
    let given_height = |least: usize, most: usize| {
        let is_wide = |size: &&Size| rows.all(|row| row.length <= size.width);
        let mut heights = rows.sizes.0.iter().filter(is_wide).map(|size| size.height);
        heights.find(|height| (least..=most).contains(height))
    };
    let (height, filled) = (rows.lines.len(), rows.filled().count());
    let gap = rows.lines.iter().position(|row| row.kind == Kind::Blank);
    let is_spacing = |at| {
        let is_row = !rows.any(Line::shows_floor) && is_blank_row(rows.lines, at);
        !is_row || given_height(filled, filled).is_some()
    };
    let longest = rows.filled().map(|row| length(row.text)).max();
    let is_full = |line: &&Line| Some(line.text.len()) == longest;
    let (top, bottom) = match given_height(height, height + room_above + room_below) {
        Some(given) => (
            room_above.min(given - height),
            (given - height).saturating_sub(room_above),
        ),
        None if gap.is_some_and(is_spacing) => return rows.filled().map(|row| row.text).collect(),
        None => (
            above.take_while(is_full).count(),
            below.take_while(is_full).count(),
        ),
    };
    let all = [
        &rows.above[rows.above.len() - top..],
        rows.lines,
        &rows.below[..bottom],
    ];
    all.into_iter().flatten().map(|row| row.text).collect()
}

/// Where spaces were left out and no size vouches for that, they may all have been squares.
fn doubt<'a>(rows: &Rows<'a, '_>, table: &Table) -> Option<Doubt<'a>> {
    let is_sized = rows.sizes.get(table.width, table.rows.len()).is_some();
    if is_sized || rows.all(|row| length(row.text) <= table.width) {
        return None;
    }
    let verbatim = Table::new(rows.source, with_blank_rows(rows), Cut::Characters);
    let line = rows.source.line_of(rows.lines[0].text);
    Some(Doubt {
        question: Question::Spaces { line },
        label: Note::BlanksLeftOut,
        others: vec![(Note::BlanksAreSquares, verbatim.padded(rows.source).ok()?)],
        refusal: None,
    })
}

fn length(row: &str) -> usize {
    row.chars().count()
}

fn indentation(row: &str) -> usize {
    length(row) - length(row.trim_start())
}

/// Where a column starts, or else where the row ends.
fn byte_of(row: &str, column: usize) -> usize {
    row.chars().take(column).map(char::len_utf8).sum()
}
