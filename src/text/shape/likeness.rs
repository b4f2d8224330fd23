//! The one test of whether a line is a row: is it made of the same symbols as the others, and cut
//! the same way?

use super::{
    cut::{Cut, has_any, is_integer},
    line::{Kind, Line},
    source::Meaning,
};
use crate::text::{limit::MAX_SYMBOLS, role::Role};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    /// It is past the grid's edge.
    Unrelated,
    /// It has a row's shape but other symbols, so it is a row only if rows or a size enclose it.
    Foreign,
    /// Probably no row, but worth a question.
    Unlikely,
    /// Probably a row, but worth a question.
    Likely,
    /// It is a row, even if its length is wrong: that must be reported, and not passed over.
    Row,
}

/// What the rows of a grid have in common.
pub struct Pattern<'a> {
    /// The kind of the first row.
    pub kind: Kind,
    /// The latest row.
    pub model: &'a Line<'a>,
    symbols: Vec<(&'a str, Meaning)>,
    /// Whether no floor is drawn, so that spaces may be that, and rows may have been trimmed.
    pub is_loose: bool,
}

impl<'a> Pattern<'a> {
    pub fn new(first: &'a Line<'a>) -> Self {
        let mut pattern = Self {
            kind: first.kind,
            model: first,
            symbols: Vec::new(),
            is_loose: first.kind != Kind::Numbers && matches!(first.cut, Cut::Marks | Cut::Words),
        };
        pattern.add(first);
        pattern
    }

    pub fn add(&mut self, row: &'a Line<'a>) {
        self.model = row;
        self.is_loose &= !row.shows_floor();
        let has_spaces = row.cut == Cut::Marks && row.has_gaps();
        let space = has_spaces.then_some((" ", Meaning::Usual(Role::Open)));
        for symbol in row.symbols.iter().copied().chain(space) {
            if !self.has(symbol.0) && self.symbols.len() < MAX_SYMBOLS {
                self.symbols.push(symbol);
            }
        }
    }

    fn has(&self, symbol: &str) -> bool {
        self.symbols.iter().any(|own| own.0 == symbol)
    }

    /// Whether a symbol is new, and either unknown or a second spelling of a role.
    fn is_strange(&self, &(symbol, meaning): &(&str, Meaning)) -> bool {
        !self.has(symbol)
            && match meaning {
                Meaning::Unknown => true,
                Meaning::Usual(_) => self.symbols.iter().any(|own| own.1 == meaning),
                Meaning::Given(_) => false,
            }
    }

    /// Whether a line has one of the rows' walls or floors. Any title may have an `S` or a `T`.
    pub fn shares_ground(&self, line: &Line) -> bool {
        let is_ground = |meaning: Meaning| !meaning.role().is_some_and(Role::is_end);
        line.symbols
            .iter()
            .any(|&(symbol, meaning)| is_ground(meaning) && self.has(symbol))
    }

    pub fn has_shape(&self, line: &Line) -> bool {
        let is_cut_alike = line.cut == self.model.cut && line.width == self.model.width;
        let is_drawing =
            matches!(line.kind, Kind::Drawn | Kind::Empty) && self.model.kind == Kind::Drawn;
        line.is_string == self.model.is_string
            && (is_cut_alike || is_drawing && line.length == self.model.length)
    }

    fn shares(&self, line: &Line) -> bool {
        let has_digits = self.symbols.iter().any(|symbol| is_integer(symbol.0));
        // Numbers are one family, though an unknown one is seldom a row of a drawing.
        let is_kin = line.kind == Kind::Numbers
            && has_digits
            && (line.is_known() || self.kind == Kind::Numbers);
        is_kin || line.symbols.iter().any(|symbol| self.has(symbol.0))
    }

    pub fn likeness(&self, line: &Line) -> Likeness {
        if self.has_shape(line) {
            self.by_symbols(line)
        } else if self.is_uneven_row(line) {
            Likeness::Row
        } else {
            Likeness::Unrelated
        }
    }

    /// The likeness of a line, whatever its shape.
    pub fn by_symbols(&self, line: &Line) -> Likeness {
        let strange = line
            .symbols
            .iter()
            .filter(|symbol| self.is_strange(symbol))
            .count();
        let is_mostly_alike = self.shares_ground(line) && 2 * strange <= line.symbols.len();
        let is_sentence = || {
            line.cut == Cut::Marks && line.has_gaps() && !self.is_loose || line.text.contains(" = ")
        };
        match line.kind {
            Kind::Blank => Likeness::Unrelated,
            Kind::Empty => Likeness::Row,
            Kind::Prose if is_mostly_alike && !is_sentence() => Likeness::Row,
            Kind::Prose => Likeness::Foreign,
            _ if self.shares(line) => Likeness::Row,

            Kind::Drawn if strange == 0 || !line.is_known() => Likeness::Row,
            Kind::Drawn => Likeness::Likely,
            // These rules are also how people draw fire and water.
            Kind::Rule if strange > 0 && has_any(line.text, "*~") => Likeness::Unlikely,
            _ if strange > 0 => Likeness::Foreign,
            Kind::Numbers if self.has(".") || self.has("#") => Likeness::Unlikely,
            _ => Likeness::Likely,
        }
    }

    fn is_uneven_row(&self, line: &Line) -> bool {
        let shares = self.shares(line);
        let model = self.model;
        let is_near = 2 * line.width.min(model.width) > line.width.max(model.width);
        match line.kind {
            Kind::Drawn => shares || line.is_known() && model.is_known(),
            Kind::Empty => line.is_string,

            Kind::Rule | Kind::Numbers => {
                shares && is_near && line.cut == model.cut && is_ample(line) && is_ample(model)
            }
            _ => false,
        }
    }
}

/// Whether a line of numbers is more likely a row than a count, a size or coordinates.
pub fn is_ample(line: &Line) -> bool {
    line.is_known() || line.width > 4
}
