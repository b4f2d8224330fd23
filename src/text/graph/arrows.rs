//! Arrows between names: Mermaid's flowcharts, and the looser `A -> B, C`.

use super::{
    builder::{Builder, Read},
    names::Names,
    spelling::{is_nothing, is_number},
    tokens::{Kind, Syntax, Token, Tokens},
};
use crate::{
    text::{error::Code, note::Note, place::offset},
    trace::Node,
};

const ARROWS: Syntax = Syntax {
    signs: "[](){}>&,|:=;\n",
    comments: &["%%", "//", "# "],
    has_arrows: true,
    ..Syntax::USUAL
};
const STYLES: &str =
    "style classDef class linkStyle click subgraph end direction accTitle accDescr";

/// What follows `graph TD`, if the line starts with that.
pub fn after_header<'a>(line: &str, rest: &'a str) -> Option<&'a str> {
    let header = ARROWS.tokens(line).next.text;
    let mut words = header.split_whitespace().map(Token::bare);
    let first = words
        .next()
        .filter(|word| word.is_among("graph flowchart"))?;
    let way = words.next().filter(|word| word.is_among("TD TB BT LR RL"));
    let last = way.or((header == "flowchart").then_some(first))?.text;
    Some(&rest[offset(rest, last) + last.len()..])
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

pub fn read(builder: &mut Builder, text: &str, is_mermaid: bool) -> Read {
    let mut chart = Chart {
        builder,
        tokens: ARROWS.tokens(text),
        is_mermaid,
        labels: Vec::new(),
    };
    while !chart.tokens.next.is_end() {
        if !chart.tokens.skip(";\n") && !chart.skip_style() {
            chart.statement()?;
        }
    }
    chart.use_labels();
    Ok(())
}

impl<'a> Chart<'a, '_, '_> {
    fn skip_style(&mut self) -> bool {
        let first = self.tokens.next.text;
        let (word, argument) = first.split_once(' ').unwrap_or((first, ""));
        let is_style = word.len() > 2
            && STYLES.split(' ').any(|style| style == word)
            && (!argument.is_empty()
                || self.tokens.second().is(":;\n")
                || self.tokens.second().is_end())
            && (self.is_mermaid || self.tokens.second().kind != Kind::Arrow);
        if is_style {
            while !self.tokens.take().ends_statement() {}
            self.builder.note(Note::Styling);
        }
        is_style
    }

    fn statement(&mut self) -> Read {
        let first = self.tokens.next;
        let mut left = self.group()?;
        let mut links = 0;
        // Among arrows, `A-B` is no lone node.
        if !self.is_mermaid
            && self.tokens.next.ends_statement()
            && first.kind == Kind::Bare
            && first.text.contains(['-', '–'])
        {
            return Err(self.builder.refuse(Code::NotAnEdge, first.text));
        }
        while self.tokens.next.kind == Kind::Arrow {
            let at = self.tokens.next.text;
            let (heads, label) = self.arrow()?;
            let next = self.tokens.next;
            // `A ->` is a node's line in an adjacency list.
            if at == "->" && (next.ends_statement() || is_nothing(next)) {
                self.tokens.take();
                return Ok(());
            }
            let right = self.group()?;
            links = join(self.builder, [&left, &right], heads, at)?;
            match label {
                Some(label) if is_number(label.text) => self.builder.weigh(links, label)?,
                Some(_) => self.builder.note(Note::Styling),
                None => {}
            }
            left = right;
        }
        if links > 0 && self.tokens.skip(":=") {
            self.builder.weigh(links, self.tokens.take())?;
        }
        if !self.tokens.next.ends_statement() {
            return Err(self.builder.unexpected(self.tokens.next));
        }
        Ok(())
    }

    /// Its heads, and the label of `-->|3|` or `-- 3 -->`.
    fn arrow(&mut self) -> Read<((bool, bool), Option<Token<'a>>)> {
        let arrow = self.tokens.take().text;
        if self.tokens.next.is("|") {
            return Ok((heads(arrow), Some(self.label('|', '|')?)));
        }
        if matches!(arrow, "--" | "==" | "-." | "<--")
            && let end = self.tokens.second()
            && end.kind == Kind::Arrow
            && end.text != arrow
        {
            let label = self.tokens.take().inside().trim_end_matches(['.', ' ']);
            self.tokens.take();
            return Ok((
                (heads(arrow).0, heads(end.text).1),
                Some(Token::bare(label)),
            ));
        }
        Ok((heads(arrow), None))
    }

    /// `A & B`, `A, B` or `[A, B]`.
    fn group(&mut self) -> Read<Vec<Node>> {
        let is_list = self.tokens.skip("[{");
        let mut nodes = Vec::new();
        while !(is_list && self.tokens.skip("]}")) {
            nodes.push(self.node()?);
            if !self.tokens.skip("&,") && !is_list {
                break;
            }
        }
        Ok(nodes)
    }

    fn node(&mut self) -> Read<Node> {
        let token = self.tokens.take();
        let node = self.builder.node(token)?;
        // With no header, `B (3)` may be a weight as well as a label.
        let may_be_label =
            self.is_mermaid || offset(token.text, self.tokens.next.text) == token.text.len();
        let label = match self.tokens.next.kind {
            _ if !may_be_label => None,
            Kind::Sign('[' | '>') => Some(self.label('[', ']')?),
            Kind::Sign('(') => Some(self.label('(', ')')?),
            Kind::Sign('{') => Some(self.label('{', '}')?),
            _ => None,
        };
        self.labels.extend(label.map(|label| (node, label)));
        if self.tokens.next.is(":")
            && let Some(class) = self.tokens.after.strip_prefix("::")
        {
            self.tokens = ARROWS.tokens(class);
            self.tokens.take();
            self.builder.note(Note::Styling);
        }
        Ok(node)
    }

    /// What the next sign encloses, without the further brackets that give a node its shape.
    fn label(&mut self, open: char, close: char) -> Read<Token<'a>> {
        let inside = self.tokens.after;
        let (mut depth, mut is_quoted) = (1, false);
        for (at, mark) in inside.char_indices().take_while(|(_, mark)| *mark != '\n') {
            match mark {
                '"' => is_quoted = !is_quoted,
                _ if is_quoted => {}
                _ if mark == close => depth -= 1,
                _ if mark == open => depth += 1,
                _ => {}
            }
            if depth == 0 {
                self.tokens = ARROWS.tokens(&inside[at + 1..]);
                return Ok(Token::bare(unwrapped(&inside[..at])));
            }
        }
        Err(self.builder.refuse(Code::Unclosed, self.tokens.next.text))
    }

    /// The labels become the names, unless two nodes would share one.
    fn use_labels(&mut self) {
        if self.labels.is_empty() {
            return;
        }
        let mut list = self.builder.names.list.clone();
        for &(node, label) in &self.labels {
            let Ok(name) = self.builder.name(label) else {
                return self.builder.note(Note::NodeLabels);
            };
            list[node as usize] = name;
        }
        let mut names = Names::default();
        for name in list {
            if names.find(&name).is_some() {
                return self.builder.note(Note::NodeLabels);
            }
            names.add(name);
        }
        self.builder.names = names;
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
