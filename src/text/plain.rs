//! One spelling for the many forms of a space, a digit, a quote or a line end.

use std::borrow::Cow;

use super::{
    bytes::ByteSet,
    error::{Code, TextError},
    place::Place,
};

const PLAIN: ByteSet = ByteSet::graphic().with(b" \n\t");

/// The text with look-alikes made plain, every line end a line feed, and each emoji one character.
pub fn plain(text: Cow<'_, str>) -> Cow<'_, str> {
    if PLAIN.has_all(&text) {
        return text;
    }
    let mut plain = String::with_capacity(text.len());
    let mut previous = ' ';
    let mut rest = &*text;
    while let Some(character) = rest.chars().next() {
        let run = PLAIN.span(rest.as_bytes());
        if run > 0 {
            plain.push_str(&rest[..run]);
            (previous, rest) = (' ', &rest[run..]);
            continue;
        }
        rest = &rest[character.len_utf8()..];
        // CR CR LF is a CRLF that was written in text mode a second time.
        let is_half_of_line_end =
            character == '\r' && matches!(rest.as_bytes(), [b'\n', ..] | [b'\r', b'\n', ..]);
        let is_joined_emoji =
            previous == '\u{200d}' && matches!(character, '\u{2600}'..'\u{2c00}' | '\u{1f000}'..);
        if !is_half_of_line_end && !is_joined_emoji {
            plain.extend(look_alike(character));
        }
        previous = character;
    }
    plain.into()
}

/// Invisible marks, and those that only vary an emoji, have none.
pub fn look_alike(character: char) -> Option<char> {
    Some(match character {
        '\r' | '\x0b' | '\x0c' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        _ if character == '\x1a' || character.is_whitespace() && !character.is_ascii() => ' ',
        '\u{200b}'..='\u{200f}'
        | '\u{202a}'..='\u{202e}'
        | '\u{2060}'
        | '\u{feff}'
        | '\u{fe0e}'
        | '\u{fe0f}'
        | '\u{20e3}'
        | '\u{1f3fb}'..='\u{1f3ff}' => return None,
        '−' | '\u{2010}'..='\u{2013}' => '-',
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        '、' => ',',
        '【' => '[',
        '】' => ']',
        // The full-width forms mirror ASCII.
        '！'..='～' => char::from((character as u32 - 0xfee0) as u8),
        _ => character,
    })
}

/// Refuses a text with a control character early on. Escape is spared: terminals colour with it.
pub fn check_text(text: &str) -> Result<(), TextError> {
    let is_control = |byte| matches!(byte, 0..=0x08 | 0x0e..=0x19);
    if text.bytes().take(8000).any(is_control) {
        return Err(TextError::new(Code::NotText, Place::line(1)));
    }
    Ok(())
}
