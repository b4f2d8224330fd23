//! Cutting one row into cells. A blank cell is an empty slice, at its place in the text.

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::tokens::items;
use crate::{
    Board,
    text::{bytes::ByteSet, place::end_of, words::words},
};

pub const MAX_SIDE: usize = Board::MAX_SIDE as usize;
/// No more cells are cut from a row. It leaves room for a sheet's empty columns.
pub const MOST_CELLS: usize = 8 * MAX_SIDE;
/// Room for 10,000 lines above the tallest grid, with a rule or a blank line under every row.
pub const MOST_LINES: usize = 20_000;

pub const BLANKS: &str = " \t";
pub const OPENERS: &str = "[{(";
pub const QUOTES: &str = "\"'`";

const DIGITS: ByteSet = ByteSet::of(b"0123456789");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cut {
    /// Every character, spaces too.
    Characters,
    /// Every character but spaces.
    Marks,
    /// Every second character, spaces too.
    Alternate,
    /// What stands between spaces.
    Words,
    /// What stands between spaces, delimiters or brackets.
    Fields,
    Delimited(u8),
    /// The inside of a list in a program.
    Items,
    /// A rank of a FEN.
    Rank,
}

impl Cut {
    pub fn cells(self, row: &str) -> Vec<&str> {
        match self {
            Self::Characters => first(characters(row)),
            Self::Marks => first(characters(row).filter(|cell| !cell.is_empty())),
            Self::Alternate => first(characters(row).step_by(2)),
            Self::Words => first(row.split_ascii_whitespace().map(bare)),
            Self::Delimited(delimiter) if row.contains('"') => quoted_fields(row, delimiter),
            Self::Delimited(delimiter) => {
                first(row.split(|mark| mark == char::from(delimiter)).map(bare))
            }
            Self::Fields => first(words(row).map(|word| word.text)),
            Self::Items => first(items(row).map(bare)),
            Self::Rank => rank(row),
        }
    }
}

fn first<'a>(cells: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let mut first = Vec::new();
    for cell in cells {
        if first.len() == MOST_CELLS {
            break;
        }
        first.push(cell);
    }
    first
}

fn characters(row: &str) -> impl Iterator<Item = &str> {
    row.char_indices().map(|(at, character)| match character {
        ' ' | '\t' => &row[at..at],
        _ => &row[at..at + character.len_utf8()],
    })
}

fn quoted_fields(row: &str, delimiter: u8) -> Vec<&str> {
    let mut reader = ReaderBuilder::new().delimiter(delimiter).build();
    let mut unescaped = vec![0; row.len() + 1];
    let mut cells = Vec::new();
    let mut rest = row;
    while cells.len() < MOST_CELLS {
        // People put a space after the comma, where CSV would no longer see the quote.
        rest = rest.trim_start_matches(' ');
        let (result, length, _) = reader.read_field(rest.as_bytes(), &mut unescaped);
        if result != (ReadFieldResult::Field { record_end: false }) {
            cells.push(bare(rest));
            break;
        }
        cells.push(bare(&rest[..length - 1]));
        rest = &rest[length..];
    }
    cells
}

/// A number stands for so many empty squares.
fn rank(mut rest: &str) -> Vec<&str> {
    let mut cells = Vec::new();
    while let Some(man) = characters(rest).next().filter(|_| cells.len() < MOST_CELLS) {
        let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
        if digits == 0 {
            cells.push(man);
        } else {
            let blanks = rest[..digits].parse().unwrap_or(MOST_CELLS);
            cells.resize(cells.len() + blanks.min(MOST_CELLS), &rest[..0]);
        }
        rest = &rest[digits.max(man.len()).max(1)..];
    }
    cells
}

/// What stands between a pair of quotes, if the text is such a pair.
pub fn unquoted(text: &str) -> Option<&str> {
    match text.as_bytes() {
        [first @ (b'"' | b'\'' | b'`'), .., last] if first == last => {
            Some(&text[1..text.len() - 1])
        }
        _ => None,
    }
}

#[inline(always)]
fn bare(cell: &str) -> &str {
    match cell.as_bytes() {
        [b' ' | b'\t'] => end_of(cell),
        [_] => cell,
        _ => {
            let cell = cell.trim_ascii();
            as_whole(unquoted(cell).map_or(cell, str::trim_ascii))
        }
    }
}

/// `1` for the `1.`, `1.0` and `1.00e+00` that numpy and spreadsheets print.
pub fn as_whole(cell: &str) -> &str {
    let mantissa = cell
        .strip_suffix("e+00")
        .or(cell.strip_suffix("E+00"))
        .unwrap_or(cell);
    let whole = mantissa
        .trim_end_matches('0')
        .strip_suffix('.')
        .unwrap_or(mantissa);
    if is_integer(whole) { whole } else { cell }
}

/// The marks are ASCII.
pub fn has_any(text: &str, marks: &str) -> bool {
    ByteSet::of(marks.as_bytes()).count(text.as_bytes()) > 0
}

pub fn is_integer(cell: &str) -> bool {
    let digits = cell.strip_prefix('-').unwrap_or(cell);
    !digits.is_empty() && DIGITS.has_all(digits)
}

pub fn is_one_character(cell: &str) -> bool {
    cell.len() < 2 || cell.chars().nth(1).is_none()
}

/// Whether labels count up from `0`, `1` or `a`.
pub fn counts(labels: &[&str]) -> bool {
    let value = |label: &str| match *label.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => Some(usize::from(letter.to_ascii_lowercase())),
        _ => label.parse().ok(),
    };
    let counts_from = |first| {
        labels
            .iter()
            .zip(first..)
            .all(|(label, next)| value(label) == Some(next))
    };
    [0, 1, usize::from(b'a')].into_iter().any(counts_from)
}
