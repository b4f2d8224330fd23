//! What one line seems to be, taken alone.

use super::{
    cells::{is_integer, is_one_character, whole_number},
    fen, map,
    prose::{is_gap, is_labels, is_prose, knows_characters, words},
    vocabulary::{Vocabulary, shows_floor},
};
use crate::text::grid::source::{QUOTE_MARK, cut, trim, trim_start};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Blank,
    /// A code fence, or another line that only frames what it holds.
    Fence,
    /// Delimiters, with nothing between them.
    EmptyCells,
    Numbers,
    Drawn,
    Prose,
    Fen,
    MapHeader,
}

/// A line's delimiter and its number of cells. The delimiter is a space between words, and `None`
/// in a run of characters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shape {
    pub delimiter: Option<char>,
    pub width: usize,
}

#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub text: &'a str,
    pub kind: Kind,
    pub shape: Shape,
    /// What follows the line's end, unless the text ends with it.
    rest: Option<&'a str>,
}

impl<'a> Line<'a> {
    /// The first line of `text`, which is none if the text is empty.
    pub fn first(text: &'a str, vocabulary: &dyn Vocabulary) -> Option<Self> {
        let (line, rest) = cut(text, |character| character == '\n');
        let mut line = Self {
            text: line.trim_start_matches(QUOTE_MARK),
            kind: Kind::Blank,
            shape: Shape::default(),
            rest: rest.get(1..),
        };
        if line.text.contains(|character| character != ' ') {
            line.shape = shape_of(line.text, vocabulary);
            line.kind = kind_of(trim(line.text), line.shape, rest, vocabulary);
        }
        (!text.is_empty()).then_some(line)
    }

    pub fn next(&self, vocabulary: &dyn Vocabulary) -> Option<Self> {
        Self::first(self.rest?, vocabulary)
    }

    /// Whether the vocabulary has every cell.
    pub fn is_known(&self, vocabulary: &dyn Vocabulary) -> bool {
        words(self.text).all(|word| match self.shape.delimiter {
            Some(_) => vocabulary.knows(word),
            None => vocabulary.knows(word) || knows_characters(word, vocabulary),
        })
    }

    /// Whether it is more likely a row than a count, a size or coordinates.
    pub fn is_like_a_row(&self, vocabulary: &dyn Vocabulary) -> bool {
        let Shape { delimiter, width } = self.shape;
        let count = delimiter.map_or(width, |_| words(self.text).count());
        self.kind != Kind::Numbers
            || count > 4
            || width > 2 && self.is_known(vocabulary)
            || delimiter.is_none() && width > 1 && trim(self.text).starts_with('0')
    }

    /// Whether it is drawn with no floor, so that its spaces may be that.
    pub fn is_loose(&self) -> bool {
        self.kind == Kind::Drawn
            && matches!(self.shape.delimiter, None | Some(' '))
            && !shows_floor(self.text)
    }

    pub fn has_digits(&self) -> bool {
        self.text.bytes().any(|byte| byte.is_ascii_digit())
    }

    /// Whether it draws with `.` or `#`, beside which a number is seldom a row.
    pub fn is_dotted(&self) -> bool {
        self.text.bytes().any(|byte| matches!(byte, b'.' | b'#'))
    }
}

/// The delimiter that a line has most of. Tabs at its start may be indentation.
pub fn delimiter_of(line: &str) -> Option<(char, usize)> {
    const DELIMITERS: [u8; 4] = *b"\t,;|";
    let mut counts = [0; DELIMITERS.len()];
    for byte in line.bytes() {
        if let Some(index) = DELIMITERS.iter().position(|&delimiter| delimiter == byte) {
            counts[index] += 1;
        }
    }
    let marks = trim(line);
    if counts[1..] != [0; 3] || !marks.contains('\t') && !is_one_character(marks) {
        counts[0] = 0;
    }
    let found = DELIMITERS.into_iter().map(char::from).zip(counts);
    found.max_by_key(|pair| pair.1).filter(|pair| pair.1 > 0)
}

fn shape_of(line: &str, vocabulary: &dyn Vocabulary) -> Shape {
    let marks = trim(line);
    let (delimiter, width) = match delimiter_of(line) {
        Some(('|', count)) => {
            let outer = usize::from(marks.starts_with('|')) + usize::from(marks.ends_with('|'));
            (Some('|'), count + 1 - outer)
        }
        Some((delimiter, count)) => (Some(delimiter), count + 1),
        None if marks.contains(' ') => (Some(' '), words(marks).count()),
        None if marks.starts_with('-') && is_integer(marks) || vocabulary.knows(marks) => (None, 1),
        None => (None, marks.trim_matches(is_gap).chars().count()),
    };
    Shape { delimiter, width }
}

fn kind_of(marks: &str, shape: Shape, rest: &str, vocabulary: &dyn Vocabulary) -> Kind {
    // `0.0` alone is three squares.
    let is_numbers = || match shape.delimiter {
        Some(_) => words(marks).all(is_integer),
        None => is_integer(marks.trim_matches(is_gap)),
    };
    match marks.as_bytes() {
        [b'`', b'`', b'`', ..]
        | b"~~~"
        | [b'~', b'~', b'~', b'a'..=b'z', ..]
        | b"\"\"\""
        | b"\"\"\";"
        | b"'''"
        | b"`"
        | b"`;" => Kind::Fence,
        _ if marks.chars().all(is_gap) => Kind::EmptyCells,
        _ if is_numbers() && is_labels(marks, vocabulary) => Kind::Prose,
        _ if is_numbers() || product(marks).is_some() => Kind::Numbers,
        _ if fen::placement(marks).is_some() => Kind::Fen,
        _ if map::is_header(marks, rest) => Kind::MapHeader,
        _ if is_prose(marks, vocabulary) => Kind::Prose,
        _ => Kind::Drawn,
    }
}

/// A size written `5x7`.
pub fn product(marks: &str) -> Option<[u32; 2]> {
    let (first, rest) = cut(marks, |character| !character.is_ascii_digit());
    let second = trim_start(rest).strip_prefix(['x', '×'])?;
    let side =
        |digits: &str| whole_number(digits).filter(|&side| side > 1 && !digits.starts_with('0'));
    // Ones and zeros around an `x` are more likely a row.
    let is_row = marks.len() > 5 && marks.bytes().all(|byte| matches!(byte, b'0' | b'1' | b'x'));
    Some([side(first)?, side(trim(second))?]).filter(|_| !is_row)
}
