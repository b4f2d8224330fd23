//! A text in its plain spelling, and places in it. Every row and cell is a slice of this text, so
//! none needs to carry its line and column.

use crate::{
    memory::{Allocated, OutOfMemory},
    text::{
        board::out_of_memory,
        encoding::Encoding,
        error::{Code, TextError},
        limit::check_length,
        scanner::{Place, Scanner, is_invisible, line_feed_follows, plain, printable},
    },
};

/// Stands for a character of a Markdown quote mark, so that columns stay as they were.
pub const QUOTE_MARK: char = '\x1a';
/// Stands for a control character or a damaged one, in a single byte.
const UNPRINTABLE: char = '\x7f';

impl From<OutOfMemory> for TextError {
    fn from(_: OutOfMemory) -> Self {
        out_of_memory()
    }
}

/// The text in which a table is looked for. One that is too long, or is no text, is refused.
pub fn source_text(bytes: &[u8]) -> Result<String, TextError> {
    check_length(bytes.len() as u64)?;
    if Scanner::new(bytes).looks_binary() {
        return Err(TextError::new(Code::NotText, Place::line(1)));
    }
    Ok(without_quote_marks(plain_text(bytes)?))
}

/// The scanner's characters, but with tabs kept, and one character for each emoji.
pub fn plain_text(mut bytes: &[u8]) -> Allocated<String> {
    let encoding = Encoding::of(bytes);
    let mut text = String::new();
    let mut joined = false;
    while let Some(character) = encoding.take_whole(&mut bytes) {
        let is_emoji_part = std::mem::replace(&mut joined, character == '\u{200d}')
            && matches!(character, '\u{2600}'..'\u{2c00}' | '\u{1f000}'..);
        let character = match character {
            ' '..='~' | '\n' | '\t' => character,
            '\r' if line_feed_follows(encoding, bytes) => continue,
            '\u{fe0e}' | '\u{fe0f}' | '\u{20e3}' | '\u{1f3fb}'..='\u{1f3ff}' => continue,
            _ if is_emoji_part || is_invisible(character) => continue,
            '‘' | '’' => '\'',
            '“' | '”' => '"',
            _ => match plain(character) {
                '\n' => '\n',
                other if printable(other) == char::REPLACEMENT_CHARACTER => UNPRINTABLE,
                other => other,
            },
        };
        if text.capacity() - text.len() < character.len_utf8() {
            let more = bytes.len() + text.len() / 4 + character.len_utf8();
            text.try_reserve_exact(more).map_err(|_| OutOfMemory)?;
        }
        text.push(character);
    }
    Ok(text)
}

/// A `>` may be a cell too, so a space must follow it unless every line starts with one.
fn without_quote_marks(text: String) -> String {
    if !text.as_bytes().contains(&b'>') {
        return text;
    }
    let mut bytes = text.into_bytes();
    let is_end = |byte: &u8| *byte == b'\n';
    let all_quoted = bytes
        .split(is_end)
        .all(|line| matches!(line.trim_ascii_start(), [] | [b'>', ..]));
    for line in bytes.split_mut(is_end) {
        let is_mark = |byte: &&u8| matches!(byte, b' ' | b'>');
        let start = &line[..line.iter().take_while(is_mark).count()];
        let Some(last) = start.iter().rposition(|&byte| byte == b'>') else {
            continue;
        };
        match line.get(last + 1) {
            Some(b' ') => line[..last + 2].fill(QUOTE_MARK as u8),
            Some(_) if !all_quoted => {}
            _ => line[..=last].fill(QUOTE_MARK as u8),
        }
    }
    String::from_utf8(bytes).unwrap_or_default()
}

pub fn is_space(character: char) -> bool {
    matches!(character, ' ' | '\t' | '\n' | QUOTE_MARK)
}

// The standard library's searchers are several times slower in the wasm, which is built for size.
pub fn trim_start(text: &str) -> &str {
    let (bytes, mut start) = (text.as_bytes(), 0);
    while start < bytes.len() && is_space(bytes[start].into()) {
        start += 1;
    }
    divide(text, start).1
}

pub fn trim_end(text: &str) -> &str {
    let (bytes, mut end) = (text.as_bytes(), text.len());
    while end > 0 && is_space(bytes[end - 1].into()) {
        end -= 1;
    }
    divide(text, end).0
}

pub fn trim(text: &str) -> &str {
    trim_end(trim_start(text))
}

/// `split_at`, whose panic would bring Unicode's tables into the wasm.
pub fn divide(text: &str, at: usize) -> (&str, &str) {
    debug_assert!(text.is_char_boundary(at));
    text.split_at_checked(at).unwrap_or((text, text))
}

/// Cuts a text before its first character that `stops`, or else at its end.
pub fn cut(text: &str, stops: impl Fn(char) -> bool) -> (&str, &str) {
    divide(text, text.find(stops).unwrap_or(text.len()))
}

/// The empty slice where a part starts.
pub fn start_of(part: &str) -> &str {
    divide(part, 0).0
}

pub fn end_of(part: &str) -> &str {
    divide(part, part.len()).1
}

/// What comes before `part`, which is a slice of `text`.
pub fn before<'a>(text: &'a str, part: &str) -> &'a str {
    divide(text, part.as_ptr().addr() - text.as_ptr().addr()).0
}

pub fn after<'a>(text: &'a str, part: &str) -> &'a str {
    divide(text, before(text, part).len() + part.len()).1
}

/// From the start of one slice of `text` to the end of another.
pub fn spanning<'a>(text: &'a str, first: &str, last: &str) -> &'a str {
    before(after(text, start_of(first)), end_of(last))
}

pub fn place_of(text: &str, part: &str) -> Place {
    let mut place = Place { line: 1, column: 1 };
    for character in before(text, part).chars() {
        place.column += 1;
        if character == '\n' {
            (place.line, place.column) = (place.line + 1, 1);
        }
    }
    place
}

pub fn error_at(code: Code, text: &str, part: &str) -> TextError {
    TextError::new(code, place_of(text, part))
}

/// The start of a part, short enough for a message.
pub fn excerpt(part: &str) -> String {
    const LONGEST: usize = 32;
    let shown = |(index, character)| match character {
        _ if index == LONGEST => '…',
        _ if is_space(character) => ' ',
        _ => printable(character),
    };
    let characters = part.chars().take(LONGEST + 1);
    characters.enumerate().map(shown).collect()
}
