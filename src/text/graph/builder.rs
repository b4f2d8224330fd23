//! The graph that a reader adds to, with the checks that every shape shares.

use super::{
    names::Names,
    spelling::{self, count, is_drawn, is_nothing, is_plain_name},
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

#[derive(Default)]
pub struct Builder<'a> {
    pub text: &'a str,
    /// Whether a list of edges goes one way.
    pub directed: bool,
    pub graph: TextGraph,
    pub names: Names,
    pub weights: usize,
}

impl Builder<'_> {
    /// Takes what the reader gave. A fault in a maze is not told as a fault in a graph.
    pub fn finish(mut self, outcome: Read) -> Read<TextGraph> {
        let first = &self.names.list[..self.names.list.len().min(100)];
        let drawn = first.iter().filter(|name| is_drawn(name)).count();
        let is_maze = drawn > 0 && 4 * drawn >= first.len();
        match outcome {
            Err(error) if !is_maze => return Err(error),
            Ok(()) if !first.is_empty() => {}
            _ => return Err(no_graph()),
        }
        if is_maze {
            self.graph.likeness = Likeness::Grid;
        }
        self.graph.weighted = self.weights > 0;
        if self.graph.weighted && self.weights < self.graph.links.len() {
            self.note(Note::UnitWeights);
        }
        self.graph.nodes = self.names.list;
        Ok(self.graph)
    }

    pub fn node(&mut self, token: Token) -> Read<Node> {
        if let Kind::Bare = token.kind {
            if let Some(node) = self.names.find(token.text) {
                return Ok(node);
            }
            if !is_plain_name(spelling::sample(token.text)) {
                return Err(self.refuse(Code::NotAName, token.text));
            }
        }
        let name = self.name(token)?;
        self.named(name, token.text)
    }

    pub fn name(&self, token: Token) -> Read<String> {
        if !token.is_name() && !token.ends_statement() {
            return Err(self.unexpected(token));
        }
        let name = spelling::name(token);
        let code = match name.chars().count() {
            _ if name.is_empty() || !token.is_name() => Code::NoName,
            length if length > LONGEST_NAME => Code::LongName,
            _ if name.contains(char::is_control) => Code::Unexpected,
            _ => return Ok(name),
        };
        Err(self.refuse(code, token.text).expected(LONGEST_NAME))
    }

    pub fn named(&mut self, name: String, at: &str) -> Read<Node> {
        let node = self.names.find(&name);
        let node = node.unwrap_or_else(|| self.names.add(name));
        self.check_nodes(node + 1, at).map(|()| node)
    }

    pub fn link(&mut self, from: Node, to: Node, one_way: bool, at: &str) -> Read {
        self.check_links(self.graph.links.len() + 1, at)?;
        let link = Link::between(from, to);
        self.graph.links.push(Link { one_way, ..link });
        Ok(())
    }

    /// Gives a weight to the latest links.
    pub fn weigh(&mut self, links: usize, token: Token) -> Read {
        if token.ends_statement() {
            return Err(self.refuse(Code::NoWeight, token.text));
        }
        let text = token.inside();
        let refuse = |code| self.refuse(code, text).expected(Network::MAX_WEIGHT);
        let weight = spelling::weight(text).map_err(refuse)?;
        for link in self.graph.links.iter_mut().rev().take(links) {
            link.weight = weight;
        }
        self.weights += links;
        Ok(())
    }

    /// An edge of a list: two names, and perhaps a weight.
    pub fn edge(&mut self, from: Token, to: Token, weight: Option<Token>) -> Read {
        if let Some(end) = [from, to].into_iter().find(|end| is_nothing(*end)) {
            return Err(self.unexpected(end));
        }
        self.graph.lists_edges = true;
        let ends = (self.node(from)?, self.node(to)?);
        self.link(ends.0, ends.1, self.directed, from.text)?;
        weight.map_or(Ok(()), |weight| self.weigh(1, weight))
    }

    /// Says how like a grid a plain list of edges is, and refuses one that is a matrix.
    pub fn compare_with_grid(&mut self, at: &str) -> Read {
        let links = &self.graph.links;
        let is_binary = self.weights > 0
            && self
                .names
                .list
                .iter()
                .all(|name| name == "0" || name == "1")
            && links.iter().all(|link| link.weight <= 1);
        if is_binary && links.len() == 3 && self.weights == 3 {
            return Err(self.refuse(Code::Matrix, at));
        }
        self.graph.likeness = if is_binary || links.is_empty() {
            Likeness::Grid
        } else {
            Likeness::Either
        };
        Ok(())
    }

    /// Takes the size from a part of the text, and adds the numbered nodes that no edge mentions.
    pub fn size(&mut self, nodes: u32, part: &str) -> Read {
        let (line, found) = (self.line_of(part), excerpt(part.trim()));
        self.note(Note::Counts { line, found });
        self.check_nodes(nodes, part)?;
        // With no edge to tell by, a program counts from 0 and a contest from 1.
        let is_program = self.names.list.is_empty() && part.contains('=');
        let origin = u32::from(self.names.find("0").is_none() && !is_program);
        let is_numbered = |name: &String| {
            name.is_ascii() && count(name).is_some_and(|node| node < nodes + origin)
        };
        if self.names.list.len() < nodes as usize && self.names.list.iter().all(is_numbered) {
            for node in origin..nodes + origin {
                self.named(node.to_string(), part)?;
            }
        }
        Ok(())
    }

    pub fn check_links(&self, links: usize, at: &str) -> Read {
        if links > Network::MAX_LINKS as usize {
            return Err(self
                .refuse(Code::TooManyEdges, at)
                .expected(Network::MAX_LINKS));
        }
        Ok(())
    }

    fn check_nodes(&self, nodes: u32, at: &str) -> Read {
        if nodes > Network::MAX_NODES {
            return Err(self
                .refuse(Code::TooManyNodes, at)
                .expected(Network::MAX_NODES));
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
        let note = match part.split_once('\n') {
            Some((rest, below)) if is_rest => {
                self.leave_out(rest);
                return self.leave_out(below);
            }
            Some(_) => Note::LinesLeftOut { first: line, last },
            None if is_rest => Note::RestLeftOut { line, found },
            None => Note::LeftOut { line, found },
        };
        self.note(note);
    }

    pub fn line_of(&self, part: &str) -> u32 {
        Place::of(self.text, part).line
    }

    pub fn refuse(&self, code: Code, part: &str) -> TextError {
        TextError::new(code, Place::of(self.text, part)).found(excerpt(part))
    }

    pub fn unexpected(&self, token: Token) -> TextError {
        match token.kind {
            Kind::Unclosed | Kind::End => self.refuse(Code::Unclosed, token.text),
            _ => self.refuse(Code::Unexpected, token.text),
        }
    }
}

pub fn no_graph() -> TextError {
    TextError::new(Code::NoGraph, Place::line(1))
}
