//! Arrows between names: Mermaid's flowcharts, and the looser `A -> B, C`.

use super::{
    builder::{Builder, Read},
    literal::is_nothing,
    spelling::{is_short_words, number},
    tokens::{Kind, Syntax, Token, Tokens},
};
use crate::{
    text::{error::Code, note::Note, place::offset},
    trace::Node,
};

const ARROWS: Syntax = Syntax {
    signs: "[](){}>&,|:=;\n",
    quotes: "\"",
    comments: &["%%", "//", "# "],
    has_spaces: true,
    has_arrows: true,
    ..Syntax::USUAL
};
const WORDS: Syntax = Syntax {
    has_spaces: false,
    ..ARROWS
};
const STYLES: &str =
    "style classDef class linkStyle click subgraph end direction accTitle accDescr";

/// What follows `graph TD`, if the line starts with that.
pub fn after_header<'a>(line: &str, rest: &'a str) -> Option<&'a str> {
    let mut tokens = WORDS.tokens(&rest[..line.len()]);
    let (first, second) = (tokens.take(), tokens.take());
    let is_header = first.is_among("graph flowchart") && second.is_among("TD TB BT LR RL")
        || first.text == "flowchart" && second.ends_statement();
    is_header.then(|| &rest[offset(rest, tokens.rest)..])
}

/// Whether an arrow has a head at its start, and at its end.
pub fn heads(arrow: &str) -> (bool, bool) {
    let back = arrow.starts_with(['<', '←']);
    (back, arrow.ends_with(['>', '→', '⟶', '⇒', 'o', 'x']))
}

/// Links each of some nodes with each of some others, and gives how many links that made.
pub fn join(
    builder: &mut Builder,
    ends: [&[Node]; 2],
    heads: (bool, bool),
    at: &str,
) -> Read<usize> {
    for &left in ends[0] {
        for &right in ends[1] {
            match heads {
                (true, false) => builder.link(right, left, true, at)?,
                (back, forth) => builder.link(left, right, back != forth, at)?,
            }
        }
    }
    Ok(ends[0].len() * ends[1].len())
}

struct Chart<'a, 'b, 'c> {
    builder: &'b mut Builder<'c>,
    tokens: Tokens<'a>,
    is_mermaid: bool,
    labels: Vec<(Node, Token<'a>)>,
}

pub fn read(builder: &mut Builder, mut text: &str, is_mermaid: bool) -> Read {
    // Above loose arrows, a line of several words is a title.
    let is_title = |line: &&str| {
        let mut tokens = WORDS.tokens(line);
        let (first, second) = (tokens.take(), tokens.take());
        let has_words = first.kind == Kind::End || second.is_name() || second.is(":");
        has_words && !line.contains(['-', '=', '→', '←', '↔', '⟶', '⇒', '—', '['])
    };
    if let Some(first) = text.lines().find(|line| !is_title(line) || is_mermaid) {
        let (title, rest) = text.split_at(offset(text, first));
        builder.leave_out(title);
        text = rest;
    }
    let mut chart = Chart {
        builder,
        tokens: ARROWS.tokens(text),
        is_mermaid,
        labels: Vec::new(),
    };
    while chart.tokens.peek().kind != Kind::End {
        if !chart.tokens.skip(";\n") && !chart.skip_style() {
            chart.statement()?;
        }
    }
    chart.use_labels();
    Ok(())
}

impl<'a> Chart<'a, '_, '_> {
    fn skip_style(&mut self) -> bool {
        let mut words = WORDS.tokens(self.tokens.rest);
        let (first, second) = (words.take(), words.peek());
        let is_argument = second.is_name() || second.ends_statement() || second.is(":");
        if !is_argument || !STYLES.split(' ').any(|word| word == first.text) {
            return false;
        }
        while !words.take().ends_statement() {}
        self.tokens.rest = words.rest;
        self.builder.note(Note::Styling);
        true
    }

    fn statement(&mut self) -> Read {
        let first = self.tokens.peek();
        let mut left = self.group()?;
        let mut links = None;
        while self.tokens.peek().kind == Kind::Arrow {
            let at = self.tokens.peek().text;
            let (heads, label) = self.arrow()?;
            let next = self.tokens.peek();
            // `A ->` is a node's line in an adjacency list.
            if !self.is_mermaid && at == "->" && (next.ends_statement() || is_nothing(next)) {
                self.tokens.take();
                return Ok(());
            }
            let right = self.group()?;
            let made = join(self.builder, [&left, &right], heads, at)?;
            match label {
                Some(label) if number(label.inside()).is_some() => {
                    self.builder.weigh(made, label)?;
                }
                Some(_) => self.builder.note(Note::Styling),
                None => {}
            }
            (left, links) = (right, Some(made));
        }
        match links {
            Some(links) if self.tokens.skip(":=") => {
                self.builder.weigh(links, self.tokens.take())?;
            }
            None if !self.is_mermaid && first.kind == Kind::Bare && first.text.contains('-') => {
                return Err(self.builder.refuse(Code::NotAnEdge, first.text));
            }
            _ => {}
        }
        match self.tokens.take() {
            end if end.ends_statement() => Ok(()),
            other => Err(self.builder.unexpected(other, Code::Unexpected)),
        }
    }

    /// Its heads, and the label of `-->|3|` or `-- 3 -->`.
    fn arrow(&mut self) -> Read<((bool, bool), Option<Token<'a>>)> {
        let arrow = self.tokens.take().text;
        let start = self.tokens.rest;
        if self.tokens.skip("|") {
            return Ok((heads(arrow), Some(self.label(start, '|', '|')?)));
        }
        let mut ahead = self.tokens;
        let (label, end) = (ahead.take(), ahead.take());
        let is_half = matches!(arrow, "--" | "==" | "-." | "<--");
        if !is_half || !label.is_name() || end.kind != Kind::Arrow || end.text == arrow {
            return Ok((heads(arrow), None));
        }
        self.tokens = ahead;
        let text = label.inside().trim_end_matches(['.', ' ']);
        Ok(((heads(arrow).0, heads(end.text).1), Some(Token::bare(text))))
    }

    /// `A & B`, `A, B` or `[A, B]`.
    fn group(&mut self) -> Read<Vec<Node>> {
        let is_list = !self.is_mermaid && self.tokens.skip("[{");
        let mut nodes = Vec::new();
        if is_list && self.tokens.skip("]}") {
            return Ok(nodes);
        }
        nodes.push(self.node()?);
        while self.tokens.skip("&,") {
            nodes.push(self.node()?);
        }
        if is_list && !self.tokens.skip("]}") {
            return Err(self.builder.unexpected(self.tokens.take(), Code::NoName));
        }
        Ok(nodes)
    }

    fn node(&mut self) -> Read<Node> {
        let token = self.tokens.take();
        if token.kind == Kind::Bare && is_short_words(token.text) {
            return Err(self.builder.refuse(Code::SeveralNames, token.text));
        }
        let node = self.builder.plain_node(token)?;
        let start = self.tokens.rest;
        let brackets = match self.tokens.peek().kind {
            Kind::Sign('[') => Some(('[', ']')),
            Kind::Sign('(') => Some(('(', ')')),
            Kind::Sign('{') => Some(('{', '}')),
            Kind::Sign('>') => Some(('>', ']')),
            _ => None,
        };
        if let Some((open, close)) = brackets {
            self.tokens.take();
            let label = self.label(start, open, close)?;
            // With no header, `B (3)` may be a weight as well as a label.
            if !self.is_mermaid && start.starts_with(' ') {
                return Err(self
                    .builder
                    .refuse(Code::Unexpected, self.tokens.since(start).trim()));
            }
            self.labels.push((node, label));
        }
        if let Some(class) = self.tokens.rest.strip_prefix(":::") {
            self.tokens.rest = class;
            self.tokens.take();
            self.builder.note(Note::Styling);
        }
        Ok(node)
    }

    /// What stands before the closing mark, without the further brackets that give a node its shape.
    fn label(&mut self, start: &'a str, open: char, close: char) -> Read<Token<'a>> {
        let inside = self.tokens.rest;
        let (mut depth, mut is_quoted) = (1, false);
        for (at, mark) in inside.char_indices().take_while(|(_, mark)| *mark != '\n') {
            is_quoted ^= mark == '"';
            if !is_quoted && mark == close {
                depth -= 1;
            } else if !is_quoted && mark == open && open != '>' {
                depth += 1;
            }
            if depth == 0 {
                self.tokens.rest = &inside[at + 1..];
                return Ok(Token::bare(unwrapped(&inside[..at])));
            }
        }
        let opener = ARROWS.tokens(start).peek();
        Err(self.builder.refuse(Code::Unclosed, opener.text))
    }

    fn use_labels(&mut self) {
        if self.labels.is_empty() {
            return;
        }
        let mut names = self.builder.graph.nodes.clone();
        let mut are_names = true;
        for &(node, label) in &self.labels {
            // An error counts lines, so there is one at most.
            let Ok(name) = self.builder.name(label) else {
                are_names = false;
                break;
            };
            names[node as usize] = name;
        }
        if !are_names || !self.builder.rename(names) {
            self.builder.note(Note::NodeLabels);
        }
    }
}

fn unwrapped(mut label: &str) -> &str {
    loop {
        label = label.trim();
        match label.as_bytes() {
            [b'"', .., b'"'] => return &label[1..label.len() - 1],
            [b'(', .., b')']
            | [b'[', .., b']']
            | [b'{', .., b'}']
            | [b'/' | b'\\', .., b'/' | b'\\'] => {}
            _ => return label,
        }
        label = &label[1..label.len() - 1];
    }
}
