//! The distinct symbols of a table, and their roles.

use super::{
    guess::{in_chess, in_map, usual},
    legend::{Legend, MAX_SYMBOLS, symbol_of, too_many_symbols},
    note::{Note, NoteCode},
    role::Role,
    source::{error_at, excerpt, place_of},
    table::{Dialect, Table},
};
use crate::text::error::{Code, GridCode, TextError};

pub struct Symbol<'a> {
    pub name: &'a str,
    pub role: Option<Role>,
    pub count: u32,
    pub is_guess: bool,
}

/// In order of first appearance.
pub struct Symbols<'a> {
    pub list: Vec<Symbol<'a>>,
    /// Where in the list each symbol of one byte is, or past its end.
    places: [u8; 128],
}

impl<'a> Symbols<'a> {
    /// With `asking`, a symbol may stay without a role, if it is short enough to ask about.
    pub fn of(table: &Table<'a>, legend: &Legend, asking: bool) -> Result<Self, TextError> {
        let mut symbols = Self {
            list: Vec::new(),
            places: [u8::MAX; 128],
        };
        for cell in table.rows().flatten() {
            if let Some(place) = symbols.place(cell) {
                symbols.list[place].count += 1;
                continue;
            }
            let name = symbol_of(cell);
            let given = legend.role(name);
            let role = given.or_else(|| match table.dialect {
                Dialect::Free => usual(name),
                Dialect::Map => in_map(name),
                Dialect::Chess => Some(in_chess(name)),
            });
            if role.is_none() && !(asking && excerpt(name) == name) {
                let code = match table.dialect {
                    Dialect::Map => Code::UnknownTerrain,
                    _ => Code::Grid(GridCode::UnknownSquare),
                };
                let error = error_at(code, table.text, cell);
                return Err(error.field("legend").found(&excerpt(name)));
            }
            if symbols.list.len() == MAX_SYMBOLS {
                return Err(too_many_symbols(place_of(table.text, cell)));
            }
            if let &[byte] = name.as_bytes() {
                symbols.places[usize::from(byte)] = symbols.list.len() as u8;
            }
            symbols.list.push(Symbol {
                name,
                role,
                count: 1,
                is_guess: given.is_none(),
            });
        }
        if symbols.has("#", Role::Wall) {
            symbols.guess_again("*", Role::Fire);
        }
        if symbols.has("█", Role::Wall) || symbols.has("▓", Role::Wall) {
            symbols.guess_again("░", Role::Open);
        }
        if symbols.place("+").is_some() && symbols.place("|").is_some() {
            symbols.guess_again("-", Role::Wall);
        }
        Ok(symbols)
    }

    fn place(&self, cell: &str) -> Option<usize> {
        let name = symbol_of(cell);
        match *name.as_bytes() {
            [byte] => Some(self.places[usize::from(byte)].into()).filter(|&at| at < MAX_SYMBOLS),
            _ => self.list.iter().position(|symbol| symbol.name == name),
        }
    }

    pub fn role(&self, cell: &str) -> Option<Role> {
        self.list[self.place(cell)?].role
    }

    fn has(&self, name: &str, role: Role) -> bool {
        self.role(name) == Some(role)
    }

    fn guess_again(&mut self, name: &str, role: Role) {
        if let Some(symbol) = self.place(name).map(|place| &mut self.list[place])
            && symbol.is_guess
            && symbol.role.is_some()
        {
            symbol.role = Some(role);
        }
    }

    pub fn count(&self, role: Role) -> u32 {
        let symbols = self.list.iter().filter(|symbol| symbol.role == Some(role));
        symbols.map(|symbol| symbol.count).sum()
    }

    /// Notes each guess that could fairly go another way.
    pub fn note_guesses(&self, notes: &mut Vec<Note>) {
        let guessed = |name| {
            self.place(name)
                .is_some_and(|place| self.list[place].is_guess)
        };
        let is_binary = guessed("0") && guessed("1");
        for symbol in self.list.iter().filter(|symbol| symbol.is_guess) {
            let Some(role) = symbol.role else { continue };
            let is_sure = match symbol.name {
                "#" | "." | " " | "K" | "k" | "N" | "n" | "♔" | "♘" | "🔥" | "🧱" => true,
                "0" if is_binary => true,
                "1" if is_binary => {
                    notes.push(Note::new(NoteCode::OnesAndZeros));
                    true
                }
                "%" | "█" | "·" => self.count(role) == symbol.count,
                // Many of these letters may well be trees, or empty squares.
                "S" | "s" | "A" | "T" | "t" | "E" | "G" | "B" => self.count(role) == 1,
                _ => false,
            };
            if !is_sure {
                notes.push(
                    Note::new(NoteCode::Guess)
                        .found(symbol.name.into())
                        .role(role),
                );
            }
        }
        // Whoever says what a blank means needs no telling.
        if !guessed(" ") {
            notes.retain(|note| note.code != NoteCode::EmptyCells);
        }
    }
}
