//! Finding a list of rows among a text's brackets. No token is read more than a few times.

use super::{
    literal::Literal,
    rows::{Likelihood, MAX_PASSED, MAX_SIDE},
    tokens::{Token, Tokens},
    vocabulary::Vocabulary,
};
use crate::{
    memory::{self, Allocated},
    text::{
        error::GridCode,
        grid::source::{end_of, spanning, start_of},
    },
};

/// The first of the likeliest literals.
pub fn find<'a>(text: &'a str, vocabulary: &dyn Vocabulary) -> Allocated<Option<Literal<'a>>> {
    let mut best: Option<Literal> = None;
    if !text.bytes().any(|byte| matches!(byte, b'[' | b'{' | b'(')) {
        return Ok(best);
    }
    let mut tokens = Tokens::outside(text);
    let (mut parent, mut name, mut passed) = (None, "", 0);
    while let Some((token, part)) = tokens.next().filter(|_| passed < MAX_PASSED) {
        if token == Token::Atom && part.ends_with(']') {
            name = part;
        }
        if token != Token::Open {
            parent = parent.filter(|_| is_name(part));
            continue;
        }
        let mut literal = match innermost(text, part, &mut tokens) {
            Some(row) => gather(text, parent.take(), part, row, &mut tokens)?,
            None if tokens.clone().any(|(token, _)| token == Token::Open) => {
                parent = Some(part);
                continue;
            }
            None => {
                let mut literal =
                    Literal::new(spanning(text, part, tokens.rest), vec![tokens.rest]);
                literal.fault = Some((GridCode::UnclosedList, part));
                literal
            }
        };
        passed += 1;
        literal.name = std::mem::take(&mut name);
        if literal.weigh(vocabulary)?
            && best
                .as_ref()
                .is_none_or(|best| best.likelihood < literal.likelihood)
        {
            if literal.likelihood == Likelihood::Sure {
                return Ok(Some(literal));
            }
            best = Some(literal);
        }
    }
    Ok(best)
}

/// What may stand before a row's bracket: `new int[]`, `vec!`, `List.of`.
fn is_name(atom: &str) -> bool {
    atom.starts_with(|first: char| first.is_ascii_alphabetic() || first == '&')
        && !atom.contains(['=', ';'])
}

/// The inside of the list that was just opened, unless another opens in it. Only then the tokens
/// move, to past its end.
fn innermost<'a>(text: &'a str, open: &'a str, tokens: &mut Tokens<'a>) -> Option<&'a str> {
    let mut ahead = tokens.clone();
    let (token, bracket) = ahead.find(|(token, _)| matches!(token, Token::Open | Token::Close))?;
    (token == Token::Close).then(|| {
        *tokens = ahead;
        spanning(text, end_of(open), start_of(bracket))
    })
}

/// The first row and those that follow it. Printed rows have no list around them.
fn gather<'a>(
    text: &'a str,
    parent: Option<&'a str>,
    open: &'a str,
    first: &'a str,
    tokens: &mut Tokens<'a>,
) -> Allocated<Literal<'a>> {
    let mut rows = vec![first];
    let mut end = start_of(tokens.rest);
    let fault = loop {
        let mut ahead = tokens.clone();
        let is_filler = |&(token, part): &(Token, &str)| {
            token == Token::Comma || parent.is_some() && is_name(part)
        };
        match ahead.find(|item| !is_filler(item)) {
            Some((Token::Open, part)) if part == open => match innermost(text, part, &mut ahead) {
                Some(row) if rows.len() <= MAX_SIDE => memory::push(&mut rows, row)?,
                Some(_) => {}
                None if ahead.any(|(token, _)| token == Token::Open) => {
                    break Some((GridCode::NotARow, part));
                }
                None => break Some((GridCode::UnclosedList, part)),
            },
            _ if parent.is_none() => break None,
            Some((Token::Close, part)) => {
                (*tokens, end) = (ahead, part);
                break None;
            }
            Some((_, part)) => break Some((GridCode::NotARow, part)),
            None => break parent.map(|parent| (GridCode::UnclosedList, parent)),
        }
        (end, *tokens) = (start_of(ahead.rest), ahead);
    };
    // A call's brackets are no list of rows: `array([0, 1], dtype=int)`.
    let parent = parent.filter(|&parent| rows.len() > 1 || parent != "(");
    let mut literal = Literal::new(spanning(text, parent.unwrap_or(open), end), rows);
    literal.is_nested = parent.is_some();
    literal.fault = fault.filter(|fault| parent.is_some() || fault.0 == GridCode::UnclosedList);
    Ok(literal)
}
