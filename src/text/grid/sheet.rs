//! A table's cells as one byte each.

use serde::Serialize;

use super::legend::{Legend, symbol_of};
use crate::text::{
    error::{Code, TextError},
    limit::MAX_SYMBOLS,
    place::excerpt,
    role::Role,
    shape::{Dialect, Source, Table},
};

/// One of a grid's symbols.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[cfg_attr(feature = "wasm", tsify(rename = "GridSymbol"))]
pub struct Symbol {
    /// As it is written. A space stands for an empty cell too.
    pub symbol: String,
    /// Only a [preview](crate::Reading::preview) leaves a symbol without one.
    pub role: Option<Role>,
    /// Its number of squares.
    pub count: u32,
    #[serde(skip)]
    pub(super) is_guess: bool,
}

pub struct Sheet<'a> {
    pub table: Table<'a>,
    /// Places in `symbols`, from the top left.
    pub cells: Vec<u8>,
    /// In order of first appearance.
    pub symbols: Vec<Symbol>,
    /// The first cell of each symbol.
    pub firsts: Vec<&'a str>,
    pub has_legend: bool,
}

impl<'a> Sheet<'a> {
    /// Only the symbols of the legend have a role yet.
    pub fn new(source: Source, table: Table<'a>, legend: &Legend) -> Result<Self, TextError> {
        let mut cells = Vec::with_capacity(table.width * table.rows.len());
        let mut symbols: Vec<Symbol> = Vec::new();
        let mut firsts = Vec::new();
        let mut ascii_places = [None; 128];
        for row in &table.rows {
            for cell in table.cells(row) {
                let name = symbol_of(cell);
                let known = match *name.as_bytes() {
                    [byte] => ascii_places[usize::from(byte)],
                    _ => symbols.iter().position(|known| known.symbol == name),
                };
                let place = known.unwrap_or(symbols.len());
                if place == MAX_SYMBOLS {
                    return Err(source
                        .error(Code::TooManySymbols, cell)
                        .expected(MAX_SYMBOLS));
                }
                if known.is_none() {
                    if let [byte] = *name.as_bytes() {
                        ascii_places[usize::from(byte)] = Some(place);
                    }
                    firsts.push(cell);
                    symbols.push(Symbol {
                        symbol: name.into(),
                        role: legend.role(name),
                        count: 0,
                        is_guess: legend.role(name).is_none(),
                    });
                }
                symbols[place].count += 1;
                cells.push(place as u8);
            }
        }
        Ok(Self {
            table,
            cells,
            symbols,
            firsts,
            has_legend: !legend.is_empty(),
        })
    }

    pub fn place(&self, name: &str) -> Option<usize> {
        self.symbols.iter().position(|known| known.symbol == name)
    }

    /// The number of squares that have a role.
    pub fn count(&self, role: Role) -> u32 {
        let symbols = self
            .symbols
            .iter()
            .filter(|symbol| symbol.role == Some(role));
        symbols.map(|symbol| symbol.count).sum()
    }

    /// Refuses a symbol with no role, unless the caller `will_ask` and it is short enough for that.
    pub fn check_roles(&self, source: Source, will_ask: bool) -> Result<(), TextError> {
        let code = match self.table.dialect {
            Dialect::Map => Code::UnknownTerrain,
            _ => Code::UnknownSquare,
        };
        for (symbol, cell) in self.symbols.iter().zip(&self.firsts) {
            if symbol.role.is_none() && !(will_ask && excerpt(cell) == *cell) {
                return Err(source.refuse(code, cell));
            }
        }
        Ok(())
    }
}
