//! A program's lists, and the neighbours in them.

use super::{
    builder::{Builder, Read},
    spelling::is_nothing,
    tokens::{Token, Tokens},
};
use crate::{text::error::Code, trace::Node};

const CALLS: &str = "set list vec! array np.array";
const OPENERS: &str = "[({";
const CLOSERS: &str = "])}";

/// A list whose opening brackets have been taken.
pub struct List<'a> {
    pub bracket: &'a str,
    depth: usize,
}

impl<'a> List<'a> {
    /// Also behind a call: `set([1])` or `vec![1]`.
    pub fn open(tokens: &mut Tokens<'a>) -> Option<Self> {
        let is_call = matches!(tokens.after.as_bytes(), [b'(' | b'[', ..])
            && tokens.next.is_name()
            && tokens.next.is_among(CALLS);
        if is_call {
            tokens.take();
        }
        let bracket = tokens.next.is(OPENERS).then(|| tokens.take().text)?;
        let depth = 1 + usize::from(is_call && bracket == "(" && tokens.skip(OPENERS));
        Some(Self { bracket, depth })
    }

    /// Moves to the next item, or else past the list's end.
    pub fn has_item(&self, builder: &Builder, tokens: &mut Tokens) -> Read<bool> {
        while tokens.skip(",;") {}
        if !tokens.next.is_end() && !tokens.next.is(CLOSERS) {
            return Ok(true);
        }
        if (0..self.depth).all(|_| tokens.skip(CLOSERS)) {
            return Ok(false);
        }
        Err(builder.refuse(Code::Unclosed, self.bracket))
    }

    /// Adds its items to the entries.
    pub fn read(
        &self,
        builder: &Builder,
        tokens: &mut Tokens<'a>,
        entries: &mut Vec<Entry<'a>>,
    ) -> Read {
        while self.has_item(builder, tokens)? {
            let entry = Entry::read(builder, tokens)?;
            // Anything else is an expression, which is not run.
            if !tokens.next.is(",;])}") && !tokens.next.is_end() {
                return Err(builder.unexpected(tokens.next));
            }
            builder.check_links(entries.len() / 3, entry.name.text)?;
            entries.push(entry);
        }
        Ok(())
    }
}

/// `B`, `B: 3` or `(B, 3)`.
#[derive(Clone, Copy)]
pub struct Entry<'a> {
    pub name: Token<'a>,
    pub weight: Option<Token<'a>>,
}

impl<'a> Entry<'a> {
    pub fn read(builder: &Builder, tokens: &mut Tokens<'a>) -> Read<Self> {
        let is_pair = tokens.skip(OPENERS);
        let name = tokens.take();
        if !name.is_name() {
            return Err(builder.unexpected(name));
        }
        let weight = tokens
            .skip(if is_pair { "," } else { ":" })
            .then(|| tokens.take());
        if is_pair {
            close(builder, tokens)?;
        }
        Ok(Self { name, weight })
    }

    pub fn link(self, builder: &mut Builder, from: Node) -> Read {
        if is_nothing(self.name) {
            return Ok(());
        }
        let to = builder.node(self.name)?;
        builder.link(from, to, true, self.name.text)?;
        self.weight
            .map_or(Ok(()), |weight| builder.weigh(1, weight))
    }
}

pub fn close(builder: &Builder, tokens: &mut Tokens) -> Read {
    if !tokens.skip(CLOSERS) {
        return Err(builder.unexpected(tokens.next));
    }
    Ok(())
}
