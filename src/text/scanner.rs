//! Bytes to characters, with the many spellings of a space, a digit or a line end made one.

use std::fmt::Write;

use super::encoding::Encoding;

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
pub(super) struct Bookmark {
    bytes_left: usize,
    current: Option<char>,
    place: Place,
}

/// A cursor over a text. Copying it is the way to look ahead.
#[derive(Clone, Copy)]
pub(super) struct Scanner<'a> {
    rest: &'a [u8],
    encoding: Encoding,
    /// The character under the cursor in its plain spelling, or `None` at the end.
    pub current: Option<char>,
    pub place: Place,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a [u8]) -> Self {
        let mut scanner = Self {
            rest: text,
            encoding: Encoding::of(text),
            current: None,
            place: Place::line(1),
        };
        scanner.advance();
        scanner
    }

    pub fn resume(text: &'a [u8], bookmark: Bookmark) -> Self {
        Self {
            rest: text
                .get(text.len() - bookmark.bytes_left..)
                .unwrap_or_default(),
            encoding: Encoding::of(text),
            current: bookmark.current,
            place: bookmark.place,
        }
    }

    pub fn bookmark(&self) -> Bookmark {
        Bookmark {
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
        self.current = loop {
            break match self.encoding.take(&mut self.rest) {
                Some('\r') if line_feed_follows(self.encoding, self.rest) => continue,
                Some(character) if is_invisible(character) => continue,
                other => other.map(plain),
            };
        };
    }

    pub fn skip_while(&mut self, wanted: fn(char) -> bool) {
        while self.current.is_some_and(wanted) {
            self.advance();
        }
    }

    /// Whether a control character comes early on. Escape is spared, since terminals colour with it.
    pub fn looks_binary(mut self) -> bool {
        (0..8000).any(|_| {
            let control = matches!(self.current, Some('\0'..='\x08' | '\x0e'..='\x19'));
            self.advance();
            control
        })
    }

    /// The start of the run of `wanted` characters under the cursor, short enough for a message.
    #[inline(never)]
    pub fn excerpt(mut self, wanted: fn(char) -> bool) -> String {
        const LONGEST: usize = 24;
        let mut text = String::new();
        while let Some(character) = self.current.filter(|&character| wanted(character)) {
            let is_full = text.len() >= LONGEST;
            let _ = write!(text, "{}", if is_full { '…' } else { printable(character) });
            if is_full {
                break;
            }
            self.advance();
        }
        text
    }
}

/// CR CR LF is one line end too: a CRLF that was written in text mode a second time.
pub(super) fn line_feed_follows(encoding: Encoding, mut ahead: &[u8]) -> bool {
    let mut take = || encoding.take(&mut ahead);
    matches!((take(), take()), (Some('\n'), _) | (Some('\r'), Some('\n')))
}

pub(super) fn is_invisible(character: char) -> bool {
    matches!(character, '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{feff}')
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

pub(super) fn plain(character: char) -> char {
    match character {
        '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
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
