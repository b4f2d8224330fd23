//! Telling which shape a text has. One reader then reads it, so that an error is of that shape.

use std::borrow::Cow;

use super::{
    adjacency, arrows,
    builder::{Builder, Read},
    dot, literal,
    spelling::{is_code, is_heading, is_short_words},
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

/// So many lines tell the shape, and so many tokens of each.
const SAMPLE: usize = 2000;

const ANY: Syntax = Syntax {
    signs: "->=,;:\t[](){}",
    quotes: "\"",
    comments: &["# ", "// ", "%%"],
    has_spaces: true,
    has_arrows: true,
    ..Syntax::USUAL
};

impl TextGraph {
    /// Lists of edges go both ways, unless `directed`. Every other shape says which way it goes.
    pub fn read(text: &str, directed: bool) -> Result<Self, TextError> {
        check_length(text.len() as u64)?;
        check_text(text)?;
        let text = with_line_feeds(text);
        let text = text.trim_start_matches('\u{feff}');
        let mut builder = Builder::new(text, directed);
        let (body, below) = unfenced(&mut builder, text);
        read_shape(&mut builder, body)?;
        builder.leave_out(below);
        builder.finish()
    }
}

fn with_line_feeds(text: &str) -> Cow<'_, str> {
    const ENDS: [char; 4] = ['\r', '\u{85}', '\u{2028}', '\u{2029}'];
    if text.is_ascii() && !text.contains('\r') {
        return text.into();
    }
    let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n");
    text.replace(ENDS, "\n").into()
}

/// What is inside Markdown's fences, and what is below them.
fn unfenced<'a>(builder: &mut Builder, text: &'a str) -> (&'a str, &'a str) {
    let is_fence = |line: &&str| line.trim_start().starts_with("```");
    let mut fences = text.lines().filter(is_fence);
    let Some(open) = fences.next() else {
        return (text, end_of(text));
    };
    builder.leave_out(&text[..offset(text, open)]);
    let close = fences.next().unwrap_or(end_of(text));
    let inside = &text[offset(text, end_of(open))..offset(text, close)];
    (inside, &text[offset(text, end_of(close))..])
}

fn without_headings<'a>(builder: &mut Builder, text: &'a str) -> &'a str {
    let is_above = |line: &&str| {
        let line = line.trim_matches(is_blank);
        line.is_empty() || line.ends_with([':', '：']) && is_heading(line)
    };
    let first = text.lines().find(|line| !is_above(line));
    let (above, body) = text.split_at(offset(text, first.unwrap_or(end_of(text))));
    builder.leave_out(above);
    body
}

fn read_shape(builder: &mut Builder, text: &str) -> Read {
    for line in text.lines().take(SAMPLE) {
        let (above, rest) = text.split_at(offset(text, line));
        if let Some(inside) = dot::after_header(line, rest) {
            builder.leave_out(above);
            return dot::read(builder, inside);
        }
        if let Some(inside) = arrows::after_header(line, rest) {
            builder.leave_out(above);
            return arrows::read(builder, inside, true);
        }
    }
    let text = without_headings(builder, text);
    let is_filled = |line: &&str| !line.trim_matches(is_blank).is_empty();
    let lines: Vec<_> = text.lines().filter(is_filled).take(SAMPLE).collect();
    let mut votes = [0; 6];
    let (mut whole, mut others) = (0, 0);
    for line in &lines {
        let vote = vote(line, lines.len() == 1);
        votes[vote as usize] += 1;
        if terms::is_link(line) {
            whole += 1;
        } else if !matches!(vote, Vote::Phrase | Vote::Word)
            || is_code(line) && !line.starts_with('"')
        {
            others += 1;
        }
    }
    // A term on each line is how a graph is written back, so no other shape may claim it.
    if whole > 0 && others == 0 {
        return terms::read(builder, text);
    }
    if let Some(start) = literal::find(text) {
        return literal::read(builder, text, start);
    }
    let [arrows, keys, terms, rows, phrases, _] = votes;
    if arrows > 0 && arrows >= keys && arrows >= rows {
        arrows::read(builder, text, false)
    } else if keys > terms && keys >= rows {
        adjacency::read(builder, text)
    } else if terms > 0 && terms >= rows {
        terms::read(builder, text)
    } else if text.trim_start().starts_with(['(', '[', '{']) {
        literal::read_rows(builder, text)
    } else if rows + phrases > 0 {
        table::read(builder, text)
    } else {
        terms::read(builder, text)
    }
}

#[derive(Clone, Copy)]
enum Vote {
    Arrow,
    Key,
    Term,
    Row,
    /// A row, or a lone node with a space in its name.
    Phrase,
    Word,
}

/// What a line looks like, by the signs outside its brackets. Names may hold any of them.
fn vote(line: &str, is_alone: bool) -> Vote {
    let line = line.trim_matches(is_blank);
    if line.starts_with('|') && line.ends_with('|') {
        return Vote::Row;
    }
    let mut tokens = ANY.tokens(line);
    let (mut depth, mut names, mut signs, mut parts) = (0, 0, 0, 1);
    let (mut has_colon, mut has_spaces, mut is_row) = (false, false, false);
    let (mut has_cells, mut has_plain_sign) = (false, false);
    for _ in 0..SAMPLE {
        let token = tokens.take();
        let is_tight = tokens.rest.starts_with(|next| !is_blank(next));
        match token.kind {
            Kind::End => break,
            Kind::Sign('(' | '[' | '{') => depth += 1,
            Kind::Sign(')' | ']' | '}') => depth -= 1,
            _ if depth > 0 => {}
            Kind::Arrow if names > 0 && !has_colon && token.text != "==" => return Vote::Arrow,
            Kind::Sign(':') if !is_tight && !has_cells => return Vote::Key,
            Kind::Sign(':') => has_colon = true,
            Kind::Sign('\t') => has_cells = true,
            Kind::Sign(',' | ';') if !tokens.rest.is_empty() => {
                let is_joining = signs == parts && (token.is(";") || !is_tight || is_alone);
                let is_listing = is_alone && token.is(";") && (!is_tight || signs > 0);
                is_row |= is_tight && !is_alone && !is_joining;
                has_cells |= !is_joining && !is_listing;
                parts += 1;
            }
            // Beside a plain sign, its look-alikes are a part of a name.
            Kind::Sign('-' | '>') if has_plain_sign && !token.text.is_ascii() => {}
            Kind::Sign('-' | '>') => {
                let before = &line[..offset(line, token.text)];
                let is_number = tokens.rest.starts_with(|next: char| next.is_ascii_digit());
                is_row |= is_number && before.ends_with([' ', '\t', ',', ';']) && token.is("-");

                if token.text.is_ascii() && !has_plain_sign {
                    (signs, has_plain_sign) = (0, true);
                }
                signs += 1;
            }
            Kind::Bare | Kind::Quoted(_) => {
                names += 1;
                has_spaces |= token.kind == Kind::Bare && token.text.contains(is_blank);
                has_cells |= signs == 0 && token.kind == Kind::Bare && is_short_words(token.text);
            }
            _ => {}
        }
    }
    is_row |= line.contains('\t') || signs > parts && has_spaces && !is_alone;
    match signs {
        1.. if !is_row => Vote::Term,
        0 if has_colon && (names > 2 || !line.contains(',')) => Vote::Key,
        _ if is_row || has_cells => Vote::Row,
        _ if has_spaces || names > parts => Vote::Phrase,
        _ => Vote::Word,
    }
}
