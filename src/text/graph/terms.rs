//! The `edges` attribute's own syntax: `A-B; B>C=3; F`.

use super::{
    builder::{Builder, Read, no_graph},
    spelling::{is_balanced, is_maze_symbol, is_prose, number},
    tokens::{Kind, Syntax, Token, Tokens},
};
use crate::{Role, text::error::Code, trace::Node};

const TERMS: Syntax = Syntax {
    signs: "->=;\n",
    quotes: "\"",
    has_spaces: true,
    has_look_alikes: false,
    ..Syntax::USUAL
};

/// Whether the line is one link and no more, whatever other signs its names hold.
pub fn is_link(line: &str) -> bool {
    let mut tokens = TERMS.tokens(line);
    let (from, sign, to) = (tokens.take(), tokens.take(), tokens.take());
    let is_end = |end: Token| end.is_name() && (end.kind != Kind::Bare || is_balanced(end.text));
    let is_negative = line.contains(",-") && number(to.text).is_some();
    let is_spaced_evenly = line.contains(" -") == line.contains("- ")
        || from.kind != Kind::Bare
        || to.kind != Kind::Bare;
    let is_whole =
        (!tokens.skip("=") || tokens.take().is_name()) && tokens.take().kind == Kind::End;
    let is_term = is_end(from) && sign.is("->") && is_end(to) && is_whole;
    is_term && !is_negative && is_spaced_evenly && !line.contains('\t') && !line.contains(" → ")
}

pub fn read(builder: &mut Builder, text: &str) -> Read {
    let syntax = Syntax {
        // Where the plain signs are in use, a name may hold the others.
        has_look_alikes: !text.contains(['-', '>', '"']),
        ..TERMS
    };
    let mut tokens = syntax.tokens(text);
    while tokens.peek().kind != Kind::End {
        if !tokens.skip(";\n") {
            term(builder, &mut tokens)?;
        }
    }
    let nodes = &builder.graph.nodes;
    let is_bare = !text.contains('"');
    let is_drawn = 2 * nodes.iter().filter(|name| is_maze_symbol(name)).count() > nodes.len();
    if is_bare && (is_drawn || builder.graph.links.is_empty() && !are_words(nodes, text)) {
        return Err(no_graph());
    }
    Ok(())
}

fn term(builder: &mut Builder, tokens: &mut Tokens) -> Read {
    let first = tokens.take();
    let sign = tokens.take();
    if sign.ends_statement() {
        return builder.plain_node(first).map(drop);
    }
    let from = end(builder, first)?;
    if !sign.is("->") {
        return Err(builder.unexpected(sign, Code::Unexpected));
    }
    let (second, mut is_joined) = last_part(tokens);
    let to = end(builder, second)?;
    builder.link(from, to, sign.is(">"), first.text)?;
    if !is_joined && tokens.skip("=") {
        // The sign of a negative weight is a token of its own.
        let start = tokens.rest;
        let is_negative = tokens.skip("-");
        let mut weight;
        (weight, is_joined) = last_part(tokens);
        if is_negative && weight.is_name() {
            weight = Token::bare(tokens.since(start).trim());
        }
        builder.weigh(1, weight)?;
    }
    if !is_joined && !tokens.peek().ends_statement() {
        return Err(builder.unexpected(tokens.peek(), Code::Unexpected));
    }
    Ok(())
}

/// The next token, and whether a comma joins another term to it, as in `A-B, B-C`.
fn last_part<'a>(tokens: &mut Tokens<'a>) -> (Token<'a>, bool) {
    let start = tokens.rest;
    let token = tokens.take();
    match token.text.split_once(',') {
        Some((part, _)) if token.kind == Kind::Bare && tokens.peek().is("->") => {
            tokens.rest = start.split_once(',').map_or(start, |parts| parts.1);
            (Token::bare(part), true)
        }
        _ => (token, false),
    }
}

/// A sentence may hold a hyphen.
fn end(builder: &mut Builder, token: Token) -> Read<Node> {
    if token.kind == Kind::Bare && is_prose(token.text) {
        return Err(builder.refuse(Code::NotAName, token.text));
    }
    builder.node(token)
}

/// Whether names with no edge are words, and not the rows of a maze.
fn are_words(names: &[String], text: &str) -> bool {
    let is_word = |name: &String| {
        name.chars()
            .all(|mark| mark.is_alphanumeric() || "_ ".contains(mark))
    };
    let is_cell =
        |mark: char| mark.is_ascii_digit() || Role::usual(mark.encode_utf8(&mut [0; 4])).is_some();
    let is_row = |name: &String| {
        let is_drawn = name.chars().all(is_cell) || !name.contains(char::is_lowercase);
        name.len() > 2 && name.len() == names[0].len() && name.is_ascii() && is_drawn
    };
    names.iter().all(is_word) && (text.contains(';') || !names.iter().all(is_row))
}
