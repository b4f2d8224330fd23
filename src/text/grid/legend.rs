//! The meanings that a caller gives, which overrule guesses.

use crate::text::{
    error::{Code, TextError},
    limit::MAX_SYMBOLS,
    place::Place,
    plain::plain,
    role::Role,
    shape::{Meaning, as_whole},
};

pub struct Legend(Vec<(String, Role)>);

impl Legend {
    /// Spells each symbol as the text's cells will be spelled.
    pub fn new(given: &[(&str, Role)]) -> Result<Self, TextError> {
        if given.len() > MAX_SYMBOLS {
            return Err(TextError::new(Code::TooManySymbols, Place::line(0)).expected(MAX_SYMBOLS));
        }
        let spelled = |&(symbol, role): &(&str, Role)| {
            let symbol = plain(symbol.into());
            (symbol_of(as_whole(symbol.trim())).into(), role)
        };
        Ok(Self(given.iter().map(spelled).collect()))
    }

    pub fn role(&self, symbol: &str) -> Option<Role> {
        let entry = self.0.iter().rfind(|entry| entry.0 == symbol);
        entry.map(|entry| entry.1)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn meaning(&self, cell: &str) -> Meaning {
        let usual = || Role::usual(cell).map_or(Meaning::Unknown, Meaning::Usual);
        self.role(cell).map_or_else(usual, Meaning::Given)
    }
}

/// A blank cell's symbol is a space.
pub fn symbol_of(cell: &str) -> &str {
    if cell.is_empty() { " " } else { cell }
}
