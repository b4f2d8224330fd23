//! A program's dictionary, or its list of lists.

use super::{
    builder::{Builder, Read, no_graph},
    lists::{Entry, List},
    spelling::{count, has_word, is_heading, sample},
    text_graph::Likeness,
    tokens::{Syntax, Token, Tokens},
};
use crate::text::{error::Code, note::Note, place::offset};

const CODE: Syntax = Syntax {
    signs: "[](){},:=;",
    comments: &["#", "//", "/*"],
    has_spaces: false,
    ..Syntax::USUAL
};

/// Where the graph begins: at the list named `edges`, or else at the first that could be one.
pub fn find(text: &str) -> Option<usize> {
    let mut tokens = CODE.tokens(text);
    let mut first = None;
    let [mut name, mut sign] = [Token::bare(""); 2];
    while !tokens.next.is_end() {
        let at = offset(text, tokens.next.text);
        let is_named = sign.is("=:") && name.is_among("edges");
        let starts_line =
            sign.text.is_empty() || text[..at].trim_end_matches([' ', '\t']).ends_with('\n');
        let is_value = sign.is("=]")
            || sign.is("(") && tokens.next.is("[{")
            || sign.is(":") && is_heading(name.text);
        let mut ahead = tokens;
        if (is_named || is_value || starts_line) && List::open(&mut ahead).is_some() {
            let is_graph = is_key(ahead) || List::open(&mut ahead).is_some();
            if is_named && (is_graph || sign.is("=") && ahead.next.is("]")) {
                return Some(at);
            }
            first = first.or(is_graph.then_some(at));
        }
        (name, sign) = (sign, tokens.take());
    }
    first
}

fn is_key(tokens: Tokens) -> bool {
    tokens.next.is_name() && tokens.second().is(":")
}

pub fn read(builder: &mut Builder, text: &str, start: usize) -> Read {
    let (before, literal) = text.split_at(start);
    let size = find_size(before);
    let own_part = size.map_or(start, |(_, part)| offset(text, part));
    builder.leave_out(&before[..before[..own_part].rfind('\n').unwrap_or(0)]);
    let mut tokens = CODE.tokens(literal);
    let list = List::open(&mut tokens).ok_or_else(no_graph)?;
    if is_key(tokens) {
        dictionary(builder, &list, &mut tokens)?;
    } else {
        rows(builder, &list, &mut tokens)?;
    }
    match size {
        Some((nodes, part)) if builder.names.list.len() <= nodes as usize => {
            builder.size(nodes, part)?;
        }
        Some((_, part)) => builder.leave_out(part),
        None => {}
    }
    while tokens.skip("])},;") {}
    let rest = tokens.rest(text);
    // The moves are often listed above a maze.
    if builder.graph.lists_edges && has_word(sample(rest), "grid maze board") {
        builder.graph.likeness = Likeness::Grid;
    }
    builder.leave_out(rest);
    Ok(())
}

/// `n = 4`.
fn find_size(text: &str) -> Option<(u32, &str)> {
    let mut tokens = CODE.tokens(text);
    while !tokens.next.is_end() {
        let name = tokens.take();
        if name.is_among("n v numCourses")
            && tokens.skip("=:")
            && let Some(nodes) = count(tokens.next.text)
        {
            return Some((
                nodes,
                &text[offset(text, name.text)..offset(text, tokens.after)],
            ));
        }
    }
    None
}

fn dictionary(builder: &mut Builder, list: &List, tokens: &mut Tokens) -> Read {
    let mut entries = Vec::new();
    while list.has_item(builder, tokens)? {
        let key = tokens.take();
        let from = builder.node(key)?;
        if !tokens.skip(":") {
            return Err(builder.refuse(Code::NotAnEdge, key.text));
        }
        match List::open(tokens) {
            Some(value) => value.read(builder, tokens, &mut entries)?,
            None => entries.push(Entry::read(builder, tokens)?),
        }
        for entry in entries.drain(..) {
            entry.link(builder, from)?;
        }
    }
    Ok(())
}

/// Each list is an edge, or else a node's neighbours.
fn rows(builder: &mut Builder, list: &List, tokens: &mut Tokens) -> Read {
    let (mut entries, mut ends) = (Vec::new(), vec![0]);
    while list.has_item(builder, tokens)? {
        let row = List::open(tokens).ok_or_else(|| builder.unexpected(tokens.next))?;
        row.read(builder, tokens, &mut entries)?;
        // A maze is refused at its first row.
        let row = &entries[ends[ends.len() - 1]..];
        if row.len() > 3 && is_binary(row) {
            return Err(builder.refuse(Code::Matrix, list.bracket));
        }
        ends.push(entries.len());
    }
    let rows: Vec<_> = ends
        .windows(2)
        .map(|ends| &entries[ends[0]..ends[1]])
        .collect();
    let Some(first) = rows.first() else {
        return Ok(());
    };
    let is_even = rows.iter().all(|row| row.len() == first.len());
    let has = |number: usize| {
        entries
            .iter()
            .any(|entry| count(entry.name.text) == Some(number as u32))
    };
    let origin = u32::from(!has(0) && has(rows.len()));
    let is_index = |entry: &&Entry| {
        count(entry.name.text).is_some_and(|node| node < rows.len() as u32 + origin)
    };
    let stray = entries.iter().find(|entry| !is_index(entry));
    let are_plain = entries.iter().all(|entry| entry.weight.is_none());
    let are_short = rows.iter().all(|row| matches!(row.len(), 2 | 3));
    if are_plain && are_short && (is_even || stray.is_some()) {
        for row in rows {
            builder.edge(row[0].name, row[1].name, row.get(2).map(|entry| entry.name))?;
        }
        return builder.compare_with_grid(list.bracket);
    }
    let is_full = is_even && are_plain && first.len() >= rows.len();
    if is_full || rows.iter().any(|row| row.len() > 2 && is_binary(row)) {
        return Err(builder.refuse(Code::Matrix, list.bracket));
    }
    if let Some(stray) = stray {
        return Err(builder.refuse(Code::NotAnIndex, stray.name.text));
    }
    for (row, index) in rows.iter().zip(origin..) {
        let from = builder.named(index.to_string(), list.bracket)?;
        for entry in *row {
            entry.link(builder, from)?;
        }
    }
    builder.note(Note::ByIndex { origin });
    if is_even && are_plain {
        builder.graph.likeness = Likeness::Either;
    }
    Ok(())
}

fn is_binary(row: &[Entry]) -> bool {
    row.iter().all(|entry| matches!(entry.name.text, "0" | "1"))
}
