//! A table's cells as one byte each.

use serde::Serialize;

use super::legend::{Legend, symbol_of};
use crate::text::{
    bytes::ByteSet,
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

/// The place of a symbol that has not been seen.
const UNKNOWN: u8 = MAX_SYMBOLS as u8;

/// The symbols so far.
struct Known<'a> {
    firsts: Vec<&'a str>,
    /// For those of one byte.
    places: [u8; 256],
}

impl<'a> Known<'a> {
    fn new() -> Self {
        Self {
            firsts: Vec::new(),
            places: [UNKNOWN; 256],
        }
    }

    /// A new symbol is added, if there is room.
    #[inline(always)]
    fn place_of(&mut self, cell: &'a str) -> Option<u8> {
        let name = symbol_of(cell);
        let place = match *name.as_bytes() {
            [byte] => self.places[byte as usize],
            _ => (self.firsts.iter().position(|first| *first == name))
                .map_or(UNKNOWN, |place| place as u8),
        };
        if place != UNKNOWN {
            return Some(place);
        }
        let place = self.firsts.len();
        if let [byte] = *name.as_bytes() {
            self.places[byte as usize] = place as u8;
        }
        self.firsts.push(cell);
        (place < MAX_SYMBOLS).then_some(place as u8)
    }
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
        let width = table.width;
        let mut cells = vec![0; width * table.rows.len()];
        let mut known = Known::new();
        for (row, places) in table.rows.iter().zip(cells.chunks_mut(width)) {
            // A row that brings a new symbol is cut, since the symbol's first cell is kept.
            if let Some(narrow) = table.narrow(row).filter(|row| row.width() == width) {
                narrow.look_up(&known.places, places);
                if ByteSet::of(&[UNKNOWN]).count(places) == 0 {
                    continue;
                }
            }
            for (cell, place) in table.cells(row).into_iter().zip(places) {
                let refusal = || source.error(Code::TooManySymbols, cell);
                *place = (known.place_of(cell)).ok_or_else(|| refusal().expected(MAX_SYMBOLS))?;
            }
        }
        let symbol = |(cell, place): (&&str, u8)| {
            let name = symbol_of(cell);
            Symbol {
                symbol: name.into(),
                role: legend.role(name),
                count: ByteSet::of(&[place]).count(&cells),
                is_guess: legend.role(name).is_none(),
            }
        };
        Ok(Self {
            symbols: known.firsts.iter().zip(0..).map(symbol).collect(),
            firsts: known.firsts,
            table,
            cells,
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
