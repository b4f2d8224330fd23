//! Cutting a graph's text into names and signs. Look-alikes count as signs, but stay in names.

use crate::text::{place::offset, plain::look_alike};

/// What is special in one shape of text.
#[derive(Clone, Copy)]
pub struct Syntax {
    /// A line end or a tab that is not among them is a space.
    pub signs: &'static str,
    pub comments: &'static [&'static str],
    /// Whether a bare name goes on after a space.
    pub has_spaces: bool,
    pub has_arrows: bool,
    pub has_look_alikes: bool,
}

impl Syntax {
    pub const USUAL: Self = Self {
        signs: "",
        comments: &["# ", "// "],
        has_spaces: true,
        has_arrows: false,
        has_look_alikes: true,
    };

    pub fn tokens(self, text: &str) -> Tokens<'_> {
        let mut tokens = Tokens {
            syntax: self,
            next: Token::bare(""),
            after: text,
        };
        tokens.take();
        tokens
    }

    fn plain(&self, mark: char) -> char {
        let is_kept = mark.is_ascii() || !self.has_look_alikes && mark != '–';
        if is_kept {
            return mark;
        }
        look_alike(mark).unwrap_or(mark)
    }

    fn is_comment(&self, rest: &str) -> bool {
        matches!(rest.as_bytes(), [b'#' | b'/' | b'%', ..])
            && self.comments.iter().any(|start| rest.starts_with(start))
    }

    /// The kind and the length of what the text starts with. White space and comments have no kind.
    fn cut(&self, rest: &str) -> (Option<Kind>, usize) {
        let first = match rest.as_bytes() {
            [] => return (Some(Kind::End), 0),
            [b' ', ..] => return (None, 1),
            [b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z', ..] => return self.bare(rest),
            _ => rest.chars().next().unwrap_or_default(),
        };
        let plain = self.plain(first);
        if let arrow @ 1.. = self.arrow(rest) {
            (Some(Kind::Arrow), arrow)
        } else if has(self.signs, plain) {
            (Some(Kind::Sign(plain)), first.len_utf8())
        } else if matches!(plain, '"' | '\'') {
            self.quoted(rest, first)
        } else if is_blank(first) {
            (None, first.len_utf8())
        } else if !self.is_comment(rest) {
            self.bare(rest)
        } else if rest.starts_with("/*") {
            (None, rest.find("*/").map_or(rest.len(), |end| end + 2))
        } else {
            (None, rest.find('\n').unwrap_or(rest.len()))
        }
    }

    /// The length of the arrow that the text starts with, or 0.
    fn arrow(&self, rest: &str) -> usize {
        let bytes = rest.as_bytes();
        let mut length = match bytes {
            _ if !self.has_arrows => return 0,
            [0xe2, ..] if rest.starts_with(['→', '←', '↔', '⟶', '⇒', '—']) => return 3,
            [b'<', b'-' | b'=', ..]
            | [b'-', b'-' | b'>', ..]
            | [b'=', b'=' | b'>', ..]
            | [b'-', b'.', b'-' | b'.' | b' ', ..] => 1,
            _ => return 0,
        };
        while let Some(b'-' | b'=' | b'.') = bytes.get(length) {
            length += 1;
        }
        let has_tip = bytes[1] == b'-' && matches!(bytes[length..], [b'o' | b'x', b' ', ..]);
        length + usize::from(has_tip || bytes.get(length) == Some(&b'>'))
    }

    /// A quote that is never closed ends with its line.
    fn quoted(&self, rest: &str, opener: char) -> (Option<Kind>, usize) {
        let quote = self.plain(opener);
        let mut marks = rest.char_indices().skip(1);
        while let Some((at, mark)) = marks.next().filter(|(_, mark)| *mark != '\n') {
            let end = at + mark.len_utf8();
            // Between plain quotes, curly ones are a part of the name.
            let closes = mark == opener || opener != quote && self.plain(mark) == quote;
            if is_escape(mark, &rest[end..], quote) {
                marks.next();
            } else if closes {
                return (Some(Kind::Quoted), end);
            }
        }
        (Some(Kind::Unclosed), rest.find('\n').unwrap_or(rest.len()))
    }

    fn bare(&self, text: &str) -> (Option<Kind>, usize) {
        let (mut at, mut length) = (0, 0);
        while let Some(byte) = text.as_bytes().get(at) {
            if let b'0'..=b'9' | b'A'..=b'Z' | b'a'..=b'z' = byte {
                at += 1;
                length = at;
                continue;
            }
            let rest = &text[at..];
            let mark = rest.chars().next().unwrap_or_default();
            let is_parted = mark == '\n' || !self.has_spaces && mark.is_whitespace();
            let is_sign = has(self.signs, self.plain(mark)) || self.arrow(rest) > 0;
            if is_parted || is_sign || at > length && self.is_comment(rest) {
                break;
            }
            at += mark.len_utf8();
            if !is_blank(mark) {
                length = at;
            }
        }
        (Some(Kind::Bare), length)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Bare,
    Quoted,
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
        matches!(self.kind, Kind::Bare | Kind::Quoted)
    }

    pub fn is_end(self) -> bool {
        matches!(self.kind, Kind::End)
    }

    pub fn ends_statement(self) -> bool {
        self.is_end() || self.is(";\n")
    }

    /// Without its quotes.
    pub fn inside(self) -> &'a str {
        let mut marks = self.text.chars();
        if let Kind::Quoted = self.kind {
            marks.next();
            marks.next_back();
        }
        marks.as_str()
    }

    /// Whether it is one of some words, in either case.
    pub fn is_among(self, words: &str) -> bool {
        let mut words = words.split(' ');
        words.any(|word| word.eq_ignore_ascii_case(self.inside()))
    }
}

/// Each token is cut once, and waits in `next`.
#[derive(Clone, Copy)]
pub struct Tokens<'a> {
    syntax: Syntax,
    pub next: Token<'a>,
    /// The text after the next token.
    pub after: &'a str,
}

impl<'a> Tokens<'a> {
    pub fn take(&mut self) -> Token<'a> {
        loop {
            let (kind, length) = self.syntax.cut(self.after);
            let (text, after) = self.after.split_at(length);
            self.after = after;
            if let Some(kind) = kind {
                return std::mem::replace(&mut self.next, Token { kind, text });
            }
        }
    }

    /// Takes the next token if it is one of the signs.
    pub fn skip(&mut self, signs: &str) -> bool {
        let is_there = self.next.is(signs);
        if is_there {
            self.take();
        }
        is_there
    }

    /// The token after the next.
    pub fn second(self) -> Token<'a> {
        self.syntax.tokens(self.after).next
    }

    /// What is left of the text that is being cut.
    pub fn rest(self, text: &'a str) -> &'a str {
        &text[offset(text, self.next.text)..]
    }
}

/// A backslash escapes a quote, and so does a second quote, as in CSV.
pub fn is_escape(mark: char, after: &str, quote: char) -> bool {
    mark == '\\' && after.starts_with(['"', '\'', '\\', '/'])
        || mark == quote && after.starts_with(quote)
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
pub fn is_blank(mark: char) -> bool {
    let is_invisible = matches!(
        mark,
        '\x1a' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}'
    );
    is_invisible || mark.is_whitespace()
}
