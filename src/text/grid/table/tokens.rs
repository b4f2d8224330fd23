//! As much of JSON, Python, C++ and Java as an array literal needs. Comments are skipped.

use crate::text::grid::source::{cut, divide, is_space, trim_start};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Open,
    Close,
    Comma,
    /// A string or a character, with its quotes.
    Quoted,
    /// A number, a name with its subscripts, or any other run of characters.
    Atom,
}

#[derive(Clone)]
pub struct Tokens<'a> {
    pub rest: &'a str,
    /// Outside all brackets there may be prose, where an apostrophe opens no string.
    depth: u32,
}

impl<'a> Tokens<'a> {
    pub fn outside(rest: &'a str) -> Self {
        Self { rest, depth: 0 }
    }

    pub fn inside(rest: &'a str) -> Self {
        Self { rest, depth: 1 }
    }

    fn skip_comments(&mut self) {
        loop {
            let rest = trim_start(self.rest);
            self.rest = match rest.as_bytes() {
                [b'/', b'*', inside @ ..] => {
                    let end = inside.windows(2).position(|pair| pair == b"*/");
                    divide(rest, end.map_or(rest.len(), |end| end + 4)).1
                }
                [b'/', b'/', ..] => next_line(rest),
                [b'#', tail @ ..] if self.is_comment(tail) => next_line(rest),
                _ => break self.rest = rest,
            };
        }
    }

    /// Java prints a wall with no quotes, and a title may say `#1`.
    fn is_comment(&self, after_hash: &[u8]) -> bool {
        match after_hash {
            _ if self.depth == 0 => after_hash.first() == Some(&b' '),
            [] | [b',' | b']' | b'}', ..] | [b' ', b',' | b']' | b'}', ..] => false,
            _ => true,
        }
    }

    fn is_quote(&self, byte: u8) -> bool {
        self.depth > 0 && matches!(byte, b'"' | b'\'')
    }

    fn atom_length(&self) -> usize {
        let bytes = self.rest.as_bytes();
        let mut length = 1;
        loop {
            match bytes[length..] {
                [] | [b'/', b'/' | b'*', ..] => break,
                [byte, ..] if is_space(byte.into()) || self.is_quote(byte) => break,
                [b'[' | b']' | b'{' | b'}' | b'(' | b')' | b',', ..] => break,
                _ => length += 1,
            }
        }
        if !is_name_byte(bytes[length - 1]) {
            return length;
        }
        while let [b'[' | b'(', inside @ ..] = &bytes[length..] {
            let is_bound = |byte: &&u8| is_name_byte(**byte) || **byte == b'+';
            let bound = inside.iter().take_while(is_bound).count();
            match (bytes[length], inside.get(bound), bound) {
                (b'[', Some(b']'), _) | (b'(', Some(b')'), 0) => length += bound + 2,
                _ => break,
            }
        }
        length
    }

    /// A string that is never closed ends with its line.
    fn quoted_length(&self) -> usize {
        let bytes = self.rest.as_bytes();
        let mut escaped = false;
        for (index, &byte) in bytes.iter().enumerate().skip(1) {
            if byte == b'\n' || byte == bytes[0] && !escaped {
                return index + usize::from(byte != b'\n');
            }
            escaped = byte == b'\\' && !escaped;
        }
        bytes.len()
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = (Token, &'a str);

    fn next(&mut self) -> Option<Self::Item> {
        self.skip_comments();
        let (token, length) = match *self.rest.as_bytes().first()? {
            b'[' | b'{' | b'(' => {
                self.depth += 1;
                (Token::Open, 1)
            }
            b']' | b'}' | b')' => {
                self.depth = self.depth.saturating_sub(1);
                (Token::Close, 1)
            }
            b',' => (Token::Comma, 1),
            byte if self.is_quote(byte) => (Token::Quoted, self.quoted_length()),
            _ => (Token::Atom, self.atom_length()),
        };
        let (text, rest) = divide(self.rest, length);
        self.rest = rest;
        // A conversion such as Java's `.toCharArray()` leaves the characters as they are.
        if let (Token::Quoted, Some(call)) = (token, rest.strip_prefix('.')) {
            let (_, brackets) = cut(call, |character| !is_name_byte(character as u8));
            self.rest = brackets.strip_prefix("()").unwrap_or(rest);
        }
        Some((token, text))
    }
}

fn next_line(text: &str) -> &str {
    cut(text, |character| character == '\n').1
}

fn is_name_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}
