//! Cutting a table into rows of cells.

use super::{
    spelling::{count, is_short_words, sample},
    tokens::{Syntax, Token},
};

const SPACED: Syntax = Syntax {
    signs: ",;",
    has_spaces: false,
    ..Syntax::USUAL
};
const MOST_CELLS: usize = 100;

/// By the delimiter that most lines have, or else by spaces.
pub fn syntax_of(text: &str) -> Syntax {
    let is_filled = |line: &&str| !SPACED.tokens(line).next.is_end();
    let lines: Vec<_> = sample(text).lines().filter(is_filled).collect();
    for signs in ["\t", ";", "|", ","] {
        let syntax = Syntax {
            signs,
            ..Syntax::USUAL
        };
        let is_parted = |line: &&&str| {
            syntax.tokens(line.trim()).second().is(signs)
                || line.starts_with(signs) && signs != "\t"
        };
        // Titles and a size line need not have it.
        if 2 * lines.iter().filter(is_parted).count() > lines.len()
            || lines.last().as_ref().is_some_and(is_parted)
        {
            return syntax;
        }
    }
    SPACED
}

/// Each in its column. An empty row, a rule and a comment have none.
pub fn cells(syntax: Syntax, line: &str) -> Option<Vec<Token<'_>>> {
    let mut tokens = syntax.tokens(line);
    let mut cells = Vec::new();
    while !tokens.next.is_end() && cells.len() < MOST_CELLS {
        if !tokens.next.is(syntax.signs) {
            cells.push(tokens.take());
        } else if syntax.has_spaces {
            cells.push(Token::bare(&tokens.next.text[..0]));
        }
        tokens.skip(syntax.signs);
    }
    // `4 3` is two cells whatever the delimiter.
    if syntax.has_spaces && cells.len() == 1 && is_short_words(sample(cells[0].text)) {
        return self::cells(SPACED, line);
    }
    let is_rule = |cell: &Token| cell.inside().bytes().all(|byte| b"-=:".contains(&byte));
    (!cells.iter().all(is_rule)).then_some(cells)
}

/// Without the empty cells at either end.
pub struct Row<'a> {
    pub line: &'a str,
    /// How many empty cells it starts with.
    pub margin: usize,
    pub width: usize,
    /// Its first cells. Any that it lacks are empty.
    pub cells: [Token<'a>; 3],
    /// Its first two cells, where they are counts.
    pub numbers: [Option<u32>; 2],
    pub is_numbered: bool,
}

impl<'a> Row<'a> {
    pub fn new(line: &'a str, cells: &[Token<'a>]) -> Self {
        let is_filled = |cell: &Token| !cell.inside().is_empty();
        let margin = cells.iter().position(is_filled).unwrap_or(0);
        let width = cells.iter().rposition(is_filled).unwrap_or(0) + 1 - margin;
        let cell = |column: usize| *cells.get(margin + column).unwrap_or(&Token::bare(""));
        let numbers = [count(cell(0).inside()), count(cell(1).inside())];
        Self {
            line,
            margin,
            width,
            cells: [cell(0), cell(1), cell(2)],
            numbers,
            is_numbered: numbers[0].is_some() && (width == 1 || numbers[1].is_some()),
        }
    }
}
