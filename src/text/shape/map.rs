//! Moving AI maps.

use super::{
    cut::{Cut, MAX_SIDE, is_integer},
    source::Source,
    table::{Dialect, Table},
};
use crate::text::{
    error::{Code, TextError},
    place::{end_of, offset},
    words::{Word, Words, words},
};

/// Whether a map starts on a line of the text.
pub fn starts(source: Source, line: &str) -> bool {
    let is_key = |word: Word| {
        ["octile", "height", "width"]
            .iter()
            .any(|key| word.text.eq_ignore_ascii_case(key))
    };
    let header = words(&source.text[offset(source.text, line)..]);
    let first = words(line).next().map_or("", |word| word.text);
    first.eq_ignore_ascii_case("type") && header.take(3).any(is_key)
}

pub fn read<'a>(source: Source<'a>, line: &'a str) -> Result<Table<'a>, TextError> {
    let start = offset(source.text, line);
    let mut header = words(&source.text[start..]);
    let is_width_first = header
        .clone()
        .nth(2)
        .is_some_and(|word| word.text.eq_ignore_ascii_case("width"));
    let [first, second] = if is_width_first {
        ["width", "height"]
    } else {
        ["height", "width"]
    };
    let (mut width, mut height) = (0, 0);
    for key in ["type", "octile", first, second, "map"] {
        let word = next(&mut header);
        if !word.eq_ignore_ascii_case(key) {
            return Err(source.refuse(Code::BadHeader, word).expected(key));
        }
        match key {
            "width" => width = side(source, next(&mut header))?,
            "height" => height = side(source, next(&mut header))?,
            _ => {}
        }
    }

    let body = header.rest;
    let is_row = |row: &&str| !row.trim().is_empty() && !row.trim().starts_with('`');
    let rows: Vec<_> = body
        .trim_start()
        .lines()
        .take_while(is_row)
        .take(MAX_SIDE + 1)
        .collect();
    if rows.len() != height {
        let end = rows.last().map_or(body, |row| end_of(row));
        let error = source.error(Code::WrongRowCount, rows.get(height).unwrap_or(&end));
        return Err(error.found(rows.len()).expected(height));
    }
    let mut table = Table::new(source, rows, Cut::Marks).even(source, &|other| other == width)?;
    if table.width != width {
        table.width = width;
        return Err(table.ragged(source, table.rows[0]));
    }
    table.dialect = Dialect::Map;
    table.span.start = start;
    Ok(table)
}

/// Past the last word, it is the end of the text.
fn next<'a>(header: &mut Words<'a>) -> &'a str {
    header.next().map_or(header.rest, |word| word.text)
}

fn side(source: Source, word: &str) -> Result<usize, TextError> {
    match word.parse() {
        Ok(side @ 1..=MAX_SIDE) => Ok(side),
        _ if is_integer(word) && !word.starts_with(['0', '-']) => {
            Err(source.error(Code::BoardTooLarge, word))
        }
        _ => Err(source.refuse(Code::BadHeader, word).expected("1…4096")),
    }
}
