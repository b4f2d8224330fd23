//! Telling a title or a sentence from a row of cells.

use super::{
    cells::{Split, as_whole, whole_number},
    vocabulary::{Vocabulary, is_text_board_character},
};
use crate::text::grid::source::{after, before, is_space};

pub fn is_gap(character: char) -> bool {
    is_space(character) || matches!(character, ',' | ';' | '|' | '"' | '\'')
}

/// What stands between a line's spaces, delimiters and quotes.
pub fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_gap)
        .filter(|word| !word.is_empty())
        .map(as_whole)
}

/// Latin, Greek, Cyrillic, kana, Han and Hangul. Unicode's own tables would weigh on the wasm.
pub fn is_letter(character: char) -> bool {
    character.is_ascii_alphabetic()
        || matches!(character, 'À'..='Ö' | 'Ø'..'\u{2000}' | '\u{3040}'..'\u{d7a4}' | '\x7f')
}

/// The line has no blanks at its ends.
pub fn is_prose(line: &str, vocabulary: &dyn Vocabulary) -> bool {
    let is_drawing = line.contains(['.', '#'])
        && !line.contains(|mark: char| mark.is_ascii_lowercase() || mark == ' ');
    if line.chars().all(is_text_board_character) || is_drawing && knows_characters(line, vocabulary)
    {
        return false;
    }
    let (mut letters, mut marks, mut is_code) = (0, 0, line.ends_with(':'));
    for character in line.chars() {
        match character {
            _ if is_letter(character) => letters += 1,
            '[' | ']' | '{' | '}' | '(' | ')' | '=' => is_code = true,
            _ => marks += usize::from(!is_gap(character) && !character.is_ascii_digit()),
        }
    }
    if is_code && !words(line).all(|word| knows_characters(word, vocabulary)) {
        return true;
    }
    let mut runs = line.split(|character| !is_letter(character));
    letters > 1
        && runs.any(|run| is_word(run, vocabulary) && (letters > marks || stands_out(line, run)))
        || is_labels(line, vocabulary)
        || is_names(line, vocabulary)
        || is_date(line, vocabulary)
}

/// The heads of a sheet's columns, such as `c1,c2,c3`.
fn is_names(line: &str, vocabulary: &dyn Vocabulary) -> bool {
    let is_name = |word: &str| {
        matches!(word.as_bytes(), [first, .., b'0'..=b'9'] if first.is_ascii_alphabetic())
            && !vocabulary.knows(word)
    };
    words(line).all(is_name) && words(line).nth(1).is_some()
}

/// Or a time of day.
fn is_date(line: &str, vocabulary: &dyn Vocabulary) -> bool {
    let is_part = |part: &str| part.len() < 5 && whole_number(part).is_some();
    line.len() > 7
        && line.split(['/', '-', ':', ' ']).all(is_part)
        && !knows_characters(line, vocabulary)
}

pub fn knows_characters(word: &str, vocabulary: &dyn Vocabulary) -> bool {
    let mut asked = [false; 128];
    Split::Marks.cells(word).all(|cell| match *cell.as_bytes() {
        [byte] if std::mem::replace(&mut asked[usize::from(byte)], true) => true,
        _ => vocabulary.knows(cell),
    })
}

/// Rows of letters repeat a few of them, and words do not.
fn is_word(run: &str, vocabulary: &dyn Vocabulary) -> bool {
    if run.len() < 2 {
        return false;
    }
    let (mut seen, mut length) = (0_u128, 0);
    for character in run.chars() {
        seen |= 1 << (character as u32 % 128);
        length += 1;
    }
    let distinct = seen.count_ones();
    let is_cells = || (length == 2 || run.contains('X')) && knows_characters(run, vocabulary);
    // Text in a legacy encoding is all damage, and so all one character.
    let is_varied = 2 * distinct > length || distinct > 6 || run.contains('\x7f');
    length > 1 && is_varied && !vocabulary.knows(run) && !is_cells()
}

/// A word among marks, as in `### Sample` or `**Map**`.
fn stands_out(line: &str, word: &str) -> bool {
    let is_apart =
        before(line, word).ends_with(' ') && after(line, word).chars().next().is_none_or(is_gap);
    word.len() > 2 && (is_apart || is_capitalized(word))
}

pub fn is_capitalized(word: &str) -> bool {
    matches!(word.as_bytes(), [b'A'..=b'Z', b'a'..=b'z', b'a'..=b'z', ..])
}

/// The heads of columns: `a b c`, or `0 1 2 3 4`.
pub fn is_labels(line: &str, vocabulary: &dyn Vocabulary) -> bool {
    let (first, fewest) = match words(line).next().map(str::as_bytes) {
        Some(&[letter @ (b'a' | b'A')]) => (letter.into(), 3),
        // A few numbers may as well be a row, unless an empty corner comes first.
        Some(&[digit @ (b'0' | b'1')]) => (
            u32::from(digit - b'0'),
            if line.starts_with(',') { 3 } else { 5 },
        ),
        _ => return false,
    };
    let value = |word: &str| match *word.as_bytes() {
        [letter] if first > 1 => Some(letter.into()),
        _ => whole_number(word),
    };
    words(line)
        .zip(first..)
        .all(|(word, label)| value(word) == Some(label))
        && words(line).count() >= fewest
        && !words(line).all(|word| vocabulary.knows(word))
}
