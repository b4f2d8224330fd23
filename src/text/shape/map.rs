//! Moving AI maps.

use super::{
    cut::{Cut, MAX_SIDE, is_integer},
    source::Source,
    table::{Dialect, Table},
};
use crate::text::{
    error::{Code, TextError},
    place::{end_of, excerpt, offset},
    words::{Word, Words, words},
};

/// Whether a map starts on a line of the text.
pub fn starts(source: Source, line: &str) -> bool {
    let is_named = |word: Word, name| word.text.eq_ignore_ascii_case(name);
    let is_key = |word| {
        ["octile", "height", "width"]
            .map(|name| is_named(word, name))
            .contains(&true)
    };
    let header = words(&source.text[offset(source.text, line)..]);
    words(line)
        .next()
        .is_some_and(|word| is_named(word, "type"))
        && header.take(3).any(is_key)
}

pub fn read<'a>(source: Source<'a>, line: &'a str) -> Result<Table<'a>, TextError> {
    let start = offset(source.text, line);
    let mut header = Header {
        source,
        words: words(&source.text[start..]),
    };
    header.expect("type")?;
    header.expect("octile")?;
    let is_width_first = header.clone().expect("width").is_ok();
    let (width, height) = if is_width_first {
        (header.side("width")?, header.side("height")?)
    } else {
        let height = header.side("height")?;
        (header.side("width")?, height)
    };
    header.expect("map")?;

    let body = header.words.rest;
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

#[derive(Clone)]
struct Header<'a> {
    source: Source<'a>,
    words: Words<'a>,
}

impl<'a> Header<'a> {
    fn next(&mut self) -> &'a str {
        self.words.next().map_or(self.words.rest, |word| word.text)
    }

    fn refusal(&self, word: &str, expected: &str) -> TextError {
        let error = self.source.error(Code::BadHeader, word);
        error.found(excerpt(word)).expected(expected)
    }

    fn expect(&mut self, name: &str) -> Result<(), TextError> {
        match self.next() {
            word if word.eq_ignore_ascii_case(name) => Ok(()),
            word => Err(self.refusal(word, name)),
        }
    }

    fn side(&mut self, name: &str) -> Result<usize, TextError> {
        self.expect(name)?;
        let word = self.next();
        match word.parse() {
            Ok(side @ 1..=MAX_SIDE) => Ok(side),
            _ if is_integer(word) && !word.starts_with(['0', '-']) => {
                Err(self.source.error(Code::BoardTooLarge, word))
            }
            _ => Err(self.refusal(word, "1…4096")),
        }
    }
}
