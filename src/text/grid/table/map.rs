//! Moving AI maps.

use super::{
    cells::Split,
    rows::{Dialect, MAX_SIDE, Table},
};
use crate::{
    memory,
    text::{
        board::read_header,
        error::{Code, TextError},
        grid::source::{after, divide, end_of, error_at, place_of, start_of, trim},
        scanner::Scanner,
    },
};

pub fn is_header(line: &str, rest: &str) -> bool {
    let starts = |text: &str, word: &str| {
        let start = text.as_bytes().get(..word.len());
        start.is_some_and(|start| start.eq_ignore_ascii_case(word.as_bytes()))
    };
    let is_next = |word| {
        Split::Words
            .cells(rest)
            .next()
            .is_some_and(|next| starts(next, word))
    };
    let is_type = starts(line, "type ") || starts(line, "type\t");
    is_type && (starts(trim(divide(line, 4).1), "octile") || is_next("height") || is_next("width"))
}

/// The map whose header starts with `first`.
pub fn table<'a>(text: &'a str, first: &'a str) -> Result<Table<'a>, TextError> {
    let map = after(text, start_of(first));
    let mut scanner = Scanner::new(map.as_bytes());
    scanner.place = place_of(text, first);
    let (width, height) = read_header(&mut scanner)?.unwrap_or_default();
    // The header has seven words.
    let last = Split::Words.cells(map).nth(6).unwrap_or(end_of(map));
    let body = trim(after(text, last));
    let mut rows = Vec::new();
    for row in body.split('\n').map(trim).take(MAX_SIDE + 1) {
        if row.is_empty() || row.starts_with('`') {
            break;
        }
        memory::push(&mut rows, row)?;
    }
    let mut table = Table::new(text, rows, Split::Marks);
    (table.dialect, table.width) = (Dialect::Map, width as usize);
    let table = table.even()?;
    if table.rows.len() == height as usize {
        return Ok(table);
    }
    let end = table.rows.last().map_or(last, |row| end_of(row));
    let place = table.rows.get(height as usize).unwrap_or(&end);
    Err(error_at(Code::WrongRowCount, text, place)
        .found(&table.rows.len())
        .expected(&height))
}
