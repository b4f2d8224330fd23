//! Array literals. The innermost lists are the rows, or else the strings of a single list are.

use std::ops::Range;

use super::{
    cut::{
        Cut, MAX_SIDE, MOST_CELLS, OPENERS, QUOTES, has_any, is_integer, is_one_character, unquoted,
    },
    source::Source,
    table::{Doubt, Rank, Table},
    tokens::{Token, Tokens, items},
};
use crate::text::{
    error::{Code, TextError},
    note::Note,
    place::{end_of, offset},
    question::Question,
    words::words,
};

/// The most lists that are passed over in search of a grid.
const MOST_LISTS: usize = 10_000;
/// The most bytes that they may take up.
const MOST_PASSED_OVER: usize = 4 << 20;

pub struct Literal<'a> {
    /// From the first bracket to the last.
    pub span: Range<usize>,
    pub rank: Rank,
    /// The insides of the innermost lists, or of the strings.
    pub rows: Vec<&'a str>,
    pub are_strings: bool,
    /// The name before it, whose subscripts may give its size.
    name: &'a str,
    is_nested: bool,
    pub fault: Option<(Code, &'a str)>,
}

/// The lists of a text that may be grids. No token is read more than a few times.
pub fn literals(source: Source<'_>) -> Vec<Literal<'_>> {
    if !has_any(source.text, OPENERS) {
        return Vec::new();
    }
    let mut tokens = Tokens::outside(source.text);
    let mut literals = Vec::new();
    for _ in 0..MOST_LISTS {
        let Some(list) = next_list(source.text, &mut tokens) else {
            break;
        };
        literals.extend(list.weighed(source));
        if offset(source.text, tokens.rest) > MOST_PASSED_OVER {
            break;
        }
    }
    literals
}

/// What may stand before a row's bracket: `new int[]`, `vec!`, `List.of`.
fn is_name(item: &str) -> bool {
    item.starts_with(|first: char| first.is_ascii_alphabetic() || first == '&')
        && !item.contains('=')
}

/// The next innermost list, and the others of the list around it. Printed rows have none around them.
fn next_list<'a>(text: &'a str, tokens: &mut Tokens<'a>) -> Option<Literal<'a>> {
    let mut latest_name = "";
    let mut name = "";
    let mut outer = None;
    let mut inner = None;
    let mut is_first_item = false;
    let mut is_wrapped = false;
    let close = loop {
        match tokens.next() {
            Some((Token::Open, bracket)) => {
                // The call in `[array([0, 1]), array([0, 0])]` only wraps a row.
                is_wrapped = (outer, inner, bracket) == (Some("["), Some("("), "[");
                outer = inner.filter(|_| is_first_item);
                inner = Some(bracket);
                is_first_item = true;
                name = latest_name;
            }
            Some((Token::Close, bracket)) if inner.is_some() => break Some(bracket),
            Some((token, part)) => {
                is_first_item &= is_name(part);
                if token == Token::Separator || is_name(part) {
                    latest_name = part;
                }
            }
            None => break None,
        }
    };
    let open = inner?;
    let between = |open, close| &text[offset(text, open) + 1..offset(text, close)];
    let mut rows = vec![between(open, close.unwrap_or(end_of(text)))];
    let mut fault = close
        .is_none()
        .then_some((Code::UnclosedList, outer.unwrap_or(open)));
    // A printed row starts on the line of its bracket.
    let is_whole = outer.is_none() && rows[0].trim_start_matches(' ').starts_with('\n');
    while fault.is_none() && !is_whole && rows.len() <= MAX_SIDE {
        let mut ahead = tokens.clone();
        let is_filler = |&(token, part): &(Token, &str)| {
            token == Token::Separator
                || outer.is_some() && is_name(part)
                || is_wrapped && matches!(part, "(" | ")")
        };
        match ahead.find(|token| !is_filler(token)) {
            Some((Token::Open, bracket)) if bracket == open => match ahead.next_bracket() {
                Some((Token::Close, close)) => rows.push(between(bracket, close)),
                Some(_) if outer.is_none() => break,
                Some(_) => fault = Some((Code::NotARow, bracket)),
                None => fault = Some((Code::UnclosedList, bracket)),
            },
            _ if outer.is_none() => break,
            Some((Token::Close, _)) => {
                *tokens = ahead;
                break;
            }
            Some((_, part)) => fault = Some((Code::NotARow, part)),
            None => fault = outer.map(|outer| (Code::UnclosedList, outer)),
        }
        if fault.is_none() {
            *tokens = ahead;
        }
    }
    // A call's brackets are no list of rows: `array([0, 1], dtype=int)`.
    if outer == Some("(") && rows.len() == 1 && close.is_some() {
        outer = None;
        fault = None;
    }
    Some(Literal {
        span: offset(text, outer.unwrap_or(open))..offset(text, tokens.rest),
        rank: Rank::Scrap,
        rows,
        are_strings: false,
        name,
        is_nested: outer.is_some(),
        fault,
    })
}

impl<'a> Literal<'a> {
    /// With its rows and its rank settled, unless it is no grid at all.
    fn weighed(mut self, source: Source<'a>) -> Option<Self> {
        let is_tuples = source.text[..offset(source.text, self.rows[0])].ends_with('(')
            && items(self.rows[0]).take(2).all(is_integer);
        if let Some(strings) = self.strings(source) {
            self.rows = strings;
            self.are_strings = true;
        } else if let (&[flat], false, None) = (&self.rows[..], self.is_nested, self.fault) {
            self.rows = self.folded(flat);
        }
        let cut = if self.are_strings {
            Cut::Characters
        } else {
            Cut::Items
        };
        let sample: Vec<_> = self
            .rows
            .iter()
            .flat_map(|row| cut.cells(row))
            .take(MAX_SIDE)
            .collect();
        let is_known = |cell: &&str| cell.is_empty() || source.knows(cell);
        let is_short = |cell: &&&str| {
            is_known(cell)
                || !cell.contains(char::is_alphabetic)
                || !self.are_strings && is_one_character(cell)
        };
        let is_plain = 2 * sample.iter().filter(is_short).count() > sample.len();
        let is_known = sample.iter().all(is_known);
        let is_framed = self.is_nested || self.are_strings;
        let width = cut.cells(self.rows[0]).len();
        // Pairs and tuples of numbers are often squares or moves.
        let is_drawn = has_any(self.rows[0], QUOTES) || !sample.iter().copied().all(is_integer);
        let is_drawn = is_known && (self.are_strings || is_drawn);
        let is_wide = width > 2 || is_drawn;
        // A table of one symbol is often a program's `seen` or `dist`.
        let is_uniform = sample.len() < MAX_SIDE && sample.iter().all(|cell| *cell == sample[0]);
        self.rank = match self.rows.len() {
            _ if sample.is_empty() => return None,
            2.. if is_known && is_uniform && !is_tuples => Rank::Slim,
            height if is_known && width != 2 && self.declared() == Some((height, width)) => {
                Rank::Grid
            }
            1 if !is_plain => return None,
            1 if (is_drawn || is_known && is_framed) && self.fault.is_none() => Rank::Slim,
            1 if is_known || self.is_nested => Rank::Doubtful,
            1 => Rank::Scrap,
            _ if !is_plain && !is_framed => return None,
            _ if is_tuples && is_wide && source.text[self.span.start..].starts_with('[') => {
                Rank::Slim
            }
            _ if is_plain && is_wide => Rank::Grid,
            _ if is_known && !is_tuples => Rank::Slim,
            _ => Rank::Doubtful,
        };
        Some(self)
    }

    /// The rows of a list of strings, or of lists that hold one string each.
    fn strings(&self, source: Source) -> Option<Vec<&'a str>> {
        let is_flat = self.rows.len() == 1;
        let mut strings = Vec::new();
        for row in &self.rows {
            for (index, item) in items(row).take(MAX_SIDE + 1).enumerate() {
                let string = unquoted(item).filter(|_| is_flat || index == 0)?;
                strings.push(string.strip_suffix("\\n").unwrap_or(string));
            }
        }
        let is_row = |string: &&str| {
            !is_one_character(string) && !source.knows(string) && (is_flat || *string != "-1")
        };
        let lines = self.rows[0].lines().filter(|line| has_any(line, QUOTES));
        let is_column = is_flat && strings.len() > 1 && lines.count() == strings.len();
        let has_line_breaks = strings.iter().any(|string| string.contains("\\n"));
        (!has_line_breaks && (strings.iter().any(is_row) || is_column)).then_some(strings)
    }

    /// The rows and the columns of `int maze[2][3]`.
    fn declared(&self) -> Option<(usize, usize)> {
        let mut bounds = words(self.name).skip(1).map(|word| word.text.parse().ok());
        let size = (bounds.next()??, bounds.next()??);
        (size.0 <= MAX_SIDE && size.1 <= MAX_SIDE).then_some(size)
    }

    /// A flat list is cut by its declaration, at MATLAB's semicolons, or else by its lines.
    fn folded(&self, flat: &'a str) -> Vec<&'a str> {
        let is_filled = |&(rows, columns): &(usize, usize)| {
            (columns..=rows * columns).contains(&items(flat).count())
        };
        let declared = self.declared().filter(is_filled);
        // Rows are short, so the first of them shows this.
        let has_semicolons = Tokens::inside(flat)
            .take(MOST_CELLS)
            .any(|(_, part)| part == ";");
        let mut rows = Vec::new();
        let mut start = 0;
        let mut previous_end = 0;
        for (index, item) in items(flat).enumerate() {
            let gap = &flat[previous_end..offset(flat, item)];
            let starts_row = match declared {
                Some((_, columns)) => index % columns == 0,
                None => gap.contains(if has_semicolons { ';' } else { '\n' }),
            };
            if rows.len() > MAX_SIDE || index / (rows.len() + 1) > MAX_SIDE {
                break;
            }
            if starts_row && index > 0 {
                // An item may be wrapped in a call, so the cut goes before the separator.
                let end = previous_end + gap.find([',', ';', '\n']).unwrap_or(0);
                rows.push(&flat[start..end]);
                start = end;
            }
            previous_end = offset(flat, end_of(item));
        }
        rows.push(&flat[start..]);
        let length = |row| Cut::Items.cells(row).len();
        let is_even = rows
            .windows(2)
            .all(|pair| length(pair[0]) == length(pair[1]));
        if is_even || has_semicolons || declared.is_some() {
            rows
        } else {
            vec![flat]
        }
    }

    /// For rows that are not strings. C fills up a declared array with zeros, and programs often
    /// declare more than they use.
    pub fn read(&self, source: Source<'a>) -> Result<Table<'a>, TextError> {
        let mut table =
            Table::new(source, self.rows.clone(), Cut::Items).even(source, &|_| false)?;
        let (height, width) = (table.rows.len(), table.width);
        let is_numbers = table.cells(table.rows[0]).into_iter().all(is_integer);
        let is_larger = |&(rows, columns): &(usize, usize)| {
            is_numbers && rows >= height && columns >= width && rows * columns > height * width
        };
        let Some((rows, columns)) = self.declared().filter(is_larger) else {
            return Ok(table);
        };
        let mut whole = Table::new(source, self.rows.clone(), Cut::Items);
        whole.rows.resize(rows, end_of(self.rows[height - 1]));
        whole.width = columns;
        whole.filler = Some("0");
        let label = |rows, columns| Note::Size {
            rows: rows as u32,
            columns: columns as u32,
        };
        let refusal = source
            .error(Code::AmbiguousSize, self.name)
            .found(format_args!("{height}×{width}"))
            .expected(format_args!("{rows}×{columns}"));
        table.doubt = Some(Doubt {
            question: Question::Size {
                line: refusal.line(),
            },
            label: label(height, width),
            others: vec![(label(rows, columns), whole)],
            refusal: (rows == height || columns == width).then_some(refusal),
        });
        Ok(table)
    }
}
