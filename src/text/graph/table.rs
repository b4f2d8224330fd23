//! An edge on each line: a contest's input, CSV, or a table in Markdown.

use super::{
    builder::{Builder, Read, no_graph},
    size::{Row, Size, candidates},
    spelling::{has_word, is_heading, is_short_words, number},
    tokens::{Kind, Syntax, Token, is_blank},
};
use crate::text::{
    error::Code,
    note::Note,
    place::{end_of, excerpt, offset},
};

const FROM: &str = "from source src origin node1 起点";
const TO: &str = "to target dst dest destination node2 终点";
const WEIGHT: &str = "weight cost distance dist length w 权重 权值 边权 距离";
const MOST_TITLES: usize = 10;
const MOST_CELLS: usize = 100;

const SPACED: Syntax = Syntax {
    signs: ",;",
    quotes: "\"",
    has_escapes: false,
    ..Syntax::USUAL
};

/// By the delimiter that most lines have between their cells, or else by spaces.
fn syntax_of(lines: &[&str]) -> Syntax {
    let sample = &lines[..lines.len().min(1000)];
    let (mut best, mut most) = (SPACED, 0);
    for signs in ["\t", ";", "|", ","] {
        let syntax = Syntax {
            signs,
            has_spaces: true,
            ..SPACED
        };
        let is_parted = |line: &&str| {
            let mut tokens = syntax.tokens(line);
            while tokens.skip(signs) {}
            let is_followed = tokens.take().is_name() && tokens.skip(signs);
            while tokens.skip(signs) {}
            is_followed && tokens.take().is_name()
        };
        let count = sample.iter().copied().filter(is_parted).count();
        // Titles and a size line need not have it.
        let is_enough = 2 * count > sample.len() || sample.last().is_some_and(is_parted);
        if is_enough && count > most {
            (best, most) = (syntax, count);
        }
    }
    best
}

/// An empty cell is an empty token. `4 3` is two cells whatever the delimiter.
fn cells(syntax: Syntax, line: &str) -> Vec<Token<'_>> {
    let mut tokens = syntax.tokens(line);
    let mut cells = Vec::new();
    let mut is_open = true;
    while cells.len() < MOST_CELLS {
        let token = tokens.take();
        match token.kind {
            Kind::End => break,
            Kind::Sign(_) if is_open && syntax.has_spaces => {
                cells.push(Token::bare(&token.text[..0]));
            }
            Kind::Sign(_) => {}
            Kind::Bare if is_short_words(token.text) => {
                cells.extend(token.text.split_whitespace().map(Token::bare));
            }
            _ => cells.push(token),
        }
        is_open = matches!(token.kind, Kind::Sign(_));
    }
    cells
}

/// Without the empty cells at either end.
fn filled<'a, 'b>(mut cells: &'b [Token<'a>]) -> &'b [Token<'a>] {
    while cells.last().is_some_and(|cell| cell.inside().is_empty()) {
        cells.split_off_last();
    }
    &cells[margin(cells)..]
}

fn margin(cells: &[Token]) -> usize {
    cells
        .iter()
        .take_while(|cell| cell.inside().is_empty())
        .count()
}

/// Not an empty row, a rule or a comment.
fn is_row(line: &str) -> bool {
    let line = line.trim_matches(is_blank);
    let is_comment = line.starts_with("//") || line.starts_with("# ") && line.len() > 5;
    let is_rule = line.chars().all(|mark| ",;|\"-=: \t".contains(mark));
    !(is_rule || is_comment && line.contains(char::is_alphabetic))
}

pub fn read(builder: &mut Builder, text: &str) -> Read {
    let mut lines = Vec::new();
    let mut below = end_of(text);
    for line in text.lines().filter(|line| is_row(line)) {
        let is_numbers = |line: &&str| {
            line.trim()
                .starts_with(|first: char| first.is_ascii_digit())
        };
        if lines.last().is_some_and(is_numbers)
            && !is_numbers(&line)
            && has_word(line, "output 输出")
        {
            below = &text[offset(text, line)..];
            break;
        }
        builder.check_links(lines.len().saturating_sub(MOST_TITLES), line)?;
        lines.push(line);
    }
    let syntax = syntax_of(&lines);
    let mut rows = Vec::new();
    for line in lines {
        let cells = cells(syntax, line);
        let texts: Vec<_> = filled(&cells).iter().map(|cell| cell.inside()).collect();
        rows.push(Row::new(line, &texts));
    }
    let table = Table { syntax, text };
    table.read(builder, &rows)?;
    builder.leave_out(below);
    Ok(())
}

struct Table<'a> {
    syntax: Syntax,
    text: &'a str,
}

impl<'a> Table<'a> {
    fn cells(&self, row: &Row<'a>) -> Vec<Token<'a>> {
        cells(self.syntax, row.line)
    }

    /// The text from the start of one row to the end of another.
    fn span(&self, rows: &[Row]) -> &'a str {
        match (rows.first(), rows.last()) {
            (Some(first), Some(last)) => {
                &self.text[offset(self.text, first.line)..offset(self.text, end_of(last.line))]
            }
            _ => "",
        }
    }

    fn read(&self, builder: &mut Builder, rows: &[Row<'a>]) -> Read {
        for index in 0..rows.len().min(MOST_TITLES) {
            let header = self.cells(&rows[index]);
            let column = |words| header.iter().position(|cell| cell.is_among(words));
            if let (Some(from), Some(to)) = (column(FROM), column(TO)) {
                builder.leave_out(self.span(&rows[..index]));
                let others = (0..header.len()).rev().find(|&other| other > from.max(to));
                let is_third =
                    filled(&header).len() == 3 && self.has_numbers(rows.get(index + 1), others);
                let weight = column(WEIGHT).or(others.filter(|_| is_third));
                return self.read_columns(builder, &rows[index..], [from, to], weight);
            }
        }
        let is_edge = |index: &usize| !self.is_title(&rows[*index..]);
        let first = (0..rows.len().min(MOST_TITLES)).find(is_edge);
        // Where no row of a CSV is an edge, the first one's error says why.
        let first = first.or(self.syntax.has_spaces.then_some(0));
        let (titles, rows) = rows.split_at(first.ok_or_else(no_graph)?);
        builder.leave_out(self.span(titles));
        let sizes = candidates(rows);
        let Some(size) = sizes.iter().find(|size| size.agrees(rows)) else {
            if let Some(&size) = sizes.first() {
                doubt(builder, rows, size)?;
            }
            return self.read_edges(builder, rows);
        };
        let (head, rest) = rows.split_at(size.rows);
        let (edges, below) = rest.split_at(size.edges);
        self.read_edges(builder, edges)?;
        builder.size(size.nodes, self.span(head))?;
        if let Some(third) = filled(&self.cells(&head[size.rows - 1])).get(2) {
            let line = head[size.rows - 1].line;
            builder.leave_out(&line[offset(line, third.text)..]);
        }
        builder.leave_out(self.span(below));
        Ok(())
    }

    fn has_numbers(&self, row: Option<&Row<'a>>, column: Option<usize>) -> bool {
        let cell = row
            .zip(column)
            .and_then(|(row, column)| self.cells(row).get(column).copied());
        cell.is_some_and(|cell| number(cell.inside()).is_some())
    }

    /// Whether the first row is a title, or a header in words of its own.
    fn is_title(&self, rows: &[Row<'a>]) -> bool {
        let (row, below) = (rows[0], &rows[1..]);
        let cells = self.cells(&row);
        let cells = filled(&cells);
        let is_word = |cell: &Token| {
            cell.inside().contains(char::is_alphabetic) && number(cell.inside()).is_none()
        };
        let is_long = |cell: &Token| is_word(cell) && cell.inside().len() > 1;
        let is_above_numbers = below.len() > 1 && below.iter().all(Row::is_numbered);
        match cells {
            _ if row.is_numbered() => false,
            [one] => is_long(one),
            [_, _, weight] if is_word(weight) => true,
            [_, _, _, _, ..] => cells.iter().any(is_long),
            _ if cells.iter().any(|cell| cell.text.ends_with(':')) => true,
            _ if is_above_numbers => cells.iter().all(is_word) || is_heading(row.line),
            _ => {
                !self.syntax.has_spaces
                    && is_heading(row.line)
                    && below.iter().all(|row| !is_heading(row.line))
            }
        }
    }

    fn read_columns(
        &self,
        builder: &mut Builder,
        rows: &[Row<'a>],
        ends: [usize; 2],
        weight: Option<usize>,
    ) -> Read {
        let header = self.cells(&rows[0]);
        let (line, found) = (builder.line_of(rows[0].line), excerpt(rows[0].line.trim()));
        builder.note(Note::Header { line, found });
        for row in &rows[1..] {
            let cells = self.cells(row);
            let cell = |column: usize| {
                cells
                    .get(column)
                    .copied()
                    .filter(|cell| !cell.inside().is_empty())
            };
            let is_unused = |column: &usize| !ends.contains(column) && weight != Some(*column);
            for column in (0..cells.len())
                .filter(is_unused)
                .filter(|&column| cell(column).is_some())
            {
                if column >= header.len() {
                    return Err(builder.refuse(Code::Unexpected, cells[column].text));
                }
                builder.note(Note::OtherColumns);
            }
            match (cell(ends[0]), cell(ends[1]), weight.and_then(cell)) {
                (Some(from), Some(to), weight) => {
                    let (from, to) = (builder.node(from)?, builder.node(to)?);
                    builder.edge(from, to, weight, row.line)?;
                }
                (Some(only), None, None) => drop(builder.node(only)?),
                _ => return Err(builder.refuse(Code::NotAnEdge, row.line.trim())),
            }
        }
        Ok(())
    }

    fn read_edges(&self, builder: &mut Builder, rows: &[Row<'a>]) -> Read {
        let Some(first) = rows.first() else {
            return Ok(());
        };
        let left = margin(&self.cells(first));
        for row in rows {
            let cells = self.cells(row);
            let is_lone = |cell: Token| {
                !first.is_numbered()
                    && !row.is_numbered()
                    && cell.inside().chars().all(char::is_alphanumeric)
            };
            match *filled(&cells) {
                [from, to, ref weight @ ..] if weight.len() < 2 && margin(&cells) == left => {
                    let (from, to) = (builder.plain_node(from)?, builder.plain_node(to)?);
                    builder.edge(from, to, weight.first().copied(), row.line)?;
                }
                [lone] if is_lone(lone) => drop(builder.plain_node(lone)?),
                _ => return Err(builder.refuse(Code::NotAnEdge, row.line.trim())),
            }
        }
        if builder.graph.links.is_empty() {
            return Err(no_graph());
        }
        if rows.iter().all(|row| row.width == first.width) {
            builder.compare_with_grid(first.width);
        }
        Ok(())
    }
}

/// For first rows that look like a size, but do not agree with the others.
fn doubt(builder: &mut Builder, rows: &[Row], size: Size) -> Read {
    let (first, edges) = (rows[0], &rows[size.rows..]);
    let is_apart = first.width == 1 || edges.len() > 1 && edges.iter().all(|row| row.width == 3);
    if is_apart && first.width < 3 && edges.iter().all(|row| row.width <= 3) {
        let code = if size.holds(edges) {
            Code::WrongEdgeCount
        } else {
            Code::WrongNodeCount
        };
        let expected = size.nodes.filter(|_| code == Code::WrongNodeCount);
        let error = builder.refuse(code, first.line).found(edges.len());
        if code == Code::WrongNodeCount || size.edges != edges.len() {
            return Err(error.expected(expected.map_or(size.edges, |nodes| nodes as usize)));
        }
    } else if first.width == 2 && edges.len() > 1 && size.holds(edges) {
        let line = builder.line_of(first.line);
        builder.note(Note::NoCounts { line });
    }
    Ok(())
}
