//! Adjacency lines: `A: B C`.

use super::{
    builder::{Builder, Read},
    literal,
    spelling::{is_sentence, is_short_words},
    tokens::{Kind, Syntax, Token, Tokens},
};
use crate::{
    text::{error::Code, place::offset},
    trace::Node,
};

const WORDS: Syntax = Syntax {
    signs: ":,;()[]{}",
    comments: &["# ", "// "],
    has_arrows: true,
    ..Syntax::USUAL
};
const PHRASES: Syntax = Syntax {
    has_spaces: true,
    ..WORDS
};

/// The line's first name and what follows its colon, if it has those.
fn split(line: &str) -> Option<(Token<'_>, &str)> {
    let mut tokens = PHRASES.tokens(line);
    let key = tokens.take();
    tokens.skip(":").then_some((key, tokens.rest))
}

pub fn read(builder: &mut Builder, text: &str) -> Read {
    let first = text.lines().find(|line| split(line).is_some());
    let (title, text) = text.split_at(first.map_or(0, |first| offset(text, first)));
    builder.leave_out(title);
    let mut keys = text.lines().filter_map(split);
    let has_spaces = keys.any(|(key, _)| key.kind == Kind::Bare && key.text.contains(' '));
    for line in text.lines() {
        if PHRASES.tokens(line).peek().kind == Kind::End {
            continue;
        }
        let Some((key, rest)) = split(line).filter(|(_, rest)| !is_sentence(rest.trim())) else {
            return Err(builder.refuse(Code::NotAnEdge, line.trim()));
        };
        let from = builder.plain_node(key)?;
        let is_list = rest.contains([',', '，', '、']);
        let is_one = has_spaces && !is_short_words(rest.trim());
        let syntax = if is_list || is_one { PHRASES } else { WORDS };
        let mut tokens = syntax.tokens(rest);
        if tokens.peek().is("[{") {
            tokens.rest = literal::read_neighbours(builder, from, rest)?;
        }
        neighbours(builder, from, tokens)?;
    }
    Ok(())
}

/// `B, C`, `B -> C`, `B(3) C(1)` or `(B, 3) (C, 1)`.
fn neighbours(builder: &mut Builder, from: Node, mut tokens: Tokens) -> Read {
    loop {
        let is_pair = tokens.skip("(");
        let token = tokens.take();
        if token.kind == Kind::End {
            return Ok(());
        }
        if token.is(",;") || token.kind == Kind::Arrow || literal::is_nothing(token) {
            continue;
        }
        if token.kind == Kind::Bare && is_short_words(token.text) {
            return Err(builder.refuse(Code::SeveralNames, token.text));
        }
        let to = builder.plain_node(token)?;
        builder.link(from, to, true, token.text)?;
        let mut ahead = tokens;
        if ahead.skip(if is_pair { "," } else { "(" }) {
            builder.weigh(1, ahead.take())?;
            if !ahead.skip(")") {
                return Err(builder.refuse(Code::Unclosed, tokens.peek().text));
            }
            tokens = ahead;
        } else if tokens.skip(":") {
            builder.weigh(1, tokens.take())?;
        }
    }
}
