//! What one line is made of, taken alone.

use super::{
    cut::{
        BLANKS, Cut, MOST_LINES, QUOTES, counts, has_any, is_integer, is_one_character, unquoted,
    },
    narrow::Narrow,
    prose::is_prose,
    source::{Meaning, QUOTE_MARK, Source},
};
use crate::text::{bytes::ByteSet, role::Role, words::words};

/// So many of a line's symbols tell what it is made of.
const MOST_SYMBOLS: usize = 16;
/// So many of its bytes tell its delimiter.
const SAMPLE: usize = 1000;

/// From the least like a row to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Blank,
    /// Delimiters with nothing between them, or a string of spaces.
    Empty,
    /// Words or code.
    Prose,
    /// One mark over and over, such as underlines a title.
    Rule,
    Numbers,
    Drawn,
}

#[derive(Clone)]
pub struct Line<'a> {
    pub text: &'a str,
    /// Whether it is the inside of a string, where no space is indentation.
    pub is_string: bool,
    pub kind: Kind,
    pub cut: Cut,
    /// In cells.
    pub width: usize,
    /// In characters, without the spaces at its ends.
    pub length: usize,
    pub symbols: Vec<(&'a str, Meaning)>,
}

/// The lines of a text. Those that stand in a program's strings are taken out of them.
pub fn lines<'a>(source: Source<'a>, text: &'a str) -> Vec<Line<'a>> {
    let mut lines = Vec::new();
    for line in text.lines().map(|line| line.trim_start_matches(QUOTE_MARK)) {
        let room = MOST_LINES - lines.len();
        if let Some(string) = string_in(line) {
            let rows = string.split_terminator("\\n").take(room);
            lines.extend(rows.map(|row| Line::new(source, row, true)));
        } else {
            lines.push(Line::new(source, without_long_quotes(line), false));
        }
        if lines.len() == MOST_LINES {
            break;
        }
    }
    lines
}

/// The string that a line consists of, or one in it that has line breaks of its own.
fn string_in(line: &str) -> Option<&str> {
    if !has_any(line, QUOTES) {
        return None;
    }
    let string = if line.contains("\\n") {
        line.trim_matches(|mark| !matches!(mark, '"' | '\'' | '`'))
    } else {
        line.trim_end_matches([' ', ',', ';', '+']).trim_start()
    };
    unquoted(string).filter(|inside| !inside.is_empty() && !has_any(inside, QUOTES))
}

/// The row in `maze = """S.#` or `#.T"""`, where a string of several lines opens or closes.
fn without_long_quotes(line: &str) -> &str {
    if !has_any(line, QUOTES) {
        return line;
    }
    let mut quotes = ["\"\"\"", "'''", "`"].into_iter();
    match quotes.find_map(|quote| line.split_once(quote)) {
        Some((_, after)) if has_any(after, QUOTES) => after.strip_suffix("\"\"\"").unwrap_or(line),
        Some((before, after)) if before.trim().is_empty() || has_any(before, "=(") => {
            if after.is_empty() { line } else { after }
        }
        Some((before, _)) => before,
        None => line,
    }
}

impl<'a> Line<'a> {
    pub fn new(source: Source, text: &'a str, is_string: bool) -> Self {
        let Split { cut, width, cells } = cut(source, text);
        let mut symbols: Vec<(&str, Meaning)> = Vec::new();
        let mut is_seen = [false; 128];
        for &cell in &cells {
            let is_new = match *cell.as_bytes() {
                [] => false,
                [byte] => !std::mem::replace(&mut is_seen[usize::from(byte)], true),
                _ => symbols.iter().all(|symbol| symbol.0 != cell),
            };
            if is_new && symbols.len() < MOST_SYMBOLS {
                symbols.push((cell, (source.meaning)(cell)));
            }
        }
        let mut line = Self {
            text,
            is_string,
            kind: Kind::Blank,
            cut,
            width,
            length: text.trim().chars().count(),
            symbols,
        };
        line.kind = line.classify(source);
        line
    }

    fn classify(&self, source: Source) -> Kind {
        let is_rule = |symbol| "-=_*~`\"'".contains(symbol);
        // Nobody writes a size or coordinates between bars.
        let is_numbers = self.cut != Cut::Delimited(b'|')
            && self.symbols.iter().all(|symbol| is_integer(symbol.0));
        match self.symbols[..] {
            [] if self.text.is_empty() || self.width == 0 && !self.is_string => Kind::Blank,
            [] => Kind::Empty,
            _ if self.is_heading() => Kind::Prose,
            _ if is_numbers || product(self.text).is_some() => Kind::Numbers,
            [(symbol, _)] if is_rule(symbol) && self.width > 1 => Kind::Rule,
            _ if is_prose(source, self.text) => Kind::Prose,
            _ => Kind::Drawn,
        }
    }

    pub fn is_known(&self) -> bool {
        self.symbols
            .iter()
            .all(|symbol| symbol.1 != Meaning::Unknown)
    }

    /// Whether it ends in its delimiter, so that its last cell may be none.
    pub fn ends_empty(&self) -> bool {
        let last = self.text.trim_end().bytes().last();
        matches!(last, Some(mark @ (b',' | b';')) if self.cut == Cut::Delimited(mark))
    }

    pub fn has_gaps(&self) -> bool {
        has_any(self.text.trim(), BLANKS)
    }

    /// Whether it draws its floor, so that blanks need not stand for that. No legend has a say, so
    /// that changing a role does not change the shape.
    pub fn shows_floor(&self) -> bool {
        let is_floor = |symbol: &(&str, _)| Role::usual(symbol.0) == Some(Role::Open);
        self.symbols.iter().any(is_floor)
    }

    /// The labels of columns: `a b c`, `c1,c2`, or more numbers in order than a row would have.
    fn is_heading(&self) -> bool {
        if self.is_known() || self.cut == Cut::Marks || self.symbols.len() < 2 {
            return false;
        }
        let labels: Vec<_> = self.symbols.iter().map(|symbol| symbol.0).collect();
        let is_name = |label: &&str| matches!(label.as_bytes(), [b'A'..=b'z', .., b'0'..=b'9']);
        let fewest = if is_integer(labels[0]) { 5 } else { 3 };
        let are_distinct = words(self.text).take(MOST_SYMBOLS).count() == labels.len();
        labels.iter().all(is_name) || are_distinct && labels.len() >= fewest && counts(&labels)
    }
}

/// A line under one cut.
struct Split<'a> {
    cut: Cut,
    width: usize,
    /// Of a narrow row, only the first of each symbol.
    cells: Vec<&'a str>,
}

impl<'a> Split<'a> {
    fn of(cut: Cut, row: &'a str) -> Self {
        let narrow = Narrow::of(cut, row);
        let cells = narrow
            .as_ref()
            .map_or_else(|| cut.cells(row), Narrow::firsts);
        let width = narrow.map_or(cells.len(), |narrow| narrow.width());
        Self { cut, width, cells }
    }
}

/// How a line is cut if nothing else is known, and its cells.
fn cut<'a>(source: Source, line: &'a str) -> Split<'a> {
    if let Some(delimiter) = delimiter(line) {
        let cut = Cut::Delimited(delimiter);
        let inside = if delimiter == b'|' {
            line.trim().trim_matches('|')
        } else {
            line
        };
        let split = Split::of(cut, inside);
        let is_short = |cell: &&str| cell.len() < 2;
        if delimiter != b'\t' || split.cells.iter().all(is_short) || !has_only_letters(line) {
            return split;
        }
    }
    let spaced = Split::of(Cut::Words, line);
    let words = &spaced.cells;
    let is_cell = |word: &&str| is_one_character(word) || is_integer(word) || source.knows(word);
    let are_cells = match spaced.width {
        1 => is_one_cell(source, line.trim()),
        _ => {
            words.iter().all(is_cell)
                || 2 * words.iter().filter(|word| is_integer(word)).count() >= words.len()
        }
    };
    if are_cells {
        spaced
    } else {
        Split::of(Cut::Marks, line)
    }
}

/// Whether a line with no gaps is one cell, such as `-1`, and not a run of them, such as `010`.
fn is_one_cell(source: Source, word: &str) -> bool {
    let is_negative = word.starts_with('-') && is_integer(word);
    let may_be_column = source.width.is_none_or(|width| width == 1);
    is_one_character(word) || may_be_column && (is_negative || source.knows(word))
}

/// The delimiter that a line has most of outside quotes. Tabs at its start may be indentation.
fn delimiter(line: &str) -> Option<u8> {
    let mut counts = [(b',', 0), (b';', 0), (b'|', 0)];
    let mut is_quoted = false;
    for byte in line.bytes().take(SAMPLE) {
        match byte {
            b'"' => is_quoted = !is_quoted,
            b',' if !is_quoted => counts[0].1 += 1,
            b';' if !is_quoted => counts[1].1 += 1,
            b'|' if !is_quoted => counts[2].1 += 1,
            _ => {}
        }
    }
    let has_tabs =
        line.trim().contains('\t') || line.contains('\t') && is_one_character(line.trim());
    match counts.into_iter().max_by_key(|&(_, count)| count) {
        Some((delimiter, 1..)) => Some(delimiter),
        _ => has_tabs.then_some(b'\t'),
    }
}

/// Whether a text has nothing but blanks and the letters that boards are written in.
pub fn has_only_letters(text: &str) -> bool {
    const LETTERS: ByteSet = ByteSet::of(b".#KNSTknst \t\n");
    LETTERS.has_all(text)
}

/// A size written `5x7`. Ones and zeros around an `x` are more likely a row.
pub fn product(line: &str) -> Option<[usize; 2]> {
    let line = line.trim();
    if line.len() > 12 || line.len() > 5 && line.bytes().all(|byte| b"01x".contains(&byte)) {
        return None;
    }
    let side = |digits: &str| {
        digits
            .parse()
            .ok()
            .filter(|&side| side > 1 && !digits.starts_with('0'))
    };
    let (first, second) = line.split_once(['x', '×'])?;
    Some([side(first.trim())?, side(second.trim())?])
}
