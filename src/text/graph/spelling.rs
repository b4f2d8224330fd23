//! What a token spells: a name, a number, or something that is no part of a graph.

use lexical_parse_float::FromLexical;

use super::tokens::{Kind, Token, is_blank};
use crate::text::plain::plain;

/// With its escapes undone, and single spaces between its words.
pub fn name(token: Token) -> String {
    if is_simple(token.inside()) {
        return token.inside().into();
    }
    let unescaped = match token.kind {
        Kind::Quoted(escape) => unescaped(token.inside(), escape),
        _ => token.text.into(),
    };
    let mut name = String::new();
    for word in unescaped.trim_matches(is_blank).split_whitespace() {
        if !name.is_empty() {
            name.push(' ');
        }
        name.push_str(word);
    }
    name
}

/// Letters and digits alone, which need no closer look.
fn is_simple(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

fn unescaped(mut rest: &str, escape: char) -> String {
    // JSON writes an emoji as two escapes, which only UTF-16 puts together.
    let mut units = Vec::new();
    while let Some(mut character) = rest.chars().next() {
        rest = &rest[character.len_utf8()..];
        if character == escape {
            let digits = rest.strip_prefix('u').and_then(|after| after.get(..4));
            if let Some(unit) = digits.and_then(|digits| u16::from_str_radix(digits, 16).ok()) {
                units.push(unit);
                rest = &rest[5..];
                continue;
            }
            if let [escaped @ (b'"' | b'\'' | b'\\' | b'/'), ..] = rest.as_bytes() {
                character = char::from(*escaped);
                rest = &rest[1..];
            }
        }
        units.extend_from_slice(character.encode_utf16(&mut [0; 2]));
    }
    String::from_utf16_lossy(&units)
}

/// A comma is a decimal point, unless three digits follow it.
pub fn number(text: &str) -> Option<f64> {
    if let Some(count) = count(text) {
        return Some(count.into());
    }
    let mut text = plain(text.trim().into());
    if text.rsplit_once(',').is_some_and(|(_, end)| end.len() != 3) {
        text = text.replace(',', ".").into();
    }
    let has_digit = text.bytes().any(|byte| byte.is_ascii_digit());
    f64::from_lexical(text.as_bytes())
        .ok()
        .filter(|_| has_digit)
}

/// A count, or a node's number, written plainly.
pub fn count(text: &str) -> Option<u32> {
    let is_plain = text == "0" || !text.starts_with(['0', '+']);
    text.parse().ok().filter(|_| is_plain)
}

/// `1 2` or `A B`, which are several names.
pub fn is_short_words(text: &str) -> bool {
    let is_short = |word: &str| word.len() == 1 || number(word).is_some();
    text.contains(char::is_whitespace) && text.split_whitespace().all(is_short)
}

pub fn is_sentence(text: &str) -> bool {
    let has_words = text.split_whitespace().nth(2).is_some();
    let is_abbreviation = text.trim_end_matches('.').ends_with(char::is_uppercase);
    text.ends_with('。') || has_words && text.ends_with(['.', '?', '!']) && !is_abbreviation
}

/// A sentence, or a FEN.
pub fn is_prose(text: &str) -> bool {
    if is_simple(text) {
        return false;
    }
    is_sentence(text) || text.split_whitespace().nth(7).is_some() || text.split('/').count() > 7
}

pub fn is_code(text: &str) -> bool {
    !is_simple(text) && (!is_balanced(text) || text.contains(['=', '{']) || text.ends_with(':'))
}

pub fn is_balanced(text: &str) -> bool {
    let count = |marks: &[u8]| text.bytes().filter(|byte| marks.contains(byte)).count();
    count(b"([{") == count(b")]}")
}

/// A drawing's walls and floor.
pub fn is_maze_symbol(name: &str) -> bool {
    let is_block = |mark| matches!(mark, '─'..='□' | '⬛' | '⬜' | '·');
    name.chars()
        .all(|mark| "#.*+-|_@%".contains(mark) || is_block(mark))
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
    let starts_word = |(at, _)| !line[..at].ends_with(|last: char| last.is_ascii_alphabetic());
    words
        .split(' ')
        .any(|word| line.match_indices(word).any(starts_word))
}
