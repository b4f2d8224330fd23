//! The graph that a reader adds to, with the checks that every shape shares.

use std::collections::HashMap;

use super::{
    spelling::{self, count, is_code, is_maze_symbol, is_prose, number},
    text_graph::{Likeness, TextGraph},
    tokens::{Kind, Token, is_blank},
};
use crate::{
    Link, Network,
    text::{
        error::{Code, TextError},
        note::Note,
        place::{Place, end_of, excerpt, offset},
    },
    trace::Node,
};

pub type Read<T = ()> = Result<T, TextError>;

const LONGEST_NAME: usize = 100;

pub struct Builder<'a> {
    text: &'a str,
    pub graph: TextGraph,
    /// Whether a list of edges goes one way.
    pub directed: bool,
    numbers: HashMap<String, Node>,
    weights: usize,
}

impl<'a> Builder<'a> {
    pub fn new(text: &'a str, directed: bool) -> Self {
        Self {
            text,
            graph: TextGraph::default(),
            directed,
            numbers: HashMap::new(),
            weights: 0,
        }
    }

    pub fn finish(mut self) -> Read<TextGraph> {
        if self.graph.nodes.is_empty() {
            return Err(no_graph());
        }
        self.graph.weighted = self.weights > 0;
        if self.graph.weighted && self.weights < self.graph.links.len() {
            self.note(Note::UnitWeights);
        }
        Ok(self.graph)
    }

    pub fn node(&mut self, token: Token) -> Read<Node> {
        if !token.is_name() {
            return Err(self.unexpected(token, Code::NoName));
        }
        if token.kind == Kind::Bare
            && let Some(&node) = self.numbers.get(token.text)
        {
            return Ok(node);
        }
        let name = self.name(token)?;
        self.named(name, token.text)
    }

    /// For where a sentence or a line of a program could pass for a name.
    pub fn plain_node(&mut self, token: Token) -> Read<Node> {
        let known = self.graph.nodes.len();
        let node = self.node(token)?;
        let is_new = node as usize == known && token.kind == Kind::Bare;
        if is_new && (is_prose(token.text) || is_code(token.text)) {
            return Err(self.refuse(Code::NotAName, token.text));
        }
        Ok(node)
    }

    pub fn name(&self, token: Token) -> Read<String> {
        let name = spelling::name(token);
        let code = match name.chars().count() {
            0 => Code::NoName,
            length if length > LONGEST_NAME => Code::LongName,
            _ if name.contains(char::is_control) => Code::ControlInName,
            _ => return Ok(name),
        };
        Err(self.refuse(code, token.text).expected(LONGEST_NAME))
    }

    pub fn named(&mut self, name: String, at: &str) -> Read<Node> {
        if let Some(&node) = self.numbers.get(&name) {
            return Ok(node);
        }
        let node = self.graph.nodes.len() as Node;
        self.check_nodes(node + 1, at)?;
        self.numbers.insert(name.clone(), node);
        self.graph.nodes.push(name);
        Ok(node)
    }

    /// Gives the nodes other names, unless two would share one.
    pub fn rename(&mut self, names: Vec<String>) -> bool {
        self.numbers.clear();
        for (name, node) in names.iter().zip(0..) {
            if self.numbers.insert(name.clone(), node).is_some() {
                return false;
            }
        }
        self.graph.nodes = names;
        true
    }

    pub fn link(&mut self, from: Node, to: Node, one_way: bool, at: &str) -> Read {
        self.check_links(self.graph.links.len() + 1, at)?;
        let link = Link::between(from, to);
        self.graph.links.push(Link { one_way, ..link });
        Ok(())
    }

    /// Gives a weight to the latest links.
    pub fn weigh(&mut self, links: usize, token: Token) -> Read {
        let code = match number(token.inside()) {
            None if !token.is_name() => return Err(self.unexpected(token, Code::NotAWeight)),
            None if number(&token.inside().replace(',', "")).is_some() => Code::ThousandsSeparators,
            None => Code::NotAWeight,
            Some(weight) if weight < 0.0 => Code::NegativeWeight,
            Some(weight) if weight > Network::MAX_WEIGHT.into() => Code::WeightTooLarge,
            Some(weight) if weight.fract() > 0.0 => Code::FractionalWeight,
            Some(weight) => {
                for link in self.graph.links.iter_mut().rev().take(links) {
                    link.weight = weight as u32;
                }
                self.weights += links;
                return Ok(());
            }
        };
        let error = self.refuse(code, token.inside());
        Err(error.expected(Network::MAX_WEIGHT))
    }

    /// An edge of a list: two names, and perhaps a weight.
    pub fn edge(&mut self, from: Node, to: Node, weight: Option<Token>, at: &str) -> Read {
        self.graph.lists_edges = true;
        self.link(from, to, self.directed, at)?;
        weight.map_or(Ok(()), |weight| self.weigh(1, weight))
    }

    /// Takes the size from a part of the text, and adds the numbered nodes that no edge mentions.
    pub fn size(&mut self, nodes: Option<u32>, part: &str) -> Read {
        let (line, found) = (self.line_of(part), excerpt(part.trim()));
        self.note(Note::Counts { line, found });
        let Some(nodes) = nodes else { return Ok(()) };
        self.check_nodes(nodes, part)?;
        // With no edge to tell by, a program counts from 0 and a contest from 1.
        let is_program = self.numbers.is_empty() && part.contains('=');
        let origin = u32::from(!self.numbers.contains_key("0") && !is_program);
        let is_numbered = |name: &String| count(name).is_some_and(|node| node < nodes + origin);
        if self.graph.nodes.iter().all(is_numbered) {
            for node in origin..nodes + origin {
                self.named(node.to_string(), part)?;
            }
        }
        Ok(())
    }

    /// Says how like a grid the rows are, once they are known to be equally long.
    pub fn compare_with_grid(&mut self, width: usize) {
        let TextGraph { nodes, links, .. } = &self.graph;
        let symbols = nodes.iter().filter(|name| is_maze_symbol(name)).count();
        let is_binary = width == 3 && nodes.len() <= 2 && !links.is_empty();
        self.graph.likeness = if is_binary || symbols > 0 && 4 * symbols >= nodes.len() {
            Likeness::Grid
        } else {
            Likeness::Either
        };
    }

    pub fn check_links(&self, links: usize, at: &str) -> Read {
        if links > Network::MAX_LINKS as usize {
            let error = self.refuse(Code::TooManyEdges, at);
            return Err(error.expected(Network::MAX_LINKS));
        }
        Ok(())
    }

    fn check_nodes(&self, nodes: u32, at: &str) -> Read {
        if nodes > Network::MAX_NODES {
            let error = self.refuse(Code::TooManyNodes, at);
            return Err(error.expected(Network::MAX_NODES));
        }
        Ok(())
    }

    pub fn note(&mut self, note: Note) {
        if !self.graph.notes.contains(&note) {
            self.graph.notes.push(note);
        }
    }

    /// This counts lines, so each reader calls it only a few times.
    pub fn leave_out(&mut self, part: &str) {
        if !part.contains(char::is_alphanumeric) {
            return;
        }
        let part = part.trim_matches(|mark| is_blank(mark) || matches!(mark, ',' | ';'));
        let (line, last) = (self.line_of(part), self.line_of(end_of(part)));
        let before = self.text[..offset(self.text, part)].rsplit('\n').next();
        let is_rest = before.is_some_and(|before| before.contains(char::is_alphanumeric));
        let found = excerpt(part);
        match part.split_once('\n') {
            Some((rest, below)) if is_rest => {
                self.leave_out(rest);
                self.leave_out(below);
            }
            Some(_) => self.note(Note::LinesLeftOut { first: line, last }),
            None if is_rest => self.note(Note::RestLeftOut { line, found }),
            None => self.note(Note::LeftOut { line, found }),
        }
    }

    pub fn line_of(&self, part: &str) -> u32 {
        Place::of(self.text, part).line
    }

    pub fn refuse(&self, code: Code, part: &str) -> TextError {
        TextError::new(code, Place::of(self.text, part)).found(excerpt(part))
    }

    /// The error for a token that is out of place, unless it has a fault of its own.
    pub fn unexpected(&self, token: Token, code: Code) -> TextError {
        let is_missing = token.ends_statement() && code == Code::NotAWeight;
        match token.kind {
            Kind::Unclosed => self.refuse(Code::Unclosed, token.text),
            _ if is_missing => self.refuse(Code::NoWeight, token.text),
            _ => self.refuse(code, token.text),
        }
    }
}

pub fn no_graph() -> TextError {
    TextError::new(Code::NoGraph, Place::line(1))
}
