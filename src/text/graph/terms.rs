//! The `edges` attribute's own syntax: `A-B; B>C=3; F`.

use super::{
    builder::{Builder, Read, no_graph},
    spelling::sample,
    text_graph::Likeness,
    tokens::{Kind, Syntax, Token, Tokens},
};

const TERMS: Syntax = Syntax {
    signs: "->=:;\n",
    has_look_alikes: false,
    ..Syntax::USUAL
};
const WEIGHT: Syntax = Syntax {
    signs: ";\n",
    ..Syntax::USUAL
};

pub fn read(builder: &mut Builder, text: &str) -> Read {
    let mut tokens = TERMS.tokens(text);
    while !tokens.next.is_end() {
        if !tokens.skip(";\n") {
            term(builder, &mut tokens, text)?;
        }
    }
    Ok(())
}

/// Nodes with no edge. Any list of words would read so, and a long one is not worth reading.
pub fn read_words(builder: &mut Builder, text: &str) -> Read {
    builder.graph.likeness = Likeness::Grid;
    if sample(text).len() < text.len() || text.contains(['#', '.']) && !text.contains('"') {
        return Err(no_graph());
    }
    read(builder, text).map_err(|_| no_graph())
}

fn term<'a>(builder: &mut Builder, tokens: &mut Tokens<'a>, text: &'a str) -> Read {
    let first = tokens.take();
    let from = builder.node(first)?;
    if tokens.next.is("->") {
        let one_way = tokens.take().is(">");
        let mut is_joined = cut_at_comma(tokens, text);
        let to = builder.node(tokens.take())?;
        builder.link(from, to, one_way, first.text)?;
        if !is_joined && tokens.skip("=:") {
            // The sign of a negative weight is a token of its own.
            if tokens.next.is("-") {
                return builder.weigh(1, WEIGHT.tokens(tokens.rest(text)).next);
            }
            is_joined = cut_at_comma(tokens, text);
            builder.weigh(1, tokens.take())?;
        }
        if is_joined {
            return Ok(());
        }
    }
    if !tokens.next.ends_statement() {
        return Err(builder.unexpected(tokens.next));
    }
    Ok(())
}

/// Ends the next token at a comma that joins another term to it, as in `A-B, B-C`.
fn cut_at_comma<'a>(tokens: &mut Tokens<'a>, text: &'a str) -> bool {
    const COMMAS: [char; 3] = [',', '，', '；'];
    let is_joined = tokens.next.kind == Kind::Bare
        && tokens.next.text.contains(COMMAS)
        && tokens.second().is("->");
    if is_joined && let Some((part, after)) = tokens.rest(text).split_once(COMMAS) {
        (tokens.next, tokens.after) = (Token::bare(part), after);
    }
    is_joined
}
