//! The meanings that a caller gives, which overrule guesses.

use super::{
    guess::usual,
    role::Role,
    source::{plain_text, trim},
    table::{Vocabulary, as_whole},
};
use crate::text::{
    error::{Code, GridCode, TextError},
    scanner::Place,
};

/// The most symbols in a grid or a legend. It bounds the notes, and the time of a look-up.
pub const MAX_SYMBOLS: usize = 100;

pub fn too_many_symbols(place: Place) -> TextError {
    TextError::new(Code::Grid(GridCode::TooManySymbols), place).expected(&MAX_SYMBOLS)
}

/// The symbol of a cell.
pub fn symbol_of(cell: &str) -> &str {
    if cell.is_empty() { " " } else { cell }
}

pub struct Legend(Vec<(String, Role)>);

impl Legend {
    /// Spells each symbol as the text's cells will be spelled.
    pub fn new(given: &[(&str, Role)]) -> Result<Self, TextError> {
        if given.len() > MAX_SYMBOLS {
            return Err(too_many_symbols(Place::NOWHERE));
        }
        let mut entries = Vec::new();
        for &(symbol, role) in given {
            let mut symbol = plain_text(symbol.as_bytes())?;
            let cell = symbol_of(as_whole(trim(&symbol)));
            if cell != symbol {
                symbol = plain_text(cell.as_bytes())?;
            }
            entries.push((symbol, role));
        }
        Ok(Self(entries))
    }

    pub fn role(&self, symbol: &str) -> Option<Role> {
        let entry = self.0.iter().rfind(|entry| entry.0 == symbol);
        entry.map(|entry| entry.1)
    }
}

impl Vocabulary for Legend {
    fn knows(&self, cell: &str) -> bool {
        usual(cell).is_some() || self.role(cell).is_some()
    }
}
