//! Pointing at a part of a text. Rows and cells are slices of it, so none carries its own place.

use super::bytes::ByteSet;

/// A line and a column, both from 1. Zero means that it does not apply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub line: u32,
    pub column: u32,
}

impl Place {
    pub const START: Self = Self { line: 1, column: 1 };

    pub const fn line(line: u32) -> Self {
        Self { line, column: 0 }
    }

    /// Where a slice of `text` starts.
    pub fn of(text: &str, part: &str) -> Self {
        let start = before(text, part).rsplit('\n').next().unwrap_or("");
        Self {
            line: line_of(text, part),
            column: 1 + start.chars().count() as u32,
        }
    }

    /// Moves past one byte of UTF-8. Only the first byte of a character takes up a column.
    #[inline(always)]
    pub fn pass(&mut self, byte: u8) {
        if byte == b'\n' {
            self.line += 1;
            self.column = 1;
        } else if !matches!(byte, 0x80..0xc0) {
            self.column += 1;
        }
    }
}

/// The line on which a slice of `text` starts.
pub fn line_of(text: &str, part: &str) -> u32 {
    1 + ByteSet::of(b"\n").count(before(text, part).as_bytes())
}

fn before<'a>(text: &'a str, part: &str) -> &'a str {
    text.get(..offset(text, part)).unwrap_or(text)
}

/// How many bytes of `text` come before a slice of it.
pub fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr().wrapping_sub(text.as_ptr().addr())
}

/// The empty slice where a part ends.
pub fn end_of(part: &str) -> &str {
    &part[part.len()..]
}

/// The start of a part, short enough for a message, and with nothing that a terminal would obey.
pub fn excerpt(part: &str) -> String {
    const LONGEST: usize = 24;
    let shown = |(index, character): (usize, char)| match character {
        _ if index == LONGEST => '…',
        '\t' | '\n' => ' ',
        _ if character.is_control() => char::REPLACEMENT_CHARACTER,
        _ => character,
    };
    let characters = part.chars().take(LONGEST + 1);
    characters.enumerate().map(shown).collect()
}
