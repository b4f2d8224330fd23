//! What a recorder hands over. A program can forge all of it, so it is checked before use.

use serde::{Deserialize, Deserializer, Serialize, de::Visitor};

/// Why there is no run to review.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[serde(tag = "code", rename_all = "camelCase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum Unreadable {
    #[error("the recording is damaged")]
    DamagedRecording,
    #[error("no line begins with \"take\" or \"add\" and a state")]
    NoLog,
}

/// Rows of numbers, one after the other. They arrive as little-endian bytes, which is quick.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(type = "Uint8Array"))]
pub struct Numbers(pub Vec<i32>);

impl Numbers {
    pub(super) fn rows<const N: usize>(&self) -> &[[i32; N]] {
        self.0.as_chunks().0
    }
}

impl<'de> Deserialize<'de> for Numbers {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        struct Bytes;
        impl Visitor<'_> for Bytes {
            type Value = Numbers;

            fn expecting(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
                out.write_str("bytes")
            }

            fn visit_bytes<E>(self, bytes: &[u8]) -> Result<Numbers, E> {
                let words = bytes.as_chunks().0.iter();
                Ok(Numbers(words.map(|&it| i32::from_le_bytes(it)).collect()))
            }
        }
        input.deserialize_byte_buf(Bytes)
    }
}

/// One run of a program.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Recording {
    /// Its output.
    pub printed: String,
    /// What it wrote to standard error.
    pub stderr: String,
    /// The exception that ended it.
    pub crash: Option<Crash>,
    /// The limit that ended it.
    pub limit: Option<Limit>,
    /// In the order that they began.
    pub searches: Vec<Log>,
    /// Sets of marks. A mark is four times a line, plus 0 if it ran, 1 if it broke out of a loop
    /// that adds, and 2 or 3 if a comparison of sizes failed or held. Above 2²⁰ is its column.
    pub mark_sets: Vec<Numbers>,
    /// If it wrote to rows that are one list: the search, and the line that made them.
    pub shared_rows: Option<Numbers>,
}

/// An exception.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Crash {
    /// In Python's words.
    pub message: String,
    /// Where it was raised.
    pub line: Option<u32>,
}

/// What a program had too much of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[allow(missing_docs, reason = "the names say it")]
pub enum Limit {
    Time,
    Events,
    Printed,
}

/// What holds the entries that wait.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[allow(missing_docs, reason = "the names say it")]
pub enum Holder {
    #[default]
    Queue,
    Stack,
    Heap,
    BothEnds,
    Layers,
}

/// One search. States are numbered in order of their first add, and line 0 is no line.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[allow(clippy::struct_excessive_bools, reason = "separate observations")]
pub struct Log {
    /// A line for each state.
    pub names: String,
    /// For each state, two coordinates and a sheet. Empty if states hold no pair of numbers.
    pub squares: Numbers,
    /// A label for each sheet.
    pub sheets: Vec<String>,
    /// For each add: the state, the turn and the line.
    pub adds: Numbers,
    /// For each take: the place of its add, and the line.
    pub takes: Numbers,
    /// For each turn from 0, its set of marks. Empty in a pasted log.
    pub marks: Numbers,
    /// For each look-up: the turn, two coordinates or else a state and 0,
    /// 1 if by index, and its line.
    pub looks: Numbers,
    /// The last turn whose adds and look-ups are all known.
    pub watched: u32,
    /// Whether its last turn ran a line or took a way out that no other did, and so may be cut short.
    pub leaves: bool,
    /// Whether its entries carry a count that rises by other steps than one.
    pub miscounts: bool,
    /// A queue here may prove to be a stack or a heap by its takes.
    pub holder: Holder,
    /// Whether the program relies on its order to count moves.
    pub counts: bool,
    /// Whether it takes any member of a set.
    pub unordered: bool,
    /// Whether it compares a way with the best so far.
    pub relaxes: bool,
    /// Whether its entries hold whole routes.
    pub paths: bool,
    /// The table that is likeliest to be its map.
    pub grid: Option<Table>,
    /// What it compared a square's symbol with.
    pub tests: Vec<SymbolTest>,
    /// The pairs of its list of moves.
    pub moves: Numbers,
    /// The name of the state or square that it kept asking for.
    pub target: Option<String>,
    /// Whether it asks that only of what it has added.
    pub waits: bool,
    /// Whether its last turn met that state, which it never added.
    pub sighted: bool,
    /// Whether what the program prints may be worked out from more than a count of moves.
    pub reckons: bool,
}

/// A table as a search first saw it.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct Table {
    /// Its width.
    pub columns: u32,
    /// Its different values.
    pub symbols: Vec<String>,
    /// Row by row, places among those.
    pub cells: Numbers,
    /// Whether it is spelt out in the input or the program, and so has no padding.
    pub given: bool,
    /// Whether a state has its column first, if that showed.
    pub swapped: Option<bool>,
    /// Whether it was read both ways round.
    pub crossed: bool,
}

/// A comparison with a symbol.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub struct SymbolTest {
    /// The symbol.
    pub symbol: String,
    /// Whether it was always made of the square just taken.
    pub in_hand: bool,
    /// Whether it was made for each move, and not once a turn.
    pub repeated: bool,
    /// Whether it set text against a number, and so never held.
    pub mistyped: bool,
}

/// No coordinate is further from 0, so that sums and differences cannot overflow.
pub(super) const FAR: u32 = 1 << 22;

pub(super) const MAX_EVENTS: usize = 1_000_000;
pub(super) const MAX_SEARCHES: usize = 1000;
pub(super) const MAX_SHEETS: usize = 256;

impl Recording {
    pub(super) fn is_sound(&self) -> bool {
        let adds = self.searches.iter().map(|log| log.adds.rows::<3>().len());
        // The limit on events leaves out the starts, and the rest of the last layer.
        self.searches.len() <= MAX_SEARCHES
            && adds.sum::<usize>() <= 4 * MAX_EVENTS
            && self.searches.iter().all(Log::is_sound)
    }
}

impl Log {
    pub(super) fn is_pasted(&self) -> bool {
        self.marks.0.is_empty()
    }

    pub(super) fn is_unweighted(&self) -> bool {
        !matches!(self.holder, Holder::Heap | Holder::BothEnds)
    }

    fn is_sound(&self) -> bool {
        let states = self.names.split('\n').count();
        let (adds, takes) = (self.adds.rows::<3>(), self.takes.rows::<2>());
        let below = |value: i32, end: usize| (value as u32 as usize) < end;
        let near = |numbers: &Numbers| numbers.0.iter().all(|it| it.unsigned_abs() <= FAR);
        let squares = self.squares.rows::<3>();
        let mut has_left = vec![false; adds.len()];
        let mut waits = |place: i32, turn: i32| {
            below(place, adds.len())
                && adds[place as usize][1] < turn
                && !std::mem::replace(&mut has_left[place as usize], true)
        };
        let is_whole = |table: &Table| {
            let known = |&cell: &i32| below(cell, table.symbols.len());
            table.cells.0.iter().all(known)
        };
        (1..=adds.len()).contains(&states)
            && self.sheets.len() <= MAX_SHEETS
            && adds.is_sorted_by_key(|add| add[1])
            && (adds.iter()).all(|add| below(add[0], states) && below(add[1], takes.len() + 1))
            && (1..).zip(takes).all(|(turn, take)| waits(take[0], turn))
            && (squares.is_empty() || squares.len() == states)
            && squares.iter().all(|it| below(it[2], self.sheets.len()))
            && self.looks.rows::<5>().is_sorted_by_key(|look| look[0])
            && [&self.squares, &self.looks, &self.moves].map(near) == [true; 3]
            && self.grid.as_ref().is_none_or(is_whole)
    }
}
