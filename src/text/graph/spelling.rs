//! What a token spells: a name, a number, or something that is no part of a graph.

use super::tokens::{Kind, Token, is_escape};
use crate::{
    Network,
    text::{error::Code, plain::plain},
};

/// With its escapes undone, and single spaces between its words.
pub fn name(token: Token) -> String {
    let text = match token.kind {
        Kind::Quoted if token.inside().contains(['\\', '"']) => &unescaped(token.inside()),
        _ => token.inside(),
    };
    let mut name = String::new();
    for word in text.split_whitespace() {
        if !name.is_empty() {
            name.push(' ');
        }
        name.push_str(word);
    }
    name
}

fn unescaped(mut rest: &str) -> String {
    // JSON writes an emoji as two escapes, which only UTF-16 puts together.
    let mut units = Vec::new();
    while let Some(mut mark) = rest.chars().next() {
        let digits = rest.strip_prefix("\\u").and_then(|after| after.get(..4));
        if let Some(unit) = digits.and_then(|digits| u16::from_str_radix(digits, 16).ok()) {
            units.push(unit);
            rest = &rest[6..];
            continue;
        }
        rest = &rest[mark.len_utf8()..];
        if is_escape(mark, rest, '"') {
            mark = rest.as_bytes()[0].into();
            rest = &rest[1..];
        }
        units.extend_from_slice(mark.encode_utf16(&mut [0; 2]));
    }
    String::from_utf16_lossy(&units)
}

/// A count, or a node's number, written plainly.
pub fn count(text: &str) -> Option<u32> {
    match text.as_bytes() {
        [b'0'] | [b'1'..=b'9', ..] => text.parse().ok(),
        [0x80..=0xff, ..] => plain(text.into()).parse().ok(),
        _ => None,
    }
}

pub fn weight(text: &str) -> Result<u32, Code> {
    if let Some(weight @ ..=Network::MAX_WEIGHT) = count(text) {
        return Ok(weight);
    }
    let text = plain(text.trim().into());
    let digits = text.trim_start_matches(['-', '+']);
    let (whole, fraction) = digits.split_once(['.', ',']).unwrap_or((digits, ""));
    let is_number = digits.contains(|mark: char| mark.is_ascii_digit())
        && digits.bytes().all(|byte| b"0123456789.,".contains(&byte));
    let is_grouped = fraction.len() == 3 && whole.len() <= 3 && count(whole) > Some(0);
    match whole.parse() {
        _ if !is_number => Err(Code::NotAWeight),
        _ if text.starts_with('-') => Err(Code::NegativeWeight),
        _ if is_grouped || fraction.contains(['.', ',']) => Err(Code::AmbiguousWeight),
        _ if fraction.contains(|digit| digit != '0') => Err(Code::FractionalWeight),
        Ok(weight @ ..=Network::MAX_WEIGHT) => Ok(weight),
        _ => Err(Code::WeightTooLarge),
    }
}

pub fn is_number(text: &str) -> bool {
    weight(text) != Err(Code::NotAWeight)
}

/// A list's word for no neighbour.
pub fn is_nothing(token: Token) -> bool {
    matches!(token.text, "None" | "null" | "NULL" | "nil" | "-" | "∅")
}

/// `1 2` or `A B`, which are several names.
pub fn is_short_words(text: &str) -> bool {
    let is_short = |word: &str| word.len() == 1 || is_number(word);
    text.contains(' ') && text.split_whitespace().all(is_short)
}

pub fn is_sentence(text: &str) -> bool {
    let has_words = text.split_whitespace().nth(2).is_some();
    let is_abbreviation = text.trim_end_matches('.').ends_with(char::is_uppercase);
    text.ends_with('。') || has_words && text.ends_with(['.', '?', '!']) && !is_abbreviation
}

/// Whether it is one name even without quotes, and not prose, a FEN or a part of a program.
pub fn is_plain_name(text: &str) -> bool {
    let count = |marks: &[u8]| text.bytes().filter(|byte| marks.contains(byte)).count();
    let is_odd = || {
        let is_code = count(b"([{") != count(b")]}") || count(b"={<") > 0;
        is_code || count(b" /") > 6 || is_sentence(text) || is_short_words(text)
    };
    text.bytes().all(|byte| byte.is_ascii_alphanumeric()) || !is_odd()
}

/// Whether it is mostly a maze's walls and floor.
pub fn is_drawn(name: &str) -> bool {
    let is_symbol = |mark| "#.*+-|_@%·⬛⬜".contains(mark) || matches!(mark, '─'..='□');
    2 * name.matches(is_symbol).count() > name.chars().count()
}

/// Whether it has a word that stands above a graph.
pub fn is_heading(line: &str) -> bool {
    has_word(
        line,
        "input sample example case graph edge adjacency 输入 样例 邻接",
    )
}

pub fn has_word(line: &str, words: &str) -> bool {
    let line = line.to_ascii_lowercase();
    words.split(' ').any(|word| line.contains(word))
}

/// As much of a text as tells its shape, so that no guess costs more for a long one.
pub fn sample(text: &str) -> &str {
    let mut starts = (0..=text.len().min(20_000))
        .rev()
        .filter_map(|end| text.get(..end));
    starts.next().unwrap_or(text)
}
