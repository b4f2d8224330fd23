//! Cutting a graph's text into names and signs. Look-alikes count as signs, but stay in names.

use crate::text::{place::offset, plain::look_alike};

/// What is special in one shape of text.
#[derive(Clone, Copy)]
#[allow(clippy::struct_excessive_bools, reason = "each is independent")]
pub struct Syntax {
    /// A line end or a tab that is not among them is a space.
    pub signs: &'static str,
    pub quotes: &'static str,
    pub comments: &'static [&'static str],
    /// Whether a bare name goes on after a space.
    pub has_spaces: bool,
    pub has_arrows: bool,
    /// Whether a backslash escapes a quote. Otherwise it is doubled, as in CSV.
    pub has_escapes: bool,
    pub has_look_alikes: bool,
}

impl Syntax {
    pub const USUAL: Self = Self {
        signs: "",
        quotes: "\"'",
        comments: &[],
        has_spaces: false,
        has_arrows: false,
        has_escapes: true,
        has_look_alikes: true,
    };

    pub fn tokens(self, rest: &str) -> Tokens<'_> {
        Tokens { rest, syntax: self }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Bare,
    /// With the character that escapes in it.
    Quoted(char),
    Unclosed,
    Arrow,
    Sign(char),
    End,
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
}

impl<'a> Token<'a> {
    pub fn bare(text: &'a str) -> Self {
        let kind = Kind::Bare;
        Self { kind, text }
    }

    pub fn is(self, signs: &str) -> bool {
        matches!(self.kind, Kind::Sign(sign) if has(signs, sign))
    }

    pub fn is_name(self) -> bool {
        matches!(self.kind, Kind::Bare | Kind::Quoted(_))
    }

    pub fn ends_statement(self) -> bool {
        self.kind == Kind::End || self.is(";\n")
    }

    /// Without its quotes.
    pub fn inside(self) -> &'a str {
        let mut characters = self.text.chars();
        if let Kind::Quoted(_) = self.kind {
            characters.next();
            characters.next_back();
        }
        characters.as_str()
    }

    /// Whether it is one of some words, in either case.
    pub fn is_among(self, words: &str) -> bool {
        let mut words = words.split(' ');
        words.any(|word| word.eq_ignore_ascii_case(self.inside()))
    }
}

/// Copying it is the way to look ahead.
#[derive(Clone, Copy)]
pub struct Tokens<'a> {
    pub rest: &'a str,
    syntax: Syntax,
}

impl<'a> Tokens<'a> {
    pub fn peek(mut self) -> Token<'a> {
        self.take()
    }

    /// Takes the next token if it is one of the signs.
    pub fn skip(&mut self, signs: &str) -> bool {
        let mut ahead = *self;
        let is_there = ahead.take().is(signs);
        if is_there {
            *self = ahead;
        }
        is_there
    }

    /// What has been taken since a token began.
    pub fn since(self, earlier: &'a str) -> &'a str {
        &earlier[..offset(earlier, self.rest)]
    }

    pub fn take(&mut self) -> Token<'a> {
        let (kind, length) = match *self.rest.as_bytes() {
            // Most tokens are one of these two.
            [byte, ..] if byte.is_ascii_alphanumeric() => (Kind::Bare, self.bare()),
            [byte @ (b',' | b';' | b':' | b'[' | b']' | b'\n'), ..]
                if has(self.syntax.signs, byte.into()) =>
            {
                (Kind::Sign(byte.into()), 1)
            }
            _ => self.measure(),
        };
        let (text, rest) = self.rest.split_at(length);
        self.rest = rest;
        Token { kind, text }
    }

    fn measure(&mut self) -> (Kind, usize) {
        self.skip_blanks();
        match self.rest.chars().next() {
            None => (Kind::End, 0),
            Some(_) if self.arrow(self.rest) > 0 => (Kind::Arrow, self.arrow(self.rest)),
            Some(first) if self.is_sign(first) => (Kind::Sign(self.plain(first)), first.len_utf8()),
            Some(first) if has(self.syntax.quotes, self.plain(first)) => self.quoted(first),
            Some(_) => (Kind::Bare, self.bare()),
        }
    }

    fn plain(&self, character: char) -> char {
        if character.is_ascii() || !self.syntax.has_look_alikes {
            return character;
        }
        look_alike(character).unwrap_or(character)
    }

    fn is_sign(&self, character: char) -> bool {
        let plain = self.plain(character);
        has(self.syntax.signs, plain)
    }

    fn is_comment(&self, rest: &str) -> bool {
        let mut starts = self.syntax.comments.iter();
        matches!(rest.as_bytes(), [b'#' | b'/' | b'%', ..])
            && starts.any(|start| rest.starts_with(start))
    }

    fn skip_blanks(&mut self) {
        loop {
            let is_skipped = |character| is_blank(character) && !self.is_sign(character);
            let rest = self.rest.trim_start_matches(is_skipped);
            self.rest = rest;
            if !self.is_comment(rest) {
                return;
            }
            let end = match rest.strip_prefix("/*") {
                Some(inside) => inside.find("*/").map(|end| end + 4),
                None => rest.find('\n'),
            };
            self.rest = &rest[end.unwrap_or(rest.len())..];
        }
    }

    /// The length of the arrow that the text starts with, or 0.
    fn arrow(&self, rest: &str) -> usize {
        if !self.syntax.has_arrows {
            return 0;
        }
        let bytes = rest.as_bytes();
        if matches!(bytes, [0x80..=0xff, ..]) && rest.starts_with(['→', '←', '↔', '⟶', '⇒', '—'])
        {
            return '→'.len_utf8();
        }
        let mut length = match bytes {
            [b'<', b'-' | b'=', ..]
            | [b'-', b'-' | b'>', ..]
            | [b'=', b'=' | b'>', ..]
            | [b'-', b'.', b'-' | b'.' | b' ', ..] => 1,
            _ => return 0,
        };
        while let Some(b'-' | b'=' | b'.') = bytes.get(length) {
            length += 1;
        }
        let has_head = matches!(bytes[length..], [b'>', ..] | [b'o' | b'x', b' ', ..]);
        length + usize::from(has_head && (bytes[length] == b'>' || rest.starts_with("--")))
    }

    /// A quote that is never closed ends with its line.
    fn quoted(&self, opener: char) -> (Kind, usize) {
        let quote = self.plain(opener);
        let escape = if self.syntax.has_escapes { '\\' } else { quote };
        // Between plain quotes, curly ones are a part of the name.
        let closes = |mark| mark == opener || opener != quote && self.plain(mark) == quote;
        let mut is_escaped = false;
        for (at, character) in self.rest.char_indices().skip(1) {
            let end = at + character.len_utf8();
            if character == '\n' {
                return (Kind::Unclosed, at);
            } else if is_escaped {
                is_escaped = false;
            } else if character == escape && self.rest[end..].starts_with([quote, escape]) {
                is_escaped = true;
            } else if closes(character) {
                return (Kind::Quoted(escape), end);
            }
        }
        (Kind::Unclosed, self.rest.len())
    }

    fn bare(&self) -> usize {
        let mut length = 0;
        for (at, character) in self.rest.char_indices() {
            if character.is_ascii_alphanumeric() {
                length = at + 1;
                continue;
            }
            let rest = &self.rest[at..];
            let is_space = character.is_whitespace();
            let is_parted = is_space && !self.syntax.has_spaces || character == '\n';
            let is_comment = at > length && self.is_comment(rest);
            if is_parted || is_comment || self.is_sign(character) || self.arrow(rest) > 0 {
                break;
            }
            if !is_blank(character) {
                length = at + character.len_utf8();
            }
        }
        length
    }
}

/// Much faster than `contains`, in a build for size.
fn has(marks: &str, character: char) -> bool {
    let mut marks = marks.as_bytes();
    while let [mark, rest @ ..] = marks {
        if char::from(*mark) == character {
            return true;
        }
        marks = rest;
    }
    false
}

/// White space, and the invisible marks that come along with a copied text.
pub fn is_blank(character: char) -> bool {
    character.is_whitespace()
        || matches!(
            character,
            '\x1a' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}'
        )
}
