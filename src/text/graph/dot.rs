//! Graphviz's DOT. A subgraph's braces only part its statements from the others.

use super::{
    arrows::{heads, join},
    builder::{Builder, Read},
    spelling::{is_number, sample},
    tokens::{Kind, Syntax, Tokens},
};
use crate::{
    text::{error::Code, note::Note, place::offset},
    trace::Node,
};

const DOT: Syntax = Syntax {
    signs: "{}[]=,;:",
    comments: &["//", "/*", "#"],
    has_spaces: false,
    has_arrows: true,
    ..Syntax::USUAL
};

/// From the first brace on, if the line starts a graph.
pub fn after_header<'a>(line: &str, rest: &'a str) -> Option<&'a str> {
    let first = DOT.tokens(line).next;
    if first.kind != Kind::Bare || !first.is_among("strict graph digraph") {
        return None;
    }
    let mut tokens = DOT.tokens(sample(rest));
    let brace = (0..4)
        .map(|_| tokens.take())
        .find(|token| !token.is_name())?;
    brace.is("{").then(|| &rest[offset(rest, brace.text)..])
}

pub fn read(builder: &mut Builder, text: &str) -> Read {
    let mut tokens = DOT.tokens(text);
    let brace = tokens.take();
    let mut depth = 1;
    while depth > 0 {
        match tokens.next.kind {
            Kind::End => return Err(builder.refuse(Code::Unclosed, brace.text)),
            Kind::Sign('{') => depth += 1,
            Kind::Sign('}') => depth -= 1,
            Kind::Sign(';') => {}
            _ => {
                statement(builder, &mut tokens)?;
                continue;
            }
        }
        tokens.take();
    }
    builder.leave_out(tokens.rest(text));
    Ok(())
}

fn statement(builder: &mut Builder, tokens: &mut Tokens) -> Read {
    let is_keyword = matches!(tokens.next.text, "graph" | "node" | "edge" | "subgraph");
    if is_keyword || tokens.second().is("=") {
        if tokens.take().text == "subgraph" && tokens.next.is_name() || tokens.skip("=") {
            tokens.take();
        }
        builder.note(Note::Styling);
        return attributes(builder, tokens, 0);
    }
    let mut left = group(builder, tokens)?;
    let mut links = 0;
    while tokens.next.kind == Kind::Arrow {
        let arrow = tokens.take().text;
        let right = group(builder, tokens)?;
        links += join(builder, [&left, &right], heads(arrow), arrow)?;
        left = right;
    }
    attributes(builder, tokens, links)
}

/// `a`, `a, b` or `{a b}`.
fn group(builder: &mut Builder, tokens: &mut Tokens) -> Read<Vec<Node>> {
    let is_list = tokens.skip("{");
    let mut nodes = Vec::new();
    while !(is_list && tokens.skip("}")) {
        if tokens.next.text == "subgraph" {
            return Err(builder.unexpected(tokens.next));
        }
        nodes.push(builder.node(tokens.take())?);
        // A port only says where a line is drawn.
        while tokens.skip(":") {
            tokens.take();
        }
        if !tokens.skip(if is_list { ",;" } else { "," }) && !is_list {
            break;
        }
    }
    Ok(nodes)
}

/// Applies `[weight=3, dir=both]` to the latest links.
fn attributes(builder: &mut Builder, tokens: &mut Tokens, links: usize) -> Read {
    let bracket = tokens.next;
    let mut weight = None;
    while bracket.is("[") && !tokens.skip("]") {
        let key = tokens.take();
        if key.is_end() {
            return Err(builder.refuse(Code::Unclosed, bracket.text));
        }
        if !tokens.skip("=") {
            continue;
        }
        let value = tokens.take();
        match key.inside() {
            "weight" if links > 0 => weight = Some(value),
            "label" if links > 0 && is_number(value.inside()) => weight = weight.or(Some(value)),
            "dir" if links > 0 => {
                for link in builder.graph.links.iter_mut().rev().take(links) {
                    link.one_way = value.is_among("forward back");
                    if value.is_among("back") {
                        (link.from, link.to) = (link.to, link.from);
                    }
                }
            }
            _ => builder.note(Note::Styling),
        }
    }
    weight.map_or(Ok(()), |weight| builder.weigh(links, weight))
}
