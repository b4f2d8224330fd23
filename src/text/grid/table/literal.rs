//! Array literals. The innermost lists are the rows, or else the strings of a single list are.

use super::{
    cells::{Split, is_one_character, unquoted, whole_number},
    layout::Layout,
    prose::knows_characters,
    rows::{Likelihood, MAX_SIDE, Table},
    size::Header,
    tokens::{Token, Tokens},
    vocabulary::Vocabulary,
};
use crate::{
    memory::{self, Allocated},
    text::{
        error::{Code, GridCode, TextError},
        grid::{
            note::{Note, NoteCode},
            source::{before, end_of, error_at, excerpt, spanning, trim},
        },
    },
};

pub struct Literal<'a> {
    /// From the first bracket to the last.
    pub span: &'a str,
    pub likelihood: Likelihood,
    /// The insides of the innermost lists, or of the strings.
    pub rows: Vec<&'a str>,
    are_strings: bool,
    is_nested: bool,
    /// The name before it, whose subscripts may give its size.
    name: &'a str,
    fault: Option<(GridCode, &'a str)>,
}

/// The first of the likeliest literals.
pub fn find<'a>(text: &'a str, vocabulary: &dyn Vocabulary) -> Allocated<Option<Literal<'a>>> {
    let mut best: Option<Literal> = None;
    if !text.bytes().any(|byte| matches!(byte, b'[' | b'{' | b'(')) {
        return Ok(best);
    }
    let mut tokens = Tokens::outside(text);
    let (mut parent, mut name) = (None, "");
    while let Some((token, part)) = tokens.next() {
        if token == Token::Atom && part.ends_with(']') {
            name = part;
        }
        if token != Token::Open {
            parent = parent.filter(|_| is_name(part));
            continue;
        }
        let mut literal = match innermost(text, part, &mut tokens) {
            Some(row) => Literal::gather(text, parent.take(), part, row, &mut tokens)?,
            None if tokens.clone().any(|(token, _)| token == Token::Open) => {
                parent = Some(part);
                continue;
            }
            None => Literal::unclosed(text, part, tokens.rest),
        };
        literal.name = std::mem::take(&mut name);
        if literal.weigh(vocabulary)?
            && best
                .as_ref()
                .is_none_or(|best| best.likelihood < literal.likelihood)
        {
            if literal.likelihood == Likelihood::Sure {
                return Ok(Some(literal));
            }
            best = Some(literal);
        }
    }
    Ok(best)
}

/// What may stand before a row's bracket: `new int[]`, `vec!`, `List.of`.
fn is_name(atom: &str) -> bool {
    atom.starts_with(|first: char| first.is_ascii_alphabetic() || first == '&')
        && !atom.contains(['=', ';'])
}

/// The inside of the list that was just opened, unless another opens in it. Only then the tokens
/// move, to past its end.
fn innermost<'a>(text: &'a str, open: &'a str, tokens: &mut Tokens<'a>) -> Option<&'a str> {
    let mut ahead = tokens.clone();
    let (token, bracket) = ahead.find(|(token, _)| matches!(token, Token::Open | Token::Close))?;
    (token == Token::Close).then(|| {
        *tokens = ahead;
        spanning(text, end_of(open), &bracket[..0])
    })
}

impl<'a> Literal<'a> {
    fn unclosed(text: &'a str, open: &'a str, inside: &'a str) -> Self {
        Self {
            span: spanning(text, open, inside),
            likelihood: Likelihood::Doubtful,
            rows: vec![inside],
            are_strings: false,
            is_nested: false,
            name: "",
            fault: Some((GridCode::UnclosedList, open)),
        }
    }

    /// The first row and those that follow it. Printed rows have no list around them.
    fn gather(
        text: &'a str,
        parent: Option<&'a str>,
        open: &'a str,
        first: &'a str,
        tokens: &mut Tokens<'a>,
    ) -> Allocated<Self> {
        let mut rows = vec![first];
        let mut end = &tokens.rest[..0];
        let fault = loop {
            let mut ahead = tokens.clone();
            let is_filler = |&(token, part): &(Token, &str)| {
                token == Token::Comma || parent.is_some() && is_name(part)
            };
            match ahead.find(|item| !is_filler(item)) {
                Some((Token::Open, part)) if part == open => {
                    match innermost(text, part, &mut ahead) {
                        Some(row) if rows.len() <= MAX_SIDE => memory::push(&mut rows, row)?,
                        Some(_) => {}
                        None if ahead.any(|(token, _)| token == Token::Open) => {
                            break Some((GridCode::NotARow, part));
                        }
                        None => break Some((GridCode::UnclosedList, part)),
                    }
                }
                _ if parent.is_none() => break None,
                Some((Token::Close, part)) => {
                    (*tokens, end) = (ahead, part);
                    break None;
                }
                Some((_, part)) => break Some((GridCode::NotARow, part)),
                None => break parent.map(|parent| (GridCode::UnclosedList, parent)),
            }
            (end, *tokens) = (&ahead.rest[..0], ahead);
        };
        // A call's brackets are no list of rows: `array([0, 1], dtype=int)`.
        let parent = parent.filter(|&parent| rows.len() > 1 || parent != "(");
        Ok(Self {
            span: spanning(text, parent.unwrap_or(open), end),
            likelihood: Likelihood::Doubtful,
            are_strings: false,
            is_nested: parent.is_some(),
            name: "",
            fault: fault.filter(|fault| parent.is_some() || fault.0 == GridCode::UnclosedList),
            rows,
        })
    }

    /// Pairs are more often squares or moves than rows.
    pub fn is_pairs(&self) -> bool {
        !self.are_strings && Split::Items.cells(self.rows[0]).nth(2).is_none()
    }

    /// Sets the likelihood, and says whether this may be a grid at all.
    fn weigh(&mut self, vocabulary: &dyn Vocabulary) -> Allocated<bool> {
        self.take_strings(vocabulary)?;
        let split = if self.are_strings {
            Split::Characters
        } else {
            Split::Items
        };
        let (mut count, mut known, mut short) = (0, 0, 0);
        for cell in self
            .rows
            .iter()
            .flat_map(|row| split.cells(row))
            .take(MAX_SIDE)
        {
            let is_known = cell.is_empty() || vocabulary.knows(cell);
            count += 1;
            known += usize::from(is_known);
            short += usize::from(
                is_known
                    || !cell.contains(|mark: char| mark.is_ascii_alphabetic())
                    || !self.are_strings && is_one_character(cell),
            );
        }
        let height = self.rows.len();
        let is_wide = split.cells(self.rows[0]).nth(2).is_some();
        let is_folded = is_wide && trim(self.rows[0]).contains('\n');
        let is_framed = self.is_nested || self.are_strings;
        let is_plain = 2 * short > count;
        self.likelihood = match () {
            () if height > 1 && is_plain && (is_wide || is_framed && known == count) => {
                Likelihood::Sure
            }
            () if (is_framed || is_folded) && known == count && self.fault.is_none() => {
                Likelihood::Sure
            }
            () if height > 1 || is_plain && (is_wide || is_framed) => Likelihood::Fair,
            () => Likelihood::Doubtful,
        };
        Ok(count > 0 && (is_plain || is_framed && height > 1))
    }

    /// Makes rows of a list of strings, or of lists that hold one string each.
    fn take_strings(&mut self, vocabulary: &dyn Vocabulary) -> Allocated<()> {
        let items = |row| {
            Tokens::inside(row)
                .filter(|item| item.0 != Token::Comma)
                .map(|item| unquoted(item.1))
        };
        let strings = || self.rows.iter().flat_map(|row| items(row));
        let is_row = |string: &str| {
            !is_one_character(string)
                && !vocabulary.knows(string)
                && (self.rows.len() == 1
                    || !string.starts_with('-')
                    || knows_characters(string, vocabulary) && string != "-1")
        };
        let is_column = || {
            self.rows.len() == 1
                && strings().count() > 1
                && strings().count()
                    == self.rows[0]
                        .split('\n')
                        .filter(|line| line.contains(['"', '\'']))
                        .count()
        };
        if strings().all(|string| string.is_some())
            && (self.rows.len() == 1 || self.rows.iter().all(|row| items(row).count() == 1))
            && (strings().flatten().any(is_row) || is_column())
        {
            let mut rows = Vec::new();
            for string in strings().flatten().take(MAX_SIDE + 1) {
                memory::push(&mut rows, string.strip_suffix("\\n").unwrap_or(string))?;
            }
            (self.rows, self.are_strings) = (rows, true);
        }
        Ok(())
    }

    pub fn table(
        mut self,
        text: &'a str,
        vocabulary: &dyn Vocabulary,
        notes: &mut Vec<Note>,
    ) -> Result<Table<'a>, TextError> {
        if let Some((code, part)) = self.fault {
            return Err(error_at(Code::Grid(code), text, part).found(&excerpt(part)));
        }
        if self.are_strings {
            let (rows, header) = (self.rows, &Header::default());
            return Layout {
                text,
                rows,
                are_strings: true,
                header,
                vocabulary,
                notes,
            }
            .table();
        }
        if let (&[flat], false) = (&self.rows[..], self.is_nested) {
            self.rows = self.fold(flat)?;
            if self.rows.len() == 1 {
                notes.push(Note::new(NoteCode::OneRow));
            }
        }
        let table = Table::new(text, self.rows, Split::Items).even()?;
        if table.rows().flatten().any(str::is_empty) {
            notes.push(Note::new(NoteCode::EmptyCells));
        }
        Ok(table)
    }

    /// C lets `int maze[2][3]` be written flat, and programs often give each row a line.
    fn fold(&self, flat: &'a str) -> Allocated<Vec<&'a str>> {
        let count = Split::Items.cells(flat).count();
        let mut subscripts = self.name.split(['[', ']']).filter_map(whole_number);
        let declared = subscripts
            .next()
            .zip(subscripts.next())
            .filter(|&(height, width)| u64::from(height) * u64::from(width) == count as u64);
        let lines = || {
            flat.split('\n')
                .map(|line| Split::Items.cells(line).count())
                .filter(|&length| length > 0)
        };
        let by_line = lines()
            .next()
            .filter(|&width| lines().all(|length| length == width));
        let width = declared
            .map(|size| size.1 as usize)
            .or(by_line)
            .unwrap_or(count);
        let (mut rows, mut tokens) = (Vec::new(), Tokens::inside(flat));
        while rows.len() <= MAX_SIDE {
            let start = tokens.rest;
            if tokens
                .by_ref()
                .filter(|item| item.0 != Token::Comma)
                .take(width)
                .count()
                == 0
            {
                break;
            }
            memory::push(&mut rows, before(start, tokens.rest))?;
        }
        Ok(rows)
    }
}
