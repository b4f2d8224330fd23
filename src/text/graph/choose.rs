//! Telling a text's shape from its start. One reader then reads it, so an error is of that shape.

use std::borrow::Cow;

use super::{
    adjacency, arrows,
    builder::{Builder, Read, no_graph},
    dot, literal,
    spelling::{is_heading, is_number, is_short_words, sample},
    table, terms,
    text_graph::TextGraph,
    tokens::{Kind, Syntax, is_blank},
};
use crate::text::{
    error::TextError,
    limit::check_length,
    place::{end_of, offset},
    plain::check_text,
};

const ANY: Syntax = Syntax {
    signs: "->=,;:|\t[](){}",
    comments: &["# ", "// ", "%%"],
    has_arrows: true,
    ..Syntax::USUAL
};

impl TextGraph {
    /// Lists of edges go both ways, unless `directed`. Every other shape says which way it goes.
    pub fn read(text: &str, directed: bool) -> Result<Self, TextError> {
        check_length(text.len() as u64)?;
        check_text(text)?;
        let mut text = Cow::from(text.trim_start_matches('\u{feff}'));
        for end in ['\r', '\u{85}', '\u{2028}', '\u{2029}'] {
            if text.contains(end) {
                text = text.replace("\r\n", "\n").replace(end, "\n").into();
            }
        }
        let mut builder = Builder {
            text: &text,
            directed,
            ..Builder::default()
        };
        let (body, below) = unfenced(&mut builder, &text);
        let outcome = read_shape(&mut builder, body);
        if outcome.is_ok() {
            builder.leave_out(below);
        }
        builder.finish(outcome)
    }
}

/// What is inside Markdown's fences, and what is below them.
fn unfenced<'a>(builder: &mut Builder, text: &'a str) -> (&'a str, &'a str) {
    let is_fence = |line: &&str| line.trim_start().starts_with("```");
    let Some(open) = sample(text).lines().find(is_fence) else {
        return (text, end_of(text));
    };
    builder.leave_out(&text[..offset(text, open)]);
    let inside = &text[offset(text, end_of(open))..];
    inside.split_once("```").unwrap_or((inside, end_of(text)))
}

fn read_shape(builder: &mut Builder, text: &str) -> Read {
    let mut lines = Vec::new();
    for line in sample(text).lines() {
        let (above, rest) = text.split_at(offset(text, line));
        if let Some(inside) = dot::after_header(line, rest) {
            builder.leave_out(above);
            return dot::read(builder, inside);
        }
        if let Some(inside) = arrows::after_header(line, rest) {
            builder.leave_out(above);
            return arrows::read(builder, inside, true);
        }
        let line = line.trim_matches(is_blank);
        let is_above = lines.is_empty() && line.ends_with([':', '：']) && is_heading(line);
        if !is_above && !ANY.tokens(line).next.is_end() {
            lines.push(line);
        }
    }
    if let Some(start) = literal::find(sample(text)) {
        return literal::read(builder, text, start);
    }
    let shapes: Vec<_> = lines
        .iter()
        .map(|line| shape_of(line, lines.len() == 1))
        .collect();
    let votes = |shape| shapes.iter().filter(|each| **each == shape).count();
    // Of equals, the last wins.
    let marked = [Shape::Row, Shape::Key, Shape::Term, Shape::Arrow].into_iter();
    let shape = match marked.max_by_key(|shape| votes(*shape)) {
        Some(shape) if votes(shape) > 0 => shape,
        _ if votes(Shape::Phrase) > 0 => Shape::Row,
        _ => Shape::Word,
    };
    // Elsewhere, a line of words may be an edge or a node.
    let has_titles = matches!(shape, Shape::Key | Shape::Arrow);
    let is_title = |(line, each): &(&&str, &Shape)| {
        has_titles
            && **each != shape
            && line.contains(char::is_alphabetic)
            && !line.contains(['[', '-', '>'])
    };
    let (first, _) = lines
        .iter()
        .zip(&shapes)
        .find(|each| !is_title(each))
        .ok_or_else(no_graph)?;
    let start = text[..offset(text, first)]
        .rfind('\n')
        .map_or(0, |end| end + 1);
    let (above, body) = text.split_at(start);
    if above.lines().any(|line| !ANY.tokens(line).next.is_end()) {
        builder.leave_out(above);
    }
    match shape {
        Shape::Arrow => arrows::read(builder, body, false),
        Shape::Key => adjacency::read(builder, body),
        Shape::Term => terms::read(builder, body),
        _ if first.starts_with(['(', '[', '{']) => Err(no_graph()),
        Shape::Row => table::read(builder, body),
        _ => terms::read_words(builder, body),
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Shape {
    Arrow,
    Key,
    Term,
    Row,
    /// A row, or a lone node with a space in its name.
    Phrase,
    Word,
}

/// What a line looks like, by the signs outside its brackets. Names may hold any of them.
fn shape_of(line: &str, is_alone: bool) -> Shape {
    let mut tokens = ANY.tokens(line);
    let (mut depth, mut hyphens, mut colons, mut parts) = (0, 0, 0, 1);
    let (mut is_listed, mut is_term, mut has_spaces) = (is_alone, false, false);
    let mut has_semicolon = false;
    while !tokens.next.is_end() {
        let is_tight = tokens.after.starts_with(|next| !is_blank(next));
        let token = tokens.take();
        let before = &line[..offset(line, token.text)];
        match token.kind {
            Kind::Sign('(' | '[' | '{') => depth += 1,
            Kind::Sign(')' | ']' | '}') => depth -= 1,
            _ if depth > 0 => {}
            Kind::Sign('|') if before.is_empty() => return Shape::Row,
            Kind::Arrow if colons == 0 && !before.is_empty() => return Shape::Arrow,
            Kind::Sign(':') if hyphens == 1 && is_number(tokens.rest(line)) => return Shape::Term,
            Kind::Sign(':') if parts == 1 && !is_tight => return Shape::Key,
            Kind::Sign(':') => colons += if parts == 1 { 1 } else { 2 },
            Kind::Sign('\t') => return Shape::Row,
            Kind::Sign('-') if is_tight && before.ends_with([' ', ',', ';']) => return Shape::Row,
            Kind::Sign('-') => hyphens += 1,
            Kind::Sign('>') => is_term = true,
            Kind::Sign('=') => is_term |= hyphens > 0,
            Kind::Sign(sign @ (',' | ';')) if !tokens.next.is_end() => {
                is_listed |= !is_tight;
                has_semicolon |= sign == ';';
                parts += 1;
            }
            Kind::Bare if hyphens == 0 && is_short_words(token.text) => return Shape::Row,
            Kind::Bare => has_spaces |= token.text.contains(is_blank),
            Kind::Quoted => has_spaces |= tokens.next.is_name(),
            _ => {}
        }
    }
    // `A-B, B-C` and `A-B; F` are terms, and so is `0,0-0,1`. `Winston-Salem,Boston` is a row.
    let are_squares = hyphens == 1 && parts == 3 && !line.contains(char::is_alphabetic);
    let is_joined = match parts {
        1 => hyphens == 1 || !has_spaces || is_alone,
        _ => is_listed && (hyphens == parts || has_semicolon) || are_squares,
    };
    if is_term || hyphens > 0 && is_joined {
        Shape::Term
    } else if colons == 1 {
        Shape::Key
    } else if parts > 1 || hyphens > 0 {
        Shape::Row
    } else if has_spaces || line.contains('|') {
        Shape::Phrase
    } else {
        Shape::Word
    }
}
