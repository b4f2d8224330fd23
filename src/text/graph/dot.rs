//! Graphviz's DOT.

use super::{
    arrows::{heads, join},
    builder::{Builder, Read},
    spelling::number,
    tokens::{Kind, Syntax, Token, Tokens},
};
use crate::{
    text::{error::Code, note::Note, place::offset},
    trace::Node,
};

const DOT: Syntax = Syntax {
    signs: "{}[]=,;:",
    quotes: "\"",
    comments: &["//", "/*", "#"],
    has_arrows: true,
    ..Syntax::USUAL
};
/// How deep braces may be nested, which bounds the stack.
const DEEPEST: u32 = 20;

/// From the first brace on, if the line starts a graph.
pub fn after_header<'a>(line: &str, rest: &'a str) -> Option<&'a str> {
    let first = DOT.tokens(line).peek();
    if first.kind != Kind::Bare || !first.is_among("strict graph digraph") {
        return None;
    }
    let length = rest.split_inclusive('\n').take(3).map(str::len).sum();
    let mut tokens = DOT.tokens(&rest[..length]);
    let brace = (0..4)
        .map(|_| tokens.take())
        .find(|token| !token.is_name())?;
    brace.is("{").then(|| &rest[offset(rest, brace.text)..])
}

pub fn read(builder: &mut Builder, text: &str) -> Read {
    let mut tokens = DOT.tokens(text);
    operand(builder, &mut tokens, 0)?;
    if tokens.peek().kind != Kind::End {
        builder.leave_out(tokens.rest);
    }
    Ok(())
}

/// The nodes of `a`, `a, b` or `{ … }`.
fn operand(builder: &mut Builder, tokens: &mut Tokens, depth: u32) -> Read<Vec<Node>> {
    let mut token = tokens.take();
    if token.text == "subgraph" {
        if tokens.peek().is_name() {
            tokens.take();
        }
        token = tokens.take();
    }
    let mut nodes = Vec::new();
    if token.is("{") && depth < DEEPEST {
        while !tokens.skip("}") {
            if tokens.peek().kind == Kind::End {
                return Err(builder.refuse(Code::Unclosed, token.text));
            }
            if !tokens.skip(";,") {
                statement(builder, tokens, depth + 1, &mut nodes)?;
            }
        }
        return Ok(nodes);
    }
    loop {
        nodes.push(builder.node(token)?);
        // A port only says where a line is drawn.
        while tokens.skip(":") {
            tokens.take();
            builder.note(Note::Styling);
        }
        if !tokens.skip(",") || !tokens.peek().is_name() {
            return Ok(nodes);
        }
        token = tokens.take();
    }
}

fn statement(builder: &mut Builder, tokens: &mut Tokens, depth: u32, all: &mut Vec<Node>) -> Read {
    let mut ahead = *tokens;
    let first = ahead.take();
    let is_default = first.kind == Kind::Bare && first.is_among("graph node edge");
    if is_default && ahead.peek().is("[") || ahead.skip("=") && ahead.take().is_name() {
        *tokens = ahead;
        builder.note(Note::Styling);
        return attributes(builder, tokens, 0);
    }
    let mut left = operand(builder, tokens, depth)?;
    let mut links = 0;
    all.extend_from_slice(&left);
    while tokens.peek().kind == Kind::Arrow {
        let arrow = tokens.take().text;
        let right = operand(builder, tokens, depth)?;
        links += join(builder, [&left, &right], heads(arrow), arrow)?;
        all.extend_from_slice(&right);
        left = right;
    }
    attributes(builder, tokens, links)
}

/// Applies `[weight=3, dir=both]` to the latest links.
fn attributes(builder: &mut Builder, tokens: &mut Tokens, links: usize) -> Read {
    let mut weight: Option<Token> = None;
    let mut direction = Token::bare("");
    while tokens.peek().is("[") {
        let bracket = tokens.take();
        while !tokens.skip("]") {
            let key = tokens.take();
            if key.kind == Kind::End {
                return Err(builder.refuse(Code::Unclosed, bracket.text));
            }
            if !tokens.skip("=") {
                continue;
            }
            let value = tokens.take();
            let is_numbered = key.is_among("label") && number(value.inside()).is_some();
            if links > 0 && (key.is_among("weight") || is_numbered && weight.is_none()) {
                weight = Some(value);
            } else if links > 0 && key.is_among("dir") {
                direction = value;
            } else {
                builder.note(Note::Styling);
            }
        }
    }
    for link in builder.graph.links.iter_mut().rev().take(links) {
        if direction.is_among("back") {
            (link.from, link.to) = (link.to, link.from);
        }
        if direction.is_name() && !direction.text.is_empty() {
            link.one_way = direction.is_among("forward back");
        }
    }
    weight.map_or(Ok(()), |weight| builder.weigh(links, weight))
}
