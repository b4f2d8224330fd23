//! Adjacency lines: `A: B C`.

use super::{
    builder::{Builder, Read},
    lists::{Entry, close},
    spelling::{is_sentence, is_short_words, sample},
    tokens::{Kind, Syntax},
};
use crate::text::error::Code;

const PHRASES: Syntax = Syntax {
    signs: ":,;()[]{}",
    has_arrows: true,
    ..Syntax::USUAL
};
const WORDS: Syntax = Syntax {
    has_spaces: false,
    ..PHRASES
};

pub fn read(builder: &mut Builder, text: &str) -> Read {
    let mut keys = sample(text).lines().map(|line| PHRASES.tokens(line).next);
    let has_spaces = keys.any(|key| key.kind == Kind::Bare && key.text.contains(' '));
    for line in text.lines() {
        let mut tokens = PHRASES.tokens(line);
        let key = tokens.take();
        if key.is_end() {
            continue;
        }
        let rest = tokens.after.trim();
        if !tokens.next.is(":") || is_sentence(rest) {
            return Err(builder.refuse(Code::NotAnEdge, line.trim()));
        }
        let from = builder.node(key)?;
        let is_list = rest.contains([',', '，', '、']) || has_spaces && !is_short_words(rest);
        tokens = if is_list { PHRASES } else { WORDS }.tokens(rest);
        let is_enclosed = tokens.skip("[{");
        while !tokens.next.is_end() {
            if tokens.next.is(",;")
                || tokens.next.kind == Kind::Arrow
                || is_enclosed && tokens.next.is("]}")
            {
                tokens.take();
                continue;
            }
            let mut entry = Entry::read(builder, &mut tokens)?;
            if entry.weight.is_none() && tokens.skip("(") {
                entry.weight = Some(tokens.take());
                close(builder, &mut tokens)?;
            }
            entry.link(builder, from)?;
        }
    }
    Ok(())
}
