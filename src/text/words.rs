//! Cutting a text into words: what stands between spaces, delimiters, quotes and brackets.

use std::num::{IntErrorKind, ParseIntError};

use super::{
    error::{Code, TextError},
    place::{Place, excerpt},
};

#[derive(Clone, Copy, Debug)]
pub struct Word<'a> {
    pub text: &'a str,
    pub place: Place,
}

impl Word<'_> {
    /// Its whole number. One that overflows is past every limit, and so is the nearest that fits.
    pub fn number(&self) -> Option<i64> {
        let is_digits = || self.text.bytes().skip(1).all(|byte| byte.is_ascii_digit());
        match self.text.parse().as_ref().map_err(ParseIntError::kind) {
            Ok(&number) => Some(number),
            Err(IntErrorKind::PosOverflow) if is_digits() => Some(i64::MAX),
            Err(IntErrorKind::NegOverflow) if is_digits() => Some(i64::MIN),
            Err(_) => None,
        }
    }

    pub fn error(&self, code: Code) -> TextError {
        TextError::new(code, self.place).found(excerpt(self.text))
    }
}

/// Cloning it is the way to look ahead.
#[derive(Clone, Debug)]
pub struct Words<'a> {
    pub rest: &'a str,
    /// Where the rest starts.
    pub place: Place,
}

pub fn words(text: &str) -> Words<'_> {
    Words {
        rest: text,
        place: Place::START,
    }
}

impl<'a> Words<'a> {
    /// Takes a run of separators, or a run of anything else.
    fn take_run(&mut self, of_separators: bool) -> &'a str {
        let bytes = self.rest.as_bytes();
        let mut length = 0;
        while length < bytes.len() && is_separator(bytes[length]) == of_separators {
            self.place.pass(bytes[length]);
            length += 1;
        }
        let (run, rest) = self.rest.split_at(length);
        self.rest = rest;
        run
    }
}

impl<'a> Iterator for Words<'a> {
    type Item = Word<'a>;

    fn next(&mut self) -> Option<Word<'a>> {
        self.take_run(true);
        let place = self.place;
        let text = self.take_run(false);
        (!text.is_empty()).then_some(Word { text, place })
    }
}

fn is_separator(byte: u8) -> bool {
    byte.is_ascii_whitespace()
        || matches!(byte, b',' | b';' | b'|' | b'"' | b'`')
        || matches!(byte, b'(' | b')' | b'[' | b']' | b'{' | b'}')
}
