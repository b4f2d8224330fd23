//! As much of JSON, Python, MATLAB, C++ and Java as an array literal needs.

use crate::text::{bytes::ByteSet, place::end_of};

/// No more of a line is searched for a closing bracket, which keeps the time linear.
const LOOKAHEAD: usize = 200;

/// What starts no comment, string or list.
const PLAIN: ByteSet = ByteSet::graphic().with(b" \t\n").without(b"\"'#/()[]{}");
const UNESCAPED: ByteSet = ByteSet::graphic().without(b"\"'\\");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Open,
    Close,
    /// A comma or a semicolon.
    Separator,
    /// A number, a string with its quotes, a name with its subscripts, or any other run.
    Item,
}

/// Comments are skipped. Cloning it is the way to look ahead.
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

    /// Passes over items and separators.
    pub fn next_bracket(&mut self) -> Option<(Token, &'a str)> {
        loop {
            // A token starts after any comma that has only plain bytes before it.
            let plain = &self.rest[..self.plain_length()];
            let end = self.rest.len() - plain.len();
            self.take(plain.rfind(',').map_or(0, |comma| comma + 1));
            while self.rest.len() >= end {
                if let bracket @ (Token::Open | Token::Close, _) = self.next()? {
                    return Some(bracket);
                }
            }
        }
    }

    /// How far there are only plain bytes, and strings of one character that a comma follows.
    fn plain_length(&self) -> usize {
        let mut rest = self.rest.as_bytes();
        loop {
            rest = match *rest {
                [open @ (b'"' | b'\''), cell, close, b',', ref after @ ..]
                    if open == close && self.depth > 0 && UNESCAPED.has(cell) =>
                {
                    after
                }
                [byte, ..] if PLAIN.has(byte) => &rest[PLAIN.span(rest)..],
                _ => break,
            };
        }
        self.rest.len() - rest.len()
    }

    #[inline(always)]
    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at_checked(length).unwrap_or_default();
        self.rest = rest;
        taken
    }

    fn skip_past(&mut self, end: &str) {
        self.rest = self
            .rest
            .split_once(end)
            .map_or(end_of(self.rest), |parts| parts.1);
    }

    /// A title may say `#1`. Java and Go print a wall with no quotes, and then the list goes on.
    fn is_comment(&self, after_hash: &[u8]) -> bool {
        if self.depth == 0 {
            return after_hash.starts_with(b" ");
        }
        if let [b',', ..] | [b' ', b',', ..] = after_hash {
            return false;
        }
        let mut line = after_hash.iter().take(LOOKAHEAD);
        let stop = line.find(|byte| matches!(byte, b'\n' | b'[' | b'{' | b']' | b'}'));
        stop.map_or(after_hash.len() > LOOKAHEAD, |stop| {
            !matches!(stop, b']' | b'}')
        })
    }

    /// A string that is never closed ends with its line.
    fn string(&mut self) -> &'a str {
        let bytes = self.rest.as_bytes();
        let mut length = 1;
        let mut is_escaped = false;
        while let Some(&byte) = bytes.get(length).filter(|&&byte| byte != b'\n') {
            length += 1;
            if byte == bytes[0] && !is_escaped {
                break;
            }
            is_escaped = byte == b'\\' && !is_escaped;
        }
        let string = self.take(length);
        // A conversion such as `.toCharArray()` leaves the characters as they are.
        if let Some(call) = self.rest.strip_prefix('.') {
            let brackets = call.trim_start_matches(is_in_name);
            self.rest = brackets.strip_prefix("()").unwrap_or(self.rest);
        }
        string
    }

    fn atom(&mut self) -> &'a str {
        let bytes = self.rest.as_bytes();
        let mut length = 1;
        loop {
            match bytes[length..] {
                [] | [b'/', b'/' | b'*', ..] => break,
                [byte, ..] if ends_atom(byte) => break,
                [b'"' | b'\'', ..] if self.depth > 0 => break,
                [b'[' | b'(', ..] => return self.name(length),
                _ => length += 1,
            }
        }
        self.take(length)
    }

    /// An atom that a bracket follows: `g[2][3]` is one item, and `np.int64(0)` is the item `0`.
    fn name(&mut self, length: usize) -> &'a str {
        let (name, mut rest) = self.rest.split_at(length);
        if !name.ends_with(is_in_name) {
            return self.take(length);
        }
        let is_in_value = |character| !matches!(character, '(' | ')' | '[' | '{' | ',' | '\n');
        if let Some(inside) = rest.strip_prefix('(')
            && let Some(after) = inside.trim_start_matches(is_in_value).strip_prefix(')')
            && !["of", "Of", "List", "list"]
                .iter()
                .any(|list| name.ends_with(list))
        {
            self.rest = after;
            return &inside[..inside.len() - after.len() - 1];
        }
        let is_in_bound = |character| is_in_name(character) || character == '+';
        while let Some(inside) = rest.strip_prefix('[')
            && let Some(after) = inside.trim_start_matches(is_in_bound).strip_prefix(']')
        {
            rest = after;
        }
        self.take(self.rest.len() - rest.len())
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = (Token, &'a str);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            match self.rest.as_bytes() {
                [] => return None,
                [b' ' | b'\t' | b'\n' | b'\r', ..] => self.rest = &self.rest[1..],
                [b',' | b';', ..] => return Some((Token::Separator, self.take(1))),
                [b'/', b'*', ..] => self.skip_past("*/"),
                [b'/', b'/', ..] => self.skip_past("\n"),
                [b'#', rest @ ..] if self.is_comment(rest) => self.skip_past("\n"),
                [b'[' | b'{' | b'(', ..] => {
                    self.depth += 1;
                    return Some((Token::Open, self.take(1)));
                }
                [b']' | b'}' | b')', ..] => {
                    self.depth = self.depth.saturating_sub(1);
                    return Some((Token::Close, self.take(1)));
                }
                [b'"' | b'\'', ..] if self.depth > 0 => return Some((Token::Item, self.string())),
                _ => return Some((Token::Item, self.atom())),
            }
        }
    }
}

#[inline(always)]
fn ends_atom(byte: u8) -> bool {
    byte.is_ascii_whitespace() || matches!(byte, b',' | b';' | b']' | b'}' | b')' | b'{')
}

fn is_in_name(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '_'
}

/// The items of a list's inside.
pub fn items(list: &str) -> impl Iterator<Item = &str> {
    Tokens::inside(list).filter_map(|(token, text)| (token == Token::Item).then_some(text))
}
