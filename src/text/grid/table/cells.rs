//! Cutting one row into cells. A blank cell is an empty slice, at its place in the text.

use super::tokens::{Token, Tokens};
use crate::text::grid::source::{cut, divide, is_space, start_of, trim, trim_start};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Split {
    /// Every character, spaces too.
    Characters,
    /// Every character but spaces.
    Marks,
    /// Every second character, spaces too.
    Alternate,
    /// What stands between spaces.
    Words,
    Delimited(char),
    /// The inside of a list in a program.
    Items,
    /// A rank of a FEN.
    Rank,
}

#[derive(Clone)]
pub struct Cells<'a> {
    rest: Option<&'a str>,
    split: Split,
    /// What is left of a FEN's run of empty squares.
    blanks: u32,
}

impl Split {
    /// A short cut for nearly every cell of a large grid, which is one byte and has no quotes. It
    /// gives where that byte is, and where the next cell may start.
    fn plain_cell(self, bytes: &[u8]) -> Option<(usize, usize)> {
        match (self, bytes) {
            (Self::Characters | Self::Marks, [b'!'..=b'~', ..]) => Some((0, 1)),
            (Self::Marks | Self::Words, [b' ', b'!'..=b'~', b' ', ..])
            | (Self::Items, [b',' | b' ', b'0'..=b'9', b',', ..]) => Some((1, 2)),
            (Self::Items, [b',', b' ', b'0'..=b'9', b',', ..]) => Some((2, 3)),
            (Self::Delimited(delimiter), &[cell @ b'!'..=b'~', next, ..])
                if char::from(next) == delimiter && cell != next =>
            {
                Some((0, 2))
            }
            _ => None,
        }
    }

    pub fn cells(self, row: &str) -> Cells<'_> {
        Cells {
            rest: Some(row),
            split: self,
            blanks: 0,
        }
    }
}

impl<'a> Iterator for Cells<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        let text = self.rest?;
        if let Some((start, end)) = self.split.plain_cell(text.as_bytes()) {
            self.rest = text.get(end..);
            return text.get(start..=start);
        }
        let (cell, rest) = match self.split {
            Split::Characters => first_character(text)?,
            Split::Marks => first_character(trim_start(text))?,
            Split::Alternate => {
                let (cell, rest) = first_character(text)?;
                (cell, rest.get(1..).unwrap_or(rest))
            }
            Split::Words => match cut(trim_start(text), is_space) {
                ("", _) => return None,
                (word, rest) => (bare(word), rest),
            },
            Split::Delimited(delimiter) => {
                let (cell, rest) = cut(text, |character| character == delimiter);
                self.rest = rest.get(1..);
                return Some(bare(cell));
            }
            Split::Items => {
                let mut tokens = Tokens::inside(text);
                let (_, item) = tokens.find(|&(token, _)| token != Token::Comma)?;
                (bare(item), tokens.rest)
            }
            Split::Rank if self.blanks > 0 => {
                self.blanks -= 1;
                (start_of(text), text)
            }
            Split::Rank => match cut(text, |character| !character.is_ascii_digit()) {
                ("", _) => first_character(text)?,
                (digits, rest) => {
                    self.blanks = whole_number(digits).unwrap_or(u32::MAX).saturating_sub(1);
                    (start_of(digits), rest)
                }
            },
        };
        self.rest = Some(rest);
        Some(cell)
    }
}

fn first_character(text: &str) -> Option<(&str, &str)> {
    let character = text.chars().next()?;
    let (cell, rest) = divide(text, character.len_utf8());
    Some((
        if is_space(character) {
            start_of(cell)
        } else {
            cell
        },
        rest,
    ))
}

/// What stands between a pair of quotes, if the text is such a pair.
pub fn unquoted(text: &str) -> Option<&str> {
    match text.as_bytes() {
        [first @ (b'"' | b'\'' | b'`'), .., last] if first == last => text.get(1..text.len() - 1),
        _ => None,
    }
}

fn bare(cell: &str) -> &str {
    let cell = trim(cell);
    as_whole(unquoted(cell).map_or(cell, trim))
}

/// `1` for the `1.`, `1.0` and `1.00e+00` that numpy and spreadsheets print.
pub fn as_whole(cell: &str) -> &str {
    if cell.len() < 2 {
        return cell;
    }
    let mantissa = match cell.as_bytes() {
        [mantissa @ .., b'e' | b'E', b'+', b'0', b'0'] => divide(cell, mantissa.len()).0,
        _ => cell,
    };
    let whole = mantissa
        .trim_end_matches('0')
        .strip_suffix('.')
        .unwrap_or(mantissa);
    if is_integer(whole) { whole } else { cell }
}

pub fn is_integer(cell: &str) -> bool {
    let digits = cell.strip_prefix('-').unwrap_or(cell);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

pub fn whole_number(cell: &str) -> Option<u32> {
    let add = |number: u32, digit: char| number.checked_mul(10)?.checked_add(digit.to_digit(10)?);
    cell.chars().try_fold(0, add).filter(|_| !cell.is_empty())
}

pub fn is_one_character(cell: &str) -> bool {
    cell.chars().nth(1).is_none()
}
