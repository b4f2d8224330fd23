//! A program's dictionary, or its list of lists.

use super::{
    builder::{Builder, Read, no_graph},
    spelling::{count, is_heading},
    text_graph::Likeness,
    tokens::{Kind, Syntax, Token, Tokens},
};
use crate::{
    text::{
        error::Code,
        note::Note,
        place::{excerpt, offset},
    },
    trace::Node,
};

const CODE: Syntax = Syntax {
    signs: "[](){},:=;",
    comments: &["#", "//", "/*"],
    ..Syntax::USUAL
};
const CALLS: &str = "set frozenset list tuple vec! np.array array Arrays.asList List.of Set.of";
const OPENERS: &str = "[({";
const CLOSERS: &str = "])}";
/// No more tokens are passed over in search of a literal.
const MOST_ABOVE: usize = 10_000;

/// Where the graph begins: at the list named `edges`, or else at the first that could be one.
pub fn find(text: &str) -> Option<usize> {
    let mut tokens = CODE.tokens(text);
    let mut first = None;
    let mut previous = [Token::bare(""); 2];
    let mut is_assigned = false;
    for _ in 0..MOST_ABOVE {
        let (gap, here) = (tokens.rest, tokens);
        let token = tokens.take();
        let starts_line = previous[1].text.is_empty() || tokens.since(gap).contains('\n');
        let [name, sign] = previous;
        is_assigned = sign.is("=") || is_assigned && !starts_line;
        let is_named = sign.is("=:") && name.is_among("edges");
        let is_called = sign.is("(") && name.kind == Kind::Bare && token.is("[{");
        let is_titled = sign.is(":") && is_heading(name.text);
        let is_value = is_assigned && !sign.is_name() || is_called || is_titled;
        if token.kind == Kind::End {
            break;
        } else if is_named && (is_graph(here, false) || sign.is("=") && tokens.peek().is("]")) {
            return Some(offset(text, token.text));
        } else if first.is_none() && (is_value || starts_line) && is_graph(here, !is_value) {
            first = Some(offset(text, token.text));
        }
        previous = [sign, token];
    }
    first
}

fn is_graph(mut tokens: Tokens, needs_bracket: bool) -> bool {
    let first = tokens.peek();
    if needs_bracket && !first.is(OPENERS) || List::open(&mut tokens).is_none() {
        return false;
    }
    List::open(&mut tokens).is_some() || tokens.take().is_name() && tokens.skip(":")
}

/// A list whose opening brackets have been taken.
struct List<'a> {
    bracket: &'a str,
    depth: usize,
}

impl<'a> List<'a> {
    /// Also behind a call: `set([1])`, `new Set([1])`, `vec![1]` or `List.of(1)`.
    fn open(tokens: &mut Tokens<'a>) -> Option<Self> {
        let mut ahead = *tokens;
        let mut token = ahead.take();
        if token.text == "new" {
            token = ahead.take();
        }
        let is_call = token.kind == Kind::Bare && ahead.peek().is(OPENERS) && token.is_among(CALLS);
        if is_call {
            token = ahead.take();
        }
        if !token.is(OPENERS) {
            return None;
        }
        let depth = 1 + usize::from(is_call && token.is("(") && ahead.skip(OPENERS));
        *tokens = ahead;
        let bracket = token.text;
        Some(Self { bracket, depth })
    }

    /// Moves to the next item, or else past the list's end.
    fn has_item(&self, builder: &Builder, tokens: &mut Tokens) -> Read<bool> {
        while tokens.skip(",;") {}
        let next = tokens.peek();
        if next.kind != Kind::End && !next.is(CLOSERS) {
            return Ok(true);
        }
        if (0..self.depth).all(|_| tokens.skip(CLOSERS)) {
            return Ok(false);
        }
        Err(builder.refuse(Code::Unclosed, self.bracket))
    }
}

pub fn read(builder: &mut Builder, text: &str, start: usize) -> Read {
    let (before, rest) = text.split_at(start);
    let mut tokens = CODE.tokens(rest);
    let size = read_before(builder, before);
    if let Some(list) = List::open(&mut tokens) {
        let mut ahead = tokens;
        if ahead.take().is_name() && ahead.skip(":") {
            dictionary(builder, &list, &mut tokens)?;
        } else {
            rows(builder, &list, &mut tokens)?;
        }
    }
    if let Some((nodes, part)) = size {
        if builder.graph.nodes.len() <= nodes as usize {
            builder.size(Some(nodes), part)?;
        } else {
            builder.leave_out(part);
        }
    }
    while tokens.skip("])},;") {}
    if tokens.peek().kind != Kind::End {
        builder.leave_out(tokens.rest);
    }
    Ok(())
}

/// Pairs with no list around them.
pub fn read_rows(builder: &mut Builder, text: &str) -> Read {
    let mut tokens = CODE.tokens(text);
    let (bracket, depth) = (text, 0);
    let list = List { bracket, depth };
    // One flat list is more likely a maze's rows.
    if measure(builder, &list, tokens)?.rows < 2 {
        return Err(no_graph());
    }
    rows(builder, &list, &mut tokens)?;
    match tokens.take() {
        end if end.kind == Kind::End => Ok(()),
        other => Err(builder.unexpected(other, Code::Unexpected)),
    }
}

/// Finds `n = 4`, and notes whatever else is more than the graph's own declaration.
fn read_before<'a>(builder: &mut Builder, before: &'a str) -> Option<(u32, &'a str)> {
    let own_line = before.rfind('\n').map_or(0, |end| end + 1);
    let mut tokens = CODE.tokens(before);
    let (mut size, mut has_lines, mut values) = (None, false, 0);
    loop {
        let token = tokens.take();
        let mut ahead = tokens;
        let at = offset(before, token.text);
        if token.kind == Kind::End {
            break;
        } else if token.is_among("n v numCourses")
            && ahead.skip("=:")
            && let Some(nodes) = count(ahead.take().text)
        {
            size = Some((nodes, ahead.since(&before[at..])));
            tokens = ahead;
        } else if at < own_line {
            has_lines |= token.is_name() && !token.is_among("int const let");
        } else if token.is("=:") && !ahead.skip("=") {
            values += 1;
        } else if token.is_name() && is_heading(token.text) && ahead.skip(":") {
            tokens = ahead;
        }
    }
    if has_lines {
        builder.leave_out(&before[..own_line]);
    }
    if values > 1 {
        let line = builder.line_of(&before[own_line..]);
        let found = excerpt(before[own_line..].trim());
        builder.note(Note::StartLeftOut { line, found });
    }
    size
}

fn dictionary(builder: &mut Builder, list: &List, tokens: &mut Tokens) -> Read {
    while list.has_item(builder, tokens)? {
        let key = tokens.take();
        let from = node(builder, key)?;
        if !tokens.skip(":") {
            return Err(builder.refuse(Code::NotAnEdge, key.text));
        }
        neighbours(builder, from, tokens)?;
    }
    Ok(())
}

/// Gives what follows the list.
pub fn read_neighbours<'a>(builder: &mut Builder, from: Node, text: &'a str) -> Read<&'a str> {
    let mut tokens = CODE.tokens(text);
    neighbours(builder, from, &mut tokens)?;
    Ok(tokens.rest)
}

/// `['B']`, `{'B': 3}`, `[('B', 3)]`, or one name.
fn neighbours(builder: &mut Builder, from: Node, tokens: &mut Tokens) -> Read {
    let Some(list) = List::open(tokens) else {
        return neighbour(builder, from, tokens.take());
    };
    while list.has_item(builder, tokens)? {
        let pair = List::open(tokens);
        neighbour(builder, from, tokens.take())?;
        if let Some(pair) = pair {
            if pair.has_item(builder, tokens)? {
                weight(builder, tokens)?;
                close(builder, &pair, tokens)?;
            }
        } else if tokens.skip(":") {
            weight(builder, tokens)?;
        }
    }
    Ok(())
}

fn neighbour(builder: &mut Builder, from: Node, token: Token) -> Read {
    if is_nothing(token) {
        return Ok(());
    }
    let to = node(builder, token)?;
    builder.link(from, to, true, token.text)
}

pub fn is_nothing(token: Token) -> bool {
    matches!(token.text, "None" | "null" | "NULL" | "nil" | "-" | "∅")
}

/// A number, or the `{'weight': 3}` that `networkx` prints.
fn weight(builder: &mut Builder, tokens: &mut Tokens) -> Read {
    let Some(list) = List::open(tokens) else {
        return builder.weigh(1, tokens.take());
    };
    if list.has_item(builder, tokens)? {
        let key = tokens.take();
        if !key.is_among("weight") || !tokens.skip(":") {
            return Err(builder.unexpected(key, Code::NotAWeight));
        }
        builder.weigh(1, tokens.take())?;
        close(builder, &list, tokens)?;
    }
    Ok(())
}

fn close(builder: &Builder, list: &List, tokens: &mut Tokens) -> Read {
    if list.has_item(builder, tokens)? {
        return Err(builder.unexpected(tokens.take(), Code::Unexpected));
    }
    Ok(())
}

/// Code is not run, so an expression is no name.
fn node(builder: &mut Builder, token: Token) -> Read<Node> {
    let is_sum = token.text.contains(['*', '+', '<', '>']) || matches!(token.text, "for" | "...");
    if token.kind == Kind::Bare && is_sum {
        return Err(builder.refuse(Code::NotAName, token.text));
    }
    builder.node(token)
}

/// What the lists of a list have in common.
#[derive(Default)]
struct Lengths {
    rows: u32,
    shortest: usize,
    longest: usize,
    has_pairs: bool,
    has_zero: bool,
    greatest: u32,
}

fn measure(builder: &Builder, list: &List, mut tokens: Tokens) -> Read<Lengths> {
    let mut all = Lengths::default();
    let mut filled = 0;
    while list.has_item(builder, &mut tokens)? {
        let Some(row) = List::open(&mut tokens) else {
            return Err(builder.unexpected(tokens.take(), Code::NotAnEdge));
        };
        let mut length = 0;
        while row.has_item(builder, &mut tokens)? {
            let inner = List::open(&mut tokens);
            all.has_pairs |= inner.is_some() && length == 0;
            let first = tokens.peek();
            if first.is(":=") {
                return Err(builder.refuse(Code::Unexpected, first.text));
            }
            all.has_zero |= first.text == "0";
            all.greatest = all.greatest.max(count(first.text).unwrap_or(0));
            match inner {
                None => drop(tokens.take()),
                Some(inner) => {
                    while inner.has_item(builder, &mut tokens)? {
                        tokens.take();
                    }
                }
            }
            length += 1;
        }
        filled += usize::from(length > 0);
        builder.check_links(filled, row.bracket)?;
        all.shortest = if all.rows == 0 {
            length
        } else {
            all.shortest.min(length)
        };
        all.longest = all.longest.max(length);
        all.rows += 1;
    }
    Ok(all)
}

fn rows(builder: &mut Builder, list: &List, tokens: &mut Tokens) -> Read {
    let all = measure(builder, list, *tokens)?;
    let are_edges = all.shortest >= 2 && all.longest <= 3 && !all.has_pairs;
    let origin = u32::from(!all.has_zero && all.greatest == all.rows);
    let mut index = origin;
    while list.has_item(builder, tokens)? {
        let at = tokens.peek().text;
        if are_edges {
            edge(builder, tokens)?;
            continue;
        }
        let from = builder.named(index.to_string(), at)?;
        let known = builder.graph.nodes.len();
        neighbours(builder, from, tokens)?;
        let is_index = |name: &&String| count(name).is_some_and(|node| node < all.rows + origin);
        if let Some(name) = builder.graph.nodes[known..]
            .iter()
            .find(|name| !is_index(name))
        {
            return Err(builder.refuse(Code::NotAnIndex, at).found(excerpt(name)));
        }
        index += 1;
    }
    if !are_edges && all.rows > 0 {
        builder.note(Note::ByIndex { origin });
    }
    if all.shortest == all.longest && all.longest > 0 && !all.has_pairs {
        builder.compare_with_grid(all.longest);
        if all.longest > 3 && all.greatest <= 2 {
            builder.graph.likeness = Likeness::Grid;
        }
    }
    Ok(())
}

fn edge(builder: &mut Builder, tokens: &mut Tokens) -> Read {
    let Some(row) = List::open(tokens) else {
        return Err(builder.unexpected(tokens.take(), Code::NotAnEdge));
    };
    let from = node(builder, tokens.take())?;
    tokens.skip(",");
    let to = node(builder, tokens.take())?;
    builder.edge(from, to, None, row.bracket)?;
    if row.has_item(builder, tokens)? {
        weight(builder, tokens)?;
        close(builder, &row, tokens)?;
    }
    Ok(())
}
