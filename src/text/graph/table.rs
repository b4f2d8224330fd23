//! An edge on each line: a contest's input, CSV, or a table in Markdown.

use super::{
    builder::{Builder, Read, no_graph},
    rows::{Row, cells, syntax_of},
    size::candidates,
    spelling::{has_word, is_heading, is_number, sample},
    text_graph::Likeness,
    tokens::Token,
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

pub fn read(builder: &mut Builder, text: &str) -> Read {
    let syntax = syntax_of(text);
    let mut lines = text
        .lines()
        .filter_map(|line| Some((line, cells(syntax, line)?)));
    let mut rows = Vec::new();
    let mut titles = 0;
    let mut below = end_of(text);
    while let Some((line, cells)) = lines.next() {
        let column = |words| cells.iter().position(|cell| cell.is_among(words));
        if rows.len() < MOST_TITLES
            && let (Some(from), Some(to)) = (column(FROM), column(TO))
        {
            builder.leave_out(span(text, &rows));
            let found = excerpt(line.trim());
            builder.note(Note::Header {
                line: builder.line_of(line),
                found,
            });
            // A third column of numbers holds the weights, whatever its name.
            let third = from.max(to) + 1;
            let cell = lines
                .clone()
                .next()
                .and_then(|(_, row)| row.get(third).copied());
            let has_numbers = cell.is_some_and(|cell| is_number(cell.inside()));
            let third = (has_numbers && Row::new(line, &cells).width == 3).then_some(third);
            let columns = [from, to, column(WEIGHT).or(third).unwrap_or(usize::MAX)];
            return lines.try_for_each(|(line, row)| {
                read_columns(builder, line, &row, columns, cells.len())
            });
        }
        let row = Row::new(line, &cells);
        if !row.is_numbered
            && rows.last().is_some_and(|last| last.is_numbered)
            && has_word(sample(line), "output 输出")
        {
            below = &text[offset(text, line)..];
            break;
        } else if rows.len() < MOST_TITLES && rows.len() == titles && is_title(&row) {
            titles += 1;
        } else if row.width > 3 || row.width == 1 && !row.is_numbered {
            let is_matrix = rows.len() < 2 && row.numbers[0] == Some(0);
            let code = if is_matrix {
                Code::Matrix
            } else {
                Code::NotAnEdge
            };
            return Err(builder.refuse(code, line.trim()));
        }
        builder.check_links(rows.len().saturating_sub(MOST_TITLES), line)?;
        rows.push(row);
    }
    // `u v` is a header above numbers, and `My graph` a title above any names.
    if let [first, second, .., last] = &rows[titles..]
        && !first.is_numbered
    {
        let is_above_numbers = second.is_numbered && last.is_numbered && first.numbers == [None; 2];
        let has_heading = |row: &Row| !syntax.has_spaces && is_heading(sample(row.line));
        titles += usize::from(
            is_above_numbers || has_heading(first) && !rows[titles + 1..].iter().any(has_heading),
        );
    }
    // Where no row of a CSV is an edge, the first one's error says why.
    if titles == rows.len() && syntax.has_spaces {
        titles = 0;
    }
    builder.leave_out(span(text, &rows[..titles]));
    read_body(builder, text, &rows[titles..])?;
    builder.leave_out(below);
    Ok(())
}

/// The text from the start of one row to the end of another.
fn span<'a>(text: &'a str, rows: &[Row]) -> &'a str {
    match (rows.first(), rows.last()) {
        (Some(first), Some(last)) => {
            &text[offset(text, first.line)..offset(text, end_of(last.line))]
        }
        _ => "",
    }
}

/// Whether it has words, and cannot be an edge.
fn is_title(row: &Row) -> bool {
    let is_word = |cell: &Token| cell.inside().contains(char::is_alphabetic);
    match row.width {
        _ if row.is_numbered => false,
        2 => row.cells.iter().any(|cell| cell.text.ends_with(':')),
        3 => is_word(&row.cells[2]) || row.cells[0].text.ends_with(':'),
        _ => row
            .cells
            .iter()
            .any(|cell| is_word(cell) && cell.inside().len() > 1),
    }
}

/// A row below a header, which gives the columns of the ends and of the weight.
fn read_columns(
    builder: &mut Builder,
    line: &str,
    cells: &[Token],
    columns: [usize; 3],
    width: usize,
) -> Read {
    let mut picked = [None; 3];
    for (column, &cell) in cells.iter().enumerate() {
        match columns.iter().position(|each| *each == column) {
            _ if cell.inside().is_empty() => {}
            _ if column >= width => return Err(builder.unexpected(cell)),
            Some(role) => picked[role] = Some(cell),
            None => builder.note(Note::OtherColumns),
        }
    }
    match picked {
        [Some(from), Some(to), weight] => builder.edge(from, to, weight),
        [Some(only), None, None] => builder.node(only).map(drop),
        _ => Err(builder.refuse(Code::NotAnEdge, line.trim())),
    }
}

/// Edges, perhaps between a size and some queries.
fn read_body(builder: &mut Builder, text: &str, rows: &[Row]) -> Read {
    let first = rows.first().ok_or_else(no_graph)?;
    let sizes = candidates(rows);
    if let Some(size) = sizes.iter().find(|size| size.agrees(rows)) {
        let (head, rest) = rows.split_at(size.rows);
        let (edges, below) = rest.split_at(size.edges);
        read_edges(builder, edges)?;
        builder.size(size.nodes, span(text, head))?;
        builder.leave_out(head[size.rows - 1].cells[2].text);
        builder.leave_out(span(text, below));
        return Ok(());
    }
    if let Some(size) = sizes.first() {
        let edges = &rows[size.rows..];
        let are_weighted = edges.len() > 1 && edges.iter().all(|row| row.width == 3);
        if first.width == 1 || first.width == 2 && are_weighted {
            return Err(builder
                .refuse(Code::WrongCounts, first.line)
                .expected(edges.len()));
        }
        if first.width == 2 && edges.len() > 1 && size.holds(edges) {
            let line = builder.line_of(first.line);
            builder.note(Note::NoCounts { line });
        }
    }
    read_edges(builder, rows)?;
    // Any two words would read so.
    if rows.len() == 1 && first.width == 2 {
        builder.graph.likeness = Likeness::Grid;
    }
    Ok(())
}

fn read_edges(builder: &mut Builder, rows: &[Row]) -> Read {
    for row in rows {
        if !matches!(row.width, 2 | 3) || row.margin != rows[0].margin {
            return Err(builder.refuse(Code::NotAnEdge, row.line.trim()));
        }
        let [from, to, weight] = row.cells;
        builder.edge(from, to, (row.width == 3).then_some(weight))?;
    }
    builder.compare_with_grid(rows.first().map_or("", |row| row.line))
}
