//! Bytes to characters, with the many spellings of a space, a digit or a line end made one.

use std::borrow::Cow;

use super::{TextError, check_length};

/// Reads UTF-8, or UTF-16 in either byte order. A damaged character becomes U+FFFD.
pub(super) fn decode(bytes: Cow<'_, [u8]>) -> Result<Cow<'_, str>, TextError> {
    check_length(bytes.len() as u64)?;
    // Without a byte-order mark, UTF-16 gives itself away by the zero half of an ASCII character.
    let unit: fn([u8; 2]) -> u16 = match *bytes {
        [0xff, 0xfe, ..] | [1..=0xff, 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, 1..=0xff, ..] => u16::from_be_bytes,
        _ => {
            return Ok(match bytes {
                Cow::Borrowed(bytes) => String::from_utf8_lossy(bytes),
                Cow::Owned(bytes) => String::from_utf8_lossy(&bytes).into_owned().into(),
            });
        }
    };
    let (pairs, odd_byte) = bytes.as_chunks();
    let mut text = String::new();
    for character in char::decode_utf16(pairs.iter().map(|&pair| unit(pair))) {
        text.push(character.unwrap_or(char::REPLACEMENT_CHARACTER));
    }
    // Tools that know only bytes append a single Ctrl-Z or line feed. Any other is half a character.
    if !matches!(odd_byte, [] | [0x1a | b'\n']) {
        text.push(char::REPLACEMENT_CHARACTER);
    }
    Ok(text.into())
}

/// A line and a column, both from 1. Zero means that it does not apply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Place {
    pub line: u32,
    pub column: u32,
}

impl Place {
    pub const NOWHERE: Self = Self::line(0);

    pub const fn line(line: u32) -> Self {
        Self { line, column: 0 }
    }
}

/// A scanner's position, apart from the text that it borrows.
#[derive(Clone, Copy, Debug)]
pub(super) struct Mark {
    bytes_left: usize,
    current: Option<char>,
    place: Place,
}

/// A cursor over a text. Copying it is the way to look ahead.
#[derive(Clone, Copy)]
pub(super) struct Scanner<'a> {
    rest: &'a str,
    /// The character under the cursor in its plain spelling, or `None` at the end.
    pub current: Option<char>,
    pub place: Place,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut scanner = Self {
            rest: text,
            current: None,
            place: Place::line(1),
        };
        scanner.advance();
        scanner
    }

    pub fn resume(text: &'a str, mark: Mark) -> Self {
        Self {
            rest: text.get(text.len() - mark.bytes_left..).unwrap_or_default(),
            current: mark.current,
            place: mark.place,
        }
    }

    pub fn mark(&self) -> Mark {
        Mark {
            bytes_left: self.rest.len(),
            current: self.current,
            place: self.place,
        }
    }

    pub fn advance(&mut self) {
        if self.current == Some('\n') {
            self.place.line += 1;
            self.place.column = 0;
        }
        self.place.column += 1;
        let mut rest = self.rest.chars();
        self.current = loop {
            break match rest.next() {
                // CR CR LF is a CRLF that was written in text mode a second time.
                Some('\r') => match rest.as_str().as_bytes() {
                    [b'\n', ..] | [b'\r', b'\n', ..] => continue,
                    _ => Some('\n'),
                },
                Some(
                    '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{feff}',
                ) => {
                    continue;
                }
                other => other.map(plain),
            };
        };
        self.rest = rest.as_str();
    }

    pub fn skip_while(&mut self, wanted: fn(char) -> bool) {
        while self.current.is_some_and(wanted) {
            self.advance();
        }
    }

    /// The start of the run of `wanted` characters under the cursor, short enough for a message.
    pub fn excerpt(&self, wanted: fn(char) -> bool) -> String {
        const LONGEST: usize = 24;
        let (mut ahead, mut text) = (*self, String::new());
        while let Some(character) = ahead.current.filter(|&character| wanted(character)) {
            if text.len() >= LONGEST {
                text.push('…');
                break;
            }
            text.push(printable(character));
            ahead.advance();
        }
        text
    }
}

pub(super) fn is_blank(character: char) -> bool {
    matches!(character, ' ' | '\n')
}

/// Keeps control characters out of messages, where a terminal would obey them.
pub(super) fn printable(character: char) -> char {
    match character {
        '\0'..' ' | '\x7f'..'\u{a0}' => char::REPLACEMENT_CHARACTER,
        _ => character,
    }
}

fn plain(character: char) -> char {
    match character {
        '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '\t' | '\u{1a}' | '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => ' ',
        '−' | '\u{2010}'..='\u{2013}' => '-',
        '、' => ',',
        '【' => '[',
        '】' => ']',
        // The full-width forms mirror ASCII.
        '！'..='～' => char::from((character as u32 - 0xfee0) as u8),
        _ => character,
    }
}
